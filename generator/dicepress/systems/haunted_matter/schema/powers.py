"""Powers, and the arcana that grant most of what is stronger."""

from typing import Annotated, Literal

from pydantic import Field

from dicepress.core.phrases import counted
from dicepress.packs.rows import Entry, Numbered, Ref, Table

Category = Literal["combat", "non-combat", "lesser", "major"]
Requirement = Literal["melee", "light-melee", "ranged", "shield", "armor", "unarmed", "unhindered"]


OPENING = "It gives an opening, and never settles a critical matter."
SPENDING = (
    "Spend successes on **scale** (one target 1, a zone 2, the scene 3), **complexity** (1, 2 or 3, for 2, 3 "
    "or 4 damage a success), **time** (2 turns 0, a scene 1, an hour 2, a day 3, the session 4) and "
    "**range** (2 zones 0, each 2 more 1)."
)
CASTING = (
    f"Roll the trait; unless you fail, add 1 success. {SPENDING} Outside a fight a partial costs 1 fatigue "
    "or 1 success. Two 1s bring corruption, unless the trait is religion."
)


class Power(Entry):
    """`text` is the whole rule but for the basic price, which `cost` words from the fields."""

    category: Category
    fatigue: int = Field(1, ge=0)
    rising: int = Field(0, ge=0)  # more fatigue for each earlier use in the scene
    action: bool = False
    per: str = ""  # what the price is for, where that is not one use: "a turn"
    traits: Annotated[list[str], Ref("traits")] = []  # one of them must be at `level`, or it does nothing
    level: int = Field(0, ge=0, le=4)
    suits: Annotated[list[str], Ref("traits")] = []  # it is dealt to those with one of these at 2
    attuned: bool = False  # one of `traits` is chosen with the power, for good
    casts: bool = False  # gives spellcasting with its trait
    spells: bool = False  # gives a spell with a set number of successes
    gear: list[Requirement] = []  # what its user must carry or leave behind
    item: str = ""  # a tiny thing that comes with it
    one_per_party: bool = False
    decisive: bool = False  # a non-combat power that does more than give an opening
    damage: int = 0  # for each success, in place of the weapon's
    bonus_damage: int = 0  # added to each success
    flat_damage: int = 0  # dealt once
    piercing: int = 0
    armor: int = 0

    @property
    def supernatural(self) -> bool:
        return self.category in ("lesser", "major")

    @property
    def rule(self) -> str:
        """Its text, with the limit that the game puts on non-combat powers as a class."""
        return f"{self.text} {OPENING}" if self.category == "non-combat" and not self.decisive else self.text

    @property
    def cost(self) -> str:
        """The price as a sheet or card gives it."""
        price = f"{self.fatigue} fatigue {self.per}".strip() if self.fatigue else "no fatigue"
        if self.action:
            price += " and an action" if self.fatigue else ", one action"
        return f"{price}, +{self.rising} for each repeat in a scene" if self.rising else price


class Arcanum(Numbered):
    """A haunted thing. It takes no slot and can be neither lost nor damaged."""

    form: str  # "Mask", "One-handed weapon"
    worn: str = ""  # two things are never worn in one place: "head", "back"
    weapon: Annotated[str | None, Ref("weapons")] = None
    armor: Annotated[str | None, Ref("armor")] = None
    grants: Annotated[str | None, Ref("powers")] = None
    fatigue: int = 0  # of its first effect
    uses: int | None = None  # before it is spent
    once_per: Literal["scene", "fight", "long rest", "session"] | None = None
    damage: int = 0  # for each success, in place of the weapon's
    bonus_damage: int = 0
    reach: int = 0  # in zones, in place of the weapon's
    unhindered: bool = False  # its armor has no agility penalty
    spells: bool = False  # gives a spell with a set number of successes
    slots_added: int = 0
    critical_dice: int = 0
    serves: Annotated[list[str], Ref("powers")] = []  # of no use without one of these
    gear: list[Requirement] = []

    @property
    def told_form(self) -> str:
        """What it is, unless its name says so."""
        return "" if self.form.casefold() in self.name.casefold() else self.form

    @property
    def rule(self) -> str:
        """Its text as a sheet gives it, with a box for each use."""
        uses = f"{counted(self.uses, 'use')} {'☐' * min(self.uses, 12)}" if self.uses else ""
        spells = SPENDING * self.spells
        return " ".join(filter(None, (self.told_form and f"*{self.told_form}.*", self.text, spells, uses)))


POWERS = Table("powers", Power, "Natural and supernatural powers")
ARCANA = Table("arcana", Arcanum, "Magical items", die=100)
