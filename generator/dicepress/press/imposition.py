"""Where cards lie on paper, so that each back lands behind its front."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepress.press.options import CARDS, PAPERS, PrintOptions
from dicepress.story.blocks import Card

SIDE_MARGIN = 9.5  # holds the sheet's notes
END_MARGIN = 5.0
NOTES_END = 8.4
MARK = 5.0
Line = tuple[float, float, float, float]


@dataclass(frozen=True)
class SetCard:
    card: Card
    size: float
    back_size: float
    spare: float = 0  # millimetres left empty under the text
    roomy: bool = False  # the back has so little to say that its emblem can be large


@dataclass(frozen=True)
class Slot:
    """One face, by its centre in millimetres from the top left, turned clockwise by `angle`."""

    card: SetCard
    x: float
    y: float
    angle: int
    back: bool = False


@dataclass(frozen=True)
class Sheet:
    slots: Sequence[Slot]
    marks: Sequence[Line] = ()
    is_back: bool = False
    note: str = ""


@dataclass(frozen=True)
class Layout:
    """A grid of units: cards, or for folding a front and a back side by side."""

    paper: tuple[float, float]
    unit: tuple[float, float]  # as it lies on the paper, without bleed
    bleed: float
    turned: bool

    @property
    def cell(self) -> tuple[float, float]:
        return self.unit[0] + 2 * self.bleed, self.unit[1] + 2 * self.bleed

    @property
    def counts(self) -> tuple[int, int]:
        room = self.paper[0] - 2 * SIDE_MARGIN, self.paper[1] - 2 * END_MARGIN
        return int(room[0] / self.cell[0] + 1e-6), int(room[1] / self.cell[1] + 1e-6)

    def middles(self, axis: int) -> list[float]:
        count = self.counts[axis]
        return [self.paper[axis] / 2 + (step - (count - 1) / 2) * self.cell[axis] for step in range(count)]

    def centres(self) -> list[tuple[float, float]]:
        return [(x, y) for y in self.middles(1) for x in self.middles(0)]

    def crop_marks(self, used: int) -> list[Line]:
        """Short lines in the margins, in line with each cut. Those at the sides stop short of the notes."""
        centres = self.centres()[:used]
        xs, ys = (
            sorted({round(c[a] + s * self.unit[a] / 2, 3) for c in centres for s in (-1, 1)}) for a in (0, 1)
        )
        left, top = (self.middles(axis)[0] - self.cell[axis] / 2 - 0.4 for axis in (0, 1))
        right, bottom = self.paper[0] - left, ys[-1] + self.bleed + 0.4
        short = min(MARK, max(left - NOTES_END, 0.8))
        marks = [(x, y, x, y + MARK * way) for x in xs for y, way in ((top, -1), (bottom, 1))]
        return marks + [(x, y, x + short * way, y) for y in ys for x, way in ((left, -1), (right, 1))]


def layout_for(options: PrintOptions) -> Layout:
    """Cards stand upright unless more of them fit on their sides."""
    width, height = CARDS[options.card]
    unit = (width * 2 if options.backs == "fold" else width), height
    layouts = [
        Layout(PAPERS[options.paper], size, options.bleed, size != unit) for size in (unit, unit[::-1])
    ]
    return max(layouts, key=lambda layout: len(layout.centres()))


def impose(cards: Sequence[SetCard], options: PrintOptions) -> list[Sheet]:
    layout = layout_for(options)
    centres, angle = layout.centres(), 90 if layout.turned else 0
    sheets = []
    for start in range(0, len(cards), len(centres)):
        fronts = [Slot(card, x, y, angle) for card, (x, y) in zip(cards[start:], centres, strict=False)]
        marks = layout.crop_marks(len(fronts))
        if options.backs == "fold":
            half = CARDS[options.card][0] / 2
            dx, dy = (0, half) if layout.turned else (half, 0)
            faces = [
                Slot(s.card, s.x + way * dx, s.y + way * dy, angle, way > 0)
                for s in fronts
                for way in (-1, 1)
            ]
            sheets.append(Sheet(faces, marks, note="Print at 100%. Cut out each pair, fold and glue."))
        elif options.backs == "none":
            sheets.append(Sheet(fronts, marks, note="Print at 100%."))
        else:
            note = f"Print at 100% on both sides, and flip on the {options.backs.replace('-', ' ')}."
            sheets += [
                Sheet(fronts, marks, note=note),
                Sheet([_behind(s, options) for s in fronts], (), True, note),
            ]
    return sheets


def _behind(front: Slot, options: PrintOptions) -> Slot:
    """Turning the paper mirrors places and directions along one axis."""
    (width, height), (dx, dy) = PAPERS[options.paper], options.back_offset
    if options.backs == "long-edge":
        return Slot(front.card, width - front.x + dx, front.y + dy, -front.angle % 360, back=True)
    return Slot(front.card, front.x + dx, height - front.y + dy, 180 - front.angle, back=True)
