"""The variables that `each` gives to a generated piece."""

from collections import ChainMap
from typing import Any

from generator.base.diagnostics import Fault
from generator.load.nodes import Map
from generator.resolve.printed import names_read
from generator.resolve.resolver import Resolver
from generator.resolve.values import Record, Skipped, Struct, as_list, describe


class EachLists:
    """The lists of one `each` in one edition. A combination is an index into each of them."""

    def __init__(self, lists: Map, edition: Resolver, subject: str) -> None:
        self.names = list(lists.entries)
        self._nodes = list(lists.entries.values())
        self._edition, self._subject = edition, subject
        self._known: dict[tuple[int, tuple[int, ...]], Any] = {}
        words = [names_read([node]) for node in self._nodes]
        # A list such as `range(left, 7)` differs with the variables before it.
        self._depends = [not set(self.names[:n]).isdisjoint(used) for n, used in enumerate(words)]

    def values(self, combination: tuple[int, ...]) -> dict[str, Any]:
        values = {}
        for number, index in enumerate(combination):
            if index >= len(items := self.items(combination[:number])):
                hint = "translate its items one by one: list them, or keep them in a table"
                self._refuse("the list is shorter in this language", hint, number)
            values[self.names[number]] = items[index]
        return values

    def items(self, before: tuple[int, ...]) -> tuple[Any, ...]:
        """The list of the next variable, given the indexes of those before it."""
        return as_list(self._list(before))

    def keys(self, before: tuple[int, ...]) -> list[str]:
        """The items' keys, if the list is a map."""
        return list(found.names()) if isinstance(found := self._list(before), Struct) else []

    def _list(self, before: tuple[int, ...]) -> Any:
        number, edition = len(before), self._edition
        key = number, before if self._depends[number] else ()
        if key not in self._known:
            scope = ChainMap(self.values(key[1]), edition.names)
            found = edition.untyped(self._nodes[number], scope, self._address(number))
            if not isinstance(found, tuple | Record):
                hint = 'write one as [a, b] or "{{ range(1, 7) }}"'
                self._refuse(f"{describe(found)} is not a list", hint, number)
            self._known[key] = found
        return self._known[key]

    def _address(self, number: int) -> str:
        return f"{self._subject}.each.{self.names[number]}"

    def _refuse(self, message: str, hint: str, number: int) -> None:
        place = self._nodes[number].place
        self._edition.report.error(Fault(message, hint, place, subject=self._address(number)))
        raise Skipped
