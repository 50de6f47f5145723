"""The Threat Roll against published figures, and against every roll of the dice."""

import json
from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

from dicepress.systems.drowned_isles.resolution import (
    Result,
    all_pass,
    assign,
    chances,
    lessened_harm,
    luck,
    outcomes,
)  # fmt: skip

# threats, rating: all avoided, some lessened, at least one passes, all pass
WORST = """
1 1 1/6 1/3 1/2 1/2
1 2 11/36 4/9 1/4 1/4
1 3 91/216 49/108 1/8 1/8
1 4 671/1296 34/81 1/16 1/16
2 1 1/36 2/9 3/4 1/4
2 2 2/27 23/54 1/2 1/8
2 3 19/144 5/9 5/16 1/16
2 4 763/3888 599/972 3/16 1/32
3 1 1/216 13/108 7/8 1/8
3 2 7/432 8/27 11/16 1/16
3 3 23/648 301/648 1/2 1/32
3 4 1453/23328 433/729 11/32 1/64
"""
JOINT = {
    (2, 1): (1, 4, 6, 4, 12, 9),
    (2, 2): (16, 48, 27, 44, 54, 27),
    (2, 3): (171, 392, 108, 328, 216, 81),
    (2, 4): (1526, 2720, 405, 2072, 810, 243),
    (3, 1): (1, 6, 9, 12, 36, 27, 8, 36, 54, 27),
    (3, 2): (21, 96, 54, 176, 216, 108, 112, 216, 216, 81),
    (3, 3): (276, 980, 270, 1640, 1080, 405, 992, 1080, 810, 243),
    (3, 4): (2906, 8160, 1215, 12432, 4860, 1458, 7120, 4860, 2916, 729),
}


@pytest.mark.parametrize("line", WORST.strip().splitlines())
def test_the_worst_result(line):
    threats, rating, *figures = line.split()
    found = [*chances(int(rating), int(threats)), all_pass(int(rating), int(threats))]
    assert found == [Fraction(each) for each in figures]


@pytest.mark.parametrize(("threats", "rating"), JOINT)
def test_every_joint_result(threats, rating):
    best_first = sorted(outcomes(rating, threats).items(), reverse=True)
    assert tuple(chance * 6 ** (rating + threats - 1) for _, chance in best_first) == JOINT[threats, rating]


@pytest.mark.parametrize(
    ("rating", "threats", "desperate"), [(3, 1, 1), (2, 2, 1), (2, 2, 2), (2, 3, 1), (1, 3, 2)]
)
def test_no_way_of_assigning_dice_beats_the_policy(rating, threats, desperate):
    def worst(dice):
        return min(2 if die == 6 else int(die > 3 and at >= desperate) for at, die in enumerate(dice))

    rolls = list(product(range(1, 7), repeat=rating + threats - 1))
    best = Counter(max(map(worst, permutations(roll, threats))) for roll in rolls)
    assert list(chances(rating, threats, desperate)) == [Fraction(best[n], len(rolls)) for n in (2, 1, 0)]


def test_a_lost_desperate_threat_takes_the_lowest_die():
    assert assign([5, 4, 1], threats=2, desperate=1) == (Result.LESSENED, Result.PASSES)


def test_luck_never_has_less_than_one_die():
    assert luck(-3) == luck(0) == (Fraction(1, 6), Fraction(1, 3), Fraction(1, 2))
    assert luck(2).passes == Fraction(1, 8)


def test_half_harm_rounds_down():
    assert [lessened_harm(harm) for harm in (1, 2, 3)] == [0, 1, 1]


def test_one_question(cli):
    code, out, _ = cli("odds", "drowned-isles", "--rating", 2, "--threats", 2, "--format", "json")
    assert code == 0
    assert json.loads(out)["items"][0]["rows"][0]["exact"] == ["2/27", "23/54", "1/2"]


@pytest.mark.parametrize("words", ["--rating 0", "--threats 1 --desperate 2", "--luck 1 --rating 2"])
def test_a_question_that_cannot_be_asked(cli, words):
    code, _, message = cli("odds", "drowned-isles", *words.split())
    assert code == 2 and words.split()[0] in message


def test_each_point_of_aether_halves_the_chance_that_one_threat_comes_to_pass(cli):
    _, out, _ = cli("odds", "drowned-isles", "--format", "json")
    [table] = [each for each in json.loads(out)["items"] if each["title"] == "Aether against 1 Threat"]
    assert table["rows"][0]["exact"] == ["1/2", "3/4", "7/8", "15/16"]
