"""Glyph outlines, for the output stage."""

from generator.text.typeface import glyph_outline, open_font, placed_glyphs

__all__ = ["glyph_outline", "open_font", "placed_glyphs"]
