"""A serial's cast with their numbers, and the Encounter of each scene."""

from collections.abc import Mapping

from dicepress.core.phrases import uncapital
from dicepress.story.kit import Scene
from dicepress.story.telling import Telling
from dicepress.systems.enigma.encounter import obstacles
from dicepress.systems.enigma.fights import with_enemies
from dicepress.systems.enigma.items import Encounter, Npc
from dicepress.systems.enigma.npc import draw_npc, with_numbers
from dicepress.systems.enigma.schema.plots import Beat, Serial


def cast(telling: Telling[Serial]) -> dict[str, Npc]:
    """Those who come on stage, by the ids of their parts."""
    found = {}
    for part in telling.open(telling.plot.cast):
        if not part.offstage:
            at, who = f"cast.{part.id}", telling.cast[part.id]
            found[part.id] = with_numbers(
                telling.npc(part, part.tier),
                telling.job.content,
                move=telling.say(f"{at}.move", part.move, who) or None,
                offers=telling.say(f"{at}.offers", part.offers, who) or None,
            )
    return found


def gang(telling: Telling[Serial]) -> tuple[Npc, Npc]:
    """The minion in front, and the veteran who stiffens a Tumult that minions alone would lose too fast."""
    job, draw, row = telling.job, telling.draw.at("cast"), telling.plot.minions
    veteran = row.model_copy(update={"name": f"Veteran {uncapital(row.name)}", "tier": "lieutenant"})
    return draw_npc(job, draw.at("minion"), row), draw_npc(job, draw.at("veteran"), veteran)


def encounter(
    telling: Telling[Serial],
    beat: Beat,
    scene: Scene,
    people: Mapping[str, Npc],
    gang: tuple[Npc, Npc],
    reward: str,
) -> Encounter:
    """A Tumult is led by whichever antagonists are in the scene, with as many of the gang as it needs."""
    job, at = telling.job, f"encounters.{beat.id}"
    made = Encounter(
        title=scene.title,
        type=beat.type,
        icon=scene.icon,
        place=telling.fill(beat.place),
        wide_shot=scene.read_aloud,
        questions=[telling.say(f"{at}.questions", beat.question)],
        truth=scene.text or None,
        goal=telling.say(f"{at}.goal", beat.goal),
        obstacles=obstacles(telling.open(beat.obstacles), telling.fill),
        flashpoint=telling.say(f"{at}.flashpoint", beat.flashpoint) or None,
        failure=telling.say(f"{at}.failure", beat.failure),
        reward=reward or None,
        players=len(job.party),
    )
    if beat.type != "fight":
        return made
    leaders = [people[who] for who in beat.who if who in people and people[who].move]
    fight = made.but(breaks=telling.fill(telling.plot.breaks))
    return with_enemies(job, telling.draw.at(at), fight, minion=gang[0], lieutenant=gang[1], leaders=leaders)
