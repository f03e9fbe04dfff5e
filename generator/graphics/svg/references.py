"""What an SVG's elements refer to: other elements, and pictures."""

import binascii
import re
from collections.abc import Iterator
from urllib.parse import unquote_to_bytes

from generator.base import limits
from generator.base.diagnostics import Fault
from generator.graphics.svg.tree import Element, Tree, too_complex

PICTURE_TAGS = ("image", "feImage")
_URL = re.compile(r"""url\(\s*['"]?\s*([^'")]*)""")
_MAY_REFER = (
    *("clip-path", "fill", "filter", "mask", "stroke"),
    *("marker", "marker-start", "marker-mid", "marker-end"),
)
_DEFINITIONS = ("clipPath", "defs", "filter", "marker", "mask", "pattern", "symbol")
_UNCOUNTED = ("", "linearGradient", "radialGradient", "metadata")


class References:
    """Follows the references from the root, as a renderer would, and bounds the work."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._open: list[Element] = []
        self.used: dict[Element, int] = {}  # each with the number of elements that it draws
        self.cycles: dict[Element, list[str]] = {}  # the properties, or `href`, that close one
        self._count(tree.elements[0])

    def _count(self, element: Element) -> int:
        if element in self.used:
            return self.used[element]
        if len(self._open) > 2 * limits.NESTING:
            fault = too_complex(f"nests more than {2 * limits.NESTING} deep, copies included")
            raise fault.at(element.place)
        self._open.append(element)
        count = 1
        for name, target in self._targets(element):
            if not self._is_open(target):
                count += self._count(target)
            elif [each for each in self._open if each.tag in _DEFINITIONS] != [target]:
                # resvg ends the cycle itself only if a definition refers straight to itself.
                self.cycles.setdefault(element, []).append(name)
        for child in element.children:
            if child.tag not in _DEFINITIONS and _counts(child) and child not in self._open:
                count += self._count(child)
        if count > limits.SVG_ELEMENTS:
            fault = too_complex(
                f"draws more than {limits.SVG_ELEMENTS:,} elements, copies included"
            )
            raise fault.at(element.place)
        self._open.pop()
        self.used[element] = count
        return count

    def _is_open(self, target: Element) -> bool:
        """Whether drawing the target would draw an element that is being drawn already."""
        return target in self._open or (
            target.tag not in _DEFINITIONS
            and target not in self.used
            and any(target in element.ancestors() for element in self._open)
        )

    def _targets(self, element: Element) -> Iterator[tuple[str, Element]]:
        found = [(n, url) for n in _MAY_REFER for url in _URL.findall(element.style.get(n, ""))]
        if element.tag not in ("a", "color-profile", "script"):
            found.append(("href", element.attributes.get("href", "")))
        for name, address in found:
            if address.startswith("#"):
                if (target := self._tree.ids.get(address[1:].strip())) and _counts(target):
                    yield name, target
            elif address and not (name == "href" and element.tag in PICTURE_TAGS):
                raise link_fault(address).at(element.place)


def _counts(element: Element) -> bool:
    hidden = element.style.get("display") == "none" and element.tag not in _DEFINITIONS
    return not hidden and element.tag not in _UNCOUNTED


def link_fault(address: str) -> Fault:
    return Fault(
        f"the SVG refers to `{address[:80]}`, which is not inside it",
        "embed what it links to (in Inkscape: Extensions > Images > Embed Images)",
        code="outside-project",
    )


def is_link(address: str) -> bool:
    """Whether a picture's address names a file."""
    return bool(address) and not address.startswith(("#", "data:"))


def embedded_bytes(address: str) -> bytes:
    """The content of a `data:` address."""
    kind, _, text = address.partition(",")
    data = unquote_to_bytes(text)
    try:
        return binascii.a2b_base64(data + b"==") if kind.endswith(";base64") else data
    except binascii.Error:
        message = "the embedded picture is damaged"
        raise Fault(message, "embed it again", code="broken-picture") from None
