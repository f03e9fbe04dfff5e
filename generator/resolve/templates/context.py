"""What a template needs besides names: the language, the theme's colours, a budget of work."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from generator.base import limits, reads
from generator.base.color import Color
from generator.base.diagnostics import Fault
from generator.resolve.values import Label, Record, Skipped, Text, located, spelled

Scope: TypeAlias = Mapping[str, Any]
Evaluate: TypeAlias = Callable[[Scope], Any]
CONTEXT = "$"  # the key of the Context in every scope; no template can use it as a name
_STEPS_TO_PARSE = 200


class Context:
    def __init__(self, language: str, color: Callable[[Any], Color], *, gaps: bool = False) -> None:
        self.language = language
        self.color = color
        self.gaps = gaps  # whether a name with no value may leave a gap in a text
        self._left = limits.TEMPLATE_WORK
        self._parsed: set[str] = set()
        self._results: dict[Any, Any] = {}
        self._shared_lists: set[int] = set()  # the identities of the lists in `_results`

    def is_shared(self, value: Any) -> bool:
        """Whether it is a set of pieces, or a list that was made from one."""
        return value.is_shared if isinstance(value, Record) else id(value) in self._shared_lists

    def once(self, inputs: tuple[Any, ...], compute: Callable[[], Any]) -> Any:
        """The result for these inputs. So `set | total` on every card visits the set once."""
        key = self._key(inputs), reads.is_recording()
        if key in self._results:
            result, found = self._results[key]
            reads.repeat(found)
            return result
        start = reads.mark()
        result = compute()
        self._results[key] = result, reads.bundled(start)
        if type(result) is tuple:
            self._shared_lists.add(id(result))
        return result

    def _key(self, value: Any) -> Any:
        if id(value) in self._shared_lists:
            return id(value)
        if type(value) is not tuple:
            return type(value), value  # 1 and true are equal, but print differently
        self.spend(len(value))
        return tuple(map(self._key, value))

    @property
    def steps_left(self) -> int:
        return self._left

    def allow_piece(self) -> None:
        """Add one piece's budget. So a big game passes, and a slow template stops early."""
        if self._left >= 0:
            self._left += limits.PIECE_WORK

    def admit(self, parsed: frozenset[str]) -> None:
        """Charge the budget for parsing these expressions, once for each."""
        if new := parsed - self._parsed:
            self._parsed |= new
            self.spend(sum(_STEPS_TO_PARSE + 20 * len(source) for source in new))

    def spend(self, steps: int) -> None:
        if self._left < 0:
            raise Skipped
        self._left -= steps
        if self._left < 0:
            message = f"templates and layouts take more than {limits.TEMPLATE_WORK:,} steps"
            hint = "work a shared value out once, in `rules`; draw a dense pattern as an SVG"
            raise Fault(message, hint, code="limit")

    def text(self, text: str) -> str:
        """Charge the budget for text that a template made, and check its length."""
        if len(text) > limits.TEXT_LENGTH:
            raise text_too_long()
        self.spend(len(text) // 20)
        return text


def joined(parts: list[str], scope: Scope, separator: str = "") -> str:
    """The parts as one text. Its errors point to where the longest part was typed."""
    if sum(map(len, parts)) + len(separator) * (len(parts) - 1) > limits.TEXT_LENGTH:
        raise text_too_long()
    text: str = scope[CONTEXT].text(separator.join(parts))
    if sources := [part for part in parts if isinstance(part, Text)]:
        longest = max(sources, key=len)
        result = located(text, longest.place, longest.subject, any(s.draft for s in sources))
        if any(type(part) is Label for part in sources):
            typed = separator.join(p.typed if type(p) is Label else p for p in parts)
            result = spelled(result, typed, Label)
        result.parts = (longest, *sources)
        return result
    return text


def text_too_long() -> Fault:
    message = f"the template makes more than {limits.TEXT_LENGTH:,} characters"
    return Fault(message, "make it shorter", code="limit")
