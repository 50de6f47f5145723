"""The rules as data: abilities, the example Threats, Pay the Price and the procedures."""

from typing import Literal

from pydantic import Field

from dicepress.packs.rows import Entry, Row, Table


class ExampleThreat(Row):
    name: str
    group: Literal["social", "investigation", "peril"]
    icon: str
    text: str  # when to name it
    passes: str  # on 1-3
    lessened: str  # on 4/5
    avoided: str  # on 6


class Prices(Entry):
    """The options are marked on one card, so they are one row."""

    options: list[str] = Field(min_length=1)


class Rule(Entry):
    steps: list[str] = []
    house: bool = False


ABILITIES = Table("abilities", Entry, "What a Warden is rated in")
THREATS = Table("threats", ExampleThreat, "The example Threats")
PRICES = Table("pay-the-price", Prices, "The prices to mark, on one card")
RULES = Table("rules", Rule, "The procedures on the reference sheets")
