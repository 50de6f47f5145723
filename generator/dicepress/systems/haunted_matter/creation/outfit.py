"""Weapons, arcana, armor and gear that suit the traits and powers."""

from collections.abc import Callable
from typing import get_args

from dicepress.core.draws import Draw
from dicepress.core.errors import UserError
from dicepress.packs.content import Content
from dicepress.systems.haunted_matter.arms import BARE_HANDS
from dicepress.systems.haunted_matter.creation.draft import COMPETENT, Draft
from dicepress.systems.haunted_matter.pregen import Carried
from dicepress.systems.haunted_matter.schema.gear import (
    ARMOR,
    MEDICAL_ITEMS,
    UTILITY_ITEMS,
    WEAPONS,
    Armor,
    Specialization,
    Weapon,
)
from dicepress.systems.haunted_matter.schema.powers import ARCANA, Arcanum

LOAD = 8  # of ten slots, so that fatigue has room
WEAPON_LOAD = 4
SPARE_GEAR = 4
RATIONS = (Carried(name="Rations, 3 days", slots=1), Carried(name="Rations, 1 day", slots=0.5))
Test = Callable[[Weapon], bool]


def draw_weapons(draw: Draw, content: Content, draft: Draft) -> list[Weapon]:
    """One of each specialization, under the occupation's own names. The powers choose first."""
    own = [
        rule.model_copy(update={"name": each.name})
        for each in draw.allowed(draft.occupation.weapons)
        if (rule := content.get(WEAPONS, each.weapon))
    ]
    wished = draw.wanted("weapon_specializations", get_args(Specialization))
    if len(wished) > draft.specializations:
        raise UserError(
            f"Cannot set {len(wished)} specializations: there is room for {draft.specializations}."
        )
    tests = [*map(_of_kind, wished), *_demands(draft)]
    chosen: list[Weapon] = []
    for number in range(1, draft.specializations + 1):
        test = next((each for each in tests if not any(map(each, chosen))), _is_steel)
        room = WEAPON_LOAD - ("shield" in draft.gear) - sum(each.size for each in chosen)
        known = [None, *(each.specialization for each in chosen)]
        free = [
            [each for each in rows if each.specialization not in known] for rows in (own, content[WEAPONS])
        ]
        fitting = [[each for each in rows if each.size <= room and _goes_with(draft, each)] for rows in free]
        passing = [list(filter(test, rows)) for rows in (fitting if test is _is_steel else [*fitting, *free])]
        options = next(filter(None, [*passing, *fitting, *free]), [])
        field = f"inventory.weapon{number}"
        chosen.append(draw.pick(field, options, hold=False, weight=lambda row: draft.traits[row.trait] ** 2))
    return chosen


def _of_kind(specialization: str) -> Test:
    return lambda weapon: weapon.specialization == specialization


def _is_steel(weapon: Weapon) -> bool:
    """Martial arts is worth nothing without the power that makes it deal damage."""
    return weapon.id != BARE_HANDS


def _goes_with(draft: Draft, weapon: Weapon) -> bool:
    return "shield" not in draft.gear or not _fills_both_hands(weapon)


def _fills_both_hands(weapon: Weapon) -> bool:
    return weapon.trait == "melee" and weapon.hands == 2


def _demands(draft: Draft) -> list[Test]:
    gear, traits = draft.gear, draft.traits
    demands: list[tuple[bool, Test]] = [
        ("unarmed" in gear, _of_kind("martial arts")),
        ("shield" in gear, _of_kind("one-handed")),
        ("ranged" in gear, lambda weapon: weapon.trait == "aim" and weapon.specialization != "thrown"),
        ("light-melee" in gear, lambda weapon: weapon.specialization in ("one-handed", "dual wielding")),
        (traits["aim"] >= COMPETENT, lambda weapon: weapon.trait == "aim"),
        (traits["melee"] >= traits["aim"], lambda weapon: weapon.trait == "melee" and _is_steel(weapon)),
        (traits["melee"] >= COMPETENT, lambda weapon: weapon.trait == "melee"),
    ]
    return [test for applies, test in demands if applies]


def draw_arcana(
    draw: Draw, content: Content, draft: Draft, weapons: list[Weapon], count: int
) -> list[Arcanum]:
    """Only what its owner can use, and can wear along with the rest."""
    count = max(count, len(draw.wanted("arcana", content[ARCANA])) if draw.pinned("arcana") else 0)
    if not count:
        return []
    powers, known = {power.id for power in draft.powers}, {weapon.specialization for weapon in weapons}

    def hinders(row: Arcanum) -> bool:
        return bool(row.armor and not row.unhindered and content.row(ARMOR, row.armor).agility)

    def serves(row: Arcanum) -> bool:
        return (
            row.grants not in powers
            and (not row.serves or not powers.isdisjoint(row.serves))
            and (not row.weapon or content.row(WEAPONS, row.weapon).specialization in known)
            and not (row.worn == "shield" and any(map(_fills_both_hands, weapons)))
            and not (hinders(row) and "unhindered" in draft.gear)
            and not (row.gear and "shield" in draft.gear)
        )

    def clash(one: Arcanum, other: Arcanum) -> bool:
        burdened = any("unhindered" in a.gear and hinders(b) for a, b in ((one, other), (other, one)))
        return burdened or bool(one.worn and one.worn == other.worn)

    return draw.deal("arcana", filter(serves, content[ARCANA]), count, pool=content[ARCANA], clash=clash)


def draw_inventory(
    draw: Draw, content: Content, draft: Draft, weapons: list[Weapon], arcana: list[Arcanum]
) -> list[Carried]:
    """Packs the most needed things first, until the load is reached."""
    packed = [Carried(name=each.name, slots=each.size, weapon=each.id) for each in weapons if _is_steel(each)]

    def pack(*things: Carried) -> None:
        """The first of these that there is room for."""
        room = LOAD - sum(thing.slots for thing in packed)
        packed.extend([thing for thing in things if thing.slots <= room and thing not in packed][:1])

    items = draw.allowed([*content[UTILITY_ITEMS], *content[MEDICAL_ITEMS]])
    suited = [item for item in items if draft.best(item.suits) >= COMPETENT]
    essential = [item for item in suited if item.essential]
    reserved = sum(item.size for item in essential) + RATIONS[-1].slots
    for piece in _armor(draw, content, draft, weapons, arcana):
        needed = piece.worn == "shield" and "shield" in draft.gear
        bare = piece.worn == "body" and "armor" in draft.gear
        if needed or bare or sum(thing.slots for thing in packed) + piece.size + reserved <= LOAD:
            pack(Carried(name=piece.name, slots=piece.size, armor=piece.id))
    for item in essential:
        pack(Carried(name=item.name, slots=item.size))
    if draft.occupation.kit:
        pack(Carried(name=draft.occupation.kit, slots=0.5))
    pack(*RATIONS)
    own = draw.shuffled("inventory.own", [item for item in items if item.id in draft.occupation.gear])
    others = draw.shuffled("inventory.gear", [item for item in suited if item not in (*own, *essential)])
    for item in [*own, *others][:SPARE_GEAR]:
        pack(Carried(name=item.name, slots=item.size))
    return packed


def _armor(
    draw: Draw, content: Content, draft: Draft, weapons: list[Weapon], arcana: list[Arcanum]
) -> list[Armor]:
    """A shield, body armor and a helmet, as far as the occupation has them and nothing forbids it."""
    gear = draft.gear | {need for each in arcana for need in each.gear}
    own = [
        rule.model_copy(update={"name": each.name})
        for each in draw.allowed(draft.occupation.armor)
        if (rule := content.get(ARMOR, each.armor))
    ]
    nimble = "unhindered" in gear or draft.best(["stealth", "dexterity"]) > COMPETENT
    shooter = draft.traits["aim"] >= max(COMPETENT, draft.traits["melee"])
    hand_free = any(each.specialization == "one-handed" for each in weapons)
    hand_free &= not any(map(_fills_both_hands, weapons))
    pieces = []
    for worn in ("shield", "body", "head"):
        needed = worn == "body" or (worn == "shield" and "shield" in gear)
        options = [each for each in own if each.worn == worn]
        if worn != "shield" or not needed:
            options = [
                each for each in options if not ((nimble and each.agility) or (shooter and each.visibility))
            ]
        if needed:
            options = options or [each for each in content[ARMOR] if each.worn == worn][:1]
        if any(each.worn == worn for each in arcana) or not options or (worn == "shield" and not hand_free):
            continue
        if needed or draw.chance(f"inventory.has-{worn}", 0.6):
            pieces.append(draw.pick(f"inventory.{worn}", options, hold=False))
    return pieces
