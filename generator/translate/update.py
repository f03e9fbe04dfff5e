"""`translate update`, `status` and `accept`."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from generator.base.diagnostics import Fault, UsageError, suggest
from generator.base.paths import shown
from generator.project.languages import Translation
from generator.project.terms import term_findings
from generator.resolve.translation.review import STATES, TERMS_ACCEPTED, Unit, judged
from generator.translate.catalogs import GameCatalogs


def update_catalogs(
    catalogs: GameCatalogs, language: str | None, reference: str | None
) -> list[tuple[Translation, bool]]:
    """Each file's translation, and whether the file changed."""
    tags = catalogs.languages(language, new=True)
    if not tags:
        raise UsageError(f"{catalogs.game.name} has no translation yet: start one with --lang TAG")
    translations = [catalogs.filled(each) for each in catalogs.open(tags)]
    changed = catalogs.save(translations, reference)
    if tags != [catalogs.game.language]:
        _warn_of_generated_ids(catalogs, translations[0])
    parts = (part for translation in translations for part in catalogs.parts(translation))
    return [(part, part.path in changed) for part in parts]


def catalog_status(catalogs: GameCatalogs, language: str | None) -> list[dict[str, Any]]:
    """The status of each language. A broken PO file is reported, and the others still listed."""
    opened = map(catalogs.read, catalogs.languages(language))
    return [
        {
            "game": each.game,
            "language": each.language,
            "file": shown(catalogs.parts(each)[0].path),
            "total": len(each.needed),
            **count_states(each),
            "entries": [_pending(each, unit) for unit in each.needed if unit.state != "translated"],
        }
        for each in opened
        if each
    ]


def count_states(translation: Translation) -> dict[str, int]:
    counts = Counter(unit.state for unit in translation.needed)
    return {state: counts[state] for state in STATES}


def accept_stale(
    catalogs: GameCatalogs, language: str | None, addresses: Sequence[str]
) -> list[tuple[Translation, int]]:
    """Accept the stale entries under the addresses (all, if none), and those under them that
    lack a term. Returns a count per language."""
    if language is None and len(catalogs.existing) != 1:
        catalogs.language(language)
    results = []
    for translation in catalogs.open(catalogs.languages(language)):
        known = [unit.entry.address for unit in translation.units]
        for address in addresses:
            if not any(_is_under(each, address) for each in known):
                hint = suggest(address, known, f"{translation.command('status')} lists the stale")
                raise UsageError(f"{shown(translation.path)} has no entry `{address}`; {hint}")
        lacking = {unit.phrase for unit, _ in term_findings(catalogs.loaded, translation)}
        units, count = list(translation.units), 0
        for index, (phrase, entry, state, fault) in enumerate(units):
            named = not addresses or any(_is_under(entry.address, each) for each in addresses)
            if named and addresses and phrase in lacking:
                units[index] = judged(phrase, entry._replace(flags=(*entry.flags, TERMS_ACCEPTED)))
                count += 1
            if state != "stale" or not named:
                continue
            if fault:
                catalogs.report.error(fault.at(entry.place, entry.address))
            units[index] = judged(phrase, entry._replace(fuzzy=False, previous="", notes=()))
            count += 1
        results.append((translation._replace(units=units), count))
    catalogs.report.stop_on_errors()
    catalogs.save(translation for translation, count in results if count)
    return results


def _is_under(address: str, start: str) -> bool:
    return address.startswith(start) and address[len(start) :][:1] in ("", ".", "/", ":")


def _pending(translation: Translation, unit: Unit) -> dict[str, Any]:
    entry, shared = unit.entry, translation.is_shared(unit) and translation.shared
    return {
        **({"file": shown(shared.path)} if shared else {}),
        "address": entry.address,
        "state": unit.state,
        "line": entry.place.line if entry.place else None,
        "source": entry.source,
        "previous": entry.previous or None,
        "translation": entry.text or None,
        "problem": unit.fault.message if unit.fault else None,
    }


def _warn_of_generated_ids(catalogs: GameCatalogs, translation: Translation) -> None:
    owners = {unit.phrase.address.partition(".")[0] for unit in translation.units}
    for found in catalogs.game.sets.values():
        generated = [
            piece
            for piece in found.pieces.values()
            if piece.id_is_made and f"{found.name}/{piece.id}" in owners
        ]
        if generated:
            ids = ", ".join(f"`{piece.id}`" for piece in generated[:5])
            ids += f" and {len(generated) - 5:,} more" if len(generated) > 5 else ""
            message = f"ids made from names ({ids}): renaming such a piece orphans its translations"
            hint = f"give each an id of its own, as in `id: {generated[0].id}`"
            catalogs.report.warn(Fault(message, hint, generated[0].place, subject=found.name))
