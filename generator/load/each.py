"""`each`: one entry of a set that makes a piece for each combination of some lists."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from generator.base import limits
from generator.base.diagnostics import Fault, Place, Report
from generator.load.fields import RESERVED
from generator.load.model import EachDef, PieceDef
from generator.load.nodes import Map, Node, Scalar
from generator.load.pieces import PieceReader, check_id, made_id

# Other pieces give these keys as plain text.
_TEMPLATE_KEYS = ("id", "layout", "size", "shape", "players", "symbol")


class Pattern(NamedTuple):
    item: Map
    lists: Map
    templates: dict[str, Scalar]  # the keys that are worked out once for each piece, such as `id`
    subject: str


class Combination(NamedTuple):
    labels: tuple[str, ...]  # a part of an id for each variable
    settings: dict[str, Scalar]  # the results of the pattern's templates
    indexes: dict[int, tuple[int, ...]]  # as in EachDef


# The lists are templates, so the resolve stage supplies this. It returns None after an error.
Combine: TypeAlias = Callable[[Pattern], list[Combination] | None]


def read_pattern(item: Node, reader: PieceReader) -> Pattern | None:
    """None for an ordinary piece, also one that has a field called `each`."""
    if not isinstance(item, Map):
        return None
    lists = item.entries.get("each") or reader.form.get("each")
    if not isinstance(lists, Map) or not lists.entries:
        return None
    typed = {key: item.scalar(key) for key in _TEMPLATE_KEYS}
    templates = {key: value for key, value in typed.items() if value and value.is_template}
    fields = reader.fields_of(Map({}, {}, item.place) if "layout" in templates else item)
    if "each" in fields:
        return None
    if len(lists.entries) > limits.NESTING:
        message = f"`each` has more than {limits.NESTING} variables"
        raise Fault(message, "use fewer", lists.place, code="limit")
    for name, place in lists.key_places.items():
        if name in RESERVED or not name.isidentifier():
            hint = "choose another name, of letters, digits and `_`"
            raise Fault(f"`{name}` cannot name a variable", hint, place)
    templates = {key: value for key, value in templates.items() if key not in fields}
    return Pattern(item, lists, templates, reader.name)


def generated_pieces(
    pattern: Pattern, combinations: list[Combination], reader: PieceReader, taken: dict[str, Place]
) -> Iterator[PieceDef]:
    """`taken` has the ids of the set so far, and gets the new ones."""
    item, lists = pattern.item, pattern.lists
    from_variables = {
        name: Scalar(f"{{{{ {name} }}}}", place) for name, place in lists.key_places.items()
    }
    ids = _Ids(pattern, taken, reader.report)
    for combination in combinations:
        if not (id := ids.new(combination)):
            continue
        entries = Map({**item.entries, **combination.settings}, item.key_places, item.place)
        fields = reader.fields_of(entries)
        filled = {name: node for name, node in from_variables.items() if name in fields}
        whole = Map({**filled, **entries.entries}, lists.key_places | item.key_places, item.place)
        piece = reader.piece(id, False, whole)
        players = piece.players
        if len(combination.indexes) < len(reader.players):
            players = frozenset(combination.indexes).intersection(players or reader.players)
        yield piece._replace(each=EachDef(lists, combination.indexes), players=players)


class _Ids:
    """Without a template, an id is the entry's own id or plain name, and then each variable."""

    def __init__(self, pattern: Pattern, taken: dict[str, Place], report: Report) -> None:
        self._pattern, self._taken, self._report = pattern, taken, report
        typed, name = pattern.item.scalar("id"), pattern.item.scalar("name")
        plain_name = name.text if name and not name.is_template else ""
        self._start = typed.text if typed else made_id(plain_name)
        self._repeats: dict[str, int] = {}

    def new(self, combination: Combination) -> str | None:
        """None after an error."""
        item, subject = self._pattern.item, self._pattern.subject
        if not (typed := combination.settings.get("id")):
            id = stem = "_".join(filter(None, (self._start, *combination.labels)))[:90]
            while id in self._taken:
                self._repeats[stem] = self._repeats.get(stem, 1) + 1
                id = f"{stem}_{self._repeats[stem]}"
            typed = Scalar(id, item.entries.get("id", item).place)
        elif first := self._taken.get(typed.text):
            hint = f"it is on line {first.line} too: rename one"
            if first is typed.place:
                hint = "use every variable of `each` in it"
            fault = Fault(f"duplicate id `{typed.text}`", hint, typed.place, subject=subject)
            self._report.error(fault)
            return None
        self._taken[typed.text] = typed.place
        return typed.text if check_id(typed, subject, self._report) else None
