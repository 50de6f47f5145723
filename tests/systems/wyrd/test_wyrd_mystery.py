"""Wyrd's one-shots, judged from the saved document alone. The solver imports nothing of the generator."""

import json
import re
from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path
from statistics import mean

import pytest
import yaml

import dicepress
from dicepress.story.items import saved
from dicepress.systems.wyrd.reference import MOST_FACTS

FOLDER = Path(__file__).parents[3] / "content" / "wyrd"
PLOTS = {
    plot["id"]: plot
    for path in sorted((FOLDER / "plots").glob("*.yaml"))
    for plot in yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)
}
NOT_STORY = {"recipe", "forecast", "traits", "gear", "attack", "concedes", "test", "characters", "id", "to"}


@cache
def kit(seed, hours=3, **pins):
    pins = {field.replace("__", "."): value for field, value in pins.items()}
    document = dicepress.generate("oneshot", "wyrd", seed=str(seed), hours=hours, set=pins)
    return saved(document.items[0])


@pytest.fixture(scope="module")
def kits(sweep):
    """Every plot at every length."""
    return [
        kit(f"{plot}-{hours}-{n}", hours, plot=plot)
        for plot in PLOTS
        for hours in (2, 3, 4)
        for n in range(sweep(1, 15))
    ]


def solve(made, missed=None):
    """Who is left for players who miss one scene, and so its clue and what it tells of the suspects."""
    mystery = made["mystery"]
    left = mystery["suspects"]
    for clue in mystery["clues"]:
        fact = clue["fact"]
        seen = all(fact in suspect["tells"] for suspect in mystery["suspects"])
        told = any(each["fact"] == fact and each["scene"] != missed for each in mystery["sources"])
        if clue["scene"] != missed and (seen or told):
            left = [suspect for suspect in left if suspect["facts"][fact] == clue["value"]]
    return [suspect["name"] for suspect in left]


def reached(made, missed=None):
    leads = {scene["id"]: [lead["to"] for lead in scene["leads"]] for scene in made["scenes"]}
    found = [made["scenes"][0]["id"]]
    for here in found:
        found += [to for to in dict.fromkeys(leads[here]) if to not in found and to != missed]
    return set(found)


def texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from (text for key, each in value.items() if key not in NOT_STORY for text in texts(each))
    elif isinstance(value, list):
        yield from (text for each in value for text in texts(each))


def sentences(made):
    """The story's sentences of four words or more, with every name blanked."""
    people = [*made["npcs"], *made["mentioned"], *made["characters"]]
    people += [enemy for fight in made["encounters"] for enemy in fight["enemies"]]
    words = {word for person in people for word in person["name"].split()} - {"The", "the", "of", "A"}
    names = re.compile(rf"\b({'|'.join(map(re.escape, words))})\b")
    story = [*texts(made), *(each[key] for each in made["characters"] for key in ("stake", "moment"))]
    blanked = (re.sub("@( @)+", "@", names.sub("@", text)) for text in story)
    found = (each for text in blanked for each in re.split(r"(?<=[.?!]) ", text))
    return {each for each in found if len(each.split()) > 3 and each[-1] in ".?!”"}


def shared(one, other):
    one, other = sentences(one), sentences(other)
    return len(one & other) / min(len(one), len(other))


def test_the_plots_cover_every_kind_of_case_and_every_faction():
    assert len(PLOTS) >= 12
    assert len({plot["case"] for plot in PLOTS.values()}) == 5
    assert len({plot["faction"] for plot in PLOTS.values()}) == 5


def test_the_clues_leave_only_the_culprit_whichever_scene_is_missed(kits):
    for made in kits:
        for missed in [None, *(scene["id"] for scene in made["scenes"])]:
            assert solve(made, missed) == [made["mystery"]["culprit"]], (made["plot"], missed)


def test_no_one_clue_settles_a_case_and_none_is_idle(kits):
    for made in kits:
        suspects = made["mystery"]["suspects"]
        assert len(suspects) in (4, 5)
        for clue in made["mystery"]["clues"]:
            assert 1 < sum(each["facts"][clue["fact"]] == clue["value"] for each in suspects) < len(suspects)


def test_the_facts_would_convict_any_suspect_as_fairly(kits):
    for made in kits:
        for one, other in combinations(made["mystery"]["suspects"], 2):
            assert sum(value != other["facts"][fact] for fact, value in one["facts"].items()) >= 2


def test_what_is_told_of_the_suspects_is_what_their_facts_say(kits):
    for made in kits:
        suspects, looks = made["mystery"]["suspects"], {n["name"]: n["appearance"] for n in made["npcs"]}
        for source in made["mystery"]["sources"]:
            named = {each["facts"][source["fact"]] for each in suspects if each["name"] in source["text"]}
            rest = {each["facts"][source["fact"]] for each in suspects if each["name"] not in source["text"]}
            assert len(named) == len(rest) == 1
            assert named != rest
        assert all(tell in looks[each["name"]] for each in suspects for tell in each["tells"].values())


def test_every_scene_is_reached_even_if_another_is_missed(kits):
    for made in kits:
        ids = [scene["id"] for scene in made["scenes"]]
        for missed in [None, *ids[1:]]:
            assert reached(made, missed) == set(ids) - {missed}, (made["plot"], missed)


def test_every_name_and_slot_resolves(kits):
    for made in kits:
        cast = {npc["name"] for npc in made["npcs"]}
        suspects = {each["name"] for each in made["mystery"]["suspects"]}
        first, *middle, last = made["scenes"]
        assert {name for scene in made["scenes"] for name in scene["who"]} == cast
        assert suspects <= set(first["who"]) & set(last["who"]) & {n for s in middle for n in s["who"]}
        assert [title for s in made["scenes"] for title in s["encounters"]] == [
            made["encounters"][0]["title"]
        ]
        assert len(made["endings"]) == 4
        assert not [text for text in texts(made) if re.search("[{}|]", text)]


def test_each_handout_carries_a_clue_and_names_no_suspect(kits):
    for made in kits:
        assert len(made["handouts"]) >= 2
        clues = {clue["scene"]: clue for clue in made["mystery"]["clues"]}
        for handout in made["handouts"]:
            printed = " ".join(texts({**handout, "clue": ""}))
            clue = clues[handout["scene"]]
            scene = next(each for each in PLOTS[made["plot"]]["scenes"] if each["id"] == clue["scene"])
            written = next(e for e in scene["evidence"] if e["name"] == clue["fact"].replace("’", "'"))
            assert written["paper"][clue["value"].replace("’", "'")] in printed.replace("’", "'")
            assert not [each for each in made["mystery"]["suspects"] if each["name"] in printed]


def test_only_the_truth_the_reveal_and_the_endings_speak_of_the_culprit():
    for plot in PLOTS.values():
        rest = {key: value for key, value in plot.items() if key not in ("truth", "endings", "scenes")}
        rest["scenes"] = [scene for scene in plot["scenes"] if not scene.get("final")]
        assert not re.findall(r"\{(?:culprit|guilt|scapegoat)\b", json.dumps(rest), re.IGNORECASE)


def test_changing_the_culprit_changes_no_suspect():
    parts = [part["id"] for part in PLOTS["night-mail"]["suspects"]]
    first, *others = (kit("same", plot="night-mail", culprit=part) for part in parts)
    assert len({made["mystery"]["culprit"] for made in (first, *others)}) == len(parts)
    for made in others:
        assert made["mystery"]["suspects"] == first["mystery"]["suspects"]
        assert (made["npcs"], made["characters"]) == (first["npcs"], first["characters"])
        assert solve(made) == [made["mystery"]["culprit"]]


def test_guilt_favours_no_place_in_the_list_and_no_part(kits, sweep):
    places, parts = Counter(), Counter()
    for made in kits:
        mystery = made["mystery"]
        places[[each["name"] for each in mystery["suspects"]].index(mystery["culprit"])] += 1
        part = next(npc["part"] for npc in made["npcs"] if npc["name"] == mystery["culprit"])
        parts[[each["id"] for each in PLOTS[made["plot"]]["suspects"]].index(part)] += 1
    assert max(*places.values(), *parts.values()) <= sweep(0.4, 0.3) * len(kits)


def test_kits_share_few_sentences(kits):
    pairs = list(combinations(kits[:: max(len(kits) // 108, 1)], 2))
    same = [shared(one, other) for one, other in pairs if one["plot"] == other["plot"]]
    assert mean(same) < 0.5
    assert mean(shared(one, other) for one, other in pairs[:: len(pairs) // 40]) < 0.25


def test_check_finds_an_edit_that_breaks_the_proof(cli):
    assert cli("oneshot", "wyrd", "--seed", "fog", "-o", "kit.json")[0] == 0
    assert cli("check", "kit.json")[0] == 0
    document = json.loads(Path("kit.json").read_text("utf-8"))
    del document["items"][0]["mystery"]["clues"][1:]
    Path("kit.json").write_text(json.dumps(document), "utf-8")
    code, out, err = cli("check", "kit.json")
    assert code == 1
    assert "not cleared in two different scenes" in out + err


def test_every_text_of_a_suspect_suits_they():
    for plot in PLOTS.values():
        for part in plot["suspects"]:
            if "gender" not in part:
                own = " ".join(texts({key: part[key] for key in ("appearance", "secrets", "motives")}))
                assert not re.findall(r"\{[Tt]hey\} (?:is|was|has|does|[a-z]+[^su]s)\b", own), plot["id"]


def test_a_kit_is_still_fair_without_the_rows_that_a_table_dislikes():
    without = ["undead", "rats", "drowning", "confinement", "disease", "animal-harm"]
    document = dicepress.generate("oneshot", "wyrd", seed="mild", players=8, without=without)
    made = saved(document.items[0])
    assert not set(without) & set(PLOTS[made["plot"]].get("tags", []))
    assert solve(made) == [made["mystery"]["culprit"]]
    assert len({each["stake"] for each in made["characters"]}) == 8


def test_the_last_roll_is_never_hopeless(kits):
    chances = [roll["chance"] for made in kits for roll in made["scenes"][-1]["rolls"]]
    assert len(chances) == len(kits)
    assert min(chances) > 1 / 3


def test_a_scenes_chances_round_to_those_on_the_players_aid(kits):
    """66/81 is 81%, but kept as 0.815 it would print as 82%."""
    rolls = [roll for made in kits for scene in made["scenes"] for roll in scene.get("rolls", [])]
    rolls += [herring for made in kits for herring in made["mystery"]["herrings"]]
    printed = {round(100 * roll["chance"]) for roll in rolls if "chance" in roll}
    assert {19, 81} <= printed <= {0, 1, 6, 19, 38, 62, 81, 94, 99, 100}


def test_a_fight_can_give_its_followers_a_story_that_suits_the_place():
    [written] = [fight for fight in PLOTS["night-mail"]["fights"] if fight["name"] == "The other passengers"]
    [fight] = kit("aloft", 4, plot="night-mail", fight="the-other-passengers")["encounters"]
    leader, mooks = fight["enemies"]
    assert mooks["wants"] == written["mooks"]["wants"]
    assert leader["appearance"][:20] == written["appearance"][:20]


@pytest.mark.parametrize("plot", PLOTS)
def test_the_players_grid_has_room_for_the_longest_night(plot):
    assert len(kit("grid", hours=4, plot=plot)["mystery"]["clues"]) <= MOST_FACTS
