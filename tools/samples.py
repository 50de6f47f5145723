"""Refreshes output/samples/: a kit of each of the three main games, and the README's pictures."""

import sys
from pathlib import Path

import pypdfium2
from PIL import Image

import dicepress
from dicepress.api.rendering import as_bytes
from dicepress.core.document import Document
from dicepress.press.options import PrintOptions
from dicepress.systems import SYSTEMS

TARGET = Path(__file__).parent.parent / "output/samples"
KITS = ("wyrd", "enigma", "haunted-matter")
SEED = "fog"
MOST_BYTES = 3_000_000
GAP = 14


def first_page(document: Document, scale: float, **options: str) -> Image.Image:
    with pypdfium2.PdfDocument(as_bytes(document, "pdf", PrintOptions(**options))) as pdf:
        return pdf[0].render(scale=scale).to_pil().convert("RGB")


def picture(name: str, pages: list[Image.Image]) -> None:
    width, height = pages[0].size
    board = Image.new("RGB", (len(pages) * (width + GAP) + GAP, height + 2 * GAP), "#d9d5ce")
    for number, page in enumerate(pages):
        board.paste(page, (GAP + number * (width + GAP), GAP))
    board.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(
        TARGET / name, optimize=True
    )


def main() -> None:
    for system in KITS:
        dicepress.render(
            dicepress.generate("oneshot", system, SEED), TARGET / f"{system}-kit.pdf", backs="long-edge"
        )
    pages = [
        first_page(dicepress.generate("party", "wyrd", SEED, players=5), 1.1),
        first_page(dicepress.generate("encounter", "hm", SEED, type="fight"), 1.1, layout="page"),
        first_page(dicepress.generate("npc", "enigma", SEED, count=9), 1.1),
    ]
    picture("pages.png", pages)
    picture(
        "games.png", [first_page(dicepress.generate("character", each.id, SEED), 0.75) for each in SYSTEMS]
    )
    size = sum(path.stat().st_size for path in TARGET.iterdir())
    print(f"{size / 1e6:.2f} MB in {TARGET}")
    sys.exit(size > MOST_BYTES)


if __name__ == "__main__":
    main()
