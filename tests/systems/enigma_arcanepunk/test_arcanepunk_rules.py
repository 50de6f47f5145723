"""The odds against figures worked out apart from this code, and the simulator against a fight solved exactly."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest

import dicepress
from dicepress.core.errors import UserError
from dicepress.story.forecasts import Tally
from dicepress.systems.enigma_arcanepunk.combat import fight, spread
from dicepress.systems.enigma_arcanepunk.items import Capacities, Character, Npc
from dicepress.systems.enigma_arcanepunk.resolution import hit_chance, order_of_battle

GAME = "enigma-arcanepunk"
DICE = (4, 6, 8, 10, 12)
AT_ESCALATION_1 = """
    5/8 5/12 5/16 1/4 5/24
    3/4 7/12 7/16 7/20 7/24
    13/16 11/16 9/16 9/20 3/8
    17/20 3/4 13/20 11/20 11/24
    7/8 19/24 17/24 5/8 13/24
"""


def dice(**sides):
    return Capacities(**{**dict.fromkeys(Capacities.model_fields, 8), **sides})


def hero(life=8, **sides):
    texts = dict.fromkeys(("name", "appearance", "backstory", "concept", "melee", "ranged"), "x")
    return Character(**texts, capacities=dice(**sides), life_points=life, speed=8, lore=[])


def foe(life=6, count=1, turns=1, ranged="a gun", **sides):
    keys = {"life_points": life, "count": count, "turns": turns, "ranged": ranged}
    return Npc(name="x", tier="foe", capacities=dice(**sides), **keys)


def tally(party, enemies, runs, **options):
    played = Tally(fight(party, enemies, **options), "test")
    played.figure(runs)
    return played


def odds(**question):
    return dicepress.generate("odds", GAME, question=question).items


def test_the_printed_attack_table_is_exact():
    [table] = [each for each in odds() if each["title"] == "An attack at Escalation 1"]
    assert [row["exact"] for row in table["rows"]] == [
        x.split() for x in AT_ESCALATION_1.strip().splitlines()
    ]


def test_a_long_shot_keeps_the_lower_of_two_dice():
    for attack, defence, level in product(DICE, DICE, (1, 3)):
        rolls = list(product(range(1, attack + 1), range(1, attack + 1), range(1, defence + 1)))
        ways = sum(min(a, b) + level > c for a, b, c in rolls)
        assert hit_chance(attack, defence, level, disadvantage=True) == Fraction(ways, len(rolls))


def test_single_questions():
    assert odds(die="d10", difficulty="8")[0]["rows"][0]["exact"] == ["3/10"]
    assert odds(die="4", difficulty="8")[0]["rows"][0]["exact"] == ["0"]
    assert odds(attack="d8", defence="d6", escalation="1")[0]["rows"][0]["exact"] == ["11/16"]


@pytest.mark.parametrize("question", [{"die": "7"}, {"attack": "8"}, {"die": "8", "attack": "8"}])
def test_a_bad_question_is_refused(question):
    with pytest.raises(UserError):
        odds(**question)


def test_four_characters_against_six_soldiers():
    soldiers = [f"Soldier {n}" for n in range(1, 7)]
    order = order_of_battle(["Null", "Berrik", "Lotty", "Flynn"], spread([(each, 1) for each in soldiers]))
    assert ", ".join(order) == (
        "Null, Soldier 1, Berrik, Soldier 2, Lotty, Soldier 3, Flynn, Soldier 4, Soldier 5, Soldier 6"
    )


def test_an_ambush_goes_first_and_an_elites_turns_are_spaced():
    assert order_of_battle("ab", "X", ambush=True) == list("Xab")
    assert spread([("E", 2), ("1", 1), ("2", 1), ("3", 1)]) == list("E1E23")


@pytest.mark.parametrize("ranged", ["a gun", None])
def test_a_duel_agrees_with_its_exact_solution(ranged):
    """A brawler spends its first action closing, and from then on both sides defend with Endure."""

    def hit(attack, defence, level):
        return sum(a + level > d for a in range(attack) for d in range(defence)) / (attack * defence)

    @cache
    def wins(mine, theirs, step):
        if min(mine, theirs) <= 0:
            return float(mine > 0)
        level, action = step // 4 + 1, step % 4
        melee = not ranged and step > 2
        if not ranged and step == 2:
            return wins(mine, theirs, 3)
        if action < 2:
            chance, after = hit(10, 12 if melee else 6, level), (mine, theirs - level)
        else:
            chance, after = hit(8, 6 if melee else 10, level), (mine - level, theirs)
        missed = wins(mine, theirs, step + 1) if chance < 1 else 0
        return chance * wins(*after, step + 1) + (1 - chance) * missed

    enemy = foe(9, ranged=ranged, endure=12, navigate=6)
    played = tally([hero(6, attack=10, endure=6, navigate=10)], [enemy], 20_000)
    assert 0.2 < wins(6, 9, 0) < 0.9
    assert played.mean("win") == pytest.approx(wins(6, 9, 0), abs=0.012)
    assert played.mean("down") == pytest.approx(1 - played.mean("win"))


@pytest.mark.parametrize(
    "stronger", [{"life": 8}, {"count": 4}, {"turns": 2}, {"attack": 12}, {"navigate": 12}]
)
def test_stronger_enemies_make_a_harder_fight(stronger):
    party, usual = [hero(), hero(6), hero(10)], {"life": 5, "count": 3}
    before, after = (tally(party, [foe(**each)], 2000) for each in (usual, usual | stronger))
    assert after.mean("down") > before.mean("down")
    assert after.mean("win") <= before.mean("win")
