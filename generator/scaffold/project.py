"""Writing a new project's files. No existing file is overwritten."""

import json
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp
from typing import NamedTuple

from generator.base.diagnostics import Fault, Report, UsageError, suggest
from generator.base.paths import BUNDLED, shown
from generator.load.folders import game_folders, game_names, sorted_paths
from generator.project import schema

_TEMPLATES = Path(__file__).parent / "templates"
_YAML_WORDS = ("y", "n", "yes", "no", "on", "off", "true", "false", "null")


class Draft(NamedTuple):
    """A game that is not written yet: its files by their paths in the project."""

    game: str
    files: dict[str, bytes | Path]


def file_name(text: str, otherwise: str) -> str:
    """A name for a game or a set that any file system and any shell can take."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text).casefold())
    return "-".join(words)[:60] or otherwise


def quoted(text: str) -> str:
    """The text as YAML, in quotes only where it needs them."""
    if re.fullmatch(r"[^\W\d_][\w ./-]*(?<! )", text) and text.lower() not in _YAML_WORDS:
        return text
    escaped = json.dumps(text, ensure_ascii=False)
    return re.sub("[\x7f-\x9f\u2028\u2029\ufffe\uffff]", lambda c: f"\\u{ord(c[0]):04x}", escaped)


def names_for(folder: Path) -> tuple[str, str]:
    """The name and the title of the game that a folder is for."""
    typed = os.path.basename(os.path.abspath(folder))
    title = " ".join(re.findall(r"[^\W_]+(?:['’][^\W_]+)?", typed)) or "My Game"
    name = file_name(typed, "my-game")
    # A bundled game's name would bring in that game's layouts and theme.
    name = f"my-{name}" if name in game_names(BUNDLED) else name
    return name, " ".join(word[0].upper() + word[1:] for word in title.split())


def template_game(folder: Path, template: str = "example") -> Draft:
    """A copy of a folder in templates/, with the game's name and title filled in."""
    names = template_names()
    if template not in names:
        raise UsageError(f"no template is called `{template}`: {suggest(template, names)}")
    game, title = names_for(folder)
    files: dict[str, bytes | Path] = {}
    for path in sorted_paths((_TEMPLATES / template).glob("*/**/*")):
        if not path.is_file() or path.name.startswith("."):
            continue
        home, *rest = path.relative_to(_TEMPLATES / template).parts
        name = "/".join((home, game, *rest))
        files[name] = _filled_in(path, game, title) if path.suffix == ".yaml" else path
    return Draft(game, files)


def template_names() -> list[str]:
    return [path.name for path in sorted_paths(_TEMPLATES.iterdir()) if (path / "games").is_dir()]


def _filled_in(path: Path, game: str, title: str) -> bytes:
    """Replace GAME in a path such as games/GAME, and TITLE where it is a key's whole value."""
    text = path.read_text(encoding="utf-8")
    text = re.sub(r"\b(games|cards|boards|layouts|output)/GAME\b", rf"\1/{game}", text)
    return re.sub(r"(?m)(?<=: )TITLE(?= *(?:$|[,}#]))", lambda _: quoted(title), text).encode()


def bundled_game(game: str) -> Draft:
    if game not in game_names(BUNDLED):
        raise UsageError(
            f"no bundled game is called `{game}`: {suggest(game, game_names(BUNDLED))}"
        )
    paths = (
        path for home in game_folders(game) for path in sorted_paths((BUNDLED / home).rglob("*"))
    )
    files = {path.relative_to(BUNDLED).as_posix(): path for path in paths if path.is_file()}
    return Draft(game, dict(files))


@contextmanager
def creating(folder: Path, draft: Draft, report: Report) -> Iterator[None]:
    """Write the game and its schemas, or nothing. The game is finished when the block ends.

    A `new` that is killed leaves a marker. The next one then moves that game aside, since somebody
    may have edited it, and starts again.
    """
    marker = folder / f".pnpgen-unfinished-{draft.game}"
    if marker.is_file():
        _move_aside(folder, draft.game, report)
    for name in game_folders(draft.game):
        if os.path.lexists(folder / name):
            raise Fault(
                f"`{shown(folder / name)}` is there already, and `new` never overwrites",
                "name another folder, or move that one away",
                code="exists",
            )
    made: list[Path] = []
    try:
        if not marker.is_file():
            _write(marker, b"", made)
        for name, content in draft.files.items():
            data = content.read_bytes() if isinstance(content, Path) else content
            _write(folder / name, with_schema_line(name, data), made)
        shared = {".gitignore": b"/output/\n"}
        for name, found in schema.schemas(Path(os.path.realpath(folder))).items():
            shared[schema.schema_path(name)] = schema.schema_bytes(name, found)
        for name, data in shared.items():
            if not os.path.lexists(folder / name):
                _write(folder / name, data, made)
    except BaseException as error:
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        if not isinstance(error, OSError):
            raise
        raise Fault(
            f"cannot make `{error.filename or folder}`: {error.strerror}",
            "name a folder that you may write to, on a disk with room",
        ) from None
    try:
        yield
    finally:
        marker.unlink(missing_ok=True)


def _move_aside(folder: Path, game: str, report: Report) -> None:
    if left := [name for name in game_folders(game) if os.path.lexists(folder / name)]:
        aside = Path(mkdtemp(prefix=f".unfinished-{game}-", dir=folder))
        for name in left:
            (aside / name).parent.mkdir(parents=True, exist_ok=True)
            os.rename(folder / name, aside / name)
        message = f"an earlier `new` did not finish; what it left is now in {shown(aside)}"
        report.note(Fault(message, "delete that folder, unless you have edited it", code="exists"))


def _write(path: Path, data: bytes, made: list[Path]) -> None:
    for parent in reversed(path.parents):
        if not parent.is_dir():
            parent.mkdir()
            made.append(parent)
    with path.open("xb") as file:
        made.append(path)
        file.write(data)


def with_schema_line(name: str, data: bytes) -> bytes:
    return _schema_line(name, data) + data


def _schema_line(name: str, data: bytes) -> bytes:
    """The comment by which editors find a file's schema."""
    path = PurePosixPath(name)
    if path.suffix != ".yaml" or data.startswith(b"# yaml-language-server"):
        return b""
    home, game, *_ = path.parts
    if home in ("cards", "boards"):
        kind = f"{game}/{path.stem}"
    elif home == "layouts":
        kind = "theme" if path.stem == "theme" else "layout"
    elif path.parent.name == "tables" or path.stem == "game":
        kind = "table" if path.parent.name == "tables" else "game"
    else:
        return b""
    address = "../" * (len(path.parts) - 1) + schema.schema_path(kind)
    return f"# yaml-language-server: $schema={address}\n".encode()
