"""The part of a reprint's guide that says what to take out of the box, and why."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from generator.base.color import Color
from generator.base.diagnostics import Fault, ProjectError
from generator.base.frame import Frame, Shape, Stamp, Stroke
from generator.base.geometry import Rect, outline
from generator.base.markup import escape
from generator.base.messages import printable
from generator.base.players import as_flag
from generator.build.contents import Contents
from generator.build.manifest import Json, players_of
from generator.documents.flow import blocks as b
from generator.documents.flow.blocks import Art
from generator.documents.flow.strips import text_of
from generator.documents.guide.checklist import MOST_DESIGNS
from generator.documents.guide.document import LOOK
from generator.layout.compositor import Compositor
from generator.load.folders import game_names
from generator.output.fingerprint import Fingerprinter
from generator.reprint.baseline import Baseline
from generator.reprint.changes import Change, number_ranges, shorten_pair
from generator.reprint.comparison import Comparison
from generator.reprint.public import piece_differences
from generator.resolve.pieces import Piece
from generator.resolve.values import Skipped

_EDGE, _EDGE_WIDTH = Color(0.6, 0.63, 0.66), 0.15
_LAYOUT_ERRORS = (Fault, ProjectError, Skipped)
TWO_SIDED_RULEBOOK = "rulebook-two-sided.pdf"
_MAX_PICTURES = 100
_MAX_FIELDS = 5
_PICTURE_WIDTH = 0.2  # as a share of the printable width
_MIN_TABLE_WIDTH = 120.0  # mm between the margins that a table of pictures needs
_LONG_WORD = re.compile(r"[^\s\u2e80-\U0001faff]{24}(?=\S)")


class Thumbnails:
    """An old face is laid out again from the old files, and shown only if its fingerprint
    equals that of the printed face."""

    def __init__(self, baseline: Baseline, old: Json, contents: Contents) -> None:
        self._baseline, self._old, self._compositor = baseline, old, contents.compositor
        self._pieces = {piece.label: piece for piece in contents.pieces}
        self._fingerprint = Fingerprinter().of
        self.shown: list[Frame] = []

    def pair(self, change: Change, max_size: float) -> tuple[Art | None, Art | None]:
        """The old and the new front, or the backs if only those differ. `max_size` is in mm."""
        new = self._pieces[change.new["id"]] if change.new else None
        with suppress(*_LAYOUT_ERRORS):
            if change.old and self._old_edition:
                in_color, in_ink, pieces = self._old_edition
                old = pieces.get(change.old["id"])
                faces = old and (in_color.face(old), in_color.face(old, "back"))
                if old and faces and self._fingerprint(*faces) == change.old["fingerprint"]:
                    front = self._fingerprint(in_ink.face(old))
                    same_front = new and front == self._fingerprint(self._compositor.face(new))
                    side = "back" if same_front and change.status == "changed" else "front"
                    old_art = self._art(in_ink, old, side, max_size)
                    return old_art, self._art(self._compositor, new, side, max_size)
        return None, self._art(self._compositor, new, "front", max_size)

    @cached_property
    def _old_edition(self) -> tuple[Compositor, Compositor, dict[str, Piece]] | None:
        game = self._old["game"]
        with suppress(*_LAYOUT_ERRORS):
            project = self._baseline.old_project(game)
            if game in game_names(project.root):
                _, edition = self._baseline.edition(self._old)
                in_color, ink = Compositor(edition, project.fonts), self._compositor.ink
                in_ink = in_color if ink == "color" else Compositor(edition, project.fonts, ink)
                return in_color, in_ink, {piece.label: piece for piece in edition.pieces}
        return None

    def _art(
        self, compositor: Compositor, piece: Piece | None, side: str, max_size: float
    ) -> Art | None:
        if piece is None:
            return None
        rect = Rect(0, 0, *piece.definition.size)
        scale = min(1.0, max_size / max(rect.width, rect.height))
        path = outline(piece.shown_shape, rect)
        edge = Shape(path, None, Stroke(_EDGE, _EDGE_WIDTH / scale))
        symbol = compositor.figure(piece, side)
        self.shown.append(Frame(*rect[2:], (Stamp(symbol), edge) if symbol else (edge,)))
        return Art(self.shown[-1], scale)


def reprint_notes(
    comparison: Comparison,
    identity: Json,
    two_sided: list[int] | None,
    thumbnails: Thumbnails,
    compositor: Compositor,
    width: float,
    *,
    is_public: bool,
) -> list[b.Block]:
    """`two_sided` are the pages for a two-sided rulebook, or None if there is no choice of files.

    `width` is the printable width in mm. Notes that are `is_public` name no unprinted value.
    """
    notes = _Notes(compositor, is_public)
    return [
        *notes.opening(comparison.old, identity),
        *notes.take_out(comparison),
        *(() if two_sided is None else notes.rulebook(comparison.pages, two_sided)),
        *notes.old_beside_new(comparison.changes, thumbnails, width),
    ]


class _Notes:
    def __init__(self, compositor: Compositor, is_public: bool) -> None:
        self._is_public = is_public
        self._words, self._typesetter = compositor.edition.words, compositor.typesetter

    def opening(self, old: Json, identity: Json) -> Iterator[b.Block]:
        ((kind, name),) = identity.items()
        yield self._heading("title")
        edition = {"language": old["language"], "players": as_flag(players_of(old))}
        yield b.Paragraph(self._text(f"since_{kind}", name=name[:8], **edition))

    def take_out(self, comparison: Comparison) -> Iterator[b.Block]:
        taken = [change for change in comparison.changes if change.surplus or change.patched]
        lines = list(self._by_set(taken) if len(taken) > MOST_DESIGNS else self._by_piece(taken))
        last = len(comparison.old["rulebook"])
        if pages := [page for page in comparison.pages + comparison.dropped_pages if page <= last]:
            lines.append(self._words("reprint.pages", pages=number_ranges(pages)))
        if comparison.old.get("tuck_box") not in (None, comparison.new.get("tuck_box")):
            lines.append(self._words("reprint.tuck_box"))
        if not lines:
            yield b.Paragraph(self._text("keep_all"))
            return
        yield self._heading("take_out")
        if len(taken) > MOST_DESIGNS:
            yield b.Paragraph(self._text("by_set"))
        yield b.Columns(3, 45.0)
        yield from (b.ListItem("checkbox", [b.Paragraph(b.Text(t), "checklist")]) for t in lines)
        yield b.Columns(1)
        if any(change.patched for change in taken):
            yield b.Paragraph(self._text("patch"))

    def rulebook(self, pages: list[int], two_sided: list[int]) -> Iterator[b.Block]:
        if pages or two_sided:
            yield self._heading("rulebook")
        if pages:
            yield b.Paragraph(self._text("one_sided", pages=number_ranges(pages)))
        if two_sided and two_sided != pages:
            yield b.Paragraph(
                self._text("two_sided", file=TWO_SIDED_RULEBOOK, pages=number_ranges(two_sided))
            )

    def old_beside_new(
        self, changes: list[Change], thumbnails: Thumbnails, width: float
    ) -> Iterator[b.Block]:
        shown = [change for change in changes if change.status in ("changed", "removed")]
        if not shown:
            return
        yield self._heading("changes")
        use_table, rows = width >= _MIN_TABLE_WIDTH, []
        shown.sort(key=lambda change: change.only in ("renumbered", "restyled", "pnpgen"))
        for change in shown[:_MAX_PICTURES]:
            old, new = thumbnails.pair(change, width * (_PICTURE_WIDTH if use_table else 0.3))
            about = b.Text("\n".join(self._describe(change)))
            if use_table:
                missing = self._text("unknown") if change.new else b.Text("")
                rows.append([old or missing, new or b.Text("–"), about])
            else:
                yield from (b.Paragraph(about), b.Gallery([art for art in (old, new) if art]))
        if rows:
            header = [self._text(key) for key in ("old", "new", "what")]
            picture = b.Column("center", b.Length(width * _PICTURE_WIDTH + 4))
            yield b.Table([picture, picture, b.Column("start")], header, rows)
        if (more := len(shown) - _MAX_PICTURES) > 0:
            yield b.Paragraph(self._text("more", count=more))

    def _describe(self, change: Change) -> Iterator[str]:
        yield f"**{self._name(change.piece)}** · {self._printable(escape(change.piece['id']))}"
        if change.status == "removed":
            yield self._words("reprint.removed")
            return
        if change.only:
            yield self._printable(self._words(f"reprint.{change.only}", name=change.old["name"]))
            return
        fields = list(change.fields().items())
        if self._is_public:
            printed = [(n, (escape(a), escape(b))) for n, a, b in piece_differences(change)]
            fields = printed + [each for each in fields if each[0] == "count"]
        for name, pair in fields[:_MAX_FIELDS]:
            old, new = map(self._printable, shorten_pair(*pair, 120))
            label = self._words("reprint.count") if name == "count" else escape(name)
            yield f"{self._printable(label)}\\: " * bool(name) + f"{old} → {new}"
        if len(fields) > _MAX_FIELDS:
            yield "…"
        if change.status == "changed" and all(name == "count" for name, _ in fields):
            yield self._words("reprint.look")
        if change.patched:
            yield self._words("reprint.parts", parts=", ".join(change.parts))

    def _by_piece(self, changes: list[Change]) -> Iterator[str]:
        names = Counter(change.old["name"] for change in changes)
        for change in changes:
            name = self._name(change.old)
            if names[change.old["name"]] > 1:
                name += f" ({self._printable(escape(change.old['id']))})"
            if change.patched:
                parts = self._words("reprint.parts", parts=", ".join(change.parts))
                yield f"{change.patched} × {name} · {parts}"
            if change.surplus:
                yield f"{change.surplus} × {name}"

    def _by_set(self, changes: list[Change]) -> Iterator[str]:
        sets = Counter[str]()
        for change in changes:
            sets[change.old["id"].partition("/")[0]] += change.surplus + change.patched
        return (f"{count} × {self._printable(escape(name))}" for name, count in sets.items())

    def _name(self, piece: Json) -> str:
        name = " ".join(piece["name"][:120].split()) or piece["id"]
        return self._printable(escape(name).replace("\\:", ":"))

    def _printable(self, markup: str) -> str:
        """Replace what cannot be typeset: an old value may use an icon or a font that is gone."""
        markup = _LONG_WORD.sub("\\g<0>\u200b", printable(markup))
        for attempt in (markup, escape(markup)):
            if self._can_typeset(attempt):
                return attempt
        return escape("".join(char if self._can_typeset(char) else "?" for char in markup))

    def _can_typeset(self, markup: str) -> bool:
        return not self._typesetter.set(markup, LOOK.styles["table_cell"]).faults

    def _heading(self, key: str) -> b.Block:
        return b.Heading(self._text(key), 2)

    def _text(self, key: str, **values: object) -> b.Text:
        return text_of(self._words(f"reprint.{key}", **values))
