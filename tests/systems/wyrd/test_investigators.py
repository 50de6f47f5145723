"""The rules here are typed from the rulebook, and share nothing with the generator."""

import re
from collections import Counter

import pytest

import dicepress
from paper import page_texts, printed, squeezed

SKILLS = set(
    "Investigate Lore Notice Rapport Deceive Provoke Contacts Athletics Stealth Fight Shoot Will Physique "  # noqa: SIM905
    "Burglary Resources Crafts".split()
)
ROLES = {"Detective", "Scientist", "Occultist", "Rogue", "Aristocrat", "Soldier"}
KINDS = {"bonus", "ability", "permission", "substitute", "reroll"}


def assert_legal(character):
    assert character["role"] in ROLES
    assert character["skills"].keys() <= SKILLS
    assert sorted(character["skills"].values()) == [1, 1, 1, 2, 2, 3]
    for edges in (character["traits"], character["gear"]):
        assert len({edge["name"] for edge in edges}) == len(edges) == 3
        for edge in edges:
            assert edge["kind"] in KINDS
            assert edge["skill"] is None or edge["skill"] in character["skills"]
            assert set(re.findall(r"\+2 to (\w+)", edge["text"])) & SKILLS <= character["skills"].keys()


def test_every_seed_gives_a_legal_character():
    for seed in range(2000):
        [character] = dicepress.generate("character", "wyrd", seed).items
        assert_legal(character)


@pytest.mark.parametrize("players", [2, 6, 8])
def test_a_party_differs_in_roles_expertise_and_traits(players, sweep):
    for seed in range(sweep(40, 500)):
        party = dicepress.generate("party", "wyrd", seed, players=players).items
        assert len({member["role"] for member in party}) == min(players, 6)
        assert len({max(member["skills"], key=member["skills"].get) for member in party}) == players
        assert max(Counter(edge["name"] for m in party for edge in m["traits"] + m["gear"]).values()) == 1


@pytest.mark.parametrize(
    ("pins", "holds"),
    [
        ({"role": "rogue"}, lambda c: c["role"] == "Rogue"),
        ({"concept": "Disgraced Inspector"}, lambda c: c["role"] == "Detective"),
        ({"expert": "shoot", "role": "Aristocrat"}, lambda c: c["skills"]["Shoot"] == 3),
        (
            {"skills.fight": "2", "skills.Lore": "0"},
            lambda c: c["skills"]["Fight"] == 2 and "Lore" not in c["skills"],
        ),
        ({"traits": "Master Duelist"}, lambda c: c["traits"][0]["name"] == "Master Duelist"),
        (
            {"pronouns": "they", "name": "Ash Vane"},
            lambda c: (c["name"], c["pronouns"]) == ("Ash Vane", "they/them"),
        ),
    ],
)
def test_the_rest_is_built_around_a_pin(pins, holds):
    for seed in range(15):
        [character] = dicepress.generate("character", "wyrd", seed, set=pins).items
        assert holds(character)
        assert_legal(character)


def test_every_word_of_a_character_is_on_their_page():
    party = dicepress.generate("party", "wyrd", "fog", players=5)
    *sheets, overview = map(squeezed, page_texts(printed(party)))
    for member, sheet in zip(party.items, sheets, strict=True):
        texts = [member[key] for key in ("name", "role", "concept", "appearance", "personality", "backstory")]
        texts += [edge[key] for edge in member["traits"] + member["gear"] for key in ("name", "text")]
        texts += [f"{rank} {skill}" for skill, rank in member["skills"].items()] + [
            member["bonds"][0]["text"]
        ]
        assert [text for text in texts if squeezed(text) not in sheet] == []
        assert squeezed(member["bonds"][0]["text"]) in overview


@pytest.mark.parametrize(
    ("table", "least"),
    {
        "skills": 16,
        "concepts": 48,
        "traits": 96,
        "gear": 64,
        "given-names": 200,
        "surnames": 200,
        "bonds": 80,
    }.items(),
)
def test_tables_are_large_enough(table, least):
    assert len(dicepress.generate("deck", "wyrd", table=table).items) >= least
