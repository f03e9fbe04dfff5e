"""Where each phrase prints and about how many characters fit there, as notes for translators."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from operator import itemgetter
from typing import Literal, NamedTuple

from generator.base.diagnostics import Fault
from generator.base.markup import escape, plain
from generator.project.folder import LoadedGame
from generator.project.shared_names import SHARED_NAME
from generator.resolve.phrases import Phrase, printed_strings
from generator.resolve.templates.template import split
from generator.resolve.tool_words import ToolWords
from generator.resolve.values import Skipped, Text
from generator.text.fonts import FontLibrary
from generator.translate.printed_texts import Attempt, PrintedFace, PrintedTexts

# The lengths that are tried. Each is a round number, at most a quarter more than the one before.
_ROUND = (10, 12, 14, 16, 18, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90)
_STEPS = (*range(1, 10), *_ROUND, *(10 * each for each in _ROUND), 1000)
_LAYOUTS_TRIED = 3  # of those that print one phrase
_PIECES_TRIED = 20  # for one field of one layout; further pieces get the least of these
_PLACES_NAMED = 3
ANY_LENGTH = "Any length fits: the text flows on."
_GAP = "\U000f0000"  # stands for a value


class Use(NamedTuple):
    face: PrintedFace
    markup: str
    is_part: bool  # the phrase is only a part of this text


class Room(NamedTuple):
    where: str
    length: str


# The room of a text that only the rulebook's prose or tables print.
_FLOWING = Room("In the rulebook's text or tables", ANY_LENGTH)


def rooms(
    loaded: LoadedGame, language: str, fonts: FontLibrary, phrases: Sequence[Phrase]
) -> dict[Phrase, Room]:
    """For each phrase that a piece, the rulebook or the box prints, with the most players."""
    try:
        printed = PrintedTexts(loaded, language, fonts)
    except (Fault, Skipped):  # `check` reports it
        return {}
    ruler = _Ruler(printed, language)
    found = {
        phrase: Room(_where([use.face for use in uses]), ruler.note(uses))
        for phrase, uses in _uses(printed.faces, phrases).items()
    }
    book = "\n".join(sorted(map(plain, printed.flowing)))
    others = (phrase for phrase in phrases if phrase not in found)
    return found | {phrase: _FLOWING for phrase in others if _share(phrase.scalar.text, book)}


def _uses(faces: list[PrintedFace], phrases: Sequence[Phrase]) -> dict[Phrase, list[Use]]:
    """A text knows where its longest value was typed. Its other parts are found by their words."""
    by_place = {phrase.scalar.place: phrase for phrase in phrases}
    texts: dict[tuple[str, Phrase | None], list[tuple[PrintedFace, str]]] = defaultdict(list)
    for face in faces:
        for markup in face.texts:
            phrase = by_place.get(markup.place) if isinstance(markup, Text) else None
            texts[plain(markup).strip(), phrase].append((face, markup))
    of_piece: dict[str, list[Phrase]] = defaultdict(list)
    for phrase in phrases:
        if not phrase.address.startswith("rulebook:") or "#" in phrase.address:
            of_piece[_piece_of(phrase)].append(phrase)
    found: dict[Phrase, list[Use]] = defaultdict(list)
    for (text, owner), places in texts.items():
        piece = places[0][0].piece
        own = of_piece.get(f"{piece.set.label}/{piece.definition.id}", []) if piece else []
        for phrase in dict.fromkeys([*filter(None, [owner]), *own, *of_piece[""]]):
            share = _share(phrase.scalar.text, text)
            is_filled_in = share == "all" and "{{" in phrase.scalar.text
            if phrase is owner or is_filled_in or (share and _may_hold(owner, phrase)):
                found[phrase] += (
                    Use(*at, share == "part") for at in places if _draws(at[0], phrase)
                )
    return {phrase: uses for phrase, uses in found.items() if uses}


def _piece_of(phrase: Phrase) -> str:
    """Empty for a text that any face may print."""
    owner = phrase.address.partition(".")[0]
    return "" if ":" in owner else owner


def _may_hold(owner: Phrase | None, phrase: Phrase) -> bool:
    """A text that was typed as one phrase holds another only if it names that one."""
    if owner is None or owner.address.startswith("layout:"):
        return True
    name = SHARED_NAME.match(phrase.address.removeprefix("game:"))
    return bool(name and name[0] in owner.scalar.text)


def _draws(face: PrintedFace, phrase: Phrase) -> bool:
    kind, _, name = phrase.address.partition(".")[0].partition(":")
    if kind == "layout":
        return name in ("theme", face.compiled.layout.name)
    return kind != "rulebook" or not face.piece


def _share(source: str, text: str) -> Literal["all", "part", ""]:
    """How much of a printed text the source may have given."""
    for literals in _literals(source):
        end = 0
        for literal in literals:
            if (start := text.find(literal, end)) < 0:
                break
            end = start + len(literal)
        else:
            if len(literals) > 1:
                return (
                    "all"
                    if text.startswith(literals[0]) and text.endswith(literals[-1])
                    else "part"
                )
            if text == literals[0]:
                return "all"
            if re.search(rf"(?<![a-z]){re.escape(literals[0])}(?![a-z])", text):
                return "part"
    return ""


@lru_cache(maxsize=8192)
def _literals(source: str) -> list[list[str]]:
    """The words between the source's values, or else each of the words that it has in quotes."""
    parts = [source]
    with suppress(Fault):
        parts = split(source)
    literals = plain(_GAP.join(parts[::2])).strip().split(_GAP)
    if any(char.isalpha() for each in literals for char in each):
        return [literals]
    quoted = (plain(part[a:b]) for part in parts[1::2] for a, b in printed_strings(part))
    return [["", each, ""] for each in quoted if any(map(str.isalpha, each))]


def _where(faces: Iterable[PrintedFace]) -> str:
    groups: dict[tuple[str, str, str], dict[object, str]] = defaultdict(dict)
    others: dict[str, None] = {}
    for face in faces:
        if piece := face.piece:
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

    def __init__(self, printed: PrintedTexts, language: str) -> None:
        self._printed = printed
        # Everyday prose in the language's own script, where pnpgen has some.
        prose = plain(ToolWords(language)("guide.pawn"))
        self._prose = f"{prose} " * (_STEPS[-1] // len(prose) + 1)
        self._known: dict[object, dict[object, _Steps]] = defaultdict(dict)

    def note(self, uses: list[Use]) -> str:
        by_layout: dict[object, Use] = {}
        uses = [use for use in uses if not use.is_part] or uses
        for use in sorted(uses, key=lambda use: -sum(map(len, use.face.texts))):
            by_layout.setdefault(use.face.compiled, use)  # the fullest face of each
        tried = sorted(by_layout.values(), key=lambda use: not use.face.piece)[:_LAYOUTS_TRIED]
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
        others = tuple(len(text).bit_length() for text in face.texts if text != markup)
        if others not in known:
            if len(known) >= _PIECES_TRIED:
                return min(known.values())
            known[others] = self._measure(use, next(reversed(known.values()), None))
        return known[others]

    def _measure(self, use: Use, guess: _Steps | None) -> _Steps:
        face, markup, _ = use

        @cache
        def attempt(step: int) -> Attempt:
            return self._printed.attempt(face, markup, escape(self._prose[: _STEPS[step]]))

        def fits(step: int) -> bool:
            """What does not fit beside one letter either is not this text's fault."""
            return not attempt(step).misfits or attempt(step).misfits <= attempt(0).misfits

        most = _last(fits, len(_STEPS), guess and guess.most)
        unshrunk = _last(lambda at: not attempt(at).has_shrunk, most + 1, guess and guess.unshrunk)
        return _Steps(most, unshrunk)


def _last(holds: Callable[[int], bool], end: int, guess: int | None) -> int:
    """The last step before `end` that holds: a binary search that tries the guess first."""
    low, high = 0, end
    first = [] if guess is None else [guess, guess + 1, guess - 1]
    while high - low > 1:
        step = next((each for each in first if low < each < high), (low + high) // 2)
        low, high = (step, high) if holds(step) else (low, step)
    return low
