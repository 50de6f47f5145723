"""A hero's sheet, and the Director's overview of the crew."""

from collections.abc import Sequence

from dicepress.core.phrases import percent
from dicepress.packs.content import Content
from dicepress.story.blocks import (
    Block,
    Bullets,
    Columns,
    Grid,
    Heading,
    Lines,
    Page,
    Panel,
    Para,
    Spare,
    Track,
    Tracks,
)
from dicepress.story.kinds.pregens import ties
from dicepress.systems.enigma.items import Hero
from dicepress.systems.enigma.resolution import KNOCKOUT, MOST_LUCKY_SAVES, RETIREMENT, success_chance

ONE_DIE = "+1 die each"
ROLLING = (
    "**Gamble.** Say what you hope for, hear what a Blunder will mean, and roll a d6. "
    "Add a die for each Knack, piece of Equipment, Thread, Insight or advantage that helps. "
    "Lose one for each hindrance, down to one.",
    "**Any 5 or 6 is a Success**, and you tell how. Anything else is a **Blunder**: "
    "take 1 Peril and 1 Blammo! Die.",
)
SPENDING = (
    "**Blammo!** Before a roll, add any of your Blammo! Dice. Shout a new sound effect for each.",
    "**Lucky Saves.** After a roll, each one spent adds 1 to a die.",
    "**At 6 Peril** you take a Knockout: clear your Peril, sit out the Encounter and write an Insight.",
    "**Resting.** Roll a d6. If it is no more than your Peril, lose 1 Peril.",
    "**In a Tumult** the heroes go first and do one thing each.",
)


def sheet(hero: Hero, content: Content) -> Page:
    relationships = ties(hero) or [
        Para("Pick another hero. What are you to each other?", style="note"),
        Lines(1),
    ]
    abilities: list[Block] = [
        Heading("Knacks", ONE_DIE),
        Bullets(hero.knacks, "knacks"),
        Heading("Equipment", ONE_DIE),
        *(Para(item.text, f"{item.name}.") for item in hero.equipment),
        Heading("Drive"),
        Para(hero.drive.text, f"{hero.drive.name}."),
    ]
    person: list[Block] = [
        Heading("Bio and appearance", hero.pronouns),
        *(Para(text) for text in (hero.biography, hero.appearance) if text),
        Heading("Relationships"),
        *relationships,
        Lines(1, "Player"),
    ]
    blocks = [Para(hero.backstory, style="intro"), *_body(abilities, person, hero.lucky_saves)]
    kicker = f"{content.game.title} · The {hero.archetype}"
    return Page(
        hero.name, blocks, kicker, hero.profession, hero.icon or content.game.icon, size=11, style="hero"
    )


def blank_sheet(content: Content) -> Page:
    abilities: list[Block] = [
        Heading("Knacks", "up to three, very specific"),
        Lines(3),
        Heading("Equipment", "up to two, each with a story"),
        Lines(3),
        Heading("Drive"),
        Lines(1),
    ]
    person: list[Block] = [
        Heading("Bio and appearance"),
        Lines(6),
        Heading("Relationships"),
        Lines(2),
    ]
    names = Columns([[Lines(1, label)] for label in ("Player", "Archetype", "Profession")])
    game = content.game
    blocks = [names, *_body(abilities, person, None)]
    return Page("", blocks, game.title, "", game.icon, size=11, style="hero")


def _body(abilities: list[Block], person: list[Block], lucky_saves: int | None) -> list[Block]:
    luck = f"Start with **{lucky_saves}**. Roll a d6 each Leg" if lucky_saves else "Roll a d6 each Leg"
    tracks = [
        Track("Peril", KNOCKOUT, "The sixth is a Knockout"),
        Track("Lucky Saves", MOST_LUCKY_SAVES, luck, mark="◯"),
        Track("Blammo! Dice", note="One for each Blunder"),
        Track("Knockouts", RETIREMENT, "The fourth is Retirement"),
    ]
    thread: list[Block] = [Heading("Current Thread", "+1 die; one at a time"), Lines(2)]
    insights: list[Block] = [Heading("Insights", "+1 die, for any hero"), Lines(2)]
    rules = Columns([[*map(Para, ROLLING), pool_odds()], [*map(Para, SPENDING)]])
    return [
        Tracks(tracks),
        Columns([abilities, person]),
        Columns([thread, insights]),
        Panel("How to play", [rules], "rules"),
        Spare("Notes and treasure"),
    ]


def pool_odds() -> Grid:
    pools = range(1, 6)
    chances = ["Success", *(percent(float(success_chance(dice))) for dice in pools)]
    return Grid([chances], ["Dice", *map(str, pools)], [1.6, *[1] * len(pools)], "lccccc", "plain")


def overview(crew: list[Hero], content: Content) -> Sequence[Block]:
    who = [
        [
            f"**{hero.name}** ({hero.pronouns}), {hero.profession}, *{hero.archetype}*",
            hero.drive.name,
            " · ".join(hero.knacks),
            " · ".join(item.name for item in hero.equipment),
        ]
        for hero in crew
    ]
    tracks = [
        [f"**{hero.name}**", "☐" * KNOCKOUT, str(hero.lucky_saves), "☐" * RETIREMENT, ""] for hero in crew
    ]
    return [
        Heading("Who is good at what", "give every Knack a chance to matter"),
        Grid(who, ("Hero", "Drive", "Knacks", "Equipment"), (5, 3, 8, 4)),
        Heading("Keeping count"),
        Grid(tracks, ("Hero", "Peril", "Lucky Saves", "Knockouts", "Thread"), (5, 4, 3, 3, 5), "llcll"),
    ]
