"""The model of a fight that forecasts and tuning play."""

from collections import Counter

from dicepress.core.errors import UserError
from dicepress.packs.content import Content
from dicepress.story.forecasts import Play
from dicepress.systems.haunted_matter.combat.bout import Bout, Setup
from dicepress.systems.haunted_matter.combat.goals import BOUTS
from dicepress.systems.haunted_matter.combat.sides import Block, Sheet
from dicepress.systems.haunted_matter.encounters.items import Encounter
from dicepress.systems.haunted_matter.pregen import Character

ASSUMES = (
    "The party starts rested, and everyone uses their best weapon every turn.",
    "They go for the foe that the goal names, or else for the weakest.",
    "All work at a goal that needs work. In an escape, those who run better than they fight run.",
    "The reaction clock picks the foe, who strikes whoever rolled. Both sides spend armor at once.",
    "Everyone counts as being in one zone for numerical advantage.",
    "Brutal, Finesse, Hunter, Assassin and Armored are used once. A Berserker rages above half HP.",
    "A condition costs a die on the next roll; BLEEDING, POISONED and BURNING also deal 2 damage.",
    "Down means unconscious or dead after a critical damage roll. Nobody gets up again.",
    "A win is the fight's goal reached within 20 rounds.",
)
LEAVES_OUT = (
    "Zones, range, the hazard and the opportunity, which clever players turn to their side.",
    "Spells, healing, elixirs, gadgets, maneuvers, help, extra dice bought with fatigue, and other powers.",
    "A foe's second action, special traits, weak points and secret.",
    "Splinters, scars, fate points and narrative dice.",
    "Statuses other than WEAKENED, WOUNDED, MAULED, SHOCKED, BROKEN and HALLUCINATING.",
    "Retreat, parley and surrender by the party.",
)


def play(fight: Encounter, party: list[Character], content: Content) -> Play:
    """Read the saved fight, so that an edit to a foe or to a track changes the forecast."""
    if not fight.enemies:
        raise UserError(f"{fight.title} has no enemies to fight.")
    kinds = [element.kind for element in fight.elements or []]
    boxes: Counter[str] = Counter()
    for count in fight.counts:
        boxes[count.kind] += count.boxes
    setup = Setup(
        sheets=[Sheet.of(character, content) for character in party],
        blocks=[Block.of(foe, content) for foe in fight.enemies],
        modifier=kinds[-1] if kinds else "",
        boxes=dict(boxes),
    )
    bout = BOUTS.get(kinds[0], Bout) if kinds else Bout
    return lambda dice: bout(setup, dice.random).play()
