"""A box to tick for each piece."""

from collections.abc import Sequence

from generator.base.diagnostics import Place
from generator.base.markup import escape
from generator.documents.flow import blocks as b
from generator.documents.flow.strips import text_of
from generator.impose.model import Printable
from generator.layout.kept_typesetter import KeptTypesetter
from generator.resolve.tool_words import ToolWords
from generator.text.style import TextStyle
from generator.text.typesetter import Typesetter

MOST_DESIGNS = 300  # with more designs than this, the checklist has one line per set
_COLUMN_WIDTH = 34.0


def checklist(
    pieces: Sequence[Printable], typesetter: Typesetter | KeptTypesetter, words: ToolWords
) -> list[b.Block]:
    pieces = [piece for piece in pieces if piece.kind != "box"]
    if not pieces:
        return []
    sets: dict[str, list[Printable]] = {}
    for piece in pieces:
        sets.setdefault(piece.set_name, []).append(piece)
    blocks: list[b.Block] = [b.Heading(text_of(words("guide.checklist")), 2)]
    by_set = len(pieces) > MOST_DESIGNS
    if by_set:
        blocks.append(b.Paragraph(text_of(words("guide.checklist_by_set", designs=MOST_DESIGNS))))
    blocks.append(b.Columns(4, _COLUMN_WIDTH))
    for members in sets.values():
        first = members[0]
        title = _name_as_markup(first.set_title, typesetter)
        total = sum(len(piece.copies) for piece in members)
        if by_set:
            blocks.append(_line(total, title, first.place))
            continue
        blocks.append(b.Heading(b.Text(f"{title} · {total}", first.place), 3))
        named: dict[str, list[Printable]] = {}
        for piece in members:
            named.setdefault(piece.name, []).append(piece)
        for name, same_name in named.items():
            count = sum(len(piece.copies) for piece in same_name)
            blocks.append(_line(count, _name_as_markup(name, typesetter), same_name[0].place))
    return [*blocks, b.Columns(1)]


def _line(count: int, name: str, place: Place | None) -> b.Block:
    text = b.Text(f"{count} × {name}", place)
    return b.ListItem("checkbox", [b.Paragraph(text, "checklist")])


def _name_as_markup(name: str, typesetter: Typesetter | KeptTypesetter) -> str:
    """Escape a name as markup, but keep `:name:` as an icon if that icon exists."""
    with_icons = escape(name).replace("\\:", ":")
    if ":" in name and typesetter.set(with_icons, TextStyle()).faults:
        return escape(name)
    return with_icons
