"""`translate`: keeping a game's PO files in step with its text."""
