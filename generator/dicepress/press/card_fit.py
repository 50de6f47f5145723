"""Fits each card by its real layout: it shrinks, never under 7 points, and then continues on another."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from dicepress.press.card_split import flattened, split_blocks
from dicepress.press.engine import MM, lay_out
from dicepress.press.estimates import lines
from dicepress.press.imposition import SetCard
from dicepress.press.options import CARDS
from dicepress.press.printing import Printing
from dicepress.story.blocks import Block, Card, Para

SIZES = {"poker": 9.0, "tarot": 9.5, "index": 10.0}
SMALLEST, STEP = 7.0, 0.25
FOOT = 8.2  # millimetres kept for the credit
LONGEST_TITLE = 90
TALL = (
    "@page { size: 100mm 5000mm; margin: 0; @bottom-left { content: none } @bottom-right { content: none } }"
)
Measure = Callable[[Printing, Sequence[tuple[Card, float]]], list[list[float]]]
"""For each card at a size: how far down its head ends, and then each of its blocks, in millimetres."""


@dataclass
class _Trial:
    order: tuple[int, ...]
    card: Card
    size: float
    back: bool = False


def measure(printing: Printing, cards: Sequence[tuple[Card, float]]) -> list[list[float]]:
    document = lay_out(printing, printing.fill("measure.html.j2", cards=cards), TALL)
    depths = {
        name: (number * page.height + box[1]) / MM
        for number, page in enumerate(document.pages)
        for name, box in page.anchors.items()
    }
    return [
        [depths.get(f"card-{n}-{b}", 0) - depths.get(f"card-{n}", 0) for b in range(len(card.blocks) + 1)]
        for n, (card, _) in enumerate(cards)
    ]


def estimate(printing: Printing, cards: Sequence[tuple[Card, float]]) -> list[list[float]]:
    """A cautious guess from the count of letters, for a machine that cannot lay a card out."""
    width = CARDS[printing.options.card][0] - 8
    found = []
    for card, size in cards:
        depths = [22.0]
        for block in card.blocks:
            depths.append(depths[-1] + lines(block, width / (size * 0.18)) * size * 0.44)
        found.append(depths)
    return found


def fit_cards(
    printing: Printing, cards: Sequence[Card], by: Measure = measure, slack: float = 0
) -> list[SetCard]:
    largest = SIZES[printing.options.card]
    room = CARDS[printing.options.card][1] * (1 - slack) - FOOT
    cards = [_prepared(card) for card in cards]
    trials = [_Trial((index,), card, largest) for index, card in enumerate(cards)]
    done: dict[tuple[int, ...], SetCard] = {}
    while trials:
        again = []
        for trial, depths in zip(trials, by(printing, [(t.card, t.size) for t in trials]), strict=True):
            head, end = depths[0], depths[-1]
            if end > room and trial.size > SMALLEST:
                wanted = min(
                    trial.size * (max(room - head, 1) / max(end - head, 1)) ** 0.4, trial.size - STEP
                )
                again.append(replace(trial, size=max(math.floor(wanted / STEP) * STEP, SMALLEST)))
            elif end > room and (parts := split_blocks(trial.card.blocks, depths, room)):
                again += [
                    _Trial((*trial.order, n), _continued(trial.card, blocks, n), largest)
                    for n, blocks in enumerate(parts)
                ]
            else:
                done[trial.order] = SetCard(trial.card, trial.size, largest, room - end)
        trials = again
    return [_with_back(done[order], largest) for order in sorted(done)]


def _prepared(card: Card) -> Card:
    """A head may not crowd out the card, so an overlong one is repeated in full in the text."""
    blocks = flattened(card.blocks)
    for key in ("kicker", "title"):
        if len(text := getattr(card, key)) > LONGEST_TITLE:
            card, blocks = replace(card, **{key: text[: LONGEST_TITLE // 2] + "…"}), [Para(text), *blocks]
    return replace(card, blocks=blocks)


def _continued(card: Card, blocks: Sequence[Block], number: int) -> Card:
    return (
        replace(card, blocks=blocks, kicker="Continued", back=None)
        if number
        else replace(card, blocks=blocks)
    )


def _with_back(fitted: SetCard, largest: float) -> SetCard:
    """A back repeats words of the front under a large emblem. One too long for that shows the emblem alone."""
    height = sum(lines(block, 36) for block in fitted.card.back or ())
    if height > 13:
        return replace(fitted, card=replace(fitted.card, back=()))
    return replace(fitted, back_size=largest if height < 8 else SMALLEST, roomy=height < 4.5)
