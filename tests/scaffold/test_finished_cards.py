"""`new --from` a folder of pictures, a PDF, or a list with pictures beside it."""

import pytest
from PIL import Image, ImageDraw
from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas
from support import MM, Project, run

RED, GREEN, BLUE, GOLD = (220, 30, 30), (30, 160, 60), (30, 60, 220), (240, 190, 20)


def picture(path, color, size=(750, 1050), rim=0):
    path.parent.mkdir(parents=True, exist_ok=True)
    image = Image.new("RGB", size, color)
    if rim:
        ImageDraw.Draw(image).rectangle(
            (0, 0, size[0] - 1, size[1] - 1), outline="black", width=rim
        )
    image.save(path)


def made(folder, source, *args, **how):
    result = run("new", "deck", "--from", source, *args, cwd=folder)
    assert result.status == 0, result.err
    return Project(folder / "deck").build(**how), result


def color_of(output, piece, side="front", at=(0.5, 0.5)):
    face = output.face(piece, side)
    seen = face.getpixel((face.width * at[0], face.height * at[1]))
    near = (c for c in (RED, GREEN, BLUE, GOLD) if max(map(abs, map(int.__sub__, c, seen))) < 12)
    return next(near, seen)


def test_a_folder_is_a_deck_in_natural_order_with_its_backs(tmp_path):
    files = {"10": RED, "2": GREEN, "2-back": GOLD, "back": BLUE, "more/Back Stab": RED}
    for name, color in files.items():
        picture(tmp_path / f"art/{name}.png", color)
    output, result = made(tmp_path, "art")
    assert "2 designs, 2 cards" in result.out
    assert {id: (color_of(output, id), color_of(output, id, "back")) for id in output.pieces} == {
        "deck/2": (GREEN, GOLD),
        "deck/10": (RED, BLUE),
        "more/back_stab": (RED, BLUE),
    }
    assert list(output.pieces)[:2] == ["deck/2", "deck/10"]


def test_a_picture_with_bleed_prints_at_its_own_scale(tmp_path):
    for name in ("a", "back"):
        picture(tmp_path / f"art/{name}.png", RED, (825, 1125), rim=30)
    output, _ = made(tmp_path, "art")
    assert output.pieces["deck/a"]["size_mm"] == [63.5, 88.9]
    for side in ("front", "back"):  # the black rim lies outside the cut
        assert color_of(output, "deck/a", side, (0.01, 0.5)) == RED


def test_an_unusual_shape_asks_for_the_size(tmp_path):
    picture(tmp_path / "art/a.png", RED, (300, 1000))
    result = run("new", "deck", "--from", "art", cwd=tmp_path)
    assert result.status == 1 and "--size" in result.err and not (tmp_path / "deck").exists()
    assert made(tmp_path, "art", "--size", "24x80")[0].pieces["deck/a"]["size_mm"] == [24, 80]


def sheets(path, pages, gap=0, marks=False, size=(63, 88), paper=A4):
    """Each page is a list of colours, or None for an empty slot, three to a row."""
    canvas = Canvas(str(path), pagesize=paper)
    width, height = (paper[0] / MM, paper[1] / MM)
    left, top = (
        (all_ - 3 * own - 2 * gap) / 2 for all_, own in zip((width, height), size, strict=True)
    )
    for page in pages:
        canvas.scale(MM, MM)
        canvas.setLineWidth(0.2)
        for index, color in enumerate(page):
            x, y = left + index % 3 * (size[0] + gap), top + index // 3 * (size[1] + gap)
            if color:
                canvas.setFillColorRGB(*(level / 255 for level in color))
                canvas.rect(x, height - y - size[1], *size, stroke=0, fill=1)
        for n in range(4 * marks):
            x, y = left + n * size[0], top + n * size[1]
            canvas.lines([(x, 2, x, 8), (x, height - 2, x, height - 8), (2, y, 8, y)])
        canvas.showPage()
    canvas.save()


@pytest.mark.parametrize("how", [{}, {"gap": 3}, {"marks": True}], ids=str)
def test_sheets_give_designs_with_counts_and_mirrored_backs(tmp_path, how):
    fronts = [RED, RED, GREEN, RED, GREEN, RED, RED, None, None]
    backs = [GOLD, BLUE, BLUE, BLUE, GOLD, BLUE, None, None, BLUE]
    sheets(tmp_path / "cards.pdf", [fronts, backs], **how)
    output, _ = made(tmp_path, "cards.pdf")
    assert [
        (color_of(output, id), color_of(output, id, "back"), piece["count"], piece["size_mm"])
        for id, piece in output.pieces.items()
    ] == [(RED, BLUE, 5, [63, 88]), (GREEN, GOLD, 2, [63, 88])]


def test_one_card_on_each_page(tmp_path):
    canvas = Canvas(str(tmp_path / "cards.pdf"), pagesize=(69 * MM, 94 * MM))
    for color in ("red", "red", "blue"):
        canvas.setFillColor(color)
        canvas.rect(0, 0, 300, 300, stroke=0, fill=1)
        canvas.showPage()
    canvas.save()
    pieces = made(tmp_path, "cards.pdf")[0].pieces.values()
    assert [(each["count"], each["size_mm"]) for each in pieces] == [(2, [63, 88]), (1, [63, 88])]


def test_an_unclear_grid_is_never_cut_by_guess(tmp_path):
    sheets(tmp_path / "cards.pdf", [[RED, GREEN, BLUE] * 3], size=(55, 77))
    result = run("new", "deck", "--from", "cards.pdf", cwd=tmp_path)
    assert result.status == 1 and "--size" in result.err and "--grid" in result.err
    pieces = made(tmp_path, "cards.pdf", "--grid", "3x3")[0].pieces.values()
    assert [each["count"] for each in pieces] == [3, 3, 3]
    assert all(each["size_mm"] == pytest.approx([55, 77], abs=0.15) for each in pieces)


def test_our_own_sheets_come_back_and_a_rulebook_does_not(project, tmp_path):
    project.write("games/orchard/rulebook.md", "# Rules\n\n" + "Pick the fruit. " * 400)
    folder = project.build().folder
    result = run("new", "book", "--from", folder / "rulebook.pdf", cwd=tmp_path)
    assert result.status == 1 and "cannot tell where" in result.err
    pieces = made(tmp_path, folder / "cards.pdf")[0].pieces.values()
    assert [each["count"] for each in pieces] == [12, 1]


@pytest.mark.parametrize(
    "rows",
    [
        "Name\nSea Otter\nNewt",
        "Name,Art\nA,http://x.test/sea_otter.png?v=2\nB,http://x.test/newt.png",
    ],
)
def test_whole_cards_beside_a_list_are_found_and_not_cropped(tmp_path, rows):
    picture(tmp_path / "sea_otter.png", RED, rim=40)
    picture(tmp_path / "Newt.png", GREEN, rim=40)
    (tmp_path / "cards.csv").write_text(rows)
    output, _ = made(tmp_path, "cards.csv")
    assert [color_of(output, id) for id in output.pieces] == [RED, GREEN]
    for at in ((0.5, 0.02), (0.02, 0.5)):
        assert color_of(output, next(iter(output.pieces)), at=at) == (0, 0, 0)


def test_a_column_names_each_back(tmp_path):
    picture(tmp_path / "red.png", RED)
    picture(tmp_path / "blue.png", BLUE)
    (tmp_path / "cards.csv").write_text("Name,Text,Back\nAxe,Chop.,red.png\nBow,Shoot.,blue.png")
    output, _ = made(tmp_path, "cards.csv")
    assert [color_of(output, id, "back") for id in output.pieces] == [RED, BLUE]


def test_cards_that_differ_in_one_small_digit_stay_apart(tmp_path):
    canvas = Canvas(str(tmp_path / "cards.pdf"), pagesize=(63 * MM, 88 * MM))
    for digit in "3688905":
        canvas.setFont("Helvetica", 5)
        canvas.drawString(60, 100, f"Gain {digit} coins")
        canvas.showPage()
    canvas.save()
    pieces = made(tmp_path, "cards.pdf")[0].pieces.values()
    assert [each["count"] for each in pieces] == [1, 1, 2, 1, 1, 1]
