"""Tells one plot: chooses what really happened, names the cast, and fills every text from those."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, TypeVar

from dicepress.core import limits
from dicepress.core.draws import Draw
from dicepress.core.errors import UserError
from dicepress.core.phrases import Person, capital, fill
from dicepress.packs.rows import Line, R
from dicepress.story.items import C, Npc
from dicepress.story.job import Job
from dicepress.story.kit import Handout, Lead, Mentioned, Scene, Titled
from dicepress.story.names import Named
from dicepress.story.npcs import name_for
from dicepress.story.schema import Detail, HandoutRow, Part, Plot, SceneRow, TitledRow

P = TypeVar("P", bound=Plot)
S = TypeVar("S", bound=SceneRow)


class Telling(Generic[P]):
    """Making one draws the details and the cast. `tags` and `slots` may be added to before a text is said.

    Every `field` is the path of the text in the document, and is used once.
    """

    def __init__(
        self, job: Job, draw: Draw, plot: P, *, tags: Iterable[str] = (), peoples: Collection[str] = ()
    ) -> None:
        self.job, self.draw, self.plot = job, draw, plot
        self.tags = {*tags, f"hours-{job.recipe.hours}"}
        self.slots: dict[str, object] = {}
        self.details: dict[str, Detail] = {}
        self.cast: dict[str, Named] = {}
        for name, options in plot.details.items():
            detail = self.details[name] = draw.pick(f"details.{name}", options, tags=self.tags, hold=False)
            self.tags.update(detail.tags)
            self.slots[name] = _Detail(name, detail, self.slots)
        for part in self.open(plot.cast):
            self.enter(part, peoples)

    def enter(self, part: Part, peoples: Collection[str] = ()) -> Named:
        """Name one of the cast, and make their id a slot."""
        kin = self.cast[part.kin].people if part.kin in self.cast else None
        own = [part.people] if part.people else [kin.id] if kin else peoples
        who = self.cast[part.id] = name_for(self.job, self.draw.at("cast", part.id), part, own)
        self.slots[part.id] = who
        return who

    def open(self, rows: Iterable[R]) -> list[R]:
        """The rows whose `needs` hold in this telling."""
        return self.draw.allowed(rows, self.tags)

    def fill(self, text: str, subject: Person | None = None, /, **slots: object) -> str:
        return fill(text, subject, **{**self.slots, **slots})

    def say(
        self, field: str, variants: Sequence[Line] | None, subject: Person | None = None, /, **slots: object
    ) -> str:
        """One of the variants that fit, filled in; nothing if none does."""
        fitting = self.open(variants or ())
        if not fitting:
            return ""
        return self.fill(self.draw.pick(field, fitting, tags=self.tags, hold=False).text, subject, **slots)

    def say_each(self, field: str, texts: Iterable[Sequence[Line]]) -> list[str]:
        said = (self.say(f"{field}.{number}", variants) for number, variants in enumerate(texts, 1))
        return [text for text in said if text]

    def titled(self, field: str, rows: Iterable[TitledRow]) -> list[Titled]:
        return [
            Titled(
                title=self.say(f"{field}.{n}.title", row.title), text=self.say(f"{field}.{n}.text", row.text)
            )
            for n, row in enumerate(self.open(rows), 1)
        ]

    def npc(self, part: Part, tier: str) -> Npc:
        who = self.cast[part.id]
        texts: dict[str, Any] = {
            key: self.say(f"cast.{part.id}.{key}", getattr(part, key), who)
            for key in ("appearance", "wants", "secret", "quote")
        }
        role = capital(self.fill(part.role, who))
        return Npc(
            name=who.full_name,
            pronouns=who.pronouns,
            tier=tier,
            role=role,
            icon=part.icon,
            part=part.id,
            **texts,
        )

    def scene_rows(self, rows: Iterable[S]) -> list[S]:
        """The scenes that this telling and this many hours have."""
        return [row for row in self.open(rows) if row.hours <= self.job.recipe.hours]

    def scene(self, row: SceneRow, among: Iterable[SceneRow]) -> Scene:
        """A scene with its leads to those `among` the kit's. Add rolls and the like with `but`."""
        at, ids = f"scenes.{row.id}", {each.id for each in among}
        leads = [
            Lead(to=lead.to, text=self.say(f"{at}.leads.{number}", lead.text))
            for number, lead in enumerate(self.open(row.leads), 1)
            if lead.to in ids
        ]
        return Scene(
            id=row.id,
            title=capital(self.say(f"{at}.title", row.title)),
            icon=row.icon,
            final=row.final,
            read_aloud=self.say(f"{at}.read_aloud", row.read_aloud),
            text=self.say(f"{at}.text", row.text),
            who=[self.cast[part].full_name for part in row.who if part in self.cast],
            learn=self.say_each(f"{at}.learn", row.learn),
            leads=[lead for lead in leads if lead.text],
        )

    def handout(self, row: HandoutRow, **slots: object) -> Handout:
        def say(key: str, variants: Sequence[Line] | None) -> str:
            return self.say(f"handouts.{row.id}.{key}", variants, **slots)

        paragraphs = (say(f"text.{number}", text) for number, text in enumerate(row.text, 1))
        cells = [
            [say(f"rows.{y}.{x}", cell) for x, cell in enumerate(line)] for y, line in enumerate(row.rows)
        ]
        return Handout(
            kind=row.kind,
            title=capital(say("title", row.title)),
            scene=row.scene,
            clue=say("clue", row.clue),
            heading=say("heading", row.heading) or None,
            dateline=say("dateline", row.dateline) or None,
            text=[text for text in paragraphs if text],
            rows=[line for line in cells if any(line)] or None,
            signed=say("signed", row.signed) or None,
        )

    def with_stakes(self, characters: Sequence[C]) -> list[C]:
        """Give each character a stake and a moment. One written for their kind is far likelier."""
        pregens: Any = self.job.system.kind("party")
        staked = []
        for number, character in enumerate(characters, 1):
            at, who = f"characters.{number}", character.person
            own = set(pregens.tags(character))
            row = self.draw.pick(
                f"{at}.stake",
                self.plot.stakes,
                tags=self.tags | own,
                weight=lambda row, own=own: 20 if own & {*"|".join(row.needs).split("|")} else 1,  # type: ignore[misc]
            )
            stake, moment = (
                self.say(f"{at}.stake.text", row.stake, who),
                self.say(f"{at}.moment", row.moment, who),
            )
            staked.append(character.but(stake=stake, moment=moment))
        return staked

    def frame(self, scenes: Iterable[Scene]) -> dict[str, Any]:
        """The keys of a kit that need nothing from the game: all but scenes, NPCs, encounters and characters."""
        plot, ids = self.plot, {scene.id for scene in scenes}
        offstage = [(part, self.cast[part.id]) for part in self.open(plot.cast) if part.offstage]
        return {
            "title": capital(self.say("title", plot.title)),
            "plot": plot.id,
            "icon": plot.icon,
            "premise": self.say("premise", plot.premise),
            "truth": " ".join(self.say_each("truth", plot.truth)),
            "start": self.say("start", plot.start),
            "countdown": self.titled("countdown", plot.countdown),
            "endings": self.titled("endings", plot.endings),
            "handouts": [self.handout(row) for row in self.open(plot.handouts) if row.scene in ids],
            "mentioned": [
                Mentioned(
                    name=str(who),
                    pronouns=who.pronouns,
                    role=capital(self.fill(part.role, who)),
                    part=part.id,
                )
                for part, who in offstage
            ],
        }


class _Detail(Mapping[str, str]):
    """A chosen detail, whose texts are filled when first used, since they may name the cast or each other."""

    def __init__(self, name: str, detail: Detail, slots: dict[str, object]) -> None:
        extra = {key: str(value) for key, value in (detail.model_extra or {}).items()}
        self._name, self._slots, self._texts = name, slots, {"text": detail.text, **extra}
        self._filled: dict[str, str | None] = {}

    def __getitem__(self, key: str) -> str:
        if key not in self._filled:
            text, self._filled[key] = self._texts[key], None
            self._filled[key] = fill(text, **self._slots)
        if (filled := self._filled[key]) is None:
            raise UserError(f"The phrase {{{self._name}}} loops: its text comes back to itself.")
        if len(filled) > limits.PHRASE_LETTERS:
            raise UserError(f"The phrase {{{self._name}}} grows past {limits.PHRASE_LETTERS:,} letters.")
        return filled

    def __contains__(self, key: object) -> bool:
        return key in self._texts

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)
