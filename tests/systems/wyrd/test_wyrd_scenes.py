"""NPCs, encounters, odds and the reference, checked from their documents."""

import json
import re
from functools import cache
from itertools import product

import pytest
import yaml

import dicepress
from dicepress.core.assets import CONTENT
from dicepress.core.errors import UserError
from dicepress.core.phrases import PRONOUNS, Person, fill, slug

TYPES = ("fight", "investigation", "social", "chase")
BANDS = {"easy": (0, 0.1), "standard": (0.1, 0.35), "hard": (0.35, 0.65), "deadly": (0.65, 1)}
TAGS = ["rats", "undead", "drowning", "animal-harm", "body-horror", "confinement", "madness", "gore"]


@cache
def rows(table):
    files = sorted((CONTENT / "wyrd" / table).glob("*.yaml"))
    return [row for path in files for row in yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)]


def texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from texts(each)


def made(kind, **options):
    return dicepress.generate(kind, "wyrd", **options).items


def test_there_is_enough_of_everything():
    assert len(rows("adversaries")) >= 40 and len(rows("npcs")) >= 60 and len(rows("places")) >= 30
    assert all(len(role["stories"]) >= 2 for role in rows("adversaries") + rows("npcs"))
    assert all({each["type"] for each in place["situations"]} == set(TYPES) for place in rows("places"))


def test_every_situation_names_a_role_and_every_fight_a_leader_with_mooks():
    roles = {slug(role["name"]): role for role in rows("adversaries") + rows("npcs")}
    for situation in (each for place in rows("places") for each in place["situations"]):
        role = roles[situation["who"]]
        if situation["type"] == "fight":
            assert {roles[name]["tier"] for name in role["followers"]} == {"mook"}
            assert role["attack"] in role["skills"][:3]
            assert "{foes}" in situation["opening"]


def test_every_text_agrees_with_every_pronoun():
    wrong = re.compile(r"\{they\} (is|was|has|does|[a-z]+[^s\W]s)\b(?<!always)", re.IGNORECASE)
    for text in texts([rows("adversaries"), rows("npcs"), rows("places")]):
        assert not wrong.search(text), text
        for pronouns in PRONOUNS:
            assert "{" not in fill(text, Person.called("Ada Quill", pronouns), foes="two thugs", who="Ada")


@pytest.mark.parametrize("tier", ["mook", "dramatis persona", "living character"])
def test_each_tier_has_the_numbers_that_the_rules_give_it(tier):
    for npc in made("npc", seed="tiers", count=30, set={"tier": tier}):
        assert npc["tier"] == tier
        assert all(npc[key] for key in ("name", "pronouns", "appearance", "wants", "secret", "quote"))
        shape = (len(npc["skills"]), len(npc["traits"]), npc["stress"], npc["wounds"])
        if tier == "mook":
            assert -1 <= npc["rating"] <= 2 and shape == (0, 0, 0, False)
        else:
            assert shape == ((3, 1, 2, False) if tier == "dramatis persona" else (5, 2, 4, True))


def test_a_deck_of_npcs_repeats_nobody():
    npcs = made("npc", seed="deck", count=60)
    assert len({npc["role"] for npc in npcs}) == len({npc["name"] for npc in npcs}) == 60


@pytest.mark.parametrize("kind", TYPES[1:])
def test_a_scene_can_be_run_from_its_document(kind):
    scenes = made("encounter", seed="scenes", type=kind, count=30)
    assert len({scene["place"] for scene in scenes}) == 30
    for scene in scenes:
        assert all(scene[key] for key in ("read_aloud", "goal", "failure", "concession", "boosts", "cast"))
        assert len(scene["obstacles"]) == 3 and all(each["tie"] for each in scene["obstacles"])
        assert not any("{" in text for text in texts(scene))


def test_obstacles_show_the_chance_of_the_best_character_at_the_table(cli, tmp_path):
    cli("party", "wyrd", "--seed", "us", "--players", 3, "-o", "party.json")
    party = json.loads((tmp_path / "party.json").read_text("utf-8"))["items"]
    words = ("encounter", "wyrd", "--seed", "s", "--type", "chase", "-n", 4, "--party", "party.json")
    page = cli(*words, "--format", "md")[1]
    rolls = [sum(faces) for faces in product((-1, 0, 1), repeat=4)]
    for scene in json.loads(cli(*words, "--format", "json")[1])["items"]:
        for each in scene["obstacles"]:
            best = max(member["skills"].get(skill, 0) for member in party for skill in each["skills"])
            chance = sum(roll + best > each["difficulty"] for roll in rolls) / 81
            assert each["best"] == best
            who = f"{each['by']} at" if "by" in each else "Best skill"
            assert f"{who} {f'+{best}' if best else 0}: {chance:.0%}" in page


def test_difficulty_moves_the_obstacles_outside_a_fight():
    def ratings(difficulty):
        (scene,) = made("encounter", seed="s", type="social", difficulty=difficulty)
        return [each["difficulty"] for each in scene["obstacles"]]

    assert ratings("hard") == [rating + 2 for rating in ratings("easy")]


@pytest.mark.parametrize(("players", "difficulty"), [*zip((2, 4, 6, 3), BANDS, strict=True)])
def test_fights_stay_in_their_band_when_played_again(cli, sweep, players, difficulty):
    count, (low, high) = sweep(3, 30), BANDS[difficulty]
    options = ("--type", "fight", "-n", count, "--players", players, "--difficulty", difficulty)
    cli("encounter", "wyrd", "--seed", "band", *options, "-o", "fights.yaml")
    again = cli("simulate", "fights.yaml", "--seed", "other", "--runs", 1500, "--format", "json")[1]
    fights = json.loads(again)["items"]
    assert sum(low - 0.05 <= fight["forecast"]["down"] <= high + 0.05 for fight in fights) >= 0.9 * count
    assert all(sum(enemy["count"] for enemy in fight["enemies"]) <= 3 * players for fight in fights)


def test_what_is_left_out_does_not_come_back_as_an_enemy():
    roles = rows("adversaries") + rows("npcs")
    banned = {role["name"] for role in roles if set(role.get("tags", [])) & set(TAGS)}
    scenes = made("encounter", seed="mild", count=40, players=2, difficulty="easy", without=TAGS)
    assert banned
    assert not banned & {npc["role"] for scene in scenes for npc in scene["enemies"] + scene["cast"]}


@pytest.mark.parametrize(
    ("question", "exact"),
    [
        ({"skill": "2", "difficulty": "2"}, ["31/81", "19/81", "31/81"]),
        ({"skill": "3", "traits": "1", "difficulty": "Impossible"}, ["31/81", "19/81", "31/81"]),
        ({"skill": "0", "traits": "2", "difficulty": "1"}, ["50/81", "16/81", "5/27"]),
        ({"skill": "0", "traits": "2", "stack": "1", "difficulty": "1"}, ["76/81", "4/81", "1/81"]),
    ],
)
def test_a_single_question(question, exact):
    assert made("odds", question=question)[0]["rows"][0]["exact"] == exact


def test_a_question_about_an_attack():
    _, attack = made("odds", question={"skill": "2", "against": "1"})
    assert attack["rows"][0]["exact"][0] == "142/243"


def test_a_question_needs_something_to_roll_against():
    with pytest.raises(UserError, match="--difficulty"):
        made("odds", question={"skill": "2"})


def test_the_reference_prints_every_rule():
    printed = set(texts(made("reference")))
    rules = yaml.safe_load((CONTENT / "wyrd" / "rules.yaml").read_text("utf-8"))
    assert {rule["name"] for rule in rules} <= printed


@pytest.mark.parametrize("kind", TYPES)
def test_a_scene_says_what_is_going_on_and_its_twist_varies(kind):
    place = rows("places")[0]["name"]
    scenes = [
        dicepress.generate("encounter", "wyrd", seed=f"t{n}", type=kind, set={"place": place}).items[0]
        for n in range(8)
    ]
    assert all(scene["truth"] for scene in scenes)
    assert len({scene["twist"] for scene in scenes}) > 1


def test_a_scene_overrides_what_its_people_would_otherwise_be():
    def fight(place, seed):
        return made("encounter", seed=seed, type="fight", set={"place": place})[0]["enemies"]

    for seed in "abc":
        assert fight("A rookery in Seven Dials", seed)[1]["role"] == "Garrotter"
        vampire = fight("A ballroom in Park Lane", seed)[0]
        assert vampire["pronouns"] == "she/her" and "named in public" in vampire["concedes"]
        assert "crypt" in fight("the-roof-of-st-pauls", seed)[1]["wants"]
