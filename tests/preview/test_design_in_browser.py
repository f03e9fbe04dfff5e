"""A designer's jobs in Chromium."""

import base64

import pytest
from artwork import saved
from chromium import entry, field, item, press
from PIL import Image
from playwright.sync_api import expect

FRUIT, BOOK = "cards/orchard/fruit.yaml", "games/orchard/rulebook.md"
LAYOUT = "layouts/orchard/own.yaml"
TWO = "cards:\n  - name: Fig\n    text: Soft.\n  - name: Nut\n    text: Hard.\n"


def opened(page, serve, id="fruit/fig"):
    page.goto(serve(edit=True).url)
    item(page, id).focus()
    press(page, "Enter")
    expect(field(page, "name")).to_be_visible()
    return page.locator("#close-up .save-bar")


def typed_in(page, path):
    area = field(page, path).locator(".control > :last-child")
    area.focus()
    press(page, "End")
    return area


def until(project, page, name, text):
    for _ in range(200):
        if text in project.read(name):
            return
        page.wait_for_timeout(50)
    assert text in project.read(name)


def test_typing_goes_on_through_a_rename_a_slip_and_a_save(project, serve, page):
    project.write(FRUIT, TWO)
    opened(page, serve)
    area = typed_in(page, "text")
    page.keyboard.type(" And")
    project.edit(FRUIT, "name: Fig", "name: Date")
    expect(page.locator("#close-up h2")).to_have_text("Date")
    page.keyboard.type(" full")
    project.edit(FRUIT, "name: Nut", "name: [Nut")
    expect(page.locator("#close-up .findings")).to_contain_text("fruit.yaml:")
    page.keyboard.type(" of")
    project.edit(FRUIT, "[Nut", "Nut")
    expect(page.locator("#close-up .findings li")).to_have_count(0)
    page.keyboard.type(" pips\n, figs\n and pulp.\n", delay=15)
    until(project, page, FRUIT, "text: Soft. And full of pips, figs and pulp.")
    expect(area).to_be_focused()


def test_a_conflict_shows_both_texts_and_discard_keeps_other_cards(project, serve, page):
    project.write(FRUIT, TWO)
    bar = opened(page, serve)
    typed_in(page, "text").type(" Mine.")
    press(page, "Escape", "ArrowRight")
    expect(field(page, "text").locator("textarea")).to_have_value("Hard.")
    typed_in(page, "text").type(" Gone.")
    bar.get_by_role("button", name="Discard").click()
    project.edit(FRUIT, "Soft.", "Theirs.")
    expect(bar.locator("q")).to_have_text(["Soft. Mine.", "Theirs."])
    press(page, "Control+s")
    expect(bar).to_contain_text("Not saved")
    assert project.read(FRUIT) == TWO.replace("Soft.", "Theirs.")
    bar.get_by_role("button", name="Keep mine").click()
    until(project, page, FRUIT, TWO.replace("Soft.", "Soft. Mine."))


def test_a_paragraph_keeps_its_edit_when_one_is_put_above(project, serve, page):
    project.write(BOOK, "Pick fruit.\n\nThen rest.\n")
    page.goto(serve(edit=True).url)
    expect(item(page, "fruit/apple")).to_be_visible()
    press(page, "3")
    item(page, "rulebook.pdf/1").click(position={"x": 5, "y": 5})
    areas = page.locator("#close-up .field textarea")
    expect(areas).to_have_count(2)
    areas.first.focus()
    press(page, "End", *" Now")
    project.write(BOOK, "Wash.\n\nPick fruit.\n\nThen rest.\n")
    expect(areas).to_have_count(3)
    page.keyboard.type("!\n Go!\n", delay=15)
    until(project, page, BOOK, "Wash.\n\nPick fruit. Now! Go!\n\nThen rest.\n")


def test_unsaved_text_shows_in_another_game_and_without_the_secret(project, serve, page):
    project.write(FRUIT, TWO)
    project.write("games/pond/game.yaml", "format: 1\ntitle: Pond")
    opened(page, serve)
    typed_in(page, "text").type(" {{ 3\n")
    expect(field(page, "text").locator(".bad")).to_contain_text("}}")
    press(page, "Escape", "Escape")
    page.select_option("[name=game]", "pond")
    expect(page.locator("#page-save-bar")).to_contain_text("1 change not saved in orchard")
    page.evaluate("sessionStorage.clear()")
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(page.url.partition("?")[0])
    expect(page.locator("#page-save-bar q")).to_have_text("Soft. {{ 3")
    assert project.read(FRUIT) == TWO


def test_a_deck_is_built_with_the_mouse(project, serve, page):
    project.write(FRUIT, TWO)
    page.goto(serve(edit=True).url)
    page.get_by_role("button", name="Add a piece").dblclick()
    expect(field(page, "name").locator("textarea")).to_be_focused()
    page.keyboard.type("Plum\n")
    expect(item(page, "fruit/plum")).to_be_attached()
    field(page, "icon").get_by_text("Choose").click()
    page.keyboard.type("wood pile")
    page.locator("#art button[title=gi-wood-pile]").click()
    expect(field(page, "icon").locator("input")).to_be_focused()
    press(page, "Enter")
    until(project, page, FRUIT, TWO + "  - name: Plum\n    icon: gi-wood-pile\n")

    data = base64.b64encode(saved(Image.effect_noise((1400, 700), 60))).decode()
    files = page.evaluate_handle(
        """(data) => {
          const files = new DataTransfer();
          const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
          files.items.add(new File([bytes], "Plum.jpg"));
          return files;
        }""",
        data,
    )
    page.dispatch_event(".stage", "drop", {"dataTransfer": files})
    until(project, page, FRUIT, "image: art/plum.jpg")
    drag(page, page.locator(".picture-handle"), 400, 0)
    press(page, "Control+s")
    until(project, page, FRUIT, "focus: 0% 50%")

    page.get_by_role("button", name="Duplicate", exact=True).click()
    expect(page.locator("#close-up h2")).to_have_text("Plum 2")
    page.wait_for_timeout(400)  # or it counts as a double click
    page.get_by_role("button", name="Remove", exact=True).click()
    expect(page.locator("#close-up")).to_be_hidden()
    press(page, "Control+z")
    expect(item(page, "fruit/plum_2")).to_be_visible()
    press(page, "Control+Shift+z")
    expect(item(page, "fruit/plum_2")).to_be_hidden()
    press(page, "ArrowRight")
    expect(page.locator(".item:focus")).to_have_count(1)


def test_the_table_changes_many_and_reaches_a_broken_piece(project, serve, page):
    project.write(FRUIT, TWO + "  - name: Pip\n    text: 'Deal {{ 3'\n")
    page.goto(serve(edit=True).url)
    page.get_by_role("button", name="Edit a set as a table").click()
    page.get_by_label("text of fruit/pip").fill("Deal 3.")
    page.get_by_label("All rows").check()
    page.get_by_label("count of fruit/nut").press_sequentially("4\n")
    until(project, page, FRUIT, "Deal 3.")
    assert [piece["count"] for piece in project.build().pieces.values()] == [4, 4, 4]


def drag(page, node, across, down):
    box = node.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + across, y + down, steps=4)
    page.mouse.up()


def click_at(page, x, y):
    """In millimetres on the front. Returns the pixels in one."""
    overlay = page.locator(".overlay").first
    scale = overlay.bounding_box()["width"] / 63
    overlay.click(position={"x": x * scale, "y": y * scale})
    return scale


def test_nodes_are_moved_in_their_own_units_and_anchors(project, serve, page):
    layout = """fields: {name: text, text: text}
draw:
  - {text: "{{ name }}", right: 0.25in, top: 10%, width: 30, height: 10}  # title
  - top: 50
    left: "{{ 2 + 3 }}"
    right: 5
    height: 20
    row: [{text: "{{ text }}"}]
"""
    project.write(LAYOUT, layout)
    project.write(FRUIT, f"layout: own\n{TWO}  - name: A far longer name than that\n    text: A.\n")
    opened(page, serve)
    page.get_by_role("radio", name="Layout").check()
    scale = click_at(page, 40, 12)
    expect(page.locator("#layout .place")).to_contain_text("own.yaml:3")
    expect(field(page, "right").locator("textarea")).to_have_value("0.25in")
    expect(page.locator("#strip button")).to_have_text(["A far longer name than that", "Nut"])
    drag(page, page.locator(".selection:visible"), -9.8 * scale, 0)  # it snaps to the centre
    press(page, "ArrowDown", "Shift+ArrowDown")
    field(page, "size").locator("textarea").press_sequentially("14\n")
    moved = "right: 0.65in, top: 10.57%, width: 30, height: 10.5, size: 14}"
    until(project, page, LAYOUT, moved)
    assert project.read(LAYOUT) == layout.replace(
        "right: 0.25in, top: 10%, width: 30, height: 10}", moved
    )

    click_at(page, 7, 60)
    expect(page.locator("#layout .why")).to_contain_text(
        "The row, column or grid at layouts/orchard/own.yaml:4"
    )
    click_at(page, 7, 60)
    expect(page.locator("#layout .why")).to_contain_text("A template at")
    page.get_by_role("button", name="Add shape").click()
    expect(page.locator("#layout .place")).to_contain_text("own.yaml:9")
    page.wait_for_timeout(400)  # or it counts as a double click
    page.get_by_role("button", name="Remove", exact=True).click()
    until(project, page, LAYOUT, moved)
    expect(page.locator("#layout .place")).to_contain_text("Click anything")
    assert "fill" not in project.read(LAYOUT)


def test_a_bundled_layout_is_copied_with_one_click(project, serve, page):
    before = project.build().pieces["fruit/apple"]["fingerprint"]
    opened(page, serve, "fruit/apple")
    page.get_by_role("radio", name="Layout").check()
    click_at(page, 30, 9)
    expect(field(page, "size").locator("textarea")).not_to_be_editable()
    page.get_by_role("button", name="Copy this layout").click()
    expect(page.locator("#layout .place")).to_contain_text("layouts/orchard/basic.yaml")
    expect(field(page, "size").locator("textarea")).to_be_editable()
    assert project.build().pieces["fruit/apple"]["fingerprint"] == before


def test_a_translator_types_ahead_and_clicks_the_language_to_edit(project, serve, page):
    project.write(FRUIT, f"back: none\n{TWO}")
    client = serve(edit=True)
    for tag in ("de", "ar"):
        client.call("language", tag=tag)
    project.edit("games/orchard/locales/de.po", '"Fig"\nmsgstr ""', '"Fig"\nmsgstr "Feige"')
    page.goto(client.url.replace("#", "?beside=ar&open=fruit/fig#"))
    name = entry(page, "fruit/fig.name")
    expect(name.locator("textarea")).to_have_attribute("dir", "rtl")
    page.get_by_label("Show the source in").select_option("de")
    expect(name.locator(".source")).to_have_text("Feige")
    name.locator("textarea").focus()
    page.keyboard.type("Tin\nflip")
    expect(entry(page, "fruit/fig.text").locator("textarea")).to_have_value("flip")
    press(page, "Enter")
    expect(page.locator("#close-up h2")).to_have_text("Nut")
    expect(entry(page, "fruit/nut.name").locator("textarea")).to_be_focused()
    page.locator(".stage .side").first.locator(".region").last.click()
    expect(field(page, "text").locator("textarea")).to_be_focused()


@pytest.mark.parametrize(
    ("printed", "typed"), [("nobody’s", "nobody's"), ("2–6", "2-6"), ("كَتَبَ", "كتب")]
)
def test_search_takes_what_people_type(project, serve, page, printed, typed):
    project.write(FRUIT, TWO.replace("Soft.", printed))
    page.goto(serve().url)
    page.get_by_label("Search", exact=True).fill(typed)
    expect(page.locator(".item")).to_have_text(["Fig"])


def test_before_shows_old_values_and_a_dropdown_undoes_nothing(project, serve, page):
    project.write(FRUIT, TWO)
    bar = opened(page, serve)
    typed_in(page, "text").type(" New.\n")
    expect(bar).to_contain_text("Saved in")
    expect(page.locator("#status")).to_contain_text("fruit.yaml")
    field(page, "fit").locator("select").focus()
    press(page, "Control+z")
    page.locator("#close-up .before").click()
    expect(page.locator("#close-up .facts dd").last).to_have_text("Soft.")
    assert "Soft. New." in project.read(FRUIT)
    project.edit(FRUIT, "Hard.", "Harder.")
    expect(field(page, "text").locator("textarea")).to_have_value("Soft. New.")


def test_pasted_cells_fill_the_table(project, serve, page):
    project.write(FRUIT, TWO)
    page.goto(serve(edit=True).url)
    page.get_by_role("button", name="Table", exact=True).click()
    page.get_by_label("name of fruit/fig").evaluate(
        """(node) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", 'Date\\tSweet.\\r\\nPip\\t"A ""tiny"" one."\\r\\n');
          node.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }"""
    )
    press(page, "Control+s")
    until(project, page, FRUIT, 'Date\n    text: Sweet.\n  - name: Pip\n    text: A "tiny" one.')
