"""Brings the shipped PO files in step with generator/resolve/words/english.json.

A new text gets an empty entry and a reworded one becomes fuzzy. Both print in English until they
are translated.
"""

from generator.base.diagnostics import Report
from generator.load.catalog.po import Catalog, read_catalog
from generator.resolve.tool_words import FOLDER, SHIPPED, tool_phrases
from generator.resolve.translation.review import align
from generator.translate.notes import introduction, tool_note
from generator.translate.po_writer import serialized, standard_headers


def main() -> None:
    for language in sorted(SHIPPED.keys() - {"en"}):
        path, report = FOLDER / f"{language}.po", Report()
        old = read_catalog(path, language, report)
        report.stop_on_errors()
        assert old
        units, _ = align(tool_phrases(), old.entries)
        entries = [unit.entry._replace(notes=(tool_note(unit.entry.address),)) for unit in units]
        comments = ("The words that pnpgen itself prints. This translation is model-made.",)
        headers = standard_headers(old.headers, "pnpgen", language)
        path.write_bytes(serialized(Catalog(headers, entries, comments + introduction(language))))
        for unit in units:
            if unit.state != "translated":
                print(f"{path.name}: {unit.entry.address} is {unit.state}")


if __name__ == "__main__":
    main()
