"""A release's web page, opened from its folder in Chromium."""

from urllib.parse import unquote

import pytest
from chromium import chromium
from playwright.sync_api import expect
from support import Project

HOSTILE = "</script><img src=x onerror=alert(1)> & \"Crème\" 'x'"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    project = Project.orchard(tmp_path_factory.mktemp("my 游戏 #1"))
    project.edit("games/orchard/game.yaml", "title: Orchard", "title: <b>Orchard</b>\nversion: 2 β")
    project.edit(
        "cards/orchard/fruit.yaml", "name: Pear", f"name: Pear\n    text: |\n      {HOSTILE}"
    )
    assert project.run("release", "orchard", "--players", "all").status == 0
    return project.root / "output/orchard/release"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser, folder):
    """On a phone. A script's error, a dialog or a request elsewhere fails the test."""
    page = browser.new_page(viewport={"width": 360, "height": 700}, locale="en-GB")
    faults, requested = [], []
    for event in ("pageerror", "dialog", "requestfailed"):
        page.on(event, lambda fault: faults.append(fault))
    page.on("request", lambda request: requested.append(request.url))
    page.goto((folder / "index.html").as_uri())
    yield page
    page.close()
    assert faults == []
    assert all(unquote(url).startswith(f"file://{folder}/") for url in requested)


def test_a_visitor_picks_an_edition(page, folder):
    link = page.locator(".downloads a:visible")
    assert unquote(link.get_attribute("href")) == "orchard-2-β-en-4p-a4-color.pdf"
    for choice in ("Letter", "Low ink", "2"):
        page.get_by_label(choice, exact=True).check()
    name = unquote(link.get_attribute("href"))
    assert name == "orchard-2-β-en-2p-letter-low-ink.pdf"
    assert (folder / name).read_bytes().startswith(b"%PDF")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_gallery_is_searched_and_shows_both_sides(page):
    expect(page.locator("h1")).to_have_text("<b>Orchard</b>")
    pieces = page.locator(".set li:visible")
    expect(pieces).to_have_text(["Apple ×12", "Pear ×1"])
    page.get_by_role("searchbox").fill("CREME onerror")
    expect(pieces).to_have_text(["Pear ×1"])
    pieces.get_by_role("link").press("Enter")
    faces = page.locator("dialog img")
    expect(faces).to_have_count(2)
    assert faces.first.get_attribute("alt") == HOSTILE
    page.wait_for_function(
        "[...document.querySelectorAll('dialog img')].every(i => i.naturalWidth)"
    )
    page.keyboard.press("Escape")
    page.get_by_role("searchbox").fill("banana")
    expect(page.get_by_role("status")).to_have_text("No piece matches.")


def test_without_scripts_every_edition_can_be_downloaded(browser, folder):
    page = browser.new_page(java_script_enabled=False)
    page.goto((folder / "index.html").as_uri())
    assert page.locator(".downloads a:visible").count() == 3 * 2 * 2
    page.close()


def test_back_closes_a_card_and_keeps_the_search(page):
    page.get_by_role("searchbox").fill("’x’")
    page.locator(".set li:visible").get_by_role("link").click()
    expect(page.locator("dialog")).to_be_visible()
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    page.reload()
    expect(page.get_by_role("searchbox")).to_have_value("’x’")
    expect(page.locator(".set li:visible")).to_have_text(["Pear ×1"])


def test_the_pieces_follow_the_number_of_players(page):
    page.get_by_label("2", exact=True).check()
    expect(page.locator(".set li:visible")).to_have_text(["Apple ×6"])
