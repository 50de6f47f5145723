"""What each of the twelve fight types changes in a simulated fight."""

from dicepress.systems.haunted_matter.combat.bout import SPECIAL_DAMAGE, Bout, points
from dicepress.systems.haunted_matter.combat.rolls import FAILURE, FULL, PARTIAL, Roll
from dicepress.systems.haunted_matter.combat.sides import Foe, Hero, through_armor
from dicepress.systems.haunted_matter.encounters.counts import COPIES_AT_START, COPY_HP

BOSS_DAMAGE = 4
RUNNING = ("athletics", "dexterity")
PRISING = ("athletics", "sleight_of_hand")


class Race(Bout):
    """A fight with tracks to fill. One that an edit has removed never fills."""

    def full(self, kind: str, ticked: int) -> bool:
        return ticked >= self.setup.boxes.get(kind, ticked + 1)

    def settle(self) -> None:
        if self.won is None and self.full("progress", self.progress):
            self.won = True
        elif self.won is None and self.full("threat", self.threat):
            self.won = False


class Defense(Race):
    waves = True

    def after(self, hero: Hero, roll: Roll) -> None:
        if self.foes:
            self.threat += 2 if roll.main == 1 else roll.result <= FAILURE
            self.settle()

    def end_round(self) -> None:
        super().end_round()
        if self.full("rounds", self.round):
            self.won = True


class DifficultTerrain(Bout):
    def after(self, hero: Hero, roll: Roll) -> None:
        if roll.main == 1:
            hero.hurt(through_armor(hero, 1, 2, 0), self.random)


class Escape(Race):
    def act(self, hero: Hero) -> Roll:
        return self.work(hero, *RUNNING) if hero.prefers(RUNNING) else self.attack(hero)

    def after(self, hero: Hero, roll: Roll) -> None:
        self.progress = max(0, self.progress + points(roll) - 2 * (roll.main == 1))
        self.settle()

    def end_round(self) -> None:
        super().end_round()
        if self.full("rounds", self.round):
            self.won = False


class Domination(Bout):
    def after(self, hero: Hero, roll: Roll) -> None:
        if roll.main == 1 and self.won is None:
            self.call_reserve()


class Destruction(Race):
    def act(self, hero: Hero) -> Roll:
        roll = self.roll(hero, max(hero.sheet.dice, hero.sheet.traits.get("athletics", 1)))
        self.progress += roll.hits
        self.settle()
        if roll.main == 1:
            self.progress = max(0, self.progress - 2)
        return roll


class TimePressure(Race):
    def act(self, hero: Hero) -> Roll:
        dice = max(hero.sheet.dice, *(hero.sheet.traits.get(trait, 1) for trait in PRISING))
        roll = self.roll(hero, dice)
        self.progress += roll.hits
        self.threat += (roll.result <= FAILURE) + (roll.main == 1)
        self.settle()
        return roll


class BossFight(Race):
    led = True

    def recharge(self, hero: Hero, roll: Roll) -> None:
        """The special attack catches whoever set it off, and everyone who fights hand to hand."""
        self.charge += (roll.result <= FAILURE) + (roll.main == 1)
        if self.full("recharge", self.charge):
            self.charge = 0
            for each in self.heroes:
                if each.up and (each is hero or each.sheet.melee):
                    damage = SPECIAL_DAMAGE if each is hero and self.modifier == "special" else BOSS_DAMAGE
                    each.hurt(through_armor(each, 1, damage, 0), self.random)
            self.count_heroes()

    def end_round(self) -> None:
        super().end_round()
        self.base += 1


class Hunt(Race):
    led = True

    def act(self, hero: Hero) -> Roll:
        if self.full("progress", self.progress):
            return self.attack(hero)
        roll = self.work(hero, "perception")
        self.progress += points(roll)
        self.threat += 2 if roll.main == 1 else roll.result <= FAILURE
        if self.full("threat", self.threat) and not self.full("progress", self.progress):
            self.won = False
        return roll


class CombatInMotion(Race):
    def after(self, hero: Hero, roll: Roll) -> None:
        if roll.result <= FAILURE and not self.full("progress", self.progress):
            hero.tire()
        self.progress += roll.result >= FULL


class ChaosInACrowd(Race):
    penalty = 1

    def after(self, hero: Hero, roll: Roll) -> None:
        self.threat += roll.result <= FAILURE
        if roll.main == 1 and (result := self.work(hero, "endurance").result) < FULL:
            hero.hurt(through_armor(hero, 1, 2 if result == PARTIAL else 4, 0), self.random)
        self.settle()


class IllusionCombat(Race):
    led = True
    copies = COPIES_AT_START
    copy_hp = COPY_HP

    def strike(self, foe: Foe, hits: int, damage: int, piercing: int) -> None:
        if self.random() * (self.copies + 1) < 1:
            super().strike(foe, hits, damage, piercing)
            return
        self.copy_hp -= hits * damage
        if self.copy_hp <= 0:
            self.copies, self.copy_hp = self.copies - 1, COPY_HP

    def after(self, hero: Hero, roll: Roll) -> None:
        hero.hindered |= roll.result <= FAILURE
        if roll.main == 1 and self.threat < self.setup.boxes.get("copies", 0):
            self.threat, self.copies = self.threat + 1, self.copies + 1


class SeveringPower(Race):
    led = True

    def act(self, hero: Hero) -> Roll:
        if self.full("progress", self.progress):
            return self.attack(hero)
        roll = self.work(hero, *PRISING)
        self.progress = max(0, self.progress + points(roll) - 2 * (roll.main == 1))
        return roll


BOUTS: dict[str, type[Bout]] = {
    "defense": Defense,
    "difficult-terrain": DifficultTerrain,
    "escape": Escape,
    "domination": Domination,
    "time-pressure": TimePressure,
    "destruction": Destruction,
    "boss-fight": BossFight,
    "hunt": Hunt,
    "combat-in-motion": CombatInMotion,
    "chaos-in-a-crowd": ChaosInACrowd,
    "illusion-combat": IllusionCombat,
    "severing-power": SeveringPower,
}
