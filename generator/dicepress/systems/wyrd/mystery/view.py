"""What a mystery adds to the GM's pages: the suspects, their grid against the clues, and clues in scenes."""

from dicepress.core.phrases import capital, listed, uncapital
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Bullets, Columns, Grid, Heading, Page, Panel, Para
from dicepress.story.kit import Scene
from dicepress.systems.wyrd.mystery.kit import WyrdKit
from dicepress.systems.wyrd.mystery.model import Clue, Suspect

READING_THE_GRID = (
    "A clue clears everyone who differs from the culprit. Each innocent is cleared in two scenes, "
    "so the players can miss any one scene and still be sure."
)
RUNNING = {
    "Clues are free.": (
        "Whoever looks, finds (house rule). Give what is seen, and let the players draw the conclusion. "
        "A scene's roll wins an extra; a tie wins it and pays the price of failure too."
    ),
    "Questioning.": (
        "Describe what is in plain sight at every meeting. Each suspect will tell the others' motives. "
        "A secret takes Rapport or Provoke against Will or Deceive, and proves nothing."
    ),
    "Sure too soon?": (
        "The culprit gives way only when faced with all the clues, or all but one. "
        "A boost is +2 on one roll (house rule)."
    ),
    "The countdown.": "Tick a step when a roll says so, or the table stalls. Keep the last for the reveal.",
}


def case_pages(kit: WyrdKit, content: Content) -> list[Page]:
    meddling = [Para(kit.faction.text, f"{kit.faction.title}.")] if kit.faction else []
    trouble: list[Block] = [Heading("Complications"), *meddling, Bullets(kit.complications, "ticks")]
    running: list[Block] = [Heading("Running the case"), *(Para(t, lead) for lead, t in RUNNING.items())]
    blocks: list[Block] = [
        Heading("The suspects"),
        _suspects(kit),
        Heading("Who each clue clears"),
        _grid(kit),
        Para(READING_THE_GRID, style="note"),
        Columns([running, trouble]),
    ]
    subtitle = capital(kit.case)
    return [Page("The case", blocks, kit.title, subtitle, "magnifying-glass", audience="gm", style="compact")]


def in_scene(kit: WyrdKit, scene: Scene) -> list[Block]:
    mystery = kit.mystery
    blocks: list[Block] = [
        Para(source.text, f"{capital(source.fact)}.")
        for source in mystery.sources
        if source.scene == scene.id
    ]
    for clue in mystery.clues:
        if clue.scene == scene.id:
            cleared = listed(suspect.name for suspect in mystery.cleared_by(clue)) or "nobody"
            blocks.append(Panel("Clue", [Para(f"{clue.text} *Clears {cleared}.*")]))
    return blocks


def _suspects(kit: WyrdKit) -> Grid:
    npcs = {npc.name: npc for npc in kit.npcs}
    rows = []
    for suspect in kit.mystery.suspects:
        npc = npcs.get(suspect.name)
        who = f"**{suspect.name}**, {uncapital(npc.role)}" if npc and npc.role else f"**{suspect.name}**"
        rows.append([who, suspect.motive, npc.secret if npc else "", " ".join(suspect.tells.values())])
    head, widths = ["Who", "Motive", "Secret", "In plain sight"], [3, 4, 4, 7]
    shown = len(head) if any(row[-1] for row in rows) else -1
    return Grid([row[:shown] for row in rows], head[:shown], widths[:shown])


def _grid(kit: WyrdKit) -> Grid:
    mystery = kit.mystery
    numbers = {scene.id: str(number) for number, scene in enumerate(kit.scenes, 1)}

    def learned(clue: Clue) -> str:
        scenes = sorted(numbers.get(each.scene, "?") for each in mystery.sources if each.fact == clue.fact)
        return f"scenes {listed(scenes)}" if scenes else "plain sight"

    rows = [
        ["*The culprit*", *(f"*{c.value}* (scene {numbers.get(c.scene, '?')})" for c in mystery.clues)],
        *([f"**{s.name}**", *(_cell(s, clue) for clue in mystery.clues)] for s in mystery.suspects),
        ["*Learned from*", *(f"*{learned(clue)}*" for clue in mystery.clues)],
    ]
    head = ["Suspect", *(capital(clue.fact) for clue in mystery.clues)]
    return Grid(rows, head, style="boxed")


def _cell(suspect: Suspect, clue: Clue) -> str:
    value = suspect.facts.get(clue.fact, "?")
    return f"{value}: **cleared**" if clue.clears(suspect) else value
