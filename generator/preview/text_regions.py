"""Where each text is printed on a piece or a page, and which phrase it was typed as."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from generator.base.diagnostics import Fault, Report
from generator.base.frame import Frame, Glyphs, Group, Item, Stamp
from generator.base.geometry import Matrix, Rect, intersection, moved, then, union
from generator.base.markup import plain
from generator.documents.rulebook.document import lay_out_rulebook
from generator.layout.compositor import Compositor
from generator.load.unsaved import as_if_saved
from generator.output.extent import extent
from generator.preview.edition_views import EditionViews
from generator.project.folder import ProjectFolder
from generator.project.languages import translator
from generator.project.second_language import open_edition, with_second
from generator.resolve.edition import Edition
from generator.resolve.phrases import Phrase, Wording
from generator.resolve.values import Skipped, Text
from generator.text.typesetter import TextBlock

_IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_TEMPLATE = re.compile(r"\{\{.*?\}\}")
_SHARED = re.compile(r"\b(?:words|rules)(?:\.\w+)+")


class Region(NamedTuple):
    side: str
    rect: Rect
    address: str  # of its phrase; empty for a text that is not translated, such as a number
    subject: str  # the value that it shows, such as `fruit/apple.text`


class PrintedTexts(NamedTuple):
    regions: list[Region]
    addresses: list[str]  # of the phrases that it prints, also inside other texts


class TextFinder:
    """Lays an edition out again, and notes which phrases and texts each item uses."""

    def __init__(self, project: ProjectFolder, views: EditionViews) -> None:
        self._project, self._views = project, views

    def on_item(self, id: str) -> PrintedTexts:
        if id.startswith("rulebook.pdf/"):
            return self._pages.get(id, PrintedTexts([], []))
        with suppress(Fault, Skipped):
            tracer = _Tracer(self._project, self._views)
            return tracer.on_piece(self._views.renamed.get(id, id))
        return PrintedTexts([], [])

    def first_item_with(self, address: str) -> str | None:
        if not address.startswith(("rulebook:", "tool:")):
            tracer, owner = _Tracer(self._project, self._views), address.partition(".")[0]
            ids = [item.id for item in self._views.results["pieces"].items]
            for id in sorted(ids, key=lambda id: not f"{id}/".startswith(f"{owner}/")):
                with suppress(Fault, Skipped):
                    if address in tracer.on_piece(id).addresses:
                        return id
        return next((id for id, page in self._pages.items() if address in page.addresses), None)

    @cached_property
    def _pages(self) -> dict[str, PrintedTexts]:
        return dict(_Tracer(self._project, self._views).on_pages())


class _Tracer:
    def __init__(self, project: ProjectFolder, views: EditionViews) -> None:
        loaded, (_, language, players, ink), report = views.game.loaded, views.key, Report()
        if not loaded:
            raise Fault("the game cannot be read", "mend its errors first")
        self._rulebook, self._options = loaded.rulebook, views.options
        with as_if_saved(views.game.unsaved):
            self._translate = translator(loaded, language, report)
        self._used: dict[Phrase, Wording] = {}
        self._markups: dict[int, tuple[Item, list[str]]] = {}  # by the id() of a run of glyphs
        edition = Edition(loaded.game, language, players, report, self._noting_phrase)
        languages = with_second(loaded, language, None, report)
        if languages != language:
            with as_if_saved(views.game.unsaved):
                edition.second = open_edition(loaded, languages, players, report).second
        self._compositor = Compositor(edition, project.fonts, ink)
        typesetter = self._compositor.typesetter
        self._set, typesetter.set = typesetter.set, self._noting_text  # type: ignore[method-assign]

    def on_piece(self, id: str) -> PrintedTexts:
        piece = self._compositor.edition.find(id)
        faces = [(side, self._compositor.face(piece, side)) for side in ("front", "back")]
        regions = [each for side, face in faces if face for each in self._regions(side, face)]
        # A layout's phrases are all looked up when it is compiled, whether they print or not.
        used = [p.address for p in self._used if not p.address.startswith(("layout:", "tool:"))]
        return PrintedTexts(regions, _distinct([*(each.address for each in regions), *used]))

    def on_pages(self) -> Iterator[tuple[str, PrintedTexts]]:
        book = self._rulebook and lay_out_rulebook(self._rulebook, self._compositor, self._options)
        sources = {phrase.address: phrase.scalar.text for phrase in self._used}
        for number, page in enumerate(book.pages if book else (), 1):
            regions, addresses = list(self._regions("front", page)), []
            for address in (each.address for each in regions if "/" not in each.address):
                shared = _SHARED.findall(sources.get(address, ""))
                addresses += [address, *(f"game:{name}" for name in shared)]
            yield f"rulebook.pdf/{number}", PrintedTexts(regions, _distinct(addresses))

    def _noting_phrase(self, phrase: Phrase) -> Wording:
        source = Wording(phrase.scalar.text, phrase.scalar.place)
        self._used[phrase] = self._translate(phrase) if self._translate else source
        return self._used[phrase]

    def _noting_text(self, markup: str, *arguments: Any, **options: Any) -> TextBlock:
        """Equal texts share their glyphs, so each call gets copies that can be told apart."""
        block, call = self._set(markup, *arguments, **options), [markup]
        copies = {id(item): item._replace() for item in block.items}
        self._markups |= {id(item): (item, call) for item in copies.values()}

        def copied(items: tuple[Item, ...]) -> tuple[Item, ...]:
            return tuple(copies.get(id(item), item) for item in items)

        lines = tuple(line._replace(items=copied(line.items)) for line in block.lines)
        return block._replace(lines=lines, items=copied(block.items))

    def _regions(self, side: str, frame: Frame) -> Iterator[Region]:
        """One for each text. A text that goes on in another column has one there too."""
        parts: list[tuple[list[str], Rect]] = []
        for call, box in self._runs(frame.items, _IDENTITY):
            if parts and parts[-1][0] is call and box.bottom > parts[-1][1].y:
                box = union((parts.pop()[1], box)) or box
            parts.append((call, box))
        for (markup,), box in parts:
            subject = markup.subject if isinstance(markup, Text) else ""
            inside = intersection(box, Rect(0, 0, frame.width, frame.height))
            if inside and subject != "tool:draft.mark":
                yield Region(side, inside, self._address(markup), subject)

    def _runs(self, items: Iterable[Item], matrix: Matrix) -> Iterator[tuple[list[str], Rect]]:
        for item in items:
            if id(item) in self._markups:
                if isinstance(item, Glyphs | Group) and (box := extent(item)):
                    yield self._markups[id(item)][1], moved(box, matrix)
            elif isinstance(item, Group | Stamp):
                inner = item.items if isinstance(item, Group) else item.symbol.items
                yield from self._runs(inner, then(item.transform or _IDENTITY, matrix))

    def _address(self, markup: str) -> str:
        """By where the text was typed, or else the phrase that makes up the most of it."""
        if isinstance(markup, Text):
            if markup.subject.startswith("tool:"):
                return markup.subject
            for phrase, wording in self._used.items():
                if wording.place == markup.place:
                    return phrase.address
        text, best = plain(markup).casefold(), (0, "")
        for phrase, wording in self._used.items():
            parts = [part.strip() for part in _TEMPLATE.split(plain(wording.text).casefold())]
            if all(part in text for part in parts) and (length := sum(map(len, parts))) > best[0]:
                best = length, phrase.address
        return best[1]


def _distinct(addresses: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, addresses)))
