"""Spends development points, one legal purchase at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from dicepress.core.draws import Draw
from dicepress.core.errors import UserError
from dicepress.packs.content import Content
from dicepress.systems.haunted_matter.creation.draft import MOST_SLOTS, Draft
from dicepress.systems.haunted_matter.pregen import Purchase
from dicepress.systems.haunted_matter.schema.harm import STATUSES
from dicepress.systems.haunted_matter.schema.powers import POWERS, Power
from dicepress.systems.haunted_matter.schema.traits import ADVANCEMENT, TRAITS, Trait

# The chance that a veteran who can afford to becomes a caster, by their level in its trait.
CALLED = {2: 0.55, 3: 0.55}
CALLED_UNSCHOOLED = 0.03


@dataclass(frozen=True)
class Offer:
    id: str
    name: str
    cost: int
    appeal: float
    take: Callable[[], None]


def advance(draw: Draw, content: Content, draft: Draft, points: int, wished: list[Power]) -> None:
    """Buy the powers that were asked for, heed a call to magic, then spend the rest as the past suggests."""
    for power in wished:
        if power not in draft.powers and not _study(content, draft, power, points):
            cure = "more --development-points" if points else "--development-points"
            raise UserError(
                f"Cannot set powers to {power.name}: it is out of reach. Try {cure}, or fewer powers."
            )
    if not points:
        return
    for power in draw.allowed(content[POWERS]):
        chance = CALLED.get(draft.best(power.traits), CALLED_UNSCHOOLED)
        if power.casts and draw.chance(f"advances.{power.id}", chance):
            _study(content, draft, power, points)
    while offers := [each for each in _offers(draw, content, draft) if each.cost <= points - draft.spent]:
        field = f"advances.step{len(draft.advances) + 1}"
        _buy(draft, draw.one_of(field, offers, [each.appeal for each in offers]))


def _study(content: Content, draft: Draft, power: Power, points: int) -> bool:
    """Raise the power's trait as far as it needs and buy it, if all of that can be done."""
    traits = content.rows(TRAITS, power.traits)
    trait = max(traits, key=lambda each: draft.traits[each.id], default=None)
    levels = range(draft.traits[trait.id] + 1, power.level + 1) if trait else ()
    steps = [_trait_offer(content, draft, trait, level) for level in levels if trait]
    steps.append(_power_offer(content, draft, power))
    affordable = sum(step.cost for step in steps) <= points - draft.spent
    if not affordable or not draft.may_take(power.model_copy(update={"level": 0})) or power in draft.powers:
        return False
    for step in steps:
        _buy(draft, step)
    return True


def _buy(draft: Draft, offer: Offer) -> None:
    offer.take()
    draft.advances.append(Purchase(name=offer.name, cost=offer.cost))


def _offers(draw: Draw, content: Content, draft: Draft) -> Iterator[Offer]:
    past = draft.occupation
    familiar = {*past.best, *past.always, *past.good}
    for trait in content[TRAITS]:
        level = draft.traits[trait.id] + 1
        if draft.may_raise(trait.id) and (level > 1 or trait.id in familiar):
            fights = level > 2 and trait.id in ("melee", "aim")
            appeal = 8 if fights else 2 if trait.id in familiar else 0.05
            yield _trait_offer(content, draft, trait, level, appeal)
    for power in draw.allowed(content[POWERS]):
        own = power.id in past.powers
        akin = (
            power.suits and not power.one_per_party and (power.category != "combat" or "fighter" in past.tags)
        )
        if draft.can_use(power) and (own or akin):
            yield _power_offer(content, draft, power, 3 if own else 0.15)
    # Each of these is a count on the draft, with the most that a veteran is given and its appeal.
    for advance_id, count, most, appeal in (
        ("critical-die", "critical_dice", 4, 2),
        ("slot", "slots", MOST_SLOTS, 2),
        ("fate-point", "fate_points", 2, 0.7),
        ("specialization", "specializations", 3, 0.7 if len(past.weapons) > 3 else 0),
        ("language", "extra_languages", 2, 0.5),
    ):
        if appeal and (now := getattr(draft, count)) < most and (row := content.get(ADVANCEMENT, advance_id)):
            yield Offer(row.id, row.name, row.cost, appeal, partial(setattr, draft, count, now + 1))
    if draft.immunity is None and (row := content.get(ADVANCEMENT, "immunity")):
        for status in content[STATUSES]:
            if status.id not in draft.race.immune:
                take = partial(setattr, draft, "immunity", status.name)
                yield Offer(f"immune-{status.id}", f"Immunity to {status.name}", row.cost, 0.06, take)


def _trait_offer(content: Content, draft: Draft, trait: Trait, level: int, appeal: float = 1) -> Offer:
    cost = content.row(ADVANCEMENT, f"trait-{level}").cost
    take = partial(draft.traits.update, {trait.id: level})
    return Offer(f"{trait.id}-{level}", f"{trait.name} {level}", cost, appeal, take)


def _power_offer(content: Content, draft: Draft, power: Power, appeal: float = 1) -> Offer:
    cost = content.row(ADVANCEMENT, f"{power.category if power.supernatural else 'natural'}-power").cost
    return Offer(power.key, power.name, cost, appeal, partial(draft.powers.append, power))
