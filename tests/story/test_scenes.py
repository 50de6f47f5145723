import pytest

import dicepress
from dicepress.api.opened import opened
from dicepress.story.kit import Lead, Scene
from dicepress.story.scenes import timed


def scenes(**leads):
    return [
        Scene(id=name, title=name, final=not targets, leads=[Lead(to=to, text="") for to in targets])
        for name, targets in leads.items()
    ]


@pytest.mark.parametrize("hours", [2, 3, 4])
def test_the_time_plan_fills_the_evening(hours):
    assert sum(scene.minutes for scene in timed(scenes(a="b", b="c", c=""), hours)) == hours * 60 - 20


def test_only_a_scene_that_can_be_gone_round_is_cut():
    planned = timed(scenes(a="b", b="cd", c="d", d="e", e=""), 3, cuts=3)
    assert [scene.id for scene in planned if scene.optional] == ["c"]


def test_a_lead_or_a_name_that_points_at_nothing_is_a_fault():
    kit = dicepress.generate("oneshot", "hm", "ends")
    first = kit.items[0]["scenes"][0]
    first |= {"leads": [{"to": "nowhere", "text": "Go."}], "who": ["Nobody"]}
    faults = "\n".join(opened(kit).faults())
    assert "leads to 'nowhere', which is no scene" in faults
    assert "has Nobody, who is not in the cast" in faults
    assert "cannot be reached from the start" in faults


def test_someone_whose_family_name_comes_first_is_called_by_their_given_name():
    party = dicepress.generate(
        "party", "enigma", "s", players=2, set={"people": "chinese", "species": "human"}
    )
    for member in party.items:
        assert member["called"] == member["name"].split()[-1]
    assert [member.person.name for member in opened(party).items] == [
        member["called"] for member in party.items
    ]
