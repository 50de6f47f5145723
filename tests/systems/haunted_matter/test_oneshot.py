"""Situations hold together, by checks that read only the saved document."""

import json
import re
from itertools import combinations
from pathlib import Path
from statistics import mean

import pytest
import yaml

import dicepress

CONTENT = Path(__file__).parents[3] / "content" / "haunted-matter"
PLOTS = {
    path.stem: yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)[0]
    for path in sorted((CONTENT / "plots").glob("*.yaml"))
}


def kit(seed, **options):
    return dicepress.generate("oneshot", "hm", seed=str(seed), **options).items[0]


def story(kit):
    """The sentences that the plot tells, with everyone's name struck out."""
    foes = [enemy for encounter in kit["encounters"] for enemy in encounter["enemies"]]
    people = [*kit["npcs"], *kit["mentioned"], *kit["characters"]]
    texts = [kit[key] for key in ("motif", "premise", "truth", "dilemma", "start", "reward", "trigger")]
    texts += [each["text"] for each in (*kit["countdown"], *kit["endings"])]
    texts += [npc[key] for npc in (*kit["npcs"], *foes) for key in ("appearance", "wants", "secret", "quote")]
    texts += [each[key] for each in kit["characters"] for key in ("stake", "moment")]
    texts += [each[key] for each in kit["encounters"] for key in ("read_aloud", "text", "goal", "failure")]
    for scene in kit["scenes"]:
        texts += [scene["read_aloud"], scene["text"], *scene["learn"]]
        texts += [lead["text"] for lead in scene["leads"]]
        texts += [roll[key] for roll in scene["rolls"] for key in ("name", "partial")]
    for handout in kit["handouts"]:
        texts += [*handout["text"], handout["clue"]]
    words = [re.escape(word) for each in people for word in each["name"].split()]
    names = re.compile(rf"\b({'|'.join([*words, 'he', 'she', 'him', 'his', 'her'])})\b", re.IGNORECASE)
    return {sentence for text in texts for sentence in re.split(r"(?<=[.?!]) ", names.sub("N", text)) if text}


def shared(stories):
    return mean(len(a & b) / min(len(a), len(b)) for a, b in combinations(stories, 2))


def assert_holds_together(kit, hours):
    scenes = {scene["id"]: scene for scene in kit["scenes"]}
    cast = {npc["name"] for npc in kit["npcs"]}
    assert len(scenes) == 4 + hours
    assert 5 <= len(cast) <= 6
    assert cast == {name for scene in scenes.values() for name in scene["who"]}
    assert kit["scenes"][0]["id"] == PLOTS[kit["plot"]]["scenes"][0]["id"]
    assert [at for at, scene in enumerate(kit["scenes"]) if scene["final"]] in ([0], [len(scenes) - 1])
    assert sum(scene["minutes"] for scene in scenes.values()) + 20 == hours * 60

    reached = [kit["scenes"][0]["id"]]
    for here in reached:
        ways = {lead["to"] for lead in scenes[here]["leads"]}
        assert len(ways - {here}) >= 2
        assert ways <= scenes.keys()
        assert all(scenes[here][key] for key in ("read_aloud", "text", "learn"))
        assert len(scenes[here]["text"].split()) >= 25
        reached += sorted(ways - set(reached))
    assert sorted(reached) == sorted(scenes)

    fight, search = kit["encounters"]
    assert (fight["type"], search["type"]) == ("fight", "search")
    assert sorted(title for s in scenes.values() for title in s["encounters"]) == sorted(
        [fight["title"], search["title"]]
    )
    assert search["keeper"]["name"] in cast
    assert len(kit["handouts"]) >= 2
    assert all(handout["scene"] in scenes and handout["clue"] for handout in kit["handouts"])
    assert all(kit[key] for key in ("motif", "truth", "dilemma", "start", "reward", "countdown", "endings"))
    assert all(npc[key] for npc in kit["npcs"] for key in ("appearance", "wants", "secret", "quote"))

    named = [*kit["npcs"], *kit["mentioned"], *kit["characters"]]
    given = [each["name"].split()[0] for each in named]
    assert len(set(given)) == len(given)
    assert len({each["moment"] for each in kit["characters"]}) == len(kit["characters"])
    assert not re.search(r"\{[A-Za-z]", json.dumps(kit))


def test_there_are_twelve_plots_with_three_causes_and_two_twists_each():
    assert len(PLOTS) >= 12
    for plot in PLOTS.values():
        assert len(plot["details"]["cause"]) >= 3
        assert len(plot["details"]["twist"]) >= 2
        assert len(plot["stakes"]) >= 8


@pytest.mark.parametrize("plot", PLOTS)
def test_a_plot_holds_together(plot, sweep):
    causes, twists = (PLOTS[plot]["details"][key] for key in ("cause", "twist"))
    first = list(PLOTS).index(plot)
    for seed in range(first, first + sweep(2, 42)):
        hours = 2 + (seed + seed // 6) % 3
        pins = {"details.cause": causes[seed % 3]["id"], "details.twist": twists[seed % 2]["id"]}
        made = kit(f"{plot}-{seed}", hours=hours, players=2 + seed % 7, set={"plot": plot, **pins})
        assert made["plot"] == plot
        assert_holds_together(made, hours)


def test_kits_differ(sweep):
    for plot in list(PLOTS)[-sweep(1, len(PLOTS)) :]:
        assert shared([story(kit(f"v{n}", set={"plot": plot})) for n in range(sweep(5, 16))]) < 0.6, plot
    assert shared([story(kit(f"any{n}")) for n in range(sweep(3, 40))]) < 0.25


def test_the_search_holds_the_proof_of_the_cause():
    made = kit("proof", set={"plot": "long-deathbed", "details.cause": "fare"})
    assert "years of fares" in made["truth"]
    assert sum("sieve" in test["text"] for test in made["encounters"][1]["tests"]) == 1


def test_enemies_fight_for_the_reasons_of_the_plot():
    motives = {motive["wants"].replace("'", "’") for motive in PLOTS["fourth-rope"]["fight"]["foes"].values()}
    enemies = kit("rope", set={"plot": "fourth-rope"})["encounters"][0]["enemies"]
    assert enemies
    assert {enemy["wants"] for enemy in enemies} <= motives


def test_a_plot_is_left_out_with_what_its_enemies_are():
    hosts = {
        host["id"]: host for host in yaml.safe_load((CONTENT / "hosts.yaml").read_text(encoding="utf-8"))
    }
    unwelcome = {"undead", "body-horror", "drowning", "madness", "disease", "animal-harm"}
    for name, plot in PLOTS.items():
        tags = set(hosts[plot["fight"]["host"]]["tags"].split(", ")) & unwelcome
        assert tags <= set(plot.get("tags", "").split(", ")), name
    assert "tags" not in PLOTS[kit("mild", without=[*sorted(unwelcome), "confinement"])["plot"]]
