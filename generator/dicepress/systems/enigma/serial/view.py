"""What a serial adds to the Director's pages."""

from collections.abc import Iterator
from dataclasses import replace

from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Bullets, Grid, Heading, Inset, Page, Panel, Para, Section
from dicepress.story.kit import Scene
from dicepress.systems.enigma import encounter_view
from dicepress.systems.enigma.items import Encounter
from dicepress.systems.enigma.npc import band_card
from dicepress.systems.enigma.serial.items import SerialKit

HOW_IT_RUNS = (
    "**Each Leg** after the first starts with a fresh roll of 1d6 Lucky Saves for every hero. "
    "A quiet stretch of the journey allows a Resting roll.",
    "**A cliffhanger** happens whether the Leg was won or lost. If losing has taken the heroes "
    "elsewhere, first let them go back. Read it, stop, and take a break. "
    "Then ask how the heroes get out; the lead beneath it gives one way. They always do, and a Group Gamble "
    "decides whether it costs Peril (house rule).",
    "**The countdown** moves a step at the first cliffhanger, at the last, "
    "and for each Encounter that the heroes lose (house rule).",
    "**Advantages** that a scene offers are house rules too. In a *free round* the heroes act and no enemy "
    "rolls. What *counts as a Success* is one hit on the Leg’s antagonist. A hero who starts tied up "
    "must first Gamble to get free.",
    "**A time limit** in a Tumult is not in its forecast. Let a Success aimed at it win a round (house rule).",
    "**A Thread** is a subject that a hero has got their teeth into, offered at the end of each Leg. "
    "A hero holds one at a time, and it adds a die to any Gamble that involves it.",
    "**A scene’s question** has no set answer. Whatever the players make up is true.",
)


def overview(kit: SerialKit, content: Content) -> list[Block]:
    told = (
        ("The scheme.", kit.scheme),
        (f"{kit.macguffin.name}.", kit.macguffin.text),
        (f"{kit.gang.name}.", kit.gang.text),
        ("The twist.", kit.twist),
        ("The route.", " → ".join(leg.place for leg in kit.legs)),
    )
    return [Section("The serial", [Para(text, lead) for lead, text in told if text])]


def pages(kit: SerialKit, content: Content) -> list[Page]:
    tiers = {npc.name: npc.tier for npc in kit.npcs}
    evenings = len({leg.evening for leg in kit.legs}) > 1
    rows = [
        [
            f"**{number}. {leg.title}**",
            leg.place + f" (evening {leg.evening})" * evenings,
            leg.antagonist + (f", {tiers[leg.antagonist]}" if leg.antagonist in tiers else ""),
            leg.thread,
            leg.treasure,
        ]
        for number, leg in enumerate(kit.legs, 1)
    ]
    order = [leg.antagonist for leg in kit.legs]
    people = sorted(kit.npcs, key=lambda npc: order.index(npc.name) if npc.name in order else len(order))
    blocks: list[Block] = [
        Grid(rows, ("Leg", "Where", "Antagonist", "Thread", "Treasure"), (5, 4, 5, 5, 8)),
        Heading("Running a serial"),
        Bullets(HOW_IT_RUNS),
        Heading("Who is who"),
        Inset([band_card([npc]) for npc in people], 2 if len(people) == 4 else 3),
    ]
    return [Page("The Legs", blocks, kit.title, icon="treasure-map", audience="gm", style="compact")]


def scene(kit: SerialKit, scene: Scene) -> list[Block]:
    """Enough of the Encounter to run it without its cards, and then whatever ends the Leg."""
    blocks = [block for each in kit.encounters if each.title in scene.encounters for block in _running(each)]
    for leg in kit.legs:
        if leg.scenes[-1:] == [scene.id]:
            blocks += [
                Para(text, lead)
                for lead, text in (("Treasure.", leg.treasure), ("Offer as a Thread:", leg.thread))
                if text
            ]
            blocks += (
                [Panel("Cliffhanger: read aloud", [Para(leg.cliffhanger)], "closing")]
                if leg.cliffhanger
                else []
            )
    return blocks


def _running(encounter: Encounter) -> Iterator[Block]:
    yield Para(f"{encounter.place}.", "Where:")
    yield from (Para(question, "Ask the players:") for question in encounter.questions)
    yield Para(encounter.goal, "Goal.")
    yield from (encounter_view.gamble(each, encounter) for each in encounter.obstacles)
    if encounter.enemies:
        against = encounter_view.tumult(encounter)[0]
        assert isinstance(against, Para)
        yield replace(against, text=f"{against.text} Their numbers are on this scene’s cards.")
    yield from encounter_view.flashpoint(encounter)
    yield Para(encounter.failure, "If they fail.")
