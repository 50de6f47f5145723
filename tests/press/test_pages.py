import io
import shlex
from pathlib import Path

import pypdfium2
import pytest
from pypdf import PdfReader

import dicepress
from dicepress.api.rendering import as_bytes
from dicepress.press.options import PrintOptions
from dicepress.systems import SYSTEMS
from paper import attachment, page_texts, pages, print_faults, printed, squeezed

games = pytest.mark.parametrize("system", [system.id for system in SYSTEMS])


def edited(kind="character", system="wyrd", **changes):
    document = dicepress.generate(kind, system, "page")
    document.items[0].update(changes)
    return document


def test_a_pdf_has_a_title_bookmarks_and_its_document():
    party = dicepress.generate("party", "wyrd", "s", players=2)
    pdf = printed(party)
    reader = PdfReader(io.BytesIO(pdf))
    assert "The Wyrd Engine" in reader.metadata.title
    marks = [(mark.title, reader.get_destination_page_number(mark)) for mark in reader.outline]
    assert marks[:2] == [(party.items[0]["name"], 0), (party.items[1]["name"], 1)]
    assert attachment(pdf)["items"] == party.items


@games
def test_ink_saver_is_black_on_white_with_the_same_text(system):
    document = dicepress.generate("encounter", system, "ink", type="fight")
    colour, saver = (printed(document, ink_saver=on, backs="long-edge") for on in (False, True))
    assert [text.replace(" --ink-saver", "") for text in page_texts(saver)] == page_texts(colour)
    for page in pypdfium2.PdfDocument(saver):
        red, green, blue = page.render(scale=0.5).to_pil().convert("RGB").split()
        assert red.tobytes() == green.tobytes() == blue.tobytes()
        assert sum(red.histogram()[250:]) > 0.65 * red.width * red.height


@games
def test_accents_greek_cyrillic_and_vietnamese_print_in_every_style(system):
    words = "Őrs Szűcs Łucja Σοφία Пётр Nguyễn"
    texts = f"{words} *{words}* **{words}**"
    for kind, keys in (("character", ("appearance", "backstory")), ("npc", ("appearance", "quote"))):
        pdf = printed(edited(kind, system, name=words, **dict.fromkeys(keys, texts)))
        assert print_faults(pdf) == []
        assert squeezed(page_texts(pdf)[0]).count(squeezed(words)) >= 7


def test_a_glyph_that_no_font_has_is_named():
    with pytest.warns(dicepress.DicepressWarning, match=r"U\+10FFFD"):
        printed(edited(name="Ada \U0010fffd"))


def test_a_page_shrinks_to_fit_and_then_runs_on_without_losing_a_word():
    long, longer = (printed(edited(backstory="Zebras gallop. " * count)) for count in (60, 600))
    assert [len(page_texts(long)), " ".join(page_texts(longer)).count("Zebras")] == [1, 600]
    assert 8 <= min(glyph["size"] for glyph in pages(long)[0].chars if glyph["text"] == "Z") < 10.5


def test_fillable_makes_tracks_and_lines_into_fields():
    reader = PdfReader(
        io.BytesIO(printed(dicepress.generate("character", "wyrd", blank=True), fillable=True))
    )
    kinds = [field["/FT"] for field in reader.get_fields().values()]
    assert kinds.count("/Btn") == 4 + 3 + 2 + 1
    assert kinds.count("/Tx") > 10


def test_the_command_in_the_footer_makes_the_page_again(cli):
    options = [
        "--set",
        "name=Ada O'Quill; $(x)",
        "--reroll",
        "gear",
        "--without",
        "rats",
        "--paper",
        "letter",
    ]
    cli("character", "wyrd", "--seed", "a b", *options, "-o", "first.pdf")
    first = Path("first.pdf").read_bytes()
    _, *command = shlex.split("dicepress " + page_texts(first)[0].partition(" dicepress ")[2])
    cli(*command, "-o", "again.pdf")
    assert Path("again.pdf").read_bytes() == first


def test_an_edited_page_claims_no_command():
    [text] = page_texts(printed(edited(backstory="Mine.")))
    assert "Edited by hand" in text
    assert "--seed" not in text


def test_the_number_of_processes_does_not_change_the_bytes():
    document = dicepress.generate("deck", "wyrd", table="concepts")
    options = PrintOptions(card="index")
    assert as_bytes(document, "pdf", options, jobs=2) == as_bytes(document, "pdf", options, jobs=1)


def test_a_users_templates_override_one_at_a_time(tmp_path):
    (tmp_path / "wyrd").mkdir()
    (tmp_path / "wyrd/document.md.j2").write_text("{{ leaves[0].title }}!")
    (tmp_path / "style.css").write_text(":root { --accent: #ff0000 }")
    document = edited(name="Ada")
    assert printed(document, "md", templates=str(tmp_path)) == b"Ada!\n"
    assert (1, 0, 0) in {
        glyph["non_stroking_color"] for glyph in pages(printed(document, templates=str(tmp_path)))[0].chars
    }


def test_a_page_that_runs_on_says_what_it_continues():
    first, second, *_ = page_texts(printed(edited(name="Ada Quill", backstory="Zebras gallop. " * 600)))
    assert "continued" not in first
    assert "Ada Quill, continued" in second
