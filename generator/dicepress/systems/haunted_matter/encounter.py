"""`encounter`, and the fights that `simulate` plays."""

from dicepress.core.draws import Draw
from dicepress.packs.content import Content
from dicepress.story.blocks import Card, Page
from dicepress.story.job import Job
from dicepress.story.kinds.encounters import Combat, Encounters
from dicepress.systems.haunted_matter import combat
from dicepress.systems.haunted_matter.encounters import courses
from dicepress.systems.haunted_matter.encounters.faults import faults
from dicepress.systems.haunted_matter.encounters.fight import make_fight
from dicepress.systems.haunted_matter.encounters.fight_view import fight_cards, fight_page
from dicepress.systems.haunted_matter.encounters.finds import find_cards
from dicepress.systems.haunted_matter.encounters.items import Encounter
from dicepress.systems.haunted_matter.encounters.scene_view import scene_cards, scene_page
from dicepress.systems.haunted_matter.encounters.search import make_search

MAKERS = {
    "fight": make_fight,
    "search": make_search,
    "chase": courses.make_chase,
    "sequence": courses.make_sequence,
    "pressure": courses.make_pressure,
    "travel": courses.make_travel,
}


def make(job: Job, draw: Draw, kind: str) -> Encounter:
    return MAKERS[kind](job, draw)


def cards(encounter: Encounter, content: Content) -> list[Card]:
    own = (fight_cards if encounter.type == "fight" else scene_cards)(encounter, content)
    return [*own, *find_cards(encounter, content)]


def page(encounter: Encounter, content: Content) -> Page:
    return (fight_page if encounter.type == "fight" else scene_page)(encounter, content)


KIND = Encounters(
    model=Encounter,
    types={kind: 6 if kind == "fight" else 1 for kind in MAKERS},
    make=make,
    cards=cards,
    page=page,
    check=faults,
    combat=Combat(play=combat.play, assumes=combat.ASSUMES, leaves_out=combat.LEAVES_OUT),
    fields={
        "place": "a row of places, rooms, chases, sequences, pressures or journeys",
        "host": "who the enemies are; see the table hosts",
        "rolls.type": "1 to 12, or a row of fight-types",
        "rolls.hazard": "1 to 12, or a row of hazards",
        "rolls.opportunity": "1 to 12, or a row of opportunities",
        "rolls.modifier": "1 to 12, or a row of modifiers",
        "zones.count": "4 to 9; more if the fight needs them",
        "size": "how many objects, segments, rolls or days a scene has",
    },
)
