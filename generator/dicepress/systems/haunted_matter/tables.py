"""`roll` and `deck`: what the rows of the rules say on a card besides their name and text."""

from dicepress.core.draws import Draw
from dicepress.core.phrases import capital, counted, listed
from dicepress.packs.content import Content
from dicepress.packs.rows import Row
from dicepress.story.items import TableRow
from dicepress.story.job import Job
from dicepress.story.kinds.tables import Face, Tables, plain_face
from dicepress.systems.haunted_matter.loot import follow
from dicepress.systems.haunted_matter.schema import gear, harm, lives, powers, traits

CATEGORIES = {
    "combat": "Combat power",
    "non-combat": "Non-combat power",
    "lesser": "Lesser supernatural",
    "major": "Major supernatural",
}
KINDS_OF_ITEM = {
    "basic-items": "Basic item",
    "utility-items": "Utility item",
    "medical-items": "Medical item",
    "elixirs": "Elixir",
    "decoctions": "Decoction",
    "tactical-gear": "Tactical gear",
    "technology": "Technology",
    "wonders": "Wonder of Jaruga",
    "exotic-materials": "Exotic material",
}
FOOTNOTES = {
    "technology": "Each use takes 1 of an energy orb’s 3 charges.",
    "exotic-materials": "An item takes 2 upgrades, and 4 can be active. Its form here is only a suggestion.",
}


def _face(row: Row, content: Content, kicker: str = "", more: str = "", **stats: object) -> TableRow:
    face = plain_face(row, content)
    shown = {capital(label): str(value) for label, value in stats.items() if value}
    text = f"{face.text}\n\n{more}" if more else face.text
    return face.but(kicker=kicker or None, text=text, stats=shown or None)


def _slots(size: float) -> str:
    return "½" if size == 0.5 else f"{size:g}" if size else "none"


def _power(row: powers.Power, content: Content) -> TableRow:
    spells = powers.CASTING if row.casts else powers.SPENDING * row.spells
    text = f"{row.rule}\n\n**Spells.** {spells}" if spells else row.rule
    return _face(row, content, CATEGORIES[row.category], cost=row.cost).but(text=text)


def _arcanum(row: powers.Arcanum, content: Content) -> TableRow:
    """A card is played without the book, so it also gives the weapon, armor or power that it stands for."""
    weapon = content.get(gear.WEAPONS, row.weapon) if row.weapon else None
    armor = content.get(gear.ARMOR, row.armor) if row.armor else None
    power = content.get(powers.POWERS, row.grants) if row.grants else None
    more = [f"**{power.name}** ({power.cost}). {power.text}"] if power else []
    more += [f"**Spells.** {powers.SPENDING}"] if row.spells else []
    bases = [weapon if weapon and (weapon.reach > 1 or weapon.id == "paired") else None, armor]
    more += [f"**{base.name}.** {base.text}" for base in bases if base and base.text and not row.unhindered]
    return _face(
        row,
        content,
        "Arcana",
        "\n\n".join(more),
        form=row.told_form,
        damage=weapon and (row.damage or weapon.damage) + row.bonus_damage,
        piercing=weapon and weapon.piercing,
        armor=armor and armor.armor,
        uses="☐" * min(row.uses or 0, 12),
    )


def _item(table: str) -> Face:
    def face(row: gear.Item, content: Content) -> TableRow:
        uses = "☐" * row.uses if row.uses and row.uses < 6 else row.uses
        note = FOOTNOTES.get(table)
        more = f"*{note}*" if note else ""
        takes = "an action" * row.action
        return _face(row, content, KINDS_OF_ITEM[table], more, slots=_slots(row.size), uses=uses, takes=takes)

    return face


def _weapon(row: gear.Weapon, content: Content) -> TableRow:
    limited = row.reach > 1
    reach = (
        f"aim, up to {counted(row.reach, 'zone')}" if limited else row.reach and counted(row.reach, "zone")
    )
    stats = {"trait": row.trait, "damage": row.damage, "piercing": row.piercing, "range": reach}
    return _face(row, content, capital(row.specialization or "weapon"), "", **stats, slots=_slots(row.size))


def _armor(row: gear.Armor, content: Content) -> TableRow:
    agility, visibility = (points and f"−{points}" for points in (row.agility, row.visibility))
    return _face(
        row, content, "Armor", armor=row.armor, slots=_slots(row.size), agility=agility, visibility=visibility
    )


def _loot(row: gear.Loot, content: Content) -> TableRow:
    more = f"Roll on the table *{row.table}*." if row.table else ""
    return _face(row, content, f"Loot, {row.rarity}", more, slots=_slots(row.size), price=_price(row))


def _price(row: gear.Loot) -> str:
    return f"{counted(row.buy, 'treasure')}, sells for {row.sell or 0}" if row.buy else ""


def _status(row: harm.Status, content: Content) -> TableRow:
    return _face(row, content, f"{capital(row.group)} status").but(roll=str(row.face))


def _condition(row: harm.Condition, content: Content) -> TableRow:
    return _face(row, content, "Condition", f"**On an enemy.** {row.enemies}" if row.enemies else "")


def _trait(row: traits.Trait, content: Content) -> TableRow:
    return _face(row, content, capital(row.group), "It starts at 0, and must be learned." * row.trained)


def _race(row: traits.Race, content: Content) -> TableRow:
    return _face(
        row, content, "Race", lifespan=row.lifespan and f"{row.lifespan} years", language=row.language
    )


def _advance(row: traits.Advance, content: Content) -> TableRow:
    return _face(row, content, "Advancement", cost=counted(row.cost, "development point"))


def _occupation(row: lives.Occupation, content: Content) -> TableRow:
    best = listed(trait.name.lower() for trait in content.rows(traits.TRAITS, row.best))
    face = _face(row, content, "Occupation", "", traits=best)
    return face.but(text="\n\n".join(f"{plain_face(life, content).text}." for life in row.stories))


FACES: dict[str, Face] = {
    "powers": _power,
    "arcana": _arcanum,
    "weapons": _weapon,
    "armor": _armor,
    "loot": _loot,
    "statuses": _status,
    "conditions": _condition,
    "traits": _trait,
    "races": _race,
    "advancement": _advance,
    "occupations": _occupation,
    **{table.name: _item(table.name) for table in gear.ITEM_TABLES},
}


def _roll_loot(job: Job, draw: Draw) -> TableRow:
    content = job.content
    kind = draw.pick("row", content[gear.LOOT], hold=False, weight=lambda row: row.roll[1] - row.roll[0] + 1)
    found, face = follow(draw, content, kind, "item"), _loot(kind, content)
    if found.thing is None or kind.table is None:
        return face
    thing = FACES[kind.table](found.thing, content)
    stats = {**(thing.stats or {}), **({"Price": price} if (price := _price(kind)) else {})}
    return thing.but(roll=f"{face.roll}, then {thing.roll}", stats=stats)


KIND = Tables(faces=FACES, joined={"items": gear.ITEM_TABLES}, rolls={"loot": _roll_loot})
