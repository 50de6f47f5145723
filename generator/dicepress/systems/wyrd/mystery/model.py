"""A mystery as it is saved."""

from pydantic import Field

from dicepress.story.items import Chance, Item


class Suspect(Item):
    name: str
    motive: str = ""
    alibi: str = ""
    facts: dict[str, str]
    tells: dict[str, str] = {}  # how each fact that is in plain sight shows on them


class Clue(Item):
    """Shows that the culprit's `fact` is `value`, and so clears whoever differs."""

    scene: str
    text: str
    fact: str
    value: str

    def clears(self, suspect: Suspect) -> bool:
        return suspect.facts.get(self.fact, self.value) != self.value


class Source(Item):
    """Where the players learn a fact that is not in plain sight, for all the suspects at once."""

    scene: str
    text: str
    fact: str


class Herring(Item):
    """Something that makes a suspect look guilty, and that their secret explains."""

    scene: str
    text: str
    suspect: str
    test: str = ""  # the roll that gets the secret out of them
    chance: Chance | None = None
    failure: str = ""


class Mystery(Item):
    culprit: str
    suspects: list[Suspect] = Field(min_length=1, max_length=12)
    clues: list[Clue] = Field(max_length=40)
    sources: list[Source] = []
    herrings: list[Herring] = []

    def cleared_by(self, clue: Clue) -> list[Suspect]:
        return [suspect for suspect in self.suspects if clue.clears(suspect)]
