"""rulebook.md to rulebook.pdf."""

import io
import textwrap

import pytest
from PIL import Image, ImageChops
from support import MM

BOOK = "games/orchard/rulebook.md"
PDF = "rulebook.pdf"
BY_PLAYERS = """
    rows: players
    columns:
      - {header: Players, text: "{{ players }}"}
      - {header: Rounds, text: "{{ rules.rounds }}"}
      - {header: Cards, text: "{{ cards.fruit | total }}"}
"""
HIGHLIGHT = (0xFF, 0xF0, 0xB8)


def fence(kind, body=""):
    return f"```{kind}\n{textwrap.dedent(body).strip()}\n```\n"


def built(project, book, *args, **how):
    project.write(BOOK, book)
    return project.build(*args, **how)


def lines(output):
    """Without the pages' labels."""
    build = output.manifest["build"]
    return [line.strip() for line in output.text(PDF).splitlines() if build not in line]


def box_of(image, color):
    """Around what has that colour, in mm at 72 dpi."""
    difference = ImageChops.difference(image, Image.new("RGB", image.size, color)).convert("L")
    return [edge / MM for edge in difference.point(lambda level: 255 * (level == 0)).getbbox()]


def highlighted(output):
    left, top, right, bottom = (edge * MM for edge in box_of(output.image(PDF), HIGHLIGHT))
    page = output.pdf(PDF)[0]
    height = page.get_height()
    return page.get_textpage().get_text_bounded(left, height - bottom, right, height - top).split()


def test_prose_takes_templates_and_markup_and_html_stays_text(project):
    output = built(
        project,
        """
        # Picking

        A pick costs
        **{{ rules.pick_cost }}**. <b>Not bold</b> &amp; 2\\. [Site](https://example.org)

        <script>alert(1)</script>

        [note]: kept

        {{ "Only for two." if players == 2 }}

        3. Draw\\
           again
        4. {{ "" }}
        5. Play
        """,
    )
    text = " ".join(output.text(PDF).split())
    assert "A pick costs 3. <b>Not bold</b> &amp; 2. Site (https://example.org)" in text
    assert "<script>alert(1)</script> [note]: kept" in text
    assert "Only" not in text
    assert "again" in lines(output)
    assert "4 Play" in text and "5 Play" not in text


def test_wrapped_chinese_gains_no_space_and_bold_works_beside_its_punctuation(project):
    project.edit("games/orchard/game.yaml", "language: en", "language: zh-CN")
    assert "注意：抽一张牌，再出牌。" in built(project, "**注意：**抽一张\n牌，再出牌。").text(PDF)


def test_headings_are_bookmarks_and_pages_are_numbered(project):
    cover = fence("page", "title: Cover\ndraw: [{text: Welcome}]")
    output = built(project, f"{cover}# Set **up**\n\nA\n\n{fence('break')}## Scoring\n\nB")
    marks = [(m.get_title(), m.level, m.get_dest().get_index()) for m in output.pdf(PDF).get_toc()]
    assert marks == [("Cover", 0, 0), ("Set up", 0, 1), ("Scoring", 1, 2)]
    first, second, third = output.pages(PDF)
    assert (lines(output)[0], "2" in second.split(), "3" in third.split()) == (
        "Welcome",
        True,
        True,
    )
    assert "1" not in first.split()
    assert all(output.manifest["build"] in page for page in (first, second, third))


@pytest.mark.parametrize(("players", "row"), [(2, "2 20 6"), (3, "3 22 10")])
def test_a_table_by_players_shows_every_edition_and_highlights_this_one(project, players, row):
    output = built(project, fence("table", BY_PLAYERS), "--players", players)
    assert lines(output)[:4] == ["Players Rounds Cards", "2 20 6", "3 22 10", "4 24 13"]
    assert highlighted(output) == row.split()


def test_a_transposed_table_highlights_a_column(project):
    output = built(project, fence("table", BY_PLAYERS + "    transpose: true"), "--players", 3)
    assert lines(output)[:3] == ["Players 2 3 4", "Rounds 20 22 24", "Cards 6 10 13"]
    assert highlighted(output) == ["22", "10"]


def test_a_short_chinese_header_stays_on_one_line_beside_a_column_that_wraps(project):
    project.edit("games/orchard/game.yaml", "language: en", "language: zh-CN")
    output = built(project, f"| 占几格 | 有哪些 |\n|---|---|\n| 1 | {'苹果、' * 40} |")
    assert lines(output)[0] == "占几格 有哪些"


def test_a_filter_in_a_pipe_table_does_not_end_its_cell(project):
    output = built(project, "| What | Many |\n|---|--:|\n| a\\|b | {{ cards.fruit | total }} |")
    assert lines(output)[:2] == ["What Many", "a|b 13"]


def test_tables_and_figures_show_the_real_pieces_of_the_edition(project):
    table = """
        rows: "{{ cards.fruit }}"
        as: card
        columns:
          - {piece: "{{ card }}"}
          - {icon: "{{ card.icon }}"}
          - {header: Name, text: "No. {{ loop.index }} is {{ card.id }}"}
          - {header: Hidden, text: x, when: "{{ players > 2 }}"}
    """
    figure = """
        pieces: ["{{ cards.fruit }}", {piece: fruit/apple, side: back, label: Its back}]
        label: "{{ item.id }} × {{ item.count }}"
        caption: All there is
    """
    text = built(project, fence("table", table) + fence("figure", figure), "--players", 2).text(PDF)
    assert all(words in text for words in ("No. 1 is apple", "apple × 6", "Its back", "All there"))
    assert text.count("Apple") == 2
    assert "pear" not in text and "Hidden" not in text


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        (["--paper", "letter"], [6.35, 9.35, 209.55, 273.05]),
        (["--margin", "12"], [12, 15, 198, 285]),
    ],
)
def test_a_whole_page_fills_what_the_printer_reaches_below_the_label(project, args, expected):
    output = built(project, fence("page", "draw: [{in: bleed, fill: red}]"), *args)
    assert box_of(output.image(PDF), (255, 0, 0)) == pytest.approx(expected, abs=0.5)


def test_a_page_drawn_for_a4_shrinks_whole_on_small_paper(project):
    text = "{text: Aid, size: 20, min_size: 20, height: 10}"
    page = fence("page", f"scale_from: 197x284\ndraw: [{text}]")
    assert lines(built(project, page, "--paper", "148x210")) == ["Aid"]
    assert "may be hard to read" in project.run("build", "--paper", "105x148").err


def test_a_drawing_wider_than_the_text_shrinks_whole(project):
    drawing = fence("draw", "width: 348\nheight: 100\ndraw: [{fill: red}]")
    output = built(project, drawing)
    assert box_of(output.image(PDF), (255, 0, 0)) == pytest.approx([18, 18, 192, 68], abs=0.5)


def test_layouts_decorate_pages_and_draw_headings(project):
    project.write("layouts/ground.yaml", 'draw: [{text: "{{ page.chapter }} p{{ page.number }}"}]')
    project.write("layouts/head.yaml", 'draw: [{text: "{{ heading.number }}/{{ heading.text }}"}]')
    settings = "decoration: ground\nmargin: 30\nheadings: [{level: 1, layout: head, height: 9}]"
    output = built(
        project, f"---\n{settings}\n---\n# One\n\nA\n{fence('break')}# Two\n\nB\n# Three"
    )
    assert all(words in output.pages(PDF)[1] for words in ("Two p2", "2/Two"))


def test_a_picture_is_shown_with_its_caption(project):
    data = io.BytesIO()
    Image.new("RGB", (400, 200), "blue").save(data, "PNG")
    project.write("games/orchard/tree.png", data.getvalue())
    output = built(project, "![A tree](tree.png)")
    left, top, right, bottom = box_of(output.image(PDF), (0, 0, 255))
    assert (right - left) / (bottom - top) == pytest.approx(2, abs=0.1)
    assert lines(output)[0] == "A tree"


def test_a_plain_fence_prints_as_typed(project):
    assert lines(built(project, "```\n**{{ x }}** :a:\n```"))[0] == "**{{ x }}** :a:"


@pytest.mark.parametrize(
    ("book", "line", "said"),
    [
        ("A\n\nIt costs {{ rules.pick_cots }}.", 3, "pick_cost"),
        ("A\n\nAn :unknown: icon", 3, "unknown icon"),
        ("A\n\n![x](nothing.png)", 3, "nothing.png"),
        ("See ![x](a.png) here", 1, "paragraph of its own"),
        ("| A |\n|---|\n| 1 | 2 |", 3, "more than 1 cells"),
        ("A\n\n```table\nrows: players\n", 3, "never closed"),
        (fence("tabel"), 1, "did you mean `table`"),
        (fence("table", "rows: players"), 2, "needs `columns`"),
        (fence("table", "rows: fruit\ncolumns: [{text: a}]"), 2, "not a list of rows"),
        (fence("table", "rows: players\ncolumns: [{header: a}]"), 3, "one of `text`"),
        (fence("table", "rows: players\ncolumns: [{text: a, aling: end}]"), 3, "`align`"),
        (fence("figure", "pieces: fruit/aple"), 2, "fruit/apple"),
        (fence("figure", 'pieces: "{{ 3 }}"'), 2, "not a piece"),
        (fence("figure", "pieces: fruit\nscale: 0"), 3, "out of range"),
        (fence("figure", "pieces: [a\nlabel: b"), 2, "broken YAML"),
        (fence("draw", "height: tall\ndraw: [{fill: red}]"), 2, "not a length"),
        (fence("draw", "height: 9\nlayout: nothing"), 3, "unknown layout"),
        (fence("page", "title: Aid"), 2, "draws nothing"),
        (fence("columns", "count: 9"), 2, "not a choice"),
        ("> ```break\n> ```", 1, "cannot be in a call-out"),
        (">" * 200 + " deep", 1, "nest too deeply"),
        ("---\nmargin: 200\n---\nA", 2, "no room"),
        ("---\nmargn: 20\n---\nA", 2, "`margin`"),
    ],
)
def test_a_fault_names_its_line(project, book, line, said):
    project.write(BOOK, book)
    errors = project.errors()
    assert f"rulebook.md:{line}:" in errors
    assert said in errors


def test_all_faults_are_told_in_one_run(project):
    project.write(BOOK, "{{ one }}\n\n" + fence("figure", "pieces: two") + "\n{{ three }}")
    assert project.errors().count("error:") == 3


def test_a_draft_marks_what_it_could_not_print(project):
    output = built(
        project, "Fine\n\n![x](nothing.png)\n\nA \U00010000 glyph", "--draft", warnings=True
    )
    colors = output.image(PDF).getcolors(10**6)
    assert any(red > 200 and green < 60 and 100 < blue < 160 for _, (red, green, blue) in colors)


def test_an_empty_rulebook_makes_no_file(project):
    assert PDF not in built(project, "\n").manifest["files"]
