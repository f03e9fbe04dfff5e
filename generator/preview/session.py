"""All that the preview knows. Any thread may call it; the work is done one call at a time."""

from __future__ import annotations

import io
import math
import secrets
import threading
import zipfile
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple, TypeVar

from generator.base import limits
from generator.base.diagnostics import Diagnostic, Fault, Report, printable
from generator.base.language import PSEUDO
from generator.base.markup import plain_line
from generator.base.options import INKS, PrintOptions
from generator.base.paths import shown
from generator.base.sizes import INCH
from generator.build.build_edition import build_edition
from generator.build.manifest import Json
from generator.build.request import Request
from generator.output.raster import png, render_frames
from generator.preview.proof import VIEWS, Proof, surviving
from generator.preview.view_items import Exhibit, Side
from generator.preview.view_state import Showcase
from generator.project.editions import EditionChoice
from generator.project.folder import LoadedGame, ProjectFolder
from generator.project.languages import languages
from generator.project.settings import saved_options
from generator.project.watch import forget_fonts

ARCHIVE = "all.zip"
_EDITIONS_KEPT = 8
_PICTURE_BYTES_KEPT = 100 * 2**20
_MOST_PIXELS = 16e6
_LAST_SECONDS = 3

Key = TypeVar("Key")
Value = TypeVar("Value")


class Refusal(Exception):
    """Why there is nothing to download."""


class _Address(NamedTuple):
    game: str
    language: str
    players: int
    ink: str


class _Game(NamedTuple):
    """`languages` and `players` are those of the last files that could be read."""

    loaded: LoadedGame | None
    options: PrintOptions
    report: Report
    languages: list[str]
    players: range


class Studio:
    def __init__(self, project: ProjectFolder, game: str) -> None:
        self._project, self._first_game = project, game
        self._work = threading.Lock()
        self._news = threading.Condition()
        self._revision = secrets.token_hex(4)
        self._saved: list[str] = []
        # New with each start and each change of a font, so a browser may keep pictures for good.
        self._era = secrets.token_hex(4)
        self._games: dict[str, _Game] = {}
        self._earlier: dict[str, _Game] = {}
        self._proofs: dict[_Address, Proof] = {}
        self._showcases: dict[_Address, dict[str, Showcase]] = {}
        self._pictures: dict[tuple[str, int], bytes] = {}

    def reload(self, saved: Collection[Path]) -> None:
        with self._work, self._news:
            if forget_fonts(self._project, saved):
                self._era = secrets.token_hex(4)
            self._earlier |= self._games
            self._games, self._proofs = {}, {}
            self._revision = secrets.token_hex(4)
            self._saved = sorted(map(shown, saved))[:20]
            self._news.notify_all()

    @property
    def is_busy(self) -> bool:
        return self._work.locked()

    def close(self) -> None:
        """Lets the work at hand finish and starts no more, so that the process can end."""
        self._work.acquire(timeout=_LAST_SECONDS)

    def wait(self, revision: str, seconds: float) -> Json:
        """Returns once the files are newer than that revision, or the time is up."""
        with self._news:
            self._news.wait_for(lambda: self._revision != revision, seconds)
            return {"revision": self._revision, "saved": self._saved}

    def view(self, wanted: Mapping[str, str]) -> Json:
        """The nearest edition there is. Its diagnostics are those found on the way to this view."""
        name = wanted.get("view", "")
        name = name if name in VIEWS else VIEWS[0]
        with self._work:
            choice, proof = self._advanced(wanted, name)
            game, showcase = self._games[choice.game], self._showcases[choice][name]
            return {
                **choice._asdict(),
                "title": plain_line(proof.title),
                "games": list(dict.fromkeys([*self._project.games(), choice.game])),
                "languages": [*game.languages, PSEUDO],
                "player_counts": list(game.players),
                "paper": proof.options.paper.name,
                "view": name,
                "held": showcase.held,
                "exhibits": [_entry(each, showcase) for each in showcase.exhibits.values()],
                "removed": [each.name for each in showcase.removed],
                **_findings(proof.report),
            }

    def check(self, wanted: Mapping[str, str]) -> Json:
        """All of an edition's diagnostics, and the names of its PDFs."""
        with self._work:
            _, proof = self._advanced(wanted, VIEWS[-1])
            pages = [*proof.results["sheets"].exhibits, *proof.results["rulebook"].exhibits]
            files = list(dict.fromkeys(each.group for each in pages))
            return {"files": files, **_findings(proof.report)}

    def picture(self, key: str, dpi: int) -> bytes | None:
        with self._work:
            if (key, dpi) not in self._pictures:
                cases = [case for views in self._showcases.values() for case in views.values()]
                sides = (side for case in reversed(cases) for side in case.sides())
                side = next((side for side in sides if side.picture == key), None)
                if not side or side.era != self._era:  # its fonts may be gone
                    return None
                self._pictures[key, dpi] = _rendered(side, dpi)
            picture = _used(self._pictures, (key, dpi))
            size = sum(map(len, self._pictures.values()))
            while size > _PICTURE_BYTES_KEPT:
                size -= len(self._pictures.pop(next(iter(self._pictures))))
            return picture

    def download(self, wanted: Mapping[str, str], name: str) -> bytes:
        """One PDF as `build` would write it, or the `ARCHIVE` of all."""
        made = None
        with self._work:
            choice = self._choice(wanted)
            game = self._games[choice.game]
            report = game.report.fork()
            with surviving(report):
                if game.loaded and not report.errors:
                    chosen = EditionChoice(game.loaded, choice.language, choice.players)
                    request = Request(options=game.options._replace(ink=choice.ink))
                    made = build_edition(self._project, request, chosen.open(report), game.loaded)
        if not made:
            first = next(each for each in report.diagnostics if each.severity == "error")
            raise Refusal(f"Mend the errors first: {first.message}")
        files = {file.name: made.files[file.name] for file in made.summaries}
        if name in files:
            return files[name]
        if name != ARCHIVE:
            raise Refusal("This edition has no such file.")
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w") as packed:
            for file, content in files.items():
                packed.writestr(file, content)
        return archive.getvalue()

    def _advanced(self, wanted: Mapping[str, str], view: str) -> tuple[_Address, Proof]:
        choice = self._choice(wanted)
        if choice not in self._proofs:
            game = self._games[choice.game]
            options = game.options._replace(ink=choice.ink)
            self._proofs[choice] = Proof(
                self._project,
                game.loaded,
                choice.language,
                choice.players,
                options,
                game.report.fork(),
                self._era,
            )
        proof = self._proofs[choice]
        proof.advance(view)
        self._showcases.setdefault(choice, {name: Showcase() for name in VIEWS})
        for name, result in proof.results.items():
            _used(self._showcases, choice)[name].update(result)
        for oldest in list(self._showcases)[:-_EDITIONS_KEPT]:
            del self._showcases[oldest]
            self._proofs.pop(oldest, None)
        return choice, proof

    def _choice(self, wanted: Mapping[str, str]) -> _Address:
        there = self._project.games()
        name = wanted.get("game", "")
        if name not in (*there, *self._games, *self._earlier):
            name = self._first_game if self._first_game in there or not there else there[0]
        if name not in self._games:
            self._games[name] = self._load(name, name in there)
        game = self._games[name]
        language, ink = wanted.get("lang", ""), wanted.get("ink", "")
        return _Address(
            name,
            language if language in (*game.languages, PSEUDO) else game.languages[0],
            next((n for n in game.players if str(n) == wanted.get("players")), game.players[-1]),
            ink if ink in INKS else game.options.ink,
        )

    def _load(self, name: str, is_there: bool) -> _Game:
        report = Report()
        earlier = self._earlier.get(name)
        game = earlier or _Game(None, PrintOptions(), report, ["en"], range(1, 2))
        game = game._replace(loaded=None, report=report)
        with surviving(report):
            options = saved_options(self._project.home, report)
            game = game if report.errors else game._replace(options=options)
            if not is_there:
                path = shown(self._project.root / "games" / name / "game.yaml")
                raise Fault(f"{path} is gone", "bring it back, or choose another game")
            loaded = self._project.load(name, report)
            game = game._replace(loaded=loaded)
            if not loaded.errors or not earlier:
                tags = languages(loaded, report)
                game = game._replace(languages=tags, players=loaded.game.players)
        return game


def _entry(exhibit: Exhibit, showcase: Showcase) -> Json:
    entry: Json = {**exhibit._asdict(), **_sides(exhibit)}
    entry["faulty"] = exhibit.id in showcase.faulty
    if exhibit.id in showcase.before:
        before = showcase.before[exhibit.id]
        entry["change"] = "changed" if before else "new"
        entry["before"] = before and _sides(before)
    return entry


def _sides(exhibit: Exhibit) -> Json:
    return {
        name: side
        and {
            "picture": side.picture,
            "size": side.frame[:2],
            "bleed": side.bleed,
            "guides": side.guides,
        }
        for name, side in (("front", exhibit.front), ("back", exhibit.back))
    }


def _used(recent: dict[Key, Value], key: Key) -> Value:
    """The value, moved to the end."""
    recent[key] = recent.pop(key)
    return recent[key]


def _rendered(side: Side, dpi: int) -> bytes:
    width, height = (length + 2 * side.bleed for length in side.frame[:2])
    finest = INCH * math.sqrt(_MOST_PIXELS / (width * height))
    (image,) = render_frames([side.frame], dpi=min(dpi, finest), bleed=side.bleed, gray=side.gray)
    return png(image)


def _findings(report: Report) -> Json:
    found = sorted(report.diagnostics, key=lambda each: each.severity != "error")
    errors = sum(each.severity == "error" for each in found)
    return {
        "errors": errors,
        "warnings": len(found) - errors,
        "diagnostics": [_finding(each) for each in found[: limits.DIAGNOSTICS]],
    }


def _finding(diagnostic: Diagnostic) -> Json:
    place = diagnostic.place
    line = place.source.line(place.line) if place else ""
    return {**diagnostic.as_json(), "source": printable(line.replace("\t", "→")[:400])}
