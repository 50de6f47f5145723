"""Gives a plot's people their numbers, and builds its fight and its search from its own place and cast."""

from collections.abc import Mapping

from dicepress.story.telling import Telling
from dicepress.systems.haunted_matter.encounters.fight import stage_fight
from dicepress.systems.haunted_matter.encounters.items import Encounter
from dicepress.systems.haunted_matter.encounters.search import stage_search
from dicepress.systems.haunted_matter.foes import Npc, townsperson_from
from dicepress.systems.haunted_matter.schema.fights import SLOTS
from dicepress.systems.haunted_matter.schema.npcs import HOSTS, TIERS
from dicepress.systems.haunted_matter.schema.plots import Figure, Situation


def cast_member(telling: Telling[Situation], part: Figure) -> Npc:
    content = telling.job.content
    tier = content.row(TIERS, part.tier)
    npc = townsperson_from(telling.npc(part, tier.id), content, part.authority)
    numbers = {key: getattr(tier, key) for key in ("dice", "hp", "armor", "damage", "base")}
    return npc.but(tier=tier.id, weapon=part.weapon, **numbers)


def fight(telling: Telling[Situation], cast: Mapping[str, Npc]) -> Encounter:
    job, site, draw = telling.job, telling.plot.fight, telling.draw.at("encounters", 1)
    goal = draw.pick("goal", site.goals, tags=telling.tags, hold=False)
    told = {key: _half_filled(telling, getattr(goal, key)) for key in ("text", "goal", "failure", "thing")}
    host = job.content.row(HOSTS, site.host)
    staged = stage_fight(
        job,
        draw,
        site,
        host.model_copy(update={"spoils": site.spoils or host.spoils}),
        goal.model_copy(update=told),
        read_aloud=telling.say("encounters.1.read_aloud", site.read_aloud),
        leader=cast.get(site.leader or ""),
    )
    return staged.but(enemies=[_motivated(telling, enemy) for enemy in staged.enemies])


def _motivated(telling: Telling[Situation], enemy: Npc) -> Npc:
    motives = {str(tier): motive for tier, motive in telling.plot.fight.foes.items()}
    grouped = telling.job.content.row(TIERS, enemy.tier).members > 1
    motive = motives.get("weak" if grouped else enemy.tier)
    if enemy.part or not motive:
        return enemy
    texts = {key: text for key, text in motive if text and not (grouped and key == "appearance")}
    return enemy.but(**{key: telling.fill(text, enemy.person) for key, text in texts.items()})


def search(telling: Telling[Situation], keeper: Npc) -> Encounter:
    room, at = telling.plot.search, "encounters.2"
    finds = {
        key: [row.model_copy(update={"text": telling.fill(row.text)}) for row in telling.open(rows)]
        for key, rows in (("information", room.information), ("secrets", room.secrets))
    }
    prize = telling.say(f"{at}.prize", room.prize)
    staged = stage_search(telling.job, telling.draw.at(at), room.model_copy(update=finds), [prize], keeper)
    traps = iter(telling.draw.shuffled(f"{at}.traps", room.traps))
    return staged.but(
        tests=[test.but(trap=next(traps, test.trap)) if test.trap else test for test in staged.tests or ()],
        read_aloud=telling.say(f"{at}.read_aloud", room.read_aloud),
        goal=telling.fill(room.goal),
        failure=telling.say(f"{at}.failure", room.failure),
    )


def _half_filled(telling: Telling[Situation], text: str) -> str:
    """Fill the plot's slots and keep the fight's, which are known only once the map is drawn."""
    filled = telling.fill(text, **{slot: f"\0{slot}\1" for slot in SLOTS})
    return filled.translate({ord("{"): "{{", ord("}"): "}}", 0: "{", 1: "}"})
