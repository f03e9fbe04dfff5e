"""One game's translations, opened to be read or changed."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Fault, Report, UsageError
from generator.base.language import normalize_tag
from generator.base.paths import BUNDLED
from generator.load.catalog.files import catalog_files, catalog_tag
from generator.load.catalog.po import Catalog, Entry
from generator.project.folder import ProjectFolder
from generator.project.languages import (
    REFERENCE_HEADER,
    Translation,
    open_tool_translation,
    open_translation,
    project_language,
    reads_own_file,
)
from generator.project.saving import replace_files
from generator.resolve.phrases import Phrase
from generator.resolve.tool_words import TOOL, shipped, shipped_text, tool_phrases
from generator.translate.memory import Memory
from generator.translate.notes import introduction, written_notes
from generator.translate.po_writer import same_content, serialized, standard_headers


class Reference(NamedTuple):
    language: str
    texts: dict[Phrase, str]


class GameCatalogs:
    """The PO files of one game, each joined to the project's file for pnpgen's own words.

    An error in the game's files stops all work, because unread text would look deleted.
    """

    def __init__(self, project: ProjectFolder, game: str, report: Report) -> None:
        self.project, self.report = project, report
        self.loaded = project.load(project.games([game])[0], report)
        report.stop_on_errors()
        self.game = self.loaded.game
        own = self.game.language
        found = {
            tag for tag in catalog_files(self.game, report) if tag != own or reads_own_file(own)
        }
        self.existing = sorted(found | ({own} if project_language(project.root, own) else set()))

    def languages(self, wanted: str | None, *, new: bool = False) -> list[str]:
        """The wanted language, or else every language that has a PO file."""
        if wanted is None or normalize_tag(wanted) == "all":
            return self.existing
        tag = catalog_tag(wanted)
        if tag == self.game.language and not (reads_own_file(tag) or tag in self.existing):
            raise UsageError(f"{self.game.name} is written in {tag}, so that needs no translation")
        if tag is not None and (new or tag in self.existing):
            return [tag]
        if new:
            raise UsageError(f"`{wanted}` is not a language's tag, such as de, pt-BR or zh-TW")
        raise UsageError(f"{self.game.name} has no translation `{wanted}`: {self._listed()}")

    def language(self, wanted: str | None) -> str:
        """Exactly one language. Its PO file need not exist yet."""
        found = self.languages(wanted, new=True)
        if len(found) != 1:
            raise UsageError(f"name one language of {self.game.name} with --lang: {self._listed()}")
        return found[0]

    def read(self, language: str) -> Translation | None:
        """None if one of its two files is broken."""
        own = open_translation(self.loaded, language, self.report)
        shared = open_tool_translation(self.loaded, language, self.report)
        if not (own and shared):
            return None
        taken = {unit.phrase for unit in own.units}
        rest = [unit for unit in shared.units if unit.phrase not in taken]
        return own._replace(units=own.units + rest, shared=shared)

    def open(self, languages: Iterable[str]) -> list[Translation]:
        opened = [self.read(tag) for tag in languages]
        self.report.stop_on_errors()
        return [translation for translation in opened if translation]

    def filled(self, translation: Translation) -> Translation:
        """With the missing entries that the project's translation memory can fill in."""
        if not (missing := {unit.phrase for unit in translation.needed if not unit.entry.text}):
            return translation
        memory = Memory(self.project.root, translation)
        units = [memory.filled(u) if u.phrase in missing else u for u in translation.units]
        return translation._replace(units=units)

    def reference(self, translation: Translation, wanted: str | None) -> Reference | None:
        """The language to show beside this one: the wanted one, or else the last one used."""
        if wanted == "none":
            return None
        last = _own_or_shared(translation).catalog.headers.get(REFERENCE_HEADER, "")
        tag = catalog_tag(wanted or last)
        if wanted and not tag:
            raise UsageError(f"--reference takes one language, or `none`: {self._listed()}")
        if not tag or tag == translation.language:
            return None
        # Any other language can only help with pnpgen's own words.
        helps = tag == self.game.language or (shipped(tag) and not shipped(translation.language))
        if tag not in self.existing and not helps:
            if not wanted:
                return None
            self.languages(wanted)
        reference = _reference_from(self.open([tag])[0])
        if tag == self.game.language and (shipped(translation.language) or not reference.texts):
            return None
        return reference

    def notes(self, translation: Translation) -> dict[Phrase, list[str]]:
        return written_notes(self.project, self.loaded, translation)

    def save(self, translations: Iterable[Translation], reference: str | None = None) -> set[Path]:
        """Returns the files that changed."""
        if self.project.home != self.project.root:
            hint = "work in a project that has a copy of the game, or name one with -C"
            raise Fault("the bundled games cannot be changed", hint)
        files = {}
        for translation in translations:
            other = self.reference(translation, reference)
            for part in self.parts(translation):
                is_shared = part.path != translation.path
                # Another game's reference stays in the file that they share.
                shown = other or self.reference(part, reference) if is_shared else other
                catalog = self._catalog(part, shown, "pnpgen" if is_shared else part.game)
                if not same_content(catalog, part.catalog):
                    files[part.path] = serialized(catalog)
        replace_files(files)
        return set(files)

    def parts(self, translation: Translation) -> list[Translation]:
        """The translation, split into the files that it is kept in."""
        shared, is_own = translation.shared, translation.language == self.game.language
        assert shared
        units = [unit for unit in translation.units if not translation.is_shared(unit)]
        own = translation._replace(units=units, shared=None)
        parts = [own] if not is_own or (own.path.exists() and reads_own_file(own.language)) else []
        # The project's file gets a copy of a word that only this game has, for the other games.
        joined = {unit.phrase: unit for unit in translation.units}
        words = [
            new if translation.is_shared(new) or not unit.entry.text else unit
            for unit in shared.units
            for new in [joined[unit.phrase]]
        ]
        is_edited = any(translation.is_shared(unit) and unit.entry.text for unit in words)
        if is_edited or not parts or shared.path.exists() or not shipped(shared.language):
            parts.append(shared._replace(units=words))
        return parts

    def _listed(self) -> str:
        return f"it has {', '.join(self.existing) or 'none yet'}"

    def _catalog(self, translation: Translation, reference: Reference | None, name: str) -> Catalog:
        notes_of = self.notes(translation)
        entries: dict[tuple[str, str], Entry] = {}
        for unit in translation.units:
            notes = [*notes_of[unit.phrase], *unit.entry.notes]
            if reference and (text := reference.texts.get(unit.phrase)):
                notes.append(f"{reference.language}: {text}")
            entry = unit.entry._replace(notes=tuple(notes), files=self._files(unit.phrase))
            entries[entry.address, entry.source] = entry
        for entry in translation.obsolete:
            key = entry.address, entry.source
            if key in entries:  # gettext refuses two such entries
                entries[key] = keep_in_comments(entries[key], entry)
            elif entry.text.strip() or entry.comments or entry.plural:
                entries[key] = entry._replace(obsolete=True, notes=(), files=())
        old = translation.catalog
        comments = old.comments if old.headers else introduction(translation.language, self.game)
        headers = standard_headers(old.headers, name, translation.language)
        if reference:
            headers[REFERENCE_HEADER] = reference.language
        else:
            headers.pop(REFERENCE_HEADER, None)
        return Catalog(headers, list(entries.values()), comments)

    def _files(self, phrase: Phrase) -> tuple[str, ...]:
        """The phrase's file. No line number: it would change with every edit of the game."""
        if not phrase.address.startswith(TOOL):
            path = Path(phrase.scalar.place.source.path).absolute()
            for root in (self.project.root, BUNDLED):
                if path.is_relative_to(root):
                    return (path.relative_to(root).as_posix(),)
        return ()


def _own_or_shared(translation: Translation) -> Translation:
    return translation if translation.catalog.headers else translation.shared or translation


def keep_in_comments(entry: Entry, earlier: Entry) -> Entry:
    """The entry, with the earlier entry's translation and comments added to its comments."""
    kept = list(earlier.comments)
    for text in (earlier.text, *(form for _, form in earlier.plural[1:])):
        if text.strip() not in ("", entry.text.strip()):
            kept += f"Another translation: {text}".splitlines()
    return entry._replace(comments=(*entry.comments, *(c for c in kept if c not in entry.comments)))


def _reference_from(translation: Translation) -> Reference:
    texts = {}
    for phrase in tool_phrases():
        if (text := shipped_text(translation.language, phrase)) not in (None, phrase.scalar.text):
            texts[phrase] = str(text)
    for phrase, entry, state, _ in translation.units:
        if entry.text:
            texts[phrase] = entry.text + ("" if state == "translated" else f" ({state})")
    return Reference(translation.language, texts)
