"""An investigator's sheet, and the GM's table of who is good at what."""

from collections.abc import Sequence

from dicepress.core.phrases import listed, signed
from dicepress.packs.content import Content
from dicepress.story.blocks import (
    Block,
    Columns,
    Grid,
    Heading,
    Lines,
    Page,
    Panel,
    Para,
    Spare,
    Track,
    Tracks,
)
from dicepress.story.kinds.pregens import ties
from dicepress.systems.wyrd.investigator import GEAR_COUNT, RANKS, TRAIT_COUNT, Edge, Investigator
from dicepress.systems.wyrd.resolution import PENALTIES, STRESS, WOUNDS
from dicepress.systems.wyrd.schema.pregens import SKILLS

HARM = Tracks([
    Track("Stress", STRESS, "Clears when the scene ends", mark="◯"),
    Track("Mild wounds", WOUNDS["mild"], f"{signed(PENALTIES['mild'])} to a fitting skill", mark="♡"),
    Track("Moderate wounds", WOUNDS["moderate"], f"{signed(PENALTIES['moderate'])} to a fitting skill", mark="♡"),
    Track("Severe wound", WOUNDS["severe"], f"{signed(PENALTIES['severe'])} to all that is physical", mark="♡"),
])  # fmt: skip
ROLLING = [
    Para("Roll four Fudge dice, each **+**, blank or **−** (on plain dice 5–6, 3–4, 1–2). Add a skill, and the "
         "bonus of one trait or piece of gear.", "To try something."),
    Para("Beat the GM’s difficulty and you succeed. Match it and you succeed at a cost. "
         "Fall short and the story takes a turn for the worse.", "The result."),
]  # fmt: skip
FIGHTING = [
    Para("Both sides roll: Fight or Shoot against Athletics or Fight. If the attacker is higher, "
         "the difference is the damage.", "In a fight."),
    Para("Tick a box for each point, from left to right. With all ten ticked you are out of the action.", "Damage."),
]  # fmt: skip
RULES = Panel("How to play", [Columns([ROLLING, FIGHTING])])


def sheet(character: Investigator, content: Content) -> Page:
    ranks = {name: rank for name, rank in character.skills.items() if rank}
    uses = {name: row.text if (row := content.get(SKILLS, name)) else "" for name in ranks}
    trained = [[f"**{signed(rank)}**", f"**{name}**", uses[name]] for name, rank in ranks.items()]
    known = {name.casefold() for name in ranks}
    others = [["0", row.name, row.text] for row in content[SKILLS] if row.name.casefold() not in known]
    left: list[Block] = [
        Heading("Skills", "add to four Fudge dice"),
        Grid(trained, widths=(1, 2.9, 6.6), style="ranks"),
        Grid(others, widths=(1, 2.9, 6.6), style="plain untrained"),
    ]
    right: list[Block] = [
        Heading("Who you are"),
        Para(character.backstory),
        Para(character.personality, "To play the part."),
        *ties(character),
        Heading("Traits"),
        *_edges(character.traits),
        Heading("Gear", "and whatever your trade would carry"),
        *_edges(character.gear),
    ]
    blocks: list[Block] = [
        Para(character.appearance, style="intro"),
        HARM,
        Columns([left, right]),
        RULES,
        Spare("Case notes"),
    ]
    kicker = f"{character.role} · {character.concept} · {character.pronouns}"
    return Page(character.name, blocks, kicker, character.tagline, character.icon, size=10.5)


def blank(content: Content) -> Page:
    skills = Grid([["____", row.name, row.text] for row in content[SKILLS]], widths=(1.3, 2.8, 6.6))
    left: list[Block] = [
        Heading("Skills", " ".join(map(signed, RANKS))),
        skills,
        Heading("Who you are"),
        Lines(1, "Concept"),
        Lines(3),
    ]
    right: list[Block] = [
        Heading("Traits"),
        Lines(3 * TRAIT_COUNT),
        Heading("Gear"),
        Lines(3 * GEAR_COUNT - 1),
    ]
    game = content.game
    return Page(
        "", [HARM, Columns([left, right]), RULES, Spare("Case notes")], f"{game.title} · {game.setting}"
    )


def overview(party: list[Investigator], content: Content) -> list[Block]:
    names = dict.fromkeys(
        [*(row.name for row in content[SKILLS]), *(name for each in party for name in each.skills)]
    )
    best = {name: max(each.skills.get(name, 0) for each in party) for name in names}

    def cell(member: Investigator, skill: str) -> str:
        rank = member.skills.get(skill, 0)
        return "" if not rank else f"**{signed(rank)}**" if rank == best[skill] else signed(rank)

    rows = [[name, *(cell(each, name) for each in party)] for name in names]
    head = ["Skill", *(each.person.name for each in party)]
    gaps = [name for name in names if not best[name]]
    roster = [
        [
            f"**{each.name}** ({each.pronouns})",
            f"{each.concept}. {each.tagline}",
            ", ".join(t.name for t in each.traits),
        ]
        for each in party
    ]
    return [
        Grid(roster, ("Who", "Concept", "Traits"), (3, 5, 4.4)),
        Heading("Who is good at what", "the party’s best in bold"),
        Grid(rows, head, (1.3, *[1] * len(party)), "l" + "c" * len(party), "boxed tight"),
        *(
            [
                Para(
                    f"{listed(gaps, 'or')}. Let no clue hang on {'it' if len(gaps) == 1 else 'these'}.",
                    "Nobody has",
                )
            ]
            * bool(gaps)
        ),
    ]


def _edges(edges: Sequence[Edge]) -> list[Block]:
    """What can be used once gets a box to tick."""
    return [
        Para("☐ " * ("once per" in edge.text.lower()) + edge.text, f"{edge.name.rstrip('.')}.")
        for edge in edges
    ]
