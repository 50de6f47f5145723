"""Wardens, foes, Situations and decks, checked from their saved form."""

import re
from collections import Counter

import pytest

import dicepress
from dicepress.story.items import saved
from dicepress.story.schema import CONTENT_TAGS
from dicepress.systems import find_system

ABILITIES = ["charm", "command", "finesse", "muscle", "rig", "scout", "scramble", "shadow"]
BACKGROUNDS = {"Cadet Noble", "Lakian", "Failed Apprentice", "Thalassal", "Highland Farmer"}


def made(kind, seed="test", **options):
    return saved(dicepress.generate(kind, "drowned-isles", seed=seed, **options).items)


def rows(table):
    system = find_system("drowned-isles")
    return system.content()[system.tables[table]]


def test_the_sizes_of_the_tables():
    assert Counter(row.group for row in rows("threats")) == {"social": 6, "investigation": 3, "peril": 4}
    assert len(rows("rules")[0].steps) == 4
    assert len(rows("concepts")) >= 24 and all(len(row.backstories) >= 2 for row in rows("concepts"))
    assert len(rows("given-names")) + len(rows("surnames")) >= 200
    assert len(rows("adversaries")) >= 24 and len(rows("places")) >= 16 and len(rows("plots")) >= 6


def test_every_warden_is_legal(sweep):
    for seed in range(sweep(100, 2000)):
        (warden,) = made("character", str(seed))
        assert list(warden["abilities"]) == ABILITIES
        assert sorted(warden["abilities"].values()) == [1, 1, 1, 1, 2, 2, 2, 3]
        assert warden["background"] in BACKGROUNDS and warden["aether"] == 3 and warden["tie"]
        assert len(warden["ideals"]) == 2 and "Vow" in warden["ideals"][0]
        assert len(warden["items"]) < {"Agile": 4, "Heavy": 6}[warden["load"]]


def test_two_hundred_wardens_repeat_little():
    wardens = made("character", count=200, set={"name": "Ada Quill", "pronouns": "they"})
    for key in ("backstory", "appearance"):
        assert max(Counter(warden[key] for warden in wardens).values()) <= 6
    told = " ".join(warden["backstory"] + warden["appearance"] for warden in wardens)
    assert not re.search(r"\b[Tt]hey (is|was|has|does)\b", told)


def test_a_crew_is_best_at_different_things(sweep):
    for seed in range(sweep(5, 200)):
        crew = made("party", str(seed), players=8)
        assert {max(w["abilities"], key=w["abilities"].get) for w in crew} == set(ABILITIES)


def test_pins_shape_a_warden():
    (warden,) = made("character", set={"background": "lakian", "best": "muscle", "load": "agile"})
    assert (warden["background"], warden["abilities"]["muscle"], len(warden["items"])) == ("Lakian", 3, 3)


@pytest.mark.parametrize("without", [[], list(CONTENT_TAGS)])
def test_every_situation_can_be_run(without, sweep):
    for situation in made("encounter", count=sweep(60, 600), without=without):
        assert len(situation["moments"]) >= 2 and situation["pact"] and situation["failure"]
        assert "forecast" not in situation
        for moment in situation["moments"]:
            assert moment["ability"].lower() in ABILITIES and 1 <= len(moment["threats"]) <= 3
            assert all(t["passes"] and t["lessened"] and t["avoided"] for t in moment["threats"])
        assert bool(situation["enemies"]) == (situation["type"] == "fight")
        assert all(foe["actions"] and foe["counters"] and foe["grit"] for foe in situation["enemies"])


def test_difficulty_makes_more_threats_desperate():
    def desperate(difficulty):
        situations = made("encounter", count=30, difficulty=difficulty)
        return sum(t["desperate"] for s in situations for m in s["moments"] for t in m["threats"])

    assert 0 == desperate("easy") < desperate("standard") < desperate("hard") < desperate("deadly")


def test_the_rabble_leave_one_warden_free():
    (fight,) = made("encounter", type="fight", players=6, set={"foe": "wrecker-captain"})
    assert [(foe["role"], foe["count"]) for foe in fight["enemies"]] == [
        ("Wrecker captain", 1),
        ("Wrecker", 5),
    ]


def test_the_decks():
    assert len(made("deck", table="threats")) == 13
    (card,) = made("deck", table="pay-the-price")
    assert card["text"].count("☐") == 8
