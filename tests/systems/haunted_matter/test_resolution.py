"""The dice against exact tables, and the clever sums against brute force."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from dicepress.systems.haunted_matter import resolution as dice
from dicepress.systems.haunted_matter.resolution import Outcome, Pool

FACES = range(1, 7)


@pytest.mark.parametrize(
    ("faces", "result"),
    [
        ((1, 1, 6), Outcome.PARTIAL),
        ((1, 1, 6, 6), Outcome.FULL),
        ((1, 1, 1, 6), Outcome.CRITICAL_FAILURE),
        ((1, 1, 1, 6, 6), Outcome.FULL),
        ((1, 1, 5), Outcome.CRITICAL_FAILURE),
        ((6, 6, 6), Outcome.CRITICAL_SUCCESS),
        ((1,), Outcome.FAILURE),
    ],
)
def test_sixes_cancel_ones(faces, result):
    assert dice.outcome(faces) is result


@pytest.mark.parametrize(
    ("size", "ways"),
    [
        (1, (0, 3, 2, 1, 0)),
        (2, (1, 8, 16, 10, 1)),
        (3, (13, 20, 95, 72, 16)),
        (4, (117, 48, 512, 454, 165)),
        (5, (906, 112, 2672, 2700, 1386)),
        (6, (6486, 256, 13824, 15779, 10311)),
    ],
)
def test_outcome_table(size, ways):
    assert tuple(chance * 6**size for chance in dice.chances(size).values()) == ways


def test_advantage_stops_at_six_dice_and_disadvantage_eats_the_last_die():
    assert dice.pool(4, 5) == Pool(6)
    assert dice.pool(2, -1) == Pool(1)
    assert dice.pool(1, -1) == Pool(1, cap=5)
    assert dice.chances(dice.pool(1, -1))[Outcome.PARTIAL] == Fraction(1, 2)
    assert dice.success_chance(dice.pool(1, -3)) == 0


def test_splinter_table():
    assert [str(dice.splinter_chance(size)) for size in FACES] == [
        *("0", "1/12", "23/216", "1/9", "859/7776", "1267/11664")
    ]


def test_a_splinter_lowers_a_success_after_cancelling_and_spares_a_failure():
    assert dice.resolve((1, 1, 6), splintered=True) is Outcome.FAILURE
    assert dice.resolve((1, 6, 6), splintered=True) is Outcome.FULL
    assert dice.resolve((6, 1, 4), splintered=True) is Outcome.FULL
    assert dice.resolve((1, 2), splintered=True) is Outcome.FAILURE


def test_narrative_dice_table():
    assert [str(dice.six_chance(size)) for size in FACES] == [
        *("1/6", "11/36", "91/216", "671/1296", "4651/7776", "31031/46656")
    ]


def test_catastrophe_table():
    assert dice.catastrophe_chance() == Fraction(1, 108)
    assert dice.catastrophe_chance(4) == Fraction(4969295, 136048896)
    assert dice.catastrophe_chance(8) == Fraction(1327440304499615, 18509302102818816)


@pytest.mark.parametrize(("points", "percent"), [(1, (10, 10)), (2, (19, 17))])
def test_madness_table(points, percent):
    results = [dice.with_madness(Outcome.PARTIAL, faces) for faces in product(range(1, 11), repeat=points)]
    counted = tuple(
        Fraction(results.count(forced), len(results))
        for forced in (Outcome.CRITICAL_FAILURE, Outcome.CRITICAL_SUCCESS)
    )
    assert dice.madness_chances(points) == counted == tuple(Fraction(p, 100) for p in percent)


def test_group_table():
    pools = (1, 2, 2, 3, 4)
    totals = dice.group_totals(pools)
    assert dice.group_chance(pools) == Fraction(1091826529, 2176782336)
    assert totals[8] == Fraction(338143811, 2176782336)
    assert totals[7] == Fraction(95206013, 725594112)
    assert totals[6] == Fraction(213607355, 2176782336)
    assert 1 - dice.group_chance(pools, 6) == Fraction(123793301, 1088391168)
    assert float(dice.group_chance((1, 2, 3, 3, 4))) == pytest.approx(0.56751, abs=1e-5)


def test_fatigue_steps_are_limited_by_the_floor_and_by_what_the_group_can_pay():
    assert [dice.fatigue_steps(n, dice.group_threshold(n)) for n in (2, 3, 4, 8)] == [1, 2, 3, 3]
    assert dice.fatigue_steps(5, dice.group_threshold(5, chase=True)) == 2


def test_a_tied_chase_plays_one_more_segment():
    win = Fraction(2, 3)
    assert dice.chase_chance([win] * 3) == Fraction(20, 27)
    assert dice.chase_chance([win] * 4) == dice.chase_chance([win] * 5) == Fraction(64, 81)


def test_alarm_agrees_with_brute_force():
    ticks = {1: 2, 2: 2, 3: 2, 4: 1, 5: 1, 6: 0}
    totals = [sum(ticks[face] for face in faces) for faces in product(FACES, repeat=4)]
    assert dice.alarm_chance([1] * 4) == Fraction(sum(total < 5 for total in totals), 6**4)
    assert dice.alarm_chance([1] * 4, decisions=2) == Fraction(sum(total < 3 for total in totals), 6**4)
    assert dice.advance_alarm(1, Outcome.CRITICAL_SUCCESS) == 0


def test_sequence_agrees_with_brute_force():
    def play(left, filled):
        """Chances of (clean, costly) on clocks of four segments, with one die a test."""
        if filled >= 4 or not left:
            return Fraction(filled < 4), Fraction(filled >= 4 and not left)
        clean = costly = Fraction()
        for face in FACES:
            count = 2 if face == 6 else min(4 - filled, 3)
            moves = [
                -sum(d >= 5 for d in roll) if face == 6 else sum(d <= (2 if face >= 4 else 3) for d in roll)
                for roll in product(FACES, repeat=count)
            ]
            for move in set(moves):
                share = Fraction(moves.count(move), 6 * len(moves))
                ends = remembered(left - 1, max(-2, filled + move))
                clean, costly = clean + share * ends[0], costly + share * ends[1]
        return clean, costly

    remembered = cache(play)
    assert dice.sequence_chances([1] * 4)[:2] == play(4, 0)
