"""New projects: from a template, a bundled game or a spreadsheet."""
