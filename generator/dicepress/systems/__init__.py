"""The games. Each is a package here, a folder in `content/` and one in `templates/`."""

from dicepress.core.errors import unknown
from dicepress.core.phrases import slug
from dicepress.story.system import System

SYSTEMS = (
    System("wyrd"),
    System("enigma"),
    System("haunted-matter", aliases=("hm",)),
    System("drowned-isles"),
    System("enigma-arcanepunk"),
)


def find_system(name: str) -> System:
    for system in SYSTEMS:
        if slug(name) in (system.id, *system.aliases):
            return system
    raise unknown("system", name, (system.id for system in SYSTEMS))
