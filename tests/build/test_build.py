"""The main job, on a small game."""

import io
import json

import pypdf
import pytest
from support import run

FRUIT = "cards/orchard/fruit.yaml"


@pytest.mark.parametrize(("players", "apples", "pears"), [(2, 6, 0), (3, 9, 1), (4, 12, 1)])
def test_counts_follow_the_number_of_players(project, players, apples, pears):
    out = project.build("--players", players)
    printed = [out.text_in(place).split() for place in out.placements()]
    assert sum("Apple" in words for words in printed) == apples
    assert sum(words == ["Pear"] for words in printed) == pears
    assert out.folder == project.root / f"output/orchard/en-{players}p-a4"
    assert ("fruit/pear" in out.pieces) == bool(pears)


def test_manifest_has_one_line_for_each_piece_and_placement(project):
    fruit = "cards:\n  - {id: apple, name: Apple, count: 2, needs: [{id: sun}, {id: rain}]}\n"
    project.write(FRUIT, f"back: none\nfields: {{needs: value}}\n{fruit}")
    text = (project.build().folder / "manifest.json").read_text("utf-8")
    entries = [json.loads(line.rstrip(",")) for line in text.splitlines() if line[:3] == "  {"]
    assert entries[0]["fields"]["needs"] == [{"id": "sun"}, {"id": "rain"}]
    assert [entry["copy"] for entry in entries[1:]] == [1, 2]


def test_manifest_describes_the_box_and_the_sheets(project):
    out = project.build("--players", 3)
    manifest = out.manifest
    head = [manifest[key] for key in ("format", "game", "language", "players", "paper", "files")]
    assert head == [1, "orchard", "en", 3, "a4", ["cards.pdf", "guide.pdf"]]
    assert manifest["options"]["backs"] == "long-edge"
    apple = out.pieces["fruit/apple"]
    assert (apple["kind"], apple["name"], apple["count"]) == ("card", "Apple", 9)
    assert (apple["size_mm"], apple["fields"]["cost"]) == ([63, 88], 3)
    assert out.placements()[0] == {
        "piece": "fruit/apple",
        "copy": 1,
        "side": "front",
        "file": "cards.pdf",
        "page": 1,
        "rect_mm": [10.5, 16.5, 63, 88],
        "rotation": 0,
    }
    assert "take a Pear" in " ".join(out.text_in(out.placements()[0]).split())
    assert all(manifest["build"] in page for page in out.pages("cards.pdf"))


def test_the_summary_names_pieces_sheets_and_files(project):
    said = project.run("build").out
    assert "13 cards on 2 sheets" in said
    assert "cards.pdf" in said and "guide.pdf" in said


def test_the_same_input_gives_the_same_bytes(project):
    first, second = project.build("-o", "one").folder, project.build("-o", "two").folder
    for name in ("cards.pdf", "guide.pdf", "manifest.json"):
        assert (first / name).read_bytes() == (second / name).read_bytes()


def test_the_build_id_covers_content_and_options(project):
    ids = {project.build().manifest["build"], project.build("--backs", "none").manifest["build"]}
    project.edit("games/orchard/game.yaml", "pick_cost: 3", "pick_cost: 4")
    assert len(ids | {project.build().manifest["build"]}) == 3


def test_a_fingerprint_ignores_print_options(project):
    def fingerprint(*args):
        return project.build(*args).pieces["fruit/apple"]["fingerprint"]

    plain = fingerprint()
    assert (
        fingerprint("--paper", "letter", "--bleed", 2, "--backs", "none", "--ink", "low") == plain
    )
    project.edit(FRUIT, "name: Pear", "name: Plum")
    assert fingerprint() != plain


def test_pdfs_ask_for_actual_size_and_embed_their_fonts(project):
    pdf = pypdf.PdfReader(io.BytesIO((project.build().folder / "cards.pdf").read_bytes()))
    assert pdf.root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"
    assert pdf.root_object["/Lang"] == "en"
    assert "Orchard" in pdf.metadata.title
    assert [mark.title for mark in pdf.outline] == ["Fruit"]


def test_copies_add_little_to_the_file(project):
    def size():
        return (project.build().folder / "cards.pdf").stat().st_size

    few = size()
    project.edit(FRUIT, "3 * players", "30 * players")
    assert size() < 2 * few


def test_backs(project):
    project.write(
        FRUIT,
        """
        title: Fruit
        cards:
          - {name: Apple}
          - {name: Pear, back: none}
          - {name: Plum, type: Stone, back: {name: "{{ type }} fruit"}}
          - {name: Fig, back: same}
        """,
    )
    out = project.build()
    backs = {place["piece"]: out.text_in(place) for place in out.placements(side="back")}
    assert backs == {"fruit/apple": "Fruit", "fruit/plum": "Stone fruit", "fruit/fig": "Fig"}
    assert len(project.build("--backs", "none").pages("cards.pdf")) == 1


def test_only_goes_to_a_folder_of_its_own(project):
    out = project.build("--only", "fruit/pear")
    assert out.folder.name == "en-4p-a4-partial"
    assert [place["piece"] for place in out.placements()] == ["fruit/pear"]
    assert out.pieces["fruit/apple"]["count"] == 12


def test_a_draft_prints_faulty_cards_marked(project):
    project.edit(FRUIT, "name: Pear", f"name: Pear\n    image: no.png\n    text: {'word ' * 900}")
    out = project.build("--draft", warnings=True)
    assert out.folder.name == "en-4p-a4-draft"
    assert "DRAFT" in out.text_in(out.placements("fruit/pear")[0]).upper()
    assert "DRAFT" not in out.text_in(out.placements("fruit/apple")[0]).upper()


def test_outdated_files_go_and_others_stay(project):
    tokens = project.write("boards/orchard/bits.yaml", "tokens: [{name: Coin}]")
    folder = project.build().folder
    (folder / "notes.txt").write_text("mine")
    tokens.unlink()
    project.build()
    names = {path.name for path in folder.iterdir()}
    assert names == {"cards.pdf", "guide.pdf", "manifest.json", "notes.txt"}


def test_every_number_of_players_at_once(project):
    assert project.run("build", "--players", "all", "--paper", "200x300").status == 0
    folders = sorted(path.name for path in (project.root / "output/orchard").iterdir())
    assert folders == ["en-2p-200x300", "en-3p-200x300", "en-4p-200x300"]


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["--players", "5"], "2-4"),
        (["--players", "many"], "whole number"),
        (["--paper", "a44"], "a4"),
        (["--only", "friut"], "did you mean `fruit`"),
        (["--only", "fruit/pear", "--players", "2"], "number of players"),
        (["orchad"], "orchard"),
    ],
)
def test_a_wrong_call_exits_2_and_writes_nothing(project, args, said):
    result = project.run("build", *args)
    assert result.status == 2
    assert said in result.err
    assert not (project.root / "output").exists()


def test_the_project_is_found_from_below_or_by_flag(project, tmp_path):
    assert run("list", "--json", cwd=project.root / "cards/orchard").json[0]["game"] == "orchard"
    assert run("-C", project.root, "list", "--json", cwd=tmp_path).json[0]["game"] == "orchard"
    assert len(run("list", "--json", cwd=tmp_path).json) == 2  # the bundled games


def test_list_leaves_out_what_the_edition_does(project):
    (listing,) = project.run("list", "--json", "--players", 2).json
    assert [(piece["id"], piece["count"]) for piece in listing["pieces"]] == [("fruit/apple", 6)]
    assert "fingerprint" not in listing["pieces"][0]
    assert "fruit/pear" in project.run("list").out


def test_check_covers_every_edition_and_writes_nothing(project):
    assert project.run("check", "--json").json == {"ok": True, "editions": 3, "diagnostics": []}
    project.edit(FRUIT, "3 * players", "players - 3")
    result = project.run("check", "--json")
    (found,) = result.json["diagnostics"]
    assert (result.status, found["line"], found["edition"]) == (1, 9, "2 players")
    assert sorted(path.name for path in project.root.iterdir()) == ["cards", "games"]


def test_pieces_per_seat(project):
    project.write("boards/orchard/bits.yaml", "tokens: [{id: flag, per_seat: true, count: 2}]")
    out = project.build("--players", 3)
    flags = {id: piece["count"] for id, piece in out.pieces.items() if piece["kind"] == "token"}
    assert flags == {"bits/flag/1": 2, "bits/flag/2": 2, "bits/flag/3": 2}
    assert len({out.pieces[id]["fingerprint"] for id in flags}) == 3


def test_ids_are_made_from_names(project):
    names = ["Red Apple!", "red apple", "苹果", "Straße"]
    cards = "".join(f"- name: {name}\n" for name in names)
    project.write(FRUIT, f"cards:\n{cards}- {{id: 苹果}}\n")
    ids = [piece["id"] for piece in project.run("list", "--json").json[0]["pieces"]]
    assert ids == [
        f"fruit/{id}" for id in ("red_apple", "red_apple_2", "苹果_2", "strasse", "苹果")
    ]


def test_rulebook_pages_bear_the_build_id_and_no_private_note(project):
    project.write("games/orchard/rulebook.md", "# Play\n\nPick a `fruit`. <!-- too dull? --> Win.")
    out = project.build()
    (page,) = out.pages("rulebook.pdf")
    assert "Pick a fruit. Win." in page
    assert f"4 players · A4 · build {out.manifest['build']}" in page


def test_a_language_may_be_named_without_its_region(project):
    project.edit("games/orchard/game.yaml", "language: en", "language: en-GB")
    assert project.build("--lang", "en").folder.name == "en-GB-4p-a4"
