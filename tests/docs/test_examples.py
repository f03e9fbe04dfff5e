"""The manual's examples do what it says."""

import re
import runpy
import shlex

import click
import pytest
from support import ROOT, Output, Project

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


@pytest.mark.parametrize(
    "args", [args for page in PAGES for b in blocks(page) for args in calls(b)], ids=" ".join
)
def test_every_command_shown_is_well_formed(args, tmp_path, monkeypatch):
    """Each is parsed, among the files that it names, and not run."""
    monkeypatch.chdir(tmp_path)
    for name in args:
        if name.endswith((".csv", ".xlsx")):
            (tmp_path / name).touch()
    command, args = pnpgen, args[2:] if args[0] == "-C" else args
    while isinstance(command, click.Group):
        name, command, args = command.resolve_command(click.Context(command), args)
    assert command.make_context(name, args).args == []
