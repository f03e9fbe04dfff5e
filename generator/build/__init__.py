"""One edition to its files: sheets, manifest and history. Also `check` and `list`."""
