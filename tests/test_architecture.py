"""The stages import one way, and know neither game."""

import ast
import functools
import re
import subprocess
import sys

from support import ROOT

STAGES = [
    *("base", "load", "resolve", "graphics", "text", "layout", "impose", "documents", "output"),
    *("project", "build", "reprint", "export", "translate", "scaffold", "preview", "cli"),
]
PACKAGE = ROOT / "generator"


@functools.cache
def imported(path):
    return list(imports(path))


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_each_folder_is_a_stage():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(STAGES)


def test_no_stage_imports_a_later_one():
    backwards = [
        f"{path.relative_to(ROOT)} imports {name}"
        for rank, stage in enumerate(STAGES)
        for path in (PACKAGE / stage).rglob("*.py")
        for name in imported(path)
        if name.startswith("generator.") and name.split(".")[1] in STAGES[rank + 1 :]
    ]
    assert backwards == []


def test_no_private_name_is_imported():
    names = {name for path in PACKAGE.rglob("*.py") for name in imported(path)}
    assert [name for name in names if re.match(r"generator\..*\b_[^_]", name)] == []


def test_opening_a_folder_imports_nothing_of_the_package():
    names = {name for path in PACKAGE.rglob("__init__.py") for name in imported(path)}
    late = {"generator.cli.process.run"}  # inside `main`
    assert {name for name in names if name.startswith("generator")} == late


def test_only_the_output_stage_knows_pdf_libraries():
    stages = {
        path.relative_to(PACKAGE).parts[0]
        for path in PACKAGE.rglob("*.py")
        if any(name.startswith(("pydyf", "pypdfium2")) for name in imported(path))
    }
    assert stages == {"output"}


def test_the_package_names_no_bundled_game():
    games = re.compile("|".join(path.name.replace("-", ".") for path in (ROOT / "games").iterdir()))
    naming = [p for p in PACKAGE.rglob("*.py") if games.search(p.read_text("utf-8").lower())]
    assert naming == []


def test_help_imports_no_stage_that_does_work():
    command = [sys.executable, "-X", "importtime", "-m", "generator", "--help"]
    timings = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=True).stderr
    assert set(re.findall(r"generator\.(\w+)", timings)) <= {"cli", "base"}
