"""An encounter as cards or as a page, with all that is needed to run it."""

from dicepress.core.phrases import listed, percent
from dicepress.packs.content import Content
from dicepress.story.blocks import (
    Block,
    Card,
    Columns,
    Grid,
    Heading,
    Inset,
    Page,
    Para,
    Spare,
    Track,
    Tracks,
)
from dicepress.story.forecast_view import forecast_blocks
from dicepress.systems.wyrd import npc
from dicepress.systems.wyrd.obstacles import boost_para, obstacle_para, party_odds, rated
from dicepress.systems.wyrd.resolution import fewer_failures
from dicepress.systems.wyrd.scene import SETBACKS, WyrdEncounter

IN_A_FIGHT = "Each takes an action. A tie succeeds and pays the cost; a failure wastes the turn."
ELSEWHERE = "A tie succeeds and pays the cost. So does a failure, but it is also a setback (house rule)."
BOOSTS = "Beat 0 with the skill for +2 on one roll (house rule)."
ATTACKS = (
    "4dF + skill against 4dF + Athletics (or Fight, to parry). The margin is the damage; a tie misses. "
    "Highest 4dF + Notice acts first."
)


def cards(encounter: WyrdEncounter, content: Content) -> list[Card]:
    opening = _opening(encounter)
    scene = [*opening, *_goal(encounter), *_outcomes(encounter)]
    rolls = [*map(obstacle_para, encounter.obstacles), *_setbacks(encounter), *_boosts(encounter)]
    title, icon = encounter.title, encounter.icon
    kicker = " · ".join(word for word in (encounter.type, encounter.place) if word)
    made = [Card(title, scene, kicker, icon, back=opening or None)]
    if rolls:
        made.append(Card(title, rolls, "Obstacles and boosts", icon))
    if encounter.enemies:
        running = [*forecast_blocks(encounter), Para(ATTACKS, "Attacks.")]
        made.append(Card(title, running, "Running the fight", icon))
    return [*made, *_people(encounter, content)]


def page(encounter: WyrdEncounter, content: Content) -> Page:
    people = _people(encounter, content)
    outcomes: list[Block] = [Heading("How it ends"), *_outcomes(encounter)]
    blocks = [*_opening(encounter), *_goal(encounter), *_table(encounter), *_setbacks(encounter)]
    if encounter.enemies:
        blocks += [
            Columns([_boosts(encounter), outcomes]),
            Heading("Enemies"),
            *forecast_blocks(encounter),
            Para(ATTACKS, "Attacks.", "note"),
            Inset(people, 2),
        ]
    else:
        blocks.append(Columns([[*_boosts(encounter), *outcomes], [Inset(people, 1)]]))
    kicker = f"{content.game.title} · {encounter.type}"
    return Page(encounter.title, [*blocks, Spare()], kicker, encounter.place, encounter.icon, audience="gm")


def _people(encounter: WyrdEncounter, content: Content) -> list[Card]:
    return [npc.card(each, content) for each in (*encounter.enemies, *encounter.cast)]


def _opening(encounter: WyrdEncounter) -> list[Block]:
    return [Para(encounter.read_aloud, style="aloud")] if encounter.read_aloud else []


def _goal(encounter: WyrdEncounter) -> list[Block]:
    return [Para(encounter.goal, "Goal.")] if encounter.goal else []


def _outcomes(encounter: WyrdEncounter) -> list[Block]:
    ends = {"Won.": encounter.success, "Lost.": encounter.failure, "To concede.": encounter.concession}
    return [Para(text, lead) for lead, text in ends.items() if text]


def _table(encounter: WyrdEncounter) -> list[Block]:
    rows = [
        [
            f"**{each.name}**",
            f"{listed(each.skills, 'or')}, {rated(each.difficulty)}. *{party_odds(each)}*",
            each.success,
            each.tie,
        ]
        for each in encounter.obstacles
    ]
    head = ("Obstacle", "Roll and chance", "Success", "Cost")
    return [Grid(rows, head, (4, 6, 6, 5))] if rows else []


def _setbacks(encounter: WyrdEncounter) -> list[Block]:
    """How the obstacles add up to a result, and the party's chance of the whole scene."""
    if not encounter.obstacles:
        return []
    if encounter.enemies:
        return [Para(IN_A_FIGHT, style="note")]
    chance = fewer_failures([each.chances for each in encounter.obstacles], SETBACKS)
    track = Track("Setbacks", SETBACKS, f"and it is lost. Party wins {percent(float(chance))}.")
    return [Para(ELSEWHERE, style="note"), Tracks([track], "line")]


def _boosts(encounter: WyrdEncounter) -> list[Block]:
    if not encounter.boosts:
        return []
    return [Heading("Boosts"), *map(boost_para, encounter.boosts), Para(BOOSTS, style="note")]
