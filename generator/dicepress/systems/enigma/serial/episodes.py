"""Turns a route into Legs and the chain of their scenes."""

import re
from dataclasses import dataclass
from itertools import cycle, pairwise, zip_longest

from dicepress.core.draws import DeadEndError
from dicepress.story.kit import Lead, Scene
from dicepress.story.scenes import timed
from dicepress.story.telling import Telling
from dicepress.systems.enigma.schema.plots import Beat, Cliffhanger, LegRow, Serial
from dicepress.systems.enigma.serial.items import Leg
from dicepress.systems.enigma.serial.route import Route

LEGS_AN_EVENING = 3
LONG_EVENING = 4  # hours
STOPOVERS = 2
ICONS = {
    "fight": "punch",
    "chase": "run",
    "hazard": "hazard-sign",
    "puzzle": "puzzle",
    "social": "conversation",
}


@dataclass(frozen=True)
class Episode:
    """A Leg as this kit has it."""

    number: int
    row: LegRow
    beats: list[Beat]
    cut: list[Beat]  # those that a short evening only summarises
    cliffhanger: Cliffhanger | None


def episodes(telling: Telling[Serial], route: Route) -> list[Episode]:
    """A long evening adds the plot's stopovers, dealt in turn to the journeys that have room for one."""
    draw = telling.draw
    cliffhangers = [
        draw.pick(f"legs.{row.id}.way", [way for way in row.cliffhangers if way.to == to.id], hold=False)
        for row, to in pairwise(route)
    ]
    roomy = [way.to for way in cliffhangers if not way.direct]
    count = STOPOVERS if telling.job.recipe.hours >= LONG_EVENING else 0
    stopovers = draw.deal("stopovers", telling.plot.stopovers, count, tags=telling.tags)
    stops = list(zip(cycle(roomy), stopovers, strict=False))
    found = []
    for number, (row, cliffhanger) in enumerate(zip_longest(route, cliffhangers), 1):
        if not (beats := telling.scene_rows(row.scenes)):
            raise DeadEndError(f"No scene of the Leg '{row.id}' is left. Check --set and --without.")
        cut = [beat for beat in telling.open(row.scenes) if beat not in beats]
        on_the_way = [beat for to, beat in stops if to == row.id]
        found.append(Episode(number, row, [*on_the_way, *beats], cut, cliffhanger))
    return found


def leg(telling: Telling[Serial], episode: Episode, count: int) -> Leg:
    row, at = episode.row, f"legs.{episode.row.id}"
    first_evening = count if count <= LEGS_AN_EVENING else (count + 1) // 2
    cliffhanger = episode.cliffhanger
    return Leg(
        title=telling.say(f"{at}.title", row.title),
        place=telling.fill(row.place),
        evening=1 if episode.number <= first_evening else 2,
        antagonist=telling.cast[row.antagonist].full_name,
        scenes=[beat.id for beat in episode.beats],
        thread=telling.say(f"{at}.thread", row.thread),
        treasure=telling.say(f"{at}.treasure", row.treasure),
        cliffhanger=telling.say(f"{at}.cliffhanger", cliffhanger.text) if cliffhanger else None,
    )


def scenes(telling: Telling[Serial], told: list[Episode], legs: list[Leg]) -> list[Scene]:
    """Each leads to the next. One that can be cut is also led past, by its summary."""
    chain = [(episode, beat) for episode in told for beat in episode.beats]
    stopovers = [beat for _, beat in chain if beat in telling.plot.stopovers]
    spare = stopovers or [beat for _, beat in chain[1:-1] if beat.summary]
    made = []
    for index, (episode, beat) in enumerate(chain):
        scene = _scene(telling, episode, beat, len(told))
        leads = []
        if after := chain[index + 1 : index + 3]:
            leads.append(Lead(to=after[0][1].id, text=_way_on(telling, episode, beat, after[0][0])))
        if len(after) == 2 and after[0][1] in spare:
            past = _way_past(telling, *after[0], after_cliffhanger=after[0][0] is not episode)
            leads.append(Lead(to=after[1][1].id, text=past))
        part = legs[episode.number - 1]
        act = f"Leg {episode.number}: {part.title} · {part.place}"
        made.append(scene.but(act=act, leads=leads, final=not leads, encounters=[scene.title]))
    hours = telling.job.recipe.hours * len(told) / LEGS_AN_EVENING
    planned = timed(made, hours, keep=[beat.id for _, beat in chain if beat not in spare], cuts=len(spare))
    # Of two spare scenes in a row only the second can be cut, since the way past it starts in the first.
    return [
        scene if following is None or following.optional else scene.but(leads=scene.leads[:1])
        for scene, following in zip_longest(planned, planned[1:])
    ]


def _scene(telling: Telling[Serial], episode: Episode, beat: Beat, count: int) -> Scene:
    """The twist is hinted at in the first Leg, shown in the last but one, and comes into play at the end."""
    scene = telling.scene(beat, ())
    learn, text = list(scene.learn), scene.text
    if beat is episode.beats[-1]:
        if episode.number == 1:
            learn.append(telling.fill("*A hint of the twist:* {twist.sign}"))
        if episode.number == count - 1:
            learn.append(telling.fill("*The twist shows:* {twist.proof}"))
        if episode.number == count:
            text = f"{text} {telling.fill('*The twist:* {twist.turn}')}".strip()
    return scene.but(icon=scene.icon or ICONS[beat.type], learn=learn, text=text)


def _way_on(telling: Telling[Serial], episode: Episode, beat: Beat, following: Episode) -> str:
    if following is episode:
        onward = telling.say(f"scenes.{beat.id}.onward", beat.onward)
        ahead = _ahead(telling, episode) if beat in telling.plot.stopovers else ""
        return onward or f"Win or lose, the journey goes on. {ahead}".strip()
    assert episode.cliffhanger is not None
    then = telling.say(f"legs.{episode.row.id}.then", episode.cliffhanger.then)
    return " ".join([then, *(f"*Then tell them:* {_summary(telling, cut)}" for cut in following.cut)])


def _way_past(telling: Telling[Serial], episode: Episode, beat: Beat, *, after_cliffhanger: bool) -> str:
    straight = f"Draw a red line across the map. {_ahead(telling, episode)}"
    told = _summary(telling, beat) if beat.summary else straight
    return f"*If time is short, {'play the escape above and ' * after_cliffhanger}skip a scene:* {told}"


def _ahead(telling: Telling[Serial], episode: Episode) -> str:
    return f"Ahead: {re.sub('^The ', 'the ', telling.fill(episode.row.place))}."


def _summary(telling: Telling[Serial], beat: Beat) -> str:
    """What happened in a scene that is not played, the first thing that it teaches, and where it leads."""
    at = f"scenes.{beat.id}.summary"
    learnt = telling.say_each(f"{at}.learn", beat.learn[:1])
    return " ".join(
        [telling.say(at, beat.summary), *learnt, telling.say(f"{at}.onward", beat.onward)]
    ).strip()
