"""`encounter wyrd`: a fight, an investigation, a social scene or a chase at a place in London."""

from typing import Any, TypeVar

from dicepress.core.draws import Draw
from dicepress.core.phrases import counted, fill
from dicepress.packs.content import Content
from dicepress.packs.rows import Row
from dicepress.story.forecasts import Play
from dicepress.story.job import Job
from dicepress.story.kinds.encounters import Combat, Encounters
from dicepress.systems.wyrd import combat, encounter_view, fights
from dicepress.systems.wyrd.figures import make_figure, noun
from dicepress.systems.wyrd.obstacles import boost, obstacle
from dicepress.systems.wyrd.scene import WyrdEncounter
from dicepress.systems.wyrd.schema.npcs import ADVERSARIES, LONDONERS, TIERS, Adversary, Figure
from dicepress.systems.wyrd.schema.places import PLACES, Part, Place, Situation

TYPES = {"fight": 3, "investigation": 3, "social": 2, "chase": 2}
HARDER = {"easy": -1, "standard": 0, "hard": 1, "deadly": 2}  # added to difficulties outside a fight
BOOSTS = 3
F = TypeVar("F", bound=Figure)


def make(job: Job, draw: Draw, kind: str) -> WyrdEncounter:
    content = job.content
    places = [place for place in content[PLACES] if _playable(content, draw, place, kind)]
    place = draw.pick("place", places)
    situation = draw.pick("situation", _playable(content, draw, place, kind))
    role = _role(content, situation)
    assert role is not None  # or the situation would not have been playable
    role = _in_part(role, situation.part)
    people: dict[str, Any]
    if kind == "fight" and isinstance(role, Adversary):
        followers = draw.pick("followers", _followers(content, situation, role), hold=False)
        people = fights.tuned(job, draw, role, _in_part(followers, situation.follower))._asdict()
        subject, mooks = people["enemies"]
        slots = {"foes": counted(mooks.count, noun(followers), words=True)}
    else:
        subject = make_figure(job, draw.at("cast", 1), role, content.row(TIERS, role.tier))
        # The scene has its own terms, and only a quarry may turn and strike.
        subject = subject.but(concedes=None, attack=subject.attack if kind == "chase" else None)
        people, slots = {"cast": [subject]}, {}

    def tell(text: str) -> str:
        return fill(text, subject.person, who=f"the {noun(role)} {subject.name}", **slots)

    harder = 0 if kind == "fight" else HARDER[job.recipe.difficulty]
    boosts = draw.deal("boosts", situation.boosts or place.boosts, BOOSTS, hold=False)
    twists = draw.allowed(situation.twists)
    return WyrdEncounter(
        title=situation.name,
        type=kind,
        icon=place.icon,
        place=place.name,
        read_aloud=f"{place.text} {tell(situation.opening)}",
        truth=tell(situation.truth),
        goal=tell(situation.goal),
        twist=tell(draw.pick("twist", twists, hold=False).text) if twists else "",
        obstacles=[obstacle(job, row, tell, harder) for row in situation.obstacles],
        boosts=[boost(row, tell) for row in boosts],
        success=tell(situation.success),
        failure=tell(situation.failure),
        concession=tell(situation.concession),
        **people,
    )


def _in_part(role: F, part: Part | None) -> F:
    """The role as this scene needs it, whichever of its stories is drawn."""
    if part is None:
        return role

    def given(row: Row) -> dict[str, Any]:
        keys = type(row).model_fields.keys() - Row.model_fields.keys()
        return {key: value for key, value in part if value and key in keys}

    stories = [story.model_copy(update=given(story)) for story in role.stories]
    return role.model_copy(update={**given(role), "stories": stories})


def _followers(content: Content, situation: Situation, role: Figure) -> list[Adversary]:
    if not isinstance(role, Adversary):
        return []
    return content.rows(ADVERSARIES, situation.followers or role.followers)


def _role(content: Content, situation: Situation) -> Figure | None:
    """Looks by id before it searches, since every place is tried for every encounter."""
    roles: list[Figure] = [*content[ADVERSARIES], *content[LONDONERS]]
    by_id = next((role for role in roles if role.id == situation.who), None)
    return by_id or content.get(ADVERSARIES, situation.who) or content.get(LONDONERS, situation.who)


def _playable(content: Content, draw: Draw, place: Place, kind: str) -> list[Situation]:
    """The place's situations of this type whose people `--without` and the packs have left in."""

    def has_its_people(situation: Situation) -> bool:
        role = _role(content, situation)
        if role is None or not draw.allowed([role]):
            return False
        return kind != "fight" or bool(draw.allowed(_followers(content, situation, role)))

    return [each for each in draw.allowed(place.situations) if each.type == kind and has_its_people(each)]


def play(fight: WyrdEncounter, party: list[Any], content: Content) -> Play:
    return fights.play(fight.enemies, party)


KIND = Encounters(
    model=WyrdEncounter,
    types=TYPES,
    make=make,
    cards=encounter_view.cards,
    page=encounter_view.page,
    combat=Combat(play=play, assumes=combat.ASSUMES, leaves_out=combat.LEAVES_OUT),
    fields={"place": "a row of the table places"},
)
