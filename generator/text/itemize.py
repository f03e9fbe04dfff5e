"""Splits markup into paragraphs of runs. A run is an icon, or has one font, script and colour."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple, Protocol

from generator.base.color import Color
from generator.base.diagnostics import Fault
from generator.base.frame import Shape, Stroke, Symbol
from generator.base.geometry import Path, Rect
from generator.base.markup import EMOJI, parse
from generator.text.fallback import SPECIAL, FontChain, extends_cluster, script_of
from generator.text.paragraph import Paragraph, Run
from generator.text.style import TextStyle
from generator.text.writing_system import ICON, WritingSystem


class IconSource(Protocol):
    def emoji(self, cluster: str) -> Symbol | None: ...

    def named(self, name: str, color: Color) -> Symbol:
        """Raises a Fault if there is no such icon."""


class Itemized(NamedTuple):
    paragraphs: list[Paragraph]
    faults: tuple[Fault, ...]


_CROSSED_BOX = Path("MLLLZMLML", (1, 1, 7, 1, 7, 9, 1, 9, 1, 1, 7, 9, 7, 1, 1, 9))
_MISSING = Symbol(
    (Shape(_CROSSED_BOX, Color(1.0, 1.0, 1.0), Stroke(Color(0.85, 0.0, 0.1), 0.7, join="round")),),
    Rect(0, 0, 8, 10),
    "missing-glyph",
)
_REPEATED_KEY = re.compile(r"(?s)(.)\1*+")
_NEW_LINES = "\n\r\v\f\x85\u2028\u2029"
_MAX_CLUSTER_LENGTH = 30  # Unicode's bound for stream-safe text


class Itemizer:
    """Splits one text into runs. Use a new instance for each text."""

    def __init__(self, style: TextStyle, writing: WritingSystem, icons: IconSource) -> None:
        self._style = style
        self._writing = writing
        self._icons = icons
        self._paragraphs: list[Paragraph] = []
        self._faults: dict[str, Fault] = {}
        self._text = self._script = ""
        self._runs: list[Run] = []
        self._soft_hyphens: list[int] = []

    def read(
        self, markup: str, chain_for: Callable[[tuple[str, ...], bool, bool], FontChain]
    ) -> Itemized:
        style = self._style
        for text, bold, italic, icon in parse(markup.rstrip()):
            self._color = (bold and style.bold_color) or style.color
            if icon:
                self._add_named_icon(text)
            else:
                self._chain = chain_for(style.fonts, bold or style.bold, italic or style.italic)
                self._add_span(text)
        if self._text:
            self._end_paragraph()
        return Itemized(self._paragraphs, tuple(self._faults.values()))

    def _add_span(self, text: str) -> None:
        keys = text.translate(self._chain)
        start = 0
        while start < len(text):
            key = keys[start]
            same_font = key != SPECIAL and _REPEATED_KEY.match(keys, start)
            end = same_font.end() if same_font else start
            if start < end < len(text) and keys[end] == SPECIAL and extends_cluster(text[end]):
                end -= 1  # the last letter goes with its marks
            if start < end:
                self._add_text(text[start:end], key)
                start = end
            else:
                start = self._add_cluster(text, start)

    def _add_cluster(self, text: str, start: int) -> int:
        """Add the cluster that begins at `start`, and return where it ends."""
        char, end = text[start], start + 1
        if emoji := EMOJI.match(text, start):
            if symbol := self._icons.emoji(emoji[0]):
                self._add_icon(symbol, emoji[0])
            else:
                self._add_letter(emoji[0])
            return emoji.end()
        if char in _NEW_LINES:
            self._end_paragraph()
            return end + text.startswith("\r\n", start)
        if char == "\t":
            self._add_letter(" ")
        elif char == "\xad":
            self._soft_hyphens.append(len(self._text))
        elif char != ICON and unicodedata.category(char) != "Cc":
            while end < min(len(text), start + _MAX_CLUSTER_LENGTH) and extends_cluster(text[end]):
                end += 1
            self._add_letter(text[start:end])
        return end

    def _add_letter(self, cluster: str) -> None:
        key = self._chain.key_for(cluster)
        if key != SPECIAL:
            self._add_text(cluster, key, script_of(cluster[0]))
        elif symbol := self._icons.emoji(cluster.replace("\ufe0e", "")):
            self._add_icon(symbol, cluster)
        else:
            self._add_missing(_missing_glyph(cluster), cluster.encode(errors="replace").decode())

    def _add_text(self, text: str, key: str, script: str = "") -> None:
        font, start = self._chain.fonts[key], len(self._text)
        self._text += text
        last = self._runs[-1] if self._runs else None
        # Spaces, digits and punctuation stay with the script before them.
        if (
            last
            and last.font is font
            and last.color == self._color
            and (script == self._script or not (script or any(map(str.isalpha, text))))
        ):
            last.end = len(self._text)
        else:
            self._runs.append(Run(start, len(self._text), font, self._color))
            self._script = script

    def _add_named_icon(self, name: str) -> None:
        try:
            self._add_icon(self._icons.named(name, self._color), f":{name}:")
        except Fault as fault:
            self._add_missing(fault, f":{name}:")

    def _add_missing(self, fault: Fault, text: str) -> None:
        self._faults.setdefault(fault.message, fault)
        self._add_icon(_MISSING, text)

    def _add_icon(self, symbol: Symbol, text: str) -> None:
        start = len(self._text)
        self._text += ICON
        self._runs.append(Run(start, start + 1, None, self._color, symbol, text))

    def _end_paragraph(self) -> None:
        self._paragraphs.append(
            Paragraph(self._text, self._runs, self._soft_hyphens, self._style, self._writing)
        )
        self._text, self._runs, self._soft_hyphens = "", [], []


def _missing_glyph(cluster: str) -> Fault:
    codes = " ".join(f"U+{ord(char):04X}" for char in cluster)
    name = unicodedata.name(cluster, "") if len(cluster) == 1 else ""
    shown = f"`{cluster}` " if cluster.replace("\u200d", "").isprintable() or name else ""
    cure = "drop a font that has it (TTF, OTF or TTC) into the project's fonts/"
    if EMOJI.match(cluster):
        cure += ", or draw it as one of the game's own icons"
    return Fault(
        f"no font has a glyph for {shown}({f'{codes} {name}'.strip()})", cure, code="missing-glyph"
    )
