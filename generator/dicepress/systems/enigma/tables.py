"""What `roll` and `deck` say of a row, where its name and text are not enough."""

from dicepress.core.phrases import capital, counted, listed, uncapital
from dicepress.packs.content import Content
from dicepress.packs.rows import Entry, Line
from dicepress.story.items import TableRow
from dicepress.story.kinds.tables import Tables, plain_face
from dicepress.systems.enigma.schema.heroes import ARCHETYPES, DRIVES, EQUIPMENT, Archetype, Drive, Profession
from dicepress.systems.enigma.schema.npcs import ADVERSARIES, TIERS, Adversary, Bystander, Outfit, Tier
from dicepress.systems.enigma.schema.places import Place


def archetype(row: Archetype, content: Content) -> TableRow:
    drives = [drive.name for drive in content[DRIVES] if content.get(ARCHETYPES, drive.archetype) == row]
    return _face(row.name, row.icon, row.text, f"**Drives.** {listed(drives, 'or')}." if drives else "")


def drive(row: Drive, content: Content) -> TableRow:
    owner = content.row(ARCHETYPES, row.archetype)
    return _face(row.name, owner.icon, row.text).but(kicker=f"{owner.name}’s Drive")


def equipment(row: Entry, content: Content) -> TableRow:
    owners = [each for each in content[ARCHETYPES] if any(row.name in line for line in each.equipment)]
    face = _face(
        row.name, row.icon or next((each.icon for each in owners), ""), row.text, "**+1 die** when it helps."
    )
    return face.but(kicker=" · ".join(each.name for each in owners) or None)


def knack(row: Line, content: Content) -> TableRow:
    return _face(row.text, "", "**+1 die** when it helps.").but(kicker="Knack")


def profession(row: Profession, content: Content) -> TableRow:
    kit = listed((uncapital(item.name) for item in content.rows(EQUIPMENT, row.kit)), "or")
    face = _face(row.name, row.icon, f"**Lives** {row.home[0].text}.", f"**Carries:** {kit}.")
    return face.but(kicker=content.row(ARCHETYPES, row.archetype).name)


def tier(row: Tier, content: Content) -> TableRow:
    return _face(row.name, row.icon, row.text).but(stats=_numbers(row))


def role(row: Adversary | Bystander, content: Content) -> TableRow:
    rank = content.row(TIERS, row.tier)
    does = f"**On a hit.** {row.move}" if isinstance(row, Adversary) else f"**Offers** {row.offers}"
    face = _face(row.name, row.icon, does, f"*“{row.stories[0].quote}”*" if row.being == "person" else "")
    return face.but(kicker=rank.name if isinstance(row, Adversary) else None, stats=_numbers(rank))


def outfit(row: Outfit, content: Content) -> TableRow:
    members = content.rows(ADVERSARIES, (row.minion, row.lieutenant, row.villain))
    ranks = [f"**{content.row(TIERS, each.tier).name}:** {uncapital(each.name)}." for each in members]
    return _face(capital(row.name), row.icon, row.text, *ranks, f"**They give up** {row.breaks}")


def place(row: Place, content: Content) -> TableRow:
    usable = [uncapital(prop.text) for prop in row.props if not prop.needs]
    props = f"**+1 die for using** {listed(usable, 'or')}." if usable else ""
    asked = " ".join(question.text for question in row.questions if not question.needs)
    ask = f"**Ask.** {asked}" if asked else ""
    return _face(row.name, row.icon, plain_face(row, content).text, ask, props)


def _face(name: str, icon: str, *paragraphs: str) -> TableRow:
    return TableRow(name=name, icon=icon or None, text="\n\n".join(text for text in paragraphs if text))


def _numbers(row: Tier) -> dict[str, str]:
    return {"Threshold": str(row.threshold), "Pool": counted(row.pool, "die")}


KIND = Tables(
    faces={
        "adversaries": role,
        "archetypes": archetype,
        "drives": drive,
        "equipment": equipment,
        "knacks": knack,
        "npcs": role,
        "outfits": outfit,
        "places": place,
        "professions": profession,
        "tiers": tier,
    }
)
