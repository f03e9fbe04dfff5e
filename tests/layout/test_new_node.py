"""A new node that prints text needs its module and its declaration, and no other code."""

import shutil
import subprocess
import sys

from support import ROOT

NODE = '''"""The `banner` node."""

from generator.layout.nodes.text import TextBox

make = TextBox
'''


def test_it_is_translated_measured_and_searched(project, tmp_path):
    copy = tmp_path / "copy"
    for folder in ("generator", "fonts", "layouts"):
        shutil.copytree(ROOT / folder, copy / folder)
    (copy / "generator/layout/nodes/banner.py").write_text(NODE)
    keys = copy / "generator/load/layout_keys.py"
    line = 'NODE_TYPES = {\n    "banner": Property("text", "A banner", translated=True),'
    keys.write_text(keys.read_text("utf-8").replace("NODE_TYPES = {", line), "utf-8")
    project.write("cards/orchard/fruit.yaml", "layout: own\ncards: [{id: a}]")
    project.write("layouts/own.yaml", "draw: [{banner: Harvest, in: safe, height: 8}]")

    def run(*args):
        command = [sys.executable, "-m", "generator", "-C", project.root, *args]
        result = subprocess.run(command, cwd=copy, check=False, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr

    run("release", "orchard", "--paper", "a4", "--ink", "color")
    assert "Harvest" in project.read("output/orchard/release/index.html")
    run("translate", "update", "orchard", "--lang", "de")
    entries = project.read("games/orchard/locales/de.po").split("\n\n")
    (entry,) = (each for each in entries if 'msgid "Harvest"' in each)
    assert "On the card" in entry
    assert "characters fit" in entry
