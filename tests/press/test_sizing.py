import pytest

from dicepress.press.sizing import GIVEN_UP, LARGEST, SMALLEST, TRIES, Sizing
from dicepress.story.blocks import Page, Spare


def settled(layout, *, pages=1, blocks=()):
    sizing = Sizing(Page("A page", blocks, pages=pages), 10)
    while sizing.measured(layout(sizing.size)):
        pass
    assert len(sizing.used) <= TRIES
    return sizing.best, layout(sizing.best), len(sizing.used)


def text(at_ten_points):
    return lambda size: at_ten_points * (size / 10) ** 2


def test_a_page_that_is_well_filled_is_laid_out_once():
    assert settled(text(0.9)) == (10, 0.9, 1)
    assert settled(text(0.7), blocks=[Spare()]) == (10, 0.7, 1)


@pytest.mark.parametrize("length", [0.7, 1.01, 1.2, 1.5])
def test_a_page_is_set_to_fill_its_paper(length):
    _, used, _ = settled(text(length))
    assert 0.85 <= used <= 1


def test_a_block_that_jumps_whole_to_the_next_page_does_not_leave_the_type_too_small():
    size, _, _ = settled(lambda size: 1.5 if size > 9.5 else text(1.05)(size))
    assert size >= 9.25


def test_type_stays_between_its_limits_and_what_cannot_fit_runs_on_at_a_readable_size():
    assert settled(text(0.1))[0] == LARGEST
    assert settled(text(1.56))[0] == SMALLEST
    assert settled(text(1.9))[0] == 10


def test_a_thin_last_page_is_pulled_back():
    size, used, _ = settled(text(2.3), pages=5)
    assert used <= 2
    assert size >= 10 - GIVEN_UP


def test_a_thin_last_page_that_cannot_be_pulled_back_is_filled():
    size, used, _ = settled(text(1.45), pages=5)
    assert size > 10
    assert 1.75 < used <= 2
