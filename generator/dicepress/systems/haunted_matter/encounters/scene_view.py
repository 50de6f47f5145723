"""A search, chase, sequence, spell of pressure or journey, as cards or as one page."""

from dicepress.core.phrases import capital, counted, listed, percent
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Bullets, Card, Columns, Grid, Heading, Inset, Page, Para, Spare
from dicepress.story.shapes import Clock, Clocks
from dicepress.systems.haunted_matter.encounters.finds import find_cards
from dicepress.systems.haunted_matter.encounters.items import Encounter, Test
from dicepress.systems.haunted_matter.encounters.procedures import ASSUMED, procedure
from dicepress.systems.haunted_matter.npc import card as npc_card

FINDS_ON_A_PAGE = 3
STEPS = {"search": "Objects", "chase": "Segments", "travel": "Days"}


def scene_cards(scene: Encounter, content: Content) -> list[Card]:
    aloud = [Para(scene.read_aloud, style="aloud")] if scene.read_aloud else []
    opening = [
        *aloud,
        *([Para(scene.text)] if scene.text else []),
        Para(scene.goal, "Goal."),
        *_stakes(scene),
    ]
    tests = [
        Para(
            f"{_told(test)} *Roll {listed(test.traits, 'or')} ({percent(test.chance)}).*" + _extras(test),
            f"{number}. {test.name}{'.' * test.name[-1:].isalnum()}",
        )
        for number, test in enumerate(scene.tests or [], 1)
    ]
    return [
        Card(scene.title, [*opening, *_chances(scene)], _kind(scene), scene.icon, back=aloud),
        Card(STEPS.get(scene.type, "Rolls"), tests, scene.title, scene.icon),
        *([Card("On the road", _rumours(scene), scene.title, scene.icon)] if _rumours(scene) else []),
        Card("Run it", [*_clocks(scene), *procedure(scene)], scene.title, scene.icon),
        *([npc_card(scene.keeper, content)] if scene.keeper else []),
    ]


def scene_page(scene: Encounter, content: Content) -> Page:
    rows = [
        (f"☐ **{test.name}**", _told(test) + _extras(test), _roll(test), percent(test.chance))
        for test in scene.tests or []
    ]
    head = (
        STEPS.get(scene.type, "Rolls"),
        "What they find" if scene.type == "search" else "",
        "Roll",
        "Chance",
    )
    finds = find_cards(scene, content)
    keeper: list[Block] = [Inset([npc_card(scene.keeper, content)], 1)] if scene.keeper else []
    blocks: list[Block] = [
        *([Para(scene.read_aloud, style="aloud")] if scene.read_aloud else []),
        *([Para(scene.text)] if scene.text else []),
        Grid(rows, head, (4, 11, 4, 2), "lllr"),
        Columns([
            [Heading("Run it"), *_clocks(scene), *procedure(scene)],
            [Heading("What is at stake"), *_stakes(scene), *_rumours(scene), *_chances(scene), *keeper],
        ]),
        *([Inset(finds, 3)] if 0 < len(finds) <= FINDS_ON_A_PAGE else []),
        Spare(),
    ]  # fmt: skip
    return Page(scene.title, blocks, _kind(scene), scene.goal, scene.icon, size=11, audience="gm")


def _kind(scene: Encounter) -> str:
    return "Dispute, run as a chase" if scene.dispute else capital(scene.type)


def _roll(test: Test) -> str:
    return capital(listed(test.traits, "or"))


def _told(test: Test) -> str:
    return f"**Trap:** {test.trap}. {test.text}" if test.trap else test.text


def _extras(test: Test) -> str:
    pairs = (("Secret", test.secret), ("Detour", test.decision))
    return "".join(f" **{lead}:** {text}" for lead, text in pairs if text)


def _stakes(scene: Encounter) -> list[Block]:
    good, bad = (
        ("If most days go well.", "If not.") if scene.type == "travel" else ("On success.", "On failure.")
    )
    pairs = ((good, scene.success), ("When the alarm fills.", scene.reaction), (bad, scene.failure))
    return [Para(text, lead) for lead, text in pairs if text]


def _rumours(scene: Encounter) -> list[Block]:
    event = [Para(scene.event, "On the way.")] if scene.event else []
    loot = [Para(" ".join(f"☐ {find}." for find in scene.loot), "Loot to give.")] if scene.loot else []
    clues: list[Block] = [Para("", "Clues to give."), Bullets(scene.clues, "ticks")] if scene.clues else []
    return [*event, *clues, *loot]


def _clocks(scene: Encounter) -> list[Block]:
    return [Clocks([Clock(count.label, count.boxes) for count in scene.counts])] if scene.counts else []


def _chances(scene: Encounter) -> list[Block]:
    if not scene.prospects:
        return []
    figures = "; ".join(f"{each.name.lower()} {percent(each.chance)}" for each in scene.prospects)
    lead = f"Chances for {counted(scene.players, 'player', words=True)}." if scene.players else "Chances."
    return [Para(f"{capital(figures)}. {ASSUMED.get(scene.type, '')}".strip(), lead, "forecast")]
