"""Wardens: a background, what they did there, and one life from which Ideal and Tie follow."""

from collections.abc import Iterator

from dicepress.core.draws import DeadEndError, Draw
from dicepress.core.phrases import fill, slug
from dicepress.packs.content import Content
from dicepress.packs.rows import Entry
from dicepress.story.job import Job
from dicepress.story.kinds.pregens import Pregens
from dicepress.story.names import draw_person
from dicepress.systems.drowned_isles.items import SLOTS, SPREAD, STARTING_AETHER, VOW, Warden
from dicepress.systems.drowned_isles.resolution import RATINGS
from dicepress.systems.drowned_isles.schema.rules import ABILITIES
from dicepress.systems.drowned_isles.schema.wardens import BACKGROUNDS, CONCEPTS, FACES, Concept
from dicepress.systems.drowned_isles.sheet import blank_sheet, overview, sheet


def make_warden(job: Job, draw: Draw, earlier: list[Warden]) -> Warden:
    content = job.content
    concept = _concept(draw, earlier, content)
    background = content.row(BACKGROUNDS, concept.background)
    life = draw.pick("backstory", concept.backstories)
    who = draw_person(job, draw, peoples=background.peoples)
    face = draw.pick("appearance.face", content[FACES])
    dress = draw.pick("appearance.dress", concept.looks)
    load = draw.one_of("load", SLOTS, [load == concept.load for load in SLOTS])
    return Warden(
        name=who.full_name,
        pronouns=who.pronouns,
        background=background.name,
        concept=concept.name,
        icon=concept.icon,
        appearance=fill(f"{face.text} {dress.text}", who),
        backstory=fill(life.text, who),
        abilities=_abilities(draw, concept, content),
        aether=STARTING_AETHER,
        ideals=[VOW, fill(life.ideal, who)],
        tie=fill(life.tie, who),
        knows=concept.knows,
        load=load,
        items=[life.keepsake, *concept.items][: SLOTS[load] - 1],  # one slot is left for a find
    )


def _concept(draw: Draw, earlier: list[Warden], content: Content) -> Concept:
    """The background is dealt first, so that a crew spans them; then someone best at something new."""
    rows = draw.wanted("concept", content[CONCEPTS]) or draw.allowed(content[CONCEPTS])
    if backgrounds := draw.wanted("background", content[BACKGROUNDS]):
        rows = [row for row in rows if content.get(BACKGROUNDS, row.background) in backgrounds]
    if bests := draw.wanted("best", content[ABILITIES]):
        rows = [row for row in rows if content.get(ABILITIES, row.best) in bests] or rows
    if not rows:
        raise DeadEndError("No concept has that background. Check --set, --without and the packs.")
    taken = {best_ability(warden) for warden in earlier}
    rows = [row for row in rows if slug(row.best) not in taken] or rows
    background = draw.pick("background", content.rows(BACKGROUNDS, {row.background: 0 for row in rows}))
    return draw.pick("concept", [r for r in rows if content.get(BACKGROUNDS, r.background) == background])


def _abilities(draw: Draw, concept: Concept, content: Content) -> dict[str, int]:
    every = content[ABILITIES]
    best = draw.pick("best", content.rows(ABILITIES, [concept.best]) or every, pool=every, hold=False)
    others = [row for row in every if row != best]
    suited = [row for row in content.rows(ABILITIES, [concept.best, *concept.good]) if row != best]
    good = draw.deal("abilities.good", suited, SPREAD.count(2), hold=False)
    order: list[Entry] = [best, *good, *(row for row in others if row not in good)]
    ratings = dict(zip((row.id for row in order), SPREAD, strict=False))
    return {row.id: ratings.get(row.id, SPREAD[-1]) for row in every}


def best_ability(warden: Warden) -> str:
    return max(warden.abilities, key=warden.abilities.__getitem__, default="")


def warden_tags(warden: Warden) -> list[str]:
    return [slug(warden.background), slug(warden.concept), best_ability(warden)]


def broken_rules(warden: Warden, content: Content) -> Iterator[str]:
    known = [row.id for row in content[ABILITIES]]
    yield from (f"has no rating in {ability}" for ability in known if ability not in warden.abilities)
    for ability, rating in warden.abilities.items():
        if ability not in known:
            yield f"'{ability}' is not one of the abilities"
        elif rating not in RATINGS:
            yield f"has {ability} {rating}, but ratings run from {RATINGS[0]} to {RATINGS[-1]} (house rule)"
    if len(warden.items) > SLOTS[warden.load]:
        yield f"carries {len(warden.items)} items, but the {warden.load} load has {SLOTS[warden.load]} slots"
    if len(warden.ideals) < 2:
        yield "needs two Ideals: the Warden’s Vow and one from the background"


KIND = Pregens(
    model=Warden,
    make=make_warden,
    sheet=sheet,
    blank=blank_sheet,
    overview=overview,
    tags=warden_tags,
    check=broken_rules,
    party_word="crew",
    fields={
        "background": "Cadet Noble, Lakian, Failed Apprentice, Thalassal or Highland Farmer",
        "concept": "one of the table concepts",
        "best": "the ability that is rated 3",
        "load": "Agile or Heavy",
    },
)
