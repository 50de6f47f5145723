"""`character` and `party`."""

from dicepress.core.phrases import slug
from dicepress.story.kinds.pregens import Pregens
from dicepress.systems.wyrd.creation import make_investigator
from dicepress.systems.wyrd.investigator import Investigator, broken_rules
from dicepress.systems.wyrd.sheet import blank, overview, sheet

KIND = Pregens(
    model=Investigator,
    make=make_investigator,
    sheet=sheet,
    blank=blank,
    overview=overview,
    check=broken_rules,
    tags=lambda character: (slug(character.role), slug(character.concept)),
    fields={
        "role": "one of the table roles",
        "concept": "one of the table concepts",
        "expert": "the skill at +3",
        "skills": "skills, best first",
        "skills.*": "the rank of one skill, such as skills.fight=2",
        "traits": "up to three of the table traits",
        "gear": "up to three of the table gear",
    },
    party_word="Investigators",
)
