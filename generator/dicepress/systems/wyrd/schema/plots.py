"""Mysteries. A plot names no culprit: any suspect can be the one, and each clue is written both ways.

Besides its cast and details, a plot's texts may use these slots:

    {culprit} {guilt}     who did it, and their motive's `guilt`; for the truth, the reveal and the endings
    {scapegoat}           an innocent suspect, for the ending that goes wrong
    {friend} {rival}      two suspects, for stakes; drawn without regard to guilt, as is
    {suspect}             any suspect, for a complication
    {count}               how many suspects there are, in words
    {these}               in `known`: the suspects who have the first of a fact's two values
    {paper}               in a handout: what it says of its scene's clue

A short kit leaves one suspect out, so no text but a suspect's own may name one by id. Those of
the cast who are in none of a kit's scenes get no card.
"""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from dicepress.packs.rows import Entry, Line, Ref, Row, Table, Variants
from dicepress.story.schema import HandoutRow, NpcStory, Part, Plot, SceneRow
from dicepress.systems.wyrd.schema.places import BoostRow

Case = Literal[
    "classic crime",
    "scientific anomaly",
    "supernatural encounter",
    "political intrigue",
    "exploratory adventure",
]
SLOTS = {"culprit", "guilt", "scapegoat", "friend", "rival", "suspect", "count", "these", "paper"}


class Tell(Row):
    """A fact that is in plain sight, with ways to show each of its values on a suspect."""

    name: str
    values: dict[str, Variants]


class Faction(Entry):
    moves: list[Line] = Field(min_length=1)  # complications that suit any of its plots


class Evidence(Row):
    """A fact with two values, and the clue that a culprit with each would leave in this scene.

    The fact is a row of `tells`, or else `known` says how two scenes give it for every suspect.
    """

    name: str
    clues: dict[str, Variants] = Field(min_length=2, max_length=2)
    paper: dict[str, Variants] = {}  # the same traces in the words of the scene's handout
    known: dict[str, Variants] = {}

    @property
    def values(self) -> list[str]:
        return list(self.clues)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.paper and self.paper.keys() != self.clues.keys():
            raise ValueError(f"'{self.name}' needs the same two values under paper as under clues")
        if len(self.known) == 1:
            raise ValueError(f"'{self.name}' must be known in two scenes, since either may be missed")
        return self


class RollRow(Row):
    """A roll that wins an advantage or pays a cost. The scene's clue never hangs on it."""

    setup: str = ""  # what calls for it; joins the scene's text
    skill: Annotated[str, Ref("skills")]
    difficulty: int = Field(ge=-4, le=5)
    text: str  # "to search the car"
    success: str
    cost: str


class CaseScene(SceneRow):
    """A kit uses one of its evidence and one of its rolls, or two rolls if `who` is empty."""

    play: Variants | None = None  # follows the text: what people here say, hide, and do if pushed
    evidence: list[Evidence] = []
    rolls: list[RollRow] = []


class CaseHandout(HandoutRow):
    clue: Variants = []  # left out, it is the clue of its scene


class CasePart(Part):
    skills: list[str] = []  # best first


class Motive(Row):
    text: str  # true, and common talk, whoever did it
    guilt: str  # what turned it into the deed, if this suspect did


class Secret(Row):
    text: str
    sign: str  # the guilty-looking thing that it makes them do, in any scene


class SuspectPart(CasePart):
    facts: dict[str, str] = {}  # values that the part cannot do without: the signaller knows Morse
    alibi: Variants  # in their own words; nobody can confirm it
    secrets: list[Secret] = Field(min_length=1)
    motives: list[Motive] = Field(min_length=1)


class FightRow(Row):
    """A fight in one of the plot's scenes. It involves no suspect, so its cards give nothing away."""

    name: str
    scene: str
    trigger: str = ""  # joins the scene's text
    place: str
    leader: Annotated[str, Ref("adversaries")]  # whose numbers the leader has
    followers: Annotated[str, Ref("adversaries")]
    part: str | None = None  # the one of the cast who leads; if none, a stranger with the next three
    role: str = ""
    wants: str = ""
    quote: str = ""
    appearance: str = ""  # of the stranger, where the adversary's own looks would not suit this story
    mooks: NpcStory | None = None  # in place of the followers' own story
    concedes: str = ""  # where the adversary's own terms would not suit this story
    read_aloud: str
    goal: str
    success: str
    failure: str
    concession: str
    boosts: list[BoostRow] = []


class MysteryPlot(Plot):
    case: Case
    faction: Annotated[str, Ref("factions")]
    cast: list[CasePart]  # type: ignore[assignment]
    suspects: list[SuspectPart] = Field(min_length=4)
    complications: list[Line] = []
    scenes: list[CaseScene] = Field(min_length=1)  # type: ignore[assignment]
    handouts: list[CaseHandout]  # type: ignore[assignment]
    fights: list[FightRow] = []

    def slots(self) -> set[str]:
        return {*super().slots(), *(part.id for part in self.suspects), *SLOTS}

    @model_validator(mode="after")
    def _can_be_fair(self) -> Self:
        hours = {scene.id: scene.hours for scene in self.scenes}
        papered = {handout.scene for handout in self.handouts if not handout.clue}
        evidence = [(scene, each) for scene in self.scenes for each in scene.evidence]
        if len({scene.id for scene, _ in evidence if scene.hours == 2}) < 3:
            raise ValueError("a fair mystery needs evidence in three scenes that every kit has")
        if len({each.id for _, each in evidence}) < len(evidence):
            raise ValueError("a fact can be the evidence of only one scene")
        for scene, each in evidence:
            if absent := [at for at in each.known if at not in hours or hours[at] > scene.hours]:
                raise ValueError(f"'{each.name}' is known in '{absent[0]}', which some of its kits lack")
            if scene.id in papered and not each.paper:
                raise ValueError(f"'{each.name}' needs a paper, since '{scene.id}' has a handout")
        values = {each.name: each.clues for _, each in evidence}
        for part in self.suspects:
            for fact, value in part.facts.items():
                if value not in values.get(fact, ()):
                    raise ValueError(f"{part.id} has '{fact}: {value}', which no evidence knows")
        return self


PLOTS = Table("plots", MysteryPlot, "Cases for one-shots")
TELLS = Table("tells", Tell, "Facts that anyone can see on a suspect")
REBUFFS = Table("rebuffs", Line, "What a suspect does when a try at their secret fails")
FACTIONS = Table("factions", Faction, "The powers that meddle in a case", slots=("suspect",))
