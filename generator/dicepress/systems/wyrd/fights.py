"""Builds the enemies of a fight, one leader and one group of mooks, as strong as the party needs."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from dicepress.core.document import Difficulty
from dicepress.core.draws import Draw
from dicepress.story.forecasts import Play
from dicepress.story.items import Forecast, Npc
from dicepress.story.job import Job
from dicepress.story.npcs import tell_npc
from dicepress.story.tuning import PER_PLAYER, LineUp, tune
from dicepress.systems.wyrd.combat import DEFENCES, Fighter, fight
from dicepress.systems.wyrd.figures import WyrdNpc, in_role, make_figure, noun
from dicepress.systems.wyrd.schema.npcs import TIERS, Adversary

MOOK, PERSONA, LIVING = "mook", "dramatis-persona", "living-character"
WEAKEST_MOOK = -1
RUNS = 1000


class Strength(NamedTuple):
    """NPCs need not follow the rules for characters, which gives finer steps than their number does."""

    tier: str
    blunted: int = 0  # taken from the leader's fighting skills
    stress: int = 0  # added to the leader's boxes
    mooks: int = 0  # added to the followers' rating


class Enemies(NamedTuple):
    enemies: list[WyrdNpc]  # the leader, then the mooks
    difficulty: Difficulty
    forecast: Forecast


def tuned(
    job: Job,
    draw: Draw,
    leader: Adversary,
    followers: Adversary,
    *,
    led_by: Npc | None = None,
    difficulty: Difficulty | None = None,
) -> Enemies:
    """Tune a fight for `job.party`. Someone already named can lead it, with the `leader` role's numbers."""
    content, asked = job.content, difficulty or job.recipe.difficulty
    chief = led_by or tell_npc(job, draw.at("enemies", 1), leader, leader.tier, leader.peoples)
    mook = make_figure(job, draw.at("enemies", 2), followers, content.row(TIERS, MOOK))
    central = asked == "deadly" or (asked != "easy" and content.row(TIERS, leader.tier).wounds)
    drilled = max(1 - followers.rating, 0) if asked in ("hard", "deadly") else 0
    rungs = list((_living if central else _personae)(len(job.party), drilled))
    strengths = {str(strength): strength for strength, _ in rungs}

    def enemies(line_up: LineUp) -> list[WyrdNpc]:
        strength = strengths[line_up[0]]
        head = _adjusted(in_role(chief, leader, content.row(TIERS, strength.tier)), strength)
        rating = max(followers.rating + strength.mooks, WEAKEST_MOOK)
        return [head, mook.but(count=len(line_up) - 1, rating=rating)] if line_up[1:] else [head]

    ladder = [(str(strength), *[noun(followers)] * count) for strength, count in rungs]
    found = tune(
        job,
        ladder,
        lambda line_up, party: play(enemies(line_up), party),
        spare=[noun(followers)],
        runs=RUNS,
        difficulty=asked,
    )
    return Enemies(enemies(found.line_up), found.difficulty, found.forecast)


def _first_steps() -> Iterator[tuple[Strength, int]]:
    """For parties that can hardly fight."""
    yield from ((Strength(PERSONA, 2, mooks=shift), 1) for shift in (-2, -1, 0))
    yield Strength(PERSONA, 1), 1


def _personae(players: int, drilled: int) -> Iterator[tuple[Strength, int]]:
    """Line-ups under a dramatis persona, each at least as strong as the last in every way."""
    most = PER_PLAYER * players - 1
    yield from _first_steps()
    yield Strength(PERSONA, 1), 2
    yield Strength(PERSONA, 1, mooks=drilled), 2
    yield from ((Strength(PERSONA, mooks=drilled), count) for count in range(2, players + 1))
    yield from ((Strength(PERSONA, stress=2, mooks=drilled), count) for count in range(players, most + 1))
    yield from ((Strength(LIVING, blunted, mooks=drilled), most) for blunted in (1, 0))


def _living(players: int, drilled: int) -> Iterator[tuple[Strength, int]]:
    """Line-ups under a living character, whose ten boxes are worth several mooks."""
    most, half = PER_PLAYER * players - 1, max(players // 2, 1)
    yield from _first_steps()
    yield from ((Strength(LIVING, blunted), 1) for blunted in (3, 2))
    yield from ((Strength(LIVING, 2, mooks=drilled), count) for count in range(1, half + 2))
    yield from ((Strength(LIVING, 1, mooks=drilled), count) for count in range(half + 1, players + 2))
    yield from ((Strength(LIVING, mooks=drilled), count) for count in range(players + 1, most + 1))


def _adjusted(npc: WyrdNpc, strength: Strength) -> WyrdNpc:
    fighting = {*DEFENCES["Fight"], npc.attack.skill if npc.attack else "Fight"}
    skills = {
        skill: max(rank - strength.blunted, 1) if skill in fighting else rank
        for skill, rank in npc.skills.items()
    }
    by_rank = dict(sorted(skills.items(), key=lambda pair: -pair[1]))
    return npc.but(skills=by_rank, stress=npc.stress + strength.stress)


def play(enemies: Sequence[WyrdNpc], party: Sequence[Any]) -> Play:
    return fight([_hero(member) for member in party], [_enemy(npc) for npc in enemies])


def _hero(member: Any) -> Fighter:
    bonuses = [each.skill for each in (*member.traits, *member.gear) if each.kind == "bonus"]
    return Fighter(member.skills, _weapon(member.skills, bonuses), bonuses)


def _enemy(npc: WyrdNpc) -> Fighter:
    bonuses = [each.skill for each in npc.traits if each.kind == "bonus" and each.skill]
    attack = npc.attack.skill if npc.attack else _weapon(npc.skills, bonuses)
    return Fighter(npc.skills, attack, bonuses, npc.stress, npc.wounds, npc.rating or 0, npc.count)


def _weapon(skills: dict[str, int], bonuses: Sequence[str]) -> str:
    """A +2 that applies in every other round is worth about one rank."""
    return max(DEFENCES, key=lambda skill: skills.get(skill, 0) + (skill in bonuses))
