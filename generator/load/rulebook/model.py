"""A rulebook as its file defines it."""

from __future__ import annotations

import re
from typing import NamedTuple, TypeAlias

from generator.base.diagnostics import Place
from generator.load.layouts import Layout
from generator.load.nodes import Map, Scalar


def anchor_name(text: str) -> str:
    """`Set-up`, `set up` and `set_up` are one name."""
    return "_".join(re.findall(r"[^\W_]+", text.casefold()))


class LinkDef(NamedTuple):
    words: str
    anchor: str
    earlier: int  # how often the same words come before it in the text


class Prose(NamedTuple):
    """A text to translate, with its address in the catalog."""

    address: str
    scalar: Scalar
    links: tuple[LinkDef, ...] = ()


class HeadingDef(NamedTuple):
    text: Prose
    level: int
    anchor: str


class ListDef(NamedTuple):
    items: list[list[BlockDef]]
    start: int | None  # None for bullets


class QuoteDef(NamedTuple):
    blocks: list[BlockDef]


class RuleDef(NamedTuple):
    pass


class PipeTableDef(NamedTuple):
    aligns: list[str]
    rows: list[list[Prose]]  # the header first
    place: Place


class PictureDef(NamedTuple):
    path: Scalar
    caption: Prose


class Entry(NamedTuple):
    """A fenced block's keys, or those of one of its columns or pieces."""

    keys: Map
    address: str

    def prose(self, key: str) -> Prose | None:
        scalar = self.keys.scalar(key)
        return Prose(f"{self.address}.{key}", scalar) if scalar else None


class FenceDef(NamedTuple):
    kind: str
    entry: Entry
    parts: list[Entry]  # a table's columns; a figure's pieces
    layout: Layout | None
    anchor: str = ""  # of a whole page


BlockDef: TypeAlias = (
    Prose | HeadingDef | ListDef | QuoteDef | RuleDef | PipeTableDef | PictureDef | FenceDef
)


class HeadingLayout(NamedTuple):
    layout: Layout
    height: Scalar


class Rulebook(NamedTuple):
    place: Place
    settings: Map
    decoration: Layout | None
    headings: dict[int, HeadingLayout]
    blocks: list[BlockDef]
    prose: list[Prose]  # all of it, in reading order
    fences: list[FenceDef]
    theme_parts: dict[str, Map]  # the theme's parts, which the rulebook's drawings may use
    anchors: dict[str, Prose | None]  # the headings and whole pages, with their titles
