"""The four d12 tables of a fight, their tellings, and the places where fights happen.

A face holds the mechanics. A telling says what that face is in this place and with these foes: it
`needs` the ids or tags of a place or a host. Its `{zone}` is a zone of the map.
"""

from typing import Annotated

from pydantic import Field

from dicepress.packs.rows import Entry, Numbered, Ref, Row, Table, Tags, Variants
from dicepress.story.shapes import Texture

SLOTS = ("zone", "foes", "leader", "least", "way_out", "crowd", "thing")


class Zone(Entry):
    brief: str  # the rule as short as it can be, for the key of a map
    texture: Texture = ""


class Face(Numbered):
    """One face of a d12. Its `text` is the rule that follows any telling of it."""

    on: Annotated[Tags, Ref("zones")] = []  # kinds of zone where it is best put; none: it has no zone
    adds: Annotated[str | None, Ref("zones")] = None  # an effect that it lays on its zone


class FightType(Face):
    main_die: str  # what a 1 on the main die does


class Telling(Row):
    face: str  # the id of a hazard, opportunity or modifier
    text: str
    zone: str | None = None  # the name of a zone of the place, which is then always on the map


class Goal(Telling):
    """A fight type told as a situation. Its `text` says what is going on."""

    goal: str
    failure: str
    thing: str = ""  # what is defended, broken or cut, as it stands in a sentence


class Clash(Row):
    """How two rolled faces that pull against each other are played together. It `needs` both their ids."""

    text: str


class Site(Row):
    """Ground to fight on. Its id and tags come into play for the fight."""

    name: str
    icon: str
    zones: dict[str, Annotated[str, Ref("zones")]] = Field(min_length=4)  # from the way in to the far end
    way_out: str = "the far side"  # beyond the last zone
    crowd: str = "bystanders"
    goals: list[Goal] = []
    tellings: list[Telling] = []


class Place(Site):
    read_aloud: Variants
    hosts: Annotated[Tags, Ref("hosts")] = Field(min_length=1)


ZONES = Table("zones", Zone, "Zone effects")
FIGHT_TYPES = Table("fight-types", FightType, "What a fight is about", SLOTS, die=12)
HAZARDS = Table("hazards", Face, "What makes a battlefield dangerous", SLOTS, die=12)
OPPORTUNITIES = Table("opportunities", Face, "Ways to gain the upper hand", SLOTS, die=12)
MODIFIERS = Table("modifiers", Face, "What sets the enemy apart", SLOTS, die=12)
GOALS = Table("goals", Goal, "Fight types told as situations", SLOTS)
TELLINGS = Table("tellings", Telling, "Hazards, opportunities and modifiers told concretely", SLOTS)
CLASHES = Table("clashes", Clash, "Rules for fight results that clash", SLOTS)
PLACES = Table("places", Place, "Places to fight in", SLOTS)
