"""What a mystery adds to the GM's pages: the suspects, their grid against the clues, and clues in scenes."""

from collections.abc import Iterator

from dicepress.core.phrases import capital, listed, percent, uncapital
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Bullets, Flow, Grid, Heading, Page, Panel, Para, Section, Spare
from dicepress.story.kit import Scene
from dicepress.systems.wyrd.mystery.kit import WyrdKit
from dicepress.systems.wyrd.mystery.model import Clue, Herring, Mystery, Suspect
from dicepress.systems.wyrd.schema.rules import RULES

READING_THE_GRID = (
    "A clue clears everyone who differs from the culprit. Each innocent is cleared in at least two scenes, "
    "so the players can miss any one scene and still be sure."
)
RUNNING = {
    "Tell the players.": (
        "Each clue shows one fact about the culprit, and clears every suspect who differs. "
        "The back of each sheet has a grid for the suspects and their facts."
    ),
    "Clues are free.": (
        "Whoever looks, finds, however the dice fall (house rule). Give what is seen, and let the players "
        "draw the conclusion. Give a scene’s facts about the suspects unasked. "
        "A scene’s roll wins something extra; a tie wins it and pays for failure too. "
        "Its chance is for the party’s best skill."
    ),
    "Questioning.": (
        "Describe anything in plain sight at every meeting. Each suspect will tell the others’ motives. "
        "No alibi can be confirmed, and no witness can recognise the culprit. The suspects go about with "
        "the party, though a scene lists only those who matter in it. Each behaves oddly once because of a "
        "secret, which proves nothing."
    ),
    "Sure too soon?": (
        "The culprit gives way only when faced with all the clues, or all but one. A boost for the reveal, "
        "or a suspect’s secret put to use, is +2 on one roll (house rule)."
    ),
    "The countdown.": (
        "Tick a step when a roll says so, when an hour is lost, or when the table stalls. "
        "An hour gained unticks one. Keep the last for the reveal."
    ),
}


def complications(kit: WyrdKit, content: Content) -> list[Block]:
    meddling = [Para(kit.faction.text, f"{kit.faction.title}.")] if kit.faction else []
    troubles = [Bullets(kit.complications, "ticks")] if kit.complications else []
    return [Section("Complications", [*meddling, *troubles])] if meddling or troubles else []


def case_pages(kit: WyrdKit, content: Content) -> list[Page]:
    blocks: list[Block] = [
        Heading("The suspects"),
        Grid([_entry(kit, suspect) for suspect in kit.mystery.suspects], widths=(2, 9)),
        Heading("Whom each clue clears"),
        _grid(kit),
        Para(READING_THE_GRID, style="note"),
        Heading("Running the case"),
        Flow([*_employers(content), *(Para(text, lead) for lead, text in RUNNING.items())]),
        Spare(),
    ]
    subtitle = capital(kit.case)
    return [Page("The case", blocks, kit.title, subtitle, "magnifying-glass", audience="gm", style="compact")]


def _employers(content: Content) -> list[Block]:
    row = content.get(RULES, "factions")
    return [Para(row.text, "The party.")] if row and row.text else []


def in_scene(kit: WyrdKit, scene: Scene) -> list[Block]:
    """The clue, what can be learned of the suspects, and what they are up to; in the end, the summing up."""
    mystery, secrets = kit.mystery, {npc.name: npc.secret for npc in kit.npcs}
    blocks: list[Block] = [
        Panel("Clue", [Para(f"{clue.text} *Clears {_cleared(mystery, clue)}.*")])
        for clue in mystery.clues
        if clue.scene == scene.id
    ]
    blocks += [
        Para(each.text, f"{capital(each.fact)}.") for each in mystery.sources if each.scene == scene.id
    ]
    blocks += [_herring(h, secrets.get(h.suspect, "")) for h in mystery.herrings if h.scene == scene.id]
    if scene.final:
        blocks.append(Panel("The summing up", list(_summing_up(mystery))))
    return blocks


def _herring(herring: Herring, secret: str) -> Para:
    odds = "" if herring.chance is None else f", {percent(herring.chance)}"
    parts = [
        herring.text,
        herring.test and f"**To learn why** ({herring.test}{odds}).",
        secret and f"*Success:* {secret}",
        herring.failure and f"*Failure:* {herring.failure}",
    ]
    return Para(" ".join(filter(None, parts)), "Red herring.")


def _cleared(mystery: Mystery, clue: Clue) -> str:
    return listed(suspect.name for suspect in mystery.cleared_by(clue)) or "nobody"


def _summing_up(mystery: Mystery) -> Iterator[Para]:
    left = []
    for suspect in mystery.suspects:
        reasons = [f"{c.fact} ({suspect.facts[c.fact]})" for c in mystery.clues if c.clears(suspect)]
        if reasons:
            yield Para(f"{listed(reasons)}.", f"Not {suspect.name}:")
        else:
            left.append(f"**{suspect.name}**")
    yield Para(f"That leaves {listed(left) or 'nobody'}.")


def _entry(kit: WyrdKit, suspect: Suspect) -> list[str]:
    npc = next((npc for npc in kit.npcs if npc.name == suspect.name), None)
    parts = {
        "Motive": suspect.motive,
        "Alibi": suspect.alibi and f"“{suspect.alibi}”",
        "Secret": npc.secret if npc else "",
        "In plain sight": " ".join(suspect.tells.values()),
    }
    role = f", {uncapital(npc.role)}" if npc and npc.role else ""
    return [
        f"**{suspect.name}**{role}",
        " ".join(f"**{key}.** {text}" for key, text in parts.items() if text),
    ]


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
