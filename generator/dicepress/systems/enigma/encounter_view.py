"""An Encounter as a set of cards, or as one page."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from dicepress.core.phrases import NUMBERS, capital, counted, listed, percent, uncapital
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
    Panel,
    Para,
    Spare,
)
from dicepress.story.forecast_view import forecast_blocks
from dicepress.systems.enigma.items import Encounter, Npc, Obstacle
from dicepress.systems.enigma.npc import band_card
from dicepress.systems.enigma.resolution import (
    USUAL_POOL,
    at_least,
    group_chance,
    majority,
    pool,
    success_chance,
)

TURNS = (
    "Heroes go first, one Gamble each; a Success against an enemy is one hit. "
    "Then each enemy rolls its pool: any 5 or 6 gives a hero 1 Peril."
)
STUNTS = "A Success at a Gamble listed here is a hit too, and gives the next hero +1 die (house rule)."


def cards(encounter: Encounter, content: Content) -> list[Card]:
    kind, title, icon = _kind(encounter), encounter.title, encounter.icon
    opening = [Para(encounter.wide_shot, style="aloud"), *_questions(encounter), *_extras(encounter)]
    story = [*_truth(encounter), _goal(encounter), *_twist(encounter), *_outcomes(encounter)]
    gambles = [gamble(each, encounter) for each in encounter.obstacles]
    enemy = [*tumult(encounter), *flashpoint(encounter)] if encounter.enemies else []
    own = [
        Card(title, opening, f"{kind} · {encounter.place}", icon, [Para(encounter.wide_shot)]),
        Card(title, story, f"{kind} · For the Director", icon),
        Card(title, [*gambles, _procedure(encounter)], f"{kind} · Gambles", icon),
        *([Card(title, enemy, f"{kind} · The enemy", icon)] if encounter.enemies else []),
    ]
    return [*own, *_people(encounter)]


def page(encounter: Encounter, content: Content) -> Page:
    rows = [
        [
            f"**{each.name}**{_terms(each)}",
            percent(float(chance(each, encounter.players))),
            each.success,
            each.blunder,
        ]
        for each in encounter.obstacles
    ]
    gambles: list[Block] = [
        Heading("Gambles", f"chances for {USUAL_POOL} dice less penalties, before Lucky Saves"),
        Grid(rows, ("The heroes try to", "Chance", "Success", "Blunder (1 Peril)"), (6, 2, 7, 7), "lcll"),
    ]
    people = _people(encounter)
    stakes = [*_twist(encounter), *_outcomes(encounter), *flashpoint(encounter)]
    enemy = tumult(encounter) if encounter.enemies else []
    running = Panel("The Tumult" if enemy else "The odds", enemy or [_procedure(encounter)])
    blocks: list[Block] = [
        Para(encounter.wide_shot, style="aloud"),
        Columns([[*_questions(encounter), *_extras(encounter)], [*_truth(encounter), _goal(encounter)]]),
        *(gambles if rows else []),
        *([replace(_procedure(encounter), style="note")] if enemy else []),
        Columns([stakes, [running]]),
        *([Inset(people, max(min(len(people), 4), 2))] if people else []),
        Spare("What the players added"),
    ]
    kicker = f"{content.game.title} · {_kind(encounter)}"
    made = Page(encounter.title, blocks, kicker, encounter.place, encounter.icon, size=9.5 if enemy else 10)
    if len(people) > 3:  # their cards are narrow, and so tall that they need the header's room
        return replace(made, kicker=f"{kicker} · {encounter.place}", subtitle="", style="compact")
    return made


def chance(obstacle: Obstacle, players: int, lucky_saves: int = 0) -> Fraction:
    dice = pool(USUAL_POOL - 1, obstacle.penalty)
    return (
        group_chance([dice] * players, lucky_saves) if obstacle.group else success_chance(dice, lucky_saves)
    )


def _kind(encounter: Encounter) -> str:
    return "Tumult" if encounter.type == "fight" else capital(encounter.type)


def _truth(encounter: Encounter) -> list[Block]:
    return [Para(encounter.truth, "What is going on.")] if encounter.truth else []


def _twist(encounter: Encounter) -> list[Block]:
    return [Para(encounter.twist, "Halfway through.")] if encounter.twist else []


def _procedure(encounter: Encounter) -> Para:
    if not encounter.enemies:
        return _odds(encounter)
    return Para(f"{STUNTS} {TURNS}" if encounter.obstacles else TURNS)


def _goal(encounter: Encounter) -> Para:
    return Para(encounter.goal, "Goal.")


def _questions(encounter: Encounter) -> list[Block]:
    return [Para("", "Ask the players:"), Bullets(encounter.questions)] if encounter.questions else []


def _extras(encounter: Encounter) -> list[Block]:
    props = listed(map(uncapital, encounter.props), "or")
    cast = listed(map(_introduced, encounter.cast))
    return [Para(f"{text}.", lead) for lead, text in (("Cast.", cast), ("+1 die for using", props)) if text]


def _introduced(npc: Npc) -> str:
    return npc.name if npc.role in ("", npc.name) else f"{npc.name} ({uncapital(npc.role)})"


def flashpoint(encounter: Encounter) -> list[Block]:
    lead = "Flashpoint." if encounter.enemies else "Flashpoint, if a Tumult starts."
    return [Para(encounter.flashpoint, lead)] if encounter.flashpoint else []


def _terms(obstacle: Obstacle) -> str:
    terms = ["Group Gamble"] * obstacle.group + [f"−{counted(obstacle.penalty, 'die')}"] * bool(
        obstacle.penalty
    )
    return f" ({', '.join(terms)})" if terms else ""


def gamble(obstacle: Obstacle, encounter: Encounter) -> Para:
    odds = percent(float(chance(obstacle, encounter.players)))
    stakes = f"{_terms(obstacle)} {odds}. *Success:* {obstacle.success} *Blunder:* {obstacle.blunder}"
    return Para(stakes.strip(), obstacle.name, "gamble")


def _odds(encounter: Encounter) -> Para:
    count = len(encounter.obstacles)
    needed = majority(count)
    plain, lucky = (
        percent(
            float(at_least(needed, [chance(each, encounter.players, saves) for each in encounter.obstacles]))
        )
        for saves in (0, 1)
    )
    words = (NUMBERS[n] if n < len(NUMBERS) else str(n) for n in (needed, count))
    target = "it" if count == 1 else "both" if count == 2 else " of the ".join(words)
    text = (
        f"Pass {target} to win (house rule): {plain} for {encounter.players} heroes with {USUAL_POOL} dice, "
        f"or {lucky} with a Lucky Save to spare for each roll."
    )
    return Para(text if count else "Call for Gambles as the players' plan needs them.")


def _outcomes(encounter: Encounter) -> list[Block]:
    reward = [Para(encounter.reward, "Reward.")] if encounter.reward else []
    return [*reward, Para(encounter.failure, "If they fail.")]


def tumult(encounter: Encounter) -> list[Block]:
    names = [
        counted(len(band), uncapital(band[0].role), words=True) if band[1:] else _introduced(band[0])
        for band in _bands(encounter.enemies)
    ]
    breaks = [Para(encounter.breaks, "They give up")] if encounter.breaks else []
    return [
        Para(f"{capital(listed(names))}.", "Against them."),
        *breaks,
        *forecast_blocks(encounter),
    ]


def _bands(enemies: Sequence[Npc]) -> list[list[Npc]]:
    """Enemies who differ in nothing but their names."""
    bands: dict[str, list[Npc]] = {}
    for enemy in enemies:
        bands.setdefault(enemy.model_dump_json(exclude={"name"}), []).append(enemy)
    return list(bands.values())


def _people(encounter: Encounter) -> list[Card]:
    return [band_card(band) for band in (*_bands(encounter.enemies), *([each] for each in encounter.cast))]
