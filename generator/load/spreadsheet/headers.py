"""What people call a spreadsheet's columns, and which of its rows holds those names."""

import re
import unicodedata
from collections.abc import Container, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

_WORDS = Path(__file__).with_name("headers.yaml")
USUAL_FIELDS = (
    *("name", "text", "type", "cost", "image", "icon", "flavor", "color"),
    *("count", "players", "id", "focus", "zoom"),
)
_HEADER_SEARCH_ROWS = 30
_FULL_TITLE_ROWS = 4


def folded(header: str) -> str:
    """The form in which headers are compared."""
    return re.sub(r"[\s_]+", "_", unicodedata.normalize("NFKC", header).strip().casefold())


def plain(header: str) -> str:
    """A header without its case, accents, spaces, punctuation and a remark in brackets."""
    text = unicodedata.normalize("NFKD", header[:100]).casefold()
    return re.sub(r"(?<=.)\(.*\)|[\W_]", "", text)


class Meaning(NamedTuple):
    field: str
    rank: int  # how far down its list the header is
    language: str


@cache
def vocabulary() -> dict[str, dict[str, list[str]]]:
    """The lists of headers.yaml, by language and by their names."""
    lists = yaml.load(_WORDS.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return {
        language: {name: words.split(", ") for name, words in named.items()}
        for language, named in lists.items()
    }


@cache
def _meanings() -> dict[str, list[Meaning]]:
    found: dict[str, list[Meaning]] = {}
    for language, lists in vocabulary().items():
        for field, headers in lists.items():
            for rank, header in enumerate(headers if field != "words" else ()):
                found.setdefault(plain(header), []).append(Meaning(field, rank, language))
    return found


def meanings(header: str) -> list[Meaning]:
    return _meanings().get(plain(header), [])


def usual_meanings(header: str) -> list[Meaning]:
    """The fields that such a column usually fills. `Nombre` is a name, and in French a count."""
    return [meaning for meaning in meanings(header) if meaning.field in USUAL_FIELDS]


def means_total(text: str) -> bool:
    return any(meaning.field == "total" for meaning in meanings(text))


def recognised(row: Sequence[str]) -> int:
    """How many fields have a usual header in this row."""
    return len({found[0].field for text in row[:200] if text and (found := usual_meanings(text))})


def header_index(rows: Sequence[Sequence[str]], known: Container[str] = ()) -> int:
    """Which of the rows, none of them empty, is the header: those above it are a title."""
    top = rows[:_HEADER_SEARCH_ROWS]
    filled = [sum(map(bool, row)) for row in top]
    wide = [index for index, count in enumerate(filled) if 2 * count > max(filled)]
    for index in wide:
        if all(folded(text) in known for text in top[index] if text):
            return index
    scores = [recognised(row) for row in top]
    best = scores.index(max(scores))
    # Under many full rows, headers are those of a second table: the rows are no title.
    is_below_cards = sum(index < best for index in wide) > _FULL_TITLE_ROWS
    if scores[best] > scores[wide[0]] and (scores[best] > 1 or best < wide[0]):
        return wide[0] if is_below_cards else best
    return wide[0]
