"""An encounter as it is saved."""

from dicepress.story.items import Encounter
from dicepress.systems.wyrd.figures import WyrdNpc
from dicepress.systems.wyrd.obstacles import Boost, Obstacle

SETBACKS = 2  # the failed rolls that lose a scene that is not a fight


class WyrdEncounter(Encounter[WyrdNpc]):
    place: str = ""
    read_aloud: str = ""
    truth: str = ""  # for the GM: what is going on, and why
    goal: str = ""
    twist: str = ""
    obstacles: list[Obstacle] = []
    boosts: list[Boost] = []
    success: str = ""
    failure: str = ""
    concession: str = ""  # what the party gives up, and keeps, by conceding
    cast: list[WyrdNpc] = []  # who is there but is not to be fought
