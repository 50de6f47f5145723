"""Encounters: a place, one of the things that can happen there, and the people it needs."""

from collections.abc import Callable, Iterable
from functools import partial

from dicepress.core.draws import DeadEndError, Draw
from dicepress.core.phrases import fill, uncapital
from dicepress.packs.content import Content
from dicepress.story.job import Job
from dicepress.story.kinds.encounters import Combat, Encounters
from dicepress.systems.enigma import encounter_view, fights, tumult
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
    outfit = _outfit(draw, situation, content) if situation.outfits or kind == "fight" else None
    tags = {kind, situation.id, *([outfit.id] if outfit else [])}
    local = draw_npc(job, draw.at("cast", 1), content.row(BYSTANDERS, situation.local), place.peoples, tags)
    cast = [local]
    slots: dict[str, object] = {"local": local.person}
    if outfit:
        slots["foes"] = outfit.name
    if outfit and kind != "fight":
        foe = draw_npc(job, draw.at("cast", 2), content.row(ADVERSARIES, outfit.lieutenant), tags=tags)
        cast.append(_disguised(foe, situation.disguise))
        slots["foe"] = foe.person

    say = partial(fill, **slots)
    twists = draw.allowed(situation.twists, tags)
    questions = draw.deal("questions", place.questions, QUESTIONS, tags=tags, hold=False)
    flashpoints = draw.deal("flashpoint", place.flashpoints, 1, tags=tags)
    encounter = Encounter(
        title=situation.name,
        type=situation.type,
        icon=place.icon,
        place=place.name,
        wide_shot=say(f"{place.text} {draw.pick('wide_shot', situation.opening, tags=tags).text}"),
        questions=[say(row.text) for row in questions],
        truth=say(situation.truth) or None,
        goal=say(situation.goal),
        twist=say(draw.pick("twist", twists, tags=tags, hold=False).text) if twists else None,
        props=[row.text for row in draw.allowed(place.props, tags)],
        obstacles=obstacles(situation.obstacles, say),
        flashpoint=say(flashpoints[0].text) if flashpoints else None,
        failure=say(situation.failure),
        reward=say(draw.pick("reward", situation.reward, tags=tags).text),
        players=len(job.given_party) or job.recipe.players,
        cast=cast,
    )
    return _tumult(job, draw, encounter, outfit, tags) if outfit and kind == "fight" else encounter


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


def _disguised(foe: Npc, disguise: str) -> Npc:
    look = f"Disguised as {disguise}. Otherwise: {uncapital(foe.appearance or '')}"
    return foe.but(appearance=look) if disguise else foe


def _tumult(job: Job, draw: Draw, fight: Encounter, outfit: Outfit, tags: set[str]) -> Encounter:
    def enemy(tier: str, name: str) -> Npc | None:
        rows = draw.allowed(job.content.rows(ADVERSARIES, [name]))
        return draw_npc(job, draw.at("enemies", tier), rows[0], tags=tags) if rows else None

    grave = job.recipe.difficulty in ("hard", "deadly")
    led = draw.chance("enemies.led", 1 if grave else VILLAIN_IN_A_LESSER_FIGHT)
    return fights.with_enemies(
        job,
        draw,
        fight.but(breaks=outfit.breaks),
        minion=draw_npc(
            job, draw.at("enemies", "minion"), job.content.row(ADVERSARIES, outfit.minion), tags=tags
        ),
        lieutenant=enemy("lieutenant", outfit.lieutenant),
        villain=enemy("villain", outfit.villain) if led else None,
    )


KIND = Encounters(
    model=Encounter,
    types=TYPES,
    make=make_encounter,
    cards=encounter_view.cards,
    page=encounter_view.page,
    combat=Combat(play=fights.play, assumes=tumult.ASSUMES, leaves_out=tumult.LEAVES_OUT, measure="peril"),
    fields={"place": "one of the table places", "outfit": "for a fight or a chase: one of the table outfits"},
)
