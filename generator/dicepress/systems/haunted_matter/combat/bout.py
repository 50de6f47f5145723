"""One simulated fight to the finish. Each fight type changes it in `goals`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dicepress.story.forecasts import Outcome
from dicepress.systems.haunted_matter.combat.rolls import FAILURE, FULL, PARTIAL, Roll, table
from dicepress.systems.haunted_matter.combat.sides import (
    TIRED,
    Block,
    Foe,
    Hero,
    Random,
    Sheet,
    through_armor,
)

LONGEST = 20  # rounds, after which a fight counts as lost
PHYSICAL = ("weakened", "wounded", "mauled", "sore", "shocked", "cut open")
MENTAL = ("sensitive", "jittery", "hallucinating", "distracted", "broken", "uncertain")
SPECIAL_DAMAGE, RAGE_DAMAGE = 6, 4
FORCING = ("athletics", "technology")
CLIMB_ROUNDS = 2  # until someone has reached foes on high ground


@dataclass(frozen=True)
class Setup:
    sheets: Sequence[Sheet]
    blocks: Sequence[Block]  # the leader first
    modifier: str
    boxes: Mapping[str, int]  # of each kind of count


class Bout:
    """Players roll; a foe reacts to each roll. `won` stays None while the fight goes on."""

    led = False  # whether felling the leader ends it
    waves = False
    penalty = 0  # on attacks

    def __init__(self, setup: Setup, random: Random) -> None:
        self.setup, self.random, self.modifier = setup, random, setup.modifier
        self.heroes = [Hero(sheet) for sheet in setup.sheets]
        self.foes = [Foe(block) for block in setup.blocks]
        self.leader, self.least = self.foes[0], self.foes[-1]
        self.led = self.led or self.modifier == "key-target"
        self.waves = self.waves or self.modifier == "waves"
        self.reserves = setup.boxes.get("reserves", 0)
        self.fallen: list[Block] = []
        self.won: bool | None = None
        self.standing = len(self.heroes)
        self.round = self.marker = self.progress = self.threat = self.charge = self.way_out = self.base = 0
        self.tested = self.led_lap = False
        self.regroup()

    def play(self) -> Outcome:
        while self.won is None and self.round < LONGEST:
            self.round += 1
            for hero in self.heroes:
                if hero.up and self.won is None:
                    self.turn(hero)
            if self.won is None:
                self.end_round()
        return Outcome(bool(self.won), not all(hero.up for hero in self.heroes), self.round)

    def turn(self, hero: Hero) -> None:
        roll = self.act(hero)
        self.after(hero, roll)
        if self.won is None and self.foes:
            self.react(hero, roll)
        if hero.bleeding and self.won is None:
            hero.bleeding = False
            hero.hurt(2, self.random)
        if not hero.up:
            self.count_heroes()

    def act(self, hero: Hero) -> Roll:
        if not self.led and "exit" in self.setup.boxes and (hero is self.heroes[-1] or hero.prefers(FORCING)):
            return self.force_way_out(hero)
        return self.attack(hero)

    def after(self, hero: Hero, roll: Roll) -> None:
        """What the fight's type makes of a roll."""

    def end_round(self) -> None:
        if self.waves and self.fallen:
            self.join(self.fallen.pop())
        if self.modifier == "reinforcements":
            self.call_reserve()

    def roll(self, hero: Hero, dice: int) -> Roll:
        dice -= hero.hindered + (hero.fatigue >= TIRED)
        hero.hindered = False
        if statuses := hero.statuses:
            dice = min(dice - ("weakened" in statuses), 2 if "broken" in statuses else 6)
        rolls = table(dice)
        roll = rolls[int(self.random() * len(rolls))]
        if statuses:
            if "hallucinating" in statuses and roll.result >= FULL:
                roll = roll._replace(result=PARTIAL)
            if "wounded" in statuses and roll.result < FULL:
                hero.tire()
        return roll

    def work(self, hero: Hero, *traits: str) -> Roll:
        """A roll that is no attack, to which a foe can answer with one die at most."""
        roll = self.roll(hero, max(hero.sheet.traits.get(trait, 1) for trait in traits))
        return roll._replace(misses=1) if roll.misses > 1 else roll

    def force_way_out(self, hero: Hero) -> Roll:
        roll = self.work(hero, *FORCING)
        self.way_out += points(roll)
        if self.way_out >= self.setup.boxes["exit"]:
            self.won = True
        return roll

    def attack(self, hero: Hero) -> Roll:
        sheet = hero.sheet
        dice, damage, piercing, extra = sheet.dice - self.penalty, sheet.damage, sheet.piercing, 0
        if not self.foes:
            return self.roll(hero, dice)
        target = self.leader if self.led else self.foes[-1]
        outnumber = sheet.melee and self.standing > self.bodies
        raging = "berserker" in hero.spare and sheet.melee and hero.hp * 2 > sheet.slots
        if raging:
            hero.tire()
            dice, damage, piercing, hero.armor = dice + 1, RAGE_DAMAGE, max(piercing, 1), 0
        if (
            (power := hero.opener)
            and (power != "assassin" or outnumber)
            and (power != "finesse" or target.armor)
        ):
            hero.opener = ""
            hero.tire()
            dice, piercing = 5 if power == "assassin" else dice, 6 if power == "finesse" else piercing
            damage, extra = damage + (power == "brutal"), power == "hunter"
        roll = self.roll(hero, dice)
        if roll.main in sheet.reload_on:
            hero.tire()
        if roll.hits:
            self.strike(target, roll.hits + extra, damage + outnumber, piercing)
        return roll._replace(result=PARTIAL) if raging and roll.result >= FULL else roll

    def strike(self, foe: Foe, hits: int, damage: int, piercing: int) -> None:
        foe.hp -= through_armor(foe, hits, damage, piercing)
        block = foe.block
        if foe.hp <= block.breaks_at:
            if block.steadfast and self.random() < 0.5:
                foe.hp = 1
            else:
                self.fell(foe)
        elif block.members > 1:
            self.regroup()

    def fell(self, foe: Foe) -> None:
        foe.hp = 0
        self.foes.remove(foe)
        self.fallen.append(foe.block)
        if not self.waves:
            self.test_morale(leaderless=foe is self.leader)
        self.regroup()
        if (self.led and foe is self.leader) or not (self.foes or self.waves):
            self.won = True

    def test_morale(self, *, leaderless: bool) -> None:
        """Once, at two thirds. A last weak or regular foe always gives up."""
        shaky = [foe for foe in self.foes if not foe.block.steadfast and foe.block.members == 1]
        breaks = len(self.foes) == 1
        if shaky and not self.tested and (leaderless or 3 * len(self.foes) <= 2 * len(self.setup.blocks)):
            self.tested = True
            rolls = table(max(foe.block.dice for foe in shaky))
            breaks |= rolls[int(self.random() * len(rolls))].result <= FAILURE
        if breaks:
            self.foes = [foe for foe in self.foes if foe not in shaky or (self.led and foe is self.leader)]

    def join(self, block: Block) -> None:
        self.foes.append(Foe(block))
        self.regroup()

    def call_reserve(self) -> None:
        if self.reserves:
            self.reserves -= 1
            self.join(min(self.setup.blocks, key=lambda block: (block.dice, block.hp)))

    def regroup(self) -> None:
        self.wheel = [foe for foe in self.foes for _ in range(foe.block.dice)]
        self.bodies = sum([foe.bodies if foe.block.members > 1 else 1 for foe in self.foes])

    def count_heroes(self) -> None:
        self.standing = sum(hero.up for hero in self.heroes)
        if not self.standing:
            self.won = False

    def reactor(self, steps: int) -> Foe:
        """Move the marker round the reaction clock. A powerful leader is never passed over for a lap."""
        size = len(self.wheel)
        self.marker = int(self.random() * size) if steps > size else self.marker + steps
        if self.marker >= size:
            skipped = not self.led_lap and self.wheel[0].block.dice >= 4
            self.marker, self.led_lap = 0 if skipped else self.marker % size, False
        foe = self.wheel[self.marker]
        self.led_lap |= foe is self.wheel[0]
        return foe

    def react(self, hero: Hero, roll: Roll) -> None:
        foe = self.reactor(roll.steps)
        if roll.result >= FULL:
            return
        block, modifier = foe.block, self.modifier
        advantage = modifier == "mounted" or (modifier == "high-ground" and self.round <= CLIMB_ROUNDS)
        dice = min(roll.misses + advantage, block.dice)
        damage = block.damage + (self.bodies > self.standing) + ("mauled" in hero.statuses)
        damage += modifier == "buffed" and self.least.hp > 0 and foe is not self.least
        taken = through_armor(hero, dice, damage, block.piercing)
        if base := block.base + (self.base if foe is self.leader else 0):
            taken += through_armor(hero, 1, base, 0)
        for effect in block.powers[roll.main]:
            taken += self.afflict(hero, foe, effect)
        if roll.main == 1 and modifier in ("hexing", "cruel"):
            self.afflict(hero, foe, "mental" if modifier == "hexing" else "physical")
        if block.swarm and foe.hp >= 10 and (result := self.work(hero, "endurance").result) < FULL:
            self.afflict(hero, foe, "tire" if result == PARTIAL else "physical")
        if taken:
            hero.hurt(taken, self.random)
        self.recharge(hero, roll)
        if not hero.armor and "armored" in hero.spare:
            hero.spare -= {"armored"}
            hero.tire()
            hero.armor, hero.hindered = min(int(self.random() * 4) + 1, hero.sheet.armor), True

    def recharge(self, hero: Hero, roll: Roll) -> None:
        if self.modifier == "special" and roll.result <= FAILURE and self.leader.hp > 0:
            self.charge += 1
            if self.charge >= self.setup.boxes.get("recharge", 4):
                self.charge = 0
                hero.hurt(through_armor(hero, 1, SPECIAL_DAMAGE, 0), self.random)

    def afflict(self, hero: Hero, foe: Foe, effect: str) -> int:
        """Apply a power, and give the damage that it adds."""
        if effect == "hinder":
            hero.hindered = True
        elif effect == "bleed":
            hero.bleeding = hero.hindered = True
        elif effect == "tire":
            hero.tire()
        elif effect in ("physical", "mental"):
            hero.statuses |= {(PHYSICAL if effect == "physical" else MENTAL)[int(self.random() * 6)]}
            if "shocked" in hero.statuses:
                hero.armor = 0
        elif effect == "mend":
            foe.hp = min(foe.hp + 2, foe.block.hp)
        elif effect == "guard":
            foe.armor = min(foe.armor + 1, foe.block.armor)
        return 2 if effect == "harm" else 0


def points(roll: Roll) -> int:
    """1 for a partial success, 2 for a full one."""
    return 2 if roll.result >= FULL else int(roll.result == PARTIAL)
