"""Draws the font of tick boxes, pips and dice: `python tools/draw_marks.py`.

As glyphs they cost the layout nothing, and they are the same on every machine.
"""

import math
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

TARGET = Path(__file__).parent.parent / "templates/fonts/dicepress-marks/DicepressMarks_400Regular.ttf"
Outline = list[tuple[float, float]]
BLANKS = (".notdef", "uni0020")
MIDDLE = 330
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def circle(radius: float, x: float = 0, y: float = 0) -> Outline:
    turns = (-math.tau * step / 32 for step in range(32))
    return [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]


def square(half: float, corner: float) -> Outline:
    inner, points = half - corner, []
    for quarter, (x, y) in enumerate([(1, -1), (-1, -1), (-1, 1), (1, 1)]):
        turns = (-math.tau * (quarter + step / 4) / 4 for step in range(5))
        points += [(x * inner + corner * math.cos(t), y * inner + corner * math.sin(t)) for t in turns]
    return points


def heart(size: float, drop: float = 0) -> Outline:
    def point(t: float) -> tuple[float, float]:
        y = 13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)
        return size * math.sin(t) ** 3, size * (y + 2.5) / 15.5 - drop

    return [point(math.tau * step / 48) for step in range(48)]


def star(points: int, outer: float, inner: float) -> Outline:
    turns = [(math.tau * step / (2 * points), inner if step % 2 else outer) for step in range(2 * points)]
    return [(radius * math.sin(turn), radius * math.cos(turn)) for turn, radius in turns]


def hollow(outside: Outline, inside: Outline) -> list[Outline]:
    return [outside, inside[::-1]]


def die(face: int) -> list[Outline]:
    pips = [circle(78, (int(pip) % 3 - 1) * 205, (1 - int(pip) // 3) * 205) for pip in PIPS[face]]
    return [*BOX, *pips]


BOX = hollow(square(440, 110), square(382, 55))
CROSS: Outline = [(-300, 230), (-230, 300), (0, 70), (230, 300), (300, 230), (70, 0)]
CROSS += [(-x, -y) for x, y in CROSS]
TICK: Outline = [(-340, 0), (-250, 80), (-110, -100), (260, 360), (350, 280), (-110, -300)]
MARKS: dict[str, tuple[int, list[Outline]]] = {
    "☐": (1080, BOX),
    "☒": (1080, [*BOX, CROSS]),
    "☑": (1080, [*BOX, TICK]),
    "◯": (1100, hollow(circle(460), circle(402))),
    "♡": (1160, hollow(heart(490), heart(410, -6))),
    "♥": (1160, [heart(490)]),
    "●": (760, [circle(305)]),
    "○": (760, hollow(circle(305), circle(250))),
    "◆": (800, [star(2, 340, 340)]),
    "◇": (800, hollow(star(2, 340, 340), star(2, 260, 260))),
    "★": (900, [star(5, 420, 175)]),
    "✓": (820, [TICK]),
    "✗": (820, [CROSS]),
    **{chr(0x267F + face): (1080, die(face)) for face in PIPS},
}


def main() -> None:
    glyphs, metrics = {name: TTGlyphPen(None).glyph() for name in BLANKS}, dict.fromkeys(BLANKS, (200, 0))
    for mark, (width, outlines) in MARKS.items():
        pen = TTGlyphPen(None)
        placed = [[(round(x + width / 2), round(y + MIDDLE)) for x, y in outline] for outline in outlines]
        for first, *rest in placed:
            pen.moveTo(first)
            for point in rest:
                pen.lineTo(point)
            pen.closePath()
        name = f"uni{ord(mark):04X}"
        glyphs[name], metrics[name] = pen.glyph(), (width, min(x for outline in placed for x, _ in outline))
    font = FontBuilder(1000)
    font.updateHead(created=3_800_000_000, modified=3_800_000_000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(mark): f"uni{ord(mark):04X}" for mark in (" ", *MARKS)})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(metrics)
    font.setupHorizontalHeader(ascent=850, descent=-200)
    names = {"familyName": "Dicepress Marks", "styleName": "Regular", "fullName": "Dicepress Marks"}
    font.setupNameTable({**names, "psName": "DicepressMarks", "uniqueFontIdentifier": "DicepressMarks"})
    font.setupOS2(sTypoAscender=850, sTypoDescender=-200, usWinAscent=850, usWinDescent=200, fsType=0)
    font.setupPost()
    TARGET.parent.mkdir(exist_ok=True)
    font.save(TARGET)


if __name__ == "__main__":
    main()
