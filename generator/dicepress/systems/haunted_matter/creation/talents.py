"""A new character's traits and powers."""

from dataclasses import dataclass

from dicepress.core.draws import Draw
from dicepress.core.errors import UserError
from dicepress.packs.content import Content
from dicepress.systems.haunted_matter.creation.draft import FIGHTS_WITH, Draft
from dicepress.systems.haunted_matter.schema.lives import Occupation
from dicepress.systems.haunted_matter.schema.powers import POWERS, Power
from dicepress.systems.haunted_matter.schema.traits import TRAITS, Trait

AT_THREE, AT_TWO = 2, 5
RARITY_OF_MAGIC = 0.45


@dataclass(frozen=True)
class Wishes:
    """What `--set` asks for, which the draws before it make room for."""

    traits: list[Trait]
    powers: list[Power]

    @classmethod
    def of(cls, draw: Draw, content: Content) -> "Wishes":
        return cls(draw.wanted("traits", content[TRAITS]), draw.wanted("powers", content[POWERS]))

    def suit(self, occupation: Occupation) -> int:
        """How many of the wishes an occupation would have met anyway."""
        traits = {*occupation.best, *occupation.always}
        return sum(each.id in traits for each in self.traits) + sum(
            each.id in occupation.powers for each in self.powers
        )


def starting_traits(
    draw: Draw, content: Content, occupation: Occupation, wishes: Wishes, *, extra: bool
) -> dict[str, int]:
    """Two at 3 and five at 2, or six for a human who takes that `extra`."""
    room = AT_TWO + extra
    if len(wishes.traits) > AT_THREE + room:
        raise UserError(f"Cannot set {len(wishes.traits)} traits: a new character raises {AT_THREE + room}.")
    needed = [
        (trait, level) for power in wishes.powers for trait, level in _needs(content, occupation, power)
    ]
    first, *others = content.rows(TRAITS, occupation.best) or content[TRAITS]
    best = [first, *draw.shuffled("traits.best", others)]
    good = draw.shuffled("traits.good", content.rows(TRAITS, occupation.good))
    rest = (
        draw.shuffled("traits.rest", content[TRAITS]) if len({*occupation.good, *occupation.best}) < 8 else []
    )

    order = [*(trait for trait, level in needed if level > 2), *wishes.traits, *best, *good, *rest]
    threes = list(dict.fromkeys(trait.id for trait in order if trait.start_limit > 2))[:AT_THREE]
    always = content.rows(TRAITS, occupation.always)
    order = [*wishes.traits, *(trait for trait, _ in needed), *always, *best, *good, *rest]
    twos = list(dict.fromkeys(trait.id for trait in order if trait.id not in threes))[:room]
    levels = {trait.id: 0 if trait.trained else 1 for trait in content[TRAITS]}
    return levels | dict.fromkeys(twos, 2) | dict.fromkeys(threes, 3)


def starting_powers(
    draw: Draw, content: Content, draft: Draft, wishes: Wishes, count: int, *, hold: bool
) -> None:
    """Those wished for, then the occupation's own, then any natural one that the traits support."""
    for number in range(1, count + 1):
        field = f"powers.power{number}"
        if wished := [power for power in wishes.powers if draft.may_take(power)]:
            draw.reserve(field, [wished[0].key])
            draft.powers.append(wished[0])
            continue
        own = draw.allowed(filter(draft.can_use, content.rows(POWERS, draft.occupation.powers)))
        if number == 1 and "fighter" in draft.occupation.tags:
            own = [power for power in own if power.category == "combat"] or own
        options = own or [
            power for power in content[POWERS] if draft.can_use(power) and not power.supernatural
        ]
        draft.powers.append(draw.pick(field, options, hold=hold, weight=_rarity))


def _rarity(power: Power) -> float:
    return RARITY_OF_MAGIC if power.supernatural and not power.casts else 1


def _needs(content: Content, occupation: Occupation, power: Power) -> list[tuple[Trait, int]]:
    """The traits that a power depends on, choosing those of the occupation where there is a choice."""
    own = [*occupation.best, *occupation.always, *occupation.good]
    groups = [(power.traits, power.level), (power.suits, 2)]
    groups += [([FIGHTS_WITH[need]], 2) for need in power.gear if need in FIGHTS_WITH]
    return [
        (min(rows, key=lambda trait: own.index(trait.id) if trait.id in own else len(own)), level)
        for ids, level in groups
        if (rows := content.rows(TRAITS, ids))
    ]
