"""What one view of an edition shows: the last good pictures, and what the last edit changed."""

from collections.abc import Iterator

from generator.preview.edition_views import ViewResult
from generator.preview.view_items import Side, ViewItem


class ViewState:
    def __init__(self) -> None:
        self.items: dict[str, ViewItem] = {}
        self.before: dict[str, ViewItem | None] = {}  # changed items' old versions; None if new
        self.removed: list[ViewItem] = []
        self.faulty: frozenset[str] = frozenset()
        self.outdated = False  # an error keeps the whole view at its last good state
        self._last_good: dict[str, ViewItem] | None = None
        self._result: ViewResult | None = None

    def update(self, result: ViewResult) -> None:
        if result is self._result:
            return
        self._result = result
        self.outdated = result.faulty is None and self._last_good is not None
        if self.outdated:
            return
        self.faulty = result.faulty or frozenset()
        old, good = self.items, self._last_good or {}
        self.items = {
            new.id: good.get(new.id, new) if new.id in self.faulty else new for new in result.items
        }
        if self._last_good is not None:
            self.before = {
                id: old.get(id)
                for id, new in self.items.items()
                if id not in old or old[id].appearance != new.appearance
            }
            self.removed = [each for id, each in old.items() if id not in self.items]
        if result.faulty is not None:
            self._last_good = {
                id: each for id, each in self.items.items() if id not in self.faulty or id in good
            }

    def sides(self) -> Iterator[Side]:
        for item in (*self.items.values(), *self.before.values()):
            if item:
                yield from filter(None, (item.front, item.back))
