"""The rules in brief."""

from dicepress.packs.rows import Entry, Table

RULES = Table("rules", Entry, "The rules in brief: tagged aid for the players, running for the Director")
