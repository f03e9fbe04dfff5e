"""The manual's examples do what it says."""

import re
import runpy
import shlex

import click
import openpyxl
import polib
import pytest
from support import ROOT, Output, Project, sweep

from generator.cli.root import pnpgen

manual = runpy.run_path(str(ROOT / "scripts/manual.py"))
TUTORIAL = manual["TUTORIAL"]
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]


def blocks(page):
    return [block for section in manual["sections"](page) for block in section.blocks]


def calls(block):
    lines = block.text.splitlines() if block.language == "sh" else []
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("pnpgen ")]


def lines_of(text):
    return [re.sub(r"build [0-9a-f]{8}", "build ID", line) for line in text.splitlines() if line]


def test_the_tutorial_step_by_step(tmp_path):
    project, results = Project(tmp_path), []
    statuses = []
    for block in blocks(TUTORIAL):
        block.apply(tmp_path)
        if block.language == "sh":
            results = [project.run(*args) for args in calls(block) if args != ["preview"]]
            statuses += [result.status for result in results]
        elif block.language == "text":
            said = lines_of("".join(result.err + result.out for result in results))
            assert [line for line in lines_of(block.text) if line not in said] == [], said
    assert statuses == [0, 1, 0, 0, 0, 0, 0]  # the second is the mistake

    printed = Output(tmp_path / "output/orchard/en-3p-letter")
    assert "5 apples" in printed.text("rulebook.pdf")
    reprint = Output(tmp_path / "output/orchard/en-3p-letter-reprint")
    assert [place["piece"] for place in reprint.placements()] == ["fruit/pear"] * 6
    assert len(reprint.pages("rulebook.pdf")) == 1
    assert (tmp_path / "output/orchard/de-4p-a4-draft/cards.pdf").is_file()


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if page != TUTORIAL and any(block.path for block in blocks(page))],
    ids=lambda page: page.name,
)
def test_a_pages_files_have_no_fault_or_warning(page, tmp_path):
    project = Project(tmp_path)
    for section in manual["follow"](page, tmp_path):
        if section.pictures:
            assert project.run("check").err == "", section.pictures
    assert project.run("check").err == ""
    assert project.build("orchard").placements()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_example_is_a_file_that_is_built(page):
    examples = [b for b in blocks(page) if b.language in ("yaml", "markdown", "diff", "csv")]
    assert [block.text for block in examples if not block.path] == []


def commands(page):
    return [args for block in blocks(page) for args in calls(block)]


def takes_long(page):
    return any({"eco-town", "vice-city"} & set(args) for args in commands(page))


WITH_COMMANDS = [page for page in PAGES if page != TUTORIAL and commands(page)]


@pytest.mark.parametrize(
    "page",
    sweep([page for page in WITH_COMMANDS if not takes_long(page)], WITH_COMMANDS),
    ids=lambda page: page.name,
)
def test_every_command_shown_runs(page, tmp_path):
    """In the tutorial's project as the page changes it, or outside any for a bundled game."""
    project, outside = Project(tmp_path / "project"), Project(tmp_path / "outside")
    list(manual["follow"](TUTORIAL, project.root))
    build_id = project.build().manifest["build"]
    write_files_to_start_from(outside)
    for block in blocks(page):
        block.apply(project.root)
        for args in calls(block):
            args = [build_id if word == "3f9a1c07" else word for word in args]
            is_outside = {"eco-town", "vice-city", "new", "-C"} & set(args)
            if "preview" in args or "--watch" in args:  # these go on until they are stopped
                assert_well_formed(args)
                continue
            if args == ["check", "orchard", "--lang", "de"]:  # by now, the reader has translated it
                translate_all(project)
            result = (outside if is_outside else project).run(*args)
            assert result.status == 0, (args, result.err)


def write_files_to_start_from(folder):
    book = openpyxl.Workbook()
    for row in (["Name", "Count", "Text"], ["Owl", 2, "Draw a card."]):
        book.active.append(row)
    for name in ("cards.xlsx", "卡表.xlsx"):
        book.save(folder.root / name)


def translate_all(project):
    po = polib.pofile(str(project.root / "games/orchard/locales/de.po"))
    for entry in po:
        entry.msgstr = entry.msgstr or entry.msgid
    po.save()


def assert_well_formed(args):
    command, args = pnpgen, args[2:] if args[0] == "-C" else args
    while isinstance(command, click.Group):
        name, command, args = command.resolve_command(click.Context(command), args)
    assert command.make_context(name, args).args == []
