from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicepress.core.errors import UserError
from dicepress.core.passes import run
from dicepress.packs.rows import Entry

ROWS = [Entry(name=f"row {number}") for number in range(20)]
seeds = st.text(max_size=12)


def dealt(seed, count=3, rows=ROWS, **options):
    def generator(draw):
        return [draw.at(number).pick("thing", rows).name for number in range(1, count + 1)]

    return run(generator, seed, **options)[0]


@given(seeds, st.permutations(ROWS))
def test_reordering_a_table_changes_nothing(seed, rows):
    assert dealt(seed, 5, rows) == dealt(seed, 5)


def test_a_new_row_changes_only_the_picks_that_it_wins():
    more = [*ROWS, Entry(name="new")]
    pairs = [(dealt(str(seed), 1), dealt(str(seed), 1, more)) for seed in range(1500)]
    changed = [after for before, after in pairs if before != after]
    assert all(after == ["new"] for after in changed)
    assert len(changed) / len(pairs) == pytest.approx(1 / 21, abs=0.015)


def test_weights_set_the_chances():
    rows = [Entry(name="rare"), Entry(name="common", weight=3), Entry(name="never", weight=0)]
    counts = Counter(dealt(str(seed), 1, rows)[0] for seed in range(2000))
    assert counts["common"] / 2000 == pytest.approx(0.75, abs=0.03)
    assert "never" not in counts


@given(seeds)
def test_a_table_is_dealt_without_replacement_and_then_afresh(seed):
    names = dealt(seed, 45)
    assert len(set(names[:20])) == len(set(names[20:40])) == 20


@given(seeds, st.integers(1, 6))
def test_a_reroll_takes_what_nobody_holds_and_moves_nothing_else(seed, number):
    before, after = dealt(seed, 6), dealt(seed, 6, rerolls=[f"{number}.thing"])
    assert after[number - 1] not in before
    del before[number - 1], after[number - 1]
    assert before == after


@given(seeds)
def test_a_pinned_value_is_reserved_even_from_earlier_items(seed):
    first = dealt(seed)[0]
    names = dealt(seed, pins={"3.thing": first.upper()})
    assert names[2] == first
    assert len(set(names)) == 3


def test_needs_and_without_leave_rows_out():
    rows = [
        Entry(name="web", tags="spiders"),
        Entry(name="boat", needs="river"),
        Entry(name="road", needs="!river"),
    ]

    def names(tags, **options):
        return {row.name for row in run(lambda draw: draw.deal("x", rows, 3, tags=tags), "s", **options)[0]}

    assert names({"river"}) == {"web", "boat"}
    assert names(set(), without=["spiders"]) == {"road"}


def test_a_pin_on_no_such_row_names_the_nearest():
    with pytest.raises(UserError, match="Did you mean 'row 12'"):
        dealt("s", pins={"thing": "rw 12"})
