from fractions import Fraction

import icepool
import pytest

from dicepress.systems.wyrd import resolution as rules

FOUR_DF = 4 @ icepool.Die([-1, 0, 1])

# In 81sts, for bonuses of 0 to +3. The rulebook prints 38.7% where 31/81 is 38.3%.
SUCCESS = {
    -4: (80, 81, 81, 81),
    -3: (76, 80, 81, 81),
    -2: (66, 76, 80, 81),
    -1: (50, 66, 76, 80),
    0: (31, 50, 66, 76),
    1: (15, 31, 50, 66),
    2: (5, 15, 31, 50),
    3: (1, 5, 15, 31),
    4: (0, 1, 5, 15),
    5: (0, 0, 1, 5),
}
TIES = dict(zip(range(-5, 6), (0, 1, 4, 10, 16, 19, 16, 10, 4, 1, 0), strict=True))
ATTACKS = {
    -3: ("47/729", "635/6561"),
    -2: ("103/729", "1562/6561"),
    -1: ("1711/6561", "1091/2187"),
    0: ("101/243", "2000/2187"),
    1: ("142/243", "3278/2187"),
    2: ("4850/6561", "14684/6561"),
    3: ("626/729", "20318/6561"),
    4: ("682/729", "26456/6561"),
    5: ("6404/6561", "32860/6561"),
}


def test_the_table_of_success():
    found = {dr: tuple(rules.check(rank, dr).success * 81 for rank in range(4)) for dr in rules.DIFFICULTIES}
    assert found == SUCCESS


@pytest.mark.parametrize("margin", TIES)
def test_a_tie_is_its_own_outcome(margin):
    chances = rules.check(margin, 0)
    assert chances.tie == Fraction(TIES[margin], 81)
    assert chances.tie_or_better == 1 - chances.failure == (FOUR_DF + margin).probability(">=", 0)


@pytest.mark.parametrize("margin", ATTACKS)
def test_the_table_of_attacks(margin):
    hit, mean = map(Fraction, ATTACKS[margin])
    assert 1 - rules.attack(margin + 1, 1)[0] == hit
    assert rules.mean_damage(margin + 1, 1) == mean


def test_active_opposition_agrees_with_icepool():
    lead = (FOUR_DF + 3) - (FOUR_DF + 1)
    assert rules.opposed(3, 1) == {
        "boon": lead.probability(">=", 3),
        "win": lead.probability(1) + lead.probability(2),
        "tie": lead.probability(0),
        "loss": lead.probability("<", 0),
    }


def test_gear_adds_to_a_trait_only_where_a_table_says_so():
    assert rules.bonus(3, gear=True) == rules.bonus(3, trait=True, gear=True) == 5
    assert rules.bonus(3, trait=True, gear=True, stack=True) == 7


def test_the_rulebooks_captain_takes_three_then_two_then_three():
    assert rules.ticked(3) == {"stress": 3, "mild": 0, "moderate": 0, "severe": 0}
    assert rules.ticked(5) == {"stress": 4, "mild": 1, "moderate": 0, "severe": 0}
    assert rules.ticked(8) == {"stress": 4, "mild": 3, "moderate": 1, "severe": 0}


def test_kinds_of_wound_add_up_but_boxes_do_not():
    assert [rules.penalty(taken) for taken in range(11)] == [0, 0, 0, 0, 0, -1, -1, -1, -3, -3, -6]


def test_what_puts_someone_out():
    assert (rules.capacity(), rules.capacity(2, wounds=False), rules.capacity(0, wounds=False)) == (10, 2, 1)


def test_the_chance_of_a_whole_scene():
    failures = sum(icepool.Die([0]) + (dr > FOUR_DF + 2) for dr in (1, 2, 3))
    rolls = [rules.check(2, dr) for dr in (1, 2, 3)]
    assert rules.fewer_failures(rolls, 2) == failures.probability("<", 2)
