"""The rules in brief, for the player aid and the GM screen."""

from dicepress.packs.rows import Entry, Table


class Rule(Entry):
    """A section of a reference page, which finds it by id. Its parts print in the order given here."""

    steps: list[str] = []
    head: list[str] = []
    widths: list[float] = []
    rows: list[list[str]] = []
    points: list[str] = []


RULES = Table("rules", Rule, "The rules in brief")
