"""`translate`: keeps a game's PO files up to date with its text."""
