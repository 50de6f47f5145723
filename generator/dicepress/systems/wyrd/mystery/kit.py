"""A Wyrd one-shot as it is saved."""

from dicepress.story.kit import Kit, Titled
from dicepress.systems.wyrd.figures import WyrdNpc
from dicepress.systems.wyrd.investigator import Investigator
from dicepress.systems.wyrd.mystery.model import Mystery
from dicepress.systems.wyrd.scene import WyrdEncounter


class WyrdKit(Kit[Investigator, WyrdNpc, WyrdEncounter]):
    case: str = ""  # which of the setting's five kinds it is
    faction: Titled | None = None
    complications: list[str] = []
    mystery: Mystery
