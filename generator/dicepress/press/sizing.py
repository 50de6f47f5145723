"""The search for the type size at which a page fills its paper and no more."""

import math
from dataclasses import dataclass, field

from dicepress.story.blocks import Page, Spare, walk

SMALLEST, LARGEST, STEP = 8.0, 11.5, 0.25
TRIES = 6
GIVEN_UP = 1.25  # points that a page may lose to be rid of a thin last page
THIN = 0.55
# The share of a page that may stay unused: with nothing on it, with lines for notes, and after shrinking.
BLANK, RULED, AFTER_SHRINKING = 0.15, 0.4, 0.1


@dataclass
class Sizing:
    """Lay the page out at `size` and tell `measured` how many pages it took, until that gives False."""

    page: Page
    size: float
    pages: int = 0  # how many it should take
    used: dict[float, float] = field(default_factory=dict)  # by size

    def measured(self, used: float) -> bool:
        self.used[self.size] = used
        self.pages = self.pages or self._pages_for(used)
        if len(self.used) == TRIES:
            return False
        if self.size <= self._least and min(self.used.values()) > self.pages:
            self.pages = min(self.pages + 1, self.page.pages)  # a thin last page stays, so fill it
        fitting = [size for size, used in self.used.items() if used <= self.pages]
        wanted = self._larger(max(fitting)) if fitting else self._smaller(min(self.used))
        if wanted in self.used:
            return False
        self.size = wanted
        return True

    @property
    def best(self) -> float:
        """The largest size that fits. If none does, the largest that takes the fewest pages."""
        return min(self.used, key=lambda size: (max(math.ceil(self.used[size]), self.pages), -size))

    @property
    def _least(self) -> float:
        return max(self.page.size - GIVEN_UP, SMALLEST) if self.pages < self.page.pages else SMALLEST

    def _pages_for(self, used: float) -> int:
        whole = int(used)
        return min(whole if whole and used - whole < THIN else math.ceil(used), self.page.pages)

    def _smaller(self, size: float) -> float:
        if len(self.used) == TRIES - 1:
            return self._least
        return max(min(self._scaled(size, self.pages), size - STEP), self._least)

    def _larger(self, size: float) -> float:
        ruled = any(isinstance(block, Spare) for block in walk(self.page.blocks))
        unused = AFTER_SHRINKING if size < self.page.size else RULED if ruled else BLANK
        if self.pages - self.used[size] <= unused:
            return size
        too_large = min((each for each in self.used if each > size), default=LARGEST + STEP)
        wanted = max(self._scaled(size, self.pages - unused / 2), size + STEP)
        return max(min(wanted, too_large - STEP), size)

    def _scaled(self, size: float, pages: float) -> float:
        """Text takes room by about the square of its size, and heads and boxes by less."""
        return math.floor(size * math.pow(pages / max(self.used[size], 0.1), 0.6) / STEP) * STEP
