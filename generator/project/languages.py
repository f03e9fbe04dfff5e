"""The languages that a game has, and its text in each."""

from collections.abc import Sequence
from functools import cache, partial
from os.path import commonprefix
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import DRAFT_ADVICE, Fault, Place, Report, UsageError
from generator.base.language import PSEUDO_LANGUAGES, fallbacks, normalize_tag, script_of
from generator.base.messages import command_line
from generator.base.paths import place_of, shown
from generator.load.catalog.files import (
    catalog_files,
    open_catalog,
    open_project_catalog,
    project_catalog_files,
)
from generator.load.catalog.po import Catalog, Entry
from generator.load.model import Game
from generator.project.folder import LoadedGame
from generator.resolve.phrases import Phrase, Translate, Wording, game_phrases
from generator.resolve.rulebook import rulebook_phrases
from generator.resolve.templates.translated import lacking_forms
from generator.resolve.tool_words import TOOL, shipped, tool_phrases
from generator.resolve.translation.pseudo import pseudo_wording
from generator.resolve.translation.review import Unit, align

REFERENCE_HEADER = "X-Reference-Language"
_MISSING_SHOWN = 20


class Translation(NamedTuple):
    game: str
    language: str
    path: Path
    catalog: Catalog
    units: list[Unit]
    obsolete: list[Entry]
    shared: "Translation | None" = None  # the project's file, where `units` has its entries too

    def is_shared(self, unit: Unit) -> bool:
        """Whether the unit is kept in the project's file, and not in the game's."""
        if not (self.shared and unit.phrase.address.startswith(TOOL)):
            return False
        return unit.phrase.address not in _words(self.catalog)

    @property
    def needed(self) -> list[Unit]:
        """The units, without those for which a shipped translation stands in."""
        if not shipped(self.language):
            return self.units
        return [u for u in self.units if u.entry.text or not u.phrase.address.startswith(TOOL)]

    def command(self, name: str, *arguments: str) -> str:
        words = ["pnpgen", "translate", name, self.game, *arguments, "--lang", self.language]
        return f"`{command_line(*words)}`"


def languages(loaded: LoadedGame, report: Report) -> list[str]:
    """The game's own first."""
    return list(dict.fromkeys([loaded.game.language, *catalog_files(loaded.game, report)]))


def select_languages(loaded: LoadedGame, wanted: str | None, report: Report) -> list[str]:
    """`wanted` is a tag, `all`, or None for the game's own."""
    game = loaded.game
    if wanted is None:
        return [game.language]
    known, tag = languages(loaded, report), normalize_tag(wanted)
    if tag == "all":
        return known
    if tag is not None and (tag in known or tag in PSEUDO_LANGUAGES):
        return [tag]
    if len(regional := [each for each in known if each.startswith(f"{tag}-")]) == 1:
        return regional
    if loaded.errors:  # its own language may be what could not be read
        return [game.language]
    raise UsageError(f"{game.name} has no language `{wanted}`: it has {', '.join(known)}")


def languages_by_game(
    games: Sequence[LoadedGame], wanted: str | None, report: Report, *, named: bool
) -> list[list[str]]:
    """A game that lacks the language is left out with a warning, unless it was `named`."""
    chosen: list[list[str]] = []
    refusals = []
    for loaded in games:
        try:
            chosen.append(select_languages(loaded, wanted, report))
        except UsageError as error:
            chosen.append([])
            refusals.append((loaded.game, str(error)))
    if refusals and (named or not any(chosen)):
        raise UsageError("; ".join(message for _, message in refusals))
    for game, message in refusals:
        hint = f"start one with `pnpgen translate update {command_line(game.name)} --lang {wanted}`"
        report.note(Fault(f"{message}, and is left out", hint, code="translation"))
    return chosen


def with_fallback(loaded: LoadedGame, wanted: str, report: Report) -> LoadedGame:
    """The game, set to print this language in place of a draft's missing translations."""
    if not report.draft:
        raise UsageError("--fallback fills the gaps of a draft: add --draft")
    if normalize_tag(wanted) in ("all", *PSEUDO_LANGUAGES):
        raise UsageError(f"--fallback takes one of the game's languages, not `{wanted}`")
    (tag,) = select_languages(loaded, wanted, report)
    return loaded._replace(game=loaded.game._replace(fallback=tag))


def phrases(loaded: LoadedGame, language: str) -> list[Phrase]:
    """Every text of the game that the language's PO file must translate."""
    found = []
    if language != loaded.game.language:
        found += game_phrases(loaded.game)
        if loaded.rulebook:
            found += rulebook_phrases(loaded.rulebook)
    inherited = [each for base in bases_with(loaded, language) for each in phrases(base, language)]
    scalars, keys = {phrase.scalar for phrase in inherited}, set(map(_key, inherited))
    own = (each for each in found if each.scalar not in scalars and _key(each) not in keys)
    return list({_key(phrase): phrase for phrase in own}.values())


def _key(phrase: Phrase) -> tuple[str, str]:
    return phrase.address, phrase.scalar.text


def bases_with(loaded: LoadedGame, language: str) -> list[LoadedGame]:
    """The games that this one extends and that have the language. Their entries serve it too."""
    bases = loaded.game.lineage[1:]
    return [
        LoadedGame(base, None, []) for base in bases if language in catalog_files(base, Report())
    ]


def open_translation(loaded: LoadedGame, language: str, report: Report) -> Translation | None:
    """None if its file is broken. Without a file, every entry is missing."""
    path, catalog = open_catalog(loaded.game, language, report)
    if catalog is None:
        return None
    # A game's file need not have pnpgen's own words, but those that it has translated win.
    words = [e for e in catalog.entries if e.address.startswith(TOOL)]
    given = _words(catalog)
    others = [e for e in catalog.entries if not e.address.startswith(TOOL)]
    units, obsolete = align(phrases(loaded, language), others)
    if words:
        more, unused = align([each for each in tool_phrases() if each.address in given], words)
        units, obsolete = units + more, obsolete + unused
    return Translation(loaded.game.name, language, path, catalog, units, obsolete)


def _words(catalog: Catalog) -> set[str]:
    """The addresses of pnpgen's own words that the file translates."""
    found = (entry for entry in catalog.entries if entry.address.startswith(TOOL))
    return {entry.address for entry in found if entry.text.strip() and not entry.obsolete}


def reads_own_file(language: str) -> bool:
    """Whether a game that is written in the language has its PO file in that language read.

    Format 1 keeps pnpgen's own words there, except in the three languages that it came with.
    """
    return shipped(language) not in ("de", "en", "zh-CN")


def project_language(root: Path, language: str) -> str | None:
    """The tag of the project's PO file that serves the language: nl.po serves nl-BE too."""
    files, kind = project_catalog_files(root), (script_of(language), shipped(language))
    usable = (tag for tag in fallbacks(language) if (script_of(tag), shipped(tag)) == kind)
    return next((tag for tag in usable if tag in files), None)


def open_tool_translation(loaded: LoadedGame, language: str, report: Report) -> Translation | None:
    """The project's translation of pnpgen's own words. None if its file is broken."""
    root = loaded.game.root
    language = project_language(root, language) or language
    path, catalog = open_project_catalog(root, language, report)
    if catalog is None:
        return None
    units, obsolete = align(tool_phrases(), catalog.entries)
    return Translation(loaded.game.name, language, path, catalog, units, obsolete)


def translator(
    loaded: LoadedGame, language: str, report: Report, missing_shown: float = _MISSING_SHOWN
) -> Translate | None:
    """None where nothing is translated. Reports each entry that cannot be printed."""
    if language in PSEUDO_LANGUAGES:
        return partial(pseudo_wording, language)
    is_own = language == loaded.game.language
    bases = bases_with(loaded, language)
    has_project_file = project_language(loaded.game.root, language)
    if is_own and not has_project_file:
        has_file = bases or language in catalog_files(loaded.game, report)
        if not (has_file and reads_own_file(language)):
            return None
    translation = open_translation(loaded, language, report)
    if translation is None:
        return None
    _report_unusable(translation, report, missing_shown)
    wordings = {_key(unit.phrase): unit.wording for unit in translation.units}
    opened = [each for base in bases if (each := open_translation(base, language, report))]
    inherited = {_key(unit.phrase): (each, unit) for each in opened for unit in each.units}
    layers = [translation, *opened]
    if has_project_file and (shared := open_tool_translation(loaded, language, report)):
        _report_unusable(shared, report, missing_shown)
        layers.append(shared)
    fallback = cache(partial(_fallback, loaded, translation))
    tool_wording = _tool_translator(loaded.game, layers, report)

    def translate(phrase: Phrase) -> Wording:
        if phrase.address.startswith(TOOL):
            return tool_wording(phrase)
        wording = game_wording(phrase)
        if wording.draft and (other := fallback()):
            return other(phrase)._replace(draft=True)
        return wording

    def game_wording(phrase: Phrase) -> Wording:
        text, place, _ = phrase.scalar
        if wording := wordings.get((phrase.address, text)):
            return wording
        if found := inherited.get((phrase.address, text)):
            base, unit = found  # its faults matter only where the expansion uses it
            _report_unusable(base._replace(units=[unit]), report, missing_shown)
            return unit.wording
        if not is_own:
            report.error(_missing(translation, phrase, None))
        return Wording(text, place, not is_own)

    return translate


def _fallback(loaded: LoadedGame, translation: Translation) -> Translate | None:
    """What a draft prints for an unusable entry: the chosen language, or else the file's reference.
    None for the source."""
    game, reference = loaded.game, translation.catalog.headers.get(REFERENCE_HEADER, "")
    tag = normalize_tag(game.fallback or reference)
    if tag in (game.language, translation.language) or tag not in languages(loaded, Report()):
        return None
    return translator(loaded._replace(game=game._replace(fallback=game.language)), tag, Report())


def _tool_translator(game: Game, layers: list[Translation], report: Report) -> Translate:
    """The first layer that has a text wins. A new version of pnpgen may add or reword texts, so one
    that is missing or stale is only a warning, and only where it prints."""
    has_seats = any(p.per_seat for each in game.sets.values() for p in each.pieces.values())
    found: dict[str, list[tuple[Translation, Unit]]] = {}
    for layer in layers:
        for unit in layer.units:
            if unit.phrase.address.startswith(TOOL) and unit.state != "missing":
                found.setdefault(unit.phrase.address, []).append((layer, unit))

    def translate(phrase: Phrase) -> Wording:
        for layer, unit in found.get(phrase.address, ()):
            if unit.state == "translated":
                return unit.wording
            if unit.state == "stale":
                report.warn(_stale(layer, unit.entry, unit.fault))
        first = layers[0]
        # Every edition names its seats, but few games print the names.
        is_unused = phrase.address.startswith(f"{TOOL}seat.") and not has_seats
        if not (shipped(first.language) or phrase.address in found or is_unused):
            message = f"some of pnpgen's own words print in English, not in {first.language}"
            hint = f"run {first.command('update')}, and fill in the file in the project's locales/"
            report.warn(Fault(message, hint, code="translation", subject=phrase.address))
        return Wording(phrase.scalar.text, phrase.scalar.place)

    return translate


def _report_unusable(translation: Translation, report: Report, missing_shown: float) -> None:
    missing = 0
    for phrase, entry, state, fault in translation.units:
        if state in ("missing", "stale") and phrase.address.startswith(TOOL):
            continue
        if state == "missing":
            missing += 1
            if missing <= missing_shown:
                report.error(_missing(translation, phrase, entry.place))
        elif state == "stale":
            report.error(_stale(translation, entry, fault))
        elif fault:
            report.error(_about(entry, fault.message, fault.hint))
        elif lacking := lacking_forms(entry.text, translation.language):
            message = f"`plural` has no form for {', '.join(lacking)}"
            report.warn(_about(entry, message, f"add {lacking[0]}='…'; until then `other` is used"))
    if missing > missing_shown:
        message = f"{missing - missing_shown:,} more translations are missing"
        hint = f"{translation.command('status', '--json')} lists them all"
        report.error(Fault(message, hint, place_of(translation.path), code="translation"))


def _about(entry: Entry, message: str, hint: str) -> Fault:
    return Fault(message, hint, entry.place, code="translation", subject=entry.address)


def _stale(translation: Translation, entry: Entry, fault: Fault | None) -> Fault:
    if entry.previous:
        both = [entry.previous, entry.source]  # of long texts, show where they differ
        if (alike := len(commonprefix(both))) > 50:  # noqa: RUF071 - not paths
            both = ["…" + text[alike - 20 :] for text in both]
        why = "its source was “{}” and is “{}”".format(*map(excerpt, both))
    else:
        why = "it is marked fuzzy"
    hint = f"run {translation.command('update')}, correct the entry and remove its `fuzzy`"
    if not fault:
        hint += f"; if it is still right, run {translation.command('accept', entry.address)}"
    return _about(entry, f"the translation is stale: {why}", hint)


def _missing(translation: Translation, phrase: Phrase, entry: Place | None) -> Fault:
    message = f"the translation of “{excerpt(phrase.scalar.text)}” is missing"
    hint = f"fill in its msgstr{DRAFT_ADVICE}"
    if entry is None:
        message += f" from {shown(translation.path)}"
        hint = f"run {translation.command('update')}, then {hint}"
    place = entry or phrase.scalar.place
    return Fault(message, hint, place, code="translation", subject=phrase.address)


def excerpt(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= 80 else line[:79] + "…"
