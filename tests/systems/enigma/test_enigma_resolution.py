from fractions import Fraction
from itertools import product

import pytest

import dicepress
from dicepress.core.dice import Dice
from dicepress.systems.enigma import resolution as rules

# Pools of 1 to 6, by 0 to 3 Lucky Saves. Four or more always succeed.
EXACT = """
    1/3 1/2 2/3 5/6
    5/9 3/4 8/9 35/36
    19/27 7/8 26/27 215/216
    65/81 15/16 80/81 1295/1296
    211/243 31/32 242/243 7775/7776
    665/729 63/64 728/729 46655/46656
"""
TABLE = [[*line.split(), "1", "1", "1"] for line in EXACT.strip().splitlines()]


def rolls(count):
    return product(range(1, 7), repeat=count)


def test_chances_match_the_exact_table():
    assert [[str(rules.success_chance(dice, saves)) for saves in range(7)] for dice in range(1, 7)] == TABLE


def test_the_odds_command_prints_that_table():
    table = dicepress.generate("odds", "enigma").items[0]
    assert [row["exact"] for row in table["rows"]] == [row[:5] for row in TABLE]


@pytest.mark.parametrize(("dice", "saves"), list(product((1, 2, 3), range(5))))
def test_every_roll_counted_gives_the_same_chance(dice, saves):
    wins = sum(rules.gamble(roll, saves).success for roll in rolls(dice))
    assert Fraction(wins, 6**dice) == Fraction(TABLE[dice - 1][saves])


def test_the_simulators_dice_agree():
    dice = Dice("gambles")
    wins = sum(rules.gamble(dice.pool(2), 1).success for _ in range(20_000))
    assert wins / 20_000 == pytest.approx(0.75, abs=0.01)


def test_the_leap_across_the_bridge():
    assert rules.pool(bonuses=2, penalties=1) == 2
    assert rules.gamble([3, 6]) == (True, 0)


def test_a_pool_never_falls_below_one_die():
    assert rules.pool(bonuses=1, penalties=5) == 1


def test_saves_are_spent_only_on_a_rescue():
    rescued, lost = rules.gamble([3, 1], 2), rules.gamble([2, 1], 2)
    assert (rescued.saves_spent, rescued.peril, rescued.blammo) == (2, 0, 0)
    assert (lost.saves_spent, lost.peril, lost.blammo) == (0, 1, 1)


def test_a_tied_group_gamble_is_a_blunder():
    assert not rules.group_gamble([rules.gamble([5]), rules.gamble([1])])


def test_a_groups_chance_agrees_with_every_roll_counted():
    wins = sum(
        rules.group_gamble([rules.gamble(part, 1) for part in (roll[:1], roll[1:3], roll[3:4], roll[4:])])
        for roll in rolls(5)
    )
    assert rules.group_chance([1, 2, 1, 1], 1) == Fraction(wins, 6**5)


def test_the_sixth_peril_is_a_knockout_and_the_rest_is_lost():
    assert rules.gain_peril(4) == (5, False)
    assert rules.gain_peril(5, 3) == (0, True)


def test_resting():
    assert (rules.rest(4, 2), rules.rest(4, 5), rules.rest(0, 1)) == (3, 4, 0)
    assert rules.rest_chance(4) == Fraction(2, 3)


def test_single_questions():
    def exact(**question):
        return dicepress.generate("odds", "enigma", question=question).items[0]["rows"][0]["exact"]

    assert exact(pool="3", saves="1") == ["7/8"]
    assert exact(pools="1,1,1") == ["7/27"]
    with pytest.raises(dicepress.UserError, match="not both"):
        exact(pool="1", pools="1,1")
