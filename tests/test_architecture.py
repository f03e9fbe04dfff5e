"""The stages import one way, without cycles, and know neither game."""

import ast
import functools
import graphlib
import re
import subprocess
import sys

from support import ROOT

# Each may import only those before it.
STAGES = [
    *("base", "graphics", "load", "resolve", "text", "layout", "impose", "documents", "output"),
    *("preflight", "project", "build", "reprint", "stats", "export", "translate", "scaffold"),
    *("pull", "edit", "api", "release", "preview", "cli"),
]
# Libraries that are slow to import, or that some systems lack.
HEAVY = {
    *("PIL", "babel", "bidi", "chardet", "concurrent", "fcntl", "icu4py", "jinja2", "markdown_it"),
    *("multiprocessing", "pyphen", "pypdfium2", "reportlab", "resvg_py", "urllib", "watchfiles"),
    *("platformdirs", "xml", "zipfile"),
}
PACKAGE = ROOT / "generator"
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def stage(module):
    return [*module.split("."), ""][1]


def names_in(node):
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        assert not node.level, "imports are absolute"
        return [f"{node.module}.{alias.name}" for alias in node.names]
    return []


@functools.cache
def imports(module):
    """Every imported name, also under TYPE_CHECKING, and whether a function imports it."""
    tree = ast.parse(MODULES[module].read_bytes())
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    late = {node for function in functions for node in ast.walk(function)}
    return [(name, node in late) for node in ast.walk(tree) for name in names_in(node)]


def module_of(name):
    return name if name in MODULES else name.rpartition(".")[0]


def own_imports(module):
    return {module_of(name) for name, _ in imports(module) if name.startswith("generator")}


@functools.cache
def is_heavy(name):
    if not name.startswith("generator"):
        return name.split(".")[0] in HEAVY
    return any(is_heavy(other) for other, late in imports(module_of(name)) if not late)


def test_each_folder_is_a_stage():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} <= set(STAGES)


def test_no_stage_imports_a_later_one():
    rank = {name: index for index, name in enumerate(["", *STAGES, "__main__"])}
    backwards = [
        f"{module} imports {other}"
        for module in MODULES
        for other in own_imports(module)
        if rank[stage(other)] > rank[stage(module)]
    ]
    assert backwards == []


def test_there_is_no_cycle_even_through_type_checking_or_late_imports():
    graph = {module: own_imports(module) for module in MODULES}
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(MODULES)


def test_a_late_import_is_for_a_heavy_library_or_a_command():
    needless = [
        f"{module} imports {name} late"
        for module in MODULES
        if stage(module) not in ("api", "cli")
        for name, late in imports(module)
        if late and not is_heavy(name)
    ]
    assert needless == []


def test_no_private_name_is_imported():
    names = {name for module in MODULES for name, _ in imports(module)}
    assert [name for name in names if re.match(r"generator\..*\b_[^_]", name)] == []


def test_opening_a_folder_imports_nothing_of_the_package():
    folders = [module for module, path in MODULES.items() if path.name == "__init__.py"]
    late = {"generator.cli.process"}  # inside `main`
    assert {other for module in folders for other in own_imports(module)} == late


def test_only_writing_and_importing_know_pdf_libraries():
    stages = {
        stage(module)
        for module in MODULES
        if any(name.startswith(("reportlab.pdf", "pypdfium2")) for name, _ in imports(module))
    }
    assert stages == {"output", "scaffold"}


def test_only_the_templates_package_looks_inside_a_template():
    inside = re.compile(r"templates\.(syntax|expressions)\.|templates\.template\.(split|are_words)")
    braces = re.compile(r'\\\{\\\{|"\{\{" (not )?in |"\{\{"\)')
    # These find where a template starts or ends, and never what it says.
    delimiting = {"load.nodes", "load.rulebook.markdown", "load.yaml_hints", "project.schema"}
    looking = [
        module
        for module, path in MODULES.items()
        if not module.startswith("generator.resolve.templates")
        if any(inside.search(name) for name, _ in imports(module))
        or (braces.search(path.read_text("utf-8")) and module.partition(".")[2] not in delimiting)
    ]
    assert looking == []


def test_no_method_is_patched():
    patching = re.compile(r"\bsetattr\(|method-assign")
    assert [m for m, path in MODULES.items() if patching.search(path.read_text("utf-8"))] == []


def test_the_package_names_no_bundled_game():
    games = re.compile("|".join(path.name.replace("-", ".") for path in (ROOT / "games").iterdir()))
    naming = [path for path in MODULES.values() if games.search(path.read_text("utf-8").lower())]
    assert naming == []


def test_help_imports_no_stage_that_does_work():
    command = [sys.executable, "-X", "importtime", "-m", "generator", "--help"]
    timings = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=True).stderr
    assert set(re.findall(r"generator\.(\w+)", timings)) <= {"cli", "base"}
