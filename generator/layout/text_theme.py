"""What the typesetter needs to know of an edition and its theme."""

from collections.abc import Callable
from functools import cache

from generator.base.color import Color
from generator.base.diagnostics import Fault
from generator.base.language import PSEUDO_LANGUAGES
from generator.layout.styles import Styles
from generator.load.layouts import Look
from generator.load.nodes import scalars
from generator.resolve.edition import Edition
from generator.text.fonts import FontLibrary
from generator.text.japanese import KANA
from generator.text.writing_system import writing_system_of

_SAMPLE = 20  # pieces, whose names stand for the language's letters


class TextTheme:
    def __init__(self, edition: Edition, styles: Styles, color: Callable[[str], Color]) -> None:
        self.span_styles = styles.span_styles
        self.color = color
        self.has_japanese = cache(lambda: has_kana(edition))


def check_title_font(edition: Edition, look: Look, styles: Styles, fonts: FontLibrary) -> None:
    """Warn if a translation's titles fall back to the plain font, where the game has its own."""
    source, language = edition.game.language, edition.language
    named = styles.span_styles.get("title", {}).get("fonts", ())
    if not named or language in (source, *PSEUDO_LANGUAGES):
        return
    names = edition.title + "".join(piece.name for piece in edition.pieces[:_SAMPLE])
    letters = [char for char in names if char.isalpha()]
    families = writing_system_of(language)._replace(defaults=()).families(named)
    has_glyph = [fonts.font(family).has_glyph for family in families]
    lacking = [char for char in letters if not any(has(char) for has in has_glyph)]
    if 3 * len(lacking) <= len(letters):  # a few accents are `font-fallback`'s to report
        return
    chosen = look.styles["title"]["font"]
    key = next((name.text for _, name in scalars(chosen) if name.text in look.fonts), None)
    cure = f"fonts: {{{key}: [FAMILY]}}" if key else "styles: {title: {font: FAMILY}}"
    edition.report.warn(
        Fault(
            f"titles in `{language}` lose the game's font ({', '.join(named)}), "
            f"which is not made for letters such as `{lacking[0]}`",
            f"put a font that has them in fonts/, and add `languages: {{{language}: {{{cure}}}}}` "
            f"to the theme; or name `{writing_system_of(language).defaults[0]}` there to accept "
            "the plain one",
            (look.fonts[key] if key else chosen).place,
            code="title-font",
        )
    )


def has_kana(edition: Edition) -> bool:
    pieces = (piece for each in edition.game.sets.values() for piece in each.pieces.values())
    faces = (face for piece in pieces for face in (piece.front, piece.back) if face)
    nodes = (node for face in faces for node in face.values.values())
    return any(KANA.search(value.text) for node in nodes for _, value in scalars(node))
