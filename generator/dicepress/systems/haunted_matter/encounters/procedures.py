"""How each kind of scene is run, with the numbers that follow from its clocks and its party."""

from dicepress.story.blocks import Block, Para
from dicepress.systems.haunted_matter.encounters.items import Encounter
from dicepress.systems.haunted_matter.resolution import fatigue_steps, group_threshold

ALARM = (
    "Tick none for a full success (highest die 6), 1 for a partial (4–5), 2 for a failure, and 3 for two 1s. "
    "Two 6s rub out 2."
)
BEST = "This assumes that the best character makes each roll"
ASSUMED = {
    "search": f"{BEST}, with a die less on a trap.",
    "pressure": f"{BEST}.",
    "sequence": f"{BEST}, and that they press on after a failure.",
    "chase": "This assumes that helpers use their best traits, and nobody pays fatigue.",
    "travel": "This assumes that nobody has disadvantage.",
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
    rules = [("Each object takes one roll.", f"{ALARM} The party may stop at any time.")]
    if any(test.trap for test in tests):
        rules.append((
            "Traps.",
            "First roll investigation, which ticks nothing: a partial takes a die from the listed roll, a failure "
            "two. The listed roll then opens the object, but a partial gives a status and a failure forces a roll of "
            "the character’s critical dice.",
        ))  # fmt: skip
    if any(test.secret for test in tests):
        rules.append((
            "Secrets.",
            "Hint that the object hides more. Finding it takes another roll, of perception or investigation.",
        ))  # fmt: skip
    return rules


def _pressure(scene: Encounter) -> list[tuple[str, str]]:
    return [
        (
            "Play the rolls in order.",
            f"The party wins if it has tried them all before the Alarm fills. {ALARM}",
        ),
        (
            "Detours.",
            "Offer each after its roll. Taking it ticks the Alarm once, and gains what is in italics.",
        ),
        ("Dawdling.", "Warn them once. After that, tick the Alarm each time."),
    ]


def _sequence(scene: Encounter) -> list[tuple[str, str]]:
    half = len(scene.tests or []) // 2
    return [
        (
            "Play the rolls in order.",
            "One player makes each, never with a trait that they have used. Tick Success whatever the result.",
        ),
        ("Highest die 6.", f"The GM rolls {half}d6. Each 5–6 rubs out a Failure tick, down to −{half}."),
        (
            "4–5.",
            f"The GM rolls a d6 for each empty Failure segment, {half + 1} at most. Each 1–2 ticks one.",
        ),
        ("1–3.", "The same, ticking on 1–3. Or they try another way: no Success, and tick on 1–2."),
        ("Two 1s", "tick Failure once more; two 6s rub one out."),
        ("The end.", "The first clock to fill decides. If both fill at once, they win at a heavy cost."),
    ]


def _group_roll(players: int, *, chase: bool) -> str:
    threshold = group_threshold(players, chase=chase)
    steps = fatigue_steps(players, threshold)
    relief = (
        f" It can then pay 4 fatigue (at most 3 from each character) to need 1 less, down to {threshold - steps}."
        if steps
        else ""
    )
    scores = "Each player’s highest die scores 1 for a 4, 2 for a 5, or 3 for a 6."
    return f"{scores} The party needs **{threshold}** in all.{relief}"


def _chase(scene: Encounter) -> list[tuple[str, str]]:
    rules = [
        ("In each segment", f"everyone rolls. {_group_roll(scene.players or 4, chase=True)}"),
        ("Tick Won or Lost.", "The first clock to fill decides."),
        (
            "Traits.",
            "A new leader each time rolls a listed trait, which nobody may use again. The others help with "
            "traits that they have not used yet, at disadvantage if in the same column of the sheet as the leader’s.",
        ),
    ]
    if len(scene.tests or []) % 2 == 0:
        rules.append(("On a tie,", "play the last segment again."))
    if scene.dispute:
        rules.append((
            "Dispute.",
            "An argument that changes things earns d3 extra dice to share. A leader who succeeds with a social "
            "trait scores 1 more. If nobody uses a social trait, all have disadvantage.",
        ))  # fmt: skip
    return rules


def _travel(scene: Encounter) -> list[tuple[str, str]]:
    return [
        ("Each day", f"all eat a ration and roll survival. {_group_roll(scene.players or 4, chase=False)}"),
        (
            "If it scores enough,",
            "the day goes well. A player whose highest die is 6 gets two clues, a clue and loot, or the better of "
            "two loots. On 4–5: a clue or loot, and 1 fatigue if most dice show 1–3. On 1–3: 2 fatigue and a "
            "lost item.",
        ),
        (
            "If not,",
            "6 gives a clue or loot, 4–5 a physical status, and 1–3 a physical and a mental one.",
        ),
    ]
