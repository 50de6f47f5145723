"""Row models that every game's content shares: names, bonds, NPCs and plots.

A game subclasses the ones that it needs more of, and declares their tables in its own `schema/`.
"""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from dicepress.core.phrases import PERSON_SLOTS
from dicepress.packs.rows import Line, Ref, Row, Table, Variants

CONTENT_TAGS = (
    "spiders", "insects", "snakes", "rats", "body-horror", "gore", "undead", "drowning", "fire", "disease",
    "drugs", "madness", "animal-harm", "confinement",
)  # fmt: skip
"""What a table may want to leave out. Every game uses the same words for it."""

Gender = Literal["male", "female"]


class People(Row):
    """A people whose given names and surnames go together. One without surnames goes by one name."""

    name: str
    family_first: bool = False
    places: list[str] = []  # where one of them may have been born


class Name(Row):
    name: str
    people: Annotated[str | None, Ref("peoples")] = None  # none: any people

    @cached_property
    def key(self) -> str:
        """Two people never share a word of their names, whichever table it came from."""
        return name_key(self.name)


def name_key(word: str) -> str:
    return f"name:{word.casefold()}"


class GivenName(Name):
    gender: Gender | None = None  # none: anyone


class Surname(Name):
    feminine: str | None = None  # where the form differs: Orlov, Orlova


PEOPLES = Table("peoples", People, "The peoples that names are drawn from")
GIVEN_NAMES = Table("given-names", GivenName, "Given names")
SURNAMES = Table("surnames", Surname, "Surnames")
BONDS = Table("bonds", Line, "What ties a character to {other}, another of the party", slots=("other",))


class NpcStory(Row):
    """One person that a role can be. The four parts tell one story; their slots speak of the NPC."""

    appearance: str  # a look with one mannerism, in whole sentences
    wants: str  # follows the word "Wants": "the inquest closed by Friday."
    secret: str  # a weakness or secret that the players can use, in whole sentences
    quote: str  # a line to say, without quotation marks; for what cannot speak, its sound in (brackets)


class NpcRole(Row):
    """A kind of NPC. Games add their numbers, and name the tables `adversaries` and `npcs`."""

    name: str  # "Night porter"
    icon: str
    being: Literal["person", "beast", "horror", "machine"] = "person"
    names: list[str] = []  # for what takes no name from the peoples: "Old Tallow"
    gender: Gender | None = None
    stories: list[NpcStory] = Field(min_length=1)


class Detail(Row):
    """One option of a plot's named choice. `{heirloom}` gives its text, `{heirloom.where}` any other key.

    Its `tags` come into play for the whole kit, which is how one cause or twist selects the texts,
    scenes and handouts that `need` it. Its texts may use the cast and other details.
    """

    model_config = ConfigDict(extra="allow")

    text: str = ""


class Part(Row):
    """One of a plot's cast. Its id is a slot in every text of the plot: `{cook}`, `{cook.they}`."""

    role: str  # "The cook"
    icon: str
    being: Literal["person", "beast", "horror", "machine"] = "person"
    names: list[str] = []
    gender: Gender | None = None
    people: Annotated[str | None, Ref("peoples")] = None
    kin: str | None = None  # an earlier part's id: of the same people, though with a surname of their own
    offstage: bool = False  # named in the texts, but gets no card: the victim, the absent heir
    appearance: Variants | None = None  # as in NpcStory, with this part as the subject
    wants: Variants | None = None
    secret: Variants | None = None
    quote: Variants | None = None


class LeadRow(Row):
    """What points to another scene. It is dropped when that scene is not in the kit."""

    to: str
    text: Variants


class SceneRow(Row):
    """A scene or place. The first of a plot is its start. Games add their rolls."""

    title: Variants
    icon: str = ""
    hours: int = Field(2, ge=2, le=4)  # the shortest kit that has it
    final: bool = False
    read_aloud: Variants
    text: Variants | None = None  # for the GM: what is going on here
    who: list[str] = []  # ids of the cast
    learn: list[Variants] = []
    leads: list[LeadRow] = []


class TitledRow(Row):
    """An ending, a complication or a step of the countdown."""

    title: Variants
    text: Variants


class StakeRow(Row):
    """Why one player character cares, and their moment. `needs` may name a role or archetype id.

    `stake` prints on the player's sheet, so it gives nothing away; `moment` is for the GM. The
    subject is the character. A plot needs at least eight without `needs`, for a table of eight.
    """

    stake: Variants
    moment: Variants


class HandoutRow(Row):
    """A paper that the players find. It holds a real clue, and never the answer."""

    kind: Literal["letter", "telegram", "cutting", "ledger", "note", "notice"]
    title: Variants  # what the GM calls it; printed small on the handout, so it gives nothing away
    scene: str  # where it is found
    heading: Variants | None = None  # letterhead, headline, addressee
    dateline: Variants | None = None
    text: list[Variants] = []  # paragraphs
    rows: list[list[Variants]] = []  # of a ledger; the first names the columns
    signed: Variants | None = None
    clue: Variants  # for the GM: what it shows


class Plot(Row):
    """A one-shot's frame. Cast, scenes, endings, stakes and handouts are left out unless their `needs` hold."""

    name: str
    text: str  # one line for `list`, without slots or spoilers
    icon: str
    title: Variants
    details: dict[str, Annotated[list[Detail], Field(min_length=1)]] = {}  # chosen in this order
    cast: list[Part]
    premise: Variants  # what the players may know
    truth: list[Variants]  # joined into one account
    start: Variants  # the strong start
    countdown: list[TitledRow]
    scenes: list[SceneRow] = Field(min_length=1)
    endings: list[TitledRow]
    stakes: list[StakeRow] = Field(min_length=1)
    handouts: list[HandoutRow]

    def slots(self) -> set[str]:
        return {*self.details, *(part.id for part in self.cast)}

    def slot_parts(self) -> dict[str, set[str]]:
        keys = {
            name: {"text", "plural", *(key for option in options for key in option.model_extra or ())}
            for name, options in self.details.items()
        }
        return keys | {part.id: set(PERSON_SLOTS) for part in self.cast}
