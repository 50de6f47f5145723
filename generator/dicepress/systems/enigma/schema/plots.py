"""Serials: plots whose scenes are grouped into Legs, joined by cliffhangers.

A plot holds more Legs than one kit uses. Each cliffhanger names the Leg that it causes, so the Legs
form a graph, and a kit is one path through it. The ids of the Legs on that path are in play as tags.
"""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from dicepress.packs.rows import Ref, Row, Table, Variants
from dicepress.story.schema import Part, Plot, SceneRow
from dicepress.systems.enigma.schema.npcs import Adversary
from dicepress.systems.enigma.schema.places import EncounterType, ObstacleRow

# The details that every serial has, with the keys that each option needs besides its text.
DETAILS = {"macguffin": ("about",), "gang": (), "scheme": (), "twist": ("sign", "proof", "turn")}


class Figure(Part):
    """One of the cast. Those with a `move` are against the heroes."""

    tier: Annotated[str, Ref("tiers")] = "minion"
    move: Variants | None = None  # follows the words "On a hit."
    offers: Variants | None = None  # follows the word "Offers"


class Beat(SceneRow):
    """A scene that is an Encounter. Its `read_aloud` is the Wide Shot."""

    type: EncounterType
    place: str
    question: Variants  # the leading question of the Wide Shot
    goal: Variants
    obstacles: list[ObstacleRow] = Field(min_length=1)
    flashpoint: Variants | None = None
    failure: Variants  # what it costs; the story goes on regardless
    onward: Variants | None = None  # what points to the Leg's next scene
    summary: Variants | None = None  # the scene in a sentence, to tell in its place when it is cut


class Cliffhanger(Row):
    to: str  # the Leg that it causes
    text: Variants  # read aloud, whether the Leg was won or lost
    then: Variants  # the way out, and why that leads to the next Leg
    direct: bool = False  # the way there leaves no room for a stopover


class LegRow(Row):
    """An episode. One that no cliffhanger leads to opens the serial; one that has none ends it."""

    title: Variants
    place: str
    antagonist: str  # an id of the cast
    thread: Variants  # follows the words "Offer as a Thread:"
    treasure: Variants
    scenes: list[Beat] = Field(min_length=1)
    cliffhangers: list[Cliffhanger] = []


class Serial(Plot):
    cast: list[Figure]  # type: ignore[assignment]
    scenes: list[SceneRow] = Field([], max_length=0)  # they are in the Legs
    minions: Adversary  # the rank and file of `{gang}`
    breaks: str  # follows "They give up"
    legs: list[LegRow] = Field(min_length=3)
    stopovers: list[Beat] = []  # Encounters that fit between any two Legs, for a long evening

    def slots(self) -> set[str]:
        """A moment can name the scene that ends the first Leg, the last but one, or the last."""
        return {*super().slots(), "opening", "middle", "finale"}

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if faults := list(self._faults()):
            raise ValueError("; ".join(faults))
        return self

    def _faults(self) -> Iterator[str]:
        for name, keys in DETAILS.items():
            if name not in self.details:
                yield f"details needs '{name}'"
            for option in self.details.get(name, ()):
                yield from (f"each {name} needs '{key}'" for key in keys if not hasattr(option, key))
        cast = {part.id: part for part in self.cast}
        beats = [*(beat for leg in self.legs for beat in leg.scenes), *self.stopovers]
        for number, leg in enumerate(self.legs, 1):
            if leg.antagonist not in cast or not cast[leg.antagonist].move:
                yield f"the antagonist of Leg '{leg.id}' must be one of the cast who has a move"
            if not any(beat.hours == 2 for beat in leg.scenes):
                yield f"Leg '{leg.id}' needs a scene for the shortest kit"
            for cliffhanger in leg.cliffhangers:
                if cliffhanger.to not in [later.id for later in self.legs[number:]]:
                    yield f"Leg '{leg.id}' has a cliffhanger to '{cliffhanger.to}', which is no later Leg"
        for beat in beats:
            yield from (
                f"'{who}' in scene '{beat.id}' is not in the cast" for who in beat.who if who not in cast
            )
        for handout in self.handouts:
            if handout.scene not in [beat.id for beat in beats]:
                yield f"a handout is found in '{handout.scene}', which is no scene"


PLOTS = Table("plots", Serial, "Serials for one-shots")
