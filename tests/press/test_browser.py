"""The HTML, in a real browser."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

import dicepress
from dicepress.systems import SYSTEMS
from paper import page_texts, printed, squeezed

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]

BROKEN_WORDS = """() => [...document.querySelectorAll('.grid th, .grid b, .grid strong')]
  .filter(cell => /^\\w+$/.test(cell.textContent)).filter(cell => {
    const range = document.createRange(); range.selectNodeContents(cell);
    return new Set([...range.getClientRects()].map(box => Math.round(box.bottom))).size > 1;
  }).map(cell => cell.textContent)"""


@pytest.fixture(scope="module")
def browser():
    names = [os.environ.get("DICEPRESS_BROWSER", ""), "chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "These tests need Chromium. `make test` installs it, or name one in DICEPRESS_BROWSER."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


def opened(browser, tmp_path, document, width=375, **options):
    [path] = dicepress.render(document, tmp_path / "a.html", **options)
    page, requests = browser.new_page(viewport={"width": width, "height": 700}), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(path.as_uri())
    assert [url for url in requests if not url.startswith("data:")] == [path.as_uri()]
    return page


@pytest.mark.parametrize("system", [system.id for system in SYSTEMS])
def test_a_party_reads_on_a_phone_and_prints_a_page_each(browser, tmp_path, system):
    party = dicepress.generate("party", system, "phone", players=2)
    page = opened(browser, tmp_path, party, paper="letter")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert page.evaluate("parseFloat(getComputedStyle(document.querySelector('.page p')).fontSize)") >= 14
    assert page.evaluate(BROKEN_WORDS) == []
    box = page.locator(".boxes input").last
    box.click()
    assert box.is_checked()

    texts = page_texts(page.pdf(prefer_css_page_size=True))
    assert len(texts) == 3
    for member, text in zip(party.items, texts, strict=False):
        assert squeezed(member["backstory"]) in squeezed(text)
        assert "--seed phone" in text


def test_a_kit_with_its_cards_prints_as_many_pages_as_the_pdf(browser, tmp_path, sweep):
    kit = dicepress.generate("oneshot", sweep("drowned-isles", "hm"), "browser", players=2, hours=2)
    page = opened(browser, tmp_path, kit, backs="long-edge")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert len(page_texts(page.pdf(prefer_css_page_size=True))) == len(
        page_texts(printed(kit, backs="long-edge"))
    )
