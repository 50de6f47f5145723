"""NPCs and encounters, checked from their documents by rules written out again here."""

import json
import re
from collections import Counter
from itertools import product

import pytest

import dicepress
from dicepress.core import passes
from dicepress.story.system import System
from dicepress.systems.haunted_matter.encounters import muster
from dicepress.systems.haunted_matter.encounters.staging import Stage, Teller
from dicepress.systems.haunted_matter.schema import fights, npcs, scenes

CONTENT = System("haunted-matter").content()
D12 = (fights.FIGHT_TYPES, fights.HAZARDS, fights.OPPORTUNITIES, fights.MODIFIERS)
# Usable failures, powers, special traits and base damage, by class.
CLASSES = {"weak": (1, 0, 0, 0), "regular": (2, 1, 0, 0), "strong": (3, 2, 1, 0), "powerful": (4, 3, 2, 1)}
GROUPS = {"squad": (15, 3), "mob": (14, 2), "swarm": (15, 1)}


def made(kind, **options):
    return dicepress.generate(kind, "hm", **{"seed": "scenes", **options}).items


@pytest.fixture(scope="module")
def roughly_tuned():
    """Nothing in this file depends on how well a fight is tuned."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(muster, "RUNS", 12)
        yield


@pytest.fixture(scope="module")
def many_fights(sweep, roughly_tuned):
    return made("encounter", type="fight", count=sweep(96, 1200))


def test_tables_are_as_large_as_promised():
    assert len(CONTENT[npcs.ADVERSARIES]) >= 40
    assert len(CONTENT[npcs.TOWNSFOLK]) >= 60
    assert len(CONTENT[fights.PLACES]) >= 30
    assert len(CONTENT[fights.ZONES]) == 13
    for table in (*D12, scenes.SEARCH_OBJECTS, scenes.SEARCH_CONTENTS, scenes.SEARCH_REACTIONS):
        assert [row.roll for row in CONTENT[table]] == [(face, face) for face in range(1, table.die + 1)]


def test_every_face_has_three_tellings_and_every_telling_a_face():
    own = [row for place in CONTENT[fights.PLACES] for row in (*place.goals, *place.tellings)]
    told = Counter(row.face for row in (*CONTENT[fights.GOALS], *CONTENT[fights.TELLINGS], *own))
    assert set(told) == {face.id for table in D12 for face in CONTENT[table]}
    assert len(told) == 48
    assert min(told.values()) >= 3
    for place in CONTENT[fights.PLACES]:
        assert {row.zone for row in (*place.goals, *place.tellings)} <= {None, *place.zones}


def test_all_20736_rolls_can_be_told_somewhere():
    def stages_for_each_face(draw):
        teller = Teller(draw, CONTENT)
        places = CONTENT[fights.PLACES]
        stages = [Stage(place, host) for place in places for host in CONTENT.rows(npcs.HOSTS, place.hosts)]
        return [
            [
                {
                    at
                    for at, stage in enumerate(stages)
                    if teller.fit(stage, face)
                    and (table is not D12[0] or draw.allowed([stage.site], [face.id]))
                }
                for face in CONTENT[table]
            ]
            for table in D12
        ]

    assert all(a & b & c & d for a, b, c, d in product(*passes.run(stages_for_each_face, "all")))


@pytest.mark.parametrize("pronouns", ["she/her", "they/them"])
def test_npcs_keep_to_their_class(pronouns):
    everyone = made("npc", count=122, set={"pronouns": pronouns})
    assert len({npc["role"] for npc in everyone}) == 122
    for npc in everyone:
        assert all(npc[key] for key in ("name", "appearance", "wants", "secret", "quote"))
        assert not re.search(r"[{}@~]", " ".join(value for value in npc.values() if isinstance(value, str)))
        if npc["tier"] in CLASSES:
            dice, powers, specials, base = CLASSES[npc["tier"]]
            assert (npc["dice"], len(npc["powers"]), npc["base"]) == (dice, powers, base)
            assert len(npc["specials"]) <= specials
        elif npc["tier"] in GROUPS:
            assert (npc["hp"], npc["armor"]) == GROUPS[npc["tier"]]
        else:
            assert npc["offers"]


@pytest.mark.parametrize("tier", ["townsfolk", *CLASSES, *GROUPS])
def test_a_tier_can_be_asked_for(tier):
    assert {npc["tier"] for npc in made("npc", count=3, set={"tier": tier})} == {tier}


def test_each_d12_is_fair(many_fights):
    expected = len(many_fights) / 12
    for die in ("type", "hazard", "opportunity", "modifier"):
        seen = Counter(fight["rolls"][die] for fight in many_fights)
        chi_squared = sum((seen[face] - expected) ** 2 / expected for face in range(1, 13))
        assert chi_squared < 31.3  # 11 degrees of freedom, p = 0.001


def test_fights_leave_nothing_open(many_fights):
    for fight in many_fights:
        texts = [fight["text"], fight["goal"], fight["failure"], *fight["clashes"]]
        texts += [each.get(key, "") for each in fight["elements"] for key in ("text", "rule", "main_die")]
        words = " ".join(texts)
        assert not re.search(r"(?<!marked )\bX\b|[{}]|zone None|\s[.,]", words), words
        assert all(each["text"] for each in fight["elements"][1:])
        assert all(1 <= int(number) <= len(fight["zones"]) for number in re.findall(r"zone (\d+)", words))
        assert fight["counts"] or fight["elements"][0]["kind"] == "difficult-terrain"
        assert len(fight["enemies"]) <= 12
        assert len({foe["name"] for foe in fight["enemies"]}) == len(fight["enemies"])


def test_maps_fill_their_grid_and_seal_nothing_off(many_fights):
    for fight in many_fights:
        zones = fight["zones"]
        assert 4 <= len(zones) <= 9
        cells = [((z["column"], z["row"] + y), n) for n, z in enumerate(zones, 1) for y in range(z["height"])]
        owner = dict(cells)
        assert len(cells) == len(owner) == 3 * (1 + max(y for _, y in owner))
        walls = {frozenset((n, other)) for n, zone in enumerate(zones, 1) for other in zone["walls"]}
        seen = [(0, 0)]
        for x, y in seen:
            for step in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if step in owner and step not in seen and frozenset((owner[x, y], owner[step])) not in walls:
                    seen.append(step)
        assert len(seen) == len(owner)
        assert all(len(zone["walls"]) <= 3 * ("separating" in zone["effects"]) for zone in zones)


def test_everyone_starts_somewhere_that_can_hold_them(many_fights):
    for fight in many_fights:
        placed = [token for zone in fight["zones"] for token in zone["tokens"] if token != "X"]
        assert sorted(placed) == sorted(["P", *(foe["token"] for foe in fight["enemies"])])
        for zone in fight["zones"]:
            assert "P" not in zone["tokens"] or "narrow" not in zone["effects"]
            foes = set(zone["tokens"]) - {"P", "X"}
            assert not (foes and ("narrow" in zone["effects"] or "P" in zone["tokens"]))


def test_the_dice_decide_who_must_be_there(many_fights):
    for fight in many_fights:
        tiers = [foe["tier"] for foe in fight["enemies"]]
        assert tiers[0] == "powerful" or fight["rolls"]["type"] != 7
        assert bool(set(tiers) & set(GROUPS)) == (fight["rolls"]["modifier"] == 11)
        assert tiers[-1] == "weak" or fight["rolls"]["modifier"] != 1


def test_rolls_place_and_host_can_be_set(roughly_tuned):
    pins = {"rolls.type": "6", "rolls.hazard": "fire", "place": "The Bone Mill", "host": "pack"}
    (fight,) = made("encounter", type="fight", set=pins)
    assert (fight["rolls"]["type"], fight["rolls"]["hazard"], fight["title"]) == (6, 10, "The Bone Mill")
    assert "wolves" in fight["text"]


def test_encounters_do_without_what_a_table_would_rather_not_meet(roughly_tuned):
    tags = ["undead", "body-horror", "fire", "drowning", "madness", "drugs", "disease", "animal-harm", "rats"]
    encounters = made("encounter", count=30, without=tags)
    banned = {row.name for row in CONTENT[npcs.ADVERSARIES] if set(row.tags) & set(tags)}
    roles = {foe["role"] for each in encounters for foe in each["enemies"]}
    assert roles
    assert not roles & banned
    assert all(each["rolls"]["hazard"] != 10 for each in encounters if each["type"] == "fight")


def test_a_search_hides_its_prize_once_and_has_one_segment_to_spare():
    for search in made("encounter", type="search", count=24):
        objects = search["tests"]
        assert len(objects) in (4, 5)
        assert [count["boxes"] for count in search["counts"]] == [len(objects) + 1]
        assert sum("**" in each["text"] for each in objects) == 1
        assert sum("secret" in each for each in objects) in (1, 2)
        assert search["keeper"]["name"] in search["reaction"]
        plain, deeper = (each["chance"] for each in search["prospects"])
        assert 0 < deeper < plain < 1


@pytest.mark.parametrize(
    ("kind", "sizes", "clocks"),
    [
        ("chase", range(3, 6), lambda rolls: [rolls // 2 + 1] * 2),
        ("sequence", range(4, 9), lambda rolls: [rolls] * 2),
        ("pressure", range(4, 7), lambda rolls: [rolls + 1]),
        ("travel", (3, 5), lambda rolls: [rolls]),
    ],
)
def test_a_course_has_the_clocks_that_its_rolls_call_for(kind, sizes, clocks):
    for scene in made("encounter", type=kind, count=8):
        rolls = len(scene["tests"])
        assert rolls in sizes
        assert [count["boxes"] for count in scene["counts"]] == clocks(rolls)
        assert sum("decision" in each for each in scene["tests"]) == (rolls // 2 if kind == "pressure" else 0)
        assert all(0 < each["chance"] < 1 and each["traits"] for each in scene["tests"])


def test_check_names_a_zone_that_an_edit_has_sealed(cli, tmp_path, roughly_tuned):
    path = tmp_path / "fight.json"
    assert cli("encounter", "hm", "--type", "fight", "--seed", "sealed", "-o", path)[0] == 0
    assert cli("check", path)[0] == 0
    document = json.loads(path.read_text())
    zones = document["items"][0]["zones"]
    zones[-1]["walls"] = list(range(1, len(zones)))
    path.write_text(json.dumps(document))
    code, out, err = cli("check", path)
    assert code == 1
    assert "cannot be reached" in out + err


def test_a_fights_cards_explain_each_condition_that_its_foes_inflict(cli, roughly_tuned):
    pins = ["--set", "host=smugglers", "--set", "rolls.type=7", "--set", "rolls.hazard=slippery"]
    code, out, _ = cli("encounter", "hm", "--type", "fight", "--seed", "plain", *pins, "--format", "md")
    assert code == 0
    for condition in ("Deafened", "Bleeding", "Prone"):
        assert condition.upper() in out
        assert re.search(rf"\*\*[\w ,]*{condition}[\w ,]*\.\*\* \w", out, re.IGNORECASE)
