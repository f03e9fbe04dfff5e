"""A new export target needs only its own file and one entry in TARGETS."""

import json
import subprocess
import sys

TARGET = """
from dataclasses import dataclass
import click
from generator.export.target import DesignFiles
from generator.export.target import Output, Target

@dataclass
class Names(Target):
    name, help, example = "names", "A text file for each design.", "--suffix md"
    flags = (click.Option(["--suffix"], help="Default: txt."),)
    suffix: str = "txt"

    def export(self, job):
        designs = job.lay_out_designs()
        rows = [DesignFiles(design, f"{design.stem}.{self.suffix}", "") for design in designs]
        files = ((row.front, row.design.name.encode()) for row in rows)
        return Output(designs, rows, files, "text files")
"""
MAIN = """
import sys
from generator.cli import export, main
from generator.export import targets
targets.__path__.append(sys.argv.pop(1))
export.TARGETS += ("names:Names",)
main()
"""


def test_a_new_target_gets_its_command_flags_help_and_summary(project, tmp_path_factory):
    source = tmp_path_factory.mktemp("targets")
    (source / "names.py").write_text(TARGET)

    def run(*args):
        command = [sys.executable, "-c", MAIN, source, "export", "names", *args]
        return subprocess.check_output(command, cwd=project.root, encoding="utf-8")

    help = run("--help")
    for text in ("A text file for each design.", "--since", "Default: txt.", "my-game --suffix md"):
        assert text in help

    _, path, files = run("orchard", "--suffix", "md").splitlines()
    assert files.strip().startswith("text files, quantities.csv")
    folder = project.root / path.strip()
    assert folder.name.endswith("p-names")
    piece = json.loads((folder / "export.json").read_bytes())["pieces"][0]
    assert (folder / f"{piece['id']}.md").read_text("utf-8") == piece["name"]
