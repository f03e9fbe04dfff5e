"""The keys of layouts, their nodes and themes.

Each property and node type is declared here, once. The validator, the editors' schemas, the
translation catalogs and the layout engine all read these tables.
"""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

from generator.base.diagnostics import ALLOWABLE
from generator.load.keys import ANY, LIST, MAP, ONE, Key

FAR = 10_000  # millimetres or points: beyond any page


class Number(NamedTuple):
    low: float = -FAR
    high: float = FAR


class Distance(NamedTuple):
    relative_units: tuple[str, ...] = ()  # of "%", "fr" and "auto"
    low: float = 0


class Choice(NamedTuple):
    options: str  # separated by spaces
    synonyms: tuple[tuple[str, str], ...] = ()


class Several(NamedTuple):
    """One value or a list. With `counts`, it is repeated up to the largest count, as in CSS."""

    each: ValueType
    counts: tuple[int, ...] = ()


# layout/converters.py has the converter of each type.
ValueType: TypeAlias = (
    Number
    | Distance
    | Choice
    | Several
    | Literal["text", "flag", "color", "paint", "colors", "points", "path", "columns", "font size"]
    | Literal["piece", "own piece", "nodes", "focus", "zoom", "shadow"]
)
_SOME = ONE + LIST
_FORMS = {"paint": ANY, "colors": ONE + MAP, "points": _SOME, "columns": _SOME, "nodes": LIST}
_FORMS |= {"focus": _SOME, "shadow": ONE + MAP}


class Property(NamedTuple):
    type: ValueType
    about: str
    text_style: bool = False  # a theme's styles may set it too
    geometry: bool = False  # it moves or sizes boxes; arrangements can read no other properties
    translated: bool = False  # a node's content is words to print

    @property
    def key(self) -> Key:
        if isinstance(self.type, str):
            return Key(_FORMS.get(self.type, ONE), self.about)
        return Key(_SOME if isinstance(self.type, Several) else ONE, self.about)


def _geometry(value_type: ValueType, about: str) -> Property:
    return Property(value_type, about, geometry=True)


def _style(value_type: ValueType, about: str) -> Property:
    return Property(value_type, about, text_style=True)


_DIRECTION = Key(ONE, "follow mirrors it in a right-to-left language", ("follow", "fixed"))
LAYOUT = {
    "extends": Key(ONE, "The layout to inherit from"),
    "fields": Key(MAP, "The fields that pieces may give"),
    "let": Key(MAP, "Named values"),
    "parts": Key(MAP, "Named nodes"),
    "background": Key(ONE, "A colour under everything"),
    "draw": Key(LIST + MAP, "Nodes, painted in order"),
    "back": Key(ONE, "The layout of this one's backs"),
    "scale_from": Key(ONE, "The size that the layout was drawn for"),
    "dpi": Key(ONE, "How many of this file's px make an inch, if not 300"),
    "direction": _DIRECTION,
    "cut": Key(LIST + MAP, "Shapes to cut along: the piece's edge, then holes and slits"),
    "fold": Key(LIST + MAP, "Shapes to fold along"),
    "folds_into": Key(ONE, "Adds the steps for making it to the guide", ("pawn", "die")),
}
LOOK = {
    "colors": Key(MAP, "Named colours"),
    "fonts": Key(MAP, "Named lists of font families"),
    "styles": Key(MAP, "Named text styles"),
}
THEME = {
    "extends": Key(ONE, "The theme to build on"),
    **LOOK,
    "parts": LAYOUT["parts"],
    "direction": _DIRECTION,
    "languages": Key(MAP, "Colours, fonts and styles for a language"),
    "inks": Key(MAP, "Colours, fonts and styles for --ink low or gray"),
}
CONTROL = {
    "part": Key(ONE, "The part to draw"),
    "when": Key(ONE, "Draw only if this is true"),
    "repeat": Key(_SOME, "A list, or a number of times"),
    "as": Key(ONE, "The name of each repeated item"),
    "with": Key(MAP, "Named values for this node"),
    "second_language": Key(ONE, "true draws it in the edition's second language, if it has one"),
    "direction": _DIRECTION,
}
# A node's type is the key that holds its content. layout/nodes/ has a module of the same name.
NODE_TYPES = {
    "text": Property("text", "Text with markup", translated=True),
    "icon": Property("text", "An emoji or an icon's name"),
    "image": Property("text", "A picture's path"),
    "qr": Property("text", "An address or text, as a QR code"),
    "piece": Property("piece", "A piece whose face is drawn"),
    "cells": Property("own piece", "true draws a board's cells"),
    "stack": Property("nodes", "Children over each other"),
    "row": Property("nodes", "Children side by side"),
    "column": Property("nodes", "Children one under another"),
    "grid": Property("nodes", "Children in columns, row by row"),
    "first_fit": Property("nodes", "The first child whose content fits"),
}
SIZE = Distance(("%", "fr", "auto"))
_OFFSET, _SPACE = Distance(("%",), -FAR), Distance(low=-FAR)
_SHAPES = "rect ellipse hex-flat hex-pointy diamond star line outline"
PROPERTIES = {
    **dict.fromkeys(("width", "height"), _geometry(SIZE, "A length, auto, or a share such as 1fr")),
    **dict.fromkeys(
        ("min_width", "min_height", "max_width", "max_height"),
        _geometry(Distance(("%",)), "A bound on auto and fr sizes"),
    ),
    "aspect": _geometry(Number(0.001), "Width divided by height"),
    **dict.fromkeys(("left", "top", "right", "bottom"), _geometry(_OFFSET, "From that edge")),
    **dict.fromkeys(("x", "y"), _geometry(_OFFSET, "Where the centre lies")),
    "in": _geometry(Choice("bleed trim safe grid"), "bleed, trim, safe or grid"),
    "margin": _geometry(Several(_SPACE, (1, 2, 3, 4)), "Space outside the shape"),
    "padding": _geometry(Several(_SPACE, (1, 2, 3, 4)), "Space inside the shape"),
    "gap": _geometry(Several(_SPACE, (1, 2)), "Space between children"),
    "justify": _geometry(Choice("start center end between"), "start, center, end or between"),
    "columns": _geometry("columns", "A grid's number of columns, or their sizes"),
    "rows": _geometry(Several(SIZE), "The size of a grid's rows"),
    "shape": Property(
        Choice(_SHAPES, (("circle", "ellipse"),)),
        "rect, ellipse, hex-flat, hex-pointy, diamond, star, line or outline",
    ),
    "radius": Property(Several(Distance(), (1, 4)), "Of a rectangle's corners"),
    "points": Property("points", "A polygon, as fractions of the box"),
    "path": Property("path", "SVG path data"),
    "view": Property(
        Several(Number(0.001), (1, 2)), "The width and height that the path was drawn in"
    ),
    **dict.fromkeys(("fill", "stroke"), Property("paint", "A colour or a gradient")),
    "stroke_width": Property(Distance(), "A length"),
    "dash": Property(Several(Distance(), (1, 2)), "[dash, gap]"),
    "clip": Property("flag", "true cuts the content to the shape"),
    "opacity": Property(Number(0, 1), "From 0 to 1"),
    "rotate": Property(Number(), "Degrees clockwise"),
    "allow": Property(Several(Choice(" ".join(ALLOWABLE))), "The codes of warnings to accept"),
    "mirror": Property("flag", "true flips left and right"),
    "shadow": _style("shadow", "true, a colour, or {color, x, y, blur}"),
    "wrap_around": Property(Distance(), "Other text flows around this node, at this distance"),
    "wrap_inside": Property("flag", "true makes the text in this node follow its shape"),
    "style": Property("text", "A text style of the theme"),
    "font": _style(Several("text"), "A font of the theme, a family, or a list of families"),
    "size": _style("font size", "Points"),
    "min_size": _style("font size", "Points that the text may shrink to"),
    "color": _style("color", "Of text, a silhouette, or an SVG's currentColor"),
    "bold_color": _style("color", "Of **bold** spans"),
    **dict.fromkeys(("bold", "italic", "hyphenate"), _style("flag", "true or false")),
    **dict.fromkeys(("underline", "small_caps"), _style("flag", "true or false")),
    "features": _style(Several("text"), "OpenType features, such as [onum, -liga]"),
    "language": _style("text", "The text's language, if it is not the edition's"),
    "continues": Property("flag", "true lets a long text go on to the back, as `continued`"),
    "arc": Property(Number(-360, 360), "Degrees of a circle that the text follows"),
    "align": Property(
        Choice("stretch start center end left right justify"),
        "start, center, end; for text left, right, justify; for children stretch",
        text_style=True,
        geometry=True,
    ),
    "valign": _style(Choice("top center bottom"), "top, center or bottom"),
    "line_height": _style(Number(0.1, 10), "A multiple of the size"),
    "tracking": _style(Number(-1, 10), "Space between letters, as a multiple of the size"),
    "icon_scale": _style(Number(0.1, 10), "The size of icons in the text"),
    "lines": _style(Number(0), "The most lines that the text may take"),
    "outline": _style("color", "The colour of a rim around the letters"),
    "outline_width": _style(Distance(), "The rim's width"),
    "fit": Property(Choice("contain cover stretch auto"), "contain, cover, stretch or auto"),
    "focus": Property("focus", "The point of a picture that a crop keeps, such as 30% 20%"),
    "zoom": Property("zoom", "How many times larger than it fits"),
    "colors": Property("colors", "Values for an SVG's var(--NAME)"),
    "bleed": Property(Distance(("auto",)), "The bleed that the picture has already, or auto"),
    "tint": Property("color", "Recolours a picture, and keeps its light and shade"),
    "fade": Property("flag", "true prints a dark photo pale, to save ink"),
    "side": Property(Choice("front back"), "Which face of a piece: front or back"),
}

CONTENT = {name: declared.key for name, declared in NODE_TYPES.items()}
CONTAINERS = tuple(name for name, declared in NODE_TYPES.items() if declared.type == "nodes")
TEXT_NODES = tuple(name for name, declared in NODE_TYPES.items() if declared.translated)
NODE = CONTENT | CONTROL | {name: declared.key for name, declared in PROPERTIES.items()}
STYLE = {name: declared.key for name, declared in PROPERTIES.items() if declared.text_style}
GEOMETRY = frozenset(name for name, declared in PROPERTIES.items() if declared.geometry)
