"""Pregens against the rules as the game states them. The checker uses nothing of the generator's."""

import re
from collections import Counter

import pytest

from dicepress import generate
from dicepress.core.errors import UserError

TRAINED = {"arcana", "technology", "herbalism"}
NOT_THREE_AT_FIRST = {"melee", "aim", "arcana", "nature"}
TALK = ("persuasion", "deception", "intimidation", "performance", "influence")
LESSER = {"Conjurer", "Oracle", "Telepath", "Talking to Animals", "Mystic", "Sensorist", "Awakened"}
MAJOR = {"Mage", "Shaman", "Theurg", "Shapeshifter", "Summoner", "Echo"}
NEEDS = {
    "Conjurer": ("arcana nature religion", 2),
    "Telepath": ("arcana nature mind", 2),
    "Mage": ("arcana", 3),
    "Shaman": ("nature", 3),
    "Theurg": ("religion", 3),
    "Summoner": ("arcana nature religion will", 2),
    "Trapper": ("survival stealth", 2),
    "Inventor": ("technology", 1),
}
WEAPONS = {  # specialization and slots
    "one-handed": ("one-handed", 1),
    "two-handed": ("two-handed", 2),
    "paired": ("dual wielding", 2),
    "thrown": ("thrown", 1),
    "shortbow": ("bows", 1),
    "bow": ("bows", 1),
    "crossbow": ("crossbows", 2),
    "light-crossbow": ("crossbows", 1),
    "repeating-crossbow": ("crossbows", 2),
    "hand-crossbow": ("crossbows", 0.5),
    "musket": ("firearms", 2),
    "pistol": ("firearms", 0.5),
}
SHIELDS = {"small-shield", "large-shield"}
LEVEL_COSTS = {1: 2, 2: 4, 3: 6, 4: 10}
LIFESPANS = {"Human": 100, "Dwarf": 200, "Lobo": 100, "Onirari elf": 300, "Volari elf": 300}
TOLD = ("appearance", "backstory", "matters_most", "ambition", "fear", "bond", "secret", "tie", "question")


def characters(seed, **options):
    return generate("character", "hm", seed=seed, **options).items


def as_created(sheet):
    """Undo the purchases, pricing each anew. Gives the first traits and powers, and the points spent."""
    traits, powers = dict(sheet["traits"]), [power["name"] for power in sheet["powers"]]
    spent = 0
    for name in reversed([purchase["name"] for purchase in sheet["advances"]]):
        if raised := re.fullmatch(r"(.+) (\d)", name):
            trait = raised[1].lower().replace(" ", "_")
            assert traits[trait] == int(raised[2])
            spent += LEVEL_COSTS[traits[trait]]
            traits[trait] -= 1
        elif name in powers:
            powers.remove(name)
            spent += 8 if name in MAJOR else 6
    spent += 8 * (sheet["slots"] - 10 + sheet["critical_dice"] - 2 + sheet["fate_points"] - 1)
    spent += 4 * (len(sheet["weapon_specializations"]) - 2 + len(sheet["languages"]) - 2)
    return traits, powers, spent + 10 * ("immunity" in sheet)


def assert_legal(sheet, points=0):
    traits, powers, spent = as_created(sheet)
    assert points - 3 <= spent == points - sheet["unspent_points"] <= points
    levels = Counter(traits.values())
    assert len(traits) == 25 and levels[3] == 2 and levels[4] == 0
    extras = [(6, 1), (5, 2)] if sheet["race"] == "Human" else [(5, 1)]
    assert (levels[2], len(powers)) in extras
    assert all(traits[name] < 3 for name in NOT_THREE_AT_FIRST)
    assert all(level != 1 if name in TRAINED else level > 0 for name, level in traits.items())
    for name in set(powers) & set(NEEDS):
        assert max(traits[each] for each in NEEDS[name][0].split()) >= NEEDS[name][1]

    names = [power["name"] for power in sheet["powers"]]
    now = Counter(sheet["traits"].values())
    assert len(set(names)) == len(names) <= 6
    assert len(LESSER & set(names)) <= 1 and len(MAJOR & set(names)) <= 1
    assert max(now) <= 4 and now[3] <= 6 and now[4] <= (1 if (LESSER | MAJOR) & set(names) else 2)
    for name in set(names) & set(NEEDS):
        assert max(sheet["traits"][each] for each in NEEDS[name][0].split()) >= NEEDS[name][1]
    assert all(power.get("source") for power in sheet["powers"] if power["name"] in LESSER | MAJOR)
    assert sheet["slots"] <= 14 and 16 <= sheet["age"] <= LIFESPANS[sheet["race"]]
    assert sheet["languages"][0] == "Common" and len(set(sheet["languages"])) == len(sheet["languages"])
    assert all(sheet[part] and "{" not in sheet[part] for part in TOLD)
    assert_equipped(sheet, set(names))


def assert_equipped(sheet, powers):
    kinds, inventory = sheet["weapon_specializations"], sheet["inventory"]
    weapons = [thing for thing in inventory if "weapon" in thing]
    armor = [thing["armor"] for thing in inventory if "armor" in thing]
    assert len(set(kinds)) == len(kinds)
    assert {WEAPONS[thing["weapon"]][0] for thing in weapons} == set(kinds) - {"martial arts"}
    assert all(thing["slots"] == WEAPONS[thing["weapon"]][1] for thing in weapons)
    assert sum(thing["slots"] for thing in inventory) <= 8
    assert sum(piece in ("light", "medium", "heavy") for piece in armor) <= 1
    if SHIELDS & set(armor):
        assert not {"two-handed", "dual wielding"} & set(kinds)
    if powers & {"Marksman", "Hunter", "Ranger"}:
        assert {"bows", "crossbows", "firearms"} & set(kinds)
    assert "Monk" not in powers or "martial arts" in kinds
    assert "Finesse" not in powers or {"one-handed", "dual wielding"} & set(kinds)
    assert "Assassin" not in powers or set(armor) <= {"light", "helmet"}
    if not sheet["arcana"]:
        assert "Shieldbearer" not in powers or SHIELDS & set(armor)
        assert "Armored" not in powers or armor


def test_new_characters_are_legal(sweep):
    for seed in range(sweep(120, 2000)):
        assert_legal(characters(f"legal-{seed}")[0])


def test_veterans_spend_their_points_legally(sweep):
    for seed in range(sweep(122, 2013)):
        points = seed % 61
        assert_legal(characters(f"veteran-{seed}", development_points=points)[0], points)


def test_some_veterans_become_casters():
    powers = {
        p["name"] for each in characters("cast", count=60, development_points=30) for p in each["powers"]
    }
    assert {"Mage", "Shaman"} <= powers


def test_two_hundred_repeat_little():
    sheets = characters("crowd", count=200)
    for part in ("concept", "appearance"):
        assert max(Counter(sheet[part] for sheet in sheets).values()) <= 6


def test_a_party_can_fight_and_talk_and_has_one_medic_at_most(sweep):
    for seed in range(sweep(18, 600)):
        options = {"players": 3 + seed % 6, "development_points": 30 * (seed % 4 == 0)}
        party = generate("party", "hm", seed=f"party-{seed}", **options).items
        assert any(max(each["traits"]["melee"], each["traits"]["aim"]) >= 2 for each in party)
        assert any(each["traits"][trait] >= 3 for each in party for trait in TALK)
        assert sum(power["name"] == "Medic" for each in party for power in each["powers"]) <= 1
        assert len({each["occupation"] for each in party}) == len(party)


def test_surgeons_in_one_party_share_one_medic():
    pins = {"occupation": "barber-surgeon"}
    party = generate("party", "hm", seed="knives", players=8, development_points=40, set=pins).items
    assert sum(power["name"] == "Medic" for each in party for power in each["powers"]) == 1


@pytest.mark.parametrize(
    "power", ["Theurg", "Marksman", "Shieldbearer", "Monk", "Assassin", "Conjurer", "Summoner", "Berserker"]
)
def test_a_character_is_built_around_a_pinned_power(power):
    for sheet in characters(power, count=4, set={"powers": power, "occupation": "cobbler"}):
        assert sheet["powers"][0]["name"] == power
        assert_legal(sheet)


def test_a_mage_must_be_a_veteran():
    with pytest.raises(UserError, match="--development-points"):
        characters("mage", set={"powers": "mage"})
    (sheet,) = characters("mage", development_points=14, set={"powers": "mage"})
    assert sheet["powers"][-1]["name"] == "Mage"
    assert_legal(sheet, 14)


def test_race_origin_traits_and_weapons_can_be_pinned():
    pins = {"race": "elf", "traits": "stealth,aim", "weapon_specializations": "firearms,two-handed"}
    for sheet in characters("pins", count=6, set=pins):
        assert sheet["race"].endswith("elf")
        assert (sheet["traits"]["stealth"], sheet["traits"]["aim"]) == (3, 2)
        assert sheet["weapon_specializations"] == ["firearms", "two-handed"]
        assert_legal(sheet)
    assert characters("pins", set={"origin": "the Well"})[0]["race"] == "Dwarf"
    with pytest.raises(UserError, match="well or talking-mountain"):
        characters("pins", set={"origin": "scalp", "race": "dwarf"})


def test_arcana_are_dealt_once_each_and_take_no_slot():
    party = generate("party", "hm", seed="haunted", players=5, arcana=3).items
    assert len({owned["name"] for each in party for owned in each["arcana"]}) == 15
    for sheet in party:
        assert_legal(sheet)


def test_every_tag_can_be_left_out():
    tags = ["rats", "undead", "fire", "disease", "drowning", "body-horror", "animal-harm", "drugs"]
    for sheet in characters("gentle", count=50, without=tags):
        assert not re.search(r"\brats\b.*treaty|plague|corpse may", sheet["backstory"])
        assert_legal(sheet)


def test_a_sheet_gives_the_rule_of_a_remedy_and_none_for_a_rope(cli):
    code, sheet, _ = cli("character", "hm", "--seed", "kit", "--set", "occupation=midwife", "--format", "md")
    assert code == 0
    assert "**First aid kit:** once, in a rest, removes a physical status." in sheet
    _, sheet, _ = cli("character", "hm", "--seed", "kit", "--set", "occupation=steeplejack", "--format", "md")
    assert "| Rope |" in sheet
    assert "**Rope:**" not in sheet
