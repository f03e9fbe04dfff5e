"""The page in Chromium: the one that $CHROMIUM names, or else the one on the PATH."""

import os
import re
import shutil
import zipfile

import pytest
from playwright.sync_api import expect, sync_playwright

FRUIT = "cards/orchard/fruit.yaml"
OFFLINE = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]


@pytest.fixture(scope="module")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser")
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program, args=OFFLINE, chromium_sandbox=not is_root
        )


@pytest.fixture
def page(browser):
    """A script's error, a refusal by the page's policy or a request elsewhere fails the test."""
    page = browser.new_page(viewport={"width": 1200, "height": 700})
    faults, page.requested = [], []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda said: "Policy" in said.text and faults.append(said.text))
    page.on("request", lambda request: page.requested.append(request.url))
    yield page
    page.close()
    assert faults == []
    assert all(url.startswith("http://127.0.0.1:") for url in page.requested)


def item(page, id):
    return page.locator(f".item[data-id='{id}']")


def test_the_page_follows_saves_and_keeps_its_place(project, serve, page):
    nuts = "".join(f"  - {{id: n{n}, name: Nut {n}}}\n" for n in range(24))
    project.write("cards/orchard/nuts.yaml", f"cards:\n{nuts}")
    page.goto(serve().url)
    nut = item(page, "nuts/n20")
    nut.evaluate("node => node.scrollIntoView()")
    expect(page).to_have_url(re.compile("at=nuts"))
    expect(page.locator("#status")).to_have_class("")
    old, top = nut.locator("img").get_attribute("src"), nut.bounding_box()["y"]
    neighbour = item(page, "nuts/n21").locator("img").get_attribute("src")

    project.edit("cards/orchard/nuts.yaml", "Nut 20", "Acorn")
    expect(nut.locator("img")).not_to_have_attribute("src", old)
    expect(page.locator(".item[data-mark=changed]")).to_have_text(["Acorn"])
    assert nut.bounding_box()["y"] == top
    assert sum(url.endswith(neighbour) for url in page.requested) == 1
    new = nut.locator("img").get_attribute("src")
    page.keyboard.down("b")
    expect(nut.locator("img")).to_have_attribute("src", old)
    page.keyboard.up("b")
    page.keyboard.press("c")
    expect(nut).to_be_focused()

    project.edit(FRUIT, "name: Pear", "nmae: Pear")
    expect(page.locator("#problems li").first).to_contain_text(f"{FRUIT}:11:5")
    expect(nut.locator("img")).to_have_attribute("src", new)
    project.edit(FRUIT, "nmae: Pear", "name: Pear")
    expect(page.locator("#problems")).to_be_hidden()

    page.reload()
    expect(nut).to_be_in_viewport()


def test_switches_keys_and_download(project, serve, page):
    markup = "<img src=x><b>"
    project.edit(FRUIT, "name: Pear", f"name: {markup}")
    project.write("games/orchard/rulebook.md", "# Aim\n\nPick fruit.\n")
    page.goto(serve().url)
    apple = item(page, "fruit/apple")
    expect(item(page, "fruit/pear")).to_have_text(markup)

    width = apple.locator(".side").bounding_box()["width"]
    for key in "fgf++":
        page.keyboard.press(key)
    page.select_option("[name=beside]", "pseudo")
    expect(apple.locator("img")).to_have_count(4)
    page.select_option("[name=beside]", "")
    page.get_by_label("2", exact=True).check()
    expect(page.locator(".item")).to_have_text(["Apple×6"])
    page.reload()
    expect(apple.locator("img")).to_have_count(2)
    expect(apple.locator("path.safe").first).to_be_visible()
    assert apple.locator(".side").first.bounding_box()["width"] == pytest.approx(1.2 * width, 0.01)

    for key in ("p", "/", *"take"):
        page.keyboard.press(key)
    expect(page.locator(".item")).to_have_text(["Apple×9"])
    for key in ("Escape", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#close-up h2")).to_have_text(markup)
    expect(page.locator("#close-up img")).to_have_count(2)
    page.keyboard.press("Escape")
    expect(item(page, "fruit/pear")).to_be_focused()
    assert page.locator(".item b, h2 b, dd b, img[src=x]").count() == 0

    for key, id in (("2", "cards.pdf/1"), ("3", "rulebook.pdf/1")):
        page.keyboard.press(key)
        expect(item(page, id).locator("img").first).to_be_visible()
    page.keyboard.press("d")
    with page.expect_download() as download:
        page.get_by_text("All, as a ZIP file").click()
    assert download.value.suggested_filename == "orchard-en-3p-a4-color.zip"
    names = zipfile.ZipFile(download.value.path()).namelist()
    assert names == ["cards.pdf", "rulebook.pdf", "guide.pdf"]
