"""Which of a party rolls what in a scene, for working out its chances."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from dicepress.packs.content import Content
from dicepress.systems.haunted_matter.pregen import Character
from dicepress.systems.haunted_matter.schema.traits import TRAITS, trait_field


def rounded(chance: Fraction) -> float:
    return round(float(chance), 4)


def trait_names(content: Content, traits: Sequence[str]) -> list[str]:
    return [row.name.lower() for row in content.rows(TRAITS, traits)]


def level(character: Character, trait: str) -> int:
    return character.traits.get(trait_field(trait), 1)


def best_roll(
    party: Sequence[Character], traits: Sequence[str], used: Collection[tuple[int, str]] = ()
) -> tuple[int, tuple[int, str]]:
    """The most dice that anyone has in one of these traits, and who rolls which, barring those `used`."""
    rolls = [(at, trait) for at in range(len(party)) for trait in traits]
    at, trait = max(
        [roll for roll in rolls if roll not in used] or rolls, key=lambda r: level(party[r[0]], r[1])
    )
    return level(party[at], trait), (at, trait)


def chase_pools(
    party: Sequence[Character], segments: Sequence[Sequence[str]], content: Content
) -> list[list[int]]:
    """The lead goes round the table. The others support with their best trait that is still allowed."""
    groups = {row.id: row.group for row in content[TRAITS]}
    used: list[set[str]] = [set() for _ in party]
    pools = []
    for number, suggested in enumerate(segments):
        lead = number % len(party)
        fresh = [trait for trait in suggested if trait not in used[lead]] or suggested
        led_with = max(fresh, key=lambda trait: level(party[lead], trait))
        dice = [level(party[lead], led_with)]
        for at, character in enumerate(party):
            used[at].add(led_with)
            if at != lead:
                left = {
                    t: level(character, t) - (g == groups.get(led_with))
                    for t, g in groups.items()
                    if t not in used[at]
                }
                support = max(left, key=left.__getitem__, default=led_with)
                used[at].add(support)
                dice.append(left.get(support, 1))
        pools.append(dice)
    return pools
