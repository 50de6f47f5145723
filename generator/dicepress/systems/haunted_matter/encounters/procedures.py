"""How each kind of scene is run, with the numbers that follow from its clocks and its party."""

from dicepress.story.blocks import Block, Para
from dicepress.systems.haunted_matter.encounters.items import Encounter
from dicepress.systems.haunted_matter.resolution import fatigue_steps, group_threshold

ALARM = "Critical success −2, full 0, partial +1, failure +2, critical failure +3."
ASSUMED = {
    "search": "The best at each roll makes it; a trap costs one die.",
    "pressure": "The best at each roll makes it.",
    "sequence": "The best at each roll makes it, and they press on after a failure.",
    "chase": "Supporters use their best traits, and nobody pays fatigue.",
    "travel": "Nobody has disadvantage.",
}


def procedure(scene: Encounter) -> list[Block]:
    write = {
        "search": _search,
        "pressure": _pressure,
        "sequence": _sequence,
        "chase": _chase,
        "travel": _travel,
    }
    return [Para(text, lead) for lead, text in write[scene.type](scene)] if scene.type in write else []


def _search(scene: Encounter) -> list[tuple[str, str]]:
    tests = scene.tests or []
    rules = [("Each roll moves the alarm.", f"{ALARM} They may stop at any time.")]
    if any(test.trap for test in tests):
        rules.append((
            "Traps.",
            "Investigation first, off the clock: a partial costs the disarming roll one die, a failure two. "
            "Disarming opens it; a partial brings a status, a failure a critical damage roll.",
        ))  # fmt: skip
    if any(test.secret for test in tests):
        rules.append(
            (
                "Secrets.",
                "Say that there may be more. Finding it is one more roll, of perception or investigation.",
            )
        )
    return rules


def _pressure(scene: Encounter) -> list[tuple[str, str]]:
    return [
        ("Each roll moves the alarm.", f"{ALARM} They win by making every roll before it fills."),
        ("Decisions.", "Say that it is a detour. Taking it costs +1, and gains what is in italics."),
        ("Dawdling.", "Warn them once; after that it costs +1 each time."),
    ]


def _sequence(scene: Encounter) -> list[tuple[str, str]]:
    half = len(scene.tests or []) // 2
    return [
        ("Each roll ticks Success.", "One player makes it, and nobody uses a trait twice."),
        ("Full.", f"Roll {half}d6; each 5–6 clears a Failure tick, down to −{half}."),
        ("Partial.", f"Roll a d6 for each empty Failure segment, {half + 1} at most; each 1–2 ticks it."),
        ("Failure.", "The same, on 1–3. Or gain no Success, tick on 1–2, and try another way."),
        ("Criticals", "move Failure 1 more. If both clocks fill at once, they win at a heavy cost."),
    ]


def _group_roll(players: int, *, chase: bool) -> str:
    threshold = group_threshold(players, chase=chase)
    steps = fatigue_steps(players, threshold)
    relief = f" Each 4 fatigue (3 a head at most) lowers that by 1, to {threshold - steps}." if steps else ""
    return f"A best die of 4, 5 or 6 scores 1, 2 or 3, and the party needs **{threshold}**.{relief}"


def _chase(scene: Encounter) -> list[tuple[str, str]]:
    rules = [
        ("Each segment", f"is a group roll with a new leader. {_group_roll(scene.players or 4, chase=True)}"),
        (
            "Traits.",
            "Those shown are for the leader, and nobody may use that one again. "
            "The others each pick one they have not used, "
            "with disadvantage if it is of the leader’s group.",
        ),
    ]
    if len(scene.tests or []) % 2 == 0:
        rules.append(("On a tie,", "play the last segment again."))
    if scene.dispute:
        rules.append((
            "Dispute.",
            "A telling argument earns d3 advantages. A leader’s social success scores +1. "
            "With no social trait in a segment, all have disadvantage.",
        ))  # fmt: skip
    return rules


def _travel(scene: Encounter) -> list[tuple[str, str]]:
    return [
        ("Each day", f"all eat a ration and roll survival. {_group_roll(scene.players or 4, chase=False)}"),
        (
            "On a good day,",
            "a full success gives two clues, or a clue and loot, or the better of two loot rolls. "
            "A partial gives a clue or "
            "loot, and 1 fatigue if most dice failed. A failure costs 2 fatigue and an item.",
        ),
        (
            "On a bad day,",
            "a full success gives a clue or loot, a partial a physical status, "
            "a failure that and a mental one.",
        ),
    ]
