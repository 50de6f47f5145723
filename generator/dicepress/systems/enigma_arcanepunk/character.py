"""`character` and `party`: a concept places the dice, and one of its lives gives the Lore Statements."""

from collections.abc import Iterator

from dicepress.core.draws import Draw
from dicepress.core.errors import UserError
from dicepress.core.phrases import fill, listed, slug
from dicepress.packs.content import Content
from dicepress.story.job import Job
from dicepress.story.kinds.pregens import Pregens
from dicepress.story.names import draw_person
from dicepress.systems.enigma_arcanepunk.items import LORE_STATEMENTS, Capacities, Character, Device
from dicepress.systems.enigma_arcanepunk.resolution import CAPACITIES, STARTING_DICE, Capacity
from dicepress.systems.enigma_arcanepunk.schema.characters import CONCEPTS, DEVICES, FACES, Concept
from dicepress.systems.enigma_arcanepunk.sheet import blank, overview, sheet

SPREAD = listed(f"d{die}" for die in STARTING_DICE)
DEVICE_COUNT = 2


def make(job: Job, draw: Draw, earlier: list[Character]) -> Character:
    content, pinned = job.content, _pinned_dice(draw)
    concept = _concept(draw, content, earlier, pinned)
    life = draw.pick("backstory", concept.lives)
    who = draw_person(job, draw)
    face, look = draw.pick("appearance.face", content[FACES]), draw.pick("appearance.look", concept.looks)
    dice = _capacities(draw, concept, pinned)
    devices = draw.deal("devices", content[DEVICES], DEVICE_COUNT, clash=lambda a, b: a.kind == b.kind)
    return Character(
        name=who.full_name,
        pronouns=who.pronouns,
        concept=concept.name,
        tagline=concept.tagline,
        icon=concept.icon,
        appearance=fill(f"{face.text} {look.text}", who),
        backstory=fill(life.text, who),
        capacities=dice,
        life_points=dice.endure,
        speed=dice.navigate,
        melee=concept.melee,
        ranged=concept.ranged,
        magic=concept.magic,
        lore=list(life.lore),
        devices=[Device(name=row.name, kind=row.kind, text=row.text) for row in devices],
    )


def _pinned_dice(draw: Draw) -> dict[Capacity, int]:
    left, pinned = [str(die) for die in STARTING_DICE], {}
    for capacity in CAPACITIES:
        if (typed := draw.pinned(f"capacities.{capacity}")) is not None:
            if (sides := typed.strip().lower().removeprefix("d")) not in left:
                raise UserError(f"Cannot set {capacity} to '{typed}': a character shares out {SPREAD}.")
            left.remove(sides)
            pinned[capacity] = int(sides)
    return pinned


def _concept(draw: Draw, content: Content, earlier: list[Character], pinned: dict[Capacity, int]) -> Concept:
    """Someone whose d12 is where it was asked for, or else where nobody in the party has theirs."""
    rows = draw.allowed(content[CONCEPTS])
    asked = [capacity for capacity, die in pinned.items() if die == STARTING_DICE[0]]
    taken = {each.capacities.best for each in earlier}
    suited = [row for row in rows if (row.dice[0] in asked if asked else row.dice[0] not in taken)]
    return draw.pick("concept", suited or rows, pool=content[CONCEPTS])


def _capacities(draw: Draw, concept: Concept, pinned: dict[Capacity, int]) -> Capacities:
    best, good, weak = concept.dice
    middling = draw.shuffled("capacities.rest", (each for each in CAPACITIES if each not in concept.dice))
    ranked = [each for each in dict.fromkeys([best, good, *middling, weak]) if each not in pinned]
    dice = list(STARTING_DICE)
    for die in pinned.values():
        dice.remove(die)
    return Capacities.model_validate({**dict(zip(ranked, dice, strict=True)), **pinned})


def broken_rules(character: Character, content: Content) -> Iterator[str]:
    dice = character.capacities
    if (held := tuple(sorted((die for _, die in dice), reverse=True))) != STARTING_DICE:
        yield f"a new character has {SPREAD}, not {listed(f'd{die}' for die in held)}"
    if character.life_points != dice.endure:
        yield f"Endure d{dice.endure} gives {dice.endure} Life Points, not {character.life_points}"
    if character.speed != dice.navigate:
        yield f"Navigate d{dice.navigate} gives a speed of {dice.navigate}, not {character.speed}"
    if len(character.lore) != LORE_STATEMENTS:
        yield f"a character has {LORE_STATEMENTS} Lore Statements, not {len(character.lore)}"


KIND = Pregens(
    model=Character,
    make=make,
    sheet=sheet,
    blank=blank,
    overview=overview,
    check=broken_rules,
    tags=lambda character: (slug(character.concept), character.capacities.best),
    fields={
        "concept": "one of the table concepts",
        "capacities.*": "the die of one capacity, such as capacities.manifest=12",
        "devices": "up to two of the table devices",
    },
)
