"""The symbols by which a board names its tiles."""

from generator.base.diagnostics import Fault, Place, Report, suggest
from generator.load.model import SetDef
from generator.load.nodes import Node, Scalar, Sequence, scalars

Line = tuple[list[str], Place]


class Symbols:
    """A tile's `symbol` wins over an id, and that over an icon."""

    def __init__(self, tiles: SetDef, subject: str, report: Report) -> None:
        self.subject, self.report = subject, report
        icons: dict[str, str] = {}
        for tile in tiles.pieces.values():
            if isinstance(icon := tile.front.values.get("icon"), Scalar):
                # An icon that two tiles share is not a symbol for either.
                icons[_bare(icon.text)] = "" if _bare(icon.text) in icons else tile.id
        typed: dict[str, str] = {}
        for tile in tiles.pieces.values():
            if isinstance(symbol := tile.settings.get("symbol"), Scalar) and symbol.text:
                other = typed.setdefault(_bare(symbol.text), tile.id)
                if other != tile.id:
                    message = f"`{other}` has the symbol `{symbol.text}` too"
                    report.error(Fault(message, "give each tile its own", symbol.place))
        self._ids = {icon: id for icon, id in icons.items() if id}
        self._ids |= {id: id for id in tiles.pieces} | typed

    def get(self, symbol: str) -> str | None:
        return self._ids.get(_bare(symbol))

    def require(self, symbol: str, line: Place) -> str | None:
        """Like `get`, but reports a symbol that no tile has."""
        if not (id := self.get(symbol)):
            message = f"no tile has the symbol `{symbol}`"
            hint = suggest(symbol, self._ids) or "add a tile that has it as its `symbol`"
            self.report.error(Fault(message, hint, place_of(symbol, line), subject=self.subject))
        return id


def lines_of(node: Node) -> list[Line]:
    """The words in each line of a text, or in each item of a list."""
    if isinstance(node, Sequence):
        return [
            ([word for _, scalar in scalars(item) for word in scalar.text.split()], item.place)
            for item in node.items
        ]
    assert isinstance(node, Scalar)
    source, first, _, _ = node.place
    lines = []
    for number, text in enumerate(node.text.split("\n"), first + 1):
        if words := text.split():
            place = Place(source, number, source.line(number).find(words[0]) + 1 or 1)
            lines.append((words, place if is_block(node) else node.place))
    return lines


def without_commas(words: list[str]) -> list[str]:
    return " ".join(words).replace(",", " ").replace("，", " ").split()


def is_block(node: Scalar) -> bool:
    """Whether the text starts with `|`, and so keeps its lines."""
    source, line, column, _ = node.place
    return source.line(line)[column - 1 : column] == "|"


def place_of(word: str, line: Place) -> Place:
    column = line.source.line(line.line).find(word, line.column - 1) + 1
    return line._replace(column=column or line.column)


def _bare(symbol: str) -> str:
    return symbol.replace("\ufe0f", "")
