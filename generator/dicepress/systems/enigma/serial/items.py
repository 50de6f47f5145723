"""What a serial's document holds on top of any kit's."""

from dicepress.story.items import Item
from dicepress.story.kit import Kit
from dicepress.systems.enigma.items import Described, Encounter, Hero, Npc


class Leg(Item):
    title: str
    place: str
    evening: int = 1
    antagonist: str  # a name of the cast
    scenes: list[str]  # their ids, in order
    thread: str = ""
    treasure: str = ""
    cliffhanger: str | None = None  # to read aloud; the way out is the lead of the Leg's last scene


class SerialKit(Kit[Hero, Npc, Encounter]):
    scheme: str
    twist: str = ""
    macguffin: Described
    gang: Described
    legs: list[Leg]
