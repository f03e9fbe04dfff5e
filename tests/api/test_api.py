"""`import pnpgen`: its page's examples, and that it agrees with the commands."""

import doctest
import inspect
import json
import re
import runpy
import subprocess
import sys

import pytest
from support import ROOT

import pnpgen

PAGE = ROOT / "docs/python.md"


def test_the_examples(tmp_path, monkeypatch):
    manual = runpy.run_path(str(ROOT / "scripts/manual.py"))
    list(manual["follow"](manual["TUTORIAL"], tmp_path))
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert result.attempted > 15
    assert not result.failed


def test_every_public_name_is_documented(project):
    opened = pnpgen.open(project.root)
    edition = opened.edition("orchard")
    names = {name for each in (opened, edition, edition.build()) for name in dir(each)}
    names |= {*pnpgen.__all__, *pnpgen.Piece._fields}
    documented = set(re.findall(r"`(\w+)", PAGE.read_text("utf-8")))
    assert {name for name in names - documented if name[0] != "_"} == {"details"}


def test_a_build_is_the_commands_and_writes_and_prints_nothing(project, capfd):
    before = sorted(project.root.rglob("*"))
    edition = pnpgen.open(project.root).edition("orchard", players=3)
    result = edition.build(paper="letter", back_offset=(1, -0.5), margin=5, box=True)
    assert sorted(project.root.rglob("*")) == before
    assert capfd.readouterr() == ("", "")
    flags = "--players 3 --paper letter --back-offset 1,-0.5 --margin 5 --box"
    printed = project.build(*flags.split())
    assert result.files == {path.name: path.read_bytes() for path in printed.folder.iterdir()}
    assert result.manifest == printed.manifest


def test_every_flag_of_build_is_a_keyword():
    from generator.build.request import BuildFlags
    from generator.cli.build import command

    keywords = {*BuildFlags.__annotations__, *inspect.signature(pnpgen.Project.build).parameters}
    assert {param.name for param in command.params} - keywords == {"output", "watch"}


def test_values_are_of_built_in_types(project):
    project.edit(
        "games/orchard/game.yaml",
        "rules:",
        'rules:\n  deep: {a: {b: {c: {d: [1.50, x]}}}}\n  best: "{{ cards.fruit.pear }}"',
    )
    project.write("games/orchard/tables/prices.yaml", "rows: [{id: low, cost: 1}]")
    project.edit("games/orchard/tables/prices.yaml", "rows", "fields: {cost: number}\nrows")
    edition = pnpgen.open(project.root).edition("orchard", players=2)
    deep = edition.rules["deep"]["a"]["b"]["c"]["d"]
    assert (deep, list(map(type, deep))) == ([1.5, "x"], [float, str])
    assert (edition.rules["best"], edition.rules["rounds"]) == ("fruit/pear", 20)
    assert edition.table("prices") == {"low": {"cost": 1}}
    assert [(piece.id, piece.count) for piece in edition.pieces] == [("fruit/apple", 6)]
    assert type(edition.pieces[0].fields["text"]) is str


def test_check_gives_what_the_command_does(project, monkeypatch):
    project.edit("cards/orchard/fruit.yaml", "count:", "cuont:")
    monkeypatch.chdir(project.root)
    found, printed = pnpgen.open().check(), project.run("check", "--json").json
    assert (found.ok, found.editions) == (False, 3)
    assert [
        {key: getattr(each, key) for key in entry}
        for each, entry in zip(found, printed["diagnostics"], strict=True)
    ] == printed["diagnostics"]


def test_text_that_does_not_fit_is_an_error_unless_it_is_a_draft(project):
    project.edit("cards/orchard/fruit.yaml", "Pay ", "Pay a lot. " * 300)
    edition = pnpgen.open(project.root).edition("orchard")
    for call in (edition.build, lambda: edition.render("fruit/apple")):
        with pytest.raises(pnpgen.ProjectError) as raised:
            call()
        assert {each.code for each in raised.value.diagnostics} == {"overflow"}
    assert {each.code for each in edition.build(draft=True).warnings} == {"overflow"}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda p: p.edition("orchad"), "did you mean `orchard`"),
        (lambda p: p.edition("orchard", players=9), "2-4 players"),
        (lambda p: p.edition("orchard").build(papers="a4"), "did you mean `paper`"),
        (lambda p: p.edition("orchard").build(ink="red"), "ink: `red` is not a choice"),
        (lambda p: p.edition("orchard").render("fruit/apple", side="top"), "front or back"),
        (lambda p: p.edition("orchard").render("fruit/apple", dpi=10**6), "pixels"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(project, call, message):
    with pytest.raises(pnpgen.UsageError, match=message):
        call(pnpgen.open(project.root))


def test_a_folder_without_a_game_is_a_project_error(tmp_path):
    with pytest.raises(pnpgen.ProjectError, match="has no games/"):
        pnpgen.open(tmp_path / "nothing")


def test_no_process_is_started_without_jobs(project):
    script = (
        "import json, sys, pnpgen; project = pnpgen.open(); project.check();"
        "list(project.build(players='all')); print(json.dumps(list(sys.modules)))"
    )
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=project.root)
    assert "multiprocessing" not in json.loads(modules)
