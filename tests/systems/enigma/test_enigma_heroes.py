from collections import Counter

import pytest

import dicepress

ARCHETYPES = {"Investigator", "Brawler", "Researcher", "Entertainer", "Explorer", "Operator"}
ANACHRONISMS = {
    "Disposable phone", "Rolodex", "Tranquilizer darts", "Pocket protector", "Roll of duct tape", "Flak vest",
    "Sunblock",
}  # fmt: skip


def heroes(seed, kind="character", **options):
    return dicepress.generate(kind, "enigma", seed=seed, **options).items


def assert_legal(hero):
    assert hero["archetype"] in ARCHETYPES
    assert all(hero[key] for key in ("name", "profession", "biography", "appearance", "backstory"))
    assert hero["drive"]["name"] and hero["drive"]["text"]
    carried = {item["name"] for item in hero["equipment"] if item["text"]}
    assert len(hero["equipment"]) == len(carried - ANACHRONISMS) == 2
    assert len(hero["knacks"]) == len(set(hero["knacks"])) == 3
    assert hero["lucky_saves"] in range(1, 7)
    assert "{" not in hero["backstory"] + hero["appearance"] + hero["biography"]


def test_every_seed_gives_a_legal_hero(sweep):
    for seed in range(sweep(100, 2000)):
        [hero] = heroes(seed)
        assert_legal(hero)
        assert hero["bonds"] == []


def test_two_hundred_heroes_seldom_repeat():
    crowd = heroes("crowd", count=200)
    for key in ("backstory", "appearance"):
        assert max(Counter(hero[key] for hero in crowd).values()) <= 6
    assert {hero["species"] for hero in crowd} == {"human", "dog", "robot"}
    assert {hero["lucky_saves"] for hero in crowd} == set(range(1, 7))


def test_a_crew_spans_the_archetypes_and_knows_each_other(sweep):
    for seed in range(sweep(20, 300)):
        crew = heroes(seed, "party", players=6)
        by_name = {hero["name"]: hero for hero in crew}
        assert {hero["archetype"] for hero in crew} == ARCHETYPES
        assert len({knack for hero in crew for knack in hero["knacks"]}) == 18
        for hero in crew:
            [bond] = hero["bonds"]
            for each in (hero, by_name[bond["with"]]):
                assert each.get("given_name", each["name"].split()[0]) in bond["text"]


@pytest.mark.parametrize("first", ["human", "dog", "robot"])
@pytest.mark.parametrize("second", ["human", "dog", "robot"])
def test_any_two_species_have_a_relationship(first, second):
    crew = heroes("pair", "party", players=2, set={"1.species": first, "2.species": second})
    assert [hero["species"] for hero in crew] == [first, second]
    for hero in crew:
        assert_legal(hero)
        assert hero["bonds"][0]["text"]


def test_a_pinned_drive_brings_a_life_that_explains_it():
    for seed in range(5):
        [hero] = heroes(seed, set={"drive": "Debunk the Myths"})
        assert (hero["archetype"], hero["drive"]["name"]) == ("Researcher", "Debunk the Myths")


def test_an_anachronism_can_be_asked_for():
    [hero] = heroes("tape", set={"equipment": "Roll of duct tape"})
    assert [item["name"] for item in hero["equipment"]][1:] == ["Roll of duct tape"]


def test_rerolling_the_drive_changes_nothing_else():
    [before], [after] = heroes("again"), heroes("again", reroll=["drive"])
    assert [key for key in before if before[key] != after[key]] == ["drive"]


def test_a_profession_of_another_archetype_is_refused():
    with pytest.raises(dicepress.UserError, match="No profession"):
        heroes("odd", set={"profession": "Valet", "archetype": "Brawler"})


def test_the_sheet_has_every_field_of_the_official_one(cli):
    code, text, _ = cli("character", "enigma", "--seed", "fields", "--format", "md")
    fields = ("Peril", "Lucky Saves", "Blammo! Dice", "Player", "Bio", "appearance", "Drive", "Relationships",
              "Knacks", "Equipment", "Insights", "Current Thread", "Knockouts", "Andrew Pelham")  # fmt: skip
    assert code == 0
    assert [field for field in fields if field not in text] == []
