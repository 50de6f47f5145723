"""What must hold in every telling of the shipped plots, beyond what `check` asks of anyone's."""

import re

import pytest

import dicepress
from dicepress.api.packs import content_for
from dicepress.systems import SYSTEMS

games = pytest.mark.parametrize("system", SYSTEMS, ids=lambda system: system.id)
KIN = re.compile(
    r"(?:\b[Yy]our|\{[Tt]heir\}|\{name\}’s) (?:own |late |old )?"
    r"(?:mother|father|parents|brother|sister|wife|husband|son|daughter|childhood)\b|\b(?:grew up|were born|was born)\b"
)


def plots(system):
    return content_for(system)[system.tables["plots"]]


@games
def test_a_stake_that_anyone_can_get_gives_them_no_family_to_clash_with_their_backstory(system):
    stakes = [(plot.id, row) for plot in plots(system) for row in plot.stakes if not row.needs]
    texts = [(plot, line.text) for plot, row in stakes for line in (*row.stake, *row.moment)]
    assert len(texts) > 80
    assert [(plot, text) for plot, text in texts if KIN.search(text)] == []


@games
def test_a_kit_uses_all_its_people_and_numbers_its_handouts_as_they_are_found(system, sweep):
    every = plots(system)
    for number in range(sweep(3, 6 * len(every))):
        plot, hours = every[number % len(every)].id, 2 + number // len(every) % 3
        [kit] = dicepress.generate(
            "oneshot", system.id, f"met-{number}", hours=hours, set={"plot": plot}
        ).items
        met = {name for scene in kit["scenes"] for name in scene["who"]}
        met |= {enemy["name"] for encounter in kit["encounters"] for enemy in encounter["enemies"]}
        assert {npc["name"] for npc in kit["npcs"]} <= met, (plot, number)
        found = [[scene["id"] for scene in kit["scenes"]].index(each["scene"]) for each in kit["handouts"]]
        assert found == sorted(found)
        told = str(kit | {"mentioned": None})
        assert all(any(word in told for word in each["name"].split()) for each in kit["mentioned"])


@games
def test_one_seed_gives_the_party_and_the_npcs_different_names(system):
    party = dicepress.generate("party", system.id, "tonight", players=6).items
    npcs = dicepress.generate("npc", system.id, "tonight", count=6).items
    assert {each["name"] for each in party}.isdisjoint(each["name"] for each in npcs)
