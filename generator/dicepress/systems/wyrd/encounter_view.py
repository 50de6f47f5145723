"""An encounter as cards or as a page, with all that is needed to run it."""

from dicepress.core.phrases import listed, percent, signed
from dicepress.packs.content import Content
from dicepress.story.blocks import (
    Block,
    Bullets,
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
from dicepress.systems.wyrd.obstacles import Obstacle, boost_para, party_odds, rated
from dicepress.systems.wyrd.resolution import fewer_failures
from dicepress.systems.wyrd.scene import SETBACKS, WyrdEncounter

IN_A_FIGHT = (
    "Each takes an action. A tie succeeds and pays the cost; a failure wastes the turn. "
    "Passing them all gains the goal, as does beating the leader (house rule)."
)
ELSEWHERE = (
    "Roll the obstacles in order. A tie succeeds and pays the cost. "
    "So does a failure, which ticks a setback; but the second loses the scene (house rule)."
)
BOOSTS = "Beat 0 with a boost’s skill, or use someone’s secret, to gain +2 on one roll (house rule)."
ATTACKS = (
    "4dF + skill against 4dF + Athletics (or Fight, to parry). The margin is the damage; a tie misses. "
    "Highest 4dF + Notice acts first."
)


def cards(encounter: WyrdEncounter, content: Content) -> list[Card]:
    opening = _opening(encounter)
    scene = [*opening, *_truth(encounter), *_goal(encounter)]
    rolls = [
        block
        for number, each in enumerate(encounter.obstacles, 1)
        for block in _obstacle(each, None if encounter.enemies else number)
    ]
    ends = [*_twist(encounter), *_outcomes(encounter)]
    if not encounter.truth:  # which leaves room on the first card
        scene, ends = [*scene, *ends], []
    if encounter.enemies:
        rolls += _stakes(encounter)
        running = [*forecast_blocks(encounter), *_boosts(encounter)]
        (ends or rolls or running).append(Para(ATTACKS, "Attacks.", "note"))
    else:
        chances = Bullets([f"{party_odds(each)}." for each in encounter.obstacles], "numbered")
        running = [*_stakes(encounter), *([chances] if encounter.obstacles else []), *_boosts(encounter)]
    title, icon = encounter.title, encounter.icon
    kicker = " · ".join(word for word in (encounter.type, encounter.place) if word)
    rest = {"Obstacles": rolls, "Running it": running, "How it goes": ends}
    return [
        Card(title, scene, kicker, icon, back=opening or None),
        *(Card(title, blocks, name, icon) for name, blocks in rest.items() if blocks),
        *_people(encounter, content),
    ]


def page(encounter: WyrdEncounter, content: Content) -> Page:
    people = _people(encounter, content)
    outcomes: list[Block] = [Heading("How it ends"), *_outcomes(encounter)]
    story = [*_truth(encounter), *_goal(encounter), *_twist(encounter)]
    blocks = [*_opening(encounter), *story, *_table(encounter), *_stakes(encounter)]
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
    size = 9.5 if encounter.enemies else 11.5
    blocks.append(Spare())
    return Page(encounter.title, blocks, kicker, encounter.place, encounter.icon, size=size, audience="gm")


def _people(encounter: WyrdEncounter, content: Content) -> list[Card]:
    return [npc.card(each, content) for each in (*encounter.enemies, *encounter.cast)]


def _opening(encounter: WyrdEncounter) -> list[Block]:
    return [Para(encounter.read_aloud, style="aloud")] if encounter.read_aloud else []


def _truth(encounter: WyrdEncounter) -> list[Block]:
    return [Para(encounter.truth, "What is going on.")] if encounter.truth else []


def _twist(encounter: WyrdEncounter) -> list[Block]:
    return [Para(encounter.twist, "Halfway through.")] if encounter.twist else []


def _goal(encounter: WyrdEncounter) -> list[Block]:
    return [Para(encounter.goal, "Goal.")] if encounter.goal else []


def _outcomes(encounter: WyrdEncounter) -> list[Block]:
    ends = {
        "If they win.": encounter.success,
        "If they lose.": encounter.failure,
        "To concede.": encounter.concession,
    }
    return [Para(text, lead) for lead, text in ends.items() if text]


def _obstacle(each: Obstacle, number: int | None) -> list[Block]:
    """Outside a fight they are numbered, and their odds go on the next card for want of room."""
    roll = f"**{listed(each.skills, 'or')} against {signed(each.difficulty)}.**"
    name, odds = (f"{number}. {each.name}", "") if number else (each.name, f" *{party_odds(each)}.*")
    return [Heading(name), Para(f"{roll}{odds} {each.success} **Cost:** {each.tie}")]


def _table(encounter: WyrdEncounter) -> list[Block]:
    rows = [
        [
            f"**{each.name}**",
            f"{listed(each.skills, 'or')}, {rated(each.difficulty)}",
            f"*{party_odds(each)}*",
            each.success,
            each.tie,
        ]
        for each in encounter.obstacles
    ]
    head = ("Obstacle", "Roll", "Chance", "Success", "Cost")
    return [Grid(rows, head, (4, 4.4, 3.3, 6, 5))] if rows else []


def _stakes(encounter: WyrdEncounter) -> list[Block]:
    """How the obstacles add up to a result, and the party's chance of the whole scene."""
    if not encounter.obstacles:
        return []
    if encounter.enemies:
        return [Para(IN_A_FIGHT, style="note")]
    chance = fewer_failures([each.chances for each in encounter.obstacles], SETBACKS)
    odds = f"The party wins {percent(float(chance))} of the time, before traits and boosts."
    return [Para(f"{ELSEWHERE} {odds}"), Tracks([Track("Setbacks", SETBACKS, "lose the scene")], "line")]


def _boosts(encounter: WyrdEncounter) -> list[Block]:
    if not encounter.boosts:
        return []
    return [Heading("Boosts"), *map(boost_para, encounter.boosts), Para(BOOSTS, style="note")]
