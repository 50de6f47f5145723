"""The printed odds against figures worked out elsewhere, and what the rules sheets must cover."""

import json
from fractions import Fraction

import pytest

import dicepress

# critical success, full, partial, failure, critical failure, out of 6 to the power of the dice
OUTCOMES = [
    (0, 1, 2, 3, 0),
    (1, 10, 16, 8, 1),
    (16, 72, 95, 20, 13),
    (165, 454, 512, 48, 117),
    (1386, 2700, 2672, 112, 906),
    (10311, 15779, 13824, 256, 6486),
]


def exact(table):
    return [[Fraction(chance) for chance in row["exact"]] for row in table["rows"]]


@pytest.fixture(scope="module")
def tables():
    return {table["title"]: exact(table) for table in dicepress.generate("odds", "hm").items}


def ask(**question):
    [table] = dicepress.generate("odds", "hm", question=question).items
    return [row[0] for row in exact(table)]


def test_one_roll(tables):
    assert tables["One roll"] == [[Fraction(ways, sum(row)) for ways in row] for row in OUTCOMES]


def test_small_tables(tables):
    sixes, splinters = zip(*tables["Sixes and splinters"], strict=True)
    assert list(map(str, sixes)) == ["1/6", "11/36", "91/216", "671/1296", "4651/7776", "31031/46656"]
    assert list(map(str, splinters)) == ["0", "1/12", "23/216", "1/9", "859/7776", "1267/11664"]
    assert tables["Natural authority"] == [[Fraction(1, 3)], [Fraction(1, 12)], [Fraction(5, 108)]]
    assert tables["Madness"] == [[Fraction(1, 10)] * 2, [Fraction(19, 100), Fraction(17, 100)]]
    assert tables["Magical catastrophes"][:2] == [[Fraction(1, 108)], [Fraction(4969295, 136048896)]]


def test_a_group_roll_and_what_fatigue_buys():
    found = ask(pools="1,2,2,3,4")
    assert found[0] == Fraction(1091826529, 2176782336)
    assert [round(float(chance), 4) for chance in found] == [0.5016, 0.6569, 0.7881, 0.8863]


def test_one_question_counts_advantage_splinters_and_madness():
    assert ask(pool="2", advantage="1")[:5] == [Fraction(ways, 216) for ways in OUTCOMES[2]]
    assert ask(pool="2", splinters="1")[-1] == Fraction(27 - 2, 36)  # 1-4 and 1-5 drop to failures
    mad = ask(pool="1", madness="1")
    assert (mad[0], mad[4], sum(mad[:5])) == (Fraction(1, 10), Fraction(1, 10), 1)


def test_searches_and_sequences():
    assert ask(search="1") == [Fraction(1, 2)]  # a failure fills both segments
    assert sum(ask(sequence="2,3,2,2")) == 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["--pool", "9"], "1 to 6"), (["--madness", "1"], "goes with --pool"), (["--sequence", "2"], "4 to 8")],
)
def test_a_bad_question_names_its_cause(cli, words, cause):
    code, _, err = cli("odds", "hm", *words)
    assert code == 2
    assert cause in err


def test_the_reference_covers_the_rules():
    aid, *screen, moves = dicepress.generate("reference", "hm").items
    assert aid["pages"] == 1
    assert sum(page["pages"] for page in screen) <= 4
    assert len(moves["blocks"][-1]["blocks"]) == 26
    text = json.dumps(screen)
    for word in ("Affective", "Entangled", "Hallucinating", "Theurg", "Long rest", "Distrusted", "Magnate"):
        assert word in text
