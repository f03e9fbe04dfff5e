"""Choosing where a paragraph's lines end. Widths are in em."""

import re
from bisect import bisect_left, bisect_right

from generator.text.paragraph import SPACES, Paragraph
from generator.text.writing_system import CLOSING_MARKS, ICON

_PUNCTUATION = re.compile(f"[{CLOSING_MARKS},.;:!?،؛] ?")
_CHARACTER = re.compile(rf"[^\W_]|[{ICON}■-➿]")  # not punctuation
_PUNCTUATION_BONUS = 2.5  # em of imbalance that is accepted to end a centred line at punctuation
_SPLIT_WORD_PENALTY = 1.6  # em of imbalance that is accepted to keep a Chinese word whole
_MAX_BALANCED_LINES = 8  # lines
_MAX_TITLE_LENGTH = 28  # characters; finding the words of longer texts would slow every card


def wrap(paragraph: Paragraph, width: float, min_fill: float = 0.0) -> tuple[list[int], bool]:
    """Greedy line breaking. Returns the lines' ends, and whether all lines fit the width.
    A line that is less full than `min_fill` (0 to 1) may end inside a word."""
    length = len(paragraph.text)
    if paragraph.width(0, length) <= width:
        return [length], True
    ends: list[int] = []
    start, fits = 0, True
    while start < length:
        end = line_end(paragraph, start, width, min_fill)
        if end == start:
            end, fits = paragraph.breaks.next(start), False
        ends.append(end)
        start = end
    return ends, fits


def line_end(paragraph: Paragraph, start: int, width: float, min_fill: float) -> int:
    """Where the fullest line from `start` ends; `start` itself if nothing fits."""
    limit = _latest_end(paragraph, start, width)
    end = _last_break(paragraph, start, limit, width)
    if min_fill and end < len(paragraph.text) and paragraph.width(start, end) < min_fill * width:
        return _break_in_word(paragraph, start, end, limit, width)
    return end


def balanced(paragraph: Paragraph, width: float, ends: list[int]) -> list[int]:
    """The same number of lines with similar widths, ending at punctuation if some is near."""
    allowed, edges, text = paragraph.breaks.allowed, paragraph.edges, paragraph.text
    if len(ends) > _MAX_BALANCED_LINES or not all(map(allowed, ends)):
        return ends
    # From the last line back: how early each may end, so that the rest still fit.
    earliest = [len(text)]
    for latest in ends[-2::-1]:
        end = earliest[-1]
        start = max(1, bisect_left(edges, edges[paragraph.visible_end(0, end)] - width - 0.5))
        while start < latest and not (paragraph.width(start, end) <= width and allowed(start)):
            start += 1
        earliest.append(min(start, latest))
    in_word = paragraph.breaks.inside_cjk_words() if len(text) <= _MAX_TITLE_LENGTH else set()
    bonus = _break_bonuses(paragraph)
    even: list[int] = []
    start = 0
    for lines_left in range(len(ends), 1, -1):
        # The 0.01 breaks ties in favour of a longer upper line.
        target = edges[start] + (edges[-1] - edges[start]) / lines_left + 0.01
        first = max(start + 1, earliest.pop())
        choices = [
            (
                abs(edges[end] - target)
                - bonus.get(end, 0.0)
                + _SPLIT_WORD_PENALTY * (end in in_word),
                end,
            )
            for end in range(first, min(_latest_end(paragraph, start, width) + 1, len(text)))
        ]
        for _, end in sorted(choices):
            if paragraph.width(start, end) <= width and allowed(end):
                break
        else:
            return ends
        even.append(end)
        start = end
    return [*even, len(text)]


def is_runt(paragraph: Paragraph, ends: list[int]) -> bool:
    """Whether the last of several lines has one character, not counting punctuation."""
    return len(ends) > 1 and not _has_two_characters(paragraph.text[ends[-2] : ends[-1]])


def without_runt(paragraph: Paragraph, width: float, ends: list[int]) -> list[int]:
    """Move text down from the line above, if possible, until the last line is not a runt."""
    text = paragraph.text
    above = ends[-3] if len(ends) > 2 else 0
    for start in range(ends[-2] - 1, above, -1):
        if paragraph.width(start, len(text)) > width or not _has_two_characters(text[above:start]):
            break
        if _has_two_characters(text[start:]) and paragraph.breaks.allowed(start):
            return [*ends[:-2], start, len(text)]
    return ends


def _has_two_characters(text: str) -> bool:
    first = _CHARACTER.search(text)
    return bool(first and _CHARACTER.search(text, first.end()))


def _break_bonuses(paragraph: Paragraph) -> dict[int, float]:
    """By position: breaks after punctuation are good, and hyphens are bad."""
    bonuses = dict.fromkeys(paragraph.breaks.hyphens, -_PUNCTUATION_BONUS)
    for mark in _PUNCTUATION.finditer(paragraph.text):
        bonuses[mark.start() + 1] = bonuses[mark.end()] = _PUNCTUATION_BONUS
    return bonuses


def _latest_end(paragraph: Paragraph, start: int, width: float) -> int:
    """No line from `start` can end later than this."""
    text, edges = paragraph.text, paragraph.edges
    room = width + paragraph.tracking + paragraph.overhang(start)
    limit = max(start, bisect_right(edges, edges[start] + room, start) - 1)
    if limit < len(text) and text[limit] in CLOSING_MARKS:
        limit += 1
    while limit < len(text) and text[limit] in SPACES:
        limit += 1
    return limit


def _last_break(paragraph: Paragraph, start: int, limit: int, width: float) -> int:
    allowed = paragraph.breaks.allowed
    while limit > start and not (allowed(limit) and paragraph.width(start, limit) <= width):
        limit -= 1
    return limit


def _break_in_word(paragraph: Paragraph, start: int, end: int, limit: int, width: float) -> int:
    """The last break that fits inside the word that begins at `end`, or `end` if none does."""
    breaks = paragraph.breaks
    # Look only a little past the line's end, so that a huge word does not take long.
    reach = min(limit + 8, len(paragraph.text))
    word_end = next((at for at in range(end + 1, reach) if breaks.allowed(at)), reach)
    for point in reversed(breaks.inside_word(end, word_end)):
        if paragraph.width(start, point) <= width:
            return point
    if end == start:
        for point in range(min(limit, word_end - 1), start, -1):
            if paragraph.width(start, point) <= width and breaks.allows_emergency_break(point):
                return point
    return end
