"""What a template reads and can print, found without running it: one walk over its syntax tree."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import compress
from typing import Any, NamedTuple, TypeAlias, TypeVar

from generator.base.diagnostics import Fault
from generator.resolve.templates.syntax import Quoted, Term, is_path, parse_expression
from generator.resolve.templates.template import are_words, sole_expression, split
from generator.resolve.templates.text_filters import PLACEHOLDER

# A name and the keys after it, as in `rules.aid.uses`.
ValuePath: TypeAlias = tuple[str, ...]
Item = TypeVar("Item")
ANY = "*"  # in a path: any item or key

# Filters whose result has nothing of the values that went in.
_WORDLESS = frozenset(
    {"length", "sum", "total", "symbols", "lighten", "darken", "mix", "alpha", "readable"}
)
# Filters that print some of their arguments too: the slice of those.
_PRINTED_ARGUMENTS = {
    "default": slice(0, 1),
    "join": slice(0, 1),
    "replace": slice(1, 2),
    "format": slice(None),
}
_NAMING_KEYWORDS = ("attribute", "old", "chars", "sep")


class Uses(NamedTuple):
    paths: frozenset[ValuePath]  # all that it reads
    keys: frozenset[str]  # its quoted texts, members and filters: any of them may name a field

    @property
    def names(self) -> set[str]:
        return {path[0] for path in self.paths}


@lru_cache(maxsize=8192)
def uses(source: str) -> Uses:
    paths: set[ValuePath] = set()
    keys: set[str] = set()

    def visit(term: Term, is_owner: bool = False) -> None:
        if term.kind != "name" and isinstance(term.value, str):
            keys.update(term.value.split("."))
        if not is_owner and (path := _path(term)):
            paths.add(path)
        for index, part in enumerate((*term.parts, *(part for _, part in term.keywords))):
            visit(part, term.kind in ("member", "index") and index == 0)

    for tree in _trees(_parts(source)[1::2]):
        visit(tree)
    return Uses(frozenset(paths), frozenset(keys))


@lru_cache(maxsize=8192)
def printed_paths(source: str, keys: ValuePath = ()) -> frozenset[ValuePath]:
    """The values whose words can end up in the template's result, or in its member `keys`."""
    parts = _parts(source)
    trees = _trees(compress(parts[1::2], are_words(parts)))
    found = (each for tree in trees for each in _printed(tree, keys))
    return frozenset(each for each in found if not isinstance(each, _Words))


def only_value(source: str) -> ValuePath:
    """The path of a template that names one value and does nothing else. Otherwise empty."""
    with suppress(Fault):
        if (expression := sole_expression(source)) and is_path(expression):
            return tuple(expression.split("."))
    return ()


def literal_text(source: str, gap: str = " ") -> str:
    """The text around the templates, with `gap` for each."""
    return gap.join(_parts(source)[::2])


def typed_words(source: str, gap: str = " ", keys: ValuePath = ()) -> str:
    """The text around the templates and the quoted text that they can print."""
    parts = _parts(source)
    for index, is_words in zip(range(1, len(parts), 2), are_words(parts), strict=True):
        spans = _quoted_words(parts[index], keys) if is_words else ()
        quoted = (parts[index][start:end] for start, end, _ in spans)
        parts[index] = gap.join(["", *quoted, ""])
    return "".join(parts)


def reworded(
    source: str, reword: Callable[[list[str]], list[str]], reletter: Callable[[str], str]
) -> str:
    """Change a template's words and keep its values. `reword` takes the stretches of one text.
    `reletter` takes a text whose letters are labels, as in `'AB'[n]`, and keeps its length."""
    parts = _parts(source)
    kinds, literals = are_words(parts), parts[::2]
    # The text beside an expression in an icon's name or a span's attributes is no words either.
    heads, tails = [""] * len(literals), [""] * len(literals)
    for index in (index for index, is_words in enumerate(kinds) if not is_words):
        before, after = literals[index : index + 2]
        start = max(before.rfind(":"), before.rfind("]{"), 0)
        end = next((n + 1 for n, char in enumerate(after) if char in ":}"), len(after))
        literals[index], tails[index] = before[:start], before[start:]
        heads[index + 1], literals[index + 1] = after[:end], after[end:]
    parts[::2] = map("".join, zip(heads, reword(literals), tails, strict=True))
    for index, is_words in zip(range(1, len(parts), 2), kinds, strict=True):
        code = parts[index]
        for start, end, is_letters in reversed(_quoted_words(code) if is_words else []):
            text = reletter(code[start:end]) if is_letters else reword([code[start:end]])[0]
            code = code[:start] + text + code[end:]
        parts[index] = "{{ " + code + " }}"
    return "".join(parts)


def chosen(items: dict[Any, Item], keys: ValuePath) -> tuple[Item, ...]:
    """The items of a list or map that the first key can name. A number may count a map's items."""
    named = tuple(item for key, item in items.items() if keys and str(key) == keys[0])
    is_open = not keys or keys[0] == ANY or (keys[0].isdecimal() and not named)
    return tuple(items.values()) if is_open else named


class _Words(NamedTuple):
    """Where an expression has quoted text that it can print."""

    start: int
    end: int
    is_letters: bool


def _quoted_words(expression: str, keys: ValuePath = ()) -> list[_Words]:
    if "'" in expression or '"' in expression:
        with suppress(Fault):  # reported where the template runs
            found = _printed(parse_expression(expression), keys)
            return sorted({each for each in found if isinstance(each, _Words)})
    return []


def _parts(source: str) -> list[str]:
    try:
        return split(source)
    except Fault:
        return [source]


def _trees(expressions: Iterable[str]) -> Iterator[Term]:
    for expression in expressions:
        with suppress(Fault):
            yield parse_expression(expression)


def _any_item(keys: ValuePath) -> ValuePath:
    """For a list whose order has changed."""
    return (ANY, *keys[1:]) if keys and keys[0].isdecimal() else keys


def _key(term: Term) -> str:
    """The key of a member or an index."""
    if term.kind == "member":
        return str(term.value)
    key = term.parts[1]
    return str(key.value) if key.kind == "const" else ANY


def _path(term: Term) -> ValuePath:
    if term.kind in ("member", "index"):
        owner = _path(term.parts[0])
        return owner and (*owner, _key(term))
    return (term.value,) if term.kind == "name" else ()


def _printed(term: Term, keys: ValuePath) -> Iterator[ValuePath | _Words]:
    """What prints if the term's member `keys` does."""
    inner: tuple[Term, ...] = ()
    match term:
        case Term("const", Quoted() as text):
            yield _Words(*text.span, is_letters=False)
        case Term("name"):
            yield (term.value, *keys)
        case Term("member" | "index"):
            if isinstance(letters := term.parts[0].value, Quoted):
                yield _Words(*letters.span, is_letters=True)
            else:
                inner, keys = term.parts[:1], (_key(term), *keys)
        case Term("slice"):
            inner, keys = term.parts[:1], _any_item(keys)
        case Term("list"):
            inner, keys = chosen(dict(enumerate(term.parts)), keys), keys[1:]
        case Term("map"):
            entries = dict(zip(term.parts[::2], term.parts[1::2], strict=True))
            is_plain = all(key.kind == "const" for key in entries)
            by_key = {key.value if is_plain else key: value for key, value in entries.items()}
            inner, keys = chosen(by_key, keys if is_plain else ()), keys[1:]
        case Term("+"):
            inner, keys = term.parts, _any_item(keys)
        case Term("if" | "and"):
            inner = term.parts[1:]
        case Term("or" | "~") | Term("call", "min" | "max"):
            inner = term.parts
        case Term("call", "plural"):
            inner = tuple(form for _, form in term.keywords)
        case Term("filter", name) if name not in _WORDLESS:
            yield from _filtered(term, keys)
    for part in inner:
        yield from _printed(part, keys)


def _filtered(term: Term, keys: ValuePath) -> Iterator[ValuePath | _Words]:
    name, (value, *arguments) = term.value, term.parts
    for argument in arguments[_PRINTED_ARGUMENTS.get(name, slice(0))]:
        yield from _printed(argument, keys)
    for keyword, argument in term.keywords:
        if keyword not in _NAMING_KEYWORDS:
            yield from _printed(argument, keys)
    if name == "format" and isinstance(text := value.value, Quoted):
        # Only what lies around `%d` and its like is words.
        start, end = text.span
        places = (at for place in PLACEHOLDER.finditer(text.typed) for at in place.span())
        ends = [start, *(start + at for at in places), end]
        yield from (_Words(*span, False) for span in zip(ends[::2], ends[1::2], strict=True))
        return
    if name in ("map", "join", "listed"):
        field = dict(term.keywords).get("attribute")
        field = field or next(iter(arguments[name == "join" :]), None)
        path = str(field.value).split(".") if field and field.kind == "const" else []
        # `map('title')` may apply that filter: a path that goes on past a text still finds it.
        keys = (ANY, *path, *keys[1:])
    elif name in ("first", "last", "min", "max"):
        keys = (ANY, *keys)
    elif name in ("batch", "slice"):
        keys = _any_item(keys[1:])
    elif name != "default":
        keys = _any_item(keys)
    yield from _printed(value, keys)
