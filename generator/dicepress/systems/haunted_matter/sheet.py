"""The character sheet."""

from collections.abc import Sequence

from dicepress.core.phrases import capital, counted, fill, listed, slug
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Columns, Flow, Grid, Heading, Lines, Page, Panel, Para, Spare
from dicepress.story.kinds.pregens import ties
from dicepress.systems.haunted_matter import sheet_parts as parts
from dicepress.systems.haunted_matter.arms import BARE_HANDS, MOST_ARMOR, Arms, Attack, arms
from dicepress.systems.haunted_matter.pregen import Carried, Character, KnownPower
from dicepress.systems.haunted_matter.schema.gear import BASIC_ITEMS, ITEM_TABLES, UTILITY_ITEMS, WEAPONS
from dicepress.systems.haunted_matter.schema.traits import RACES

WEAPON_HEAD = ("Weapon", "Dice", "Dmg", "Notes")
WEAPON_WIDTHS = (3.9, 1.1, 1.3, 7)
SIZE = 9
ROOM_FOR_POWERS = 500  # letters; a veteran with more gets a second page
LEAD_FOR_RULES, LEAD_FOR_FOOT = 300, 1000  # letters by which the right column outruns the left
STORY = {
    "matters_most": "Holds dear.",
    "ambition": "Wants.",
    "fear": "Fears.",
    "bond": "Bond.",
    "secret": "Secret.",
    "tie": "With the party.",
}


def sheet(character: Character, content: Content) -> Page:
    armed, race = arms(character, content), content.get(RACES, character.race)
    powers = _powers(character, armed)
    letters = _letters(powers)
    overleaf = bool(character.development_points or character.arcana) and letters > ROOM_FOR_POWERS
    small_things = listed([*character.keepsakes, "bedroll", "tinderbox", "knife", "camp kit"])
    left = [
        *_weapons(character, armed),
        *parts.slots(_packed(character.inventory, content), armed.slots),
        Para(f"{small_things}.", "In no slot:", "note"),
        *_gear_rules(character.inventory, content),
    ]
    right = [*_story(character), Heading("Powers and blood")]
    names = listed([each.name for each in character.powers] + [each.name for each in character.arcana])
    right += [Para(f"{names}: see the next page.")] if overleaf else powers
    right += [Para(race.text, f"{race.name}.")] if race and not race.adaptable else []
    right += [Para(f"{listed(character.languages)}.", "Speaks")]
    notes = [*_advances(character), Spare("Scars and notes")]
    reloads = any(each.weapon.reload_on or each.weapon.shots for each in armed.attacks)
    rules, fighting = parts.rules(armed.slots), parts.fighting(reloads=reloads)
    after: list[Block] = []
    if overleaf:
        right += rules
        after = [Heading(f"The powers of {character.name}", style="overleaf"), Flow(powers)]
        after += [*notes[:-1], *fighting, *parts.prices(content), notes[-1]]
    else:
        # Each set of rules goes under the column that has room for it, or across the foot of a full sheet.
        lead = _letters(right) - _letters(left)
        (left if lead > LEAD_FOR_RULES else right).extend(rules)
        if lead > LEAD_FOR_FOOT:
            after = fighting
        else:
            (right if lead > LEAD_FOR_RULES else left).extend(fighting)
        right += notes[:-1] if after else notes
    immune = [*(race.immune if race else ()), slug(character.immunity or "")]
    blocks: list[Block] = [
        Para(f"{character.appearance} {character.backstory}", style="intro"),
        parts.tracks(armed.armor, armed.critical_dice, character.fate_points),
        parts.traits(character.traits, content),
        *parts.statuses(content, immune),
        Columns([left, right]),
        *after,
    ]
    years = f"{character.age} years" if character.age else ""
    facts = (character.race, years, character.origin and f"from {character.origin}", character.occupation)
    kicker = " · ".join(fact for fact in (*facts, character.pronouns) if fact)
    pages = 2 if overleaf else 1
    return Page(
        character.name, blocks, kicker, character.concept, character.icon, pages, SIZE, style="pregen"
    )


def blank(content: Content) -> Page:
    left: list[Block] = [
        Heading("Weapons"),
        Grid([[""] * 4] * 3, WEAPON_HEAD, WEAPON_WIDTHS, style="roomy"),
        Lines(1, "Specializations"),
        Heading("Powers and blood"),
        Lines(3),
        Lines(1, "Speaks"),
        *parts.slots([], 10),
    ]
    right: list[Block] = [
        Heading("Who you are"),
        *(Lines(1, label.rstrip(".")) for label in STORY.values()),
        Lines(1, "Ask two other players"),
        *parts.rules(10),
        *parts.fighting(),
        Spare("Scars and notes"),
    ]
    blocks: list[Block] = [
        Columns([[Lines(1, label)] for label in ("Race", "Age", "Origin", "Occupation")]),
        parts.tracks(MOST_ARMOR, 2, 1),
        parts.traits({}, content),
        *parts.statuses(content),
        Columns([left, right]),
    ]
    return Page("", blocks, content.game.title, icon=content.game.icon, size=SIZE, style="pregen blank")


def _letters(blocks: Sequence[Block]) -> int:
    return sum(len(block.text) for block in blocks if isinstance(block, Para))


def _weapons(character: Character, armed: Arms) -> list[Block]:
    shown = [
        each for each in armed.attacks if each.weapon.id != BARE_HANDS or each.damage > 1
    ] or armed.attacks
    rows = [[f"**{each.name}**", str(each.dice), str(each.damage), _notes(each)] for each in shown]
    blocks: list[Block] = [
        Heading("Weapons", f"trained in {listed(character.weapon_specializations)}"),
        Grid(rows, WEAPON_HEAD, WEAPON_WIDTHS, "lccl", "weapons"),
    ]
    penalties = [
        f"−{points} to the highest die for {tests}"
        for points, tests in (
            (armed.agility, "dexterity, stealth, sleight of hand, climbing and swimming"),
            (armed.visibility, "perception and aim"),
        )
        if points
    ]
    if penalties:
        blocks.append(Para(f"{'; '.join(penalties)}.", "Your armor:", "note"))
    return blocks + [Para(piece.text, f"{piece.name}.", "note") for piece in armed.worn if piece.sacrifice]


def _notes(attack: Attack) -> str:
    facts = [attack.trait]
    facts += [counted(attack.reach, "zone")] if attack.reach else []
    facts += [f"pierces {attack.piercing}"] if attack.piercing else []
    facts += [] if attack.specialized else ["untrained"]
    return f"{capital(', '.join(facts))}. {attack.weapon.text}"


def _powers(character: Character, armed: Arms) -> list[Para]:
    """The character's own powers, the arcana, and the powers that those grant."""
    own = {power.name for power in character.powers}
    paras = [_power(power) for power in character.powers]
    paras += [Para(each.text, f"{each.name}.") for each in character.arcana]
    granted = [each for each in armed.powers if each.name not in own]
    paras += [Para(f"({each.cost}). {each.text}", f"The {each.name} power") for each in granted]
    casts = any(each.casts or each.spells for each in armed.powers)
    return [*paras, parts.CASTING] if casts else paras


def _power(power: KnownPower) -> Para:
    terms = "; ".join(term for term in (power.cost, power.trait and f"rolled with {power.trait}") if term)
    words = (
        terms and f"({terms}).",
        power.text,
        power.source and f"*{power.source}*",
    )
    return Para(" ".join(each for each in words if each), power.name)


def _packed(inventory: list[Carried], content: Content) -> list[str]:
    """A line for each slot: two light things share one, and a heavy thing takes more."""
    lines, light = [], []
    for thing in inventory:
        weapon = content.get(WEAPONS, thing.weapon) if thing.weapon else None
        name = thing.name + (
            " (20 shots)" if weapon and weapon.reach and weapon.specialization != "thrown" else ""
        )
        name += (
            f" ({thing.armor} armor)"
            if thing.armor in ("light", "medium", "heavy") and "armor" not in name
            else ""
        )
        if thing.slots < 1:
            light.append(f"{name} ½" if thing.slots else name)
        else:
            lines += [name, *["*takes this slot too*"] * (round(thing.slots) - 1)]
    return lines + [" · ".join(light[start : start + 2]) for start in range(0, len(light), 2)]


def _gear_rules(inventory: list[Carried], content: Content) -> list[Para]:
    """Common gear without a `brief` has no rule: a rope is a rope."""
    rules = {
        slug(item.name): item.brief or ("" if table in (BASIC_ITEMS, UTILITY_ITEMS) else item.text)
        for table in ITEM_TABLES
        for item in content[table]
    }
    names = dict.fromkeys(thing.name for thing in inventory)
    told = [f"**{name}:** {rule.rstrip('.')}." for name in names if (rule := rules.get(slug(name)))]
    return [Para(" ".join(told), style="note")] if told else []


def _story(character: Character) -> list[Block]:
    told = [Para(text, label) for part, label in STORY.items() if (text := getattr(character, part))]
    question = [Panel("Ask two other players", [Para(character.question, style="quote")])]
    title = Heading(fill("Who {they} {is|are}", character.person))
    return [title, *told, *ties(character), *(question if character.question else ())]


def _advances(character: Character) -> list[Block]:
    if not character.development_points:
        return []
    bought = [f"{each.name} ({each.cost})" for each in character.advances]
    bought += [f"{character.unspent_points} unspent"] if character.unspent_points else []
    lead = f"{capital(counted(character.development_points, 'development point'))}:"
    return [Para(f"{', '.join(bought)}.", lead, "note")]
