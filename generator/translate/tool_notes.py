"""Where each of pnpgen's own words prints, for translators."""

from generator.resolve.tool_words import TOOL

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
    "release": "On the web page that offers the game for download, or in its list of changes",
    "reprint": "In the guide of a reprint, which updates a box that was printed earlier",
    "rulebook.title": "After the game's title, in the title of the rulebook's PDF file",
    "rulebook.contents": "The heading of the rulebook's table of contents",
    "seat": "A player, named by colour, on that player's pieces",
    "seat.other": "A player, on that player's pieces",
    "sheet": "In small type in the margin of a sheet. Keep it short",
}


def tool_note(address: str) -> str:
    key = address.removeprefix(TOOL)
    starts = (key, key.partition("_")[0] + "_", key.partition(".")[0])
    return next((_NOTES[start] for start in starts if start in _NOTES), "Printed by pnpgen itself")
