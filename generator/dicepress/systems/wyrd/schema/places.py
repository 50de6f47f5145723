"""Places, each with the encounters that can happen there."""

from typing import Annotated, Literal

from pydantic import Field

from dicepress.packs.rows import Line, Ref, Row, Table
from dicepress.story.schema import Gender

EncounterType = Literal["fight", "investigation", "social", "chase"]


class ObstacleRow(Row):
    name: str  # what is tried: "Read the blotter"
    skills: Annotated[list[str], Ref("skills")] = Field(min_length=1)  # any one of them will do
    difficulty: int = Field(ge=-4, le=5)
    success: str
    tie: str  # what success costs on a tie


class BoostRow(Row):
    """Something in the scene that a character can turn into +2 on one roll."""

    name: str
    skill: Annotated[str, Ref("skills")]  # rolled to gain it
    text: str


class Part(Row):
    """What replaces a role's usual story, so that the person belongs to the scene."""

    appearance: str = ""
    wants: str = ""
    secret: str = ""
    quote: str = ""
    gender: Gender | None = None
    names: list[str] = []
    weapon: str = ""  # this and `concedes` are an adversary's
    concedes: str = ""


class Situation(Row):
    """One encounter. The subject of its texts is `who`, a row of `npcs` or of `adversaries`.

    `{who}` introduces them: "the butler Ezra Quill". In a fight they are the leader, and `{foes}`
    counts the followers: "three dock bullies".
    """

    type: EncounterType
    name: str
    who: str
    part: Part | None = None
    followers: Annotated[list[str], Ref("adversaries")] = []  # where not all of the leader's would fit
    follower: Part | None = None  # as `part`, for the follower who stands out
    opening: str  # read aloud after the place's own line
    truth: str = ""  # for the GM: what is going on, and why
    goal: str
    obstacles: list[ObstacleRow] = Field(min_length=1)
    twists: list[Line] = []  # the seed picks one, to spring when the scene is half done
    boosts: list[BoostRow] = []  # without any, the place's are used
    success: str
    failure: str  # what it costs, and how the story goes on
    concession: str  # what the party gives up, and keeps, by conceding


class Place(Row):
    name: str
    icon: str
    text: str  # to read aloud
    boosts: list[BoostRow] = []  # for a fight
    situations: list[Situation] = Field(min_length=1)

    def slots(self) -> set[str]:
        return {"foes", "who"}


PLACES = Table("places", Place, "Where encounters happen")
