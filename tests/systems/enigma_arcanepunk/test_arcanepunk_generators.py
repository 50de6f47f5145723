"""Characters, fights and kits, judged from their documents alone."""

import json
import re
from itertools import combinations
from statistics import mean

import pytest

import dicepress
from dicepress.core.errors import UserError
from dicepress.story.schema import CONTENT_TAGS
from dicepress.systems import find_system
from dicepress.systems.enigma_arcanepunk.battlefield import battle_map
from dicepress.systems.enigma_arcanepunk.items import Encounter

GAME = "enigma-arcanepunk"
SYSTEM = find_system(GAME)
TABLES = {name: SYSTEM.content()[table] for name, table in SYSTEM.tables.items()}
PLOTS = {plot.id: plot for plot in TABLES["plots"]}
BANDS = {"easy": (0, 0.1), "standard": (0.1, 0.35), "hard": (0.35, 0.65), "deadly": (0.65, 1)}
BEATS = ["Hook", "Complication", "Confrontation", "Fallout"]


def made(kind, seed="s", **options):
    return dicepress.generate(kind, GAME, seed, **options).items


def test_there_is_enough_of_everything():
    least = {"concepts": 24, "given-names": 100, "surnames": 80, "adversaries": 24, "places": 20, "plots": 6}
    assert all(len(TABLES[name]) >= count for name, count in least.items())
    assert len(TABLES["given-names"]) + len(TABLES["surnames"]) >= 200
    assert all(len(concept.lives) >= 2 for concept in TABLES["concepts"])


def test_characters_are_legal(sweep):
    for seed in range(sweep(150, 2000)):
        [character] = made("character", seed)
        dice = character["capacities"]
        assert list(dice) == ["attack", "endure", "navigate", "glean", "influence", "manifest"]
        assert sorted(dice.values()) == [4, 6, 8, 8, 10, 12]
        assert (character["life_points"], character["speed"]) == (dice["endure"], dice["navigate"])
        assert len(set(character["lore"])) == 3


def test_each_of_six_has_the_d12_in_another_capacity():
    party = made("party", players=6)
    assert len({max(each["capacities"], key=each["capacities"].get) for each in party}) == 6


def test_a_pinned_die_moves_the_others():
    [character] = made("character", set={"capacities.endure": "d4", "capacities.manifest": "12"})
    assert (character["life_points"], character["capacities"]["manifest"]) == (4, 12)
    assert sorted(character["capacities"].values()) == [4, 6, 8, 8, 10, 12]
    with pytest.raises(UserError, match="shares out"):
        made("character", set={"capacities.attack": "12", "capacities.glean": "12"})


def test_an_elite_has_more_life_and_a_turn_for_every_two_of_four_characters():
    for npc in made("npc", count=9, set={"tier": "elite"}):
        assert (npc["turns"], npc["life_points"] > npc["capacities"]["endure"]) == (2, True)


@pytest.mark.parametrize(("players", "difficulty"), list(zip((2, 4, 5, 6), BANDS, strict=True)))
def test_a_fight_stays_in_its_band_when_played_again(players, difficulty, cli):
    cli("encounter", GAME, "--type", "fight", "-n", 2, "--seed", "band", "--players", players,
        "--difficulty", difficulty, "-o", "f.yaml")  # fmt: skip
    out = cli("simulate", "f.yaml", "--runs", 2000, "--seed", "other", "--format", "json")[1]
    low, high = BANDS[difficulty]
    for fight in json.loads(out)["items"]:
        assert low - 0.05 <= fight["forecast"]["down"] <= high + 0.05
        assert sum(enemy["count"] for enemy in fight["enemies"]) <= 3 * players


def test_everyone_has_a_space_of_their_own_on_the_map():
    for saved in made("encounter", type="fight", count=3):
        fight = Encounter.model_validate(saved)
        crowded = fight.but(enemies=[fight.enemies[0], fight.enemies[1].but(count=23)])
        shape = battle_map(crowded)
        spaces = [(a.x + x, a.y + y) for a in shape.areas for x in range(a.width) for y in range(a.height)]
        assert len(spaces) == len(set(spaces))
        assert all(0 <= x < shape.columns and 0 <= y < shape.rows for x, y in spaces)
        assert sum(len(area.tokens) for area in shape.areas) == 4 + 24


def test_a_fight_prints_its_parts_with_the_saved_partys_names(cli):
    cli("party", GAME, "--players", 2, "--seed", "s", "--set", "1.name=Null Void", "-o", "p.yaml")
    out = cli(
        "encounter", GAME, "--party", "p.yaml", "--set", "place=terminus", "--type", "fight", "--format", "md"
    )[1]
    for words in ("1. Null", "Escalation", "Live rail", "Attack 6", "Sacrifice.", "Survive.", "house rule"):
        assert words in out.replace("\\", "")


@pytest.mark.parametrize("kind", ["heist", "chase", "negotiation"])
def test_difficulty_raises_the_checks_of_other_scenes(kind):
    usual, hard = (
        made("encounter", type=kind, difficulty=each)[0]["checks"] for each in ("standard", "hard")
    )
    assert [check["difficulty"] + 1 for check in usual] == [check["difficulty"] for check in hard]


@pytest.mark.parametrize("plot", PLOTS.values(), ids=PLOTS)
def test_a_plot_names_only_what_exists(plot):
    roles = {row.id for name in ("adversaries", "npcs") for row in TABLES[name]}
    parts, places = {part.id for part in plot.cast}, {place.id for place in TABLES["places"]}
    assert {part.like for part in plot.cast if not part.offstage} <= roles
    assert len(plot.stakes) >= 8
    for scene in plot.scenes:
        assert set(scene.who) <= parts
        assert {lead.to for lead in scene.leads} <= {each.id for each in plot.scenes}
        if scene.fight:
            assert scene.fight.leader in scene.who
            assert {option.id for option in plot.details[scene.fight.site]} <= places
    for head, key in set(re.findall(r"\{(\w+)\.(\w+)\}", plot.model_dump_json().lower())):
        assert all(key in option.model_extra for option in plot.details.get(head, ())), (head, key)
        assert head != "scene" or key in {scene.id for scene in plot.scenes if scene.hours == 2}


@pytest.mark.parametrize("plot", PLOTS)
@pytest.mark.parametrize("hours", [2, 4])
def test_a_kit_has_four_beats_and_fills_its_hours(plot, hours):
    [kit] = made("oneshot", hours=hours, players=2, set={"plot": plot}, without=list(CONTENT_TAGS))
    assert list(dict.fromkeys(scene["act"] for scene in kit["scenes"])) == BEATS
    assert sum(scene["minutes"] for scene in kit["scenes"]) + 20 == hours * 60
    assert len(kit["handouts"]) >= 2
    reached = {kit["scenes"][0]["id"]}
    for scene in kit["scenes"]:
        assert scene["id"] in reached
        reached |= {lead["to"] for lead in scene["leads"]}


def story_sentences(kit):
    """All that is told, less names, pronouns and the shortest labels."""
    people = [*kit["npcs"], *kit["mentioned"], *kit["characters"]]
    names = [re.escape(word) for each in people for word in each["name"].split()]
    told = [kit[key] for key in ("premise", "truth", "start", "countdown", "endings", "scenes", "handouts")]
    told += [[npc[key] for key in ("appearance", "wants", "secret", "quote")] for npc in kit["npcs"]]
    told += [[each["stake"], each["moment"]] for each in kit["characters"]]
    text = re.sub(rf"\b({'|'.join(names)}|he|she|him|her|his)\b", "X", json.dumps(told, ensure_ascii=False))
    return {each for each in re.split(r'"|(?<=[.?!]) ', text) if len(each.split()) > 3}


@pytest.mark.parametrize("plot", PLOTS)
def test_two_kits_of_one_plot_differ(plot, sweep):
    kits = [made("oneshot", seed, players=2, set={"plot": plot})[0] for seed in range(sweep(4, 20))]
    pairs = combinations(map(story_sentences, kits), 2)
    assert mean(len(a & b) / min(len(a), len(b)) for a, b in pairs) < 0.6


def test_no_check_is_beyond_the_whole_party():
    scenes = made("encounter", type="heist", difficulty="deadly", players=2, count=12)
    chances = [check["chance"] for scene in scenes for check in scene["checks"]]
    assert 0 < min(chances) < 0.2
