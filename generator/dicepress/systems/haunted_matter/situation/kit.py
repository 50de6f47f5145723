"""A situation as a document saves it."""

from dicepress.story import kit
from dicepress.systems.haunted_matter.encounters.items import Encounter
from dicepress.systems.haunted_matter.foes import Npc
from dicepress.systems.haunted_matter.pregen import Character


class Kit(kit.Kit[Character, Npc, Encounter]):
    """Its `countdown` is the clock, and its `endings` are what each side does if nobody stops it."""

    motif: str = ""
    dilemma: str = ""
    reward: str = ""
    trigger: str = ""  # what sets off the fight
