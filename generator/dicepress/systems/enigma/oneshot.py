"""A one-shot: one route through a serial, with an Encounter for every scene."""

from collections.abc import Iterator

from dicepress.core.draws import Draw
from dicepress.core.phrases import plural
from dicepress.packs.content import Content
from dicepress.story.job import Job
from dicepress.story.kinds.oneshots import Oneshots
from dicepress.story.kit import Scene
from dicepress.story.telling import Telling
from dicepress.systems.enigma.items import Described, Hero
from dicepress.systems.enigma.schema.plots import PLOTS, Serial
from dicepress.systems.enigma.serial import encounters, episodes, view
from dicepress.systems.enigma.serial.items import Leg, SerialKit
from dicepress.systems.enigma.serial.route import draw_route


def make_serial(job: Job, draw: Draw, plot: Serial) -> SerialKit:
    route = draw_route(draw, plot)
    telling = Telling(job, draw, plot, tags=[leg.id for leg in route])
    told = episodes.episodes(telling, route)
    legs = [episodes.leg(telling, episode, len(told)) for episode in told]
    scenes = episodes.scenes(telling, told, legs)
    people = encounters.cast(telling)
    gang = encounters.gang(telling)
    gang_name, troops = telling.fill("{Gang}"), plural(plot.minions.name)
    on_cards = "" if troops.lower() in gang_name.lower() else f", called “{troops}” on the cards"
    beats = [beat for episode in told for beat in episode.beats]
    treasure = {leg.scenes[-1]: leg.treasure for leg in legs}
    return SerialKit(
        **telling.frame(scenes),
        scheme=telling.fill("{scheme}"),
        twist=telling.fill("{twist}"),
        macguffin=Described(name=telling.fill("{Macguffin}"), text=telling.fill("{macguffin.about}")),
        gang=Described(name=gang_name, text=f"The minions{on_cards}. {gang[0].appearance}"),
        legs=legs,
        scenes=scenes,
        npcs=list(people.values()),
        encounters=[
            encounters.encounter(telling, beat, scene, people, gang, treasure.get(beat.id, ""))
            for beat, scene in zip(beats, scenes, strict=True)
        ],
        characters=_heroes(telling, legs, scenes),
    )


def _heroes(telling: Telling[Serial], legs: list[Leg], scenes: list[Scene]) -> list[Hero]:
    numbers = {scene.id: number for number, scene in enumerate(scenes, 1)}
    for slot, leg in (("opening", legs[0]), ("middle", legs[-2]), ("finale", legs[-1])):
        telling.slots[slot] = f"scene {numbers[leg.scenes[-1]]}"
    return telling.with_stakes(telling.job.party)


def broken_rules(kit: SerialKit, content: Content) -> Iterator[str]:
    names, ids = {npc.name for npc in kit.npcs}, {scene.id for scene in kit.scenes}
    for number, leg in enumerate(kit.legs, 1):
        if leg.antagonist not in names:
            yield f"Leg {number} has the antagonist {leg.antagonist}, who is not in the cast"
        yield from (f"Leg {number} has '{each}', which is no scene" for each in leg.scenes if each not in ids)


KIND = Oneshots(
    model=SerialKit,
    plots=PLOTS,
    make=make_serial,
    check=broken_rules,
    overview=view.overview,
    scene=view.scene,
    pages=view.pages,
    fields={
        "legs": "3, 4 or 5; more than three take two evenings",
        "route": "the ids of a plot’s Legs in order, such as paris-venice-salvage",
    },
)
