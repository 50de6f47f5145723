"""Every suspect hides something, guilty or not, and it makes them behave suspiciously."""

from collections.abc import Sequence

from dicepress.core.phrases import listed
from dicepress.story.telling import Telling
from dicepress.systems.wyrd.mystery.model import Herring
from dicepress.systems.wyrd.obstacles import best_at, rated
from dicepress.systems.wyrd.resolution import check
from dicepress.systems.wyrd.schema.plots import REBUFFS, CaseScene, MysteryPlot, SuspectPart
from dicepress.systems.wyrd.schema.pregens import SKILLS

EASIEST = 1


def keep_secrets(
    telling: Telling[MysteryPlot], parts: Sequence[SuspectPart], scenes: Sequence[CaseScene]
) -> tuple[dict[str, str], list[Herring]]:
    """Each part's secret. It shows in their own scene or, if the kit lacks that, in the emptiest one."""
    draw, middle = telling.draw, [scene for scene in scenes[1:] if not scene.final]
    homes = {part.id: scene.id for scene in middle for part in parts if part.id in scene.who}
    skills = telling.job.content[SKILLS]
    questioning = [skill.name for skill in skills if skill.questions] or ["Notice"]
    guarded = {skill.name for skill in skills if skill.guards}
    best, _ = best_at(telling.job, questioning)
    secrets, herrings = {}, []
    for part in parts:
        emptiest = min((scene.id for scene in middle), key=list(homes.values()).count)
        who, at = telling.cast[part.id], f"cast.{part.id}"
        secret = draw.pick(f"{at}.secret", part.secrets, tags=telling.tags, hold=False)
        secrets[part.id] = telling.fill(secret.text, who)
        difficulty = EASIEST + len(guarded.intersection(part.skills))
        herring = Herring(
            scene=homes.setdefault(part.id, emptiest),
            text=telling.fill(secret.sign, who),
            suspect=who.full_name,
            test=f"{listed(questioning, 'or')}, {rated(difficulty)}",
            chance=round(float(check(best, difficulty).success), 4),
            failure=telling.fill(draw.pick(f"{at}.rebuff", telling.job.content[REBUFFS]).text, who),
        )
        herrings.append(herring)
    return secrets, herrings
