import errno
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from generator.base.diagnostics import Fault
from generator.output import guards
from generator.output.folder import publish, withdraw


def build(content, *names):
    return {"manifest.json": json.dumps({"files": names}).encode(), **dict.fromkeys(names, content)}


def tree(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


OLD = build(b"old", "cards.pdf", "tokens.pdf", "cuts/1.svg")
NEW = build(b"new", "cards.pdf", "guide.pdf", "more/1.svg")


@pytest.fixture
def folder(tmp_path):
    publish(tmp_path / "out", OLD)
    (tmp_path / "out/notes.txt").write_bytes(b"mine")
    return tmp_path / "out"


def test_only_listed_files_are_removed(folder):
    publish(folder, NEW)
    assert tree(folder) == {**NEW, "more": False, "notes.txt": b"mine"}
    withdraw(folder)
    assert tree(folder) == {"notes.txt": b"mine"}


def test_a_hostile_manifest_removes_nothing(folder):
    secret = folder.parent / "secret"
    secret.write_bytes(b"kept")
    (folder / "link").symlink_to(folder.parent)
    names = ["../secret", str(secret), "link/secret", "..\\secret", "", ".", "cuts", "\0", 7, [1]]
    (folder / "manifest.json").write_text(
        json.dumps(
            {
                "files": [
                    *(name for name in OLD if "/" not in name),
                    *names,
                    "\0/a",
                    "\ud800",
                    "x" * 999,
                ]
            }
        )
    )
    publish(folder, NEW)
    assert secret.read_bytes() == b"kept"
    assert (folder / "cuts/1.svg").exists()
    with pytest.raises(Fault, match="outside"):
        publish(folder, {"link/secret": b"lost"})
    assert secret.read_bytes() == b"kept"


@pytest.mark.parametrize("text", [b"", b"\xff", b"[]", b'{"files": "notes.txt"}', b"[" * 9999])
def test_a_damaged_manifest_lets_nothing_be_replaced(folder, text):
    (folder / "manifest.json").write_bytes(text)
    before = tree(folder)
    with pytest.raises(Fault, match="no earlier build lists it"):
        publish(folder, NEW)
    assert tree(folder) == before


@pytest.mark.parametrize("failing", range(9))
def test_a_locked_file_at_any_step_leaves_the_last_build(folder, monkeypatch, failing):
    before, replace, steps = tree(folder), os.replace, iter(range(99))

    def refuse_once(source, target):
        if next(steps) == failing:
            raise PermissionError(errno.EACCES, "in use by another process")
        replace(source, target)

    monkeypatch.setattr(os, "replace", refuse_once)
    with pytest.raises(Fault, match="in use") as caught:
        publish(folder, NEW)
    assert "viewer" in caught.value.hint
    assert tree(folder) == before


def test_a_full_disk_leaves_no_trace(folder, monkeypatch):
    def full(path, data):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    before = tree(folder.parent)
    monkeypatch.setattr(Path, "write_bytes", full)
    for target in (folder, folder.parent / "new/deep"):
        with pytest.raises(Fault, match=r"cards\.pdf: No space"):
            publish(target, NEW)
    assert tree(folder.parent) == before


def test_things_in_the_way_are_kept(folder):
    (folder / "guide.pdf").mkdir()
    before = tree(folder)
    for target in (folder, folder / "notes.txt", folder / "notes.txt/below"):
        with pytest.raises(Fault, match="cannot write"):
            publish(target, NEW)
    assert tree(folder) == before


def test_ctrl_c_waits_for_the_swap(folder, monkeypatch):
    replace = os.replace

    def interrupted(source, target):
        replace(source, target)
        signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(os, "replace", interrupted)
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        publish(folder, NEW)
    signal.signal(signal.SIGINT, handler)
    assert tree(folder) == {**NEW, "more": False, "notes.txt": b"mine"}


KILLED_BUILD = """
import ast, os, pathlib, sys, time
from generator.output.folder import publish

folder, files, moves = sys.argv[1:]
replace, done = os.replace, []

def replace_then_wait(source, target):
    replace(source, target)
    done.append(target)
    if len(done) == int(moves):
        print("waiting", flush=True)
        time.sleep(60)

os.replace = replace_then_wait
publish(pathlib.Path(folder), ast.literal_eval(files))
"""


def kill_while_publishing(folder, files, moves):
    command = [sys.executable, "-c", KILLED_BUILD, str(folder), repr(files), str(moves)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        line = process.stdout.readline()
        process.kill()
    assert line == "waiting\n"


@pytest.mark.parametrize("moves", range(1, 10))
def test_a_killed_build_leaves_no_mix_and_the_next_cleans_up(folder, moves):
    kill_while_publishing(folder, NEW, moves)
    left = {name: data for name, data in tree(folder).items() if data and name[0] != "."}
    assert left.pop("notes.txt") == b"mine"
    assert left.items() <= OLD.items() or left.items() <= NEW.items()
    if "manifest.json" in left:
        assert left in (OLD, NEW)
    third = build(b"third", "boards.pdf")
    publish(folder, third)
    assert tree(folder) == {**third, "notes.txt": b"mine"}


def test_two_killed_builds_and_a_failed_one_are_cleaned_up(folder):
    kill_while_publishing(folder, NEW, 7)
    kill_while_publishing(folder, build(b"third", "boards.pdf"), 2)
    with pytest.raises(Fault, match="outside"):
        publish(folder, {"../cards.pdf": b""})
    withdraw(folder)
    assert tree(folder) == {"notes.txt": b"mine"}


def test_a_second_build_is_told_to_wait(folder, monkeypatch):
    before = tree(folder)
    monkeypatch.setattr(guards, "LOCK_TIMEOUT", 0)
    with guards.locked(folder), pytest.raises(Fault, match="another build"):
        publish(folder, NEW)
    assert tree(folder) == before
