"""The tuner on a toy fight whose true chances are known: each rat and ogre adds to them, and players divide them."""

import pytest

from dicepress.core.document import Recipe
from dicepress.story.forecasts import Outcome, Tally
from dicepress.story.job import Job
from dicepress.story.tuning import tune
from dicepress.systems import find_system

LADDER = [("Ogre", *["Rat"] * rats) for rats in range(30)]


def chance(line_up, players):
    return (len(line_up) - 0.5) * 0.3 / players


def arena(line_up, party):
    return lambda dice: Outcome(True, dice.random() < chance(line_up, len(party)), 1)


def tuned(difficulty, ladder=LADDER):
    system = find_system("wyrd")
    job = Job(system, "encounter", Recipe(difficulty=difficulty), system.content())
    return tune(job, ladder, arena, spare=["Rat"], runs=2000)


@pytest.mark.parametrize(
    ("difficulty", "low", "high"),
    [("easy", 0, 0.1), ("standard", 0.1, 0.35), ("hard", 0.35, 0.65), ("deadly", 0.65, 1)],
)
def test_the_line_up_is_truly_in_its_band(difficulty, low, high):
    result = tuned(difficulty)
    assert low < chance(result.line_up, 4) < high
    assert (result.difficulty, result.forecast.asked) == (difficulty, None)
    assert len(result.line_up) <= 12


def test_advice_keeps_the_fight_as_hard_for_one_player_more_or_fewer():
    result = tuned("hard")
    fewer, more = result.forecast.advice
    assert (fewer.players, fewer.text[:4], more.players, more.text[:3]) == (3, "drop", 5, "add")
    assert [fewer.down, more.down] == pytest.approx([result.forecast.down] * 2, abs=0.06)


def test_a_band_that_cannot_be_reached_is_labelled_truthfully():
    result = tuned("deadly", LADDER[:3])
    assert (result.difficulty, result.forecast.asked) == ("standard", "deadly")


def test_the_interval_holds_the_true_chance_about_19_times_in_20():
    def holds(seed):
        tally = Tally(lambda dice: Outcome(True, dice.random() < 0.2, 1), str(seed))
        tally.figure(200)
        low, high = tally.interval("down")
        return low <= 0.2 <= high

    assert sum(map(holds, range(400))) / 400 == pytest.approx(0.95, abs=0.03)
