"""The card of a foe or an islander."""

from dataclasses import replace

from dicepress.core.phrases import capital, counted, uncapital
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Card, Para
from dicepress.story.npcs import npc_card
from dicepress.systems.drowned_isles.items import Action, Npc
from dicepress.systems.drowned_isles.moment_view import results
from dicepress.systems.drowned_isles.resolution import lessened_harm
from dicepress.systems.drowned_isles.rules_view import HOUSE
from dicepress.systems.drowned_isles.schema.rules import THREATS


def card(npc: Npc, content: Content) -> Card:
    numbers = foe_blocks(npc)
    if npc.threat and (threat := content.get(THREATS, npc.threat)):
        numbers.append(Para(results(threat.passes, threat.lessened), f"Threat: {threat.name}.", "threat"))
    if npc.offers:
        numbers.append(Para(npc.offers, "Offers"))
    if npc.count == 1:
        return replace(
            npc_card(npc, numbers, "" if npc.actions else npc.role), style="foe" * bool(npc.actions)
        )
    numbers.append(Para(f"{npc.name}.", "In front:"))
    title = capital(counted(npc.count, uncapital(npc.role), words=True))
    return replace(npc_card(npc, numbers, npc.tier), title=title, style="foe")


def foe_blocks(npc: Npc) -> list[Block]:
    blocks: list[Block] = []
    if npc.grit:
        boxes = " ".join(["☐" * npc.grit] * npc.count)
        blocks.append(Para(f"{boxes} *Numbers: {HOUSE}*", "Grit", "tracks-line"))
    blocks += [Para(_action(action), f"Action: {action.name}", "threat") for action in npc.actions]
    blocks += [Para(results(c.passes, c.lessened), f"Counter: {c.name}.", "threat") for c in npc.counters]
    return blocks


def _action(action: Action) -> str:
    if action.harm is None:
        return f"({action.ability}). {results(action.passes or '', action.lessened or '')}"
    half = lessened_harm(action.harm)
    told = results(f"Take {action.harm} Harm.", f"Take {half}." if half else "None.")
    return f"({action.ability}). {told}"
