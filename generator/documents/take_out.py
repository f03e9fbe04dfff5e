"""What to take out of a box that is for a range of players."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from generator.base.markup import escape, plain_line
from generator.documents.flow import blocks as b
from generator.documents.flow.strips import text_of
from generator.resolve.edition import Edition

_MOST_NAMED = 6  # designs of one set and mark; more are only counted


def take_out_list(edition: Edition, level: int) -> Iterator[b.Block]:
    """Nothing if every piece is always used. `level` is that of its heading."""
    marks: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for piece in (piece for piece in edition.marked.values() if piece.mark):
        marks[piece.mark][plain_line(piece.set.title)][piece.name] += piece.count
    if marks:
        yield b.Heading(text_of(edition.words("box.marked")), level)
        yield b.Paragraph(text_of(edition.words("box.take_out")))
    for mark, sets in sorted(marks.items()):
        parts = Counter[str]()
        for title, names in sets.items():
            parts.update(names if len(names) <= _MOST_NAMED else {title: names.total()})
        listed = " · ".join(f"{count}\xa0×\xa0{escape(name)}" for name, count in parts.items())
        line = b.Text(f"**{edition.words.players(mark)}** · {listed}", edition.game.title.place)
        yield b.ListItem("bullet", [b.Paragraph(line)])
