"""Plays one fight: two actions a turn, opposed rolls, and damage that grows with every round."""

from collections.abc import Sequence
from typing import TypeVar

from dicepress.core.dice import Dice
from dicepress.story.forecasts import Outcome, Play
from dicepress.systems.enigma_arcanepunk.items import Character, Npc
from dicepress.systems.enigma_arcanepunk.resolution import ACTIONS, hits, order_of_battle

APART = 6  # spaces between the sides at the start, as on the map
ASSUMES = (
    "Turns follow the printed Order of Battle. Every action is an attack, or a move that one needs.",
    f"The sides start {APART} spaces apart. Whoever is out of reach spends actions to close in.",
    "An enemy with a ranged weapon keeps its distance and shoots. One without goes into melee.",
    "Characters all attack the enemy with the fewest Life Points: in melee once it has closed, else at range.",
    "An enemy picks a standing character at random on each of its turns.",
    "A tie misses (house rule). A character at 0 Life Points is down, and takes no further part.",
)
LEAVES_OUT = (
    "Sacrifice or Survive. *Down* is the chance that somebody has to make that choice.",
    "Powers, devices, Lore Statements, reactions, hiding and Improvised Actions, which mostly help the party.",
    "Enemies’ special moves, and what happens at Escalation 3.",
    "The goal. Both sides fight to the end, and the party starts unhurt.",
)
T = TypeVar("T")


def spread(turns: Sequence[tuple[T, int]]) -> list[T]:
    """The enemies' turns in a round, given how many each takes. An elite's are spaced among the rest."""
    places = [
        (turn / count if count > 1 else (index + 0.5) / len(turns), index, who)
        for index, (who, count) in enumerate(turns)
        for turn in range(count)
    ]
    return [who for _, _, who in sorted(places, key=lambda place: place[:2])]


def fight(party: Sequence[Character], enemies: Sequence[Npc], *, ambush: bool = False) -> Play:
    foes = [enemy for enemy in enemies for _ in range(enemy.count)]
    everyone: list[Character | Npc] = [*party, *foes]
    size = len(party)
    enemy_turns = spread([(size + index, foe.turns) for index, foe in enumerate(foes)])
    order = order_of_battle(range(size), enemy_turns, ambush=ambush)
    attack, endure, navigate = (
        [each.capacities.die(name) for each in everyone] for name in ("attack", "endure", "navigate")
    )
    brawls = [not each.ranged for each in everyone]
    full = [each.life_points for each in everyone]
    approach = [_approach(each) for each in everyone]
    weakest_first = sorted(range(size, len(everyone)), key=lambda index: -full[index])

    def play(dice: Dice) -> Outcome:
        life, moves, random = full.copy(), approach.copy(), dice.random
        standing, left = list(range(size)), weakest_first.copy()
        escalation = 0
        while standing and left:
            escalation += 1
            for actor in order:
                if life[actor] <= 0:
                    continue
                side = left if actor < size else standing
                place = -1 if actor < size else int(random() * len(side))
                for _ in range(ACTIONS):
                    if moves[actor]:
                        moves[actor] -= 1
                        continue
                    target = side[place]
                    foe = target if actor < size else actor
                    defence = endure[target] if brawls[foe] and not moves[foe] else navigate[target]
                    if hits(int(random() * attack[actor]) + 1, escalation, int(random() * defence) + 1):
                        life[target] -= escalation
                        if life[target] <= 0:
                            del side[place]
                            if not side:
                                return Outcome(not left, len(standing) < size, escalation)
                            place = -1 if actor < size else int(random() * len(side))
        return Outcome(not left, False, escalation)

    return play


def _approach(who: Character | Npc) -> int:
    """The actions that it takes to come within reach."""
    reach = who.capacities.glean if who.ranged else 1
    return -(-max(APART - reach, 0) // who.capacities.navigate)
