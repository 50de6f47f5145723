"""Proves a saved mystery fair, or says where an edit has made it unfair."""

from collections.abc import Collection, Iterator

from dicepress.systems.wyrd.mystery.facts import TIMES_CLEARED
from dicepress.systems.wyrd.mystery.model import Clue, Mystery


def flaws(mystery: Mystery, scenes: Collection[str]) -> Iterator[str]:
    """Nothing, if the clues leave only the culprit whichever one scene is missed, and none does so alone."""
    if mystery.culprit not in [suspect.name for suspect in mystery.suspects]:
        yield f"the culprit, {mystery.culprit}, is not one of the suspects."
    for clue in mystery.clues:
        yield from (f"the clue about '{clue.fact}' {flaw}." for flaw in _clue_flaws(mystery, clue, scenes))
    for suspect in mystery.suspects:
        cleared_in = {clue.scene for clue in mystery.clues if clue.clears(suspect)}
        if suspect.name == mystery.culprit:
            if cleared_in:
                yield f"the clues clear the culprit, {suspect.name}."
        elif len(cleared_in) < TIMES_CLEARED:
            yield f"{suspect.name} is innocent, but is not cleared in two different scenes."


def _clue_flaws(mystery: Mystery, clue: Clue, scenes: Collection[str]) -> Iterator[str]:
    if clue.scene not in scenes:
        yield f"is found in '{clue.scene}', which is no scene"
    if len(mystery.suspects) - len(mystery.cleared_by(clue)) == 1:
        yield "settles the case alone"
    if blank := [suspect.name for suspect in mystery.suspects if clue.fact not in suspect.facts]:
        yield f"needs a fact that {blank[0]} lacks"
    in_sight = all(clue.fact in suspect.tells for suspect in mystery.suspects)
    learned_in = {each.scene for each in mystery.sources if each.fact == clue.fact and each.scene in scenes}
    if not in_sight and len(learned_in) < TIMES_CLEARED:
        yield "needs a fact that is neither in plain sight nor to be learned in two scenes"
