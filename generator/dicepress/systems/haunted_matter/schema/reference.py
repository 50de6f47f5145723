"""Rows of the player aid, the GM screen and the moves sheet."""

from typing import Annotated, Literal

from pydantic import Field

from dicepress.packs.rows import Entry, Ref, Row, Table

Sheet = Literal["aid", "rolls", "fights", "harm", "world", "moves", "kit"]


class Move(Entry):
    """Something a player can declare. `text` says when it applies; a result left empty is the usual one."""

    traits: Annotated[list[str], Ref("traits")] = []  # none: whichever fits
    full: str = ""
    partial: str = ""
    failure: str = ""
    spend: str = ""  # what its points buy


class Rule(Row):
    """One headed passage of the rules in brief: some lines, a small table, or both."""

    name: str
    icon: str
    sheet: Sheet
    lines: list[str] = []
    rows: list[list[str]] = []  # the first names the columns
    widths: list[float] = []


class Standing(Entry):
    """A step of reputation."""

    level: int = Field(ge=-5, le=5)


class Wealth(Entry):
    """A level of the wealth that the party shares."""

    deposit: int = Field(0, ge=0)  # treasures that it takes to rise to it


MOVES = Table("moves", Move, "The moves that players can declare")
RULES = Table("rules", Rule, "The rules in brief, for the player aid and the GM screen")
REPUTATION = Table("reputation", Standing, "How a faction sees the party")
WEALTH = Table("wealth", Wealth, "What the party can afford")
