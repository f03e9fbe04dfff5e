"""What templates work with: numbers, text, tuples, and records of named values."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, final

from generator.base import limits
from generator.base.diagnostics import Fault, Place, suggest
from generator.base.reads import Readable, read

_REQUIRED = object()


class Skipped(Exception):
    """A value is not available because of an error that is already reported."""


class Omitted(Skipped):
    """A text's `when(…)` is false, so the rulebook leaves it out. It is no error."""


class Text(str):
    """Text that knows its origin: where it was typed, and which texts it was made from."""

    __slots__ = ("draft", "parts", "phrase", "place", "subject")
    place: Place
    subject: str  # the value that it is, such as `fruit/apple.text`
    draft: bool  # it is the source text, used in place of a missing translation
    phrase: str  # its address in a translation
    parts: tuple["Text", ...]

    def as_read(self) -> tuple[Any, ...]:
        """All that a face can depend on. A line number is not part of it."""
        return type(self).__name__, str(self), self.draft


def located(
    text: str,
    place: Place,
    subject: str = "",
    draft: bool = False,
    kind: type[Text] = Text,
    phrase: str = "",
) -> Text:
    result = kind(text)
    result.place, result.subject, result.draft, result.phrase = place, subject, draft, phrase
    result.parts = (text,) if isinstance(text, Text) else ()
    return result


def with_text(old: Text, text: str, *others: Any) -> Text:
    """Other text from the same place. `others` went into it too."""
    result = located(text, old.place, old.subject, old.draft)
    result.parts = (old, *(each for each in others if isinstance(each, Text)))
    return result


def made_from(value: Any, text: str, *others: Any) -> str:
    """A text that was made from `value` keeps its origin."""
    return with_text(value, text, *others) if isinstance(value, Text) else text


def lineage(*texts: str) -> Iterator[Text]:
    """The texts and all that they were made from, each before its parts."""
    pending, seen = [each for each in reversed(texts) if isinstance(each, Text)], set()
    while pending:
        if id(text := pending.pop()) not in seen:
            seen.add(id(text))
            yield text
            pending += reversed(text.parts)


def sources_of(text: str) -> tuple[str, ...]:
    """The addresses of the phrases and the subjects of the values that a text was made from."""
    found = (name for each in lineage(text) for name in (each.phrase, each.subject))
    return tuple(dict.fromkeys(filter(None, found)))


class TypedFalse(Text):
    """An unquoted `false` where no type is declared: it prints as typed, and counts as false."""

    __slots__ = ()

    def __bool__(self) -> bool:
        return False


def typed_false(text: str, place: Place, subject: str = "") -> Text | None:
    is_false = text in ("false", "False", "FALSE")
    return located(text, place, subject, kind=TypedFalse) if is_false else None


class Spelled(Text):
    """Text that prints otherwise than it was typed, such as a translated suit or a cost in icons.
    In a comparison and as a key it still counts as `typed`."""

    __slots__ = ("typed",)
    typed: str

    def __eq__(self, other: object) -> bool:
        return str.__eq__(self, other) is True or self.typed == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = Text.__hash__

    def as_read(self) -> tuple[Any, ...]:
        return *super().as_read(), self.typed


class Cost(Spelled):
    """In JSON too it is as it was typed."""

    __slots__ = ()


class Label(Spelled):
    """A layout's translated text. Where it names an icon, a colour or a key, it is as typed."""

    __slots__ = ()


def spelled(text: Text, typed: str, kind: type[Spelled] = Spelled) -> Text:
    result = located(text, text.place, text.subject, text.draft, kind)
    assert isinstance(result, Spelled)
    result.typed = str(typed)
    return result


def as_typed(value: Any) -> Any:
    return value.typed if isinstance(value, Spelled) else value


class TypedDecimal(float):
    """A number that prints as it was typed: 1.10."""

    __slots__ = ("text",)
    text: str

    def __hash__(self) -> int:
        # 1.1 and 1.10 print differently, so a cache must keep them apart.
        return hash(self.text)

    def as_read(self) -> tuple[Any, ...]:
        return "decimal", float(self), self.text


def plain_decimal(text: str) -> int | float:
    if "." not in text:
        return int(text)
    number = TypedDecimal(text)
    number.text = text
    return number


class Record(Readable):
    """Named values. Templates only call these three methods, so they cannot reach a Python
    attribute, and what a face reads is recorded. A subclass defines `value` and `keys`."""

    __slots__ = ()
    is_shared = False  # many pieces read it as a list, so what filters make of it is kept

    @final
    def get(self, name: str) -> Any:
        """Raises KeyError for a name that it does not have."""
        return read(self, "value", name)

    @final
    def names(self) -> Collection[str]:
        names: Collection[str] = read(self, "keys")
        return names

    @final
    def members(self) -> tuple[Any, ...]:
        """The record as a list."""
        members: tuple[Any, ...] = read(self, "items")
        return members

    def value(self, name: str) -> Any:
        raise NotImplementedError

    def keys(self) -> Collection[str]:
        raise NotImplementedError

    def items(self) -> tuple[Any, ...]:
        return tuple(map(self.value, self.keys()))


class Struct(Record):
    __slots__ = ("label", "values")

    def __init__(self, label: str, values: Mapping[str, Any]) -> None:
        self.label = label
        self.values = values

    def value(self, name: str) -> Any:
        return self.values[name]

    def keys(self) -> Collection[str]:
        return self.values.keys()


def loop_record(index: int, length: int) -> Struct:
    """The value of `loop` in a template. `index` counts from 0."""
    ends = {"first": index == 0, "last": index == length - 1}
    return Struct("loop", {"index": index + 1, "index0": index, "length": length, **ends})


class Lazy(Mapping[str, Any]):
    """Values that are worked out when first asked for."""

    def __init__(self, names: Iterable[str], compute: Callable[[str], Any]) -> None:
        self._names = dict.fromkeys(names)
        self._compute = compute
        self._known: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name not in self._known:
            if name not in self._names:
                raise KeyError(name)
            self._known[name] = self._compute(name)
        return self._known[name]

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


def member(owner: Any, key: Any, missing: Any = _REQUIRED) -> Any:
    """`owner.key` and `owner[key]`, or else `missing`. Every member of an empty value is empty."""
    if isinstance(owner, Record):
        try:
            return owner.get(as_text(as_typed(key)))
        except KeyError:
            if type(key) is int and not any(known.isdecimal() for known in owner.names()):
                return member(owner.members(), key, missing)
    elif owner is None:
        return None
    elif isinstance(owner, tuple | str) and type(key) is int and -len(owner) <= key < len(owner):
        return made_from(owner, owner[key]) if isinstance(owner, str) else owner[key]
    if missing is _REQUIRED:
        raise _no_member(owner, key)
    return missing


def _no_member(owner: Any, key: Any) -> Fault:
    if isinstance(owner, tuple | str) and type(key) is int:
        return Fault(f"there is no item {key} among {len(owner)}", "items count from 0")
    name, hint = as_text(key), "remove that part of the name"
    if isinstance(owner, Record):
        hint = suggest(name, owner.names()) or "define it first"
        if whole := next((n for n in owner.names() if n.startswith(f"{name}-")), None):
            hint = f"write a name with a hyphen in brackets: `['{whole}']`"
    elif type(key) is int:
        hint += f"; for another edition's value, start with `for_players({key}).`"
    return Fault(f"{describe(owner)} has no `{name}`", hint, code="undefined")


def as_text(value: Any) -> str:
    if isinstance(value, str):
        return value or value[:]  # a TypedFalse as plain text
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, TypedDecimal):
        return value.text
    if isinstance(value, int):
        return str(value)
    if isinstance(value, float):
        return f"{round(value, 6) + 0.0:.6f}".rstrip("0").rstrip(".")
    hint = "add `| listed`" if isinstance(value, tuple) else "name one of its values: `….name`"
    raise Fault(f"{describe(value)} cannot be printed", hint)


def as_number(value: Any) -> int | float:
    if isinstance(value, int | float):
        return value
    hint = "give it a value, or add `| default(0)`"
    if value is not None:
        hint = (
            "where it is defined, write digits with a decimal point and no quotes; or add `| int`"
        )
    raise at_its_rule(Fault(f"{describe(value)} is not a number", hint), value)


def rule_behind(value: Any) -> Text | None:
    """The rule that a text is, also through other values that only pass it on."""
    same = (each for each in lineage(value) if str(each) == value) if isinstance(value, str) else ()
    return next((e for e in reversed([*same]) if e.subject.startswith("rules.")), None)


def at_its_rule(fault: Fault, value: Any) -> Fault:
    """A rule of the wrong type is one mistake, however many values use it."""
    return fault if (rule := rule_behind(value)) is None else fault.at(rule.place, rule.subject)


def refuse_empty_rule(value: Any) -> None:
    if rule_behind(value) is not None:
        hint = "give it a value; or, where it may be empty, use it as `… or ''`"
        raise at_its_rule(Fault("the rule is empty, and leaves a gap", hint, code="empty"), value)


def in_range(number: float) -> float:
    if not abs(number) <= limits.NUMBER:
        raise Fault(f"a number above {limits.NUMBER:,}", "make it smaller", code="limit")
    return number


def as_list(value: Any) -> tuple[Any, ...]:
    if isinstance(value, tuple):
        return value
    if isinstance(value, Record):
        return value.members()
    if value is None:
        return ()
    raise Fault(f"{describe(value)} is not a list", "write a list as `[a, b]`")


def describe(value: Any) -> str:
    if isinstance(value, Record):
        return f"`{value.label}`"
    if isinstance(value, tuple):
        return "a list"
    if isinstance(value, str):
        return f"the text `{value[:40]}`"
    return "an empty value" if value is None else "a function" if callable(value) else f"`{value}`"


def bounded_list(items: tuple[Any, ...]) -> tuple[Any, ...]:
    """The list itself. Raises a Fault if it is too large, counting nested lists too."""
    room, level = limits.LIST_LENGTH, [items]
    for _ in range(limits.NESTING):
        room -= sum(map(len, level))
        if room < 0:
            break
        level = [item for inner in level for item in inner if type(item) is tuple]
        if not level:
            return items
    raise list_too_long(f" or {limits.NESTING} levels")


def list_too_long(otherwise: str = "") -> Fault:
    message = f"a list of more than {limits.LIST_LENGTH:,} items{otherwise}"
    return Fault(message, "make it smaller", code="limit")


def as_json(value: Any, depth: int = 3) -> Any:
    """A piece becomes its id. A deep map becomes its name, because it may contain itself."""
    if isinstance(value, tuple):
        return [as_json(item, depth - 1) for item in value]
    if isinstance(value, Struct) and depth > 0:
        return {name: as_json(value.get(name), depth - 1) for name in value.names()}
    if isinstance(value, Cost):
        return value.typed
    return value.label if isinstance(value, Record) else value
