"""A PDF's objects, and the names by which content streams use them."""

import re
import zlib

from generator.base.geometry import Rect
from generator.output.pdf.file import Entries, PdfFile
from generator.output.pdf.syntax import corners

_INITIALS = {
    "ColorSpace": "C",
    "ExtGState": "G",
    "Font": "F",
    "Pattern": "P",
    "Shading": "S",
    "XObject": "X",
}
_NAME = re.compile(r"/([CFGPSX]\d+)")
_ZLIB_LEVEL = 3  # the default level takes twice as long, and saves only an eighth


class Objects:
    def __init__(self, file: PdfFile, *, is_for_press: bool = False) -> None:
        self.file, self.is_for_press = file, is_for_press  # PDF/X wants a font's own widths
        self.rgb = ""  # the colour space that DeviceRGB stands for, if one is stated
        self._named: dict[str, tuple[str, str]] = {}  # name: category, value
        self._names: dict[tuple[str, str], str] = {}
        self._shared: dict[str, str] = {}
        self._forms: dict[tuple[str, Rect, str], str] = {}

    def add(self, entries: Entries) -> str:
        """Store a dictionary, and return its reference."""
        return self.file.add_dictionary(entries)[0]

    def shared(self, value: str) -> str:
        """Return the reference to an object in PDF syntax. Equal objects are stored once."""
        if value not in self._shared:
            self._shared[value] = self.file.add_object(value)
        return self._shared[value]

    def stream(self, data: bytes, entries: Entries | None = None) -> str:
        return self.file.add_stream(zlib.compress(data, _ZLIB_LEVEL), "/FlateDecode", entries or {})

    def name(self, category: str, value: str) -> str:
        """The name by which content streams use a resource. It is the same on every page."""
        name = self._names.get((category, value))
        if name is None:
            name = self._names[category, value] = f"{_INITIALS[category]}{len(self._names)}"
            self._named[name] = (category, value)
        return "/" + name

    def resources(self, content: str) -> str:
        """The resource dictionary for this content, with only the resources that it uses."""
        used = {"ColorSpace": f"/DefaultRGB {self.rgb}"} if self.rgb else {}
        for name in dict.fromkeys(_NAME.findall(content)):
            category, value = self._named[name]
            used[category] = f"{used.get(category, '')}/{name} {value}"
        return "<<" + "".join(f"/{category}<<{names}>>" for category, names in used.items()) + ">>"

    def form(self, content: str, box: Rect, group: str = "") -> str:
        """The reference to a form XObject; `group` makes it a transparency group."""
        key = (content, box, group)
        if key not in self._forms:
            entries = {
                "Type": "/XObject",
                "Subtype": "/Form",
                "BBox": corners(box),
                "Resources": self.resources(content),
            }
            if group:
                entries["Group"] = group
            self._forms[key] = self.stream(content.encode("ascii"), entries)
        return self._forms[key]

    def draw(self, xobject: str) -> str:
        return f"{self.name('XObject', xobject)} Do\n"

    def state(self, entries: str) -> str:
        return f"{self.name('ExtGState', f'<<{entries}>>')} gs\n"
