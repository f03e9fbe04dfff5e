"""The state of a running preview. Any thread may call it; a lock runs one call at a time."""

import secrets
import threading
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from types import MappingProxyType

from generator.base.diagnostics import Fault, Report
from generator.base.language import PSEUDO_LANGUAGES
from generator.base.markup import plain_line
from generator.base.options import INKS, PrintOptions
from generator.base.paths import shown
from generator.build.manifest import Json
from generator.load.encoding import as_if_saved
from generator.preview import view_state
from generator.preview.downloads import download, earlier_builds
from generator.preview.edition_views import (
    VIEWS,
    EditionKey,
    EditionViews,
    OpenGame,
    reporting_exceptions,
)
from generator.preview.pictures import Pictures
from generator.preview.view_items import Side, ViewItemMaker
from generator.preview.view_state import EditionHistory, ViewState
from generator.project.folder import ProjectFolder
from generator.project.languages import languages
from generator.project.settings import saved_options
from generator.project.watch import forget_fonts

Query = Mapping[str, str]
Unsaved = Mapping[Path, bytes]

ALL_SAVED: Unsaved = MappingProxyType({})
RULES_VIEW = "rules"  # it has the pieces and pages that changed
_EDITIONS_KEPT = 8
_DRAFTS_KEPT = 4  # the page may still ask for the pictures of earlier keystrokes
_CLOSE_TIMEOUT = 3


class Session:
    def __init__(self, project: ProjectFolder, game: str) -> None:
        self.project, self._first_game = project, game
        self.lock = threading.RLock()
        self._reloaded = threading.Condition()
        self._revision = secrets.token_hex(4)
        self._saved: list[str] = []
        self._games: dict[tuple[str, str], OpenGame] = {}  # by name and variant
        self._previous_games: dict[tuple[str, str], OpenGame] = {}
        self._histories: dict[EditionKey, EditionHistory] = {}  # the most recently used is last
        self._drafts: list[EditionViews] = []  # with unsaved edits
        self._old_drafts: list[EditionViews] = []  # from before the last save
        self._pictures = Pictures()

    def reload(self, saved: Collection[Path]) -> None:
        with self.lock, self._reloaded:
            if forget_fonts(self.project, saved):
                self._pictures.fonts_changed(saved)
            self._previous_games |= self._games
            self._games, self._drafts, self._old_drafts = {}, [], self._drafts or self._old_drafts
            self._revision = secrets.token_hex(4)
            self._saved = sorted(map(shown, saved))[:20]
            self._reloaded.notify_all()

    def close(self) -> None:
        """Wait for the current call and block later ones, so that the process can end."""
        self.lock.acquire(timeout=_CLOSE_TIMEOUT)

    def wait(self, revision: str, seconds: float) -> Json:
        """Returns once the files are newer than that revision, or the time is up."""
        with self._reloaded:
            self._reloaded.wait_for(lambda: self._revision != revision, seconds)
            return {"revision": self._revision, "saved": self._saved}

    def view(self, query: Query, unsaved: Unsaved = ALL_SAVED) -> Json:
        """A view of the edition nearest to the query, with the diagnostics found so far."""
        name = query.get("view", "")
        name = name if name in (*VIEWS, RULES_VIEW) else VIEWS[0]
        names = VIEWS[:2] if name == RULES_VIEW else (name,)
        with self.lock:
            views = self.lay_out(query, names[-1], unsaved)
            game, key, found = views.game, views.key, views.diagnostics_by_piece()
            states = [self._state(views, each) for each in names]
            items = [item for state in states for item in view_state.items_json(state, found)]
            return {
                **self._summary(views, names[0]),
                "title": plain_line(views.title),
                "games": list(dict.fromkeys([*self.project.games(), key.game])),
                "languages": [*game.languages, *PSEUDO_LANGUAGES],
                "variants": list(game.loaded.game.variants) if game.loaded else [],
                "player_counts": list(game.players),
                "view": name,
                "items": [each for each in items if name != RULES_VIEW or "change" in each],
                "removed": [each.name for state in states for each in state.removed],
                "renamed": views.renamed,
            }

    def check(self, query: Query, unsaved: Unsaved = ALL_SAVED) -> Json:
        """All of an edition's diagnostics, and the names of its PDFs."""
        name = query.get("view", "")
        with self.lock:
            views = self.lay_out(query, VIEWS[-1], unsaved)
            pages = [*views.results["sheets"].items, *views.results["rulebook"].items]
            files = list(dict.fromkeys(each.group for each in pages))
            return {"files": files, **self._summary(views, name if name in VIEWS else VIEWS[0])}

    def picture(self, key: str, dpi: int) -> bytes | None:
        with self.lock:
            return self._pictures.get(key, dpi, self._sides())

    def builds(self, query: Query) -> list[Json]:
        with self.lock:
            return earlier_builds(self.project, self.nearest_edition(query)[0].game)

    def download(self, query: Query, name: str, *, record: bool = False) -> bytes:
        with self.lock:
            key, since = self.nearest_edition(query)[0], query.get("since", "")
            return download(self.project, key, name, since, record=record)

    def nearest_edition(self, query: Query) -> tuple[EditionKey, OpenGame]:
        existing = self.project.games()
        name = query.get("game", "")
        if name not in (*existing, *(known for known, _ in (*self._games, *self._previous_games))):
            name = self._first_game if self._first_game in existing or not existing else existing[0]
        game, variant = self._game(name, ""), query.get("variant", "")
        known = game.loaded.game.variants if game.loaded else {}
        if variant not in known and (game.loaded or (name, variant) not in self._previous_games):
            variant = ""
        game = self._game(name, variant)
        language, ink = query.get("lang", ""), query.get("ink", "")
        key = EditionKey(
            name,
            language if language in (*game.languages, *PSEUDO_LANGUAGES) else game.languages[0],
            next((n for n in game.players if str(n) == query.get("players")), game.players[-1]),
            ink if ink in INKS else game.options.ink,
            variant,
        )
        return key, game

    def _game(self, name: str, variant: str) -> OpenGame:
        if (key := (name, variant)) not in self._games:
            self._games[key] = self._load(name, variant, self._previous_games.get(key))
        return self._games[key]

    def lay_out(self, query: Query, view: str, unsaved: Unsaved = ALL_SAVED) -> EditionViews:
        key, game = self.nearest_edition(query)
        history = self._histories[key] = self._histories.pop(key, EditionHistory())
        for oldest in list(self._histories)[:-_EDITIONS_KEPT]:
            del self._histories[oldest]
        views = history.views
        if not views or views.game is not game:
            had_late_error = bool(views and views.has_late_error)
            views = self._new_views(game, key)
            if had_late_error:  # or each save would show its pieces, and then take them back
                views.lay_out_until("rulebook")
        views.lay_out_until(view)
        history.update(views)
        if not unsaved:
            return views
        draft = self._draft(key, game, unsaved)
        draft.lay_out_until(view)
        return draft

    def _draft(self, key: EditionKey, saved: OpenGame, unsaved: Unsaved) -> EditionViews:
        alike = [d for d in self._drafts if d.game.unsaved == unsaved and d.key.game == key.game]
        alike = [each for each in alike if each.key.variant == key.variant]
        if draft := next((each for each in alike if each.key == key), None):
            return draft
        if alike:
            game = alike[0].game
        elif all(path.suffix.lower() == ".po" for path in unsaved):  # these are read later
            game = saved._replace(unsaved=unsaved)
        else:
            with as_if_saved(unsaved):
                game = self._load(key.game, key.variant, saved)._replace(unsaved=unsaved)
        draft = self._new_views(game, key)
        draft.keep_ids_of(saved)
        self._drafts = [*self._drafts[1 - _DRAFTS_KEPT :], draft]
        return draft

    def _new_views(self, game: OpenGame, key: EditionKey) -> EditionViews:
        last = self._histories[key].views
        earlier = last.item_maker if last else None
        item_maker = ViewItemMaker(self._pictures.font_version, key.ink == "gray", earlier)
        return EditionViews(self.project, game, key, item_maker)

    def _state(self, views: EditionViews, name: str) -> ViewState:
        state = self._histories[views.key].states[name]
        return state.while_typing(views.results[name]) if views.game.unsaved else state

    def _summary(self, views: EditionViews, name: str) -> Json:
        summary = {
            **views.key._asdict(),
            "paper": views.options.paper.name,
            "strict": bool(views.game.loaded and views.game.loaded.game.strict),
            "outdated": self._state(views, name).outdated,
            **view_state.report_json(views.report),
        }
        if views.game.unsaved and (saved := self._histories[views.key].views):
            known = {(each.subject, each.message) for each in saved.report.diagnostics}
            caused = [d for d in views.report.diagnostics if (d.subject, d.message) not in known]
            summary["caused"] = view_state.diagnostics_json(caused[:20])
        return summary

    def _sides(self) -> Iterator[Side]:
        for draft in reversed(self._old_drafts + self._drafts):
            for item in (item for result in draft.results.values() for item in result.items):
                yield from filter(None, (item.front, item.back))
        for history in reversed(self._histories.values()):
            for state in history.states.values():
                yield from state.sides()

    def _load(self, name: str, variant: str, previous: OpenGame | None) -> OpenGame:
        report = Report()
        game = previous or OpenGame(None, PrintOptions(), report, ["en"], range(1, 2))
        game = game._replace(loaded=None, report=report)
        with reporting_exceptions(report):
            options = saved_options(self.project.home, report)
            game = game if report.errors else game._replace(options=options)
            if name not in self.project.games():
                path = shown(self.project.root / "games" / name / "game.yaml")
                raise Fault(f"{path} is gone", "bring it back, or choose another game")
            loaded = self.project.load(name, report, variant)
            game = game._replace(loaded=loaded)
            if not loaded.errors or not previous:
                tags = languages(loaded, report)
                game = game._replace(languages=tags, players=loaded.game.players)
        return game
