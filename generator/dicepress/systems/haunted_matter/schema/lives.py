"""What pregens are written from: a past occupation, and a story that goes with it."""

from typing import Annotated

from pydantic import Field

from dicepress.packs.rows import Line, Ref, Row, Table


class Life(Row):
    """One person that an occupation can have made. Every part tells the same story.

    The tag `old` asks for someone in the later half of their race's years.
    """

    concept: str  # the line under the name
    appearance: str  # dress or manner that suits any race; the body comes from `looks`
    backstory: str
    matters_most: str
    ambition: str
    fear: str
    bond: str  # with someone outside the party
    secret: str
    tie: str  # to the party as a whole
    question: str  # that two other players answer, without quotation marks
    keepsake: str = ""  # a tiny thing, which takes no slot


class OwnWeapon(Row):
    name: str
    weapon: Annotated[str, Ref("weapons")]


class OwnArmor(Row):
    name: str
    armor: Annotated[str, Ref("armor")]


class Occupation(Row):
    """A party looks for the tags `fighter` and `talker` among its first three members."""

    name: str
    icon: str
    peoples: Annotated[list[str], Ref("peoples")] = []  # where the work is most common
    best: Annotated[list[str], Ref("traits")] = Field(min_length=2)  # the first and one other are at 3
    always: Annotated[list[str], Ref("traits")] = Field([], max_length=3)  # at 2 or more
    good: Annotated[list[str], Ref("traits")] = []  # what else may be at 2
    powers: Annotated[list[str], Ref("powers")] = Field(min_length=1)
    weapons: list[OwnWeapon] = []
    armor: list[OwnArmor] = []
    kit: str = ""  # the tools of the trade, in half a slot
    gear: list[str] = []  # ids of utility and medical items
    companion: str = "A rough-coated hound"  # for the Animal Companion power
    stories: list[Life] = Field(min_length=1)


OCCUPATIONS = Table("occupations", Occupation, "Past occupations, each with its stories")
LOOKS = Table("looks", Line, "How someone of each race looks")
GIFTS = Table("gifts", Line, "How a supernatural power came to someone")
