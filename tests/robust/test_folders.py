"""Files in the wrong place are told of, and nothing leads out of the project."""

import os
import subprocess
import sys

import pytest
from PIL import Image
from support import ROOT, Project, run

FRUIT = "cards/orchard/fruit.yaml"
SET = "cards: [{name: A}]"


@pytest.mark.parametrize(
    ("file", "place", "said"),
    [
        ("cards/orchrad/more.yaml", "cards/orchrad", "did you mean `orchard`"),
        ("layouts/orchrad/theme.yaml", "layouts/orchrad", "did you mean `orchard`"),
        ("cards/more.yaml", "", "move it to cards/orchard/"),
        ("cards/orchard/extra/more.yaml", "", "move it to cards/orchard"),
        ("cards/orchard/more.csv", "", "`cards: more.csv`"),
        ("cards/orchard/more.yaml.txt", "", "named more.yaml"),
        ("tokens/orchard/more.yaml", "tokens/orchard", "boards/orchard/"),
        ("games/orchard/more.yaml", "", "sets go in cards/orchard/"),
        ("games/orchard/rules.md", "", "rulebook.md"),
        ("games/orchard/de.po", "", "locales/"),
        ("games/other/rulebook.md", "games/other", "no game.yaml"),
    ],
)
def test_a_stray_file_gets_a_warning(project, file, place, said):
    project.write(file, SET)
    result = project.run("list")
    assert result.status == 0
    assert result.err.startswith(f"{place or file}:1:1: warning: ") and said in result.err
    assert result.err.count("warning:") == 1


@pytest.mark.parametrize(
    ("file", "said"),
    [
        ("games/mine/rulebook.md", "no game.yaml"),
        ("games/mine/game.yaml.txt", "rename `game.yaml.txt`"),
        ("cards/mine/deck.yaml", "add games/mine/game.yaml"),
        ("game.yaml", "move it to games/GAME/game.yaml"),
    ],
)
def test_a_game_that_was_begun_does_not_print_the_bundled_ones(tmp_path, file, said):
    project = Project(tmp_path)
    project.write(file, SET)
    assert said in project.errors()
    assert said in run("-C", tmp_path, "list", cwd=tmp_path.parent).err


def test_a_folder_of_video_games_is_no_project(tmp_path):
    Project(tmp_path).write("games/chess/chess.exe", "")
    assert run("list", "eco-town", cwd=tmp_path).status == 0


def test_spaces_chinese_names_yml_and_backslashes(tmp_path):
    project = Project(tmp_path / "我的 游戏")
    project.write("games/果 园/game.yml", "format: 1\ntitle: 果园\nlanguage: zh_cn")
    project.write("cards/果 园/水 果.yml", "cards: 数据\\牌 表.csv")
    project.write("cards/果 园/数据/牌 表.csv", "name,image\r\n梨,图 片\\梨.png\r\n")
    project.write("pnpgen.yml", "paper: letter")
    Image.new("RGB", (600, 600), "#ff00ff").save(project.write("games/果 园/图 片/梨.png", b""))
    output = project.build()
    assert output.folder == project.root / "output/果 园/zh-CN-1p-letter"
    face = output.face("水 果/梨", dpi=30)
    assert face.getpixel((face.width // 2, face.height // 2)) == (255, 0, 255)


@pytest.mark.parametrize(
    ("link", "target", "text"),
    [
        ("games/orchard/a.svg", "a.svg", "cards: [{image: a.svg}]"),
        ("games/orchard/art", "", "cards: [{image: art/a.svg}]"),
        ("games/orchard/icons", "", "cards: [{icon: a}]"),
        ("games/orchard/icons/a.svg", "a.svg", "cards: [{icon: a}]"),
        ("games/orchard/rulebook.md", "a.csv", SET),
        ("games/orchard/tables", "", SET),
        ("cards/orchard/a.csv", "a.csv", "cards: a.csv"),
        ("cards/orchard/a.yaml", "a.yaml", SET),
        ("layouts/basic.yaml", "a.yaml", SET),
        ("pnpgen.yaml", "a.yaml", SET),
        ("output", "", SET),
        ("output/orchard", "", SET),
        ("output/orchard/en-4p-a4", "", SET),
    ],
)
def test_no_link_leads_outside(project, tmp_path, link, target, text):
    outside = Project(tmp_path / "outside")
    outside.write("a.svg", '<svg viewBox="0 0 1 1"/>')
    outside.write("a.csv", "name\nSecret")
    outside.write("a.yaml", "name: Secret")
    project.write(FRUIT, text)
    (project.root / link).parent.mkdir(parents=True, exist_ok=True)
    (project.root / link).symlink_to(outside.root / target)
    errors = project.errors()
    assert "outside the project" in errors and "Secret" not in errors
    assert len(list(outside.root.iterdir())) == 3


@pytest.mark.parametrize("path", ["../../../a", "..\\..\\..\\a", "/a", "C:\\a", "file:///a"])
@pytest.mark.parametrize("text", ["cards: '{}.csv'", "cards: [{{image: '{}.png'}}]"])
def test_no_path_leads_outside(project, text, path):
    project.write(FRUIT, text.format(path))
    assert "outside the project" in project.errors()


def test_a_files_name_is_neither_template_nor_markup(project):
    project.write("cards/orchard/{{x}} **y**.yaml", SET)
    output = project.build()
    assert output.text_in(output.placements("{{x}} **y**", "back")[0]).split() == ["{{x}}", "**y**"]


def test_what_is_no_file_is_told_at_its_place(project):
    (project.root / "cards/orchard/more.yaml").mkdir()
    assert project.errors().startswith("cards/orchard/more.yaml:1:1: error: ")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_under_redirected_output(project):
    with open("/dev/full", "w") as full:
        command = [sys.executable, "-m", "generator", "-C", project.root, "list"]
        result = subprocess.run(command, cwd=ROOT, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, result.stderr) == (1, "pnpgen: error: No space left on device\n")


def test_no_name_steers_the_output(project):
    project.edit("games/orchard/game.yaml", "language: en", "language: ../../en")
    project.write(FRUIT, "cards: [{id: ../a}]")
    project.write("pnpgen.yaml", "paper: ../a4")
    assert "unknown size" in project.errors()
    project.write("pnpgen.yaml", "")
    errors = project.errors()
    assert "not a language tag" in errors and "cannot be an id" in errors
