"""Stages a fight at a place, for `encounter` and for one-shots."""

from collections.abc import Sequence
from typing import Any

from dicepress.core.document import Difficulty
from dicepress.core.draws import Draw
from dicepress.story.job import Job
from dicepress.systems.enigma_arcanepunk.battlefield import features
from dicepress.systems.enigma_arcanepunk.combat import spread
from dicepress.systems.enigma_arcanepunk.figures import draw_figure, noun
from dicepress.systems.enigma_arcanepunk.items import FOE, Encounter, Npc
from dicepress.systems.enigma_arcanepunk.muster import mustered
from dicepress.systems.enigma_arcanepunk.resolution import order_of_battle
from dicepress.systems.enigma_arcanepunk.schema.npcs import ADVERSARIES
from dicepress.systems.enigma_arcanepunk.schema.places import Place


def staged(
    job: Job,
    draw: Draw,
    place: Place,
    leader: Npc,
    followers: Sequence[str],
    *,
    ambush: bool,
    difficulty: Difficulty | None = None,
) -> dict[str, Any]:
    """All the keys of a fight but its title and what it is about."""
    role = draw.pick("followers", job.content.rows(ADVERSARIES, followers))
    follower = draw_figure(job, draw.at("enemies", 2), role, FOE).but(noun=noun(role))
    typical = [f"Player {number}" for number in range(1, len(job.party) + 1)]
    return {
        "type": "fight",
        "icon": place.icon,
        "place": place.name,
        "party": [member.person.name for member in job.given_party] or typical,
        "ambush": ambush,
        "features": features(job, draw, place),
        "escalation": place.escalation,
        "sacrifice": place.sacrifice,
        "survive": place.survive,
        **mustered(job, leader, follower, ambush=ambush, difficulty=difficulty),
    }


def turns(fight: Encounter) -> list[tuple[str, bool]]:
    """The Order of Battle: each turn's name, and whether it is an enemy's."""
    enemies = spread([(name, enemy.turns) for enemy in fight.enemies for name in _names(enemy)])
    sides = [(name, False) for name in fight.party], [(name, True) for name in enemies]
    return order_of_battle(*sides, ambush=fight.ambush)


def _names(enemy: Npc) -> list[str]:
    if enemy.noun or enemy.count > 1:
        return [f"{enemy.noun or enemy.role} {number}" for number in range(1, enemy.count + 1)]
    return [enemy.name if enemy.pronouns == "it/its" else enemy.person.name]
