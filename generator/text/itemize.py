"""Splits markup into paragraphs of runs. A run is an icon, or has one font, script and look."""

import re
import unicodedata
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple, Protocol

from generator.base.color import Color
from generator.base.diagnostics import Fault
from generator.base.frame import Shape, Stroke, Symbol
from generator.base.geometry import Path, Rect
from generator.base.markup import EMOJI, is_inside_word, parse
from generator.text import advice
from generator.text.fallback import SPECIAL, FontChain, extends_cluster, script_of
from generator.text.font import Font
from generator.text.paragraph import Look, Paragraph, Run, hang_list_items
from generator.text.spans import SpanTheme, with_attributes
from generator.text.style import TextStyle
from generator.text.writing_system import ICON, WritingSystem, writing_system_of


class IconSource(Protocol):
    def emoji(self, cluster: str) -> Symbol | None: ...

    def named(self, name: str, color: Color) -> Symbol:
        """Raises a Fault if there is no such icon."""


class Itemized(NamedTuple):
    paragraphs: list[Paragraph]
    faults: tuple[Fault, ...]
    warnings: tuple[Fault, ...] = ()
    scales: tuple[float, ...] = (1.0,)  # the sizes of its spans, against the text's own


_CROSSED_BOX = Path("MLLLZMLML", (1, 1, 7, 1, 7, 9, 1, 9, 1, 1, 7, 9, 7, 1, 1, 9))
_MISSING = Symbol(
    (Shape(_CROSSED_BOX, Color(1.0, 1.0, 1.0), Stroke(Color(0.85, 0.0, 0.1), 0.7, join="round")),),
    Rect(0, 0, 8, 10),
    "missing-glyph",
)
_REPEATED_KEY = re.compile(r"(?s)(.)\1*+")
_NEW_LINES = "\n\r\v\f\x85\u2028\u2029"
_SMALL_CAPITAL = 0.78  # of a capital's size, where a font has none of its own
_MAX_CLUSTER_LENGTH = 30  # Unicode's bound for stream-safe text


class Itemizer:
    """Splits one text into runs. Use a new instance for each text."""

    def __init__(
        self, style: TextStyle, writing: WritingSystem, icons: IconSource, theme: SpanTheme
    ) -> None:
        self._style = style
        self._writing = writing
        self._icons = icons
        self._theme = theme
        self._paragraphs: list[Paragraph] = []
        self._faults: dict[str, Fault] = {}
        self._warnings: dict[str, Fault] = {}  # the first of each kind
        self._text = self._script = ""
        self._runs: list[Run] = []
        self._soft_hyphens: list[int] = []
        self._changes_of_font: list[tuple[int, Font, Font]] = []

    def read(
        self,
        markup: str,
        chain_for: Callable[[WritingSystem, tuple[str, ...], bool, bool], FontChain],
    ) -> Itemized:
        doubtful: list[str] = []
        scales = []
        spans = parse(markup.rstrip(), self._accepts, doubtful)
        for index, (text, bold, italic, icon, attributes) in enumerate(spans):
            if icon and is_inside_word(spans, index) and not self._has_icon(text):
                text, icon = f":{text}:", False  # as in Wood:Clay:Gold
            style, writing, scale = self._style, self._writing, 1.0
            if attributes:
                full_size = style.full_size or style.size
                style = with_attributes(style._replace(size=full_size), attributes, self._theme)
                scale = style.size / full_size
                if style.language != self._style.language:
                    writing = writing_system_of(style.language)
            scales.append(scale)
            color = (bold and style.bold_color) or style.color
            self._small_caps = style.small_caps
            self._look = Look(
                color, writing.tag, style.outline, scale, style.features, style.underline
            )
            if icon:
                self._add_named_icon(text)
            else:
                bold, italic = bold or style.bold, italic or style.italic
                self._chain = chain_for(writing, style.fonts, bold, italic)
                self._add_span(text)
        if self._text:
            self._end_paragraph()
        if self._style.align != "center":
            hang_list_items(self._paragraphs)
        if doubtful:
            self._warnings["stars"] = advice.doubtful_stars(doubtful[0])
        faults, warnings = tuple(self._faults.values()), tuple(self._warnings.values())
        return Itemized(self._paragraphs, faults, warnings, tuple(scales) or (1.0,))

    def _has_icon(self, name: str) -> bool:
        try:
            return bool(self._icons.named(name, self._style.color))
        except Fault:
            return False

    def _accepts(self, attributes: str) -> bool:
        try:
            with_attributes(self._style, attributes.split(), self._theme)
        except Fault as fault:
            self._warnings.setdefault("span", advice.unread_span(attributes, fault))
            return False
        return True

    def _add_span(self, text: str) -> None:
        keys = text.translate(self._chain)
        self._span_start = len(self._text)
        if self._chain.named_own:
            keys = self._chain.with_ligatures(text, keys)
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
            symbol = self._icons.emoji(emoji[0])
            if symbol and not self._chain.named_font_has(emoji[0]):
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
        elif (key := self._chain.symbol_key(cluster)) != SPECIAL:
            # An enclosing mark that stands alone is much wider than the space that it sits on.
            room = "\xa0" * (cluster[0] == " " and unicodedata.category(cluster[-1]) == "Me")
            self._add_text(room + cluster + room, key)
        else:
            self._add_missing(_missing_glyph(cluster), cluster.encode(errors="replace").decode())

    def _add_text(self, text: str, key: str, script: str = "") -> None:
        font, look = self._chain.fonts[key], self._look
        # Only within a span: from one to the next, a change of font is meant.
        before = self._runs[-1].font if len(self._text) > self._span_start else None
        if before and before is not font:
            self._changes_of_font.append((len(self._text), before, font))
        if not self._small_caps:
            self._add_run(text, font, look, script)
        elif font.has_small_caps:
            self._add_run(text, font, look._replace(features=(("smcp", 1), *look.features)), script)
        else:
            small = look._replace(scale=look.scale * _SMALL_CAPITAL, capitals=True)
            clusters = [text] if extends_cluster(text[-1]) else list(text)
            for lower, same in groupby(clusters, str.islower):
                self._add_run("".join(same), font, small if lower else look, script)

    def _add_run(self, text: str, font: Font, look: Look, script: str) -> None:
        start = len(self._text)
        self._text += text
        last = self._runs[-1] if self._runs else None
        # Spaces, digits and punctuation stay with the script before them.
        if (
            last
            and last.font is font
            and last.look == look
            and (script == self._script or not (script or any(map(str.isalpha, text))))
        ):
            last.end = len(self._text)
        else:
            self._runs.append(Run(start, len(self._text), font, look))
            self._script = script

    def _add_named_icon(self, name: str) -> None:
        try:
            self._add_icon(self._icons.named(name, self._look.color), f":{name}:")
        except Fault as fault:
            self._add_missing(fault, f":{name}:")

    def _add_missing(self, fault: Fault, text: str) -> None:
        self._faults.setdefault(fault.message, fault)
        self._add_icon(_MISSING, text)

    def _add_icon(self, symbol: Symbol, text: str) -> None:
        start = len(self._text)
        self._text += ICON
        self._runs.append(Run(start, start + 1, None, self._look, symbol, text))

    def _end_paragraph(self) -> None:
        for change in self._changes_of_font:
            if "fonts" not in self._warnings and (fault := advice.mixed_word(self._text, *change)):
                self._warnings["fonts"] = fault
        self._changes_of_font, self._span_start = [], 0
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
