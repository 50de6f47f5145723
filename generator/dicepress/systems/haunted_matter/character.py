"""`character` and `party`: an occupation comes first, and everything else follows from it."""

from dicepress.core.draws import Draw
from dicepress.core.errors import UserError
from dicepress.core.phrases import Person, fill, listed, slug, with_article
from dicepress.packs.content import Content
from dicepress.story.job import Job
from dicepress.story.kinds.pregens import Pregens
from dicepress.story.names import draw_person
from dicepress.story.schema import PEOPLES, People
from dicepress.systems.haunted_matter import legality, overview, sheet
from dicepress.systems.haunted_matter.creation import outfit, talents, veterans
from dicepress.systems.haunted_matter.creation.draft import Draft
from dicepress.systems.haunted_matter.pregen import Character, KnownPower, Owned
from dicepress.systems.haunted_matter.schema.lives import GIFTS, LOOKS, OCCUPATIONS, Life, Occupation
from dicepress.systems.haunted_matter.schema.powers import POWERS, Power
from dicepress.systems.haunted_matter.schema.traits import LANGUAGES, RACES, Race, trait_field

CALLINGS = ("fighter", "talker")  # a party has both
AT_HOME = 4  # how much likelier an occupation is among the peoples who are known for it
FRESH = 4  # how much likelier is one of a sort that the party lacks
TOLD = ("concept", "backstory", "matters_most", "ambition", "fear", "bond", "secret", "tie", "question")


def make(job: Job, draw: Draw, earlier: list[Character]) -> Character:
    content, together = job.content, job.kind != "character"
    wishes = talents.Wishes.of(draw, content)
    occupation = _occupation(draw, content, wishes, earlier if together else None)
    second_power = len(wishes.powers) > 1
    race, home = _descent(
        draw, content, occupation, adaptable=second_power and not job.recipe.development_points
    )
    person = draw_person(job, draw, peoples=[home.id])
    life = draw.pick("backstory", occupation.stories)

    if race.adaptable and not second_power:
        second_power = draw.one_of("adaptability", ("power", "trait")) == "power"
    second_power &= race.adaptable
    traits = talents.starting_traits(
        draw, content, occupation, wishes, extra=race.adaptable and not second_power
    )
    taken = content.rows(POWERS, (power.name for member in earlier for power in member.powers))
    draft = Draft(occupation, race, traits, frozenset(power.id for power in taken))
    talents.starting_powers(draw, content, draft, wishes, 1 + second_power, hold=together)
    veterans.advance(draw, content, draft, job.recipe.development_points, wishes.powers)
    weapons = outfit.draw_weapons(draw, content, draft)
    arcana = outfit.draw_arcana(draw, content, draft, weapons, job.recipe.arcana)
    looks = draw.deal("appearance", content[LOOKS], 1, tags={race.id, race.kind})
    story = {part: fill(getattr(life, part), person) for part in TOLD}
    return Character.model_validate(
        story
        | {
            "name": person.full_name,
            "pronouns": person.pronouns,
            "race": race.name,
            "age": _age(draw, race, life),
            "origin": draw.one_of("birthplace", home.places or [home.name]),
            "occupation": occupation.name,
            "callings": occupation.tags,
            "icon": occupation.icon,
            "appearance": " ".join(
                fill(text, person) for text in (*(row.text for row in looks), life.appearance)
            ),
            "traits": {trait_field(trait): level for trait, level in draft.traits.items()},
            "powers": [_known(draw, content, draft, power, person) for power in draft.powers],
            "weapon_specializations": [weapon.specialization for weapon in weapons],
            "inventory": outfit.draw_inventory(draw, content, draft, weapons, arcana),
            "keepsakes": [thing for thing in (life.keepsake, *(each.item for each in draft.powers)) if thing],
            "arcana": [Owned(name=each.name, text=each.rule) for each in arcana],
            "languages": _languages(draw, content, draft, home),
            "slots": draft.slots,
            "critical_dice": draft.critical_dice,
            "fate_points": draft.fate_points,
            "immunity": draft.immunity,
            "development_points": job.recipe.development_points,
            "advances": draft.advances,
            "unspent_points": job.recipe.development_points - draft.spent,
        }
    )


def _occupation(
    draw: Draw, content: Content, wishes: talents.Wishes, party: list[Character] | None
) -> Occupation:
    """A party fills its callings first, so that the later seats are free however many there are."""
    everything = content[OCCUPATIONS]
    rows = [row for row in draw.allowed(everything) if draw.allowed(row.stories)]
    present = {tag for member in party or () for tag in member.callings}
    if best := max(map(wishes.suit, rows), default=0):
        rows = [row for row in rows if wishes.suit(row) == best]
    if party is not None:
        missing = set(CALLINGS) - present
        rows = [row for row in rows if not missing.isdisjoint(row.tags)] or rows
    return draw.pick(
        "occupation", rows, pool=everything, weight=lambda row: FRESH if present.isdisjoint(row.tags) else 1
    )


def _descent(draw: Draw, content: Content, occupation: Occupation, *, adaptable: bool) -> tuple[Race, People]:
    """The race and the homeland. `--set race=elf` leaves the kind of elf open."""
    asked = draw.pinned("origin")
    wished = [row for row in content[PEOPLES] if asked and _is_home(row, asked)]
    wished = wished or draw.wanted("origin", content[PEOPLES]) or draw.wanted("people", content[PEOPLES])
    races = content[RACES]
    kin = [race for race in races if race.kind == slug(draw.pinned("race") or "")]
    races = kin or draw.wanted("race", races) or races
    races = [race for race in races if any(home.id in race.peoples for home in wished)] or races
    races = [race for race in races if race.adaptable >= adaptable] or races

    def favour(*peoples: str) -> float:
        return sum(AT_HOME if each in occupation.peoples else 1 for each in peoples) / len(peoples)

    race = draw.pick("race.kind", races, hold=False, weight=lambda row: favour(*row.peoples))
    homes = content.rows(PEOPLES, race.peoples)
    if (
        wished
        and homes
        and any(wished[0].id in row.peoples for row in content[RACES])
        and not any(home in homes for home in wished)
    ):
        ids = listed((home.id for home in homes), "or")
        raise UserError(f"Cannot set that origin: {with_article(race.name)} comes from {ids}.")
    homes = [home for home in wished if home in homes] or wished or homes or content[PEOPLES]
    return race, draw.pick("origin.people", homes, hold=False, weight=lambda row: favour(row.id))


def _is_home(people: People, asked: str) -> bool:
    return slug(asked).removeprefix("the-") in (slug(place).removeprefix("the-") for place in people.places)


def _age(draw: Draw, race: Race, life: Life) -> int:
    youngest, oldest = race.ages
    if draw.pinned("age") is not None:
        return draw.number("age", 16, race.lifespan or 100)
    return draw.number("age", oldest - (oldest - youngest) // 4 if "old" in life.tags else youngest, oldest)


def _known(draw: Draw, content: Content, draft: Draft, power: Power, person: Person) -> KnownPower:
    gifts = (
        draw.deal(f"powers.gift-{power.id}", content[GIFTS], 1, tags={power.id}) if power.supernatural else []
    )
    source = fill(gifts[0].text, person) if gifts else None
    if power.id == "animal-companion":
        source = f"{draft.occupation.companion}."
    trait = max(power.traits, key=lambda each: draft.traits.get(each, 0)) if power.attuned else None
    return KnownPower(
        name=power.name, category=power.category, cost=power.cost, text=power.rule, trait=trait, source=source
    )


def _languages(draw: Draw, content: Content, draft: Draft, home: People) -> list[str]:
    native = [draft.race.language] if draft.race.language else []
    others = [row for row in content[LANGUAGES] if row.name not in native]
    count = 1 - len(native) + draft.extra_languages
    learned = draw.deal("languages", others, count, tags={home.id}, hold=False) if count else []
    return ["Common", *native, *(row.name for row in learned)]


def tags(character: Character) -> list[str]:
    return [slug(character.occupation), slug(character.race), *character.callings]


KIND = Pregens(
    model=Character,
    make=make,
    sheet=sheet.sheet,
    blank=sheet.blank,
    overview=overview.overview,
    tags=tags,
    check=legality.faults,
    check_party=legality.party_faults,
    extra_options=("development_points", "arcana"),
    fields={
        "occupation": "see the table occupations",
        "race": "human, dwarf, lobo, elf, onirari or volari",
        "origin": "a homeland; see the table peoples",
        "age": "in years",
        "traits": "those to raise, best first: stealth,aim",
        "powers": "see the table powers; Mage and Shaman need --development-points",
        "adaptability": "a human's extra: power or trait",
        "weapon_specializations": "one or two kinds of weapon: bows,one-handed",
        "arcana": "see the table arcana",
    },
)
