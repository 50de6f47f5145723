"""A Warden's sheet, and the Referee's overview of the crew."""

from collections.abc import Mapping, Sequence

from dicepress.core.phrases import capital
from dicepress.packs.content import Content
from dicepress.story.blocks import (
    Block,
    Bullets,
    Columns,
    Grid,
    Heading,
    Lines,
    Page,
    Panel,
    Para,
    Spare,
    Track,
    Tracks,
)  # fmt: skip
from dicepress.story.kinds.pregens import ties
from dicepress.systems.drowned_isles.items import SLOTS, STARTING_AETHER, VOW, Warden
from dicepress.systems.drowned_isles.resolution import RATINGS
from dicepress.systems.drowned_isles.rules_view import HOUSE, rule_paras
from dicepress.systems.drowned_isles.schema.rules import ABILITIES

TURN = {"Agile": "you act before foes", "Heavy": "you act after foes"}
ROOM_TO_COUNT = 6  # a larger crew fills the overview without the table of counts
ALWAYS = "Every Warden also has rope, a cutting tool and a compass."


def sheet(warden: Warden, content: Content) -> Page:
    slots = SLOTS[warden.load]
    carried: list[Block] = [
        Heading(f"{warden.load} load", f"{slots} slots; {TURN[warden.load]}"),
        _slots([*warden.items, *[""] * (slots - len(warden.items))]),
    ]
    person: list[Block] = [
        Para(warden.appearance),
        *([Para(f"You can {warden.knows}", "No roll needed.")] if warden.knows else []),
        Heading("Ideals", "mark one to Pay the Price"),
        Bullets(warden.ideals, "ticks"),
        Heading("Ties"),
        *([Para(warden.tie)] if warden.tie else []),
        *ties(warden),
        Para("House rule: the items, Tie and second Ideal.", style="note"),
    ]
    body = _body(
        warden.abilities,
        warden.aether,
        carried,
        [Heading("The Warden"), *person],
        content,
        alone=not ties(warden),
    )
    subtitle = " · ".join(filter(None, (warden.background, warden.concept, warden.pronouns)))
    blocks = [Para(warden.backstory, style="intro"), *body]
    kicker = f"{content.game.title} · Warden of Twill"
    return Page(warden.name, blocks, kicker, subtitle, warden.icon or content.game.icon, size=11)


def blank_sheet(content: Content) -> Page:
    loads = " ".join(f"☐ **{load}:** {slots} slots; {TURN[load]}." for load, slots in SLOTS.items())
    carried: list[Block] = [Heading("Load"), Para(loads), _slots([""] * max(SLOTS.values()))]
    person: list[Block] = [
        Heading("The Warden", "looks and history"),
        Lines(4),
        Heading("Ideals", "mark one to Pay the Price"),
        Bullets([VOW], "ticks"),
        Lines(1, "☐"),
        Heading("Ties"),
        Lines(2),
    ]
    names = Columns([[Lines(1, "Background")], [Lines(1, "Pronouns")]], (2, 1))
    blocks = [names, *_body({}, STARTING_AETHER, carried, person, content)]
    return Page("", blocks, f"{content.game.title} · Warden of Twill", icon=content.game.icon, size=11)


def _body(
    ratings: Mapping[str, int],
    aether: int,
    carried: list[Block],
    person: list[Block],
    content: Content,
    *,
    alone: bool = False,
) -> list[Block]:
    """A Warden who is `alone` has no bonds or stake, which leaves room on the right."""
    tracks = [
        Track("Aether", aether, "Spend 1: +1 to a die", mark="◯"),
        Track("Guard", 4, "House rule: tick 1 for each Harm"),
        Track("Gear", 2, "House rule: 2, to Pay the Price"),
        Track("Insight", 1, "House rule: 1, to Pay the Price"),
        Track("Renown", note="Won by reports"),
    ]
    abilities = [[_pips(ratings.get(row.id, 0)), f"**{row.name}**", row.text] for row in content[ABILITIES]]
    left: list[Block] = [
        Heading("Abilities", f"one 3, three 2s, four 1s: {HOUSE}"),
        Grid(abilities, widths=(2.9, 4.3, 11.6), style="abilities"),
        *carried,
        Para(ALWAYS, style="note"),
        Heading("Powers", "copy yours from the game"),
        Lines(3 if alone else 2),
    ]
    hurts: list[Block] = [Heading("Injuries and Scars"), Lines(1)]
    rules = Panel("When it is risky", rule_paras(content, "in-brief", "results", "desperate", "pacts"))
    sides = [left, [*person, *hurts, rules]] if alone else [[*left, *hurts], [*person, rules]]
    return [Tracks(tracks), Columns(sides), Spare("Log")]


def _pips(rating: int) -> str:
    filled = min(max(rating, 0), RATINGS[-1])
    return "●" * filled + "○" * (RATINGS[-1] - filled)


def _slots(items: Sequence[str]) -> Grid:
    return Grid([[str(n), item] for n, item in enumerate(items, 1)], widths=(1, 15), style="roomy")


def overview(crew: list[Warden], content: Content) -> Sequence[Block]:
    abilities = content[ABILITIES]

    def rating(warden: Warden, ability: str) -> str:
        value = warden.abilities.get(ability, 0)
        best = max(each.abilities.get(ability, 0) for each in crew)
        return f"**{value}**" if value == best > 1 else str(value)

    ratings = [[f"**{w.name}**", w.load, *(rating(w, row.id) for row in abilities)] for w in crew]
    head = ["Warden", "Load", *(row.name for row in abilities)]
    levers = [
        [f"**{w.name}**, {w.background}", capital(w.knows), " ".join(w.ideals[1:]), w.tie] for w in crew
    ]
    counts = [[f"**{w.name}**", w.pronouns, "◯" * w.aether, "", "", ""] for w in crew]
    columns = ("Warden", "Pronouns", "Aether", "Guard", "Renown", "Pacts owed")
    keeping: list[Block] = [
        Heading("Keeping count"),
        Grid(counts, columns, (4, 2, 2, 2, 2, 7), style="roomy"),
    ]
    return [
        Heading("Who is good at what", "the best of the crew in bold"),
        Grid(ratings, head, (2.2, 0.8, *[1.1] * len(abilities)), "ll" + "c" * len(abilities)),
        Heading("What to build a Pact on"),
        Grid(levers, ("Warden", "Needs no roll to", "Ideal", "Tie"), (4, 6, 5, 6)),
        *(keeping if len(crew) <= ROOM_TO_COUNT else []),
    ]
