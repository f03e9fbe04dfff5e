"""Projects frozen with a release keep their meaning, and their owners need reprint nothing.

The frozen files are never regenerated; see README.md. These tests use only the command line.
"""

import json
import shutil
from pathlib import Path

import pytest
from support import Project

FROZEN = Path(__file__).parent
PROJECTS = [
    "format-1/bundled-layouts",
    "format-1/own-layouts",
    "format-1/spreadsheets",
    "format-1/taken-names",
    "1a10533/generated-deck",
    "1a10533/released-version",
    "1a10533/right-to-left",
    "1a10533/tracks-and-places",
]
WORDING = {"message", "hint", "problem"}


def frozen(name, file):
    return json.loads((FROZEN / name / "frozen" / file).read_bytes())


def cases(kind):
    return [
        pytest.param(name, file, call, id=f"{name}-{file.partition('.')[0]}")
        for name in PROJECTS
        for file, call in frozen(name, "commands.json").get(kind, {}).items()
    ]


@pytest.fixture
def project(name, tmp_path):
    return Project(shutil.copytree(FROZEN / name, tmp_path / name))


def differences(old, new, path=""):
    """Where `new` lacks or alters a value of `old`. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from differences(value, new[key], f"{path}.{key}")
            else:
                yield f"{path}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            label = before.get("id", index) if isinstance(before, dict) else index
            yield from differences(before, after, f"{path}[{label}]")
    elif old != new or isinstance(old, bool) != isinstance(new, bool):
        yield f"{path} was {old!r} and is {new!r}"


def assert_kept(old, new):
    found = list(differences(old, new))
    assert not found, "\n".join(found)


def without_build_id(entry):
    """A later release may give the same files another id."""
    return {key: value for key, value in entry.items() if key != "build"}


def assert_among(old_items, new_items):
    """Each old diagnostic or entry is still there, in whatever words."""
    for item in old_items:
        facts = {key: value for key, value in item.items() if key not in WORDING}
        matches = [new for new in new_items if not any(differences(facts, new))]
        assert any(item.keys() <= new.keys() for new in matches), f"{item} is not in {new_items}"


def assert_check_kept(old, new):
    def errors(diagnostics):
        return [found for found in diagnostics if found["severity"] == "error"]

    before, after = old.pop("diagnostics"), new["diagnostics"]
    assert_among(before, after)
    assert len(errors(after)) == len(errors(before)), errors(after)
    assert_kept(old, new)


def assert_status_kept(old, new):
    for before, after in zip(old, new, strict=True):
        assert_among(before.pop("entries"), after["entries"])
        for count in ("total", "translated", "missing"):
            assert after[count] >= before.pop(count), count
        assert_kept(before, after)


@pytest.mark.parametrize(("name", "file", "command"), cases("builds"))
def test_a_build_has_the_same_values_fingerprints_and_placements(project, name, file, command):
    result = project.run(*command.split())
    assert result.status == 0, result.err
    (manifest,) = project.root.glob("output/*/*/manifest.json")
    assert_kept(without_build_id(frozen(name, file)), json.loads(manifest.read_bytes()))


@pytest.mark.parametrize("by", ["id", "manifest"])
@pytest.mark.parametrize(("name", "file", "command"), cases("builds"))
def test_nothing_changed_since_a_released_build(project, name, file, command, by):
    if by == "manifest":  # as on another computer
        shutil.rmtree(project.root / ".pnpgen")
    since = frozen(name, file)["build"] if by == "id" else f"frozen/{file}"
    result = project.run("build", "--since", since)
    assert result.status == 0, result.err
    assert "nothing changed" in result.out
    assert not list(project.root.glob("output/**/*.pdf"))


@pytest.mark.parametrize(("name", "file", "call"), cases("json"))
def test_json_output_keeps_its_values(project, name, file, call):
    result = project.run(*call["command"].split())
    assert result.status == call["status"], result.err
    special = {"check.json": assert_check_kept, "translate-status.json": assert_status_kept}
    special.get(file, assert_kept)(frozen(name, file), result.json)


@pytest.mark.parametrize(("name", "file", "command"), cases("releases"))
def test_an_update_to_a_released_version_has_the_same_changes(project, name, file, command):
    def listed(changelog):
        return [line for line in changelog.read_text("utf-8").splitlines() if line[:1] == " "]

    result = project.run(*command.split())
    assert result.status == 0, result.err
    (folder,) = project.root.glob("output/*/release")
    old, new = frozen(name, file), json.loads((folder / "release.json").read_bytes())
    assert {path for path in old.pop("files") if "/" not in path} <= set(new["files"])
    assert_kept({**old, "downloads": list(map(without_build_id, old["downloads"]))}, new)
    (changelog,) = (project.root / "frozen").glob("*-changes.txt")
    said, saying = listed(changelog), listed(folder / changelog.name)
    assert saying[-len(said) :] == said  # the rules that changed stand before them


def test_every_frozen_project_is_tested():
    found = [path.parent.relative_to(FROZEN).as_posix() for path in FROZEN.glob("*/*/frozen")]
    assert sorted(found) == sorted(PROJECTS)
