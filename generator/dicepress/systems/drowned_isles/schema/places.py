"""Places, and the Situations that can arise in each."""

from typing import Annotated, Literal

from pydantic import Field

from dicepress.packs.rows import Ref, Row, Table, Variants

MOST_THREATS = 3


class ThreatRow(Row):
    """One of the example Threats, told for one moment. `lessened` is dropped while it is Desperate."""

    threat: Annotated[str, Ref("threats")]
    passes: str
    lessened: str
    avoided: str
    desperate: bool = False


class MomentRow(Row):
    name: str  # what a Warden tries
    ability: Annotated[str, Ref("abilities")]
    threats: list[ThreatRow] = Field(min_length=1, max_length=MOST_THREATS)


class Entrance(Row):
    """One foe that a fight can have, and how it shows itself here."""

    foe: Annotated[str, Ref("adversaries")]
    text: str
    part: str | None = None  # in a plot: which of the cast fights with this foe's Actions
    wants: str | None = None  # what the foe wants there, in place of its usual want
    approach: str | None = None  # in a plot: in place of the foe's usual approach
    followers: Annotated[list[str] | None, Ref("adversaries")] = None  # in place of its usual ones


class SituationRow(Row):
    name: str
    type: Literal["fight", "social", "investigation", "peril"]
    local: Annotated[str | None, Ref("npcs")] = None  # fills {local}
    wants: str | None = None  # the local's, here, in place of those of their own story
    secret: str | None = None
    quote: str | None = None
    foes: list[Entrance] = []  # of a fight; the one that is drawn fills {foe}
    opening: Variants | None = None
    goal: str
    moments: list[MomentRow] = Field(min_length=1)
    pact: Variants
    failure: str
    finding: Variants | None = None  # what the Wardens can publish


class Place(Row):
    """One tagged `passage` lies on the way to anywhere, so a one-shot may sail through it."""

    name: str
    icon: str
    text: str  # to read aloud
    situations: list[SituationRow] = Field(min_length=1)


PLACES = Table("places", Place, "Where Situations arise", slots=("local", "foe"))
