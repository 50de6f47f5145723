"""Serials, checked from their documents alone."""

import re
from collections import Counter
from itertools import combinations, pairwise
from statistics import mean

import pytest
import yaml

import dicepress
from dicepress.core.assets import CONTENT
from dicepress.core.errors import UserError

PLOTS = {
    plot["id"]: plot
    for path in sorted((CONTENT / "enigma" / "plots").glob("*.yaml"))
    for plot in yaml.safe_load(path.read_text(encoding="utf-8"))
}
RANKS = {"minion": 0, "lieutenant": 1, "villain": 2}


@pytest.fixture(autouse=True)
def rough_tuning(monkeypatch):
    """These tests are about the story, and tuning its Tumults well would take most of their time."""
    monkeypatch.setattr("dicepress.systems.enigma.fights.RUNS", 10)


def serial(seed, pins=None, **options):
    return dicepress.generate("oneshot", "enigma", seed=str(seed), set=pins or {}, **options).items[0]


def texts(value):
    if isinstance(value, str):
        yield value
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from texts(each)


def assert_holds_together(kit):
    scenes = {scene["id"]: scene for scene in kit["scenes"]}
    encounters = {encounter["title"]: encounter for encounter in kit["encounters"]}
    tiers = {npc["name"]: npc["tier"] for npc in kit["npcs"]}
    assert len(scenes) == len(kit["scenes"]) == len(encounters)
    assert list(scenes) == [each for leg in kit["legs"] for each in leg["scenes"]]
    for scene, following in pairwise(kit["scenes"]):
        assert scene["leads"][0]["to"] == following["id"]
        assert all(lead["to"] in scenes and lead["text"] for lead in scene["leads"])
    assert [scene["final"] for scene in kit["scenes"]] == [False] * (len(scenes) - 1) + [True]
    for scene in kit["scenes"]:
        encounter = encounters[scene["encounters"][0]]
        assert set(scene["who"]) <= set(tiers)
        assert scene["read_aloud"] and scene["text"] and scene["learn"]
        assert encounter["goal"] and encounter["failure"] and len(encounter["obstacles"]) >= 2
        assert bool(encounter["enemies"]) == (encounter["type"] == "fight")

    ranks = [RANKS[tiers[leg["antagonist"]]] for leg in kit["legs"]]
    assert ranks == [0, *[1] * (len(ranks) - 2), 2]
    assert (
        len({leg["antagonist"] for leg in kit["legs"]})
        == len({leg["place"] for leg in kit["legs"]})
        == len(ranks)
    )
    assert [bool(leg.get("cliffhanger")) for leg in kit["legs"]] == [True] * (len(ranks) - 1) + [False]
    for leg in kit["legs"]:
        assert leg["thread"] and leg["treasure"]
        assert leg["antagonist"] in scenes[leg["scenes"][-1]]["who"]
    assert kit["encounters"][-1]["enemies"][0]["name"] == kit["legs"][-1]["antagonist"]

    assert len(kit["handouts"]) >= 2
    assert all(each["scene"] in scenes and each["clue"] for each in kit["handouts"])
    assert len(kit["countdown"]) == 4 and all(step["text"] for step in kit["countdown"] + kit["endings"])
    assert not [text for text in texts(kit) if re.search(r"[{}$|]", text)]
    for hero in kit["characters"]:
        assert all(1 <= int(n) <= len(scenes) for n in re.findall(r"scene (\d+)", hero["moment"]))

    villain = kit["legs"][-1]["antagonist"].split()
    seen = [[each.get(key) for key in ("heading", "text", "rows", "signed")] for each in kit["handouts"]]
    seen += [hero["stake"] for hero in kit["characters"]]
    assert " ".join(villain) not in " ".join(texts(seen))


def story(kit):
    """Its sentences, with every name struck out."""
    people = [*kit["npcs"], *kit["mentioned"], *kit["characters"]]
    names = re.compile(
        "|".join(rf"\b{re.escape(word)}\b" for each in people for word in each["name"].split())
    )
    told = {key: value for key, value in kit.items() if key != "characters"}
    told["heroes"] = [[hero["stake"], hero["moment"]] for hero in kit["characters"]]
    sentences = (each for text in texts(told) for each in re.split(r"(?<=[.!?])\s+", text))
    plain = (re.sub(r"N( N)+", "N", names.sub("N", each)) for each in sentences if len(each.split()) >= 4)
    return {re.sub(r"\b(s?he|him|his|hers?)\b", "P", each.lower()) for each in plain}


def shared(stories):
    return [len(a & b) / min(len(a), len(b)) for a, b in combinations(stories, 2)]


def test_there_are_a_dozen_plots():
    assert len(PLOTS) >= 12


def test_serials_hold_together(sweep):
    kits = [serial(seed) for seed in range(sweep(8, 500))]
    for kit in kits:
        assert len(kit["legs"]) == 3 and len(kit["scenes"]) == 6
        assert_holds_together(kit)
    assert mean(shared([story(kit) for kit in kits[:100]])) < 0.25


@pytest.mark.parametrize("plot", PLOTS)
def test_every_plot_runs_to_five_legs_and_down_to_two_hours(plot):
    long = serial(plot, {"plot": plot, "legs": "5"}, hours=4, players=8)
    assert_holds_together(long)
    assert [leg["evening"] for leg in long["legs"]] == [1, 1, 1, 2, 2]
    assert len(long["scenes"]) == 12
    assert len({hero["stake"] for hero in long["characters"]}) == 8
    short = serial(plot, {"plot": plot}, hours=2, players=2)
    assert_holds_together(short)
    assert len(short["scenes"]) == 4


@pytest.mark.parametrize("plot", PLOTS)
def test_each_cliffhanger_names_the_place_that_it_leads_to(plot):
    legs = {leg["id"]: leg for leg in PLOTS[plot]["legs"]}
    for leg in legs.values():
        for cliffhanger in leg.get("cliffhangers", ()):
            to = legs[cliffhanger["to"]]
            words = [word for word in to["place"].split() if word[0].isupper() and word != "The"]
            assert any(word in " ".join(texts(cliffhanger)) for word in words), (leg["id"], to["id"])


def test_two_kits_of_one_plot_differ(sweep):
    for plot in list(PLOTS)[: sweep(1, len(PLOTS))]:
        kits = [serial(seed, {"plot": plot}) for seed in range(sweep(6, 20))]
        assert mean(shared([story(kit) for kit in kits])) < 0.6, plot
        for key in ("scheme", "twist"):
            assert len({kit[key] for kit in kits}) > 1
        assert len({tuple(leg["place"] for leg in kit["legs"]) for kit in kits}) > 1


@pytest.mark.parametrize(("hours", "scenes"), [(2, 4), (3, 6), (4, 8)])
def test_hours_set_how_much_there_is(hours, scenes):
    kit = serial("hours", hours=hours)
    assert len(kit["scenes"]) == scenes
    assert sum(scene["minutes"] for scene in kit["scenes"]) == hours * 60 - 20


def test_a_short_kit_still_tells_what_its_cut_scenes_taught():
    pins = {"plot": "stolen-noon", "route": "paris-venice-salvage"}
    short = " ".join(texts(serial("cut", pins, hours=2)["scenes"]))
    assert "disguised as a coffin" in short
    assert "could shout down every station" in short
    assert "a glassworks on Murano" in short


def test_a_tumult_says_where_its_numbers_are(cli):
    _, page, _ = cli("oneshot", "enigma", "--seed", "numbers", "--part", "gm", "--format", "md")
    fights = [line for line in page.splitlines() if line.startswith("**Against them.**")]
    assert fights
    assert all(line.endswith("Their numbers are on this scene’s cards.") for line in fights)


def test_a_scene_that_can_be_cut_is_led_past():
    scenes = serial("late")["scenes"]
    optional = [index for index, scene in enumerate(scenes) if scene["optional"]]
    assert optional == [2, 4]
    for index in optional:
        assert scenes[index - 1]["leads"][1]["to"] == scenes[index + 1]["id"]


def test_no_stopover_breaks_a_journey_that_has_no_room():
    kit = serial("stop", {"plot": "stolen-noon", "route": "hamburg-dakar-salvage"}, hours=4)
    assert [len(leg["scenes"]) for leg in kit["legs"]] == [2, 4, 2]


def test_a_route_can_be_pinned():
    kit = serial("route", {"plot": "stolen-noon", "route": "paris-tangier-dakar-salvage"})
    assert [leg["place"] for leg in kit["legs"]] == ["Paris", "Tangier", "Dakar", "The Salvage Islands"]
    assert Counter(leg["evening"] for leg in kit["legs"]) == {1: 2, 2: 2}


def test_without_routes_round_a_leg():
    for seed in range(3):
        kit = serial(seed, {"plot": "stolen-noon"}, without=["drowning"])
        assert "Dakar" not in [leg["place"] for leg in kit["legs"]]


@pytest.mark.parametrize("legs", ["2", "6", "many"])
def test_other_numbers_of_legs_are_refused(legs):
    with pytest.raises(UserError, match="3, 4 or 5"):
        serial("legs", {"legs": legs})


def test_a_cliffhanger_to_nowhere_is_reported(cli, tmp_path):
    plot = yaml.safe_load(yaml.safe_dump(PLOTS["stolen-noon"]))
    plot["legs"][0]["cliffhangers"][0]["to"] = "atlantis"
    (tmp_path / "pack" / "enigma").mkdir(parents=True)
    (tmp_path / "pack" / "enigma" / "plots.yaml").write_text(yaml.safe_dump([{**plot, "id": "mine"}]))
    code, _, messages = cli("oneshot", "enigma", "--pack", "pack")
    assert code == 2
    assert "'atlantis', which is no later Leg" in " ".join(messages.split())


def test_a_way_past_a_scene_is_offered_only_where_the_plan_says_that_it_can_be_cut():
    pins = {"plot": "paper-republic"}
    [kit] = dicepress.generate("oneshot", "enigma", "9157", hours=4, set=pins).items
    scenes = kit["scenes"]
    assert [len(scene["leads"]) == 2 for scene in scenes[:-1]] == [scene["optional"] for scene in scenes[1:]]
    assert any(scene["optional"] for scene in scenes)
