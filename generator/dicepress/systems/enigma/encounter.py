"""Encounters: a place, one of the things that can happen there, and the people it needs."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from dicepress.core.draws import DeadEndError, Draw
from dicepress.core.phrases import fill
from dicepress.packs.content import Content
from dicepress.story.job import Job
from dicepress.story.kinds.encounters import Combat, Encounters
from dicepress.systems.enigma import encounter_view, fights, npc, tumult
from dicepress.systems.enigma.items import Encounter, Npc, Obstacle
from dicepress.systems.enigma.npc import draw_npc
from dicepress.systems.enigma.schema.npcs import ADVERSARIES, BYSTANDERS, OUTFITS, Outfit
from dicepress.systems.enigma.schema.places import PLACES, ObstacleRow, Place, Situation

TYPES = {"fight": 3, "chase": 2, "hazard": 2, "puzzle": 1.5, "social": 1.5}
QUESTIONS = 2
VILLAIN_IN_A_LESSER_FIGHT = 0.35


def make_encounter(job: Job, draw: Draw, kind: str) -> Encounter:
    content = job.content
    place, situation = _setting(draw, kind, content)
    local = draw_npc(job, draw.at("cast", 1), content.row(BYSTANDERS, situation.local), place.peoples)
    cast = [local]
    slots: dict[str, object] = {"local": local.person}
    outfit = _outfit(draw, situation, content) if situation.outfits or kind == "fight" else None
    if outfit:
        slots["foes"] = outfit.name
    if outfit and kind != "fight":
        cast.append(draw_npc(job, draw.at("cast", 2), content.row(ADVERSARIES, outfit.lieutenant)))
        slots["foe"] = cast[-1].person

    say = partial(fill, **slots)
    twists = draw.allowed(situation.twists)
    encounter = Encounter(
        title=situation.name,
        type=situation.type,
        icon=place.icon,
        place=place.name,
        wide_shot=say(f"{place.text} {draw.pick('wide_shot', situation.opening).text}"),
        questions=[say(text) for text in draw.shuffled("questions", place.questions)[:QUESTIONS]],
        truth=say(situation.truth) or None,
        goal=say(situation.goal),
        twist=say(draw.pick("twist", twists, hold=False).text) if twists else None,
        props=place.props,
        obstacles=obstacles(situation.obstacles, say),
        flashpoint=say(draw.pick("flashpoint", place.flashpoints).text),
        failure=say(situation.failure),
        reward=say(draw.pick("reward", situation.reward).text),
        players=len(job.given_party) or job.recipe.players,
        cast=cast,
    )
    return _tumult(job, draw, encounter, outfit) if outfit and kind == "fight" else encounter


def obstacles(rows: Iterable[ObstacleRow], say: Callable[[str], str]) -> list[Obstacle]:
    """`say` fills the slots of a text."""
    return [
        Obstacle(
            name=say(row.name),
            success=say(row.success),
            blunder=say(row.blunder),
            penalty=row.penalty,
            group=row.group,
        )
        for row in rows
    ]


def _setting(draw: Draw, kind: str, content: Content) -> tuple[Place, Situation]:
    outfits = draw.wanted("outfit", content[OUTFITS])

    def suited(place: Place) -> list[Situation]:
        return [
            situation
            for situation in draw.allowed(place.situations)
            if situation.type == kind
            and content.get(BYSTANDERS, situation.local)
            and (not outfits or outfits[0] in content.rows(OUTFITS, situation.outfits))
        ]

    places = draw.wanted("place", content[PLACES]) or content[PLACES]
    if not (places := [place for place in places if suited(place)]):
        raise DeadEndError(
            f"No {kind} Encounter has that place and outfit. Check --set, --type and --without."
        )
    place = draw.pick("place", places)
    return place, draw.pick("situation", suited(place))


def _outfit(draw: Draw, situation: Situation, content: Content) -> Outfit:
    """One whose rank and file are all still in play. It can do without its villain."""
    outfits = content.rows(OUTFITS, situation.outfits) if situation.outfits else content[OUTFITS]
    whole = [
        o for o in outfits if len(draw.allowed(content.rows(ADVERSARIES, (o.minion, o.lieutenant)))) == 2
    ]
    return draw.pick("outfit", whole)


def _tumult(job: Job, draw: Draw, fight: Encounter, outfit: Outfit) -> Encounter:
    def enemy(tier: str, name: str) -> Npc | None:
        rows = draw.allowed(job.content.rows(ADVERSARIES, [name]))
        return draw_npc(job, draw.at("enemies", tier), rows[0]) if rows else None

    grave = job.recipe.difficulty in ("hard", "deadly")
    led = draw.chance("enemies.led", 1 if grave else VILLAIN_IN_A_LESSER_FIGHT)
    return fights.with_enemies(
        job,
        draw,
        fight.but(breaks=outfit.breaks),
        minion=draw_npc(job, draw.at("enemies", "minion"), job.content.row(ADVERSARIES, outfit.minion)),
        lieutenant=enemy("lieutenant", outfit.lieutenant),
        villain=enemy("villain", outfit.villain) if led else None,
    )


def broken_rules(encounter: Encounter, content: Content) -> Iterator[str]:
    if encounter.type == "fight" and not encounter.enemies:
        yield "a Tumult needs at least one enemy"
    for each in (*encounter.enemies, *encounter.cast):
        yield from (f"{each.name}: {fault}" for fault in npc.broken_rules(each, content))


KIND = Encounters(
    model=Encounter,
    types=TYPES,
    make=make_encounter,
    cards=encounter_view.cards,
    page=encounter_view.page,
    check=broken_rules,
    combat=Combat(play=fights.play, assumes=tumult.ASSUMES, leaves_out=tumult.LEAVES_OUT, measure="peril"),
    fields={"place": "one of the table places", "outfit": "for a fight or a chase: one of the table outfits"},
)
