"""Faces, drawings and set texts that have been laid out, each with what it read. They are kept in
memory and in the user's cache folder. Only work that reported nothing is kept, so that a run's
errors and warnings never depend on the cache."""

import os
import pickle
from pathlib import Path
from typing import Any, NamedTuple

from generator.base.cache import Journal
from generator.base.parallel import in_background
from generator.base.reads import Reads

_VERSIONS_KEPT = 4  # of a face, by one edition: the saved one must outlast those made in typing
_STORES_KEPT = 24
_RECORDS_KEPT = 30  # in one journal, before it is written afresh
_SPARE_KEYS = 3000  # that were not used lately, and stay when it is


class Kept(NamedTuple):
    result: Any
    reads: Reads
    work: int  # the steps that it took from the edition's budget
    is_inspected: bool
    edition: tuple[int, str]  # the players and the variant that it was first made for


class Store:
    """Of one game, in one language and ink."""

    def __init__(self, journal: Journal) -> None:
        self._journal, self._records = journal, 0
        self._versions: dict[str, list[Kept]] = {}  # the latest used is last
        self.unsaved: list[tuple[str, Kept]] = []
        self._used: set[str] = set()

    def versions(self, key: str) -> list[Kept]:
        """The one that was used last comes first."""
        return self._versions.get(key, [])

    def use(self, key: str, kept: Kept) -> None:
        self._used.add(key)
        self._put_first(key, kept)

    def _put_first(self, key: str, kept: Kept) -> None:
        others = [each for each in self._versions.pop(key, ()) if each is not kept]
        oldest = [id(e) for e in others if e.edition == kept.edition][_VERSIONS_KEPT - 1 :]
        self._versions[key] = [kept, *(each for each in others if id(each) not in oldest)]

    def add(self, key: str, kept: Kept) -> None:
        self.use(key, kept)
        self.unsaved.append((key, kept))

    def load(self) -> None:
        """Take in what other runs and other processes have saved."""
        for record in self._journal.new_records():
            self._records += 1
            for key, kept in pickle.loads(record):
                self._put_first(key, kept)

    def save(self, entries: list[tuple[str, Kept]]) -> None:
        if afresh := self._records >= _RECORDS_KEPT or self._journal.is_damaged:
            self._versions = dict([*self._versions.items()][-len(self._used) - _SPARE_KEYS :])
            entries = [(key, each) for key, own in self._versions.items() for each in own[::-1]]
            self._records, self._used = 0, set()
        self._records += 1
        self._journal.write(pickle.dumps(entries, pickle.HIGHEST_PROTOCOL), afresh=afresh)


class FaceCache:
    def __init__(self) -> None:
        self._stores: dict[tuple[object, ...], Store] = {}  # the latest used is last

    def of(self, root: Path, *edition: str) -> Store:
        # A picture's name in a message is relative to the working folder.
        key = root, os.getcwd(), os.environ.get("PNPGEN_CACHE"), *edition
        store = self._stores.pop(key, None) or Store(Journal(*key))
        self._stores = dict([*list(self._stores.items())[1 - _STORES_KEPT :], (key, store)])
        store.load()
        return store

    def save(self) -> None:
        batches = [(store, store.unsaved) for store in self._stores.values() if store.unsaved]
        self.forget_unsaved()

        def save_all() -> None:
            for store, entries in batches:
                store.save(entries)

        if batches:
            in_background(save_all)

    def forget_unsaved(self) -> None:
        """As a forked worker must: its parent saves what was made before."""
        for store in self._stores.values():
            store.unsaved = []


SHARED = FaceCache()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=SHARED.forget_unsaved)
