"""A character in the making, and the limits that the game sets on one."""

from dataclasses import dataclass, field

from dicepress.systems.haunted_matter.pregen import Purchase
from dicepress.systems.haunted_matter.schema.lives import Occupation
from dicepress.systems.haunted_matter.schema.powers import Power, Requirement
from dicepress.systems.haunted_matter.schema.traits import Race

MOST_POWERS = 6
MOST_AT_THREE = 6
MOST_AT_FOUR = 2  # one, for anyone with a supernatural power
MOST_SLOTS = 14
COMPETENT = 2
FIGHTS_WITH: dict[Requirement, str] = {
    "melee": "melee",
    "light-melee": "melee",
    "unarmed": "melee",
    "shield": "melee",
    "ranged": "aim",
}


@dataclass
class Draft:
    """`traits` is keyed by the ids of their table. `taken` holds the ids of the party's other powers."""

    occupation: Occupation
    race: Race
    traits: dict[str, int]
    taken: frozenset[str] = frozenset()
    powers: list[Power] = field(default_factory=list)
    specializations: int = 2
    extra_languages: int = 0
    slots: int = 10
    critical_dice: int = 2
    fate_points: int = 1
    immunity: str | None = None
    advances: list[Purchase] = field(default_factory=list)

    @property
    def supernatural(self) -> bool:
        return any(power.supernatural for power in self.powers)

    @property
    def gear(self) -> set[Requirement]:
        """What the powers ask of the weapons and armor."""
        return {need for power in self.powers for need in power.gear}

    @property
    def spent(self) -> int:
        return sum(purchase.cost for purchase in self.advances)

    def at_level(self, level: int) -> int:
        return list(self.traits.values()).count(level)

    def best(self, traits: list[str]) -> int:
        return max((self.traits.get(trait, 0) for trait in traits), default=0)

    def may_raise(self, trait: str) -> bool:
        level = self.traits[trait] + 1
        if level == 4:
            return self.at_level(4) < (1 if self.supernatural else MOST_AT_FOUR)
        return level < 3 or (level == 3 and self.at_level(3) < MOST_AT_THREE)

    def may_take(self, power: Power) -> bool:
        """Whether the rules allow it."""
        if power in self.powers or len(self.powers) >= MOST_POWERS or self.best(power.traits) < power.level:
            return False
        second = any(known.category == power.category for known in self.powers)
        return not (power.supernatural and (second or self.at_level(4) > 1))

    def can_use(self, power: Power) -> bool:
        """Whether it is allowed, and worth having with these traits and in this company."""
        arms = [FIGHTS_WITH[need] for need in power.gear if need in FIGHTS_WITH]
        return (
            self.may_take(power)
            and not (power.one_per_party and power.id in self.taken)
            and all(self.traits.get(trait, 0) >= COMPETENT for trait in arms)
            and (not power.suits or self.best(power.suits) >= COMPETENT)
            and not {"shield", "unhindered"} <= self.gear | set(power.gear)
        )
