"""The sizes of the game's tables, and the numbers that a sheet derives from them."""

from collections import Counter

import pytest

from dicepress import generate
from dicepress.story.blocks import Para, walk
from dicepress.systems import find_system
from dicepress.systems.haunted_matter.arms import arms
from dicepress.systems.haunted_matter.legality import faults, party_faults
from dicepress.systems.haunted_matter.pregen import Character
from dicepress.systems.haunted_matter.sheet import sheet

GAME = find_system("hm")
CONTENT = GAME.content()
SIZES = {
    "traits": 25,
    "powers": 53,
    "arcana": 100,
    "armor": 6,
    "basic-items": 10,
    "utility-items": 20,
    "medical-items": 8,
    "elixirs": 20,
    "decoctions": 20,
    "tactical-gear": 20,
    "technology": 20,
    "wonders": 20,
    "exotic-materials": 20,
    "loot": 17,
    "statuses": 12,
    "conditions": 18,
    "scars": 6,
    "corruption": 6,
    "catastrophes": 10,
    "equipment-damage": 6,
    "advancement": 18,
}


def rows(name):
    return CONTENT[GAME.tables[name]]


def someone(**changes):
    plain = {"name": "Ada", "appearance": "", "backstory": "", "traits": {"melee": 2, "aim": 4}}
    return Character.model_validate(plain | changes)


def power(name):
    return {"name": name, "category": "combat", "text": ""}


@pytest.mark.parametrize(("name", "size"), SIZES.items())
def test_table_sizes(name, size):
    assert len(rows(name)) == size


def test_the_parts_of_the_tables():
    assert list(Counter(row.group for row in rows("traits")).values()) == [7, 6, 6, 6]
    assert list(Counter(row.category for row in rows("powers")).values()) == [26, 14, 7, 6]
    assert Counter(row.kind for row in rows("races")) == {"human": 1, "dwarf": 1, "lobo": 1, "elf": 2}
    assert len({row.specialization for row in rows("weapons")} - {None}) == 8
    assert sum(row.trait == "aim" and row.id != "thrown" for row in rows("weapons")) == 8
    assert [row.face for row in rows("statuses")] == [1, 2, 3, 4, 5, 6] * 2
    assert len(rows("given-names")) >= 300
    assert len(rows("occupations")) >= 48
    assert {len(row.stories) for row in rows("occupations")} == {3}


@pytest.mark.parametrize("name", [name for name in SIZES if GAME.tables[name].die])
def test_a_die_table_covers_its_die_once(name):
    faces = [face for row in rows(name) for face in range(row.roll[0], row.roll[1] + 1)]
    assert faces == list(range(1, GAME.tables[name].die + 1))


def test_loot_is_fair_and_follows_its_sub_tables():
    found = generate("roll", "hm", seed="loot", table="loot", count=1000).items
    assert not {row.name for row in rows("loot") if row.table} & {each["name"] for each in found}
    kinds = Counter(each["kicker"] for each in found)
    assert 160 < kinds["Utility item"] < 240
    assert 8 < kinds["Arcana"] < 35


def test_weapon_dice_damage_and_range():
    inventory = [{"name": name, "weapon": name} for name in ("two-handed", "musket", "thrown")]
    character = someone(inventory=inventory, weapon_specializations=["two-handed", "thrown"])
    numbers = [(a.dice, a.damage, a.piercing, a.reach) for a in arms(character, CONTENT).attacks]
    assert numbers == [(2, 3, 0, 0), (4, 2, 2, 3), (4, 2, 0, 1), (2, 1, 0, 0)]


def test_a_monk_needs_martial_arts_for_full_damage():
    for kinds, damage in ((["martial arts"], 2), ([], 1)):
        monk = someone(powers=[power("Monk")], weapon_specializations=kinds)
        assert arms(monk, CONTENT).attacks[-1].damage == damage


def test_armor_adds_up_to_six_and_one_of_each_kind():
    inventory = [{"name": name, "armor": name} for name in ("light", "heavy", "helmet", "large-shield")]
    armed = arms(someone(inventory=inventory), CONTENT)
    assert (armed.armor, armed.agility, armed.visibility) == (6, 3, 2)
    assert arms(someone(inventory=inventory, powers=[power("Animal Companion")]), CONTENT).armor == 6
    assert arms(someone(powers=[power("Animal Companion")]), CONTENT).armor == 1


def test_arcana_change_the_numbers_and_print_the_power_that_they_grant():
    names = ("Stone Armor", "Medallion of Life", "Mourning Helm", "Musket")
    character = someone(arcana=[{"name": n, "text": ""} for n in names], weapon_specializations=["firearms"])
    armed = arms(character, CONTENT)
    assert (armed.armor, armed.slots, armed.critical_dice, armed.attacks[0].damage) == (4, 11, 3, 4)
    texts = [block.text for block in walk(sheet(character, CONTENT).blocks) if isinstance(block, Para)]
    assert any("1d4 spent armor" in text for text in texts)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda c: c["traits"].update(melee=3), "melee above 2"),
        (lambda c: c["traits"].update(will=0), "will must be from 1 to 4"),
        (lambda c: c["powers"].append(power("Mage")), "Mage needs arcana at 3"),
        (lambda c: c["inventory"].append({"name": "Anvil", "slots": 9}), "slots of gear in 10"),
        (lambda c: c["weapon_specializations"].append("spoons"), "'spoons' is no weapon specialization"),
    ],
)
def test_an_edit_that_breaks_a_rule_is_named(change, fault):
    (data,) = generate("character", "hm", seed="edit").items
    assert not list(faults(Character.model_validate(data), CONTENT))
    change(data)
    assert any(fault in each for each in faults(Character.model_validate(data), CONTENT))


def test_two_medics_are_a_fault():
    medic = someone(powers=[power("Medic")])
    assert list(party_faults([medic, medic], CONTENT)) == ["2 members have Medic; a party may have one"]
