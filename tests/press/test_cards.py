"""The faults that GMs meet in other tools, measured on the PDF."""

import re

import pypdfium2
import pytest

import dicepress
from dicepress.core.document import Document
from dicepress.press.options import CARDS, PAPERS
from dicepress.systems import SYSTEMS
from paper import MM, card_boxes, glyphs_in, page_texts, pages, print_faults, printed, squeezed, text_in

POKER = CARDS["poker"]


def npcs(count):
    items = [
        {"name": f"Card{n}x", "tier": "mook", "appearance": "Tall.", "wants": "out."} for n in range(count)
    ]
    template = dicepress.generate("npc", "wyrd", "cards").items[0]
    return Document(system="wyrd", kind="npc", items=[{**template, **item} for item in items])


def deck(*texts):
    items = [{"name": f"Row {number}", "text": text} for number, text in enumerate(texts)]
    return Document(system="wyrd", kind="deck", items=items)


def faces(page, size=POKER):
    """Where each card's name is, and which way it reads."""
    found = {}
    for box in card_boxes(page, size):
        text = text_in(page, box)
        start = text.index("Card")
        direction = tuple(
            round(v / abs(v)) if abs(v) > 1e-3 else 0 for v in glyphs_in(page, box)[start]["matrix"][:2]
        )
        found[text[start : text.index("x", start)]] = box, direction
    return found


@pytest.mark.parametrize("edge", ["long-edge", "short-edge"])
@pytest.mark.parametrize(("count", "bleed"), [(1, 0), (8, 0), (10, 0), (3, 3)])
def test_backs_land_behind_their_fronts(count, bleed, edge):
    pdf = printed(npcs(count), backs=edge, bleed=bleed)
    sheets, (width, height) = pages(pdf), PAPERS["a4"]
    size, seen = [side + 2 * bleed for side in POKER], 0
    assert f"flip on the {edge.replace('-', ' ')}" in page_texts(pdf)[0]
    for front, back in zip(sheets[::2], sheets[1::2], strict=True):
        fronts, backs = faces(front, size), faces(back, size)
        assert fronts.keys() == backs.keys()
        for name, ((left, top, right, bottom), (dx, dy)) in fronts.items():
            if edge == "long-edge":
                behind, reads = (width - right, top, width - left, bottom), (dx, -dy)
            else:
                behind, reads = (left, height - bottom, right, height - top), (-dx, dy)
            assert backs[name][0] == pytest.approx(behind, abs=0.15)
            assert backs[name][1] == reads
            seen += 1
    assert seen == count


def test_a_folded_back_is_beside_its_front():
    [page] = pages(printed(npcs(4), backs="fold"))
    boxes = card_boxes(page, POKER)
    for number in range(4):
        first, second = (box for box in boxes if f"Card{number}x" in text_in(page, box))
        assert (first[0], first[3]) == pytest.approx((second[0], second[1]), abs=0.15)


def test_back_offset_moves_the_backs_alone_by_just_that_much():
    plain, moved = (pages(printed(npcs(2), backs="long-edge", back_offset=by)) for by in ((0, 0), (3, -1.5)))
    assert faces(moved[0]) == faces(plain[0])
    for name, (box, _) in faces(plain[1]).items():
        assert faces(moved[1])[name][0] == pytest.approx(
            (box[0] + 3, box[1] - 1.5, box[2] + 3, box[3] - 1.5), abs=0.11
        )


def test_only_the_full_card_shrinks_and_then_it_continues():
    words = [f"word{number}" for number in range(400)]
    [page] = pages(printed(deck("Short text.", " ".join(words[:105]), " ".join(words))))
    boxes = card_boxes(page, POKER)
    sizes = [{round(g["size"], 2) for g in glyphs_in(page, box) if g["text"] in "x9"} for box in boxes]
    assert sizes[0] == {9}
    assert all(7 <= size < 9 for size in sizes[1])
    assert min(glyph["size"] for box in boxes for glyph in glyphs_in(page, box)) >= 6.99
    assert len(boxes) > 3
    assert squeezed("".join(words)) == "".join(
        squeezed("".join(re.findall(r"word\d+", text_in(page, box)))) for box in boxes[2:]
    )


def test_one_endless_word_is_not_lost():
    assert "".join(page_texts(printed(deck("Z" * 3000)))).count("Z") == 3000


@pytest.mark.parametrize("card", CARDS)
@pytest.mark.parametrize("table", ["arcana", "powers"])
def test_every_word_of_arcana_and_powers_is_inside_its_card(table, card, sweep):
    document = dicepress.generate("deck", "hm", table=table)
    rows = sorted(document.items, key=lambda row: -len(row["text"]))[: sweep(9, 100)]
    inside = ""
    for page in pages(printed(document.with_items(rows, document.recipe), card=card)):
        for left, top, right, bottom in card_boxes(page, CARDS[card]):
            inside += squeezed(text_in(page, (left + 2, top + 2, right - 2, bottom - 6.6)))
    position = 0
    for word in (word for row in rows for word in row["text"].split()):
        position = inside.index(squeezed(word), position)
    assert position > 0


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("card", "fit"), [("poker", 9), ("tarot", 4), ("index", 4)])
def test_cards_are_true_to_size_on_both_papers_with_no_blank_page(paper, card, fit):
    pdf = printed(deck(*["Text."] * (fit + 1)), paper=paper, card=card)
    assert [len(card_boxes(page, CARDS[card])) for page in pages(pdf)] == [fit, 1]
    assert (pages(pdf)[0].width / MM, pages(pdf)[0].height / MM) == pytest.approx(PAPERS[paper], abs=0.1)
    assert print_faults(pdf) == []


def test_cards_turn_when_more_fit_that_way():
    [page] = pages(printed(deck(*["Text."] * 8), bleed=3))
    assert [round(box[2] - box[0], 1) for box in card_boxes(page, (69.5, 94.9))] == [94.9] * 8


def test_calibrate_prints_two_sides(cli, tmp_path):
    assert cli("calibrate", "--paper", "letter", "-o", "test.pdf")[0] == 0
    pdf = (tmp_path / "test.pdf").read_bytes()
    assert ["--back-offset" in text for text in page_texts(pdf)] == [False, True]
    assert print_faults(pdf) == []


@pytest.mark.parametrize("system", [system.id for system in SYSTEMS])
def test_a_cards_icon_can_be_seen(system):
    pdf = printed(dicepress.generate("npc", system, "icon"))
    [(_, top, right, _), *_] = card_boxes(pages(pdf)[0], POKER)
    picture = pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("L")
    corner = picture.crop((right - 12 * MM, top + 5 * MM, right - 5 * MM, top + 11 * MM))
    assert sum(corner.histogram()[:200]) > 0.05 * corner.width * corner.height
