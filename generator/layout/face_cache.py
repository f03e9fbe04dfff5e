"""Faces that have been laid out, each with what it read. Only a face that reported nothing is
kept, so that a run's errors and warnings never depend on the cache."""

from typing import NamedTuple

from generator.base.frame import Frame
from generator.base.reads import Reads

_VERSIONS_KEPT = 4  # of one face: the saved one must outlast those made while someone types
_EDITIONS_KEPT = 24


class KeptFace(NamedTuple):
    frame: Frame
    reads: Reads
    work: int  # the steps that it took from the edition's budget


class KeptFaces:
    """Of one game, in one language and ink."""

    def __init__(self) -> None:
        self._versions: dict[str, list[KeptFace]] = {}

    def versions(self, key: str) -> list[KeptFace]:
        """The one that was used last comes first."""
        return self._versions.get(key, [])

    def keep(self, key: str, face: KeptFace) -> None:
        others = [each for each in self.versions(key) if each is not face]
        self._versions[key] = [face, *others[: _VERSIONS_KEPT - 1]]


class FaceCache:
    def __init__(self) -> None:
        self._editions: dict[tuple[str, ...], KeptFaces] = {}  # the latest used is last

    def of(self, *edition: str) -> KeptFaces:
        kept = self._editions.pop(edition, None) or KeptFaces()
        self._editions = dict(
            [*list(self._editions.items())[1 - _EDITIONS_KEPT :], (edition, kept)]
        )
        return kept
