"""Where each phrase prints and about how many characters fit there, as notes for translators."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from generator.base.diagnostics import Fault, Place, Report
from generator.base.frame import Glyphs, Group, Item
from generator.base.markup import escape, plain
from generator.base.options import PrintOptions
from generator.base.sizes import PT
from generator.build.box import CardStack, tuck_box
from generator.build.contents import lay_out
from generator.layout.compiled_layout import DrawnFace
from generator.layout.compositor import Compositor
from generator.layout.nodes.text import TextBox
from generator.layout.tree import PIECE
from generator.project.folder import LoadedGame
from generator.resolve.edition import Edition
from generator.resolve.phrases import Phrase, Wording
from generator.resolve.tool_words import ToolWords
from generator.resolve.values import Skipped, Text, lineage
from generator.text.fonts import FontLibrary

# The lengths that are tried. Each is a round number, at most a quarter more than the one before.
_ROUND = (10, 12, 14, 16, 18, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90)
_STEPS = (*range(1, 10), *_ROUND, *(10 * each for each in _ROUND), 1000)
_LAYOUTS_TRIED = 3  # of those that print one phrase
_PIECES_TRIED = 20  # for one field of one layout; further pieces get the least of these
_PLACES_NAMED = 3
ANY_LENGTH = "Any length fits: the text flows on."


class Use(NamedTuple):
    face: DrawnFace
    markup: str
    is_part: bool  # the phrase is only a part of this text


class Space(NamedTuple):
    """Two notes for a translator."""

    where: str
    length: str


class _Attempt(NamedTuple):
    misfits: set[tuple[str, Place]]  # the code and the node of each text that does not fit
    has_shrunk: bool  # the text that was tried is set smaller than its style asks


_FLOWING = Space("In the rulebook's text or tables", ANY_LENGTH)


def spaces(
    loaded: LoadedGame, language: str, fonts: FontLibrary, phrases: Sequence[Phrase]
) -> dict[Phrase, Space]:
    """For each phrase that a piece, the rulebook or the box prints, with the most players. The
    source texts are laid out in the fonts and sizes of `language`."""
    game, report, options = loaded.game, Report(draft=True), PrintOptions()
    try:
        edition = Edition(game, language, game.players[-1], report, _as_typed)
        compositor = Compositor(edition, fonts, traced=True)
    except (Fault, Skipped):  # `check` reports it
        return {}
    in_book: set[str] = set()
    with report.catching(), suppress(Skipped):
        contents = lay_out(compositor, loaded.rulebook, options, fingerprints=False)
        origins = contents.rulebook.pages[0].origins if contents.rulebook else ()
        in_book = {source for each in origins if not each.node for source in each.sources}
        if game.box:
            tuck_box(compositor, contents.printables, options, CardStack())
    ruler, uses = _Ruler(compositor, language), _uses(compositor.drawn)
    found = {}
    for phrase in phrases:
        if own := uses.get(phrase.address):
            found[phrase] = Space(_where([use.face for use in own]), ruler.note(own))
        elif phrase.address in in_book:
            found[phrase] = _FLOWING
    return found


def _as_typed(phrase: Phrase) -> Wording:
    return Wording(phrase.scalar.text, phrase.scalar.place)


def _texts(face: DrawnFace) -> list[str]:
    boxes = (each.box for each in face.paintings if each.is_content)
    return [text for box in boxes if (text := box.printed_text())]


def _uses(faces: list[DrawnFace]) -> dict[str, list[Use]]:
    """By the addresses of phrases."""
    found: dict[str, list[Use]] = defaultdict(list)
    for face in faces:
        for markup in _texts(face):
            for part in lineage(markup):
                if part.phrase:
                    is_part = len(plain(part).strip()) < len(plain(markup).strip())
                    found[part.phrase].append(Use(face, markup, is_part))
    return found


def _where(faces: Iterable[DrawnFace]) -> str:
    groups: dict[tuple[str, str, str], dict[object, str]] = defaultdict(dict)
    others: dict[str, None] = {}
    for face in faces:
        if piece := face.scope.get(PIECE):
            side = "the back of " * (face.scope.get("side") == "back")
            with suppress(Skipped):
                names = groups[side, piece.kind, " ".join(plain(piece.set.title).split())]
                names[piece.definition.id] = piece.name
        else:
            others["the box" if "panel" in face.scope else "a drawing in the rulebook"] = None
    places = []
    for (side, kind, title), names in groups.items():
        first = next(iter(names.values()), "")
        some = f"{len(names)} {kind}s of “{title}”, such as “{first}”"
        places.append(side + (some if len(names) > 1 else f"the {kind} “{first}”"))
    if (more := len(places) - _PLACES_NAMED) > 1:
        places[_PLACES_NAMED:] = [f"pieces of {more} more sets"]
    return "On " + "; ".join([*places, *others])


class _Steps(NamedTuple):
    """Indexes into `_STEPS`."""

    most: int
    unshrunk: int


class _Ruler:
    """Finds the longest text that fits by laying the face out again, as the build would."""

    def __init__(self, compositor: Compositor, language: str) -> None:
        self._compositor = compositor
        # Everyday prose in the language's own script, where pnpgen has some.
        prose = plain(ToolWords(language)("guide.pawn"))
        self._prose = f"{prose} " * (_STEPS[-1] // len(prose) + 1)
        self._known: dict[object, dict[object, _Steps]] = defaultdict(dict)

    def note(self, uses: list[Use]) -> str:
        by_layout: dict[object, Use] = {}
        uses = [use for use in uses if not use.is_part] or uses
        for use in sorted(uses, key=lambda use: -sum(map(len, _texts(use.face)))):
            by_layout.setdefault(use.face.compiled, use)  # the fullest face of each
        tried = sorted(by_layout.values(), key=lambda use: PIECE not in use.face.scope)[
            :_LAYOUTS_TRIED
        ]
        (most, unshrunk), use = min(
            ((self._measured(use), use) for use in tried), key=itemgetter(0)
        )
        length = _STEPS[most]
        about = "Over" if length == _STEPS[-1] else "About"
        fit = f"{about} {length:,} character{'s fit' if length > 1 else ' fits'}"
        text = " ".join(plain(use.markup).split())
        if use.is_part:
            fit += f" in the whole of “{text if len(text) <= 60 else text[:59] + '…'}”"
        if 0 < unshrunk < most:
            fit += f" ({_STEPS[unshrunk]:,} at full size)"
        return f"{fit}. The source prints {len(text):,}."

    def _measured(self, use: Use) -> _Steps:
        """Faces whose other texts are about as long have the same room."""
        face, markup, _ = use
        subject = markup.subject if isinstance(markup, Text) else ""
        field = subject.rpartition(".")[2] if "/" in subject else str(markup)
        known = self._known[face.compiled, field]
        others = tuple(len(text).bit_length() for text in _texts(face) if text != markup)
        if others not in known:
            if len(known) >= _PIECES_TRIED:
                return min(known.values())
            known[others] = self._measure(use, next(reversed(known.values()), None))
        return known[others]

    def _measure(self, use: Use, guess: _Steps | None) -> _Steps:
        face, markup, _ = use

        @cache
        def attempt(step: int) -> _Attempt:
            return self._attempt(face, markup, escape(self._prose[: _STEPS[step]]))

        def fits(step: int) -> bool:
            """Ignore overflows that a single letter also causes."""
            return not attempt(step).misfits or attempt(step).misfits <= attempt(0).misfits

        most = _last(fits, len(_STEPS), guess and guess.most)
        unshrunk = _last(lambda at: not attempt(at).has_shrunk, most + 1, guess and guess.unshrunk)
        return _Steps(most, unshrunk)

    def _attempt(self, face: DrawnFace, old: str, new: str) -> _Attempt:
        """Draw the face with `new` in place of `old`."""
        self._compositor.stand_ins = {old: new}
        self._compositor.texts_drawn.clear()
        tried = face.compiled.drawn(face.scope, id(face))
        codes = ((each.fault.code, each.place) for each in tried.problems if each.fault)
        has_shrunk = any(
            max(_sizes(each.items), default=math.inf) < each.box.style.size * PT - 1e-6
            for each in tried.paintings
            if each.is_content and isinstance(each.box, TextBox) and each.box.text is new
        )
        return _Attempt({c for c in codes if c[0] in ("overflow", "unsafe-text")}, has_shrunk)


def _sizes(items: Iterable[Item]) -> Iterator[float]:
    for item in items:
        if isinstance(item, Glyphs):
            yield item.size
        elif isinstance(item, Group):
            yield from _sizes(item.items)


def _last(holds: Callable[[int], bool], end: int, guess: int | None) -> int:
    """The last step before `end` that holds: a binary search that tries the guess first."""
    low, high = 0, end
    first = [] if guess is None else [guess, guess + 1, guess - 1]
    while high - low > 1:
        step = next((each for each in first if low < each < high), (low + high) // 2)
        low, high = (step, high) if holds(step) else (low, step)
    return low
