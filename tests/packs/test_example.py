"""The Long Drift replaces the whole of Wyrd's setting without any Python."""

import json
import re
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]
PACK = ROOT / "examples" / "long-drift"
LONDON = re.compile(
    r"\b(London\w*|Thames|Society|Casebook|Scotland Yard|Ministry|Silver Dawn|[Cc]onstables?|guineas?|shillings?"
    r"|Investigate|Lore|Rapport|Deceive|Provoke|Contacts|Stealth|Physique|Burglary|Resources|Crafts)\b|£"
)
COMMANDS = [
    "character wyrd --blank",
    "party wyrd --players 8 --seed a",
    "npc wyrd -n 12 --seed a",
    *(f"encounter wyrd --type {kind} --seed a" for kind in ("fight", "investigation", "social", "chase")),
    "oneshot wyrd --hours 4 --players 8 --seed b",
    "deck wyrd traits",
    "deck wyrd gear",
    "deck wyrd rules",
    "roll wyrd bonds -n 5 --seed a",
    "reference wyrd",
    "odds wyrd",
]


def rows(table):
    return yaml.safe_load((PACK / "wyrd" / f"{table}.yaml").read_text(encoding="utf-8"))["rows"]


def test_the_pack_has_no_faults(cli):
    code, out, err = cli("check", PACK)
    assert code == 0, out + err


@pytest.mark.parametrize("command", COMMANDS)
def test_nothing_of_london_is_left(cli, command):
    code, out, err = cli(*command.split(), "--pack", PACK, "--format", "md")
    assert code == 0, err
    assert len(out) > 200
    assert not LONDON.search(out)


def test_a_crew_is_made_of_the_packs_own_rows(cli):
    _, out, _ = cli("party", "wyrd", "--players", 6, "--seed", "a", "--pack", PACK, "--format", "json")
    crew = json.loads(out)["items"]
    surnames = (PACK / "wyrd" / "surnames.csv").read_text(encoding="utf-8").splitlines()[1:]
    assert {member["role"] for member in crew} == {row["name"] for row in rows("roles")}
    for member in crew:
        assert member["name"].split()[-1] in {line.split(",")[0] for line in surnames}
        assert set(member["skills"]) <= {row["name"] for row in rows("skills")}


def test_suspects_are_questioned_with_the_settings_skills(cli):
    _, out, _ = cli("oneshot", "wyrd", "--hours", 2, "--seed", "a", "--pack", PACK, "--format", "md")
    assert "Parley or Command" in out


def test_a_saved_crew_is_legal_without_the_pack(cli):
    assert cli("party", "wyrd", "--seed", "a", "--pack", PACK, "-o", "crew.yaml")[0] == 0
    assert cli("check", "crew.yaml")[0] == 0
    code, out, _ = cli("render", "crew.yaml", "--format", "md")
    assert code == 0
    assert not LONDON.search(out)
