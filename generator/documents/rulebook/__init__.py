"""Turns a resolved rulebook into the blocks that `flow` lays out on pages."""
