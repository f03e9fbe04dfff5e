"""The notes for translators on each entry."""

import gc
import re

from generator.load.model import Game
from generator.project.folder import LoadedGame, ProjectFolder
from generator.project.languages import Translation, excerpt
from generator.project.terms import files_by_shared_name, shared_name_of
from generator.resolve.phrases import Phrase
from generator.resolve.templates.plurals import plural_examples
from generator.resolve.tool_words import TOOL, shipped_text
from generator.resolve.translation.pairs import canonical, reworded_note
from generator.translate.memory import Memory
from generator.translate.spaces import ANY_LENGTH, spaces

_TABLE = "in the printing guide's table of files"
# By a key, by its start up to `_`, or by its area.
_NOTES = {
    "box": "On the sheet with the tuck box",
    "box.glue": "On a glue flap of the tuck box. One short word",
    "calibrate": "On the sheet that measures how far a printer shifts the backs",
    "draft": "Stamped on a piece of a proof that has a fault. One short word",
    "guide": "In the printing guide",
    "guide.title": "The title of the printing guide",
    **dict.fromkeys(
        ("guide.files", "guide.steps", "guide.checklist", "guide.credits", "guide.optional"),
        "A heading in the printing guide",
    ),
    **dict.fromkeys(
        ("guide.checklist_by_set", "guide.optional_printed", "guide.optional_skipped"),
        "In the printing guide",
    ),
    **dict.fromkeys(
        ("guide.file", "guide.sheets", "guide.stock", "guide.sides", "guide.part", "guide.pages"),
        f"A column's heading {_TABLE}. One or two words",
    ),
    "guide.stock_": f"The paper to print on, {_TABLE}",
    "guide.sides_": f"How to print a file, {_TABLE}",
    "guide.part_": f"A kind of piece, {_TABLE}",
    **dict.fromkeys(
        ("box.players", "box.marked", "box.take_out"), "About a box for a range of players"
    ),
    "table": "On a button or a place of the virtual table. Keep it short",
    "release": "On the web page that offers the game for download, or in its list of changes",
    "reprint": "In the guide of a reprint, which updates a box that was printed earlier",
    "rulebook.title": "After the game's title, in the title of the rulebook's PDF file",
    "rulebook.contents": "The heading of the rulebook's table of contents",
    "seat": "A player, named by colour, on that player's pieces",
    "seat.other": "A player, on that player's pieces",
    "sheet": "In small type in the margin of a sheet. Keep it short",
}
_IN_GUIDE = re.compile(r"set:[^.]+\.(title|substitute|assembly)")
_NOT_FOUND = "It was not found on a piece. In the rulebook or guide any length fits."


def introduction(language: str, game: Game | None = None) -> tuple[str, ...]:
    signs = ["Keep each {symbol}, each ~ (the piece's name) and each () (a keyword's reminder)."]
    return (
        "Keep each {{ value }}, :icon: and emoji of the source; their order is yours.",
        *(signs if game and (game.symbols or game.keywords) else ()),
        "Inside {{ }}, translate only the words in quotes. **Bold** and *italic* work.",
        "A word can follow a number of the source: {{ plural(n, one='card', other='cards') }}.",
        _plural_forms(language),
    )


def entry_notes(loaded: LoadedGame, translation: Translation) -> dict[Phrase, list[str]]:
    """The notes that the PO file has, without laying anything out."""
    written = {
        (entry.address, canonical(entry.source)): [
            note for note in entry.notes if note != reworded_note(entry)
        ]
        for entry in translation.catalog.entries
    }
    basic = _basic_notes(loaded, translation)
    return {u.phrase: written.get(u.entry[:2]) or basic[u.phrase] for u in translation.units}


def written_notes(
    project: ProjectFolder, loaded: LoadedGame, translation: Translation
) -> dict[Phrase, list[str]]:
    """Where each phrase prints and how much fits there, and what the project's memory offers."""
    notes = _basic_notes(loaded, translation)
    phrases = [phrase for phrase in notes if not phrase.address.startswith(TOOL)]
    gc.collect()  # the last language's faces hold cycles, and the collector may be off
    measured = spaces(loaded, translation.language, project.fonts, phrases) if phrases else {}
    for phrase in phrases:
        said = notes[phrase]
        if space := measured.get(phrase):
            said[:1] = _with_place(phrase, said[0], space.where)
            said.append(space.length)
        elif phrase.address.startswith("rulebook:"):
            said.append(ANY_LENGTH)
        elif measured:
            said.append(ANY_LENGTH if _IN_GUIDE.fullmatch(phrase.address) else _NOT_FOUND)
    if pending := [unit for unit in translation.needed if unit.state != "translated"]:
        memory = Memory(project.root, translation)
        for unit in pending:
            notes[unit.phrase] += memory.notes(unit)
    return notes


def _with_place(phrase: Phrase, typed: str, printed: str) -> list[str]:
    if phrase.address.startswith(("layout:", "game:words", "game:rules")) and " of `" not in typed:
        return [printed]
    if phrase.address.startswith(("rulebook:", "game:box.")):
        return [typed]
    is_one_piece = "/" in phrase.address and not phrase.address.startswith("table:")
    return (
        [typed]
        if is_one_piece and printed.startswith("On ") and ";" not in printed
        else [typed, printed]
    )


def _basic_notes(loaded: LoadedGame, translation: Translation) -> dict[Phrase, list[str]]:
    """First where the phrase is typed, and then the forms that a plural in it needs."""
    users = files_by_shared_name(loaded.game)
    notes, heading = {}, ""
    for phrase in (unit.phrase for unit in translation.units):
        address, source, note = phrase.address, phrase.scalar.text, phrase.note
        if address.startswith(TOOL):
            note = tool_note(address)
        elif address.startswith("rulebook:heading."):
            note, heading = "A heading in the rulebook", excerpt(source)
        elif address.startswith("rulebook:") and heading:
            note += f", under “{heading}”"
        elif address.startswith("game:") and (name := shared_name_of(address)) in users:
            files = ", ".join(sorted(users[name]))
            note = f"Inside the texts that say {{{{ {name} }}}}, in {files}"
        notes[phrase] = [" ".join(note.split())]
        if "plural(" in source:
            notes[phrase].append(_plural_forms(translation.language))
        if text := shipped_text(translation.language, phrase) if address.startswith(TOOL) else None:
            notes[phrase].append(f"Left empty, it prints: {text}")
    return notes


def _plural_forms(language: str) -> str:
    examples = plural_examples(language)
    forms = [f"{name} ({', '.join(map(str, numbers))})" for name, numbers in examples.items()]
    forms += [] if "other" in examples else ["other (fractions)"]
    return f"The forms of plural() in this language: {', '.join(forms)}."


def tool_note(address: str) -> str:
    key = address.removeprefix(TOOL)
    starts = (key, key.partition("_")[0] + "_", key.partition(".")[0])
    return next((_NOTES[start] for start in starts if start in _NOTES), "Printed by pnpgen itself")
