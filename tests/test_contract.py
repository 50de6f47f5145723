"""What every game promises, over every command that it offers."""

import json
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dicepress
from dicepress.api.opened import opened
from dicepress.story.schema import CONTENT_TAGS
from dicepress.systems import SYSTEMS
from paper import LEFTOVERS, attachment, page_texts, print_faults, printed, squeezed

pytestmark = pytest.mark.filterwarnings("error::dicepress.DicepressWarning")
games = pytest.mark.parametrize("system", [system.id for system in SYSTEMS])
OPTIONS = {
    "character": {},
    "party": {"players": 2},
    "npc": {"count": 3},
    "encounter": {"type": "fight"},
    "oneshot": {"players": 2, "hours": 2},
    "deck": {"table": "peoples"},
    "roll": {"table": "bonds", "count": 3},
    "reference": {},
    "odds": {},
}
CHARACTER = {"name", "pronouns", "appearance", "backstory", "bonds"}
KEYS = {
    "character": CHARACTER,
    "party": CHARACTER,
    "npc": {"name", "pronouns", "tier", "appearance", "wants"},
    "encounter": {"title", "type", "enemies"},
    "oneshot": {
        "title",
        "plot",
        "premise",
        "truth",
        "characters",
        "npcs",
        "encounters",
        "handouts",
        "endings",
        "scenes",
    },
    "deck": {"name", "text"},
    "roll": {"name", "text"},
}
few = settings(max_examples=8)
seeds = st.text("abcdefgh", min_size=1, max_size=8)


def texts(value):
    if isinstance(value, dict | list):
        return [
            text for each in (value.values() if isinstance(value, dict) else value) for text in texts(each)
        ]
    return [value] if isinstance(value, str) else []


def untied(members):
    return [{key: value for key, value in member.items() if key != "bonds"} for member in members]


@games
@pytest.mark.parametrize("kind", OPTIONS)
def test_a_document_prints_the_same_from_every_file_that_holds_it(system, kind, tmp_path, sweep):
    document = dicepress.generate(kind, system, "contract", **OPTIONS[kind])
    assert all(item.keys() >= KEYS.get(kind, set()) for item in document.items)
    assert opened(document).faults() == []
    assert not re.search(r"[{}]", printed(document, "md").decode())
    loaded = [dicepress.load(dicepress.render(document, tmp_path / name)[0]) for name in ("a.yaml", "a.json")]
    assert {printed(each, "json") for each in loaded} == {printed(document, "json")}

    thorough = sweep(system == "wyrd", True)
    if thorough or kind != "oneshot":  # a test below prints a kit of each game
        pdf = printed(document)
        assert print_faults(pdf) == []
        assert attachment(pdf) == json.loads(printed(document, "json"))
        (tmp_path / "a.pdf").write_bytes(pdf)
        assert printed(dicepress.load(tmp_path / "a.pdf"), "json") == printed(document, "json")
    if thorough:
        assert printed(loaded[0]) == pdf


@games
@pytest.mark.parametrize("kind", ["party", "npc", "encounter", "oneshot"])
def test_any_seed_gives_finished_text_within_the_rules(system, kind, sweep):
    for seed in range(sweep(3, 100)):
        without = list(CONTENT_TAGS) if seed % 3 == 2 else []
        options = {"party": {"players": 2 + seed % 7}, "npc": {"count": 40}, "encounter": {"count": 3}}.get(
            kind, {}
        )
        shown = opened(dicepress.generate(kind, system, seed, without=without, **options))
        assert shown.faults() == []
        assert shown.view().leaves
        slips = [t for t in texts(shown.document.items) if LEFTOVERS.search(t.replace("**", "")) or "  " in t]
        assert slips == []


@games
def test_every_table_can_be_rolled_and_dealt_as_a_deck(system):
    [game] = [each for each in SYSTEMS if each.id == system]
    for table in [*game.tables, *game.kind("roll").joined]:
        for document in (dicepress.generate(kind, system, "s", table=table) for kind in ("roll", "deck")):
            assert all(row["name"] and "{" not in row["text"] for row in document.items), table


@games
def test_sheets_take_a_page_each_on_letter_in_black_and_white(system):
    document = dicepress.generate("character", system, "letter", count=3)
    pdf = printed(document, paper="letter", ink_saver=True)
    assert print_faults(pdf) == []
    for character, page in zip(document.items, page_texts(pdf), strict=True):
        assert squeezed(character["name"]) in squeezed(page)
        assert squeezed(character["backstory"]) in squeezed(page)
    blank = printed(dicepress.generate("character", system, blank=True), paper="letter", fillable=True)
    assert (len(page_texts(blank)), print_faults(blank)) == (1, [])


@games
def test_encounters_print_as_pages(system):
    pdf = printed(dicepress.generate("encounter", system, "pages", count=2), layout="page", paper="letter")
    assert (len(page_texts(pdf)), print_faults(pdf)) == (2, [])


@games
def test_two_hundred_characters_seldom_repeat(system):
    characters = dicepress.generate("character", system, "many", count=200).items
    for key in ("backstory", "appearance"):
        anonymous = (
            re.sub("|".join(map(re.escape, each["name"].split())), "", each[key]) for each in characters
        )
        assert max(Counter(anonymous).values()) <= 6


@games
def test_a_party_shares_no_name_or_sentence_and_is_tied_together(system, sweep):
    for seed in range(sweep(20, 300)):
        party = dicepress.generate("party", system, seed, players=8).items
        words = Counter(word for member in party for word in set(member["name"].split()) if word[0].isupper())
        assert max(words.values()) == 1, seed
        told = [member[key] for member in party for key in ("appearance", "backstory")]
        assert (
            max(Counter(s for text in told for s in re.split(r"(?<=\.) ", text) if len(s) > 40).values()) == 1
        )
        for member in party:
            assert member["bonds"]
            assert {bond["with"] for bond in member["bonds"]} <= {
                each["name"] for each in party if each is not member
            }


@games
@few
@given(seed=seeds, size=st.integers(3, 7))
def test_one_more_leaves_the_first_as_they_were(system, seed, size):
    for kind, option in (("party", "players"), ("character", "count"), ("npc", "count")):
        fewer, more = (dicepress.generate(kind, system, seed, **{option: n}).items for n in (size, size + 1))
        assert untied(more[:size]) == untied(fewer)


@games
@few
@given(seed=seeds, number=st.integers(1, 4), field=st.sampled_from(["name", "appearance", "backstory"]))
def test_a_reroll_changes_its_field_and_no_other_character(system, seed, number, field):
    before = untied(dicepress.generate("party", system, seed).items)
    after = untied(dicepress.generate("party", system, seed, reroll=[f"{number}.{field}"]).items)
    old, new = before.pop(number - 1), after.pop(number - 1)
    assert new[field] != old[field]
    assert new[field] not in [member[field] for member in after]
    assert after == before
    assert field == "name" or new["name"] == old["name"]


@games
def test_what_players_get_holds_no_answer(system, tmp_path):
    document = dicepress.generate("oneshot", system, "hush-hush", players=2)
    [kit] = document.items
    secrets = [kit["truth"], "hush-hush", *(npc["secret"] for npc in kit["npcs"] if npc["secret"])]
    assert len(kit["handouts"]) >= 2
    for part in ("players", "handouts"):
        [path] = dicepress.render(document, tmp_path / f"{part}.pdf", part=part)
        pdf = path.read_bytes()
        everything = squeezed("".join(page_texts(pdf)) + json.dumps(attachment(pdf), ensure_ascii=False))
        assert [secret for secret in secrets if squeezed(secret) in everything] == []
        assert attachment(pdf)["items"][0].keys() == {"title", "characters" if part == "players" else part}
        assert dicepress.load(path).recipe.seed is None


@games
def test_the_gm_part_is_short_and_no_sheet_backs_onto_another(system):
    document = dicepress.generate("oneshot", system, "duplex", players=3)
    pdf = printed(document, paper="letter")
    assert print_faults(pdf) == []
    pages = [squeezed(text) for text in page_texts(pdf)]
    sheets = [
        next(number for number, page in enumerate(pages) if squeezed(character["backstory"]) in page)
        for character in document.items[0]["characters"]
    ]
    assert [number % 2 for number in sheets] == [0, 0, 0]
    assert all("duplex" not in page for page in pages[sheets[0] :])
    assert next(n for n, page in enumerate(pages) if "printat100" in page or "leftblank" in page) <= 8


@games
def test_a_saved_party_plays_the_one_shot(system):
    party = dicepress.generate("party", system, "ours", players=3)
    [kit] = dicepress.generate("oneshot", system, "tonight", party=party).items
    assert [
        {k: v for k, v in each.items() if k not in ("stake", "moment")} for each in kit["characters"]
    ] == party.items
    assert all(each["stake"] and each["moment"] for each in kit["characters"])


@games
def test_a_fight_can_be_simulated_where_the_game_has_the_rules(system, cli):
    cli("encounter", system, "--type", "fight", "--seed", "s", "-o", "fight.yaml")
    code, out, message = cli(
        "simulate", "fight.yaml", "--runs", 300, "--seed", "t", "--format", "json", "-o", "r.pdf"
    )
    if "forecast" not in dicepress.load("fight.yaml").items[0]:
        assert (code, "has no forecasts" in message) == (2, True)
        return
    forecast = json.loads(out)["items"][0]["forecast"]
    assert forecast["runs"] == 300
    assert all(low <= forecast[name] <= high for name, (low, high) in forecast["intervals"].items())
    assert sum(forecast["lengths"]) == pytest.approx(1, abs=0.01)
    assert "What it leaves out" in cli("render", "r.pdf")[1]


@games
def test_list_shows_plots_tables_and_fields(system, cli):
    code, out, _ = cli("list", system)
    plot = re.search(r"Plots.*\n +(\S+)", out)[1]
    assert (code, "pronouns" in out, "given-names" in out) == (0, True, True)
    assert dicepress.generate("oneshot", system, "s", set={"plot": plot}).items[0]["plot"] == plot
