"""The two sides of a sheet that show how far a printer shifts backs."""

from dicepress.press import engine
from dicepress.press.html import wrapped
from dicepress.press.icons import drawing_url
from dicepress.press.options import PrintOptions
from dicepress.press.pdf import bind
from dicepress.press.printing import Printing
from dicepress.press.typesetting import Chunk

TITLE = "Duplex test"
REACH = 10  # millimetres of scale on each side
SIZE = 60


def calibration(options: PrintOptions, *, pdf: bool) -> bytes:
    printing = Printing.of_no_game(TITLE, options)
    middle = SIZE / 2
    cross = f"M0 {middle}H{SIZE}M{middle} 0V{SIZE}"
    steps = [(middle + step, 3 if step % 5 == 0 else 1.5) for step in range(-REACH, REACH + 1)]
    scales = "".join(f"M{at} 14v{-long * 2}M14 {at}h{-long * 2}" for at, long in steps)
    ring = f'<circle cx="{middle}" cy="{middle}" r="3" fill="none" stroke="#000" stroke-width=".15"/>'
    front, back = (
        drawing_url(SIZE, SIZE, f'<path d="{lines}" stroke="#000" stroke-width="{width}"/>{ring}')
        for lines, width in ((cross, 0.4), (scales, 0.15))
    )
    labels = range(-REACH, REACH + 1, 5)
    body = printing.fill("calibrate.html.j2", front=front, back=back, size=SIZE, labels=labels)
    if not pdf:
        return wrapped(printing, body).encode()
    document = engine.lay_out(printing, body)
    return bind([Chunk([], engine.write_pdf([document], document.pages))], TITLE, None)
