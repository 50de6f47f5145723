"""`roll` and `deck`."""

from dicepress.packs.content import Content
from dicepress.story.items import TableRow
from dicepress.story.kinds.tables import Tables, plain_face
from dicepress.systems.wyrd.schema.pregens import Gear, Trait


def _edge(row: Trait, content: Content) -> TableRow:
    kicker = " · ".join(filter(None, ["Gear" if isinstance(row, Gear) else "Trait", row.kind, row.skill]))
    return plain_face(row, content).but(kicker=kicker)


KIND = Tables(faces={"traits": _edge, "gear": _edge})
