"""A project folder: its games, editions, languages, settings and source files."""
