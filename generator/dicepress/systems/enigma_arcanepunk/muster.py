"""Builds the enemies of a fight, a leader and a group of followers, as strong as the party needs."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from dicepress.core.document import Difficulty
from dicepress.story.forecasts import DIFFICULTIES
from dicepress.story.job import Job
from dicepress.story.tuning import PER_PLAYER, LineUp, tune
from dicepress.systems.enigma_arcanepunk.combat import fight
from dicepress.systems.enigma_arcanepunk.figures import ELITE_LIFE, elite_turns
from dicepress.systems.enigma_arcanepunk.items import ELITE, FOE, Npc
from dicepress.systems.enigma_arcanepunk.resolution import stepped

RUNS = 900
LEAST_LIFE = 2


class Strength(NamedTuple):
    """One more enemy is too big a step for a small party, so Life Points and Attack dice are tuned too."""

    leader_life: int
    followers: int
    follower_life: int
    leader_attack: int  # steps up or down from the role's die
    follower_attack: int


def mustered(
    job: Job, leader: Npc, follower: Npc, *, ambush: bool, difficulty: Difficulty | None = None
) -> dict[str, Any]:
    """A fight's `enemies`, `difficulty` and `forecast`. An elite who is too much for it leads as a foe."""
    asked, players = difficulty or job.recipe.difficulty, len(job.party)
    if leader.tier == ELITE and asked != "easy":
        found = _tuned(job, leader.but(turns=elite_turns(players)), follower, ambush, asked)
        if DIFFICULTIES.index(found["difficulty"]) <= DIFFICULTIES.index(asked):
            return found
    return _tuned(job, leader.but(tier=FOE, turns=1), follower, ambush, asked)


def _tuned(job: Job, leader: Npc, follower: Npc, ambush: bool, asked: Difficulty) -> dict[str, Any]:
    fewest = 2 if job.kind == "oneshot" else 1  # a plot's scenes speak of "the guards"
    landmarks = _landmarks(leader, follower, len(job.party))
    landmarks = [each._replace(followers=max(each.followers, fewest)) for each in landmarks]
    rungs = {str(each): each for each in _between(landmarks)}
    one = (follower.noun or follower.role).lower()

    def enemies(line_up: LineUp) -> list[Npc]:
        strength = rungs[line_up[0]]
        head = _adjusted(leader, strength.leader_life, strength.leader_attack)
        group = _adjusted(follower, strength.follower_life, strength.follower_attack)
        return [head, group.but(count=len(line_up) - 1)] if line_up[1:] else [head]

    found = tune(
        job,
        [(name, *[one] * each.followers) for name, each in rungs.items()],
        lambda line_up, party: fight(party, enemies(line_up), ambush=ambush),
        spare=[one],
        runs=RUNS,
        difficulty=asked,
    )
    return {"enemies": enemies(found.line_up), "difficulty": found.difficulty, "forecast": found.forecast}


def _landmarks(leader: Npc, follower: Npc, players: int) -> list[Strength]:
    """From the least that is still a fight to the most that is allowed, never weaker in any way."""
    own, theirs = leader.capacities.endure, max(follower.capacities.endure, 4)
    most, some = PER_PLAYER * players - 1, max(players // 2, 1)
    if leader.tier == ELITE:
        full = own + ELITE_LIFE * players
        return [
            Strength(own + 1, 1, LEAST_LIFE, -2, -2),
            Strength(own + 2, some, LEAST_LIFE, -1, -1),
            Strength(own + players + 1, some, 4, 0, 0),
            Strength(full, players, theirs, 0, 0),
            Strength(full, most, theirs, 0, 0),
        ]
    return [
        Strength(LEAST_LIFE, 1, 1, -3, -2),
        Strength(min(own, 4), some, LEAST_LIFE, -2, -1),
        Strength(min(own, 6), max(players - 1, 1), 3, -1, -1),
        Strength(own, max(players - 1, 1), 4, 0, 0),
        Strength(own, players, theirs, 0, 0),
        Strength(own, most, theirs, 0, 0),
    ]


def _between(landmarks: Sequence[Strength]) -> Iterator[Strength]:
    """Every rung from each landmark to the next, raising in turn whatever is still short by one."""
    yield landmarks[0]
    for start, end in pairwise(landmarks):
        now = list(start)
        while short := [index for index, value in enumerate(now) if value < end[index]]:
            for index in short:
                now[index] += 1
                yield Strength(*now)


def _adjusted(npc: Npc, life: int, attack: int) -> Npc:
    dice = npc.capacities
    return npc.but(life_points=life, capacities=dice.but(attack=stepped(dice.attack, attack)))
