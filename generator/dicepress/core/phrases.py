"""Fills the slots of content text, with articles, plurals and pronouns that agree.

Text is Markdown (`*italic*`, `**bold**`; a `☐` prints as a tick box) with these slots:

    {place}                     a value; for a person, the full name
    {place.owner}               a part of a value; of a person: name (given), surname, full_name
    {a place}                   with its article: "an abbey"
    {place.plural}              "abbeys"
    {Place} {They} {A place}    a capital in the slot gives a capital in the text
    {they} {them} {their} {theirs} {themself}
    {keeps|keep}                two forms: after he, she or it | after they
    {son|daughter|child}        three forms: for he | she | they or it
    {name} {surname} {full_name}
    {cook.they} {cook.keeps|keep} {cook.Mr|Mrs|Mx} {cook.They}

The slots in the three rows before the last speak of the text's subject; with a prefix they speak
of the person named. `{{` and `}}` are plain braces.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from dicepress.core.errors import UserError, hint

SLOT = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")
PRONOUN_SLOTS = ("they", "them", "their", "theirs", "themself")
PRONOUNS = {
    "he/him": ("he", "him", "his", "his", "himself"),
    "she/her": ("she", "her", "her", "hers", "herself"),
    "they/them": ("they", "them", "their", "theirs", "themself"),
    "it/its": ("it", "it", "its", "its", "itself"),
}
PERSON_SLOTS = (*PRONOUN_SLOTS, "name", "surname", "full_name")
IRREGULAR = {"man": "men", "woman": "women", "child": "children", "foot": "feet", "tooth": "teeth",
             "die": "dice", "mouse": "mice", "person": "people", "hero": "heroes", "sheep": "sheep",
             "echo": "echoes", "automaton": "automata"}  # fmt: skip
TITLES = {"Mr", "Mrs", "Miss", "Ms", "Mx", "Dr", "Sir", "Dame", "Lord", "Lady", "Captain", "Professor", "The"}
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
           "twelve", "thirteen", "fourteen", "fifteen", "sixteen")  # fmt: skip


@dataclass(frozen=True)
class Person:
    """Someone a text can speak of. One who has a single name answers to it as a surname too."""

    full_name: str
    name: str
    surname: str
    pronouns: str = "they/them"

    @classmethod
    def called(cls, full_name: str, pronouns: str = "they/them") -> "Person":
        words = [word for word in full_name.split() if word.rstrip(".") not in TITLES] or [full_name]
        return cls(full_name, words[0], words[-1], pronouns)

    def __str__(self) -> str:
        return self.full_name

    def word(self, slot: str) -> str | None:
        forms = slot.split("|")
        if len(forms) == 2:
            return forms[self.pronouns == "they/them"]
        if len(forms) == 3:
            return forms[{"he/him": 0, "she/her": 1}.get(self.pronouns, 2)]
        if slot in PRONOUN_SLOTS:
            return PRONOUNS[self.pronouns][PRONOUN_SLOTS.index(slot)]
        return getattr(self, slot) if slot in PERSON_SLOTS else None


def fill(text: str, subject: Person | None = None, /, **slots: object) -> str:
    """Fill every slot. Values are never read for slots themselves, so a user's braces stay braces."""
    if "{" not in text and "}" not in text:
        return text

    def replace(match: re.Match[str]) -> str:
        if match[1] is None:
            return match[0][0]
        value = _resolve(match[1], subject, slots)
        if value is None:
            known = [*slots, *(PERSON_SLOTS if subject else ())]
            raise UserError(f"Unknown slot {match[0]} in “{text[:60]}”. {hint(match[1], known)}")
        return value

    return SLOT.sub(replace, text)


def slots_in(text: str) -> list[str]:
    """What each slot asks for, without article or capital: `{A cook.name}` gives `cook.name`."""
    found = [match[1] for match in SLOT.finditer(text) if match[1] is not None]
    return [slot if "|" in slot else re.sub(r"^an? ", "", slot.lower()) for slot in found]


def _resolve(slot: str, subject: Person | None, slots: Mapping[str, object]) -> str | None:
    if "|" in slot:
        owner, _, forms = slot.partition(".")
        if isinstance(person := slots.get(owner), Person):
            return person.word(forms)
        return subject.word(slot) if subject and not re.match(r"[a-z_]+\.\w", slot) else None
    bare = re.sub(r"^an? ", "", slot.lower())
    head, *parts = bare.split(".")
    value = slots[head] if head in slots else subject.word(head) if subject else None
    for part in parts:
        value = _part(value, part)
    if isinstance(value, Mapping):
        value = value.get("text")
    if value is None:
        return None
    text = str(value) if bare == slot.lower() else with_article(str(value))
    return text if slot == slot.lower() else capital(text)


def _part(value: object, part: str) -> object:
    if isinstance(value, Person):
        return value.word(part)
    if isinstance(value, Mapping):
        return value[part] if part in value else _part(value.get("text"), part)
    return plural(value) if part == "plural" and isinstance(value, str) else None


def curled(text: str) -> str:
    """Typographer's quotation marks and apostrophes in place of straight ones."""
    if "'" not in text and '"' not in text:
        return text
    text = re.sub(r"(^|[\s(\[—–])(\**)\"", r"\1\2“", text).replace('"', "”")
    elided = r"(?i:\d\d\b|(?:tis|twas|em|ere|til|im|e|cause|ave|ad|is|un|n)\b)"
    return re.sub(rf"(^|[\s(\[—–“])(\**)'(?!{elided})", r"\1\2‘", text).replace("'", "’")


def harmless(text: object) -> str:
    """Text without the characters that would steer a terminal or turn text round."""
    return _CONTROL.sub("\ufffd", str(text))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapital(text: str) -> str:
    return text[:1].lower() + text[1:]


def with_article(noun: str) -> str:
    """Choose "a" or "an" by the sound that the noun starts with."""
    sound = unicodedata.normalize("NFKD", noun).lower()
    vowel = re.match(r"[aeiou8]|1[18]\b|h(our|onest|onou?r|eir)", sound)
    consonant = re.match(r"eu|ewe|onc?e\b|uni(?![mnd])|u[bkrst][aeiou]", sound)
    return f"{'an' if vowel and not consonant else 'a'} {noun}"


def plural(noun: str) -> str:
    """The plural of a noun or of a phrase such as "length of chain"."""
    head, of, tail = noun.partition(" of ")
    before, space, last = head.rpartition(" ")
    if last.lower() in IRREGULAR:
        last = last[0] + IRREGULAR[last.lower()][1:]
    elif re.search(r"(?<!hu)(?<!sha)(?<!talis)(?<![RrOo]o)man$", last):
        last = last[:-2] + "en"
    elif re.search(r"(s|x|z|sh|(?<!ar)ch)$", last):
        last += "es"
    elif re.search(r"[^aeiou]y$", last):
        last = last[:-1] + "ies"
    elif re.search(r"(lf|thief|leaf|loaf|ife)$", last, re.IGNORECASE):
        last = re.sub(r"fe?$", "ves", last)
    else:
        last += "s"
    return before + space + last + of + tail


def counted(number: int, noun: str, *, words: bool = False) -> str:
    """A number with its noun: "1 die", "3 dice", or in words "three dice"."""
    figure = NUMBERS[number] if words and 0 <= number < len(NUMBERS) else str(number)
    return f"{figure} {noun if number == 1 else plural(noun)}"


def listed(things: Iterable[str], last: str = "and") -> str:
    """Join as prose does: "rope, a lamp and chalk"."""
    *rest, final = list(things) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def percent(chance: float) -> str:
    """A chance in whole percent that never rounds the possible away."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{float(chance):.0%}"


def slug(text: str) -> str:
    """Lower-case words joined by hyphens, for ids and file names."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")
    return re.sub(r"[\W_]+", "-", plain).strip("-")
