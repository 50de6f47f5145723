"""What ENIGMA's documents hold."""

from dataclasses import replace

from pydantic import Field

from dicepress.core.phrases import Person
from dicepress.story import items
from dicepress.story.items import Character, Item


class Described(Item):
    name: str
    text: str = ""


class Hero(Character):
    archetype: str
    profession: str
    species: str = "human"
    icon: str = ""
    given_name: str | None = None  # where the family name comes first
    biography: str = ""
    drive: Described
    equipment: list[Described]
    knacks: list[str]
    lucky_saves: int = Field(ge=0, le=99)

    @property
    def person(self) -> Person:
        person, words = super().person, self.name.split()
        if self.given_name and self.given_name in words[1:]:
            return replace(person, name=self.given_name, surname=words[0])
        return person


class Npc(items.Npc):
    threshold: int = Field(ge=1, le=20)  # Successes that best them
    pool: int = Field(ge=1, le=20)
    move: str | None = None  # of an adversary: what their Success looks like
    offers: str | None = None  # of anyone else: what winning them over is worth


class Obstacle(Item):
    """A Gamble with both of its stakes."""

    name: str
    success: str
    blunder: str
    penalty: int = Field(0, ge=0, le=9)
    group: bool = False


class Encounter(items.Encounter[Npc]):
    place: str
    wide_shot: str  # to read aloud
    questions: list[str] = []
    truth: str | None = None  # for the Director: what is going on
    goal: str
    twist: str | None = None
    props: list[str] = []
    obstacles: list[Obstacle] = Field([], max_length=20)
    flashpoint: str | None = None
    breaks: str | None = None  # of a Tumult; follows "They give up"
    failure: str
    reward: str | None = None
    players: int = Field(4, ge=1, le=20)  # how many make its Group Gambles
    cast: list[Npc] = []  # those who get a card with it, but do not fight
