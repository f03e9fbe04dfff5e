"""Lays out blocks of text on pages. Both the rulebook and the guide use it."""
