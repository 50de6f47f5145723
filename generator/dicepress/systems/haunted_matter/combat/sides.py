"""Characters and foes as a simulated fight keeps track of them."""

from collections.abc import Callable
from dataclasses import dataclass

from dicepress.core.phrases import slug
from dicepress.packs.content import Content
from dicepress.systems.haunted_matter.arms import Attack, arms
from dicepress.systems.haunted_matter.foes import Npc
from dicepress.systems.haunted_matter.pregen import Character
from dicepress.systems.haunted_matter.schema.npcs import TIERS

Random = Callable[[], float]
BLOCKS = 4  # the most damage that one point of armor stops
TIRED = 6
OPENERS = ("brutal", "hunter", "assassin", "finesse")


@dataclass(frozen=True, slots=True)
class Sheet:
    """What does not change about a character in a fight."""

    dice: int
    damage: int
    piercing: int
    melee: bool
    reload_on: tuple[int, ...]
    slots: int
    armor: int
    critical_dice: int
    traits: dict[str, int]
    opener: str  # a power that is spent on the first attack
    powers: frozenset[str]

    @classmethod
    def of(cls, character: Character, content: Content) -> "Sheet":
        kit = arms(character, content)
        best = max(kit.attacks, key=_worth)
        usable = {"hunter": best.reach > 0, "assassin": not best.reach, "finesse": best.weapon.hands < 2}
        return cls(
            dice=best.dice,
            damage=best.damage,
            piercing=best.piercing,
            melee=not best.reach,
            reload_on=tuple(best.weapon.reload_on),
            slots=kit.slots,
            armor=kit.armor - (kit.shield if best.weapon.hands > 1 else 0),
            critical_dice=kit.critical_dice,
            traits=character.traits,
            opener=next((power for power in OPENERS if kit.has(power) and usable.get(power, True)), ""),
            powers=frozenset(power.id for power in kit.powers),
        )


def _worth(attack: Attack) -> float:
    """A weapon that must be reloaded after each shot is used every other turn."""
    return attack.dice * (attack.damage + attack.piercing / 4) / (2 if attack.weapon.shots == 1 else 1)


class Hero:
    __slots__ = (
        "armor", "bleeding", "critical_dice", "fatigue", "hindered", "hp",
        "opener", "sheet", "spare", "statuses", "up",
    )  # fmt: skip

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.hp, self.armor, self.critical_dice = sheet.slots, sheet.armor, sheet.critical_dice
        self.opener = sheet.opener
        self.spare = sheet.powers  # those not yet used
        self.statuses: frozenset[str] = frozenset()
        self.fatigue = 0
        self.hindered = self.bleeding = False
        self.up = True

    def prefers(self, traits: tuple[str, ...]) -> bool:
        """Whether this character is better at one of these than at fighting."""
        return any(self.sheet.traits.get(trait, 1) > self.sheet.dice for trait in traits)

    def tire(self, fatigue: int = 1) -> None:
        self.fatigue += fatigue
        self.hp = max(0, self.hp - fatigue)
        if self.fatigue >= self.sheet.slots:
            self.up = False

    def hurt(self, damage: int, random: Random) -> None:
        """Below 0 HP the critical damage dice decide, and one of them is lost."""
        self.hp -= damage
        if self.hp >= 0:
            return
        dice = self.critical_dice - (damage > self.sheet.slots - self.fatigue and self.critical_dice > 1)
        dice += bool(dice) and "immortal" in self.sheet.powers
        best = max((int(random() * 6) + 1 for _ in range(dice)), default=0)
        self.critical_dice = max(0, self.critical_dice - 1)
        self.hp = 1
        if best < 6:
            self.fatigue = min(self.fatigue + 3, self.sheet.slots - 1)
        if best < 4:
            self.up = False


@dataclass(frozen=True, slots=True)
class Block:
    """What does not change about a foe in a fight."""

    dice: int
    hp: int
    armor: int
    damage: int
    base: int
    piercing: int
    members: int
    hp_each: int  # of a group's members
    breaks_at: int
    steadfast: bool  # never tests morale, and may survive 0 HP
    swarm: bool
    powers: tuple[tuple[str, ...], ...]  # what fires on each face of the main die

    @classmethod
    def of(cls, npc: Npc, content: Content) -> "Block":
        tier = content.get(TIERS, npc.tier)
        return cls(
            dice=npc.dice,
            hp=npc.hp,
            armor=npc.armor,
            damage=npc.damage,
            base=npc.base,
            piercing=npc.piercing,
            members=tier.members if tier else 1,
            hp_each=max(1, tier.hp // tier.members) if tier else npc.hp,
            breaks_at=tier.breaks_at if tier else 0,
            steadfast=slug(npc.tier) in ("strong", "powerful"),
            swarm=slug(npc.tier) == "swarm",
            powers=tuple(
                tuple(p.does for p in npc.powers if p.die[0] <= face <= p.die[1]) for face in range(7)
            ),
        )


class Foe:
    __slots__ = ("armor", "block", "hp")

    def __init__(self, block: Block) -> None:
        self.block, self.hp, self.armor = block, block.hp, block.armor

    @property
    def bodies(self) -> int:
        return -(-self.hp // self.block.hp_each)


def through_armor(wearer: Hero | Foe, dice: int, damage: int, piercing: int) -> int:
    """The damage that is left when the wearer has spent all the armor that can be spent on it."""
    blocked = min(wearer.armor, dice - piercing)
    if blocked <= 0:
        return dice * damage
    wearer.armor -= blocked
    return dice * damage - blocked * min(damage, BLOCKS)
