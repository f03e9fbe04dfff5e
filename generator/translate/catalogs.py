"""One game's translations, opened to be read or changed."""

from collections.abc import Iterable
from pathlib import Path

from generator.base.diagnostics import Fault, Report, UsageError
from generator.base.language import normalize_tag
from generator.base.paths import BUNDLED
from generator.load.catalog.files import catalog_files, catalog_tag
from generator.load.catalog.po import Catalog, Entry
from generator.project.folder import ProjectFolder
from generator.project.languages import Translation, open_translation
from generator.project.saving import replace_files
from generator.resolve.phrases import Phrase
from generator.resolve.tool_words import shipped
from generator.translate.notes import entry_notes, introduction
from generator.translate.po_writer import same_content, serialized

REFERENCE_HEADER = "X-Reference-Language"


class GameCatalogs:
    """The PO files of one game.

    An error in the game's files stops all work, because unread text would look deleted.
    """

    def __init__(self, project: ProjectFolder, game: str, report: Report) -> None:
        self.project, self.report = project, report
        self.loaded = project.load(project.games([game])[0], report)
        report.stop_on_errors()
        self.game = self.loaded.game
        own = self.game.language
        found = catalog_files(self.game, report)
        self.existing = [tag for tag in found if tag != own or not shipped(own)]

    def languages(self, wanted: str | None, *, new: bool = False) -> list[str]:
        """The wanted language, or else every language that has a PO file."""
        if wanted is None or normalize_tag(wanted) == "all":
            return self.existing
        tag = catalog_tag(wanted)
        if tag == self.game.language and shipped(tag):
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

    def open(self, languages: Iterable[str]) -> list[Translation]:
        opened = [open_translation(self.loaded, tag, self.report) for tag in languages]
        self.report.stop_on_errors()
        return [translation for translation in opened if translation]

    def reference(self, translation: Translation, wanted: str | None) -> Translation | None:
        """The translation to show beside this one: the wanted one, or else the last one used."""
        if wanted is None:
            tag = catalog_tag(translation.catalog.headers.get(REFERENCE_HEADER, ""))
            tags = [tag] if tag in self.existing else []
        elif wanted == "none" or catalog_tag(wanted) == self.game.language:
            tags = []
        elif catalog_tag(wanted):
            tags = self.languages(wanted)
        else:
            raise UsageError(f"--reference takes one language, or `none`: {self._listed()}")
        return next(iter(self.open(tag for tag in tags if tag != translation.language)), None)

    def save(self, translations: Iterable[Translation], reference: str | None = None) -> set[Path]:
        """Returns the files that changed."""
        if self.project.home != self.project.root:
            hint = "work in a project that has a copy of the game, or name one with -C"
            raise Fault("the bundled games cannot be changed", hint)
        files = {}
        for translation in translations:
            catalog = self._catalog(translation, self.reference(translation, reference))
            if not same_content(catalog, translation.catalog):
                files[translation.path] = serialized(catalog)
        replace_files(files)
        return set(files)

    def _listed(self) -> str:
        return f"it has {', '.join(self.existing) or 'none yet'}"

    def _catalog(self, translation: Translation, reference: Translation | None) -> Catalog:
        reference_text, notes_of = reference_texts(reference), entry_notes(self.loaded, translation)
        entries: dict[tuple[str, str], Entry] = {}
        for unit in translation.units:
            notes = [*notes_of[unit.phrase], *unit.entry.notes]
            if reference and (text := reference_text.get(unit.phrase)):
                notes.append(f"{reference.language}: {text}")
            entry = unit.entry._replace(notes=tuple(notes), files=self._files(unit.phrase))
            entries[entry.address, entry.source] = entry
        for entry in translation.obsolete:
            key = entry.address, entry.source
            if key in entries:  # gettext refuses two such entries
                entries[key] = keep_in_comments(entries[key], entry)
            elif entry.text.strip() or entry.comments:
                entries[key] = entry._replace(obsolete=True, notes=(), files=())
        old = translation.catalog
        comments = old.comments if old.headers else introduction(translation.language)
        return Catalog(_headers(translation, reference), list(entries.values()), comments)

    def _files(self, phrase: Phrase) -> tuple[str, ...]:
        """The phrase's file. No line number: it would change with every edit of the game."""
        if not phrase.address.startswith("tool:"):
            path = Path(phrase.scalar.place.source.path).absolute()
            for root in (self.project.root, BUNDLED):
                if path.is_relative_to(root):
                    return (path.relative_to(root).as_posix(),)
        return ()


def reference_texts(reference: Translation | None) -> dict[Phrase, str]:
    return {
        unit.phrase: unit.entry.text + ("" if unit.state == "translated" else f" ({unit.state})")
        for unit in (reference.units if reference else ())
        if unit.entry.text
    }


def keep_in_comments(entry: Entry, earlier: Entry) -> Entry:
    """The entry, with the earlier entry's translation and comments added to its comments."""
    kept = list(earlier.comments)
    if earlier.text.strip() not in ("", entry.text.strip()):
        kept += f"Another translation: {earlier.text}".splitlines()
    return entry._replace(comments=(*entry.comments, *(c for c in kept if c not in entry.comments)))


def _headers(translation: Translation, reference: Translation | None) -> dict[str, str]:
    """The headers that `msgfmt --check` requires, plus any that a PO editor added."""
    headers = dict(translation.catalog.headers)
    headers.setdefault("Project-Id-Version", translation.game)
    for name in ("PO-Revision-Date", "Last-Translator", "Language-Team"):
        headers.setdefault(name, "")
    if normalize_tag(headers.get("Language", "")) != translation.language:
        headers["Language"] = translation.language.replace("-", "_")
    headers["MIME-Version"] = "1.0"
    headers["Content-Type"] = "text/plain; charset=UTF-8"
    headers["Content-Transfer-Encoding"] = "8bit"
    if reference:
        headers[REFERENCE_HEADER] = reference.language
    else:
        headers.pop(REFERENCE_HEADER, None)
    return headers
