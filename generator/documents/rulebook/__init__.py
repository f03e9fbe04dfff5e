"""A resolved rulebook to the blocks that `flow` sets in pages."""
