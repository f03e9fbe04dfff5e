"""Tracks, maps, hex numbers and routes, as they lie on the printed board."""

import math
from itertools import combinations, pairwise

import pytest
from support import MM, Project

import pnpgen

TOWNS = ["Alder", "Birch", "Cedar", "Dale", "Elm"]


def game(tmp_path, board, shape="circle", size=26):
    project = Project(tmp_path)
    project.write("games/g/game.yaml", "format: 1\ntitle: G\nrules: {toll: 7}")
    towns = "".join(f", {{name: {name}}}" for name in TOWNS)
    tiles = f"tiles: [{{id: r, color: white}}{towns}]\ndefaults: {{count: 0}}"
    project.write("boards/g/land.yaml", f"shape: {shape}\nsize: {size}\n{tiles}")
    project.write("boards/g/b.yaml", "boards:\n- id: m\n  " + board.replace("\n", "\n  "))
    return project


def words(project):
    """The middle of each printed word, in millimetres on a sheet that holds the whole board."""
    page = project.build("--paper", "600x600").text_page("boards.pdf", 1)
    found, boxes, word = {}, [], ""
    for index in range(page.count_chars() + 1):
        char = page.get_text_range(index, 1) if index < page.count_chars() else " "
        if char.strip():
            word, boxes = word + char, [*boxes, page.get_charbox(index, loose=True)]
        elif word:
            x, y = (boxes[0][0] + boxes[-1][2]) / 2, (boxes[0][1] + boxes[0][3]) / 2
            found.setdefault(word, []).append(complex(x, -y) / MM)
            word, boxes = "", []
    return {word: middles[0] for word, middles in found.items()}


def color_at(project, x, y):
    image = pnpgen.open(project.root).edition("g").render("b/m", dpi=127)
    return image.convert("RGB").getpixel((round(x * 5), round(y * 5)))


@pytest.mark.parametrize("shape", ["circle", "rect"])
@pytest.mark.parametrize("course", ["loop", "line", "spiral"])
def test_each_space_of_a_track_lies_next_to_the_one_before(tmp_path, course, shape):
    found = words(game(tmp_path, f"track: {course}\nspaces: alder r*10, r * 12 birch", shape))
    spaces = [found[str(number)] for number in range(1, 25)]
    steps = pairwise(spaces + spaces[:1] if course == "loop" else spaces)
    assert all(abs(abs(a - b) - (26 + 3)) < 0.6 for a, b in steps)
    assert min(abs(a - b) for a, b in combinations(spaces, 2)) > 26
    assert abs(found["Alder"] - spaces[0]) < 14 > abs(found["Birch"] - spaces[-1])
    assert "25" not in found


@pytest.mark.parametrize("shape", ["circle", "rect", "hex-flat"])
def test_tracks_of_every_length_can_be_laid_out(tmp_path, shape):
    lengths = [*range(4, 30), 41, 64, 101]
    project = game(tmp_path, "size: 50", shape)
    boards = [
        f"- {{id: {course}{n}, track: {course}, spaces: r*{n}}}"
        for course in ("loop", "line", "spiral")
        for n in lengths
    ]
    project.write("boards/g/b.yaml", "\n".join(["boards:", *boards]))
    pieces = pnpgen.open(project.root).edition("g").pieces
    assert [len(piece.grid[0]) for piece in pieces] == lengths * 3


def test_places_that_a_route_joins_are_the_nearest(tmp_path):
    routes = "routes:\n- alder birch cedar dale alder\n"
    routes += "- {through: [cedar, elm], label: 'Toll{{ rules.toll }}'}"
    found = words(game(tmp_path, f"places: [alder, elm, birch, dale, cedar]\n{routes}"))
    joined = [*pairwise([*TOWNS[:4], "Alder"]), ("Cedar", "Elm")]
    others = [pair for pair in combinations(TOWNS, 2) if not {pair, pair[::-1]} & set(joined)]
    assert max(abs(found[a] - found[b]) for a, b in joined) < min(
        abs(found[a] - found[b]) for a, b in others
    )
    assert abs(found["Toll7"] - (found["Cedar"] + found["Elm"]) / 2) < 1


@pytest.mark.parametrize("order", ["alder birch elm r cedar dale", "r elm alder birch dale cedar"])
def test_a_branch_off_a_ring_points_outwards(tmp_path, order):
    routes = "routes: [r birch cedar dale alder r, r elm]"
    project = game(tmp_path, f"places: {order}\n{routes}")
    project.edit("boards/g/land.yaml", "id: r,", "id: r, name: Fork,")
    at = words(project)
    assert min(["Fork", *TOWNS[:4]], key=lambda name: abs(at[name] - at["Elm"])) == "Fork"


def test_a_route_shows_on_both_sides_of_its_label(tmp_path):
    routes = "routes: [{through: alder elm, label: Summer only, color: red}]"
    project = game(tmp_path, f"places: alder elm\n{routes}")
    at = words(project)
    # The border is 10 mm, and a place 26 mm wide.
    for x in (10 + 26 + 4, 10 + abs(at["Elm"] - at["Alder"]) - 4):
        assert color_at(project, x, 10 + 13) == (255, 0, 0)


def test_a_place_lies_where_it_is_put(tmp_path):
    places = "places: {alder: [25%, 50%], birch: [6in, 50], cedar: }"
    found = words(game(tmp_path, f"size: 200x100\n{places}\nroutes: [alder cedar birch]"))
    assert abs(found["Birch"] - found["Alder"]) == pytest.approx(152.4 - 50, abs=0.3)
    assert min(abs(found["Cedar"] - found[name]) for name in TOWNS[:2]) > 26


HEXES = "grid: |\n  r r r\n  r r r\n"


def test_hex_numbers_are_column_then_row_on_cells_and_border(tmp_path):
    found = words(game(tmp_path, HEXES + "numbering: 1105", "hex-flat", 20))
    across = 20 * math.sqrt(3) / 2
    assert abs(found["1106"] - found["1105"]) == pytest.approx(20, abs=0.1)
    assert abs(found["1305"] - found["1105"]) == pytest.approx(2 * across, abs=0.1)
    assert {"11", "12", "13", "05", "06"} < found.keys()


@pytest.mark.parametrize("side", ["0101 se", "0101/0201", "0201 NW"])
def test_a_river_runs_along_a_side_and_a_road_between_centres(tmp_path, side):
    routes = f"routes: [{{along: {side}, color: blue}}, {{through: 0102 0202, color: red}}]"
    project = game(tmp_path, f"{HEXES}numbering: 0101\n{routes}", "hex-flat", 20)
    first, step = complex(10 + 20 / math.sqrt(3), 20), complex(10 * math.sqrt(3), 10)
    river, road = first + step / 2, first + 20j + step / 3
    assert color_at(project, river.real, river.imag) == (0, 0, 255)
    assert color_at(project, road.real, road.imag) == (255, 0, 0)
    assert color_at(project, first.real, first.imag) == (255, 255, 255)


def test_a_label_is_translated(tmp_path):
    project = game(tmp_path, "places: alder elm\nroutes: [{through: alder elm, label: Ferry}]")
    assert project.run("translate", "update", "g", "--lang", "de").status == 0
    assert 'msgctxt "b/m.routes.1.label"\nmsgid "Ferry"' in project.read("games/g/locales/de.po")


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ("track: loop\nspaces: r*3", "a loop needs 4 spaces"),
        ("track: loop\nspaces: r*9 rr", "b.yaml:4:15"),
        ("track: loop\nspaces: r*999999", "more than 400 spaces"),
        ("track: loop\nspaces: r*10\nacross: 9", "from 2 to 5"),
        ("track: line", "the track has no spaces"),
        ("track: line\nspaces: r\ngrid: r", "both `grid` and `track`"),
        ("size: 100\nspaces: r", "`spaces` is for a board with `track`"),
        ("places: {alder: [1%, 1%]}", "needs a `size`"),
        ("size: 100\nplaces: {alder: [1%, 1%]}", "reaches over the board's edge"),
        ("size: 100\nplaces: {alder: [50, 50], elm: [60, 50]}", "`alder` and `elm` overlap"),
        ("places: alder elm\nroutes: [alder dale]", "no cell `dale`"),
        (HEXES + "routes: [r A1]", "on the board 6 times"),
        (HEXES + "routes: [A1]", "leads nowhere"),
        (HEXES + "routes: [{along: A1/C2}]", "no side in common"),
        (HEXES + "routes: [{along: A1 up}]", "`up` is not a side"),
        (HEXES + "routes: [{color: red}]", "has no cells"),
        (HEXES + "numbering: 101", "is not a numbering"),
        (HEXES + "numbering: 9901", "do not fit in 2 digits"),
    ],
)
def test_a_wrong_board_is_explained(tmp_path, board, message):
    assert message in game(tmp_path, board).errors()
