"""Whatever is drawn first, something that agrees with it is left to draw."""

import dicepress
from dicepress.core.draws import fits
from dicepress.core.phrases import slug
from dicepress.packs.rows import rows_in
from dicepress.systems import find_system

SYSTEM = find_system("enigma")
CONTENT = SYSTEM.content()
TABLES = SYSTEM.tables


def left(rows, tags):
    return [row for row in rows if fits(row.needs, tags)]


def words(rows):
    needs = (need for top in rows for _, row in rows_in(top) for need in row.needs)
    return {word.lstrip("!") for need in needs for word in need.split("|")}


def test_every_situation_has_its_parts_with_every_outfit():
    for place in CONTENT[TABLES["places"]]:
        for situation in place.situations:
            for outfit in CONTENT.rows(TABLES["outfits"], situation.outfits) or [None]:
                tags = {situation.type, situation.id, outfit and outfit.id}
                ranks = [outfit.minion, outfit.lieutenant, outfit.villain] if outfit else []
                roles = CONTENT.rows(TABLES["adversaries"], ranks)
                roles = [*roles, CONTENT.row(TABLES["npcs"], situation.local)]
                assert len(left(place.questions, tags)) >= 2, situation.id
                for rows in (place.props, place.flashpoints, situation.twists, *(r.stories for r in roles)):
                    assert left(rows, tags), situation.id


def test_encounters_rule_out_only_what_exists():
    situations = [each for place in CONTENT[TABLES["places"]] for each in place.situations]
    known = {row.id for row in (*situations, *CONTENT[TABLES["outfits"]])} | {s.type for s in situations}
    for table in ("places", "npcs", "adversaries"):
        assert words(CONTENT[TABLES[table]]) <= known


def test_every_backstory_has_a_home_and_a_look():
    for profession in CONTENT[TABLES["professions"]]:
        drives = {slug(story.drive) for story in profession.backstories}
        assert words([profession]) <= drives
        for drive in drives:
            assert left(profession.home, {drive}) and left(profession.looks, {drive}), profession.id


def test_a_quarry_in_costume_says_so_on_their_card():
    pins = {"place": "The Grand Canal at Carnival"}
    (chase,) = dicepress.generate("encounter", "enigma", seed="mask", type="chase", set=pins).items
    assert chase["cast"][1]["appearance"].startswith("Disguised as a harlequin. Otherwise: ")
