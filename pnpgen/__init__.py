"""Print-and-play games from YAML.

project = pnpgen.open("my-project")
project.edition("my-game", players=3).build(paper="letter").write()
"""

from generator import __version__
from generator.api import Build, Diagnostics, Edition, Piece, Project, open
from generator.base.diagnostics import Diagnostic, ProjectError, UsageError

__all__ = [
    "Build",
    "Diagnostic",
    "Diagnostics",
    "Edition",
    "Piece",
    "Project",
    "ProjectError",
    "UsageError",
    "__version__",
    "open",
]
