"""Heroes: an archetype, a profession of it, and one life from which the rest follows."""

from collections.abc import Iterator

from dicepress.core.draws import Draw
from dicepress.core.errors import UserError
from dicepress.core.phrases import fill, slug
from dicepress.packs.content import Content
from dicepress.packs.rows import Entry
from dicepress.story.job import Job
from dicepress.story.kinds.pregens import Pregens
from dicepress.story.names import BY_GENDER, Named, draw_creature, draw_person
from dicepress.systems.enigma.items import Described, Hero
from dicepress.systems.enigma.resolution import MOST_LUCKY_SAVES
from dicepress.systems.enigma.schema.heroes import (
    ARCHETYPES,
    DRIVES,
    EQUIPMENT,
    FACES,
    KNACKS,
    PROFESSIONS,
    SPECIES,
    Backstory,
    Drive,
    Profession,
)
from dicepress.systems.enigma.sheet import blank_sheet, overview, sheet

MOST_EQUIPMENT = 2
MOST_KNACKS = 3
AS_TOLD = "as the backstory has it"
ONLY_ON_REROLL = 1e-12


def make_hero(job: Job, draw: Draw, earlier: list[Hero]) -> Hero:
    content = job.content
    profession = _profession(job, draw)
    archetype = content.row(ARCHETYPES, profession.archetype)
    story = draw.pick("backstory", _suited(profession, draw.wanted("drive", content[DRIVES]), content))
    who = _name(job, draw, profession)
    tags = {archetype.id, profession.id, profession.species, slug(story.drive)}

    dress = draw.pick("appearance.dress", profession.looks, tags=tags)
    face = draw.pick("appearance.face", content[FACES], tags={*tags, *dress.tags})
    drive = _drive(draw, story, profession, content)
    return Hero(
        name=who.full_name,
        pronouns=who.pronouns,
        given_name=None if who.full_name.startswith(who.name) else who.name,
        archetype=archetype.name,
        profession=profession.name,
        species=profession.species,
        icon=profession.icon,
        biography=_biography(draw, who, profession, tags),
        appearance=fill(f"{face.text} {dress.text}", who),
        backstory=fill(story.text, who),
        drive=Described(name=drive.name, text=drive.text),
        equipment=_equipment(draw, story, profession, content),
        knacks=[story.knack, *_knacks(draw, {*tags, *face.tags}, content)],
        lucky_saves=draw.number("lucky_saves", 1, MOST_LUCKY_SAVES),
    )


def _profession(job: Job, draw: Draw) -> Profession:
    """The archetype is dealt first, so that a party spans them. Pins narrow the choice before that."""
    content = job.content
    rows = draw.wanted("profession", content[PROFESSIONS]) or draw.allowed(content[PROFESSIONS])
    if species := draw.wanted("species", SPECIES):
        rows = [row for row in rows if row.species in species]
    elif draw.pinned("people") and not draw.pinned("profession"):
        rows = [row for row in rows if row.species == "human"]
    if archetypes := draw.wanted("archetype", content[ARCHETYPES]):
        rows = [row for row in rows if content.get(ARCHETYPES, row.archetype) in archetypes]
    if not rows:
        raise UserError("No profession has that archetype and species. Check --set, --without and the packs.")
    if drives := draw.wanted("drive", content[DRIVES]):
        told = [r for r in rows if any(content.get(DRIVES, s.drive) in drives for s in r.backstories)]
        rows = told or rows
    archetype = draw.pick("archetype", content.rows(ARCHETYPES, {row.archetype: 0 for row in rows}))
    return draw.pick(
        "profession", [row for row in rows if content.get(ARCHETYPES, row.archetype) == archetype]
    )


def _suited(profession: Profession, drives: list[Drive], content: Content) -> list[Backstory]:
    told = [story for story in profession.backstories if content.get(DRIVES, story.drive) in drives]
    return told or profession.backstories


def _name(job: Job, draw: Draw, profession: Profession) -> Named:
    if not profession.names:
        return draw_person(job, draw, peoples=profession.peoples)
    return draw_creature(draw, profession.names, gender=draw.one_of("pronouns.gender", BY_GENDER))


def _biography(draw: Draw, who: Named, profession: Profession, tags: set[str]) -> str:
    typed = draw.pinned("age") is not None
    age = draw.number("age", *((1, 120) if typed else profession.ages))
    places = who.people.places if who.people else []
    born = f", born in {draw.one_of('biography.born', places)}" if places else ""
    home = draw.pick("biography.home", profession.home, tags=tags)
    return f"Aged {age}{born}. Lives {fill(home.text, who)}."


def _drive(draw: Draw, story: Backstory, profession: Profession, content: Content) -> Drive:
    """The backstory's own Drive, until a user pins another or asks for a reroll."""
    told, archetype = content.get(DRIVES, story.drive), content.get(ARCHETYPES, profession.archetype)
    drives = content[DRIVES]
    weights = [
        ONLY_ON_REROLL * (d != told and content.get(ARCHETYPES, d.archetype) == archetype) for d in drives
    ]
    options: list[Drive | str] = [AS_TOLD, *drives]
    drive = draw.one_of("drive", options, [told is not None, *weights])
    return drive if isinstance(drive, Drive) else content.row(DRIVES, story.drive)


def _equipment(draw: Draw, story: Backstory, profession: Profession, content: Content) -> list[Described]:
    """The keepsake of the backstory, and a tool of the trade."""
    keepsake = content.get(EQUIPMENT, story.item)
    pinned = draw.wanted("equipment", content[EQUIPMENT])
    kept: list[Entry] = [keepsake] if keepsake and keepsake not in pinned and len(pinned) < 2 else []
    draw.reserve("keepsake", [row.key for row in kept])
    kit = [row for row in content.rows(EQUIPMENT, profession.kit) if row not in kept]
    dealt = draw.deal("equipment", kit, MOST_EQUIPMENT - len(kept), pool=content[EQUIPMENT])
    return [
        Described(name=row.name, text=story.story if row == keepsake else row.text) for row in (*kept, *dealt)
    ]


def _knacks(draw: Draw, tags: set[str], content: Content) -> list[str]:
    """One of the trade and one hobby; two hobbies where a pack's profession brings no Knacks."""
    rows = content[KNACKS]
    trade = draw.deal("knacks.trade", [row for row in rows if "hobby" not in row.tags], 1, tags=tags)
    hobbies = draw.deal(
        "knacks.hobby", [row for row in rows if "hobby" in row.tags], 2 - len(trade), tags=tags
    )
    return [row.text for row in (*trade, *hobbies)]


def hero_tags(hero: Hero) -> list[str]:
    return [slug(hero.archetype), slug(hero.profession), hero.species]


def broken_rules(hero: Hero, content: Content) -> Iterator[str]:
    if content.get(ARCHETYPES, hero.archetype) is None:
        yield f"'{hero.archetype}' is not one of the archetypes"
    if len(hero.equipment) > MOST_EQUIPMENT:
        yield f"has {len(hero.equipment)} pieces of Equipment, but a hero has at most {MOST_EQUIPMENT}"
    if len(hero.knacks) > MOST_KNACKS:
        yield f"has {len(hero.knacks)} Knacks, but a hero has at most {MOST_KNACKS}"
    if not 1 <= hero.lucky_saves <= MOST_LUCKY_SAVES:
        yield f"has {hero.lucky_saves} Lucky Saves, but they are rolled on one d6"


KIND = Pregens(
    model=Hero,
    make=make_hero,
    sheet=sheet,
    blank=blank_sheet,
    overview=overview,
    tags=hero_tags,
    check=broken_rules,
    party_word="crew",
    fields={
        "archetype": "Investigator, Brawler, Researcher, Entertainer, Explorer or Operator",
        "profession": "one of the table professions",
        "species": "human, dog or robot",
        "age": "in years",
        "drive": "one of the table drives",
        "equipment": "one or two of the table equipment",
        "lucky_saves": "1 to 6",
    },
)
