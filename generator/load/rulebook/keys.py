"""The keys of a rulebook's settings and fenced blocks."""

from generator.load.keys import LIST, MAP, ONE, Key
from generator.load.layout_keys import LAYOUT

_SIDE = Key(ONE, "Which face of a piece", ("front", "back"))
_WHEN = Key(ONE, "Print only if this is true")
_AS = Key(ONE, "Another name for item")

SETTINGS = {
    "margin": Key(ONE + LIST, "Millimetres from the paper's edge to the text"),
    "decoration": Key(ONE, "A layout drawn under each page of text"),
    "page_numbers": Key(ONE, "false leaves the page's foot empty"),
    "headings": Key(LIST, "Layouts that draw headings"),
}
HEADING = {
    "level": Key(ONE, "Of the headings that it draws", ("1", "2", "3")),
    "layout": Key(ONE, "The layout's name"),
    "height": Key(ONE, "Millimetres"),
}
COLUMN = {
    "header": Key(ONE, "Text above the column"),
    "text": Key(ONE, "Each cell's text"),
    "icon": Key(ONE, "Each cell's icon"),
    "piece": Key(ONE, "Each cell's piece"),
    "align": Key(ONE, "Of the cells", ("start", "center", "end")),
    "width": Key(ONE, "A length or a percentage"),
    "height": Key(ONE, "Of an icon or a piece"),
    "side": _SIDE,
    "color": Key(ONE, "A silhouette's colour"),
    "when": _WHEN,
}
_SHOWN = {
    "label": Key(ONE, "Text under each piece"),
    "side": _SIDE,
    "height": Key(ONE, "Each piece's height"),
    "scale": Key(ONE, "A share of the real size"),
}
EXHIBIT = {"piece": Key(ONE, "A piece, or a list of them"), **_SHOWN, "when": _WHEN}
DRAWING = {key: LAYOUT[key] for key in ("draw", "parts", "let", "background", "scale_from")}

_BLOCK = {
    "id": Key(ONE, "The block's name in translation files"),
    "when": _WHEN,
    "with": Key(MAP, "Named values"),
}
_IN_TEXT = {
    **_BLOCK,
    "caption": Key(ONE, "Text under it"),
    "float": Key(ONE, "The side that it goes to, with prose beside it", ("start", "end")),
    "width": Key(ONE, "A length or a percentage"),
    "wide": Key(ONE, "true spans all columns"),
}
_DRAWN = {"layout": Key(ONE, "The layout that draws it"), **DRAWING}
FENCES = {
    "table": {
        **_IN_TEXT,
        "rows": Key(ONE + LIST, "A list, or players"),
        "as": _AS,
        "highlight": Key(ONE, "Highlight the rows for which this is true"),
        "transpose": Key(ONE, "true runs the rows across"),
        "columns": Key(LIST, "A header and a template for each column"),
    },
    "figure": {
        **_IN_TEXT,
        "pieces": Key(ONE + LIST, "The pieces to show"),
        "as": _AS,
        **_SHOWN,
        "columns": Key(ONE, "Pieces in a row"),
    },
    "draw": {**_IN_TEXT, **_DRAWN, "height": Key(ONE, "Millimetres")},
    "page": {
        **_BLOCK,
        **_DRAWN,
        "title": Key(ONE, "The page's bookmark"),
        "fills_booklet": Key(ONE, "true repeats it in a booklet, in place of blank pages"),
    },
    "contents": {
        **_IN_TEXT,
        "title": Key(ONE, "Text above it"),
        "depth": Key(ONE, "The deepest level of heading that it lists", ("1", "2", "3")),
    },
    "columns": {"count": Key(ONE, "Columns of text", ("1", "2", "3", "4"))},
    "break": {"when": _WHEN},
}
FENCES["glossary"] = FENCES["table"]
REQUIRED = {
    "table": ("rows", "columns"),
    "figure": ("pieces",),
    "draw": ("height",),
    "columns": ("count",),
}
