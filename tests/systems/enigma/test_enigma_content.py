import re
from collections import Counter

import pytest

from dicepress.core.phrases import Person, fill
from dicepress.systems import find_system

SYSTEM = find_system("enigma")
CONTENT = SYSTEM.content()


def rows(table):
    return CONTENT[SYSTEM.tables[table]]


def texts(value):
    if isinstance(value, str):
        return [value]
    values = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [text for each in values for text in texts(each)]


@pytest.mark.parametrize(
    ("table", "size"),
    [("archetypes", 6), ("drives", 36), ("flashpoints", 6), ("tiers", 3), ("treasure-kinds", 3)],
)
def test_the_games_tables_are_whole(table, size):
    assert len(rows(table)) == size


@pytest.mark.parametrize(
    ("table", "least"),
    [("professions", 48), ("knacks", 150), ("bonds", 60), ("adversaries", 40), ("npcs", 60), ("places", 30)],
)
def test_written_tables_are_large_enough(table, least):
    assert len(rows(table)) >= least


def test_there_are_four_hundred_names():
    assert len({row.name for table in ("given-names", "surnames") for row in rows(table)}) >= 400


def test_each_archetype_has_six_drives_and_a_full_grid():
    assert set(Counter(drive.archetype for drive in rows("drives")).values()) == {6}
    distinct = {}
    for archetype in rows("archetypes"):
        assert [len(line) for line in archetype.equipment] == [6] * 6
        cells = {CONTENT.row(SYSTEM.tables["equipment"], n).id for line in archetype.equipment for n in line}
        distinct[archetype.id] = len(cells)
    repeats = {"brawler", "researcher", "explorer"}
    assert distinct == {name: 35 if name in repeats else 36 for name in distinct}


def test_tiers_have_the_games_numbers():
    assert [(t.id, t.threshold, t.pool) for t in rows("tiers")] == [
        ("minion", 1, 1),
        ("lieutenant", 2, 3),
        ("villain", 4, 5),
    ]


def test_every_life_keeps_to_its_archetype():
    drives = {drive.name: drive.archetype for drive in rows("drives")}
    grids = {each.id: {name for line in each.equipment for name in line} for each in rows("archetypes")}
    for profession in rows("professions"):
        assert len(profession.backstories) == 3
        assert {drives[story.drive] for story in profession.backstories} == {profession.archetype}
        carried = {*profession.kit, *(story.item for story in profession.backstories)}
        assert carried <= grids[profession.archetype], profession.name
    assert {story.drive for each in rows("professions") for story in each.backstories} == set(drives)


def test_every_outfit_has_one_of_each_tier():
    for outfit in rows("outfits"):
        for tier in ("minion", "lieutenant", "villain"):
            assert CONTENT.row(SYSTEM.tables["adversaries"], getattr(outfit, tier)).tier == tier


def test_situations_use_only_the_slots_that_their_type_fills():
    someone = Person.called("Ada Quill", "she/her")
    for place in rows("places"):
        for situation in place.situations:
            CONTENT.row(SYSTEM.tables["npcs"], situation.local)
            assert len(CONTENT.rows(SYSTEM.tables["outfits"], situation.outfits)) == len(situation.outfits)
            assert bool(situation.outfits) == (situation.type in ("fight", "chase"))
            slots = {"fight": {"foes": "the gang"}, "chase": {"foe": someone}}.get(situation.type, {})
            assert "{" not in " ".join(fill(t, local=someone, **slots) for t in texts(situation.model_dump()))


@pytest.mark.parametrize("table", ["professions", "faces", "bonds", "adversaries", "npcs"])
def test_verbs_agree_with_they(table):
    one, other = Person.called("Ada Quill"), Person.called("Bo Lind")
    for text in texts([row.model_dump() for row in rows(table)]):
        filled = fill(text, one, other=other)
        assert not re.search(r"\b[Tt]hey (?!always)(is|was|has|does|[a-z]+[^suoa ]s)\b", filled), filled
        assert not re.search(r"\{name\} \{\w+\|", text), text
