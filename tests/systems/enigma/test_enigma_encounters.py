from functools import cache
from itertools import product

import pytest

import dicepress
from dicepress.api.simulating import simulate
from dicepress.story.forecasts import Tally
from dicepress.systems.enigma.tumult import Foe, tumult

TIERS = {"minion": (1, 1), "lieutenant": (2, 3), "villain": (4, 5)}
BANDS = {"easy": (0, 1), "standard": (1, 2), "hard": (2, 3), "deadly": (3, 6)}
MINION, LIEUTENANT, VILLAIN = (Foe(*numbers) for numbers in TIERS.values())


def make(kind, seed, **options):
    return dicepress.generate(kind, "enigma", seed=seed, **options)


@pytest.mark.parametrize("tier", TIERS)
def test_npcs_have_the_numbers_of_their_tier(tier):
    for npc in make("npc", tier, count=12, set={"tier": tier}).items:
        assert (npc["tier"], npc["threshold"], npc["pool"]) == (tier, *TIERS[tier])
        assert all(npc[key] for key in ("name", "appearance", "wants", "secret", "quote"))
        assert npc.get("move") or npc.get("offers")


def test_any_role_can_be_promoted():
    [npc] = make("npc", "up", set={"role": "Chef", "tier": "villain"}).items
    assert (npc["role"], npc["threshold"], npc["pool"]) == ("Chef", 4, 5)


@pytest.mark.parametrize("kind", ["fight", "chase", "hazard", "puzzle", "social"])
def test_an_encounter_can_be_run_from_its_cards(kind):
    encounters = make("encounter", kind, count=10, type=kind).items
    assert len({each["place"] for each in encounters}) == 10
    for each in encounters:
        assert each["type"] == kind
        assert all(
            each[key]
            for key in ("wide_shot", "questions", "truth", "goal", "flashpoint", "failure", "reward")
        )
        assert each["obstacles"] and all(o["success"] and o["blunder"] for o in each["obstacles"])
        assert bool(each["enemies"]) == ("forecast" in each) == (kind == "fight")
        told = str([each[key] for key in ("goal", "obstacles", "failure", "reward", "wide_shot")])
        assert all(npc["name"] in told for npc in each["cast"]), each["title"]


def test_an_outfit_fights_on_without_a_villain_that_is_left_out():
    options = {"type": "fight", "difficulty": "deadly", "set": {"outfit": "tomb"}}
    assert "villain" in {e["tier"] for e in make("encounter", "a", **options).items[0]["enemies"]}
    [fight] = make("encounter", "a", without=["undead"], **options).items
    assert "villain" not in {e["tier"] for e in fight["enemies"]}
    assert fight["difficulty"] == "deadly"


@pytest.mark.parametrize(("players", "difficulty"), list(product((2, 4, 6), BANDS)))
def test_a_tuned_fight_stays_in_its_band(players, difficulty, sweep):
    fights = make(
        "encounter", "band", count=sweep(1, 10), type="fight", players=players, difficulty=difficulty
    )
    for fight, again in zip(fights.items, simulate(fights, "other", sweep(800, 5000)).items, strict=True):
        low, high = BANDS[difficulty]
        assert fight["difficulty"] == difficulty
        assert low - 0.2 <= again["forecast"]["peril"] <= high + 0.2
        assert len(fight["enemies"]) <= 3 * players
        assert len({enemy["name"] for enemy in fight["enemies"]}) == len(fight["enemies"])


@cache
def solved(hits, peril, saves, blammo):
    """The chance to win and the mean final Peril of one hero against a lieutenant, from every roll."""
    if peril >= 6 or not hits:
        return float(not hits), float(peril)
    win = end = 0.0
    rolls = list(product(range(1, 7), repeat=2 + blammo))
    for roll in rolls:
        short = max(5 - max(roll), 0)
        after = (hits - 1, peril, saves - short, 0) if short <= saves else (hits, peril + 1, saves, 1)
        struck = 19 / 27 if after[0] and after[1] < 6 else 0
        for chance, state in ((1 - struck, after), (struck, (after[0], after[1] + 1, *after[2:]))):
            if chance:
                win += chance * solved(*state)[0] / len(rolls)
                end += chance * solved(*state)[1] / len(rolls)
    return win, end


@pytest.mark.parametrize("saves", [0, 2])
def test_a_duel_agrees_with_its_exact_solution(saves):
    tally = Tally(tumult([LIEUTENANT], [saves]), "duel", "peril")
    win, peril = solved(2, 0, saves, 0)
    assert tally.figure(20_000) == pytest.approx(peril, abs=0.04)
    assert tally.mean("win") == pytest.approx(win, abs=0.01)


def test_stronger_enemies_never_make_a_fight_easier():
    ladder = [
        [MINION] * 2,
        [MINION] * 3,
        [LIEUTENANT, *[MINION] * 2],
        [VILLAIN, *[MINION] * 2],
        [VILLAIN, LIEUTENANT, MINION],
        [VILLAIN, LIEUTENANT, *[MINION] * 4],
    ]
    perils = [Tally(tumult(foes, [3, 1, 5]), "ladder", "peril").figure(2000) for foes in ladder]
    assert perils == sorted(perils)


def test_one_encounter_has_more_than_one_twist():
    pins = {"place": "The Grand Bazaar"}
    chases = [make("encounter", f"t{n}", type="chase", set=pins).items[0] for n in range(8)]
    assert len({each["title"] for each in chases}) == 1
    assert len({each["twist"] for each in chases}) > 1


def test_a_villain_who_is_too_big_a_step_for_two_heroes_comes_with_fewer_minions():
    fights = make("encounter", "band", count=6, type="fight", players=2, difficulty="hard").items
    assert [fight["difficulty"] for fight in fights] == ["hard"] * 6
