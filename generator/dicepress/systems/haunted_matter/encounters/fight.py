"""Builds a fight from its four faces, a site and a host."""

from functools import partial

from dicepress.core.draws import Draw
from dicepress.core.phrases import capital, fill
from dicepress.story.job import Job
from dicepress.systems.haunted_matter.encounters import battlefield
from dicepress.systems.haunted_matter.encounters.counts import counts_for
from dicepress.systems.haunted_matter.encounters.finds import added_up, find
from dicepress.systems.haunted_matter.encounters.items import Element, Encounter, MapZone, Rolls
from dicepress.systems.haunted_matter.encounters.muster import muster
from dicepress.systems.haunted_matter.encounters.staging import TWISTS, Faces, Stage, Teller, find_stage
from dicepress.systems.haunted_matter.foes import Npc
from dicepress.systems.haunted_matter.schema.fights import CLASHES, FIGHT_TYPES, Goal, Site, Telling
from dicepress.systems.haunted_matter.schema.npcs import Host

FINDS = {"easy": 1, "standard": 1, "hard": 2, "deadly": 3}


def make_fight(job: Job, draw: Draw) -> Encounter:
    teller = Teller(draw, job.content)
    faces, place, host = find_stage(teller)
    stage = Stage(place, host)
    read_aloud = draw.pick("read_aloud", place.read_aloud, tags=stage.tags).text
    fight = _build(job, teller, stage, faces, teller.goal(stage, faces.type), None)
    return fight.but(read_aloud=read_aloud, text=f"**{capital(host.name)}.** {host.text} {fight.text}")


def stage_fight(
    job: Job,
    draw: Draw,
    site: Site,
    host: Host,
    goal: Goal,
    *,
    read_aloud: str = "",
    leader: Npc | None = None,
) -> Encounter:
    """A fight whose ground, foes and goal a plot has settled. The other three dice are rolled to suit."""
    teller, stage = Teller(draw, job.content), Stage(site, host)
    faces = Faces(job.content.row(FIGHT_TYPES, goal.face), teller.twists([stage], own=True))
    return _build(job, teller, stage, faces, goal, leader).but(read_aloud=read_aloud)


def _build(job: Job, teller: Teller, stage: Stage, faces: Faces, goal: Goal, leader: Npc | None) -> Encounter:
    draw, site = teller.draw, stage.site
    tellings = [
        goal,
        *(teller.tell(name, stage, face) for name, face in zip(TWISTS, faces.twists, strict=True)),
    ]
    numbers = dict(zip(("type", *TWISTS), (face.roll[0] for face in faces.all), strict=True))
    bare = Encounter(
        title=site.name,
        type="fight",
        icon=site.icon,
        rolls=Rolls(**numbers),
        counts=counts_for(faces.type.id, faces.modifier, len(job.party)),
        elements=[Element(kind=face.id, name=face.name) for face in faces.all],
    )
    enemies, tuned = muster(job, draw, stage.host, faces, bare, leader)
    zones, spots = _ground(draw, site, faces, tellings, enemies)

    first, last = (f"{foe.name} ({foe.token})" for foe in (enemies[0], enemies[-1]))
    words = {"foes": stage.host.name, "leader": first, "least": last, "thing": goal.thing}
    say = partial(_say, words | {"way_out": site.way_out, "crowd": site.crowd})
    elements = [
        Element(kind=face.id, name=face.name, text=say(_text(telling, spot), spot), rule=say(face.text, spot))
        for face, telling, spot in zip(faces.all, tellings, spots, strict=True)
    ]
    finds = [find(draw, job.content, f"loot.{n + 1}") for n in range(FINDS[tuned.difficulty])]
    clashes = draw.allowed(job.content[CLASHES], [face.id for face in faces.all])
    return bare.but(
        text=elements[0].text,
        goal=say(goal.goal, spots[0]),
        failure=say(goal.failure, spots[0]),
        elements=[elements[0].but(text="", main_die=say(faces.type.main_die, spots[0])), *elements[1:]],
        clashes=[say(clash.text, spots[0]) for clash in clashes],
        zones=zones,
        morale=stage.host.breaks,
        loot=[draw.one_of("loot.spoils", stage.host.spoils, hold=True), f"Also {added_up(finds)}."],
        enemies=enemies,
        difficulty=tuned.difficulty,
        forecast=tuned.forecast,
    )


def _text(telling: Telling | None, spot: int | None) -> str:
    """A face that nothing here can tell is played by its bare rule."""
    return telling.text if telling else "In {zone}." if spot else ""


def _say(words: dict[str, str], text: str, spot: int | None) -> str:
    return capital(fill(text, zone=f"zone {spot}", **words))


def _ground(
    draw: Draw, site: Site, faces: Faces, tellings: list[Telling | None], enemies: list[Npc]
) -> tuple[list[MapZone], list[int | None]]:
    """The map with its tokens, and the number of the zone that each face is in."""
    names: list[str | None] = []
    named = [telling.zone for telling in tellings if telling and telling.zone]
    for face, telling in zip(faces.all, tellings, strict=True):
        at_far_end = face is faces.type and not face.on and not (telling and telling.zone in site.zones)
        taken = [*named, *filter(None, names)]
        names.append(
            list(site.zones)[-1] if at_far_end else battlefield.spot(draw, site, face, telling, taken)
        )
    added = {name: face.adds for face, name in zip(faces.all, names, strict=True) if name and face.adds}
    zones = battlefield.lay_out(draw, site, [*filter(None, names)], added)
    order = [zone.name for zone in zones]
    at = {face.id: order.index(name) for face, name in zip(faces.all, names, strict=True) if name}

    kind, far_end = faces.type.id, len(zones) - 1
    if kind in ("defense", "escape", "domination", "time-pressure", "destruction"):
        zones[at[kind]].tokens.append(battlefield.GOAL)
    posts = [0 if kind == "defense" else far_end if faces.type.on else at[kind]]
    posts += [at["cover"]] if "cover" in at else []
    party = at[kind] if kind == "defense" else 0
    battlefield.deploy(zones, enemies, party=party, posts=posts, perch=at.get("high-ground"))
    return zones, [at[face.id] + 1 if face.id in at else None for face in faces.all]
