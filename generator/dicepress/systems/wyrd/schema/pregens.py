"""What investigators are made from."""

from typing import Annotated, Literal

from pydantic import Field

from dicepress.packs.rows import Entry, Ref, Row, Table, Variants
from dicepress.story.schema import Gender

EdgeKind = Literal["bonus", "ability", "permission", "substitute", "reroll"]
Skills = Annotated[list[str], Ref("skills")]


class Skill(Entry):
    group: str = ""
    questions: bool = False  # rolled to draw out a suspect's secret
    guards: bool = False  # a suspect who has it is one step harder to question


class Role(Entry):
    pass


class Trait(Entry):
    """One that no concept lists is open to every character who has its skill."""

    text: str
    kind: EdgeKind = "ability"
    skill: Annotated[str | None, Ref("skills")] = None


class Gear(Trait):
    pass


class Story(Row):
    backstory: str
    personality: str


class Concept(Entry):
    role: Annotated[str, Ref("roles")]
    gender: Gender | None = None
    expert: Skills = Field(min_length=1)  # any may be the +3; the character has them all
    skills: Skills = []  # in falling fit
    traits: Annotated[list[str], Ref("traits")] = []
    gear: Annotated[list[str], Ref("gear")] = []
    appearances: Variants
    stories: list[Story] = Field(min_length=1)


SKILLS = Table("skills", Skill, "What a roll can add")
ROLES = Table("roles", Role, "A character’s place in the team")
CONCEPTS = Table(
    "concepts", Concept, "Who a character is, with the skills, traits, gear and stories that fit"
)
TRAITS = Table("traits", Trait, "What sets a character apart")
GEAR = Table("gear", Gear, "Things that carry a trait")
