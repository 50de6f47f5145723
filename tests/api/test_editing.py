import json
from pathlib import Path

import pytest
import yaml

import dicepress
from dicepress.api.editing import edit
from dicepress.api.packs import content_for
from dicepress.systems import find_system
from dicepress.systems.enigma_arcanepunk.schema.characters import DEVICES


def by_hand(path, change):
    data = yaml.safe_load(Path(path).read_text(encoding="utf-8"))
    change(data)
    Path(path).write_text(yaml.safe_dump(data), encoding="utf-8")


@pytest.fixture
def party(cli):
    cli("party", "wyrd", "--seed", "fog", "-o", "party.yaml")
    return dicepress.load("party.yaml").items


def test_an_edit_of_an_untouched_document_is_what_the_new_recipe_makes(cli, party):
    code, _, shown = cli("edit", "party.yaml", "--set", "2.name=Ada Quill", "--reroll", "3.gear")
    after = dicepress.load("party.yaml")
    assert (code, after.edited) == (0, False)
    assert after == dicepress.generate("party", "wyrd", "fog", set={"2.name": "Ada Quill"}, reroll=["3.gear"])
    assert after.items[0]["bonds"][0]["with"] == "Ada Quill"
    assert party[1]["name"].split()[0] not in json.dumps(after.items)
    assert {**after.items[2], "gear": party[2]["gear"]} == party[2] != after.items[2]
    assert f"2.name\n  - {party[1]['name']}\n  + Ada Quill" in shown


def test_edits_by_hand_are_kept_and_take_the_new_name(cli, party):
    given = party[1]["name"].split()[0]
    by_hand(
        "party.yaml", lambda data: data["items"][3].update(backstory=f"Owes {given} a {given}ish favour.")
    )
    cli("edit", "party.yaml", "--set", "2.name=Ada Quill", "--reroll", "4.concept", "-o", "new.yaml")
    after = dicepress.load("new.yaml")
    assert after.items[3]["backstory"] == f"Owes Ada a {given}ish favour."
    assert after.items[3]["concept"] != party[3]["concept"]
    assert after.edited
    assert dicepress.load("party.yaml").items[1]["name"] == party[1]["name"]


def test_the_field_asked_for_changes_even_if_it_was_edited(cli, party):
    by_hand("party.yaml", lambda data: data["items"][0].update(appearance="Mine."))
    cli("edit", "party.yaml", "--reroll", "1.appearance")
    assert dicepress.load("party.yaml").items[0]["appearance"] not in ("Mine.", party[0]["appearance"])


def test_numbers_count_the_items_as_they_now_stand(cli, party):
    by_hand("party.yaml", lambda data: data["items"].pop(0))
    cli("edit", "party.yaml", "--reroll", "1.gear")
    first, *rest = dicepress.load("party.yaml").items
    assert (first["name"], rest) == (party[1]["name"], party[2:])
    assert first["gear"] != party[1]["gear"]


def test_after_the_content_has_changed_only_the_field_asked_for_is_replaced(cli, party):
    by_hand("party.yaml", lambda data: data["recipe"].update(content="000000", digest="000000"))
    _, _, shown = cli("edit", "party.yaml", "--set", "2.name=Ada Quill", "--reroll", "3.gear")
    after = dicepress.load("party.yaml").items
    assert "The content has changed" in shown
    assert (after[0]["bonds"][0]["with"], after[3]) == ("Ada Quill", party[3])
    assert {**after[2], "gear": party[2]["gear"]} == party[2] != after[2]
    assert cli("check", "party.yaml")[0] == 0


@pytest.mark.parametrize("system", ["wyrd", "enigma", "hm"])
def test_a_new_name_reaches_every_clue_and_handout(system):
    kit = dicepress.generate("oneshot", system, "names")
    old = [kit.items[0]["npcs"][1]["name"], kit.items[0]["characters"][1]["name"]]
    after = edit(kit, {"npcs.2.name": "Zebedee Xu", "2.name": "Ada Quill"}, [])
    assert [after.items[0][key][1]["name"] for key in ("npcs", "characters")] == ["Zebedee Xu", "Ada Quill"]
    assert [name for name in old if name.lower() in json.dumps(after.items, ensure_ascii=False).lower()] == []
    assert after.items[0]["plot"] == kit.items[0]["plot"]


def test_a_broken_rule_is_printed_with_a_warning_and_listed_by_check(cli, party):
    assert cli("check", "party.yaml")[0] == 0
    by_hand("party.yaml", lambda data: data["items"][0].update(skills={"Fight": 5}, gear=[]))
    code, out, message = cli("render", "party.yaml")
    assert (code, "+5" in out, "Warning: Against the rules" in message) == (0, True, True)
    code, out, _ = cli("check", "party.yaml")
    assert (code, "skills must be" in out, "3 pieces of gear, not 0" in out) == (1, True, True)


def test_a_set_that_cannot_be_legal_says_why_and_changes_nothing(cli, party):
    before = Path("party.yaml").read_bytes()
    code, _, message = cli("edit", "party.yaml", "--set", "1.skills.fight=3", "--set", "1.skills.lore=3")
    assert (code, "that many skills to +3" in message) == (2, True)
    assert Path("party.yaml").read_bytes() == before


def test_an_edit_to_the_numbers_outdates_the_forecast_and_one_to_the_prose_does_not(cli):
    cli("encounter", "hm", "--type", "fight", "--seed", "s", "-o", "fight.yaml")
    by_hand("fight.yaml", lambda data: data["items"][0]["enemies"][0].update(name="Bob", wants="tea."))
    assert "outdated" not in cli("render", "fight.yaml")[1]
    by_hand("fight.yaml", lambda data: data["items"][0]["enemies"][0].update(hp=30))
    assert "Forecast outdated" in cli("render", "fight.yaml")[1]


def test_one_of_a_list_can_be_swapped_or_rerolled(cli, party):
    cli("new", "pack", "mine")
    edits = ["--pack", "mine", "--set", "1.traits.2=knows the tides", "--reroll", "2.gear.1"]
    assert "Warning" not in cli("edit", "party.yaml", *edits)[2]
    first, second, *rest = dicepress.load("party.yaml").items
    old = [trait["name"] for trait in party[0]["traits"]]
    assert [trait["name"] for trait in first["traits"]] == [old[0], "Knows the Tides", old[2]]
    assert first["backstory"] == party[0]["backstory"]
    assert [new == old for new, old in zip(second["gear"], party[1]["gear"], strict=True)] == [
        False,
        True,
        True,
    ]
    assert rest == party[2:]


def test_a_row_from_an_added_pack_changes_nobody_elses_things(cli):
    Path("house/enigma-arcanepunk").mkdir(parents=True)
    rows = "".join(f"- {{name: Brew {n}, kind: bang, text: It is hot.}}\n" for n in range(12))
    Path("house/enigma-arcanepunk/devices.yaml").write_text(rows)
    cli("party", "enigma-arcanepunk", "--players", 6, "--seed", "s", "-o", "party.yaml")
    before = dicepress.load("party.yaml").items
    shipped = content_for(find_system("enigma-arcanepunk"), ["house"])[DEVICES]
    written = {row.name: row.text for row in shipped}
    for number in range(3):
        assert cli("edit", "party.yaml", "--pack", "house", "--set", f"1.devices=Brew {number}")[0] == 0
        after = dicepress.load("party.yaml").items
        assert after[0]["devices"][0]["name"] == f"Brew {number}"
        assert number or after[1:] == before[1:]
        held = [each for who in after for each in who["devices"]]
        assert all(each["text"] == written[each["name"]] for each in held)


def test_a_thing_swapped_by_hand_is_not_mixed_with_the_one_that_an_edit_brings(cli, party):
    by_hand("party.yaml", lambda data: data["items"][0]["gear"][0].update(name="Lucky Penny"))
    cli("edit", "party.yaml", "--reroll", "1.concept")
    assert dicepress.load("party.yaml").items[0]["gear"][0] == party[0]["gear"][0] | {"name": "Lucky Penny"}


def test_making_a_document_again_keeps_a_copy_of_the_one_that_was_edited(cli, party):
    assert "is kept as" not in cli("party", "wyrd", "--seed", "mist", "-o", "party.yaml")[2]
    assert "is kept as" not in cli("edit", "party.yaml", "--reroll", "3")[2]
    swapped = Path("party.yaml").read_bytes()
    assert "kept as party-old-1.yaml" in cli("party", "wyrd", "--seed", "mist", "-o", "party.yaml")[2]
    by_hand("party.yaml", lambda data: data["items"][0].update(backstory="Mine."))
    assert "kept as party-old-2.yaml" in cli("party", "wyrd", "--seed", "mist", "-o", "party.yaml")[2]
    assert Path("party-old-1.yaml").read_bytes() == swapped
    assert dicepress.load("party-old-2.yaml").items[0]["backstory"] == "Mine."


def test_an_edit_with_a_slip_in_it_is_kept_too(cli, party):
    broken = Path("party.yaml").read_text() + "notes: [an hour of work\n"
    Path("party.yaml").write_text(broken)
    assert "kept as party-old-1.yaml" in cli("party", "wyrd", "--seed", "mist", "-o", "party.yaml")[2]
    assert Path("party-old-1.yaml").read_text() == broken


def test_an_edit_is_saved_before_its_changes_are_shown(cli, party):
    assert cli("edit", "party.yaml", "--reroll", "3")[2].startswith("Wrote party.yaml")
