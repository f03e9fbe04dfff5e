"""Where files are, and the rule that a project reaches none outside itself."""

import os
import re
from pathlib import Path, PureWindowsPath

from generator.base.diagnostics import Fault, Place, Source

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the bundled project inside the package; a checkout is that project.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

YAML = (".yaml", ".yml")
TEXTS = (*YAML, ".md", ".po")
SPREADSHEETS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods", ".json")
PICTURES: tuple[str, ...] = (
    ".svg",
    ".png",
    ".jpg",
    ".jpeg",
    ".webp",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
)
PICTURES += (".jfif", ".avif", ".jp2", ".j2k", ".psd", ".tga", ".qoi", ".pcx", ".ppm", ".ico")
# A picture's file, or a part of an SVG such as icons.svg#wood.
PICTURE_NAME = re.compile(rf"(?i).(?:{'|'.join(map(re.escape, PICTURES))}|\.svg#.+)$")
FONTS = (".ttf", ".otf", ".ttc", ".otc")
HIDDEN = (".", "~", "#")  # how the names of hidden files and editors' backups start


def confined(path: Path, root: Path) -> Path:
    """The path with its links followed, if that is inside `root` (itself already resolved)."""
    try:
        real = Path(os.path.realpath(path))
    except (OSError, ValueError) as error:
        raise Fault(f"cannot use the path {str(path)!r}", "rename the file") from error
    if not real.is_relative_to(root):
        raise Fault(
            f"`{path.name}` leads outside the project",
            "copy the file into the project, and name it by a relative path",
            code="outside-project",
        )
    return real


def named_file(name: str, folder: Path, root: Path) -> Path:
    """The file that a project's text names, from `folder`. It need not exist."""
    if "://" in name or PureWindowsPath(name).anchor:
        raise Fault(
            f"`{name}` is outside the project",
            "copy the file into the project, and name it by a relative path",
            code="outside-project",
        )
    if any(char < " " for char in name):
        hint = "in double quotes a backslash starts an escape: write the path with `/`"
        raise Fault(f"the path {name!r} has a control character in it", hint)
    return confined(folder / name.replace("\\", "/"), root)


def file_and_part(name: str) -> tuple[str, str]:
    match = re.fullmatch(r"(?i)(.+?\.svg)#(.+)", name)
    return (match[1], match[2]) if match else (name, "")


def shown(path: Path) -> str:
    """The path as messages give it: from the working folder if it lies below that."""
    try:
        return str(path.relative_to(Path.cwd()))
    except (OSError, ValueError):
        return str(path)


def place_of(path: Path) -> Place:
    return Place(Source(shown(path)))
