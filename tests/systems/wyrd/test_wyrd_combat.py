from collections import Counter
from dataclasses import replace
from itertools import pairwise

import icepool
import pytest

from dicepress.story.forecasts import Outcome, Tally
from dicepress.systems.wyrd.combat import Fighter, fight

FOUR_DF = 4 @ icepool.Die([-1, 0, 1])
SWING = {n: float((FOUR_DF - FOUR_DF).probability(n)) for n in range(-8, 9)}
PARTY = [
    Fighter({"Fight": 3, "Athletics": 2}),
    Fighter({"Shoot": 2, "Notice": 2}, "Shoot"),
    Fighter({"Lore": 3, "Will": 2}),
]
LEADER = Fighter({"Fight": 3, "Will": 1}, stress=2, wounds=False)
MOOKS = Fighter({}, stress=0, wounds=False, rating=1, count=3)


def played(party, enemies, runs=3000):
    tally = Tally(fight(party, enemies), "test")
    tally.figure(runs)
    return tally


def solved_duel():
    """Fight +2 and Lore +3 against Fight +3, Will +1 and four boxes, followed state by state."""

    def skill(hurt):
        return 2 - (hurt > 4) - 2 * (hurt > 7)

    def hero(hurt, dealt, boost, swing):
        if not boost and 3 - skill(hurt) >= 2:
            return hurt, dealt, 2 if swing + 3 > 1 else 0
        return hurt, dealt + max(swing + skill(hurt) + boost - 3, 0), 0

    def foe(hurt, dealt, boost, swing):
        return hurt + max(swing + 3 - max(skill(hurt), 0), 0), dealt, boost

    win = rounds = 0
    for order in ((hero, foe), (foe, hero)):
        states = {(0, 0, 0): 0.5}
        for _ in range(30):
            rounds += sum(states.values())
            for turn in order:
                after = Counter()
                for state, chance in states.items():
                    for swing, odds in SWING.items():
                        after[turn(*state, swing)] += chance * odds
                win += sum(chance for state, chance in after.items() if state[1] >= 4)
                states = {state: chance for state, chance in after.items() if state[0] < 10 and state[1] < 4}
    return win, rounds


def test_a_duel_agrees_with_its_exact_solution():
    win, rounds = solved_duel()
    tally = played([Fighter({"Fight": 2, "Lore": 3})], [replace(LEADER, stress=4)], 20_000)
    assert 0.2 < win < 0.8
    assert tally.mean("win") == pytest.approx(win, abs=0.012)
    assert tally.mean("down") == pytest.approx(1 - win, abs=0.012)
    assert tally.mean("rounds") == pytest.approx(rounds, abs=0.06)


def test_the_simulators_dice_hit_as_often_as_the_exact_table_says():
    quick = Fighter({"Fight": 2, "Notice": 20})
    tally = played([quick], [replace(MOOKS, count=1)], 20_000)
    first_blow = sum(n for outcome, n in tally.outcomes.items() if outcome.rounds == 1 and outcome.win)
    assert first_blow / tally.runs == pytest.approx(142 / 243, abs=0.012)


@pytest.mark.parametrize(
    "ladder",
    [
        [[LEADER, replace(MOOKS, count=count)] for count in (1, 3, 5, 8)],
        [[LEADER, replace(MOOKS, rating=rating)] for rating in (-1, 0, 1, 2)],
        [[replace(LEADER, stress=stress), MOOKS] for stress in (1, 4, 10)],
        [[LEADER, MOOKS], [replace(LEADER, bonuses=["Fight"]), MOOKS]],
    ],
    ids=["numbers", "rating", "stress", "trait"],
)
def test_stronger_enemies_are_harder(ladder):
    downs = [played(PARTY, enemies, 1500).mean("down") for enemies in ladder]
    assert all(weaker < stronger for weaker, stronger in pairwise(downs))


def test_a_shot_cannot_be_parried_and_a_haunting_cannot_be_dodged():
    def down(hero, attack):
        foe = Fighter({attack: 3}, attack, stress=8, wounds=False)
        return played([Fighter({"Shoot": 1, **hero}, "Shoot")], [foe], 500).mean("down")

    assert down({"Fight": 4}, "Fight") + 0.3 < down({"Fight": 4}, "Shoot")
    assert down({"Will": 4}, "Provoke") + 0.3 < down({"Athletics": 4}, "Provoke")


def test_a_fight_that_nobody_can_win_still_ends():
    untouchable = Fighter({"Athletics": 30})
    assert set(played([untouchable], [untouchable], 5).outcomes) == {Outcome(False, False, 30)}
