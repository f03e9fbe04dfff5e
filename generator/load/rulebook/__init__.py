"""Reading rulebook.md into blocks, each with its line."""
