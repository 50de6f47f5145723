"""A pressured room search: objects, what they hold, traps, secrets, the alarm and who answers it."""

from collections.abc import Sequence

from dicepress.core.draws import Draw
from dicepress.core.phrases import fill
from dicepress.story.job import Job
from dicepress.systems.haunted_matter.encounters.chances import best_roll, rounded, trait_names
from dicepress.systems.haunted_matter.encounters.finds import added_up, find
from dicepress.systems.haunted_matter.encounters.items import Count, Encounter, Prospect, Test
from dicepress.systems.haunted_matter.foes import Npc, draw_townsperson
from dicepress.systems.haunted_matter.resolution import alarm_chance, alarm_size, success_chance
from dicepress.systems.haunted_matter.schema.npcs import TOWNSFOLK
from dicepress.systems.haunted_matter.schema.scenes import (
    ROOMS,
    SEARCH_CONTENTS,
    SEARCH_OBJECTS,
    SEARCH_REACTIONS,
    TRAPS,
    Furnishing,
)

DISARM = ("sleight-of-hand", "technology")
SPOT = ("perception", "investigation")
MOST_TREASURES = 3
EMPTY = "Nothing of use."


def make_search(job: Job, draw: Draw) -> Encounter:
    keepers = {row.id for row in draw.allowed(job.content[TOWNSFOLK])}
    rooms = [room for room in job.content[ROOMS] if job.content.row(TOWNSFOLK, room.keeper).id in keepers]
    room = draw.pick("place", rooms)
    keeper = draw_townsperson(job, draw.at("keeper"), job.content.row(TOWNSFOLK, room.keeper))
    search = stage_search(job, draw, room, [draw.pick("prize", room.prize).text], keeper)
    return search.but(
        read_aloud=draw.pick("read_aloud", room.read_aloud).text, goal=room.goal, failure=room.failure
    )


def stage_search(job: Job, draw: Draw, room: Furnishing, clues: Sequence[str], keeper: Npc) -> Encounter:
    """Put each clue in an object, and roll for the rest. The caller adds read-aloud, goal and failure."""
    content, party = job.content, job.party
    objects = draw.deal(
        "objects", content[SEARCH_OBJECTS], max(draw.number("size", 4, 5), len(clues)), hold=False
    )
    planted = dict(zip(draw.shuffled("clues", range(len(objects))), clues, strict=False))
    lesser = [row.text for row in draw.deal("information", room.information, len(objects), hold=False)]
    secrets = draw.deal("secrets", room.secrets, draw.number("secret_count", 1, 2), hold=False)
    hidden = dict(zip(draw.shuffled("hidden", range(len(objects))), secrets, strict=False))

    tests: list[Test] = []
    pools = []
    for at, thing in enumerate(objects):
        here = draw.at("objects", at + 1)
        text, trapped = _contents(
            job, here, planted.get(at), lesser, any(test.text == EMPTY for test in tests)
        )
        traits = DISARM if trapped else thing.traits
        pools.append(best_roll(party, traits)[0] - trapped)
        tests.append(
            Test(
                name=room.objects[thing.roll[0] - 1],
                text=text,
                traits=trait_names(content, traits),
                chance=rounded(success_chance(pools[-1])),
                trap=here.pick("trap", content[TRAPS]).text if trapped else None,
                secret=hidden[at].text if at in hidden else None,
            )
        )
    segments = alarm_size(len(objects))
    prospects = [
        Prospect(name="They search everything before the alarm fills", chance=rounded(alarm_chance(pools)))
    ]
    if hidden:
        deeper = [*pools, *[best_roll(party, SPOT)[0]] * len(hidden)]
        prospects.append(Prospect(name="The secrets as well", chance=rounded(alarm_chance(deeper, segments))))
    reaction = draw.pick("reaction", content[SEARCH_REACTIONS], hold=False)
    comes = f"{keeper.name}, {keeper.role[:1].lower()}{keeper.role[1:]}," if keeper.role else keeper.name
    return Encounter(
        title=room.name,
        type="search",
        icon=room.icon,
        counts=[Count(kind="alarm", label="Alarm", boxes=segments)],
        tests=tests,
        keeper=keeper,
        reaction=f"{comes} walks in. {fill(reaction.text, keeper.person)}",
        players=len(party),
        prospects=prospects,
    )


def _contents(job: Job, draw: Draw, clue: str | None, lesser: list[str], one_empty: bool) -> tuple[str, bool]:
    """What one object holds, and whether it is trapped. Each 6 adds a treasure and is rolled again."""
    rows = [
        row
        for row in job.content[SEARCH_CONTENTS]
        if (row.information if clue else lesser or not row.information)
    ]
    if one_empty:  # a second would only waste the players' nerve
        rows = [row for row in rows if row.information or row.loot or row.treasure]
    treasures = 0
    while (
        held := draw.pick(f"contents_{treasures + 1}", rows, hold=False)
    ).treasure and treasures < MOST_TREASURES:
        treasures += 1
    finds = [find(draw, job.content, f"loot_{n + 1}") for n in range(held.loot)]
    finds += ["1 treasure"] * treasures
    parts = [f"**{clue}**" if clue else lesser.pop()] if held.information else []
    parts += [f"Loot: {added_up(finds)}."] if finds else []
    return " ".join(parts) or EMPTY, held.trap
