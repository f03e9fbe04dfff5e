"""What other people's readers and services expect of our files."""

import re

import pypdf
import pytest
from PIL import Image


def test_a_press_file_is_tagged_and_strictly_formed(project):
    assert project.run("export", "press", "orchard").status == 0
    data = max((file.read_bytes() for file in project.root.glob("output/**/*.pdf")), key=len)
    assert b"/ICCBased" in data
    assert not re.search(rb"[^\r\n]endstream|D:\d{14}Z\)", data)


def test_the_root_counts_the_bookmarks_that_show(project):
    project.write("games/orchard/rulebook.md", "# Aim\n\n## Early\n\nPick.\n\n## Late\n\nRest.")
    root = pypdf.PdfReader(project.build("--single").folder / "all.pdf").root_object["/Outlines"]

    def shown(parent):
        count, entry = 0, parent.get("/First")
        while entry:
            entry = entry.get_object()
            count += 1 + (shown(entry) if entry.get("/Count", 0) > 0 else 0)
            entry = entry.get("/Next")
        return count

    assert root["/Count"] == shown(root) > 3


@pytest.mark.parametrize(
    ("size", "pixels"),
    [("2.5inx2.5in", (825, 825)), ("1.75inx3.5in", (600, 1125)), ("2inx3.5in", (675, 1125))],
)
def test_the_game_crafter_keeps_the_sizes_that_it_makes(project, size, pixels):
    project.write("cards/orchard/fruit.yaml", f"size: {size}\ncards: [{{name: Fig}}]")
    assert project.run("export", "tgc", "orchard").status == 0
    assert {Image.open(file).size for file in project.root.glob("output/**/*.png")} == {pixels}


def test_a_kerned_arabic_word_copies_whole(project):
    node = "{text: لا الشوارع, font: Baloo Bhaijaan 2, size: 20, language: ar, margin: 5}"
    project.write("layouts/orchard/own.yaml", f"draw: [{node}]")
    project.write("cards/orchard/fruit.yaml", "layout: own\nback: none\ncards: [{id: a}]")
    assert "الشوارع" in project.build().text("cards.pdf")
