"""A value that the editor may change, and the reasons why it may not."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeAlias

from generator.base.diagnostics import Place
from generator.base.paths import BUNDLED, shown
from generator.project.folder import ProjectFolder

Key: TypeAlias = tuple[str, ...]  # its group, such as `piece:fruit/apple`, then its path there
# From a file's text and what was typed to the file's new text. None takes the value away.
Write: TypeAlias = Callable[[str, str | None], str]


class Value(NamedTuple):
    key: Key
    text: str  # as it is typed in the file; for an inherited value, as its default is
    place: Place  # where `write` starts to look. Nothing before this place may have moved.
    write: Write
    type: str = "text"
    options: tuple[str, ...] = ()
    is_own: bool = True
    default: Key = ()  # of the value that applies where this one is not given
    read_only: str = ""  # why
    is_required: bool = False
    source: str = ""  # that a translation is of
    # If the key ends in a position, which an insertion would shift: what it is known by instead.
    anchor: tuple[str, ...] = ()

    @property
    def identity(self) -> Key:
        return (*self.key[:-1], *self.anchor) if self.anchor else self.key

    @property
    def name(self) -> str:
        """The identity as one text."""
        return json.dumps(self.identity, ensure_ascii=False, separators=(",", ":"))

    @property
    def version(self) -> str:
        """What a person who edits it has seen."""
        return f"{self.source}\x04{self.text.strip()}"

    @property
    def path(self) -> Path:
        return Path(self.place.source.path).resolve()


def why_read_only(project: ProjectFolder, path: Path) -> str:
    """Empty if the file, which need not exist yet, may be written."""
    if project.home != project.root:
        return (
            "This game comes with pnpgen. To change it, work in a clone, "
            "or in a project that has a copy of it."
        )
    if not path.is_relative_to(project.root):
        where = "comes with pnpgen" if path.is_relative_to(BUNDLED) else "is outside the project"
        return f"This is set in {path.name}, which {where}."
    if path.exists() and not os.access(path, os.W_OK):
        return f"{shown(path)} is write-protected."
    return ""
