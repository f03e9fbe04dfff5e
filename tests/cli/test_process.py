"""The command as a real process: its streams, Ctrl-C, and the commands that it suggests."""

import json
import os
import shlex
import subprocess
import sys

import pytest

PNPGEN = [sys.executable, "-m", "generator"]


@pytest.mark.parametrize("encoding", ["cp1252", "ascii", "gbk", "utf-8"])
def test_json_is_valid_in_any_encoding(project, encoding):
    project.edit("cards/orchard/fruit.yaml", "name: Apple", "name: 苹果 é 🍎")
    printed = subprocess.check_output(
        [*PNPGEN, "list", "--json"],
        cwd=project.root,
        env=os.environ | {"PYTHONIOENCODING": encoding},
    )
    assert json.loads(printed)[0]["pieces"][0]["name"] == "苹果 é 🍎"


def test_a_reader_that_has_gone_does_not_end_a_build(project):
    reading, writing = os.pipe()
    os.close(reading)
    command = [*PNPGEN, "build", "--players", "all"]
    result = subprocess.run(command, cwd=project.root, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (0, b"")
    assert len(list(project.root.glob("output/*/*/cards.pdf"))) == 3


@pytest.mark.skipif(sys.platform == "win32", reason="needs sh")
def test_a_build_needs_no_streams(project):
    command = f"{shlex.join(PNPGEN)} build --players all >&- 2>&-"
    assert subprocess.run(["sh", "-c", command], cwd=project.root).returncode == 0
    assert len(list(project.root.glob("output/*/*/cards.pdf"))) == 3


@pytest.mark.parametrize("module", ["click", "generator.cli.build", "yaml", "uharfbuzz"])
def test_ctrl_c_while_starting_prints_no_traceback(project, module):
    script = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
class Interrupter:
    def find_spec(self, name, *rest):
        if name == {module!r}:
            signal.raise_signal(signal.SIGINT)
sys.meta_path.insert(0, Interrupter())
from generator.cli import main
main()
"""
    command = [sys.executable, "-c", script, "build"]
    result = subprocess.run(command, cwd=project.root, capture_output=True, text=True)
    assert result.returncode == 130
    assert result.stderr.strip() == "pnpgen: interrupted; no file was left half written"


@pytest.mark.parametrize(
    ("folder", "typed"), [("mine", "mine"), ("My Game", '"My Game"'), ("果园", "果园")]
)
def test_new_suggests_a_command_that_cmd_exe_and_sh_both_read(project, folder, typed):
    assert f"pnpgen -C {typed} build" in project.run("new", folder).out
