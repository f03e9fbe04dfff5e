"""Splitting a text that is too long for its box."""

import re
from bisect import bisect_left
from collections.abc import Callable

from generator.base.markup import Span, parse, written

_BREAK = re.compile(r"\s+|(?<=[、。，；！？])")
_SENTENCE_ENDS = tuple(".!?。！？\n")
_MORE = "\xa0→"
_WORDS_GIVEN_UP = 12  # to end with a whole sentence


def split(markup: str, fits: Callable[[str], bool]) -> tuple[str, str] | None:
    """The longest start that fits, with a sign that it goes on, and the rest. Both are markup."""
    spans = parse(markup)
    cuts = [
        (index, match.end())
        for index, span in enumerate(spans)
        for match in _BREAK.finditer("" if span.icon else span.text)
    ]

    def parts(cut: tuple[int, int]) -> tuple[list[Span], list[Span]]:
        (index, at), span = cut, spans[cut[0]]
        head, tail = span._replace(text=span.text[:at]), span._replace(text=span.text[at:])
        return [*spans[:index], head], [tail, *spans[index + 1 :]]

    def start(cut: tuple[int, int]) -> str:
        return written(parts(cut)[0]).rstrip() + _MORE

    fitting = cuts[: bisect_left(cuts, True, key=lambda cut: not fits(start(cut)))]
    if not fitting:
        return None
    near = reversed(fitting[-_WORDS_GIVEN_UP:])
    ends = (cut for cut in near if parts(cut)[0][-1].text.rstrip(" ").endswith(_SENTENCE_ENDS))
    best = next(ends, fitting[-1])
    return start(best), written(parts(best)[1]).strip()
