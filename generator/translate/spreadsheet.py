"""`translate export` and `import`: a translation as a CSV file."""

import re
from pathlib import Path

from generator.base.diagnostics import Fault, Report, UsageError
from generator.base.paths import place_of, shown
from generator.load.catalog.files import catalog_tag
from generator.load.catalog.po import Entry
from generator.load.catalog.sheet import Line, read_sheet, serialized_sheet
from generator.load.encoding import SAVE_AS_UTF8
from generator.load.spreadsheet.cells import cleaned
from generator.project.languages import Translation
from generator.project.saving import replace_files
from generator.resolve.translation.pairs import canonical, checksum, pair
from generator.resolve.translation.review import STATES, Unit, judged
from generator.translate.catalogs import GameCatalogs, keep_in_comments

_STALE_SUFFIX = "s"  # ends the revision of a translation that was exported as stale


def export_sheet(
    catalogs: GameCatalogs,
    language: str | None,
    reference: str | None,
    path: Path | None,
    separator: str,
) -> tuple[Translation, Path]:
    (translation,) = catalogs.open([catalogs.language(language)])
    translation = catalogs.filled(translation)
    path = path or Path(f"{translation.game}-{translation.language}.csv")
    other = catalogs.reference(translation, reference)
    reference_text, notes_of = other.texts if other else {}, catalogs.notes(translation)
    lines = [
        Line(
            address=unit.entry.address,
            source=unit.entry.source,
            reference=reference_text.get(unit.phrase, ""),
            translation=unit.entry.text,
            status=unit.state,
            previous=unit.entry.previous,
            note="\n".join(notes_of[unit.phrase]),
            comment="\n".join(unit.entry.comments),
            language=translation.language,
            revision=_revision(unit.entry.text) + _STALE_SUFFIX * unit.entry.fuzzy,
        )
        for unit in translation.needed
    ]
    _check_replaceable(path, translation)
    replace_files({path: serialized_sheet(lines, separator, reference=other is not None)})
    return translation, path


def import_sheet(
    catalogs: GameCatalogs, path: Path, language: str | None
) -> tuple[Translation, int]:
    """Returns the translation as it is now, and how many of its entries changed."""
    report = catalogs.report
    lines = _unique_valid_lines(read_sheet(path, report), report)
    report.stop_on_errors()
    (translation,) = catalogs.open([_language(catalogs, lines, language)])

    units, obsolete = list(translation.units), list(translation.obsolete)
    # The game may have been edited since the export, so match rows as PO entries are matched.
    sources = {cleaned(unit.entry.source): unit.entry.source for unit in units}
    rows = {_entry(line, sources): line for line in lines}
    found, rest = pair([unit.phrase for unit in units], list(rows))
    is_own = translation.language == catalogs.game.language
    if not any(
        row and row.source == unit.entry.source and (is_own or not row.address.startswith("tool:"))
        for unit, row in zip(units, found, strict=True)
    ):
        hint = "give a file that `translate export` wrote for this game"
        if any("??" in line.source for line in lines):
            hint = SAVE_AS_UTF8
        raise Fault(f"no row has a text of {translation.game}", hint, place_of(path))
    for index, row in enumerate(found):
        if row:
            units[index] = _merged(units[index], row, rows[row], report)
    kept = {(entry.source, entry.text) for entry in obsolete}
    for row in (row for row in rest if row.text and (row.source, row.text) not in kept):
        obsolete.append(row)
        message = "the game has no such text, so its translation is kept as obsolete"
        report.warn(Fault(message, "export the sheet again", row.place, subject=row.address))
    report.stop_on_errors()

    changed = sum(a.entry != b.entry for a, b in zip(units, translation.units, strict=True))
    translation = translation._replace(units=units, obsolete=obsolete)
    catalogs.save([translation])
    return translation, changed


def _revision(text: str) -> str:
    return f"r{checksum(cleaned(text))}"  # the letter keeps it from being read as a number


def _is_edited(line: Line) -> bool:
    text = line.translation
    return bool(text.strip()) and not line.revision.startswith(_revision(text))


def _entry(line: Line, sources: dict[str, str]) -> Entry:
    source = sources.get(cleaned(line.source), canonical(line.source))
    text = line.translation.strip("\n") if line.translation.strip() else ""
    comments = tuple(line.comment.splitlines())
    return Entry(line.address, source, text, line.place, comments=comments)


def _merged(unit: Unit, row: Entry, line: Line, report: Report) -> Unit:
    """Merge a row into its entry. An empty cell or an unedited row never overwrites newer work."""
    entry, status = unit.entry, line.status
    if row.source != entry.source and _is_garbled(row.source, entry.source):
        message = "letters of this row were lost in saving"
        report.error(Fault(message, SAVE_AS_UTF8, row.place, code="encoding", subject=row.address))
        return unit
    if _has_lost_letters(row.text, entry.source) and cleaned(row.text) != cleaned(entry.text):
        message = "the letters of this translation became `?` when the file was saved"
        hint = f"open the translator's original, and {SAVE_AS_UTF8}"
        report.error(Fault(message, hint, row.place, code="encoding", subject=row.address))
        return unit
    known = {comment.strip() for comment in entry.comments}
    added = [comment for comment in row.comments if comment.strip() not in known]
    entry = entry._replace(comments=(*entry.comments, *added))
    if not row.text:
        return unit._replace(entry=entry)

    same = cleaned(row.text) == cleaned(entry.text)
    if line.revision:
        edited = _is_edited(line)
    else:
        edited = not same and (bool(entry.text) or status != "stale")
    outdated = row.source != entry.source
    if not same and entry.text and (not edited or (outdated and not entry.fuzzy)):
        if edited:
            message = "the source has changed and been translated since the export"
            hint = "this row is kept as a comment on the entry"
            report.warn(Fault(message, hint, row.place, subject=row.address))
            entry = keep_in_comments(entry, row)
        return unit._replace(entry=entry)

    if not same:
        earlier, entry = entry, entry._replace(text=row.text, notes=())
        if earlier.text and line.revision and not line.revision.startswith(_revision(earlier.text)):
            message = "the PO file's translation has changed too since the export"
            hint = "this row replaces it, and it is kept as a comment on the entry"
            report.warn(Fault(message, hint, row.place, subject=row.address))
            entry = keep_in_comments(entry, earlier)
    # A row that was `translated` all along does not overrule a later `fuzzy` in the PO file.
    accepted = status == "translated" and (
        line.revision.endswith(_STALE_SUFFIX) or not line.revision
    )
    if not outdated and (edited or accepted):
        entry = entry._replace(fuzzy=False, previous="", notes=())
    elif not same:
        stale = outdated or status == "stale"
        previous = row.source if outdated and (edited or not line.previous) else line.previous
        entry = entry._replace(fuzzy=stale, previous=previous if stale else "")
    merged = judged(unit.phrase, entry)
    if merged.fault and not same and not entry.fuzzy:
        report.warn(merged.fault.at(row.place, row.address))
    return merged


def _has_lost_letters(text: str, source: str) -> bool:
    """A `?` inside a word, or a word of them, where the source has none."""
    sign = re.compile(r"(?<![^\W\d_])\?\?|[^\W\d_]\?+[^\W\d_]|(?<!\S)\?[^\W\d_]|\A\?\Z")
    return bool(sign.search(text)) and not sign.search(source)


def _is_garbled(cell: str, source: str) -> bool:
    """Whether the cell is the source text damaged by a wrong encoding (`???` or mojibake)."""
    foreign = r"(?:[^\x00-\x7f]|\?)+"
    skeleton = re.sub(foreign, "?", cleaned(source))
    if cell.count("?") > source.count("?") and re.sub(foreign, "?", cell) == skeleton:
        return True
    return cell == cleaned(source.encode().decode("cp1252", "ignore"))


def _unique_valid_lines(lines: list[Line], report: Report) -> list[Line]:
    seen: dict[tuple[str, str], Line] = {}
    for line in lines:
        first = seen.setdefault((line.address, line.source), line)
        if first.place and first.translation != line.translation:
            message, hint = f"this entry is also in cell {first.place.cell}", "keep one of the two"
            report.error(Fault(message, hint, line.place, subject=line.address))
        if line.status and line.status not in STATES:
            hint = "leave it as it was, or write `translated` to accept a stale translation"
            report.error(Fault(f"the row has the unknown status `{line.status}`", hint, line.place))
    return list(seen.values())


def _language(catalogs: GameCatalogs, lines: list[Line], wanted: str | None) -> str:
    named = [line for line in lines if line.language]
    try:
        language = catalogs.language(wanted or (named[0].language if named else None))
    except UsageError as error:
        if wanted or not named:
            raise
        raise Fault(str(error), "correct the column `language`", named[0].place) from None
    for line in named:
        if catalog_tag(line.language) != language:
            message = f"this row is in `{line.language}`, not in {language}"
            hint = "give its language with --lang, or correct the column `language`"
            raise Fault(message, hint, line.place)
    return language


def _check_replaceable(path: Path, translation: Translation) -> None:
    """Raise a Fault unless the file is an earlier export whose edits have all been imported."""
    if not path.is_file() or not path.stat().st_size:
        return
    scratch, lines = Report(), []
    try:
        lines = read_sheet(path, scratch)
    except Fault as fault:
        scratch.error(fault)
    if scratch.errors:
        message = f"{shown(path)} is there already, and is not a sheet that can be imported"
        raise Fault(message, "delete it, or name another file with -o", code="output")
    entries = (*(unit.entry for unit in translation.units), *translation.obsolete)
    known = {cleaned(entry.text) for entry in entries}
    comments = {cleaned(text.strip()) for entry in entries for text in entry.comments}
    still_stale = {unit.entry.address for unit in translation.units if unit.state == "stale"}
    for line in lines:
        is_accepted = line.status == "translated" and line.revision.endswith(_STALE_SUFFIX)
        if (
            (_is_edited(line) and cleaned(line.translation) not in known)
            or any(
                cleaned(text.strip()) not in comments
                for text in line.comment.splitlines()
                if text.strip()
            )
            or (is_accepted and line.address in still_stale)
        ):
            hint = f"run {translation.command('import', str(path))}, delete the file, or give -o"
            message = "the work in this row has not been imported, and would be overwritten"
            raise Fault(message, hint, line.place, code="output")
