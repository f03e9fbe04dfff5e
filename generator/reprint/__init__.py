"""Reprints: what changed since an earlier build, and what must be printed again."""
