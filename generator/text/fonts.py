"""Finding a face by its family's name: in the project's fonts/, then among those bundled."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from generator.base.diagnostics import Fault, suggest
from generator.base.file_digests import file_version
from generator.base.paths import FONTS, confined, place_of
from generator.text.font import Font
from generator.text.font_files import BOLD, REGULAR, FaceInfo, bundled_faces, faces_in
from generator.text.writing_system import CJK


class FontLibrary:
    """The fonts of a project. Raises a Fault that names the file if one of them is broken."""

    def __init__(self, project_root: Path) -> None:
        bundled = bundled_faces()
        known = {entry.path for entry in bundled}
        files = [path for path in _font_files(project_root.resolve()) if str(path) not in known]
        own = [entry for path in files for entry in faces_in(path)]
        self.versions = [(str(path), file_version(path)) for path in files]
        self.project_families = tuple(dict.fromkeys(entry.family for entry in own))
        self.faces = own + bundled  # if two match equally well, the first wins
        self._named = {**_by_name(bundled), **_by_name(own)}
        self._named.setdefault(_key(CJK), self._named[_key(f"{CJK} SC")])
        self._open = cache(Font)

    def families(self) -> list[str]:
        return sorted({CJK, "Nunito Black", *(entry.family for entry in self.faces)})

    def family(self, name: str) -> str:
        """The family that a name stands for, which may be that of a file or of one face."""
        return next((entry.family for entry in self._named.get(_key(name), ())), "")

    def require(self, family: str) -> None:
        if _key(family) not in self._named:
            cure = "drop its TTF, OTF or TTC file into the project's fonts/, or choose from "
            raise Fault(
                f"unknown font `{family}`",
                suggest(family, self.families(), cure + ", ".join(self.families())),
                code="unknown-font",
            )

    def font(self, family: str, bold: bool = False, italic: bool = False) -> Font:
        """The family's nearest face, thickened or slanted if it has no bold or italic."""
        self.require(family)
        # A name may mean one face, as `Nunito Black` does; its bold and italic are its family's.
        named = self._named[_key(family)]
        entry = _nearest(named, REGULAR, False, 100)
        if bold or italic:
            same_family = [other for other in self.faces if other.family == entry.family]
            weight = max(entry.weight, BOLD) if bold else entry.weight
            entry = _nearest([*named, *same_family], weight, italic or entry.italic, entry.stretch)
        return self._open(entry, bold and entry.weight < 600, italic and not entry.italic)


def _key(name: str) -> str:
    return "".join(char for char in name.casefold() if char not in " -_")


def _by_name(entries: list[FaceInfo]) -> dict[str, list[FaceInfo]]:
    named: dict[str, list[FaceInfo]] = {}
    for entry in entries:
        file = os.path.basename(entry.path)
        for name in {*map(_key, (entry.family, *entry.aliases, file, file.rpartition(".")[0]))}:
            named.setdefault(name, []).append(entry)
    return named


def _nearest(entries: list[FaceInfo], weight: float, italic: bool, stretch: float) -> FaceInfo:
    def distance(entry: FaceInfo) -> tuple[float, float]:
        # Synthetic italic looks better than synthetic bold, so a missing italic costs little.
        slant_penalty = 0 if entry.italic == italic else 150 if italic else 1000
        return abs(entry.stretch - stretch), abs(entry.weight - weight) + slant_penalty

    return min(entries, key=distance)


def _font_files(root: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(root / "fonts"):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        for name in sorted(names):
            if name.lower().endswith(FONTS) and not name.startswith("."):
                path = Path(folder, name)
                try:
                    yield confined(path, root)
                except Fault as fault:
                    raise fault.at(place_of(path)) from None
