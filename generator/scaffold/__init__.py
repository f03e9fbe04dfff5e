"""New projects: from the example, from a bundled game, or around a spreadsheet."""
