"""`build --since` and `diff`."""

import io
import shutil
from collections import Counter

import pytest
from PIL import Image

FRUIT, GAME = "cards/orchard/fruit.yaml", "games/orchard/game.yaml"


def printed(out, side="front"):
    return Counter(place["piece"] for place in out.placements(side=side))


def since(out):
    return "--since", out.manifest["build"]


def diff(project, out, *args):
    result = project.run("diff", "orchard", *since(out), "--json", *args)
    assert result.status == 0, result.err
    return result.json


def unchanged(project, out, *args):
    result = project.run("build", *since(out), *args)
    assert result.status == 0, result.err
    return "nothing changed" in result.out


def png(color):
    file = io.BytesIO()
    Image.new("RGB", (40, 40), color).save(file, "PNG")
    return file.getvalue()


def test_a_rule_edit_reprints_every_copy_of_what_it_reaches(project):
    first = project.build()
    shutil.rmtree(project.root / "output")
    project.edit(GAME, "pick_cost: 3", "pick_cost: 5")
    (change,) = diff(project, first)["changed"]
    assert change["fields"]["cost"] == {"old": 3, "new": 5}
    assert "cost: 3 → 5" in project.run("diff", "orchard", *since(first)).out

    out = project.build(*since(first))
    assert out.folder.name == "en-4p-a4-reprint"
    assert printed(out) == printed(out, "back") == {"fruit/apple": 12}
    assert out.manifest["remove"] == [{"piece": "fruit/apple", "count": 12}]
    assert set(out.pieces) == {"fruit/apple", "fruit/pear"}
    guide = " ".join(out.text("guide.pdf").split())
    assert first.manifest["build"] in guide
    assert "Take out of the box 12 × Apple" in guide
    assert "No picture" not in guide
    assert guide.count("to take a") == 4  # two cards and two values
    assert unchanged(project, out)


def test_counts_print_the_extra_copies_and_list_the_surplus(project):
    two = project.build("--players", 2)
    four = project.build(*since(two), "--players", 4)
    assert [(p["piece"], p["copy"]) for p in four.placements()] == [
        *(("fruit/apple", copy) for copy in range(7, 13)),
        ("fruit/pear", 1),
    ]
    assert four.manifest["remove"] == []
    found = diff(project, four, "--players", 2)
    assert [(e["id"], e["old_count"], e["count"]) for e in found["recounted"]] == [
        ("fruit/apple", 12, 6)
    ]
    assert [entry["id"] for entry in found["removed"]] == ["fruit/pear"]
    back = project.build(*since(four), "--players", 2)
    assert back.manifest["files"] == ["guide.pdf"]
    assert "6 × Apple" in back.text("guide.pdf")


def test_nothing_changed_withdraws_an_older_reprint(project):
    first = project.build()
    project.edit(FRUIT, "name: Pear", "name: Quince")
    folder = project.build(*since(first)).folder
    project.edit(FRUIT, "name: Quince", "name:   'Pear'  # as before")
    assert unchanged(project, first)
    assert not folder.exists()
    assert "Nothing changed" in project.run("diff", "orchard", *since(first)).out


def test_moving_and_renaming_print_nothing(project):
    a, b = "  - {name: Nut, cost: 1, count: 2}\n", "  - {name: Nut, cost: 2, count: 3}\n"
    project.write("cards/orchard/nuts.yaml", f"cards:\n{a}{b}")
    first = project.build()
    project.write("cards/orchard/nuts.yaml", f"cards:\n{b}{a}")
    project.edit(FRUIT, "id: apple", "id: pippin")
    assert unchanged(project, first)
    project.edit("cards/orchard/nuts.yaml", "cost: 1", "cost: 7")
    (change,) = diff(project, first)["changed"]
    assert (change["old_id"], change["id"], change["print"]) == ("nuts/nut", "nuts/nut_2", 2)


def test_a_picture_counts_and_the_old_one_is_kept(project):
    project.write("games/orchard/pear.png", png("#ff00ff"))
    project.edit(FRUIT, "name: Pear", "name: Pear\n    image: pear.png\n    allow: low-resolution")
    first = project.build()
    project.write("games/orchard/pear.png", png("#00ffff"))
    out = project.build(*since(first))
    assert printed(out) == {"fruit/pear": 1}
    pages = range(1, len(out.pdf("guide.pdf")) + 1)
    colors = {c for n in pages for _, c in out.image("guide.pdf", n).getcolors(10**6)}
    assert {(255, 0, 255), (0, 255, 255)} <= colors


def test_a_layout_counts(project):
    layout = "layouts/orchard/plain.yaml"
    project.write(
        layout, "fields: {name: text}\ndraw:\n  - {text: '{{ name }}', size: 12, in: safe}"
    )
    project.write("cards/orchard/nuts.yaml", "layout: plain\ncards: [{name: Nut}]")
    first = project.build()
    project.edit(layout, "12", "13")
    assert [(e["id"], e["fields"]) for e in diff(project, first)["changed"]] == [("nuts/nut", {})]


def test_a_back_counts_and_is_named(project):
    project.edit(FRUIT, "title: Fruit", "title: Fruit\nback: {name: Harvest}")
    first = project.build()
    project.edit(FRUIT, "Harvest", "Crop")
    for change in (changes := diff(project, first)["changed"]):
        assert change["fields"] == {"back.name": {"old": "Harvest", "new": "Crop"}}
    assert len(changes) == 2


def test_an_old_value_whose_icon_is_gone_does_not_stop_the_guide(project):
    icon = project.write("games/orchard/icons/pip.png", png("red"))
    project.edit(FRUIT, "name: Pear", "name: 'Pear :pip:'")
    first = project.build()
    icon.unlink()
    shutil.rmtree(project.root / ".pnpgen")
    project.edit(FRUIT, "Pear :pip:", "Pear")
    guide = project.build("--since", first.folder).text("guide.pdf")
    assert "Pear :pip:" in guide
    assert "No picture" in guide


def test_options_are_that_builds_unless_given(project):
    first = project.build("--paper", "letter", "--backs", "fold", "--players", 3, "--ink", "gray")
    project.write("pnpgen.yaml", "paper: a3\nmarks: lines\n")
    project.edit(GAME, "pick_cost: 3", "pick_cost: 5")
    out = project.build(*since(first), "--bleed", 1)
    assert out.folder.name == "en-3p-letter-reprint"
    assert out.manifest["options"] == first.manifest["options"] | {"bleed": 1}


def test_only_leaves_the_rest_for_a_later_reprint(project):
    first = project.build()
    project.edit(FRUIT, "name: Pear", "name: Quince")
    part = project.build(*since(first), "--only", "fruit/pear")
    assert printed(part) == {"fruit/pear": 1}
    assert printed(project.build(*since(part))) == {"fruit/apple": 12}


def test_the_tuck_box_is_printed_when_it_differs(project):
    first = project.build("--box", "--players", 2)
    assert unchanged(project, first)
    project.edit(FRUIT, "3 * players", "40 * players")
    assert "box.pdf" in project.build(*since(first)).manifest["files"]


def test_a_stale_translation_is_listed_and_a_mended_one_reprinted(project):
    po = "games/orchard/locales/de.po"
    project.write(FRUIT, "cards:\n  - {id: a, name: Apple}\n  - {id: p, name: Pear}\n")
    assert project.run("translate", "update", "orchard", "--lang", "de").status == 0
    for source, text in {
        "Apple": "Apfel",
        "Pear": "Birne",
        "Orchard": "Hain",
        "fruit": "Obst",
    }.items():
        project.edit(po, f'msgid "{source}"\nmsgstr ""', f'msgid "{source}"\nmsgstr "{text}"')
    first = project.build("--lang", "de")
    project.edit(po, "Birne", "Quitte")
    assert printed(project.build(*since(first))) == {"fruit/p": 1}
    project.edit(FRUIT, "Apple", "Pippin")
    (stale,) = diff(project, first)["stale_translations"]
    assert (stale["language"], stale["address"]) == ("de", "fruit/a.name")
    assert "stale" in project.errors(*since(first))


MAP = "boards/orchard/map.yaml"


@pytest.fixture
def farm(project):
    project.write("boards/orchard/land.yaml", "tiles:\n  - {id: a, name: A}\n  - {id: b, name: B}")
    rows = "".join("      a a a a a a a\n" for _ in range(6)) + "      a a a a a b a\n"
    project.write(MAP, f"boards:\n  - id: farm\n    count: 1\n    grid: |\n{rows}")
    return project


def test_only_the_changed_part_of_a_board(farm):
    first = farm.build()
    last = first.pieces["map/farm"]["parts"][-1]["part"]
    farm.edit(MAP, "b a\n", "a b\n")
    (change,) = diff(farm, first)["changed"]
    assert change["parts"] == [last] != ["1"]
    assert change["fields"]["grid.G7"] == {"old": "land/a", "new": "land/b"}
    out = farm.build(*since(first))
    assert [place["part"] for place in out.placements()] == [last]
    assert out.manifest["remove"] == [{"piece": "map/farm", "count": 1, "parts": [last]}]

    farm.edit(MAP, "count: 1", "count: 2")
    places = farm.build(*since(first)).placements()
    assert Counter(place["copy"] for place in places) == {1: 1, 2: int(last)}


def test_a_board_split_for_other_paper_is_never_patched(farm):
    first = farm.build()
    farm.edit(FRUIT, "name: Pear", "name: Quince")
    second = farm.build(*since(first), "--paper", "150x200")
    assert "map/farm" not in printed(second)
    farm.edit(MAP, "b a\n", "a b\n")
    third = farm.build(*since(second))
    assert len(third.placements("map/farm")) == len(third.pieces["map/farm"]["parts"])


BOOK = "games/orchard/rulebook.md"


@pytest.fixture
def book(project):
    project.write(BOOK, "\n\n```break\n```\n\n".join(f"Chapter {n}." for n in "ABCDE"))
    return project


def test_only_the_changed_pages_with_their_numbers_and_their_leaves(book):
    first = book.build()
    book.edit(BOOK, "Chapter D", "Chapter X")
    assert diff(book, first)["rulebook"] == {"changed": [4], "removed": []}
    out = book.build(*since(first))
    old = first.pages("rulebook.pdf")[3].replace(first.manifest["build"], out.manifest["build"])
    assert out.pages("rulebook.pdf") == [old.replace("r D", "r X")]
    assert [page[:9] for page in out.pages("rulebook-two-sided.pdf")] == ["Chapter C", "Chapter X"]


def test_a_page_that_is_gone_is_taken_out(book):
    first = book.build()
    book.edit(BOOK, "\n\n```break\n```\n\nChapter E.", "")
    out = book.build(*since(first))
    assert out.manifest["files"] == ["guide.pdf"]
    assert "Rulebook, p. 5" in out.text("guide.pdf")


def test_other_paper_reprints_the_rulebook_whole_or_not_at_all(book):
    first = book.build()
    assert unchanged(book, first, "--paper", "letter")
    book.edit(FRUIT, "name: Pear", "name: Quince")
    second = book.build(*since(first), "--paper", "letter")
    assert "rulebook.pdf" not in second.manifest["files"]
    assert unchanged(book, second)
    book.edit(BOOK, "Chapter D", "Chapter X")
    assert len(book.build(*since(second)).pages("rulebook.pdf")) == 5


def test_a_back_that_was_never_printed_is_no_change(project):
    first = project.build("--backs", "none")
    project.edit(FRUIT, "title: Fruit", "title: Fruit\nback: {name: Orchard}")
    assert unchanged(project, first)
    assert printed(project.build(*since(first), "--backs", "long-edge"), "back").total() == 13
    project.edit(FRUIT, "icon: 🍎", "icon: 🍏")
    assert printed(project.build(*since(first))) == {"fruit/apple": 12}


def test_backs_that_are_newly_wanted_are_printed_once(project):
    project.write("cards/orchard/bare.yaml", "back: none\ncards: [{name: Bare}]")
    bare = project.build("--backs", "none").manifest["build"]
    reprint = project.build("--since", bare, "--backs", "long-edge")
    backed = {place["piece"] for place in reprint.placements(side="back")}
    assert {"fruit/apple", "fruit/pear"} <= backed
    assert reprint.placements("bare") == []
    for flags in ([], ["--backs", "none"]):
        again = project.run("build", "--since", reprint.manifest["build"], *flags)
        assert "nothing changed" in again.out
