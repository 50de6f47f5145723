"""`odds`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from dicepress.core.draws import Draw
from dicepress.core.errors import UserError, unknown
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Columns, Grid, Page, Para, Section, View
from dicepress.story.items import OddsRow, OddsTable
from dicepress.story.job import Job
from dicepress.story.kinds.base import Kind
from dicepress.story.shapes import Bar, Bars

Question = Mapping[str, str]
ROWS_ON_A_PAGE = 46
HEAD_ROWS = 5


@dataclass(frozen=True, kw_only=True)
class Odds(Kind[OddsTable]):
    """`questions` names and explains the options of a single question: `pool` is given as `--pool 3`."""

    model: type[OddsTable] = OddsTable
    tables: Callable[[Content], Sequence[OddsTable]]
    questions: Mapping[str, str]
    answer: Callable[[Question, Content], Sequence[OddsTable]]

    def options(self, job: Job) -> set[str]:
        return {"question"}

    def items(self, job: Job, draw: Draw) -> Sequence[OddsTable]:
        question = job.recipe.question
        for name in question.keys() - self.questions.keys():
            raise unknown("question", f"--{name}", (f"--{known}" for known in self.questions))
        return self.answer(question, job.content) if question else self.tables(job.content)

    def view(self, items: list[OddsTable], job: Job) -> View:
        game = job.content.game
        narrow = [table for table in items if len(items) > 1 and _is_narrow(table)]
        rows = [[table] for table in items if table not in narrow] + [
            narrow[at : at + 2] for at in range(0, len(narrow), 2)
        ]
        count = -(-sum(max(len(table.rows) for table in row) + HEAD_ROWS for row in rows) // ROWS_ON_A_PAGE)
        sections = [[Section(table.title, odds_blocks(table)) for table in row] for row in rows]
        blocks = [Columns([[each] for each in row], style="whole") if row[1:] else row[0] for row in sections]
        page = Page("The odds", blocks, game.title, "Exact, not sampled", "rolling-dices", count, 9.5)
        return View(f"Odds: {game.title}", [page])


def odds_row(name: str, chances: Iterable[Fraction]) -> OddsRow:
    chances = list(chances)
    return OddsRow(name=name, chances=[round(float(c), 6) for c in chances], exact=[str(c) for c in chances])


def odds_blocks(table: OddsTable) -> list[Block]:
    text: list[Block] = [Para(table.text)] if table.text else []
    if len(table.columns) == 1 or table.stacked:
        bars = [Bar(row.name, row.chances, " · ".join(map(_exact, row.chances))) for row in table.rows]
        longest = max(sum(bar.values) for bar in bars)
        return [*text, Bars(bars, table.columns if table.stacked else (), longest if len(bars) > 1 else 1)]
    rows = [[f"**{row.name}**", *map(_exact, row.chances)] for row in table.rows]
    wide = len(table.columns)
    return [
        *text,
        Grid(rows, [table.label, *table.columns], [max(wide / 3, 1.5), *[1] * wide], "l" + "r" * wide),
    ]


def whole_number(question: Question, name: str, low: int, high: int, default: int | None = None) -> int:
    """The value of one option of a question."""
    if name not in question and default is not None:
        return default
    return whole_numbers(question, name, low, high, most=1)[0]


def whole_numbers(question: Question, name: str, low: int, high: int, *, most: int) -> list[int]:
    """The values of an option such as `--pools 1,2,3`."""
    if name not in question:
        raise UserError(f"This question also needs --{name}.")
    try:
        numbers = [
            int(word.replace("−", "-").lstrip("d")) for word in question[name].replace(",", " ").split()
        ]
    except ValueError:
        numbers = []
    if not 0 < len(numbers) <= most or not all(low <= number <= high for number in numbers):
        what = "a number" if most == 1 else f"up to {most} numbers"
        raise UserError(f"--{name} takes {what} from {low} to {high}, not '{question[name]}'.")
    return numbers


def _is_narrow(table: OddsTable) -> bool:
    return not table.stacked and len(table.columns) <= 4 and all(len(row.name) <= 16 for row in table.rows)


def _exact(chance: float) -> str:
    """One decimal, and never a certainty that is not one."""
    text = f"{chance:.1%}"
    return {"0.0%": "<0.1%" if chance else "0%", "100.0%": ">99.9%" if chance < 1 else "100%"}.get(text, text)
