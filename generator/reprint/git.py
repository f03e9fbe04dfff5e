"""A project's files at a git revision, read from the repository's objects alone."""

import os
import re
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, CompletedProcess, Popen, run

from generator.base import limits
from generator.base.diagnostics import Fault
from generator.base.paths import BUNDLED, FONTS, PICTURES, SPREADSHEETS, TEXTS
from generator.build.history import FOLDER, is_relative
from generator.load.folders import game_folders

_SOURCE_SUFFIXES = (*TEXTS, *SPREADSHEETS, *PICTURES, *FONTS)
_SYMLINK = b"120000"  # its file mode in git
_LFS = re.compile(rb"version \S+\r?\noid sha256:([0-9a-f]{64})\r?\nsize \d+\s*")
_ENVIRONMENT = {"LC_ALL": "C", "GIT_TERMINAL_PROMPT": "0"}


class NoRevision(Exception):
    """The revision cannot be found. The message says why."""


def find_commit(root: Path, ref: str) -> str:
    """Raises NoRevision, or FileNotFoundError if git is not installed."""
    if (inside := _git(root, "rev-parse", "--git-dir")).returncode:
        why = _error_message(inside)
        raise NoRevision("the project is in no git repository" if "not a git" in why else why)
    if not ref.startswith("-") and "\0" not in ref:
        # Two calls, because `^{commit}` would become part of a search such as `:/text`.
        named = _git(root, "rev-parse", "--verify", "--quiet", ref).stdout.decode().strip()
        if named.isalnum():
            commit = _git(root, "rev-parse", "--verify", "--quiet", named + "^{commit}")
            if not commit.returncode:
                return commit.stdout.decode().strip()
    raise NoRevision("git knows no such revision")


def extract(root: Path, commit: str, game: str, folder: Path) -> None:
    """Write the files that the game may need, as of `commit`, into an empty folder."""
    own = tuple(f"{name}/" for name in game_folders(game))
    skipped = (f"{FOLDER}/", "output/", *(["fonts/"] if root == BUNDLED else []))
    wanted, links = [], {}
    for line in _output(root, "ls-tree", "-r", "-z", "-l", commit).split(b"\0")[:-1]:
        metadata, _, path = line.partition(b"\t")
        mode, kind, blob, size = metadata.split()
        name = os.fsdecode(path)
        usable = mode == _SYMLINK or name.startswith(own) or name.lower().endswith(_SOURCE_SUFFIXES)
        fits = kind == b"blob" and not (size.isdigit() and int(size) > limits.PICTURE_FILE_BYTES)
        if usable and fits and is_relative(name) and not name.startswith(skipped):
            wanted.append((name, mode, blob))
    command = ["git", "-C", str(root), "cat-file", "--batch"]
    with Popen(command, stdin=PIPE, stdout=PIPE, env=os.environ | _ENVIRONMENT) as reader:
        for name, mode, blob in wanted:
            data = _read_blob(reader, blob, name)
            if mode == _SYMLINK:
                links[folder / name] = os.fsdecode(data)
                continue
            with suppress(OSError):  # an invalid name: reported later if the game needs the file
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(_lfs_content(root, data) or data)
    _create_links(links, folder)


def _read_blob(reader: Popen[bytes], blob: bytes, name: str) -> bytes:
    assert reader.stdin and reader.stdout
    reader.stdin.write(blob + b"\n")
    reader.stdin.flush()
    length = reader.stdout.readline().strip().rpartition(b" ")[2]
    if not length.isdigit():
        raise Fault(f"git does not have the contents of {name}", "run `git fetch`")
    return reader.stdout.read(int(length) + 1)[:-1]  # a newline follows the contents


def _lfs_content(root: Path, data: bytes) -> bytes | None:
    """The real content, if `data` is a Git LFS pointer and the file has been fetched."""
    if len(data) < 200 and (pointer := _LFS.fullmatch(data)):
        name = pointer[1].decode()
        store = root / os.fsdecode(_output(root, "rev-parse", "--git-common-dir").strip())
        with suppress(OSError):
            return (store / "lfs" / "objects" / name[:2] / name[2:4] / name).read_bytes()
    return None


def _create_links(links: dict[Path, str], folder: Path) -> None:
    """Call this last, so no file is written through a link. Links out of `folder` are removed."""
    created = []
    for path, target in links.items():
        with suppress(OSError, ValueError):
            if Path(os.path.realpath(path.parent)).is_relative_to(folder):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.symlink_to(target)
                created.append(path)
    for path in [p for p in created if not Path(os.path.realpath(p)).is_relative_to(folder)]:
        with suppress(OSError):
            path.unlink()


def _git(root: Path, *args: str) -> CompletedProcess[bytes]:
    command, environment = ["git", "-C", str(root), *args], os.environ | _ENVIRONMENT
    return run(command, stdin=DEVNULL, capture_output=True, env=environment, check=False)


def _output(root: Path, *args: str) -> bytes:
    if (result := _git(root, *args)).returncode:
        raise Fault(_error_message(result), "mend the repository, or give --since a build id")
    return result.stdout


def _error_message(result: CompletedProcess[bytes]) -> str:
    first = result.stderr.decode(errors="replace").strip().partition("\n")[0]
    return f"git says “{first.removeprefix('fatal: ')}”"
