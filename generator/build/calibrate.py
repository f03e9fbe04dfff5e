"""`calibrate`: the sheet from which a printer's back offset is read."""

from pathlib import Path

from generator.base.diagnostics import Report, UsageError
from generator.base.language import normalize_tag
from generator.base.options import PrintOptions
from generator.base.paths import BUNDLED
from generator.graphics.icons import IconLibrary
from generator.graphics.pictures import PictureLibrary
from generator.impose.lettering import Lettering
from generator.impose.vernier import calibration_sheet
from generator.output.folder import publish
from generator.output.pdf.document import write_pdf
from generator.resolve.tool_words import SHIPPED, ToolWords, shipped
from generator.text.fonts import FontLibrary
from generator.text.typesetter import Typesetter

NAME = "calibration.pdf"


def calibrate(options: PrintOptions, language: str, folder: Path, report: Report) -> Path:
    """`options.backs` is one of those that print on both sides of the paper."""
    tag = shipped(normalize_tag(language) or "")
    if not tag:
        listed = ", ".join(sorted(SHIPPED))
        raise UsageError(f"the calibration sheet comes in {listed}, not `{language}`")
    icons = IconLibrary(BUNDLED / "icons", BUNDLED, PictureLibrary({}))
    lettering = Lettering(Typesetter(FontLibrary(BUNDLED), icons, tag), ToolWords(tag), report)
    sheet = calibration_sheet(options, lettering, tag)
    report.stop_on_errors()
    # With itself as the index, no other file in the folder is removed.
    publish(folder, {NAME: write_pdf(sheet)}, index=NAME)
    return folder / NAME
