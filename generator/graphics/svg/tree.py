"""An SVG file's elements, each with its line number."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from xml.parsers import expat

from generator.base import limits
from generator.base.diagnostics import Fault, Place, Source

_SVG = "http://www.w3.org/2000/svg"
_XLINK_HREF = "http://www.w3.org/1999/xlink href"
XML_SPACE = "http://www.w3.org/XML/1998/namespace space"
_GZIP = b"\x1f\x8b"
# Pictures, and the copy of the document that Illustrator keeps for editing.
_EMBEDDED = re.compile(
    rb"""href=["']data:[^"']*|<i:(?:ai)?pgf\b[^>]{0,300}>\s*+(?:<!\[CDATA\[)?[\w+/=\s]*"""
)
_ENCODING = re.compile(rb"""<\?xml[^>]*encoding=["']([\w-]+)""")
_TEXT_TAGS = frozenset({"text", "flowRoot"})
_HINT = "save it again as a plain SVG, or export it as a PNG"


class Inexact(Exception):
    """The vector reader cannot draw the file exactly, so resvg has to."""


@dataclass(eq=False, repr=False, slots=True)
class Element:
    """`tag` is empty for an editor's own elements. `style` is filled in by the cascade."""

    tag: str
    attributes: dict[str, str]
    parent: Element | None
    place: Place
    children: list[Element] = field(default_factory=list)
    nodes: list[Element | str] = field(default_factory=list)  # the children, and any text
    style: dict[str, str] = field(default_factory=dict)
    text: list[str] = field(default_factory=list)  # of a <style>, or all the words in a <text>

    def ancestors(self) -> Iterator[Element]:
        element = self
        while element.parent:
            element = element.parent
            yield element


@dataclass(eq=False)
class Tree:
    elements: list[Element]  # in the file's order, the root first
    ids: dict[str, Element]
    # The selectors that the cascade could not apply, each with its <style>.
    unknown_rules: dict[str, Element] = field(default_factory=dict)

    def find(self, reference: str) -> Element:
        """The element that `#id` names."""
        reference = reference.strip().strip("'\"")
        if not reference.startswith("#") or reference[1:] not in self.ids:
            raise Inexact
        return self.ids[reference[1:]]

    def href_chain(self, element: Element, tags: tuple[str, ...]) -> list[Element]:
        """A gradient or pattern, then those that it inherits from through `href`."""
        chain = [element]
        while "href" in chain[-1].attributes:
            if (link := self.find(chain[-1].attributes["href"])).tag not in tags:
                break
            chain.append(link)
            if len(chain) > limits.NESTING:
                raise Inexact
        return chain


def too_complex(what: str) -> Fault:
    return Fault(f"the SVG {what}", "simplify it, or export it as a PNG", code="limit")


def is_svg(data: bytes) -> bool:
    return data[:2] == _GZIP or data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1] == b"<"


def parse_tree(data: bytes, path: str) -> Tree:
    if data[:2] == _GZIP:
        with suppress(zlib.error):  # then it is not well-formed
            data = zlib.decompressobj(31).decompress(data, limits.PICTURE_FILE_BYTES)
    excess = len(data) - limits.SVG_FILE_BYTES
    if excess > 0 and excess > sum(
        found.end() - found.start() for found in _EMBEDDED.finditer(data)
    ):
        fault = too_complex(f"is larger than {limits.SVG_FILE_BYTES // 10**6} MB")
        raise fault.at(Place(Source(path)))
    declared = _ENCODING.match(data)
    encoding = declared[1].decode() if declared else "utf-8-sig"
    if data[:2] in (b"\xff\xfe", b"\xfe\xff") or b"\0" in data[:2]:
        encoding = {b"<\0": "utf-16-le", b"\0<": "utf-16-be"}.get(data[:2], "utf-16")
    try:
        source = Source(path, data.decode(encoding, "replace"))
        return _Reader(source).read()
    except expat.ExpatError as error:
        message = f"the SVG is not well-formed XML: {expat.ErrorString(error.code)}"
        place = Place(source, error.lineno, error.offset + 1)
        raise _broken(message, f"correct it there, or {_HINT}", place) from None
    except (ValueError, LookupError):
        place = Place(Source(path))
        raise _broken("cannot read the SVG's encoding", "save it as UTF-8", place) from None


def _broken(message: str, hint: str, place: Place) -> Fault:
    return Fault(message, hint, place, code="broken-picture")


class _Reader:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.tree = Tree([], {})
        self.open: list[Element] = []
        self.collecting: Element | None = None
        self.references = source.text.count("&") - source.text.count("&#")
        self.parser = expat.ParserCreate(namespace_separator=" ")

    def read(self) -> Tree:
        parser = self.parser
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler = self.start
        parser.EndElementHandler = self.end
        parser.CharacterDataHandler = self.characters
        parser.EntityDeclHandler = self.entity
        parser.ProcessingInstructionHandler = self.instruction
        parser.Parse(self.source.text, True)
        return self.tree

    def place(self) -> Place:
        parser = self.parser
        return Place(self.source, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1)

    def start(self, name: str, attributes: dict[str, str]) -> None:
        space, _, tag = name.rpartition(" ")
        parent = self.open[-1] if self.open else None
        element = Element(tag if space in ("", _SVG) else "", attributes, parent, self.place())
        if _XLINK_HREF in attributes:
            attributes.setdefault("href", attributes[_XLINK_HREF])
        if "href" in attributes:
            attributes["href"] = attributes["href"].strip()
        if parent:
            parent.children.append(element)
            parent.nodes.append(element)
        elif element.tag != "svg":
            raise _broken(f"this is not an SVG: it starts with <{tag}>", _HINT, element.place)
        if "id" in attributes:
            self.tree.ids.setdefault(attributes["id"], element)
        if not self.collecting and (element.tag == "style" or element.tag in _TEXT_TAGS):
            self.collecting = element
        self.open.append(element)
        self.tree.elements.append(element)
        if len(self.open) > limits.NESTING:
            raise too_complex(f"nests more than {limits.NESTING} deep").at(element.place)
        if len(self.tree.elements) > limits.SVG_ELEMENTS:
            raise too_complex(f"has more than {limits.SVG_ELEMENTS:,} elements").at(element.place)

    def end(self, _name: str) -> None:
        if self.open.pop() is self.collecting:
            self.collecting = None

    def characters(self, text: str) -> None:
        if self.collecting:
            self.open[-1].nodes.append(text)
        if self.collecting and (self.collecting.tag == "style" or text.strip()):
            self.collecting.text.append(text)

    def entity(self, name: str, _parameter: bool, value: str | None, *_: str | None) -> None:
        """Illustrator declares short, plain entities. Others could expand hugely or read files."""
        if value is None or "&" in value or len(value) * self.references > limits.SVG_FILE_BYTES:
            raise Fault(
                f"the XML entity `{name}` is not a short plain text",
                _HINT,
                self.place(),
                code="limit",
            )

    def instruction(self, target: str, _data: str) -> None:
        if target == "xml-stylesheet":
            hint = "move its rules into a <style> element"
            raise Fault(
                "the SVG links to a style sheet", hint, self.place(), code="outside-project"
            )
