"""The notes for translators on each entry."""

import re
from collections import defaultdict
from pathlib import PurePath

from generator.project.folder import LoadedGame
from generator.project.languages import Translation, excerpt
from generator.resolve.phrases import Phrase
from generator.resolve.templates.plurals import plural_examples

_SHARED_NAME = re.compile(r"\b(?:words|rules)\.\w+")


def introduction(language: str) -> tuple[str, ...]:
    return (
        "Keep each {{ value }}, :icon: and emoji of the source; their order is yours.",
        "Inside {{ }}, translate only the words in quotes. **Bold** and *italic* work.",
        "A word can follow a number of the source: {{ plural(n, one='card', other='cards') }}.",
        _plural_forms(language),
    )


def entry_notes(loaded: LoadedGame, translation: Translation) -> dict[Phrase, list[str]]:
    """Where each phrase is printed, and the forms that a plural in it needs."""
    users = _files_by_shared_name(loaded)
    notes, heading = {}, ""
    for phrase in (unit.phrase for unit in translation.units):
        address, source, note = phrase.address, phrase.scalar.text, phrase.note
        if address.startswith("rulebook:heading."):
            note, heading = "A heading in the rulebook", excerpt(source)
        elif address.startswith("rulebook:") and heading:
            note += f", under “{heading}”"
        elif (name := _SHARED_NAME.match(address.removeprefix("game:"))) and name[0] in users:
            note = f"Printed for `{name[0]}` by {', '.join(sorted(users[name[0]]))}"
        notes[phrase] = [" ".join(note.split())]
        if "plural(" in source:
            notes[phrase].append(_plural_forms(translation.language))
    return notes


def _files_by_shared_name(loaded: LoadedGame) -> dict[str, set[str]]:
    """The names of the files that mention each `words.NAME` and `rules.NAME`."""
    game = loaded.game
    places = [layout.place for layout in game.layouts.loaded.values()]
    places += [part.place for part in game.theme.parts.values()]
    for found in (*game.sets.values(), *game.tables.values()):
        places += [found.title.place, *(piece.place for piece in found.pieces.values())]
    places += [loaded.rulebook.place] if loaded.rulebook else []
    users = defaultdict(set)
    for source in {place.source for place in places}:
        for name in _SHARED_NAME.findall(source.text):
            users[name].add(PurePath(source.path).name)
    return users


def _plural_forms(language: str) -> str:
    examples = plural_examples(language)
    forms = [f"{name} ({', '.join(map(str, numbers))})" for name, numbers in examples.items()]
    forms += [] if "other" in examples else ["other (fractions)"]
    return f"The forms of plural() in this language: {', '.join(forms)}."
