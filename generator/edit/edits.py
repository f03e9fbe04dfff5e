"""What a list of edits makes of the files. Nothing is written here."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Fault, Source
from generator.base.paths import shown
from generator.edit.game_values import GameValues
from generator.edit.text_file import TextFile
from generator.edit.value import Value
from generator.load.nodes import has_template
from generator.resolve.templates.template import compile_template

_NUMBER = re.compile(r" *[+-]?[0-9]*\.?[0-9]+ *")


class Edit(NamedTuple):
    key: str
    text: str | None  # None takes a piece's own value away, so that its default applies
    version: str | None = None  # of the value that the person saw; None if that does not matter


class Change(NamedTuple):
    before: bytes | None  # None for a file that is not there
    after: bytes | None


class Refusal(NamedTuple):
    fault: Fault
    theirs: Value | None = None  # in a conflict: what the file has now


class Edited(NamedTuple):
    changes: dict[Path, Change]
    refused: dict[str, Refusal]  # by the edit's key


def edited_files(values: GameValues, edits: Sequence[Edit]) -> Edited:
    """An edit that is refused holds back no other."""
    found, refused = [], {}
    for edit in edits:
        value, is_sure = values.find(edit.key, edit.version)
        if not value:
            why = "has an error" if values.loaded.errors else "no longer has this value"
            refused[edit.key] = Refusal(Fault(f"the game {why}", code="conflict"))
        elif not is_sure or edit.version not in (None, value.version):
            if edit.text != value.text or not str(edit.version).startswith(f"{value.source}\x04"):
                fault = Fault("this was changed on disk meanwhile", code="conflict")
                refused[edit.key] = Refusal(fault, value)
        else:
            rank = list(values.group(value.key[0])).index(value.identity)  # in one list
            found.append(((value.place.line, value.place.column, rank), value, edit))
    files: dict[Path, tuple[TextFile, TextFile]] = {}
    # From the end, so that no edit moves the place of one that is still to come.
    for _, value, edit in sorted(found, key=lambda each: each[0], reverse=True):
        try:
            typed = _checked(value, edit.text)
            original, file = files.get(value.path) or (as_loaded(value.place.source),) * 2
            files[value.path] = original, file.with_text(value.write(file.text, typed))
        except Fault as fault:
            refused[edit.key] = Refusal(fault)
    changes = {path: Change(old.data, new.data) for path, (old, new) in files.items() if old != new}
    return Edited(changes, refused)


def as_loaded(source: Source) -> TextFile:
    file = TextFile.read(Path(source.path).resolve(), source.encoding)
    if file.text != source.text:
        message = f"{shown(file.path)} has just changed"
        raise Fault(message, "try again", code="outdated", subject=source.path)
    return file


def _checked(value: Value, text: str | None) -> str | None:
    if value.read_only:
        raise Fault(value.read_only, code="read-only")
    if not (text or "").strip():
        if value.is_required:
            raise Fault("this needs a number", "type one, such as 0")
        if text is None or value.type == "number":
            return None
    assert text is not None
    if len(text) > limits.TEXT_LENGTH:
        raise Fault(f"a value of more than {limits.TEXT_LENGTH:,} characters", "shorten it")
    if any("\ud800" <= char <= "\udfff" for char in text):
        raise Fault("the text has half a character in it", "type it again")
    if has_template(text):
        compile_template(text)
    elif value.type == "number" and not _NUMBER.fullmatch(text):
        raise Fault(f"`{text}` is not a number", "type one such as 3 or 1.5")
    return text.replace("\r\n", "\n").replace("\r", "\n")
