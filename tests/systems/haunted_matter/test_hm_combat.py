"""The combat model against exact answers, and the tuning that rests on it."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import pairwise, product

import pytest

import dicepress
from dicepress.core.document import Recipe
from dicepress.story.forecasts import Tally
from dicepress.story.job import Job
from dicepress.story.system import System
from dicepress.systems.haunted_matter.combat import play
from dicepress.systems.haunted_matter.combat.bout import Bout, Setup
from dicepress.systems.haunted_matter.combat.goals import BOUTS
from dicepress.systems.haunted_matter.combat.rolls import read, table
from dicepress.systems.haunted_matter.combat.sides import Block, Foe, Sheet, through_armor
from dicepress.systems.haunted_matter.encounters.counts import counts_for
from dicepress.systems.haunted_matter.encounters.items import Element, Encounter
from dicepress.systems.haunted_matter.foes import Npc
from dicepress.systems.haunted_matter.resolution import chances, pool

SYSTEM = System("haunted-matter")
CONTENT = SYSTEM.content()
JOB = Job(SYSTEM, "encounter", Recipe(), CONTENT)
BANDS = {"easy": (0, 0.1), "standard": (0.1, 0.35), "hard": (0.35, 0.65), "deadly": (0.65, 1)}
WEAK = Npc(name="Weak", tier="weak", dice=1, hp=3)
REGULAR = Npc(name="Regular", tier="regular", dice=2, hp=7, armor=1)
STRONG = Npc(name="Strong", tier="strong", dice=3, hp=11, armor=2, damage=3)
POWERFUL = Npc(name="Powerful", tier="powerful", dice=4, hp=18, armor=3, damage=3, base=1)


def sheet(**changes):
    plain = {"dice": 2, "damage": 2, "piercing": 0, "melee": True, "reload_on": (), "slots": 4, "armor": 1}
    return Sheet(**plain | {"critical_dice": 0, "traits": {}, "opener": "", "powers": frozenset()} | changes)


def bout(*foes, random=lambda: 0.0):
    return Bout(Setup([sheet()], [Block.of(foe, CONTENT) for foe in foes], "", {}), random)


@pytest.mark.parametrize("dice", [-1, 0, 1, 2, 3, 4, 5])
def test_the_simulators_dice_are_the_exact_ones(dice):
    seen = Counter(roll.result for roll in table(dice))
    assert {result: Fraction(seen[result], len(table(dice))) for result in range(5)} == dict(
        chances(pool(dice))
    )


def test_a_roll_is_read_as_the_rules_read_it():
    assert read((4, 2, 2))[2:4] == (1, 2)
    assert read((5, 5, 3, 2)).misses == 1  # a double 5 shrugs off the 3
    assert read((1, 1, 5)).hits == 0
    assert (read((3, 4)).steps, read((6, 6)).steps) == (4, 13)


def test_armor_is_a_pool_that_piercing_and_heavy_blows_get_past():
    foe = Foe(Block.of(STRONG.but(armor=3), CONTENT))
    assert [through_armor(foe, 2, 3, 1), through_armor(foe, 1, 6, 0), through_armor(foe, 3, 2, 0)] == [
        3,
        2,
        4,
    ]
    assert foe.armor == 0


def test_a_squad_loses_a_member_for_each_3_hp_and_breaks_at_6():
    fight = bout(Npc(name="Squad", tier="squad", dice=3, hp=15))
    fight.strike(fight.leader, 2, 3, 0)
    assert (fight.bodies, fight.won) == (3, None)
    fight.strike(fight.leader, 1, 3, 0)
    assert fight.won


def test_failed_morale_routs_all_but_the_strong():
    fight = bout(STRONG, REGULAR, WEAK)
    fight.fell(fight.least)
    assert fight.foes == [fight.leader]


def test_a_duel_agrees_with_its_exact_solution():
    """Two dice, 4 HP, 1 armor and no critical dice, against a regular foe of 7 HP and 1 armor."""

    @cache
    def win(hp, armor, foe_hp, foe_armor):
        total = Fraction()
        for faces in product(range(1, 7), repeat=2):
            hits = sum(face >= 4 for face in faces)
            left = foe_hp - 2 * max(0, hits - foe_armor)
            misses = 0 if 6 in faces else 2 - hits
            mine = hp - 2 * max(0, misses - armor)
            if left <= 0:
                total += 1
            elif mine >= 0:
                total += win(mine, max(0, armor - misses), left, max(0, foe_armor - hits))
        return total / 36

    setup = Setup([sheet()], [Block.of(REGULAR, CONTENT)], "", {})
    tally = Tally(lambda dice: Bout(setup, dice.random).play(), "duel")
    exact = float(win(4, 1, 7, 1))
    assert 0.2 < exact < 0.8
    assert tally.figure(20_000) == pytest.approx(1 - exact, abs=0.012)
    assert tally.mean("win") == pytest.approx(exact, abs=0.012)


@pytest.mark.parametrize("kind", BOUTS)
def test_stronger_enemies_never_make_a_fight_easier(kind):
    def down(foes):
        elements = [Element(kind=kind, name=kind)]
        fight = Encounter(
            title="", type="fight", enemies=foes, elements=elements, counts=counts_for(kind, "", 4)
        )
        return Tally(play(fight, JOB.typical_party(4), CONTENT), "stronger").figure(300)

    promoted = [
        [WEAK] * 3,
        [REGULAR, WEAK, WEAK],
        [REGULAR] * 3,
        [STRONG, REGULAR, REGULAR],
        [POWERFUL, STRONG, STRONG],
    ]
    figures = [down(foes) for foes in promoted]
    assert all(later > earlier - 0.04 for earlier, later in pairwise(figures))
    assert figures[-1] > figures[0] + 0.2


@pytest.mark.parametrize(("players", "difficulty"), [(2, "hard"), (4, "standard"), (6, "easy")])
def test_labels_hold_when_fights_are_played_again(players, difficulty, sweep):
    options = {"type": "fight", "count": sweep(4, 40), "players": players, "difficulty": difficulty}
    fights = dicepress.generate("encounter", "hm", seed="bands", **options).items
    held = 0
    for fight in map(Encounter.model_validate, fights):
        low, high = BANDS[fight.difficulty]
        again = Tally(play(fight, JOB.typical_party(players), CONTENT), "again").figure(sweep(1000, 5000))
        held += low - 0.05 <= again <= high + 0.05
        assert (fight.forecast.asked is None) == (fight.difficulty == difficulty)
        assert [advice.players for advice in fight.forecast.advice] == [players - 1, players + 1]
    assert held >= 0.9 * len(fights)


@pytest.mark.parametrize("kind", ["defense", "escape", "destruction"])
def test_a_race_can_be_deadly_without_doubling_a_one_of_a_kind_foe(kind):
    options = {"type": "fight", "count": 2, "difficulty": "deadly", "set": {"rolls.type": kind}}
    for fight in dicepress.generate("encounter", "hm", seed="races", **options).items:
        tiers = Counter(foe["tier"] for foe in fight["enemies"])
        assert fight["difficulty"] == "deadly"
        assert max(tiers["strong"], tiers["powerful"]) == 1
