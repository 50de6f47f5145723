"""A host's line-ups for one fight, from the weakest to the strongest."""

from collections import Counter
from collections.abc import Iterator

from dicepress.core.draws import Draw
from dicepress.story.tuning import PER_PLAYER, LineUp
from dicepress.systems.haunted_matter.encounters.staging import Faces

LEADER = "leader"
RANKS = (LEADER, "powerful", "strong", "group", "regular", "weak")
LED_BY_STRONG = {"hunt", "illusion-combat", "severing-power", "key-target", "special"}
NEED_A_WEAK_FOE = {"domination", "reinforcements", "buffed"}  # their rules point to one


def leading_rank(faces: Faces) -> str | None:
    """The class of the foe that the fight is about, if it is about one."""
    if faces.type.id == "boss-fight":
        return "powerful"
    return "strong" if LED_BY_STRONG & {faces.type.id, faces.modifier} else None


def ladder(draw: Draw, faces: Faces, players: int, leader: str | None, *, group: bool) -> list[LineUp]:
    """Line-ups of ranks. Each rung adds a foe or promotes one, so that none is weaker than the last.

    `leader` is the class of the foe who leads every line-up. A second strong foe comes late, since
    most of them read as one of a kind.
    """
    fixed = [LEADER] if leader else []
    fixed += ["group"] if group else []
    fixed += ["weak"] if NEED_A_WEAK_FOE & {faces.type.id, faces.modifier} else []
    least = 2 if faces.modifier in ("buffed", "key-target") else 1
    size = max(1, players + draw.number("enemies.band", -1, 1) - len(fixed))
    early = draw.chance("enemies.led", 0.6)

    band: Counter[str] = Counter(fixed)
    rungs = [_ranked(band)]
    for old, new in _promotions(size, players, leader, early=early):
        if old and band[old] > fixed.count(old):
            band[old] -= 1
        band[new] += 1
        rungs.append(_ranked(band))
    return [rung for rung in rungs if least <= len(rung) <= PER_PLAYER * players]


def _promotions(size: int, players: int, leader: str | None, *, early: bool) -> Iterator[tuple[str, str]]:
    """What each rung gives up, if it has one to spare, and what it gains."""
    officer = [] if leader else [("regular", "strong")]
    drill = [("weak", "regular")] * size
    yield from [("", "weak")] * size
    yield from [*drill[:1], *officer, *drill[1:]] if early else [*drill, *officer]
    yield from [("", "regular")] * min(2, players - 1)
    yield "regular", "strong" if leader == "powerful" else "powerful"
    yield from [("regular", "strong")] * (size + 1)
    yield from [("strong", "powerful")] * 2
    yield from [("", "strong"), ("strong", "powerful")] * (players // 2)


def _ranked(band: Counter[str]) -> LineUp:
    return tuple(rank for rank in RANKS for _ in range(band[rank]))
