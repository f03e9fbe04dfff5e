"""Typing, saving, undoing and changes on disk, in any order, lose no text unasked."""

import os
import random
import re
from contextlib import suppress
from itertools import count

import pytest

from generator.base.diagnostics import Fault
from generator.edit.edits import Edit
from generator.preview.editing import Editing
from generator.preview.session import Session
from generator.project.folder import ProjectFolder

FRUIT, BOOK = "cards/orchard/fruit.yaml", "games/orchard/rulebook.md"
WORD = re.compile(r"w\d+x")


@pytest.mark.parametrize("seed", range(int(os.environ.get("ROUNDS", "40")) // 4))
def test_no_text_is_lost(project, monkeypatch, seed):
    """Every text is a word that occurs once, so the files tell what was kept."""
    monkeypatch.chdir(project.root)
    chance, words = random.Random(seed), (f"w{n}x" for n in count())
    cards = "".join(
        f"  - id: {id}\n    text: {next(words)}\n    tags:\n    - {next(words)}\n" for id in "ab"
    )
    project.write(FRUIT, f"fields: {{tags: {{type: code, list: true}}}}\ncards:\n{cards}")
    project.write(BOOK, f"{next(words)}\n\n- {next(words)}\n- {next(words)}\n")
    session = Session(ProjectFolder(project.root), "orchard")
    editing, typed, theirs = Editing(session), {}, set()

    def on_disk():
        return set(WORD.findall(project.read(FRUIT) + project.read(BOOK)))

    for _ in range(30):
        before, step = on_disk(), chance.choice(["type", "type", "save", "undo", "redo", "disk"])
        if step == "type":
            form = editing.call(
                "form", {"id": chance.choice(["fruit/a", "fruit/b", "rulebook.pdf/1"])}, []
            )
            value = chance.choice([each for each in form["values"] if WORD.fullmatch(each["text"])])
            seen = typed[value["key"]].version if value["key"] in typed else value["version"]
            typed[value["key"]] = Edit(value["key"], next(words), seen)
        elif step == "save":
            refused = editing.call("save", {}, list(typed.values()))["refused"]
            saved = [typed.pop(key) for key in list(typed) if key not in refused]
            seen = {WORD.search(each.version)[0] for each in saved}
            assert on_disk() == before - seen | {each.text for each in saved}
            # Only a text that is no longer there is a conflict.
            assert not any(
                WORD.search(typed[key].version)[0] in on_disk()
                for key in refused
                if key.startswith('["rulebook')
            )
            theirs -= seen
        elif step == "disk":
            name, new = chance.choice([FRUIT, BOOK]), next(words)
            line = chance.choice(
                [each for each in project.read(name).split("\n") if WORD.search(each)]
            )
            inserts = "text:" not in line and chance.random() < 0.6
            gap = "\n" if "- " in line else "\n\n"
            project.edit(name, line, WORD.sub(new, line) + (gap + line) * inserts)
            theirs = (theirs | {new}) & on_disk()
            if chance.random() < 0.7:  # or else the watcher is late
                session.reload([project.root / name])
        else:
            with suppress(Fault):
                editing.call(step, {}, [])
        assert theirs <= on_disk()
