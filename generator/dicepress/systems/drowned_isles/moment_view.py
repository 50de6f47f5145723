"""A moment of risk: its Threats with their results, and its exact odds."""

from collections.abc import Sequence

from dicepress.core.phrases import counted, listed, percent, slug
from dicepress.story.blocks import Block, Card, Grid, Para, Section
from dicepress.systems.drowned_isles.items import Moment, Threat, Warden
from dicepress.systems.drowned_isles.resolution import RATINGS, Chances, chances
from dicepress.systems.drowned_isles.rules_view import HOUSE

UNHARMED = "Avoided."


def results(passes: str, lessened: str = "", avoided: str = "", *, desperate: bool = False) -> str:
    return " ".join(
        f"**{faces}**\u00a0{text}" for faces, text in _bands(passes, lessened, avoided, desperate)
    )


def _bands(passes: str, lessened: str, avoided: str, desperate: bool) -> list[tuple[str, str]]:
    bands = [("1–5", passes)] if desperate else [("1–3", passes), ("4/5", lessened)]
    return [(faces, text) for faces, text in (*bands, ("6", avoided)) if text]


def moment_card(moment: Moment, kicker: str, icon: str) -> Card:
    told = " ".join(f"{threat.passes} {threat.avoided}" for threat in moment.threats)
    ours = ", ".join(word for word in ("Harm", "Grit") if word in told)
    blocks: list[Block] = [Para(_roll(moment) + f" · *{ours}: {HOUSE}*" * bool(ours), "Roll", "tracks-line")]
    for threat in moment.threats:
        bands = _bands(threat.passes, threat.lessened, threat.avoided or UNHARMED, threat.desperate)
        rows = [[f"**{faces}**", text] for faces, text in bands]
        head = ("", f"{threat.name}, Desperate" if threat.desperate else threat.name)
        blocks.append(Grid(rows, head, (1, 6.6), style="plain results" + " desperate" * threat.desperate))
    return Card(moment.name, [*blocks, _odds(moment)], kicker, icon)


def moment_section(moment: Moment, number: int) -> Section:
    """For a page, where the results have a column each."""
    rows = [
        [
            f"**{threat.name}**" + " *Desperate*" * threat.desperate,
            threat.passes,
            "*As 1–3.*" if threat.desperate else threat.lessened,
            threat.avoided or UNHARMED,
        ]
        for threat in moment.threats
    ]
    safe, clean = (" · ".join(line) for line in _figures(moment))
    blocks: list[Block] = [
        Grid(rows, ("Threat", "1–3", "4/5", "6"), (2.3, 5, 5, 4)),
        Para(f"At rating 1 · 2 · 3 · 4, none comes to pass: **{safe}**. All avoided: {clean}.", style="note"),
    ]
    return Section(f"{number}. {moment.name}", blocks, _roll(moment))


def moment_paras(moment: Moment, crew: Sequence[Warden]) -> list[Block]:
    """For a scene of a kit, where the crew is known."""
    ratings = {warden.person.name: warden.abilities.get(slug(moment.ability), 1) for warden in crew}
    top = max(ratings.values(), default=0)
    best = [name for name, rating in ratings.items() if rating == top]
    safe = " · ".join(_figures(moment)[0])
    who = f" Best: {listed(best)} ({top})." if 0 < len(best) < min(len(ratings), 4) else ""
    head = Para(f"({_roll(moment)}). No Threat lands, at rating 1–4: {safe}.{who}", moment.name, "roll")
    return [head, *map(_threat, moment.threats)]


def _roll(moment: Moment) -> str:
    extra = len(moment.threats) - 1
    return f"{moment.ability} + {counted(extra, 'die')}" if extra else moment.ability


def _threat(threat: Threat) -> Para:
    told = results(threat.passes, threat.lessened, threat.avoided or UNHARMED, desperate=threat.desperate)
    if threat.desperate:
        return Para(told, f"{threat.name}, Desperate.", "threat desperate")
    return Para(told, f"{threat.name}.", "threat")


def _chances(moment: Moment) -> list[Chances]:
    desperate = sum(threat.desperate for threat in moment.threats)
    return [chances(rating, len(moment.threats), desperate) for rating in RATINGS]


def _figures(moment: Moment) -> tuple[list[str], list[str]]:
    """By rating: the chance that nothing comes to pass, and that everything is avoided."""
    each = _chances(moment)
    return [percent(float(1 - c.passes)) for c in each], [percent(float(c.avoided)) for c in each]


def _odds(moment: Moment) -> Grid:
    safe, clean = _figures(moment)
    rows = [["None lands", *safe], ["All avoided", *clean]]
    return Grid(rows, ["Rating", *map(str, RATINGS)], (2.5, 1, 1, 1, 1), "lrrrr", "plain")
