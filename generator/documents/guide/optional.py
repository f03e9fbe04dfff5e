"""The sets that players can do without, and what replaces them."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.documents.flow import blocks as b
from generator.documents.flow.strips import text_of
from generator.resolve.tool_words import ToolWords


class OptionalSet(NamedTuple):
    name: str
    title: str  # markup, as is the substitute
    pieces: int
    substitute: str


def optional_list(sets: Sequence[OptionalSet], skipped: bool, words: ToolWords) -> list[b.Block]:
    if not sets:
        return []
    advice = words("guide.optional_skipped" if skipped else "guide.optional_printed")
    blocks: list[b.Block] = [b.Heading(text_of(words("guide.optional")), 2)]
    blocks.append(b.Paragraph(text_of(advice)))
    for _, title, pieces, substitute in sets:
        line = " – ".join(filter(None, [f"**{pieces} × {' '.join(title.split())}**", substitute]))
        text = text_of(substitute or title)._replace(markup=line)
        blocks.append(b.ListItem("bullet", [b.Paragraph(text)]))
    return blocks
