"""What one view of an edition shows: the last good pictures, and what the last edit changed."""

from __future__ import annotations

from collections.abc import Iterator

from generator.preview.proof import Result
from generator.preview.view_items import Exhibit, Side


class Showcase:
    def __init__(self) -> None:
        self.exhibits: dict[str, Exhibit] = {}
        self.before: dict[str, Exhibit | None] = {}  # of each that changed; None if it is new
        self.removed: list[Exhibit] = []
        self.faulty: frozenset[str] = frozenset()
        self.held = False  # all of it is older than the files
        self._good: dict[str, Exhibit] | None = None
        self._result: Result | None = None

    def update(self, result: Result) -> None:
        if result is self._result:
            return
        self._result = result
        self.held = result.faulty is None and self._good is not None
        if self.held:
            return
        self.faulty = result.faulty or frozenset()
        old, good = self.exhibits, self._good or {}
        self.exhibits = {
            new.id: good.get(new.id, new) if new.id in self.faulty else new
            for new in result.exhibits
        }
        if self._good is not None:
            self.before = {
                id: old.get(id)
                for id, new in self.exhibits.items()
                if id not in old or old[id].look != new.look
            }
            self.removed = [each for id, each in old.items() if id not in self.exhibits]
        if result.faulty is not None:
            self._good = {
                id: each
                for id, each in self.exhibits.items()
                if id not in self.faulty or id in good
            }

    def sides(self) -> Iterator[Side]:
        for exhibit in (*self.exhibits.values(), *self.before.values()):
            if exhibit:
                yield from filter(None, (exhibit.front, exhibit.back))
