"""The fighting numbers that follow from a saved character, so that they stay right after an edit."""

from dataclasses import dataclass

from dicepress.packs.content import Content
from dicepress.systems.haunted_matter.pregen import Character
from dicepress.systems.haunted_matter.schema.gear import ARMOR, WEAPONS, Armor, Weapon
from dicepress.systems.haunted_matter.schema.powers import ARCANA, POWERS, Arcanum, Power

MOST_ARMOR = 6
BARE_HANDS = "bare-hands"


@dataclass(frozen=True)
class Attack:
    name: str
    weapon: Weapon
    trait: str
    dice: int
    damage: int  # for each success
    piercing: int
    reach: int  # in zones; 0 is melee
    specialized: bool


@dataclass(frozen=True)
class Arms:
    """`attacks` always ends with bare hands. `powers` includes those that arcana grant."""

    attacks: tuple[Attack, ...]
    armor: int
    shield: int  # the part of `armor` that needs a free hand
    agility: int  # penalties, in points
    visibility: int
    worn: tuple[Armor, ...]
    slots: int  # also the HP of someone with no fatigue
    critical_dice: int
    powers: tuple[Power, ...]

    def has(self, power_id: str) -> bool:
        return any(power.id == power_id for power in self.powers)


def arms(character: Character, content: Content) -> Arms:
    arcana = content.rows(ARCANA, (owned.name for owned in character.arcana))
    names = [power.name for power in character.powers] + [each.grants for each in arcana if each.grants]
    powers = tuple({power.id: power for power in content.rows(POWERS, names)}.values())
    worn = _worn(character, arcana, content)
    return Arms(
        attacks=_attacks(character, arcana, powers, content),
        armor=min(MOST_ARMOR, sum(piece.armor for piece in worn) + sum(power.armor for power in powers)),
        shield=sum(piece.armor for piece in worn if piece.worn == "shield"),
        agility=sum(piece.agility for piece in worn),
        visibility=sum(piece.visibility for piece in worn),
        worn=worn,
        slots=character.slots + sum(each.slots_added for each in arcana),
        critical_dice=character.critical_dice + sum(each.critical_dice for each in arcana),
        powers=powers,
    )


def _worn(character: Character, arcana: list[Arcanum], content: Content) -> tuple[Armor, ...]:
    """One body armor, one helmet and one shield count: the best of each."""
    pieces = content.rows(ARMOR, (thing.armor for thing in character.inventory if thing.armor))
    for arcanum in arcana:
        if arcanum.armor and (piece := content.get(ARMOR, arcanum.armor)):
            pieces.append(piece.model_copy(update={"agility": 0}) if arcanum.unhindered else piece)
    return tuple({piece.worn: piece for piece in sorted(pieces, key=lambda piece: piece.armor)}.values())


def _attacks(
    character: Character, arcana: list[Arcanum], powers: tuple[Power, ...], content: Content
) -> tuple[Attack, ...]:
    held = [
        (each.name, _changed(weapon, (each.damage or weapon.damage) + each.bonus_damage, each.reach))
        for each in arcana
        if each.weapon and (weapon := content.get(WEAPONS, each.weapon))
    ]
    held += [
        (thing.name, weapon)
        for thing in character.inventory
        if thing.weapon and (weapon := content.get(WEAPONS, thing.weapon))
    ]
    if hands := content.get(WEAPONS, BARE_HANDS):
        trained = max((power.damage for power in powers if "unarmed" in power.gear), default=0)
        held.append((hands.name, _changed(hands, trained)))
    return tuple(_attack(character, name, weapon) for name, weapon in held)


def _changed(weapon: Weapon, damage: int, reach: int = 0) -> Weapon:
    return weapon.model_copy(update={"damage": damage or weapon.damage, "reach": reach or weapon.reach})


def _attack(character: Character, name: str, weapon: Weapon) -> Attack:
    dice = character.traits.get(weapon.trait, 1)
    known = [kind.casefold() for kind in character.weapon_specializations]
    specialized = weapon.specialization is None or weapon.specialization in known
    return Attack(
        name=name,
        weapon=weapon,
        trait=weapon.trait,
        dice=dice,
        damage=weapon.damage if specialized else max(1, weapon.damage - 1),
        piercing=weapon.piercing,
        reach=weapon.reach if weapon.specialization == "thrown" else min(weapon.reach, dice),
        specialized=specialized,
    )
