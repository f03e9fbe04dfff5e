"""The page in Chromium."""

import re
import zipfile

import pytest
from chromium import entry, field, item, press
from playwright.sync_api import expect

FRUIT = "cards/orchard/fruit.yaml"
GAME = "games/orchard/game.yaml"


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


def test_the_close_up_and_the_marks(project, serve, page):
    project.edit(FRUIT, "players: 3+", "text: Soft.\n  - {id: fig, name: Fig}")
    page.goto(serve().url)
    close_up = page.locator("#close-up")
    item(page, "fruit/apple").click()
    picture = close_up.locator("img").first
    small, width = picture.get_attribute("src"), picture.bounding_box()["width"]
    press(page, "+", "+")
    expect(picture).not_to_have_attribute("src", small)
    assert picture.bounding_box()["width"] == pytest.approx(2 * width, 0.01)
    page.go_back()
    expect(close_up).to_be_hidden()

    project.edit(FRUIT, "Soft.", "Soft. " * 900)
    expect(item(page, "fruit/pear")).to_have_attribute("data-mark", "error")
    item(page, "fruit/apple").click()
    expect(close_up.locator(".findings li")).to_have_count(0)
    press(page, "ArrowRight")
    expect(close_up.locator(".findings")).to_contain_text("does not fit")
    press(page, "/", *"fig")  # F, I and G are shortcuts too
    expect(page.locator(".item")).to_have_text(["Fig"])
    expect(page).to_have_url(re.compile(r"/\?game=orchard&search=fig$"))

    deck = (
        project.read(FRUIT).replace("3 * players", "players").replace("id: fig", "id: f, count: 0")
    )
    project.write(FRUIT, deck)
    page.get_by_text("1 changed, 1 removed").click()
    expect(item(page, "fruit/apple")).to_be_focused()
    expect(item(page, "fruit/apple")).to_have_text("Apple×12 → ×4")
    page.locator("header").get_by_text("Before").click()
    expect(item(page, "fruit/apple")).to_have_text("Apple×12")
    expect(page.locator("#removed")).to_have_text("Removed: Fig")


def test_the_download_follows_the_switches_and_the_files(project, serve, page):
    page.goto(serve(edit=True).url)
    expect(item(page, "fruit/apple")).to_be_visible()
    page.route("**/view?*", lambda route: None)  # the gallery never gets to the new edition
    press(page, "p", "i", "d")
    with page.expect_download() as download:
        page.get_by_role("button", name="cards.pdf").click()
    assert download.value.suggested_filename == "orchard-en-2p-a4-low-cards.pdf"
    pdf = download.value.path().read_bytes()
    expect(page.locator("#downloads .outcome")).to_contain_text("added it to the history")

    project.write("games/orchard/rulebook.md", "# Aim\n\nPick fruit.\n")
    expect(page.get_by_role("button", name="rulebook.pdf")).to_be_visible()
    expect(page.locator("#downloads option")).to_contain_text("2p · a4 · ink: low")
    page.wait_for_timeout(400)  # or it counts as a double click
    with page.expect_download() as download:
        page.get_by_role("button", name="Print what changed").click()
    assert zipfile.ZipFile(download.value.path()).namelist() == ["rulebook.pdf", "guide.pdf"]
    (project.root / "games/orchard/rulebook.md").unlink()
    assert pdf == (project.build("--players", 2, "--ink", "low").folder / "cards.pdf").read_bytes()


def test_a_card_and_a_rule_are_edited_by_keyboard(project, serve, page):
    page.goto(serve(edit=True).url)
    expect(item(page, "fruit/apple")).to_be_visible()
    assert "edit=" not in page.url
    fruit, game = project.read(FRUIT), project.read(GAME)
    press(page, "ArrowRight", "Enter")
    expect(field(page, "name")).to_be_visible()
    picture = page.locator("#close-up img").first
    saved = picture.get_attribute("src")
    press(page, "Enter", "End")
    page.keyboard.insert_text(" tree" * 40)
    expect(page.locator("#close-up .findings")).to_contain_text("does not fit")
    expect(picture).not_to_have_attribute("src", saved)
    assert project.read(FRUIT) == fruit

    press(page, "Control+a", *"Crab")
    project.edit(FRUIT, "title: Fruit", "title: Crop")
    press(page, "Enter")
    bar = page.locator("#close-up .save-bar")
    expect(bar).to_contain_text("Saved in fruit.yaml")
    assert project.read(FRUIT) == fruit.replace("Fruit", "Crop").replace("Apple", "Crab")

    field(page, "cost").get_by_text("the rule pick_cost").press("Enter")
    expect(field(page, "rules.pick_cost").locator("input")).to_be_focused()
    press(page, "ArrowUp")
    expect(page.locator(".item[data-mark='not saved']")).to_have_text(["Crab×12"])
    press(page, "Tab", "Tab")  # past Revert, to the table by players
    expect(page.get_by_role("radio", name="2", exact=True)).to_be_checked()
    press(page, *"15", "Enter")
    expect(page.locator("#page-save-bar")).to_contain_text("Saved in game.yaml")
    assert project.read(GAME) == game.replace("cost: 3", "cost: 4").replace("2: 20", "2: 15")
    press(page, "Escape", "Control+z")
    expect(field(page, "rules.pick_cost").locator("input")).to_have_value("3")
    assert project.read(GAME) == game


def test_a_game_is_translated_from_the_page(project, serve, page):
    project.write(FRUIT, "title: Fruit\ncards: [{id: fig, name: Fig, text: 'Pay {{ players }}.'}]")
    project.write("games/orchard/rulebook.md", "Pick fruit.\n\nThen rest.\n")
    page.goto(serve(edit=True).url)
    page.get_by_text("Start a language").first.click()
    page.select_option("#new-language select", "de")
    page.get_by_role("button", name="Start", exact=True).click()
    progress = page.locator("aside .progress")
    expect(progress).to_contain_text("0 of 6 done")

    item(page, "fruit/fig").click(position={"x": 5, "y": 5})
    page.locator(".region[data-address='fruit/fig.text']").last.click()
    text = entry(page, "fruit/fig.text")
    expect(text.locator("textarea")).to_be_focused()
    press(page, *"Zahle ", "Enter")  # without the value that the source has
    expect(text.locator(".bad")).to_contain_text("players")
    text.locator(".placeholder").click()
    press(page, "Enter")
    expect(progress).to_contain_text("1 of 6 done")

    german = {"Fig": "Feige", "Orchard": "Garten", "Fruit": "Obst"}
    german |= {"Pick fruit.": "Pflücke Obst.", "Then rest.": "Dann ruhe."}
    for done in range(2, 7):
        source = page.locator(".entry[data-state=missing]:focus-within .source").text_content()
        page.keyboard.insert_text(german.pop(source))
        press(page, "Enter")
        expect(progress).to_contain_text(f"{done} of 6 done")
    expect(page.locator("#close-up .save-bar")).to_contain_text("All 6 texts are translated")
    built = project.build("--lang", "de")
    assert "Zahle 4" in built.text("cards.pdf")
    assert "Dann ruhe." in built.text("rulebook.pdf")

    press(page, "Escape", "Escape")
    project.edit(FRUIT, "name: Fig", "name: Ripe fig")
    expect(progress).to_contain_text("5 of 6 done")
    press(page, "n")
    expect(entry(page, "fruit/fig.name").locator("textarea")).to_be_focused()
    expect(entry(page, "fruit/fig.name")).to_contain_text("The source was: Fig")
    page.get_by_role("button", name="It is still right").click()
    expect(progress).to_contain_text("6 of 6 done")


def test_a_narrow_window_folds_the_switches_and_says_when_the_preview_stops(serve, page):
    page.set_viewport_size({"width": 420, "height": 700})
    page.goto(serve().url)
    expect(item(page, "fruit/apple")).to_be_visible()
    expect(page.get_by_text("Players", exact=True)).to_be_hidden()
    page.get_by_role("button", name="Options").click()
    expect(page.get_by_text("Players", exact=True)).to_be_visible()
    page.route("**/revision?*", lambda route: route.abort())
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_role("alert")).to_contain_text("The preview has stopped")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
