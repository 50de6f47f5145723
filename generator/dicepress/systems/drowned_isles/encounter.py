"""Situations: a place, and a few moments of risk that belong to it."""

from collections.abc import Iterator, Sequence
from functools import partial

from dicepress.core.draws import DeadEndError, Draw
from dicepress.core.phrases import fill
from dicepress.packs.content import Content
from dicepress.story.job import Job
from dicepress.story.kinds.encounters import Encounters
from dicepress.systems.drowned_isles import encounter_view, npc
from dicepress.systems.drowned_isles.items import Moment, Npc, Situation
from dicepress.systems.drowned_isles.schema.npcs import ADVERSARIES, ISLANDERS
from dicepress.systems.drowned_isles.schema.places import PLACES, Entrance, Place, SituationRow
from dicepress.systems.drowned_isles.schema.rules import ABILITIES
from dicepress.systems.drowned_isles.situations import clash, followers, moment, pitched

TYPES = {"fight": 3, "social": 2, "investigation": 2, "peril": 2}


def make_situation(job: Job, draw: Draw, kind: str) -> Situation:
    places = draw.wanted("place", job.content[PLACES]) or job.content[PLACES]
    return situation_among(job, draw, places, [kind])


def situation_among(job: Job, draw: Draw, places: Sequence[Place], kinds: Sequence[str]) -> Situation:
    content = job.content

    def suited(place: Place) -> list[SituationRow]:
        return [
            row
            for row in draw.allowed(place.situations)
            if row.type in kinds
            and (not row.local or content.get(ISLANDERS, row.local))
            and (_entrances(draw, row, content) or not (row.foes or draw.pinned("foe")))
        ]

    if not (places := [place for place in places if suited(place)]):
        raise DeadEndError(
            f"No {kinds[0]} Situation has that place and foe. Check --set, --type and --without."
        )
    place = draw.pick("place", places)
    return _told(job, draw, place, draw.pick("situation", suited(place)))


def _entrances(draw: Draw, row: SituationRow, content: Content) -> list[Entrance]:
    foes = draw.wanted("foe", content[ADVERSARIES]) or draw.allowed(content[ADVERSARIES])
    return [each for each in draw.allowed(row.foes) if content.get(ADVERSARIES, each.foe) in foes]


def _told(job: Job, draw: Draw, place: Place, row: SituationRow) -> Situation:
    content = job.content
    slots: dict[str, object] = {}
    opening = [place.text, *(line.text for line in draw.deal("read_aloud", row.opening or [], 1))]
    cast: list[Npc] = []
    enemies: list[Npc] = []
    clashes: list[Moment] = []
    if row.local:
        local = npc.draw_islander(job, draw.at("cast", 1), content.row(ISLANDERS, row.local))
        here = row.model_dump(include={"wants", "secret", "quote"}, exclude_none=True)
        cast.append(local.but(**{key: fill(text, local.person) for key, text in here.items()}))
        slots["local"] = cast[0].person
    if row.foes:
        entrance = draw.pick("entrance", _entrances(draw, row, content))
        leader = content.row(ADVERSARIES, entrance.foe)
        leader = leader.model_copy(update=entrance.model_dump(include={"followers"}, exclude_none=True))
        enemies = [npc.draw_foe(job, draw.at("enemies", 1), leader), *followers(job, draw, leader)]
        if entrance.wants:
            enemies[0] = enemies[0].but(wants=fill(entrance.wants, enemies[0].person))
        slots["foe"] = enemies[0].person
        opening.append(entrance.text)
        clashes.append(clash(enemies[0], leader, content))

    say = partial(fill, **slots)
    moments = [*clashes, *(moment(each, say, content) for each in draw.allowed(row.moments))]
    return Situation(
        title=row.name,
        type=row.type,
        icon=place.icon,
        place=place.name,
        read_aloud=say(" ".join(opening)),
        goal=say(row.goal),
        moments=pitched(moments, job.recipe.difficulty),
        pact=say(draw.pick("pact", row.pact).text),
        failure=say(row.failure),
        finding=" ".join(say(line.text) for line in draw.deal("finding", row.finding or [], 1)),
        cast=cast,
        enemies=enemies,
    )


def broken_rules(situation: Situation, content: Content) -> Iterator[str]:
    for each in situation.moments:
        if content.get(ABILITIES, each.ability) is None:
            yield f"'{each.name}' is rolled with '{each.ability}', which is not one of the abilities"


KIND = Encounters(
    model=Situation,
    types=TYPES,
    make=make_situation,
    cards=encounter_view.cards,
    page=encounter_view.page,
    check=broken_rules,
    fields={
        "place": "one of the table places",
        "foe": "for a fight: a rival or terror of the table adversaries",
    },
)
