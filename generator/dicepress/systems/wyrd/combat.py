"""A model of a fight by the basic combat rules. `ASSUMES` says how its combatants behave."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dicepress.core.dice import Dice
from dicepress.story.forecasts import Outcome, Play
from dicepress.systems.wyrd.resolution import ROLLS, STRESS, TRAIT_BONUS, capacity, penalty

LAST_ROUND = 30
BOOST = 2
OUTCLASSED = 2  # a defence this far above an attack makes a boost the better use of a turn
DEFENCES = {"Fight": ("Athletics", "Fight"), "Shoot": ("Athletics",)}
AGAINST_THE_MIND = ("Will",)
AGAINST_A_TRICK = ("Notice", "Will")

ASSUMES = (
    "Turns go in order of 4dF + Notice, rolled once; ties fall at random.",
    "Characters attack with the better of Fight and Shoot. They clear the mooks first, then the leader.",
    "A character whose attack is 2 or more below the defence sets up a +2 boost instead, with their "
    "best skill against Notice or Will. The party’s next attack spends it.",
    "Each enemy attacks a character at random. A group of mooks shares one attack roll a round.",
    "Fight is dodged or parried, Shoot is dodged, and any other attack is resisted with Will.",
    "A +2 trait or piece of gear for the attacking skill applies in every other round, from the first.",
    "Wound penalties fall on the skill that someone attacks with. Ten damage puts a character down.",
    f"Nobody concedes. A fight that is not won in {LAST_ROUND} rounds counts as lost.",
)
LEAVES_OUT = (
    "Conceding and running away, which end most fights at the table sooner.",
    "The scene’s goal, twist, obstacles and boosts, and an enemy’s secret weakness.",
    "Every trait and piece of gear but the +2 bonuses to attack.",
    "Ambush, range, cover, teamwork, first aid and wounds from earlier scenes.",
)


@dataclass(frozen=True)
class Fighter:
    """One combatant, or a group of `count` mooks. `rating` stands for every skill that is not listed."""

    skills: Mapping[str, int]
    attack: str = "Fight"
    bonuses: Collection[str] = ()  # skills that a trait or gear gives +2 to
    stress: int = STRESS
    wounds: bool = True
    rating: int = 0
    count: int = 1

    @property
    def boxes(self) -> int:
        return capacity(self.stress, wounds=self.wounds)

    def best(self, skills: Collection[str], taken: int = 0) -> int:
        """The highest of some skills after this much damage."""
        hurt = penalty(taken, self.stress) if self.wounds else 0
        return max(self.skills.get(skill, self.rating) + hurt * (skill == self.attack) for skill in skills)


class _Tables(NamedTuple):
    """A fighter's numbers at each amount of damage taken, looked up so that the loop stays quick."""

    attack: list[int]
    trait: int
    trick: int
    wary: int
    notice: int
    boxes: int
    defences: dict[int, list[int]]  # this fighter's attack meets these, by the target's place


def _tables(fighter: Fighter, targets: Mapping[int, Fighter]) -> _Tables:
    met_by = DEFENCES.get(fighter.attack, AGAINST_THE_MIND)
    return _Tables(
        attack=[fighter.best([fighter.attack], taken) for taken in range(fighter.boxes)],
        trait=TRAIT_BONUS * (fighter.attack in fighter.bonuses),
        trick=max([fighter.rating, *fighter.skills.values()]),
        wary=fighter.best(AGAINST_A_TRICK),
        notice=fighter.best(["Notice"]),
        boxes=fighter.boxes,
        defences={at: [each.best(met_by, n) for n in range(each.boxes)] for at, each in targets.items()},
    )


def fight(party: Sequence[Fighter], enemies: Sequence[Fighter]) -> Play:
    """A function that plays this fight once."""
    heroes = dict(enumerate(party))
    foes = dict(enumerate(sorted(enemies, key=lambda foe: foe.boxes), len(party)))
    tables = [_tables(each, foes) for each in heroes.values()]
    tables += [_tables(each, heroes) for each in foes.values()]
    counts = [each.count for each in (*heroes.values(), *foes.values())]
    size, faces = len(party), len(ROLLS)

    def play(dice: Dice) -> Outcome:
        random = dice.random
        speeds = [ROLLS[int(random() * faces)] + each.notice + random() for each in tables]
        order = sorted(range(len(tables)), key=speeds.__getitem__, reverse=True)
        taken, left, standing = [0] * len(tables), counts.copy(), list(heroes)
        target, boost = size, 0
        for number in range(1, LAST_ROUND + 1):
            for who in order:
                if not left[who]:
                    continue
                attack, trait, trick, _, _, _, defences = tables[who]
                added = attack[taken[who]] + trait * (number % 2)
                roll = ROLLS[int(random() * faces)]
                if who >= size:
                    for _ in range(left[who]):
                        hero = standing[int(random() * len(standing))]
                        dealt = roll + added - ROLLS[int(random() * faces)] - defences[hero][taken[hero]]
                        if dealt > 0:
                            taken[hero] += dealt
                            if taken[hero] >= tables[hero].boxes:
                                left[hero] = 0
                                standing.remove(hero)
                                if not standing:
                                    return Outcome(False, True, number)
                    continue
                roll -= ROLLS[int(random() * faces)]
                defence = defences[target][taken[target]]
                if not boost and defence - added >= OUTCLASSED:
                    boost = BOOST * (roll + trick > tables[target].wary)
                    continue
                dealt, boost = roll + added + boost - defence, 0
                if dealt > 0:
                    taken[target] += dealt
                    if taken[target] >= tables[target].boxes:
                        taken[target] = 0
                        left[target] -= 1
                        target += not left[target]
                        if target == len(tables):
                            return Outcome(True, len(standing) < size, number)
        return Outcome(False, len(standing) < size, LAST_ROUND)

    return play
