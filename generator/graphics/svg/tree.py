"""An SVG file's elements, each with its line number."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple
from xml.parsers import expat

from generator.base import limits
from generator.base.diagnostics import Fault, Place, Source

_SVG = "http://www.w3.org/2000/svg"
_XLINK_HREF = "http://www.w3.org/1999/xlink href"
_DYNAMIC_TAGS = frozenset({"animate", "animateMotion", "animateTransform", "set", "script"})
_TEXT_TAGS = frozenset({"text", "flowRoot"})
_HINT = "save it again as a plain SVG, or export it as a PNG"


@dataclass(eq=False, repr=False, slots=True)
class Element:
    """`tag` is empty for an editor's own elements. `style` is filled in by the cascade."""

    tag: str
    attributes: dict[str, str]
    parent: Element | None
    place: Place
    children: list[Element] = field(default_factory=list)
    style: dict[str, str] = field(default_factory=dict)
    text: list[str] = field(default_factory=list)  # of a <style>, or all the words in a <text>


class Tree(NamedTuple):
    elements: list[Element]  # in the file's order, the root first
    ids: dict[str, Element]

    def find(self, reference: str) -> Element:
        """The element that `#id` names."""
        reference = reference.strip().strip("'\"")
        if not reference.startswith("#"):
            raise link_fault(reference)
        if reference[1:] not in self.ids:
            raise Fault(
                f"nothing in this SVG has the id `{reference[1:80]}`",
                "correct the id, or remove the reference",
            )
        return self.ids[reference[1:]]

    def href_chain(self, element: Element) -> list[Element]:
        """A gradient or pattern, then those that it inherits from through `href`."""
        chain = [element]
        while "href" in chain[-1].attributes:
            chain.append(self.find(chain[-1].attributes["href"]))
            if len(chain) > limits.NESTING:
                raise Fault(f"this <{element.tag}> refers to itself", "remove its `href`")
        return chain


def link_fault(reference: str) -> Fault:
    return Fault(
        f"the SVG refers to `{reference[:80]}`, which is not inside it",
        "embed what it links to (in Inkscape: Extensions > Images > Embed Images)",
        code="outside-project",
    )


def too_complex(what: str) -> Fault:
    return Fault(f"the SVG {what}", "simplify it, or export it as a PNG", code="limit")


def parse_tree(data: bytes, path: str) -> Tree:
    if len(data) > limits.SVG_FILE_BYTES:
        fault = too_complex(f"is larger than {limits.SVG_FILE_BYTES // 10**6} MB")
        raise fault.at(Place(Source(path)))
    is_utf16 = data[:2] in (b"\xff\xfe", b"\xfe\xff")
    source = Source(path, data.decode("utf-16" if is_utf16 else "utf-8-sig", "replace"))
    try:
        return _Reader(source).read(data)
    except expat.ExpatError as error:
        raise Fault(
            f"the SVG is not well-formed XML: {expat.ErrorString(error.code)}",
            f"correct it there, or {_HINT}",
            Place(source, error.lineno, error.offset + 1),
        ) from None
    except (ValueError, LookupError):
        # Expat supports no multi-byte encodings except UTF-8 and UTF-16.
        raise Fault("cannot read the SVG's encoding", "save it as UTF-8", Place(source)) from None


class _Reader:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.tree = Tree([], {})
        self.open: list[Element] = []
        self.collecting: Element | None = None
        self.references = source.text.count("&")
        self.parser = expat.ParserCreate(namespace_separator=" ")

    def read(self, data: bytes) -> Tree:
        parser = self.parser
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler = self.start
        parser.EndElementHandler = self.end
        parser.CharacterDataHandler = self.characters
        parser.EntityDeclHandler = self.entity
        parser.ProcessingInstructionHandler = self.instruction
        parser.Parse(data, True)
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
        elif element.tag != "svg":
            raise Fault(f"this is not an SVG: it starts with <{tag}>", _HINT, element.place)
        if element.tag in _DYNAMIC_TAGS:
            raise Fault(f"<{tag}> cannot be printed", "remove it from the SVG", element.place)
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
