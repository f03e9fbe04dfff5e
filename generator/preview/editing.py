"""What `preview --edit` adds: forms, unsaved edits, saving and undoing."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from generator.base.diagnostics import Fault, Report
from generator.base.paths import shown
from generator.build.manifest import Json
from generator.edit import structure
from generator.edit.editor import Editor
from generator.edit.edits import Edit, Edited, Refusal, edited_files
from generator.edit.game_values import GameValues
from generator.edit.layout_values import LayoutNodes
from generator.edit.value import why_read_only
from generator.graphics.icons import search
from generator.load.encoding import as_if_saved
from generator.preview import designing, forms
from generator.preview.session import Query, Session
from generator.preview.text_regions import TextFinder

_ICONS_LISTED = 48


class Editing:
    def __init__(self, session: Session) -> None:
        self._session, self._editor = session, Editor(session.project)
        self._values: GameValues | None = None
        self._finders: dict[object, TextFinder] = {}
        self._written: dict[Path, bytes] = {}
        self.calls: dict[str, Callable[[Query, Any], Any]] = {
            "view": partial(self._with_edits, session.view),
            "check": partial(self._with_edits, session.check),
            "status": self._status,
            "form": self._form,
            "texts": self._texts,
            "boxes": self._boxes,
            "rules": lambda q, _: forms.rules_form(self._values_of(q)),
            "table": lambda q, _: forms.table_form(self._values_of(q), q.get("set", ""), _start(q)),
            "node": lambda q, _: designing.node_form(
                self._values_of(q), q, session.project.fonts.families()
            ),
            "translation": lambda q, _: forms.translation_form(
                self._values_of(q), session.nearest_edition(q)[0].language
            ),
            "locate": lambda q, _: {"id": self._finder(q).first_item_with(q.get("address", ""))},
            "art": self._art,
            "thumbnail": lambda q, _: designing.thumbnail(
                self._finder(q).compositor, q.get("name", ""), is_icon="icon" in q
            ),
            "save": self._save,
            "undo": lambda q, _: self._wrote(self._editor.step(self._game(q), "undo")),
            "redo": lambda q, _: self._wrote(self._editor.step(self._game(q), "redo")),
            "language": self._start_language,
            "piece": self._change_pieces,
            "layout": self._change_layout,
            "upload": self._upload,
        }

    def call(self, name: str, query: Query, body: list[Edit] | bytes) -> Any:
        """The body of `upload` is a file."""
        with self._session.lock:
            return self.calls[name](query, body)

    def is_own_save(self, saved: set[Path]) -> bool:
        """Whether the watcher only saw the last save, which has been loaded already."""
        with self._session.lock, suppress(OSError):
            written, self._written = self._written, {}
            return all(path in written and path.read_bytes() == written[path] for path in saved)
        return False

    def _status(self, query: Query, _: list[Edit]) -> Json:
        project, game = self._session.project, self._game(query)
        last = {way: self._editor.steps[game, way][-1:] for way in ("undo", "redo")}
        files = {way: [path.name for step in steps for path in step] for way, steps in last.items()}
        return files | {"read_only": why_read_only(project, project.root / "games")}

    def _form(self, query: Query, _: list[Edit]) -> Json:
        id, values = query.get("id", ""), self._values_of(query)
        if not id.startswith("rulebook.pdf/"):
            return forms.piece_form(values, id)
        return forms.page_form(values, (r.subject for r in self._finder(query).on_item(id).regions))

    def _texts(self, query: Query, edits: list[Edit]) -> Json:
        texts = self._finder(query, edits).on_item(query.get("id", ""))
        return {"regions": [each._asdict() for each in texts.regions], "addresses": texts.addresses}

    def _boxes(self, query: Query, edits: list[Edit]) -> Json:
        finder, saved = self._finder(query, edits), self._values_of(query).nodes
        faces = finder.faces_of(query.get("id", "")).items()
        drawn = LayoutNodes(finder.compositor.edition.game) if edits else saved
        return {side: designing.face_boxes(face, drawn, saved) for side, face in faces}

    def _art(self, query: Query, _: list[Edit]) -> list[tuple[str, str]]:
        """The icons or pictures that have the search's words, each with a label."""
        game, words = self._values_of(query).loaded.game, query.get("search", "").casefold()
        names = forms.picture_names(game)
        if "icon" in query:
            names = sorted(path.stem for path in (game.folder / "icons").glob("*.*"))
        own = [(name, name) for name in names if words in name.casefold()]
        return (own + search(words) * ("icon" in query))[:_ICONS_LISTED]

    def _with_edits(self, show: Callable[..., Json], query: Query, edits: list[Edit]) -> Json:
        edited = self._edited(query, edits)
        return show(query, self._unsaved(query, edited)) | _refusals_json(edited)

    def _save(self, query: Query, edits: list[Edit]) -> Json:
        if any(edit.version is None for edit in edits):
            raise Fault("an edit does not say which version of its value it is for")
        faults = (each.fault for each in self._edited(query, edits).refused.values())
        if outdated := [Path(each.subject).resolve() for each in faults if each.code == "outdated"]:
            self._session.reload(outdated)  # the watcher has not told yet
        edited = self._edited(query, edits)
        paths = self._editor.save(self._game(query), edited.changes)
        return self._wrote(paths) | _refusals_json(edited)

    def _change_pieces(self, query: Query, _: list[Edit]) -> Json:
        def ids() -> list[str]:
            sets = self._values_of(query).loaded.game.sets.values()
            return [f"{found.name}/{id}" for found in sets for id in found.pieces]

        before, id, action = set(ids()), query.get("id", ""), query.get("action", "")
        changes = structure.change_pieces(self._values_of(query), id, action)
        if action == "add":  # where a nearly blank piece has errors, it starts as a copy
            tried = self._unsaved(query, Edited(changes, {}))
            if self._session.view(query, tried)["errors"] > self._session.view(query)["errors"]:
                changes = structure.change_pieces(self._values_of(query), id, "duplicate")
        saved = self._restructure(query, changes)
        return saved | {"id": next((id for id in ids() if id not in before), None)}

    def _change_layout(self, query: Query, _: list[Edit]) -> Json:
        """`action` is `copy`, `remove`, or the key of a new node's content."""
        values, action = self._values_of(query), query.get("action", "")
        game, node = values.loaded.game, values.nodes.all.get(query.get("node", ""))
        if not (layout := game.layouts.loaded.get(query.get("layout", ""))):
            raise Fault("the game no longer has this layout")
        if action == "copy":
            source = (node.keys if node else layout).place.source
            return self._restructure(
                query, structure.copy_layout(game, Path(source.path).resolve())
            )
        if action == "remove" and node:
            return self._restructure(query, structure.remove_node(node.keys.place))
        if action not in ("text", "image", "fill"):
            raise Fault("the layout no longer has this node")
        saved = self._restructure(
            query, structure.add_node(layout, action, query.get("content", ""))
        )
        added = self._values_of(query).nodes.all.keys() - values.nodes.all.keys()
        return saved | {"node": next(iter(added), None)}

    def _restructure(self, query: Query, changes: structure.Changes) -> Json:
        """Saved at once, unless the game could then not be read."""
        game, known = self._game(query), len(self._values_of(query).loaded.errors)
        with as_if_saved({path: c.after for path, c in changes.items() if c.after is not None}):
            errors = self._session.project.load(game, Report()).errors
        if len(errors) > known:
            raise Fault(
                f"that would cause an error: {errors[-1].message}", "change the file itself"
            )
        return self._wrote(self._editor.save(game, changes))

    def _upload(self, query: Query, data: bytes) -> Json:
        game = self._values_of(query).loaded.game
        paths = self._editor.save(
            game.name, structure.add_picture(game, query.get("name", ""), data)
        )
        return self._wrote(paths) | {"name": f"art/{paths[0].name}"}

    def _start_language(self, query: Query, _: list[Edit]) -> Json:
        tag, paths = self._editor.start_language(self._game(query), query.get("tag", ""))
        return {"language": tag, **self._wrote(paths)}

    def _wrote(self, paths: list[Path]) -> Json:
        self._written = {path: path.read_bytes() for path in paths if path.exists()}
        if paths:
            self._session.reload(paths)
        return {"files": list(map(shown, paths))}

    def _edited(self, query: Query, edits: list[Edit]) -> Edited:
        try:
            return edited_files(self._values_of(query), edits)
        except Fault as fault:
            return Edited({}, {edit.key: Refusal(fault) for edit in edits})

    def _unsaved(self, query: Query, edited: Edited) -> dict[Path, bytes]:
        """The files as the edits would leave them, without other languages' translations."""
        language = self._session.nearest_edition(query)[0].language.casefold()
        return {
            path: change.after
            for path, change in edited.changes.items()
            if change.after is not None
            if path.suffix != ".po" or path.stem.replace("_", "-").casefold() == language
        }

    def _game(self, query: Query) -> str:
        return self._session.nearest_edition(query)[0].game

    def _values_of(self, query: Query) -> GameValues:
        loaded = self._session.nearest_edition(query)[1].loaded
        if not loaded:
            raise Fault("the game cannot be read", "mend its errors first")
        if not self._values or self._values.loaded is not loaded:
            self._values = GameValues(self._session.project, loaded)
        return self._values

    def _finder(self, query: Query, edits: list[Edit] | None = None) -> TextFinder:
        unsaved = self._unsaved(query, self._edited(query, edits or []))
        views = self._session.lay_out(query, "pieces", unsaved)
        finder = self._finders.pop(views, None) or TextFinder(self._session.project, views)
        self._finders = dict([*list(self._finders.items())[-2:], (views, finder)])
        return finder


def _start(query: Query) -> int:
    return int(start) if (start := query.get("start", "")[:9]).isdecimal() else 0


def _refusals_json(edited: Edited) -> Json:
    refused = {
        key: {
            "message": "; ".join(filter(None, (fault.message, fault.hint))),
            "code": fault.code,
            "theirs": theirs and forms.value_json(theirs) | {"source": theirs.source},
        }
        for key, (fault, theirs) in edited.refused.items()
    }
    return {"refused": refused}
