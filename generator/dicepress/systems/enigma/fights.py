"""Fills a Tumult with as many enemies as its difficulty asks for."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from dicepress.core.document import Difficulty
from dicepress.core.draws import Draw
from dicepress.core.phrases import uncapital
from dicepress.packs.content import Content
from dicepress.story.forecasts import Play
from dicepress.story.job import Job
from dicepress.story.tuning import PER_PLAYER, LineUp, Tuned, tune
from dicepress.systems.enigma.items import Encounter, Hero, Npc
from dicepress.systems.enigma.npc import with_numbers
from dicepress.systems.enigma.tumult import Foe, tumult

RUNS = 400
MINIONS_A_LIEUTENANT = (2, 3, 5)


def with_enemies(
    job: Job,
    draw: Draw,
    fight: Encounter,
    *,
    minion: Npc,
    lieutenant: Npc | None = None,
    leaders: Sequence[Npc] = (),
    villain: Npc | None = None,
    difficulty: Difficulty | None = None,
) -> Encounter:
    """Tune a fight for `job.party`.

    `leaders` are always there. `minion` and `lieutenant` are copied as often as is needed, and
    `villain` joins if the fight has room. Without a `lieutenant`, veteran minions stand in.
    """
    lieutenant = lieutenant or _promoted(minion, job.content)
    rank, file = uncapital(lieutenant.role), uncapital(minion.role)
    unique = [*leaders, *([villain] if villain else [])]
    people = {**{npc.name: npc for npc in unique}, rank: lieutenant, file: minion}
    ratio, room = draw.one_of("enemies.ranks", MINIONS_A_LIEUTENANT), PER_PLAYER * len(job.party)

    def arena(line_up: LineUp, party: list[Any]) -> Play:
        return _play([people[name] for name in line_up], party)

    def climb(present: Sequence[Npc], late: Npc | None) -> Tuned:
        names = tuple(npc.name for npc in present)
        ladder = list(_ladder(names, late.name if late else None, rank, file, ratio, room))
        return tune(job, ladder, arena, spare=[file, rank], measure="peril", runs=RUNS, difficulty=difficulty)

    tuned = climb(leaders, villain)
    if villain and tuned.forecast.asked:  # the villain's entry stepped over the band, so start with them
        early = climb(unique, None)
        tuned = tuned if early.forecast.asked else early
    enemies = list(_mustered(tuned.line_up, people))
    return fight.but(enemies=enemies, difficulty=tuned.difficulty, forecast=tuned.forecast)


def play(fight: Encounter, party: list[Hero], content: Content) -> Play:
    return _play(fight.enemies, party)


def _play(enemies: Sequence[Npc], party: Sequence[Hero]) -> Play:
    return tumult([Foe(npc.threshold, npc.pool) for npc in enemies], [hero.lucky_saves for hero in party])


def _ladder(
    leaders: LineUp, villain: str | None, lieutenant: str, minion: str, ratio: int, room: int
) -> Iterator[LineUp]:
    """Each rung adds a minion or promotes one enemy, so none is easier than the rung before."""
    officers, minions = 0, 0 if leaders else 1
    while True:
        # Advice drops from the end, and in a large fight a lieutenant is the better one to drop.
        last = int(officers > 1)
        yield (*leaders, *[lieutenant] * (officers - last), *[minion] * minions, *[lieutenant] * last)
        full = len(leaders) + officers + minions >= room
        if villain and officers and (minions >= ratio or full):
            leaders, villain, officers = (*leaders, villain), None, officers - 1
        elif minions and (full or minions > ratio * (len(leaders) + officers)):
            officers, minions = officers + 1, minions - 1
        elif not full:
            minions += 1
        else:
            return


def _mustered(line_up: LineUp, people: Mapping[str, Npc]) -> Iterator[Npc]:
    """The first of a kind has a name, and the rest have numbers."""
    for name, count in Counter(line_up).items():
        npc = people[name]
        yield npc
        yield from (npc.but(name=f"{npc.role} {number}") for number in range(2, count + 1))


def _promoted(minion: Npc, content: Content) -> Npc:
    role = f"Veteran {uncapital(minion.role)}"
    return with_numbers(minion.but(name=role, role=role, tier="lieutenant"), content, move=minion.move)
