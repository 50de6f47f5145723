"""Weapons, armor, every list of items, and the loot table that leads into them."""

from typing import Annotated, Literal

from pydantic import Field

from dicepress.packs.rows import Entry, Numbered, Ref, Table

Specialization = Literal[
    "one-handed", "two-handed", "dual wielding", "bows", "crossbows", "thrown", "firearms", "martial arts"
]


class Weapon(Entry):
    """`text` holds only what the fields do not: piercing, range and slots are worded from them."""

    specialization: Specialization | None = None
    trait: Literal["melee", "aim"]
    damage: int = Field(2, ge=1)  # for each success
    piercing: int = Field(0, ge=0)  # dice of an attack that armor cannot block
    size: float = Field(1, ge=0, alias="slots")
    hands: int = Field(1, ge=0, le=2)
    reach: int = Field(0, ge=0, le=3)  # in zones at most; a shot also reaches no farther than aim
    reload_on: list[int] = []  # faces of the main die
    shots: int | None = None  # between reloads


class Armor(Entry):
    """Each point blocks one damage die in a fight. A penalty point takes 1 from the highest die."""

    worn: Literal["body", "head", "shield"]
    armor: int = Field(ge=1)
    size: float = Field(1, ge=0, alias="slots")
    agility: int = 0
    visibility: int = 0
    sacrifice: int = 0  # the damage that giving it up prevents


class Item(Numbered):
    """Something carried. The game leaves these lists unnumbered; they are rolled in printed order."""

    size: float = Field(0.5, ge=0, alias="slots")
    brief: str = ""  # its rule, as short as it can be, for a sheet
    uses: int | None = None  # none: it lasts
    action: bool = False
    fatigue: int = 0  # that its user pays
    damage: str = ""  # "3 a success", "d20"
    piercing: int = 0
    armor: int = 0
    lasts: str = ""
    suits: Annotated[list[str], Ref("traits")] = []  # pregens with one of these at 2 may carry it
    essential: bool = False  # and always do, since the trait is no use without it


class Loot(Numbered):
    """A kind of find. `table` names the list that says which one it is."""

    table: str | None = None
    rarity: Literal["common", "rare", "very rare"] = "common"
    size: float = Field(0.5, ge=0, alias="slots")
    buy: int | None = None  # in treasures
    sell: int | None = None


WEAPONS = Table("weapons", Weapon, "Melee, thrown and ranged weapons")
ARMOR = Table("armor", Armor, "Armor, helmets and shields")
BASIC_ITEMS = Table("basic-items", Item, "What everyone carries, in no slot", die=10)
UTILITY_ITEMS = Table("utility-items", Item, "Common gear", die=20)
MEDICAL_ITEMS = Table("medical-items", Item, "Remedies, used during a rest of an hour or more", die=8)
ELIXIRS = Table("elixirs", Item, "Potions of alchemy", die=20)
DECOCTIONS = Table("decoctions", Item, "Weaker brews, most with a price", die=20)
TACTICAL_GEAR = Table("tactical-gear", Item, "Simple devices that work once", die=20)
TECHNOLOGY = Table("technology", Item, "Machines that run on an energy orb", die=20)
WONDERS = Table("wonders", Item, "Wonders of Jaruga: living things that the river changed", die=20)
EXOTIC_MATERIALS = Table("exotic-materials", Item, "Upgrades for weapons, armor and arcana", die=20)
LOOT = Table("loot", Loot, "What is found, followed into its own table", die=100)

ITEM_TABLES = (
    BASIC_ITEMS,
    UTILITY_ITEMS,
    MEDICAL_ITEMS,
    ELIXIRS,
    DECOCTIONS,
    TACTICAL_GEAR,
    TECHNOLOGY,
    WONDERS,
    EXOTIC_MATERIALS,
)
