"""The rules that an edited encounter can break."""

from collections.abc import Iterator

from dicepress.core.errors import hint
from dicepress.packs.content import Content
from dicepress.systems.haunted_matter.encounters.battlefield import reachable
from dicepress.systems.haunted_matter.encounters.items import Encounter
from dicepress.systems.haunted_matter.resolution import alarm_size
from dicepress.systems.haunted_matter.schema.fights import ZONES


def faults(encounter: Encounter, content: Content) -> Iterator[str]:
    zones = encounter.zones or []
    reached = reachable(zones) if zones else set()
    for number, zone in enumerate(zones, 1):
        if number not in reached:
            yield f"zone {number} ({zone.name}) cannot be reached from zone 1"
        for effect in zone.effects:
            if not content.get(ZONES, effect):
                yield f"'{effect}' is no zone effect. {hint(effect, (row.id for row in content[ZONES]))}"
    due = alarm_size(len(encounter.tests or []))
    for count in encounter.counts:
        if count.kind == "alarm" and count.boxes != due:
            yield f"the alarm has {count.boxes} segments, but needs one more than there are rolls: {due}"
