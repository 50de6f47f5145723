"""One-shots, checked from their saved form."""

import json
import re
from functools import cache
from itertools import combinations
from statistics import mean

import pytest

import dicepress
from dicepress.story.items import saved
from paper import printed

PLOTS = ("bell", "homecoming", "new-land", "last-report", "low-water", "trial")
BEATS = ["Hook", "Complication", "Confrontation", "Fallout"]


@cache
def kit(plot, seed, hours=3, players=4):
    made = dicepress.generate(
        "oneshot", "drowned-isles", seed=f"{plot}-{seed}", hours=hours, players=players, set={"plot": plot}
    )
    return saved(made.items[0])


def texts(value):
    if isinstance(value, dict):
        value = list(value.values())
    return [t for each in value for t in texts(each)] if isinstance(value, list) else [str(value)]


def sentences(voyage):
    """The story's sentences with every proper name masked. The pregens, which always differ, are left out."""
    story = [value for key, value in voyage.items() if key != "characters"]
    story += [[each["stake"], each["moment"]] for each in voyage["characters"]]
    people = [*voyage["npcs"], *voyage["mentioned"], *voyage["characters"]]
    names = "|".join(word for each in people for word in each["name"].split())
    found = set()
    for text in texts(story):
        for sentence in re.split(r"(?<=[.!?])\s+", re.sub(rf"\b({names})\b", "X", text)):
            if len(sentence.split()) > 3:
                found.add(re.sub(r"X( X)+", "X", re.sub(r"(?<=\s)[A-Z]\w*", "X", sentence)))
    return found


def shared(first, second):
    first, second = sentences(first), sentences(second)
    return len(first & second) / min(len(first), len(second))


@pytest.mark.parametrize("plot", PLOTS)
def test_a_voyage_has_four_beats_and_no_loose_ends(plot, sweep):
    for seed in range(sweep(3, 90)):
        hours = 2 + seed % 3
        voyage = kit(plot, seed, hours, (2, 8, 5)[seed // 2 % 3])
        scenes = {scene["id"]: scene for scene in voyage["scenes"]}
        assert list(dict.fromkeys(scene["act"] for scene in scenes.values())) == BEATS
        assert len(scenes) == hours + 3
        reached = ["hook"]
        for each in reached:
            reached += {lead["to"] for lead in scenes[each]["leads"]} - set(reached)
        assert set(reached) == set(scenes)
        assert {name for s in scenes.values() for name in s["who"]} <= {n["name"] for n in voyage["npcs"]}
        assert all(scene["moments"] or scene["encounters"] for scene in scenes.values())
        assert len(scenes["hook"]["moments"]) == len(scenes["print"]["moments"]) == 2
        assert any(note["title"].startswith("Back in Twill") for note in scenes["print"]["notes"])
        assert sum(bool(scene.get("optional")) for scene in scenes.values()) == hours - 2
        assert all(npc[key] for npc in voyage["npcs"] for key in ("appearance", "wants", "secret", "quote"))
        assert len(voyage["handouts"]) == 2 and all(each["clue"] for each in voyage["handouts"])
        assert len({each["moment"] for each in voyage["characters"]}) == len(voyage["characters"])
        assert voyage["encounters"][-1]["enemies"][0]["counters"]
        assert not re.search(r"[{}]", " ".join(texts(voyage)))


@pytest.mark.parametrize("plot", PLOTS)
def test_two_tellings_of_a_plot_share_under_half(plot, sweep):
    kits = [kit(plot, seed) for seed in range(sweep(12, 30))]
    assert mean(shared(a, b) for a, b in combinations(kits, 2)) < 0.5


def test_different_plots_share_little():
    assert max(shared(a, b) for a, b in combinations([kit(plot, 0) for plot in PLOTS], 2)) < 0.25


def test_the_culprit_fights_under_their_own_name(cli):
    words = ("--set", "plot=bell", "--set", "details.cause=faith", "--format", "json")
    voyage = json.loads(cli("oneshot", "drowned-isles", "--seed", "x", *words)[1])["items"][0]
    priest = next(npc for npc in voyage["npcs"] if npc["part"] == "priest")
    assert voyage["encounters"][-1]["enemies"][0] == priest
    assert priest["name"] in voyage["truth"]


def test_a_kit_that_leaves_someone_frustrated_says_what_that_means():
    made = dicepress.generate("oneshot", "drowned-isles", seed="cross", part="gm")
    made.items[0]["scenes"][0]["moments"][0]["threats"][0]["lessened"] = "The clerk is Frustrated."
    assert "**Frustrated.** The next roll to talk" in printed(made, "md").decode()
