"""What a situation adds to the GM's pages."""

from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Para, Section
from dicepress.story.kit import Scene
from dicepress.story.npcs import portrait
from dicepress.systems.haunted_matter.schema.reference import RULES
from dicepress.systems.haunted_matter.situation.kit import Kit
from dicepress.systems.haunted_matter.situation.places import homes

ENDINGS = "Each ending is what one side does if nobody stops it; use the one that fits."


def overview(kit: Kit, content: Content) -> list[Block]:
    heart = [Para(kit.motif, "At its heart."), Para(kit.dilemma), Para(kit.reward, "Reward.")]
    advice = [line for rule in content[RULES] if rule.sheet == "kit" for line in rule.lines]
    return [
        Section("The dilemma", [para for para in heart if para.text]),
        Para(" ".join([*advice, ENDINGS]), "Running it.", "note"),
    ]


def in_scene(kit: Kit, scene: Scene) -> list[Block]:
    """Those who are at home here, and what starts each encounter, so that the GM need not find the cards."""
    at_home = homes(kit.scenes)
    blocks: list[Block] = [
        portrait(npc, with_secret=True) for npc in kit.npcs if at_home.get(npc.name) == scene.id
    ]
    for encounter in kit.encounters:
        if encounter.title not in scene.encounters:
            continue
        if encounter.type == "fight" and kit.trigger:
            blocks.append(Para(kit.trigger, "If it comes to blows."))
        elif encounter.keeper:
            text = f"{encounter.goal} If the alarm fills, {encounter.keeper.person.name} walks in."
            blocks.append(Para(text, "If they search."))
    return blocks
