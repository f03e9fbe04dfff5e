"""Print-and-play games from YAML."""

__version__ = "2.0.0"
