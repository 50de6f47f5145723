"""Reports where the content is thin: `python tools/variety.py [SYSTEM...]`.

For each game: the sentences that repeat most, the rows that were never drawn, and how much two kits share.
"""

import re
import statistics
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import Any

import dicepress
from dicepress.api.packs import content_for
from dicepress.core.ledger import Ledger
from dicepress.story.system import System
from dicepress.systems import SYSTEMS, find_system

WORK = {"party": (150, {}), "npc": (20, {"count": 30}), "encounter": (40, {"count": 5}), "oneshot": (72, {})}
SHOWN = 5
drawn: set[str] = set()


def note_draws() -> None:
    choose = Ledger.choose

    def noting(*arguments: Any, **options: Any) -> list[str]:
        drawn.update(keys := choose(*arguments, **options))
        return keys

    Ledger.choose = noting  # type: ignore[method-assign]


def leaves(value: Any) -> Iterator[Any]:
    yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from leaves(each)


def sentences(item: Any, people_of: Any) -> set[str]:
    """Sentences of five words or more, with people's names and pronouns levelled."""
    people = [each["name"] for each in leaves(people_of) if isinstance(each, dict) and "pronouns" in each]
    words = sorted(
        {*people, *(word for name in people for word in name.split() if word[0].isupper())}, key=len
    )
    names = re.compile(
        rf"\b(?:{'|'.join(map(re.escape, reversed(words)))}|[Ss]?[Hh]e|[Hh]im|[Hh]is|[Hh]ers?)\b"
    )
    texts = (names.sub("·", each) for each in leaves(item) if isinstance(each, str))
    return {part for text in texts for part in re.split(r"(?<=[.?!]) ", text) if len(part.split()) >= 5}


def report_kits(kits: list[Any]) -> None:
    told = [(kit["plot"], sentences({**kit, "characters": None}, kit)) for kit in kits]
    shares = defaultdict(list)
    for (plot, first), (other, second) in combinations(told, 2):
        shares[plot if plot == other else None].append(2 * len(first & second) / (len(first) + len(second)))
    overall = statistics.mean(share for group in shares.values() for share in group)
    same = {plot: statistics.mean(group) for plot, group in shares.items() if plot}
    worst = max(same, key=lambda plot: same[plot])
    print(
        f"  Two kits share {overall:.0%} of their sentences; two of one plot {statistics.mean(same.values()):.0%}",
        end="",
    )
    print(f" (most: {worst}, {same[worst]:.0%})")


def report(system: System) -> None:
    print(f"\n{system.id}")
    drawn.clear()
    for kind, (seeds, options) in WORK.items():
        documents = [
            dicepress.generate(kind, system.id, f"variety-{n}", **options).items for n in range(seeds)
        ]
        counts = Counter(text for items in documents for item in items for text in sentences(item, items))
        total = sum(map(len, documents))
        print(f"  {total} items of {kind}: {len(counts)} different sentences. Most repeated:")
        for text, count in sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))[:SHOWN]:
            print(f"    {count / total:4.0%}  {text[:100]}")
        if kind == "oneshot":
            report_kits([items[0] for items in documents])

    print("  Never drawn:")
    unused = []
    for name, table in system.tables.items():
        rows = content_for(system)[table]
        missed = [row.id for row in rows if drawn.isdisjoint((row.key, row.id))]
        if len(missed) == len(rows):
            unused.append(name)
        elif missed:
            print(
                f"    {name}: {len(missed)} of {len(rows)}: {', '.join(missed[:8])}{'…' * (len(missed) > 8)}"
            )
    print(f"    looked up or rolled by hand, not drawn: {', '.join(unused)}")


if __name__ == "__main__":
    note_draws()
    for each in [*map(find_system, sys.argv[1:])] or SYSTEMS:
        report(each)
