"""The YAML in a rulebook: its fenced blocks and its settings."""

from collections.abc import Iterable, Iterator

from generator.base.diagnostics import Fault, Report
from generator.load import keys
from generator.load.layouts import Layout, LayoutLibrary
from generator.load.nodes import Map, Node, Scalar, Sequence
from generator.load.rulebook import keys as rulebook_keys
from generator.load.rulebook.model import Entry, FenceDef, HeadingLayout, Prose

_CELL_KINDS = ("text", "icon", "piece")


def read_fence(kind: str, node: Map, address: str, layouts: LayoutLibrary) -> FenceDef | None:
    """None once its faults have been reported."""
    report = layouts.report
    if kind == "glossary":
        kind, node = "table", _glossary_table(node)
    with report.step() as reading:
        entry = Entry(keys.checked(node, rulebook_keys.FENCES[kind], report), address)
        _require(node, rulebook_keys.REQUIRED.get(kind, ()), f"a `{kind}` block", report)
        if "float" in entry.keys.entries and "wide" in entry.keys.entries:
            message = "a block cannot both float and be wide"
            report.error(Fault(message, "remove one of the two", entry.keys.key_places["wide"]))
        parts = _columns(entry, report) if kind == "table" else _exhibits(entry, report)
        layout = _layout(entry, layouts) if kind in ("draw", "page") else None
    broken = reading.has_errors or (layout and layout.broken)
    return None if broken else FenceDef(kind, entry, parts, layout)


def _glossary_table(node: Map) -> Map:
    """A glossary is a table whose rows and columns have defaults."""
    place, name = node.place, node.scalar("as")
    texts = (f"{{{{ {name.text if name else 'item'}.{key} }}}}" for key in ("term", "text"))
    cells = ({"text": text, "align": "start"} for text in texts)
    columns: list[Node] = [
        Map(
            {key: Scalar(text, place) for key, text in cell.items()},
            dict.fromkeys(cell, place),
            place,
        )
        for cell in cells
    ]
    usual: dict[str, Node] = {
        "rows": Scalar("{{ keywords }}", place),
        "columns": Sequence(columns, place),
    }
    return Map(usual | node.entries, dict.fromkeys(usual, place) | node.key_places, place)


def prose_of(fence: FenceDef) -> Iterator[Prose]:
    wanted = [(part, key) for part in fence.parts for key in ("header", "text", "label")]
    wanted += [(fence.entry, key) for key in ("title", "label", "caption")]
    return filter(None, (entry.prose(key) for entry, key in wanted))


def read_headings(settings: Map, layouts: LayoutLibrary) -> dict[int, HeadingLayout]:
    headings = {}
    for node in settings.list("headings"):
        entries = keys.checked(node, rulebook_keys.HEADING, layouts.report, "headings")
        if isinstance(node, Map):
            _require(node, rulebook_keys.HEADING, "an entry of `headings`", layouts.report)
        level, name, height = map(entries.scalar, rulebook_keys.HEADING)
        if level and name and height:
            headings[int(level.text)] = HeadingLayout(layouts.layout(name), height)
    return headings


def _require(node: Map, wanted: Iterable[str], what: str, report: Report) -> None:
    for key in wanted:
        value = node.entries.get(key)
        if value is None or not value[0]:
            report.error(Fault(f"{what} needs `{key}`", f"add `{key}: …`", node.place))


def _columns(table: Entry, report: Report) -> list[Entry]:
    columns = []
    for number, node in enumerate(table.keys.list("columns"), 1):
        with report.step() as checking:
            column = keys.checked(node, rulebook_keys.COLUMN, report)
        if not checking.has_errors and sum(key in column.entries for key in _CELL_KINDS) != 1:
            hint = 'write it as {header: Name, text: "{{ item.name }}"}'
            message = "a column needs one of `text`, `icon` and `piece`"
            report.error(Fault(message, hint, node.place))
        columns.append(Entry(column, f"{table.address}.{number}"))
    return columns


def _exhibits(figure: Entry, report: Report) -> list[Entry]:
    exhibits = []
    single = figure.keys.scalar("pieces")
    for number, node in enumerate([single] if single else figure.keys.list("pieces"), 1):
        if isinstance(node, Scalar):
            node = Map({"piece": node}, {"piece": node.place}, node.place)
        exhibit = keys.checked(node, rulebook_keys.EXHIBIT, report)
        if isinstance(node, Map):
            _require(node, ["piece"], "an entry of `pieces`", report)
        exhibits.append(Entry(exhibit, f"{figure.address}.{number}"))
    return exhibits


def _layout(entry: Entry, layouts: LayoutLibrary) -> Layout | None:
    entries = entry.keys
    own = [key for key in rulebook_keys.DRAWING if key in entries.entries]
    if name := entries.scalar("layout"):
        for key in own:
            hint = f"move it into the layout `{name.text}`, or remove `layout`"
            message = f"a block that names a layout cannot have `{key}`"
            layouts.report.error(Fault(message, hint, entries.key_places[key]))
        return layouts.layout(name)
    if "draw" not in own:
        hint = "add `draw` with a list of nodes, or name a `layout`"
        layouts.report.error(Fault("the block draws nothing", hint, entries.place))
    layout = Layout(entry.address, entries.place)
    layout.add(entries, layouts.report)
    return layout
