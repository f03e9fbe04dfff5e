"""Pytest passes over some folders, such as `build`, without a word."""

import subprocess
import sys

from support import ROOT

# Lists the files that pytest finds, as it is configured here, without importing them.
LIST_FILES = """
import pytest

class Listed(pytest.File):
    def collect(self):
        print("collected", self.nodeid)
        return []

class Plugin:
    def pytest_pycollect_makemodule(self, module_path, parent):
        return Listed.from_parent(parent, path=module_path)

pytest.main(["--collect-only", "-qq", "-s", "-p", "no:cacheprovider"], plugins=[Plugin()])
"""


def test_every_test_file_is_collected():
    result = subprocess.run(
        [sys.executable, "-c", LIST_FILES], cwd=ROOT, capture_output=True, text=True, check=True
    )
    lines = (line.partition(" ") for line in result.stdout.splitlines())
    collected = {path for word, _, path in lines if word == "collected"}
    written = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("tests/**/test_*.py")}
    assert collected == written, result.stdout + result.stderr
