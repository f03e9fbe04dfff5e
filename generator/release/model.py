"""What a release is asked for, and what it is made of."""

from typing import NamedTuple

from generator.base.options import Paper
from generator.build.build_edition import BuiltEdition
from generator.build.manifest import Json
from generator.build.request import Request
from generator.export.targets.vtt import Table


class ReleaseRequest(NamedTuple):
    build: Request  # what all editions share
    papers: tuple[Paper, ...]
    inks: tuple[str, ...]
    replace: bool = False  # a version that is already released


class Download(NamedTuple):
    """One PDF."""

    name: str
    built: BuiltEdition
    since: str = ""  # for an update pack: the version that it updates

    @property
    def is_update(self) -> bool:
        return bool(self.since)

    @property
    def content(self) -> bytes:
        return self.built.files["all.pdf"]

    @property
    def megabytes(self) -> float:
        return max(0.1, round(len(self.content) / 1e6, 1))

    @property
    def pages(self) -> int:
        return next(file.pages for file in self.built.summaries if file.name == "all.pdf")


class Picture(NamedTuple):
    name: str
    width: int
    height: int


class GalleryPiece(NamedTuple):
    name: str
    count: int  # type: ignore[assignment]  # hides tuple.count
    text: str  # what its front prints, for searching and for screen readers
    front: Picture
    back: Picture | None
    kind: str
    back_text: str


class Gallery(NamedTuple):
    sets: list[tuple[str, list[GalleryPiece]]]  # with their titles
    cover: Picture | None
    files: dict[str, bytes]
    credits: list[str]


class Entry(NamedTuple):
    """A line of a changelog, in plain text."""

    name: str
    notes: list[str]


class Changelog(NamedTuple):
    """Of one version."""

    version: str  # its heading
    note: str  # the designer's own
    title: str
    sections: list[tuple[str, list[Entry]]]  # with their headings
    remarks: list[str]


class ReleasedEdition(NamedTuple):
    """One language and number of players, on every paper and in every ink."""

    title: str
    language: str
    players: int
    variant_title: str
    downloads: list[Download]
    gallery: Gallery
    has_baseline: bool
    changelogs: list[Changelog]  # newest first
    records: list[Json]  # the manifests to keep, so that later versions can be compared with it
    table: Table | None
    words: dict[str, str]  # the page's own texts
    sizes: dict[str, str]  # the line under each download
