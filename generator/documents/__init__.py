"""Flowing pages: the rulebook and the printing guide."""
