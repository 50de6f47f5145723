"""The rules that a fight or a foe names, in brief, for a GM who has no rulebook at hand."""

from collections.abc import Iterable

from dicepress.core.phrases import capital, listed
from dicepress.packs.content import Content
from dicepress.story.blocks import Para
from dicepress.systems.haunted_matter.schema.harm import CONDITIONS, STATUSES

BASICS = [
    Para("Players go in turn, each with a move and an action. Foes only react to their rolls.", "Turns."),
    Para(
        "Roll a d6 for each dot in the trait; one is the *main die*. Each 4–6 of an attack deals the weapon’s "
        "damage. Advantage adds a die, and disadvantage takes one.",
        "Rolls.",
    ),
    Para(
        "6, full success: the foe only moves. 4–5, partial: it moves and attacks, and its main-die power "
        "may fire. 1–3, failure: it also takes a second action, such as a shove.",
        "Highest die.",
    ),
    Para("Each point blocks one die, once a fight.", "Armor."),
    Para("The larger side in a zone deals 1 more a die.", "Numbers."),
]


def reminders(texts: Iterable[str], content: Content) -> list[Para]:
    """Each condition or status that the texts name in capitals. Those with the same rule share a line."""
    words = " ".join(texts)
    names: dict[str, list[str]] = {}
    rules = [(row.name, row.brief or row.text) for row in content[CONDITIONS]]
    for name, rule in rules + [(row.name, row.text) for row in content[STATUSES]]:
        if name.upper() in words:
            names.setdefault(rule, []).append(name.lower())
    return [Para(rule, f"{capital(listed(same, 'or'))}.") for rule, same in names.items()]


def status_reminder(texts: Iterable[str]) -> list[Para]:
    """Statuses are listed on every sheet, so it is enough to say how one is picked."""
    rule = "Roll a d6 and count down the six physical or mental ones on the character’s sheet."
    return [Para(rule, "A status.")] if any("status" in text for text in texts) else []
