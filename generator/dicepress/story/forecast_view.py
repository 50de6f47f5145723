"""A forecast on a fight's card, and the full report of `simulate`."""

from collections.abc import Sequence
from typing import Any

from dicepress.core.phrases import capital, counted, percent
from dicepress.story.blocks import Block, Bullets, Columns, Grid, Heading, Page, Para, Stats
from dicepress.story.items import Advice, Encounter, Forecast
from dicepress.story.shapes import Bar, Bars

LONGEST_PLOT = 12
OUTDATED = (
    "Numbers or gear were edited after this forecast. *dicepress simulate* on the file prints a new one."
)


def forecast_blocks(fight: Encounter[Any]) -> list[Block]:
    """The label, its figure, how it was found, and what to change for one player more or fewer."""
    forecast = fight.forecast
    if forecast is None:
        return []
    label = f"{capital(fight.difficulty or 'forecast')} for {forecast.players}."
    if forecast.peril is None:
        text = f"Someone goes down in {percent(forecast.down)} of {forecast.runs:,} simulated fights;"
    else:
        text = f"A hero gains {forecast.peril:.1f} Peril on average in {forecast.runs:,} simulated fights;"
    text += f" the party wins {percent(forecast.win)}, in about {counted(round(forecast.rounds), 'round')}."
    if forecast.asked:
        text += f" No line-up of these enemies came out {forecast.asked}."
    if forecast.outdated:
        return [Para(OUTDATED, "Forecast outdated."), Para(f"It was: {label} {text}", style="note")]
    advice = " ".join(f"**For {each.players}:** {each.text} ({_figure(each)})." for each in forecast.advice)
    return [Para(f"{text} {advice}".strip(), label, "forecast")]


def _figure(advice: Advice) -> str:
    return percent(advice.down) if advice.peril is None else f"{advice.peril:.1f}"


def report(fight: Encounter[Any], party: str, assumes: Sequence[str], leaves_out: Sequence[str]) -> Page:
    forecast = fight.forecast
    if forecast is None:
        return Page(fight.title, [Para("This encounter has no forecast.")], "Forecast", icon=fight.icon)
    figures = _figures(forecast)
    blocks: list[Block] = [
        *([Para(OUTDATED, "Forecast outdated.")] if forecast.outdated else []),
        Stats([(name, figure) for name, figure, _ in figures]),
        Para(party, "The party."),
        Para(", ".join(enemy.billing for enemy in fight.enemies) + ".", "The enemies."),
        Columns([
            [Heading("How sure this is"), Grid(figures, ("Measure", "Figure", "95% interval"), (5, 3, 5), "lrr")],
            [Heading("Rounds that it takes"), _lengths(forecast.lengths or [])],
        ]),
        Columns([
            [Heading("Tactics that it assumes"), Bullets(assumes)],
            [Heading("What it leaves out"), Bullets(leaves_out)],
        ]),
    ]  # fmt: skip
    subtitle = (
        f"{capital(fight.difficulty or 'a fight')} for {counted(forecast.players, 'player', words=True)}"
    )
    return Page(fight.title, blocks, f"Forecast · {forecast.runs:,} runs", subtitle, fight.icon)


def _figures(forecast: Forecast) -> list[tuple[str, str, str]]:
    rows = []
    names = {"win": "Party wins", "down": "Someone goes down", "peril": "Peril a hero", "rounds": "Rounds"}
    for key, name in names.items():
        if (figure := getattr(forecast, key)) is not None:
            form = ".1%" if key in ("win", "down") else ".2f"
            interval = " to ".join(format(end, form) for end in (forecast.intervals or {}).get(key, []))
            rows.append((name, format(figure, form), interval))
    return rows


def _lengths(shares: Sequence[float]) -> Bars:
    bars = [Bar(str(rounds), [share]) for rounds, share in enumerate(shares[:LONGEST_PLOT], 1)]
    if shares[LONGEST_PLOT:]:
        bars.append(Bar("more", [min(sum(shares[LONGEST_PLOT:]), 1)]))
    return Bars(bars, full=max((bar.values[0] for bar in bars), default=1) or 1)
