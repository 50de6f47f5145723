"""Fast seeded dice for simulations, where a hash for each die would be too slow."""

from random import Random

from dicepress.core.seeds import key


class Dice:
    """Uses only `Random.random`, the one stream that Python promises to keep the same."""

    __slots__ = ("random",)

    def __init__(self, *seed: str | int) -> None:
        self.random = Random(int.from_bytes(key(*seed))).random

    def die(self, sides: int = 6) -> int:
        return int(self.random() * sides) + 1

    def pool(self, count: int, sides: int = 6) -> list[int]:
        random = self.random
        return [int(random() * sides) + 1 for _ in range(count)]

    def index(self, size: int) -> int:
        return int(self.random() * size)
