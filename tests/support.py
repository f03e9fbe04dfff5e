"""Running pnpgen as a user does, and reading what it printed."""

import contextlib
import json
import os
import shutil
import textwrap
from pathlib import Path
from typing import NamedTuple

import pypdfium2 as pdfium
from click.testing import CliRunner
from PIL import ImageStat

from generator.cli.root import pnpgen

ROOT = Path(__file__).resolve().parent.parent
MM = 72 / 25.4


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run(*args, cwd):
    """The command line, in this process. A traceback fails the test."""
    with contextlib.chdir(cwd):
        result = CliRunner().invoke(pnpgen, list(map(str, args)), catch_exceptions=False)
    return Run(result.exit_code, result.stdout, result.stderr)


def sweep(sample, others):
    """The cases of a test that builds a game for each. EVERY_EDITION=1 adds the others."""
    return list(dict.fromkeys([*sample, *others])) if os.getenv("EVERY_EDITION") else sample


def squeezed(text):
    return "".join(text.split())


class Output:
    """An edition's folder."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.manifest = json.loads((self.folder / "manifest.json").read_bytes())
        self.pieces = {piece["id"]: piece for piece in self.manifest["pieces"]}
        self._open, self._pages, self._texts = {}, {}, {}

    def pdf(self, name):
        if name not in self._open:
            self._open[name] = pdfium.PdfDocument((self.folder / name).read_bytes())
        return self._open[name]

    def page(self, name, number):
        """From 1. Kept open, since parsing a page costs more than reading or rendering it."""
        if (name, number) not in self._pages:
            self._pages[name, number] = self.pdf(name)[number - 1]
        return self._pages[name, number]

    def text_page(self, name, number):
        if (name, number) not in self._texts:
            self._texts[name, number] = self.page(name, number).get_textpage()
        return self._texts[name, number]

    def numbers(self, name):
        return range(1, len(self.pdf(name)) + 1)

    def pages(self, name):
        """Each page's text."""
        return [self.text_page(name, number).get_text_bounded() for number in self.numbers(name)]

    def text(self, name):
        return "\n".join(self.pages(name))

    def image(self, name, page=1, dpi=72):
        return self.page(name, page).render(scale=dpi / 72).to_pil().convert("RGB")

    def ink(self):
        """In pages of solid black, over all its PDFs."""
        names = [name for name in self.manifest["files"] if name.endswith(".pdf")]
        images = (self.image(name, page, dpi=30) for name in names for page in self.numbers(name))
        return sum(1 - sum(ImageStat.Stat(image).mean) / 765 for image in images)

    def placements(self, piece="", side="front"):
        """Of a piece, of a set, or of all."""
        return [
            place
            for place in self.manifest["placements"]
            if place["side"] == side and f"{place['piece']}/".startswith(piece and f"{piece}/")
        ]

    def text_in(self, place):
        """What the PDF says inside a placement's trim."""
        which = place["file"], place["page"]
        x, y, width, height = (length * MM for length in place["rect_mm"])
        top = self.page(*which).get_height() - y
        return self.text_page(*which).get_text_bounded(x, top - height, x + width, top).strip()

    def face(self, piece, side="front", dpi=100):
        """The first copy, cut out of its rendered sheet and turned upright."""
        place = self.placements(piece, side)[0]
        x, y, width, height = (length * dpi / 25.4 for length in place["rect_mm"])
        box = tuple(map(round, (x, y, x + width, y + height)))
        cut = self.image(place["file"], place["page"], dpi).crop(box)
        return cut.rotate(place["rotation"], expand=True)


class Project:
    def __init__(self, root):
        self.root = Path(root)
        self.root.mkdir(parents=True, exist_ok=True)

    @classmethod
    def orchard(cls, root):
        project = cls(root)
        project.write(
            "games/orchard/game.yaml",
            """
            format: 1
            title: Orchard
            language: en
            players: 2-4
            rules:
              pick_cost: 3
              rounds: {2: 20, 3: 22, 4: 24}
            """,
        )
        project.write(
            "cards/orchard/fruit.yaml",
            """
            title: Fruit
            defaults: {color: "#2e7d32"}
            cards:
              - id: apple
                name: Apple
                icon: 🍎
                cost: "{{ rules.pick_cost }}"
                text: Pay 💵{{ cost }} to take a **{{ cards.fruit.pear.name }}**.
                count: "{{ 3 * players }}"
              - id: pear
                name: Pear
                players: 3+
            """,
        )
        return project

    @classmethod
    def bundled(cls, root, game):
        """A copy of a bundled game, to build or to edit."""
        for folder in ("games", "cards", "boards", "layouts"):
            if (ROOT / folder / game).is_dir():
                shutil.copytree(ROOT / folder / game, Path(root) / folder / game)
        return cls(root)

    def write(self, name, content):
        """Text is dedented, and its line 1 is the first that is not blank."""
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = textwrap.dedent(content).lstrip("\n").encode()
        path.write_bytes(content)
        return path

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def edit(self, name, old, new):
        text = self.read(name)
        assert old in text
        (self.root / name).write_bytes(text.replace(old, new).encode())

    def run(self, *args):
        return run(*args, cwd=self.root)

    def build(self, *args, warnings=False):
        """Build one edition, which has to succeed, and without a warning unless one is expected."""
        result = self.run("build", *args)
        assert result.status == 0, result.err
        assert ("warning:" in result.err) == warnings, result.err
        lines = (self.root / line.strip() for line in result.out.splitlines() if line[:2] == "  ")
        (folder,) = (path for path in lines if (path / "manifest.json").is_file())
        return Output(folder)

    def errors(self, *args):
        """What a build that has to fail says."""
        result = self.run("build", *args)
        assert result.status == 1, result.err or result.out
        return result.err
