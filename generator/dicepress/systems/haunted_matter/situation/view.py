"""What a situation adds to the GM's pages."""

from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Para, Section
from dicepress.story.kit import Scene
from dicepress.systems.haunted_matter.schema.reference import RULES
from dicepress.systems.haunted_matter.situation.kit import Kit


def overview(kit: Kit, content: Content) -> list[Block]:
    heart = [Para(kit.motif, "At its heart."), Para(kit.dilemma), Para(kit.reward, "Reward.")]
    advice = [line for rule in content[RULES] if rule.sheet == "kit" for line in rule.lines]
    return [
        Section("The dilemma", [para for para in heart if para.text]),
        Section("What they hide", [Para(npc.secret, f"{npc.name}.") for npc in kit.npcs if npc.secret]),
        Para(" ".join(advice), "Running it.", "note"),
    ]


def in_scene(kit: Kit, scene: Scene) -> list[Block]:
    fights = {encounter.title for encounter in kit.encounters if encounter.type == "fight"}
    here = kit.trigger and fights.intersection(scene.encounters)
    return [Para(kit.trigger, "If it comes to blows.")] if here else []
