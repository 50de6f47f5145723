"""Prints a one-shot for proofreading: `python tools/proof.py SYSTEM PLOT [--hours N] [--set F=V] [--variants]`.

The rules, which every kit has, are left out, and each sheet is cut down to its story. With `--variants` a
text shows every wording that could stand in its place, so one proof covers all the pairs that could clash.
"""

import argparse
import re
from collections.abc import Iterator, Sequence
from typing import Any

import dicepress
from dicepress.api.packs import content_for
from dicepress.api.rendering import as_bytes, chosen_part
from dicepress.core.document import Document
from dicepress.core.phrases import Person
from dicepress.packs.rows import Line
from dicepress.press.options import PrintOptions
from dicepress.story.telling import Telling
from dicepress.systems import find_system

OTHER_PLOTS = 3  # a paragraph that this many other plots print too is rules


def show_every_variant() -> None:
    def say(
        self: Telling[Any],
        field: str,
        variants: Sequence[Line] | None,
        subject: Person | None = None,
        /,
        **slots: object,
    ) -> str:
        texts = [self.fill(line.text, subject, **slots) for line in self.open(variants or ())]
        if field.endswith("title"):
            return " / ".join(texts)
        return f"⟦{' ‖ '.join(texts)}⟧" if len(texts) > 1 else "".join(texts)

    Telling.say = say  # type: ignore[method-assign]


def paragraphs(document: Document) -> Iterator[str]:
    for part in ("gm", "cards", "handouts"):
        text = as_bytes(chosen_part(document, part), "md", PrintOptions()).decode()
        yield from filter(None, map(str.strip, text.split("\n\n")))


def rules_of(system: str, plot: str) -> set[str]:
    game = find_system(system)
    others = [row.id for row in content_for(game)[game.tables["plots"]] if row.id != plot][:OTHER_PLOTS]
    kits = [dicepress.generate("oneshot", system, "rules", set={"plot": other}) for other in others]
    return {text for text in set.intersection(*(set(paragraphs(kit)) for kit in kits)) if len(text) > 60}


def unplaced(kit: dict[str, Any]) -> Iterator[str]:
    """People whom the kit names, and never uses."""
    met = {name for scene in kit["scenes"] for name in scene["who"]}
    met |= {enemy["name"] for encounter in kit["encounters"] for enemy in encounter.get("enemies", ())}
    yield from (
        f"{npc['name']} has a card but is in no scene." for npc in kit["npcs"] if npc["name"] not in met
    )
    told = str({**kit, "mentioned": None})
    for each in kit["mentioned"]:
        if not any(re.search(rf"\b{re.escape(word)}\b", told) for word in each["name"].split()):
            yield f"{each['name']} is off stage, and no text names them."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system")
    parser.add_argument("plot")
    parser.add_argument("--seed")
    parser.add_argument("--hours", type=int, default=3)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--set", action="append", default=[], metavar="FIELD=VALUE")
    parser.add_argument("--variants", action="store_true")
    given = parser.parse_args()

    rules = rules_of(given.system, given.plot)
    if given.variants:
        show_every_variant()
    pins = [f"plot={given.plot}", *given.set]
    document = dicepress.generate(
        "oneshot", given.system, given.seed, hours=given.hours, players=given.players, set=pins
    )
    [kit] = document.items
    print(f"Seed {document.recipe.seed}, {given.hours} hours")
    print(*dict.fromkeys(text for text in paragraphs(document) if text not in rules), sep="\n")
    print("# The pregens")
    for each in kit["characters"]:
        print(f"{each['name']} ({each['pronouns']}). {each['backstory']} STAKE: {each['stake']}")
    for fault in unplaced(kit):
        print(f"FAULT: {fault}")


if __name__ == "__main__":
    try:
        main()
    except dicepress.UserError as error:
        raise SystemExit(str(error)) from None
