"""Turns a route into Legs and the chain of their scenes."""

from dataclasses import dataclass
from itertools import pairwise

from dicepress.core.draws import DeadEndError
from dicepress.core.phrases import capital
from dicepress.story.kit import Lead, Scene
from dicepress.story.scenes import timed
from dicepress.story.telling import Telling
from dicepress.systems.enigma.schema.plots import Beat, Cliffhanger, LegRow, Serial
from dicepress.systems.enigma.serial.items import Leg
from dicepress.systems.enigma.serial.route import Route

LEGS_AN_EVENING = 3
LONG_EVENING = 4  # hours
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
    """A long evening puts a stopover before as many of the later Legs as the plot has stopovers for."""
    draw, long = telling.draw, telling.job.recipe.hours >= LONG_EVENING
    stopovers = draw.deal("stopovers", telling.plot.stopovers, long * (len(route) - 1), tags=telling.tags)
    stops = dict(zip(range(len(route), 1, -1), stopovers, strict=False))
    found = []
    for number, (row, following) in enumerate(pairwise([*route, None]), 1):
        assert row is not None
        beats = telling.scene_rows(row.scenes)
        if not beats:
            raise DeadEndError(f"No scene of the Leg '{row.id}' is left. Check --set and --without.")
        cut = [beat for beat in telling.open(row.scenes) if beat not in beats]
        ways = [each for each in row.cliffhangers if following and each.to == following.id]
        cliffhanger = draw.pick(f"legs.{row.id}.way", ways, hold=False) if ways else None
        stop = [stops[number]] if number in stops else []
        found.append(Episode(number, row, [*stop, *beats], cut, cliffhanger))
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
            leads.append(Lead(to=after[1][1].id, text=_way_past(telling, after[0][1])))
        act = f"Leg {episode.number}: {legs[episode.number - 1].place}"
        made.append(scene.but(act=act, leads=leads, final=not leads, encounters=[scene.title]))
    hours = telling.job.recipe.hours * len(told) / LEGS_AN_EVENING
    return timed(made, hours, keep=[beat.id for _, beat in chain if beat not in spare], cuts=len(spare))


def _scene(telling: Telling[Serial], episode: Episode, beat: Beat, count: int) -> Scene:
    """The twist is hinted at in the first Leg, shown in the last but one, and comes into play at the end."""
    scene = telling.scene(beat, ())
    learn, text = scene.learn, scene.text
    if beat is episode.beats[-1]:
        missed = [
            line for cut in episode.cut for line in telling.say_each(f"scenes.{cut.id}.learn", cut.learn)
        ]
        learn = [*missed, *learn]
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
        return onward or "Win or lose, the journey goes on."
    assert episode.cliffhanger is not None
    then = telling.say(f"legs.{episode.row.id}.then", episode.cliffhanger.then)
    return " ".join([then, *(_summary(telling, cut) for cut in following.cut)])


def _way_past(telling: Telling[Serial], beat: Beat) -> str:
    return f"*If time is short:* {_summary(telling, beat) or 'Draw a red line across the map, and arrive.'}"


def _summary(telling: Telling[Serial], beat: Beat) -> str:
    return capital(telling.say(f"scenes.{beat.id}.summary", beat.summary))
