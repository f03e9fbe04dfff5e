"""The state of a running preview. Any thread may call it; a lock runs one call at a time."""

import io
import math
import secrets
import threading
import zipfile
from collections.abc import Collection, Mapping
from pathlib import Path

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
from generator.preview.edition_views import (
    VIEWS,
    EditionKey,
    EditionViews,
    OpenGame,
    reporting_exceptions,
)
from generator.preview.view_items import Side, ViewItem
from generator.preview.view_state import ViewState
from generator.project.editions import EditionChoice
from generator.project.folder import ProjectFolder
from generator.project.languages import languages
from generator.project.settings import saved_options
from generator.project.watch import forget_fonts

ZIP_NAME = "all.zip"
_EDITIONS_KEPT = 8
_PICTURE_BYTES_KEPT = 100 * 2**20
_MAX_PIXELS = 16e6
_CLOSE_TIMEOUT = 3


class DownloadError(Exception):
    """There is nothing to download. The message says why."""


class Session:
    def __init__(self, project: ProjectFolder, game: str) -> None:
        self._project, self._first_game = project, game
        self._lock = threading.Lock()
        self._reloaded = threading.Condition()
        self._revision = secrets.token_hex(4)
        self._saved: list[str] = []
        # Part of each picture's URL. It changes at each start and when a font changes, so
        # that a browser can cache pictures forever.
        self._font_version = secrets.token_hex(4)
        self._games: dict[str, OpenGame] = {}
        self._previous_games: dict[str, OpenGame] = {}
        self._edition_views: dict[EditionKey, EditionViews] = {}
        self._view_states: dict[EditionKey, dict[str, ViewState]] = {}
        self._pictures: dict[tuple[str, int], bytes] = {}

    def reload(self, saved: Collection[Path]) -> None:
        with self._lock, self._reloaded:
            if forget_fonts(self._project, saved):
                self._font_version = secrets.token_hex(4)
            self._previous_games |= self._games
            self._games, self._edition_views = {}, {}
            self._revision = secrets.token_hex(4)
            self._saved = sorted(map(shown, saved))[:20]
            self._reloaded.notify_all()

    @property
    def is_busy(self) -> bool:
        return self._lock.locked()

    def close(self) -> None:
        """Wait for the current call and block later ones, so that the process can end."""
        self._lock.acquire(timeout=_CLOSE_TIMEOUT)

    def wait(self, revision: str, seconds: float) -> Json:
        """Returns once the files are newer than that revision, or the time is up."""
        with self._reloaded:
            self._reloaded.wait_for(lambda: self._revision != revision, seconds)
            return {"revision": self._revision, "saved": self._saved}

    def view(self, query: Mapping[str, str]) -> Json:
        """A view of the edition nearest to the query, with the diagnostics found so far."""
        name = query.get("view", "")
        name = name if name in VIEWS else VIEWS[0]
        with self._lock:
            choice, views = self._lay_out(query, name)
            game, state = self._games[choice.game], self._view_states[choice][name]
            return {
                **choice._asdict(),
                "title": plain_line(views.title),
                "games": list(dict.fromkeys([*self._project.games(), choice.game])),
                "languages": [*game.languages, PSEUDO],
                "player_counts": list(game.players),
                "paper": views.options.paper.name,
                "view": name,
                "outdated": state.outdated,
                "items": [_item_json(each, state) for each in state.items.values()],
                "removed": [each.name for each in state.removed],
                **_diagnostics_json(views.report),
            }

    def check(self, query: Mapping[str, str]) -> Json:
        """All of an edition's diagnostics, and the names of its PDFs."""
        with self._lock:
            _, views = self._lay_out(query, VIEWS[-1])
            pages = [*views.results["sheets"].items, *views.results["rulebook"].items]
            files = list(dict.fromkeys(each.group for each in pages))
            return {"files": files, **_diagnostics_json(views.report)}

    def picture(self, key: str, dpi: int) -> bytes | None:
        with self._lock:
            picture = self._pictures.pop((key, dpi), None)
            if picture is None:
                states = [state for views in self._view_states.values() for state in views.values()]
                sides = (side for state in reversed(states) for side in state.sides())
                side = next((side for side in sides if side.picture == key), None)
                if not side or side.font_version != self._font_version:  # its fonts may be gone
                    return None
                picture = _render(side, dpi)
            self._pictures[key, dpi] = picture  # the most recently used is last
            while sum(map(len, self._pictures.values())) > _PICTURE_BYTES_KEPT:
                del self._pictures[next(iter(self._pictures))]
            return picture

    def download(self, query: Mapping[str, str], name: str) -> bytes:
        """One PDF as `build` would write it, or all of them for `ZIP_NAME`."""
        built = None
        with self._lock:
            choice = self._nearest_edition(query)
            game = self._games[choice.game]
            report = game.report.fork()
            with reporting_exceptions(report):
                if game.loaded and not report.errors:
                    chosen = EditionChoice(game.loaded, choice.language, choice.players)
                    request = Request(options=game.options._replace(ink=choice.ink))
                    built = build_edition(self._project, request, chosen.open(report), game.loaded)
        if not built:
            raise DownloadError(f"Mend the errors first: {report.errors[0].message}")
        files = {file.name: built.files[file.name] for file in built.summaries}
        if name in files:
            return files[name]
        if name != ZIP_NAME:
            raise DownloadError("This edition has no such file.")
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w") as packed:
            for file, content in files.items():
                packed.writestr(file, content)
        return archive.getvalue()

    def _lay_out(self, query: Mapping[str, str], view: str) -> tuple[EditionKey, EditionViews]:
        choice = self._nearest_edition(query)
        if choice not in self._edition_views:
            game = self._games[choice.game]
            self._edition_views[choice] = EditionViews(
                self._project, game, choice, self._font_version
            )
        views = self._edition_views[choice]
        views.lay_out_until(view)
        states = self._view_states.pop(choice, None) or {name: ViewState() for name in VIEWS}
        self._view_states[choice] = states  # the most recently used is last
        for name, result in views.results.items():
            states[name].update(result)
        for oldest in list(self._view_states)[:-_EDITIONS_KEPT]:
            del self._view_states[oldest]
            self._edition_views.pop(oldest, None)
        return choice, views

    def _nearest_edition(self, query: Mapping[str, str]) -> EditionKey:
        existing = self._project.games()
        name = query.get("game", "")
        if name not in (*existing, *self._games, *self._previous_games):
            name = self._first_game if self._first_game in existing or not existing else existing[0]
        if name not in self._games:
            self._games[name] = self._load(name, name in existing)
        game = self._games[name]
        language, ink = query.get("lang", ""), query.get("ink", "")
        return EditionKey(
            name,
            language if language in (*game.languages, PSEUDO) else game.languages[0],
            next((n for n in game.players if str(n) == query.get("players")), game.players[-1]),
            ink if ink in INKS else game.options.ink,
        )

    def _load(self, name: str, exists: bool) -> OpenGame:
        report = Report()
        previous = self._previous_games.get(name)
        game = previous or OpenGame(None, PrintOptions(), report, ["en"], range(1, 2))
        game = game._replace(loaded=None, report=report)
        with reporting_exceptions(report):
            options = saved_options(self._project.home, report)
            game = game if report.errors else game._replace(options=options)
            if not exists:
                path = shown(self._project.root / "games" / name / "game.yaml")
                raise Fault(f"{path} is gone", "bring it back, or choose another game")
            loaded = self._project.load(name, report)
            game = game._replace(loaded=loaded)
            if not loaded.errors or not previous:
                tags = languages(loaded, report)
                game = game._replace(languages=tags, players=loaded.game.players)
        return game


def _item_json(item: ViewItem, state: ViewState) -> Json:
    entry: Json = {**item._asdict(), **_sides_json(item)}
    entry["faulty"] = item.id in state.faulty
    if item.id in state.before:
        before = state.before[item.id]
        entry["change"] = "changed" if before else "new"
        entry["before"] = before and _sides_json(before)
    return entry


def _sides_json(item: ViewItem) -> Json:
    return {"front": _side_json(item.front), "back": item.back and _side_json(item.back)}


def _side_json(side: Side) -> Json:
    size = side.frame[:2]
    return {"picture": side.picture, "size": size, "bleed": side.bleed, "guides": side.guides}


def _render(side: Side, dpi: int) -> bytes:
    width, height = (length + 2 * side.bleed for length in side.frame[:2])
    max_dpi = INCH * math.sqrt(_MAX_PIXELS / (width * height))
    (image,) = render_frames([side.frame], dpi=min(dpi, max_dpi), bleed=side.bleed, gray=side.gray)
    return png(image)


def _diagnostics_json(report: Report) -> Json:
    found = report.errors + report.warnings
    return {
        "errors": len(report.errors),
        "warnings": len(report.warnings),
        "diagnostics": [_diagnostic_json(each) for each in found[: limits.DIAGNOSTICS]],
    }


def _diagnostic_json(diagnostic: Diagnostic) -> Json:
    place = diagnostic.place
    line = place.source.line(place.line) if place else ""
    return {**diagnostic.as_json(), "source": printable(line.replace("\t", "→")[:400])}
