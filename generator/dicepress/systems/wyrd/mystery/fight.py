"""The fight of a kit: one of the plot's own, tuned for the party."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dicepress.story.items import Npc
from dicepress.story.npcs import tell_npc
from dicepress.systems.wyrd import fights
from dicepress.systems.wyrd.mystery.case import Teller
from dicepress.systems.wyrd.obstacles import boost
from dicepress.systems.wyrd.scene import WyrdEncounter
from dicepress.systems.wyrd.schema.npcs import ADVERSARIES
from dicepress.systems.wyrd.schema.plots import CaseScene, FightRow


class Staged(NamedTuple):
    encounter: WyrdEncounter
    trigger: str


def stage_fight(telling: Teller, scenes: Sequence[CaseScene], cast: Mapping[str, Npc]) -> dict[str, Staged]:
    """The fight under its scene's id; nothing if `--without` has left the plot no enemies."""
    job, draw = telling.job, telling.draw
    icons = {scene.id: scene.icon for scene in scenes}

    def has_enemies(row: FightRow) -> bool:
        return len(draw.allowed(job.content.rows(ADVERSARIES, (row.leader, row.followers)))) == 2

    possible = [row for row in telling.plot.fights if row.scene in icons and has_enemies(row)]
    dealt = draw.deal("fight", possible, 1, tags=telling.tags, hold=False)
    if not dealt:
        return {}
    [row], at, tell = dealt, draw.at("encounters", 1), telling.fill
    leader, followers = job.content.rows(ADVERSARIES, (row.leader, row.followers))
    leader = leader.model_copy(update={"concedes": row.concedes or leader.concedes})
    chief = cast.get(row.part or "")
    if chief is None:
        stranger = tell_npc(job, at.at("enemies", 1), leader, leader.tier)
        role = tell(row.role) or stranger.role
        chief = stranger.but(role=role, wants=tell(row.wants), quote=tell(row.quote), secret="")
        chief = chief.but(appearance=tell(row.appearance, stranger.person) or stranger.appearance)
    tuned = fights.tuned(job, at, leader, followers, led_by=chief)
    head, *mooks = tuned.enemies
    if story := row.mooks:
        told = story.model_dump(include={"appearance", "wants", "secret", "quote"})
        mooks = [each.but(**{key: tell(text, each.person) for key, text in told.items()}) for each in mooks]
    fight = WyrdEncounter(
        title=tell(row.name),
        type="fight",
        icon=icons[row.scene],
        place=tell(row.place),
        read_aloud=tell(row.read_aloud),
        goal=tell(row.goal),
        boosts=[boost(each, tell) for each in row.boosts],
        success=tell(row.success),
        failure=tell(row.failure),
        concession=tell(row.concession),
        **tuned._replace(enemies=[head, *mooks])._asdict(),
    )
    return {row.scene: Staged(fight, tell(row.trigger))}
