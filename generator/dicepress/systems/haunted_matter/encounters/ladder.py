"""A host's line-ups for one fight, from the weakest to the strongest."""

from typing import NamedTuple

from dicepress.core.draws import Draw
from dicepress.story.tuning import PER_PLAYER
from dicepress.systems.haunted_matter.encounters.staging import Faces
from dicepress.systems.haunted_matter.foes import Npc

LEADER, GROUP = "leader", "group"
POWERFUL, STRONG, REGULAR, WEAK = ["powerful"], ["strong"], ["regular"], ["weak"]
LED_BY_STRONG = {"hunt", "illusion-combat", "severing-power", "key-target", "special"}
NEED_A_WEAK_FOE = {"domination", "reinforcements", "buffed"}  # their rules point to one
# At each degree of wear: the share of HP left, armor lost, and the most damage a die.
WEAR = ((1, 0, 2), (0.75, 1, 2), (0.55, 2, 2), (0.4, 3, 2), (0.55, 2, 1), (0.4, 4, 1), (0.2, 4, 1))
WORN = "Starts the fight already hurt (house rule)."
# What each temper adds to every foe: damage a die, piercing, base damage, and a share of its HP.
TEMPERS = {
    -4: (-2, 0, -1, -0.6),
    -3: (-1, 0, -1, -0.3),
    -2: (-1, 0, 0, 0),
    -1: (0, 0, 0, -0.3),
    0: (0, 0, 0, 0),
    1: (0, 1, 0, 0.2),
    2: (1, 0, 0, 0.2),
    3: (1, 1, 0, 0.4),
    4: (1, 1, 1, 0.6),
    5: (2, 1, 1, 0.8),
    6: (2, 2, 2, 1),
    7: (2, 2, 3, 1),
    8: (3, 2, 4, 1),
}
FIERCER, FEEBLER = "Fiercer than usual (house rule).", "Feebler than usual (house rule)."


class Rung(NamedTuple):
    ranks: list[str]
    wear: int = 0  # of the leader, the group and any strong foe
    temper: int = 0  # of everyone


def leading_rank(faces: Faces) -> str | None:
    """The class of the foe that the fight is about, if it is about one."""
    if faces.type.id == "boss-fight":
        return "powerful"
    return "strong" if LED_BY_STRONG & {faces.type.id, faces.modifier} else None


def worn(foe: Npc, wear: int, breaks_at: int = 0) -> Npc:
    """A foe whom the dice demand, cut down to what a small or peaceable party can face."""
    if not wear:
        return foe
    share, armor_lost, most_damage = WEAR[wear - 1]
    return foe.but(
        hp=breaks_at + max(1, round((foe.hp - breaks_at) * share)),
        armor=max(0, foe.armor - armor_lost),
        damage=min(foe.damage, most_damage),
        piercing=0,
        specials=[WORN, *foe.specials] if share < 1 else foe.specials,
    )


def tempered(foe: Npc, temper: int, *, group: bool) -> Npc:
    """Only one foe answers each roll, so in a race against a clock more of them add nothing. Fiercer ones do."""
    *gains, share = TEMPERS[temper]
    damage, piercing, base = (min(int(gain), foe.dice) for gain in gains)  # the weak stay weak
    changed = foe.but(
        damage=max(min(foe.damage, 1), foe.damage + damage),
        piercing=foe.piercing + piercing,
        base=max(0, foe.base + base),
        hp=foe.hp if group else max(1, round(foe.hp * (1 + share))),
    )
    if changed == foe or WORN in foe.specials:
        return changed
    return changed.but(specials=[FIERCER if temper > 0 else FEEBLER, *foe.specials])


def ladder(draw: Draw, faces: Faces, players: int, *, leader: str | None, group: bool) -> list[Rung]:
    """Each rung heals, adds, promotes or angers foes. `leader` is the class of whoever stands first.

    No class above regular comes twice, since those foes read as one of a kind.
    """
    head = [LEADER] * bool(leader) + [GROUP] * group
    tail = WEAK if NEED_A_WEAK_FOE & {faces.type.id, faces.modifier} else []
    size = max(1, players + draw.number("enemies.band", -1, 1) - len(head) - len(tail))
    if head:
        if group:
            size = 0
        elif faces.type.id == "boss-fight":
            size = (2 if players > 2 else 1) - len(tail)
        elif faces.modifier == "special" and faces.type.id not in LED_BY_STRONG:
            size = 1
        else:
            size = max(1, size - 1)
        rungs = [Rung(WEAK * size, wear) for wear in range(len(WEAR), 0, -1)]
        rungs += map(Rung, [WEAK * size, *_drilled(size), *_swelled(size, players)])
    elif draw.chance("enemies.led", 0.5):
        rungs = _officered(size, players)
    else:
        bands = [*_rabble(size), *_drilled(size), *_swelled(size, players)]
        rungs = [*map(Rung, bands), *(Rung(STRONG + bands[-1][1:], wear) for wear in (1, 0))]
    room = PER_PLAYER * players - len(head) - len(tail)
    rungs = [rung for rung in rungs if len(rung.ranks) <= room]
    rungs += _elite(len(rungs[-1].ranks), leader)
    return [rung._replace(ranks=head + rung.ranks + tail) for rung in rungs]


def _rabble(size: int) -> list[list[str]]:
    return [WEAK * count for count in range(1, size + 1)]


def _drilled(size: int) -> list[list[str]]:
    return [REGULAR * count + WEAK * (size - count) for count in range(1, size + 1)]


def _swelled(size: int, players: int) -> list[list[str]]:
    """Two more foes, and enough to outnumber the party, each joining as a weak one first."""
    counts = range(size, max(size + 2, players + 1))
    return [REGULAR * count + last for count in counts for last in (WEAK, REGULAR)]


def _officered(size: int, players: int) -> list[Rung]:
    """A strong foe takes over early, from a band that is still mostly weak."""
    escort = max(1, size - 2)
    rungs = [Rung(band) for band in (*_rabble(size), *_drilled(size)[: size // 2])]
    rungs += [Rung(STRONG + WEAK * escort, wear) for wear in (2, 1, 0)]
    return rungs + [Rung(STRONG + band) for band in (*_drilled(escort), *_swelled(escort, players - 1))]


def _elite(size: int, leader: str | None) -> list[Rung]:
    """The host's champions join one by one, and then the whole band grows fiercer."""
    champions = [rank for rank in (*POWERFUL, *STRONG) if rank != leader]
    bands = [champions[:count] + REGULAR * (size - count) for count in range(1, len(champions) + 1)]
    return [*map(Rung, bands), *(Rung(bands[-1], temper=temper) for temper in TEMPERS if temper > 0)]
