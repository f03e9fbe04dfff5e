"""The text engine: fonts, shaping, line breaking and fitting."""
