import re

import dicepress
from dicepress.systems.haunted_matter.encounters.finds import added_up
from paper import printed


def titles(document):
    return re.findall(r"^# (.+)", printed(document, "md").decode(), re.MULTILINE)


def test_each_thing_found_gets_a_card_that_says_what_it_does():
    searches = dicepress.generate("encounter", "hm", "finds", type="search", count=6)
    told = " ".join(test["text"] for search in searches.items for test in search["tests"])
    things = re.findall(r"(?:Loot: |, | and )([A-Z][^(),.:]+) \(", told)
    assert len(things) > 3
    assert set(things) <= set(titles(searches))


def test_the_cards_follow_an_edit_to_the_loot():
    fight = dicepress.generate("encounter", "hm", "finds", type="fight")
    fight.items[0]["loot"] = ["A rope of onions. Also Pickaxe (utility item)."]
    assert titles(fight)[-1] == "Pickaxe"
    fight.items[0]["loot"] = ["Nothing but a broken Pickaxe handle."]
    assert "Pickaxe" not in titles(fight)


def test_like_finds_are_added_up():
    finds = ["1 treasure", "Rope (utility item)", "1 treasure", "Rope (utility item)", "1 scroll"]
    assert added_up(finds) == "2 treasures, Rope (utility item) ×2 and 1 scroll"


def test_a_rarity_gets_a_card_and_a_treasure_needs_none():
    fight = dicepress.generate("encounter", "hm", "finds", type="fight")
    fight.items[0]["loot"] = ["A purse. Also 1 Dream Crystal, 2 scrolls and 1 treasure."]
    assert titles(fight)[-2:] == ["Scroll", "Dream Crystal"]
    assert "Treasure" not in titles(fight)


def test_the_danger_about_a_powerful_foe_is_explained_once():
    fight = dicepress.generate("encounter", "hm", "finds", type="fight")
    fight.items[0]["enemies"][0]["tier"] = "powerful"
    for effects in (["neutral"], ["dangerous"]):
        for zone in fight.items[0]["zones"]:
            zone["effects"] = effects
        assert printed(fight, "md").decode().count("**Dangerous.**") == 1
