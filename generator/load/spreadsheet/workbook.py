"""The zip of XML that an xlsx or ods file is, read within limits.

python-calamine would read both, but it gives error values and formulas without a value as blanks,
which would print as such, and it sets memory aside for every cell of a sparse sheet.
"""

import zipfile
from collections.abc import Callable
from io import BytesIO
from xml.parsers import expat

from generator.base import limits
from generator.base.diagnostics import Fault
from generator.load.spreadsheet.cells import too_many_cells

Attributes = dict[str, str]


def damaged(why: object) -> Fault:
    return Fault(
        f"the spreadsheet is damaged ({why})", "open it and save it again, as .xlsx, .ods or .csv"
    )


class Workbook:
    def __init__(self, data: bytes) -> None:
        if data.count(b"PK\x01\x02") > limits.LIST_LENGTH:
            raise damaged("it has too many parts")
        try:
            self._archive = zipfile.ZipFile(BytesIO(data))
        except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
            raise damaged(error) from None
        self._parts = {
            part.filename.replace("\\", "/").lower(): part for part in self._archive.infolist()
        }
        self._bytes = self._tags = 0

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def parse(
        self,
        name: str,
        start: Callable[[str, Attributes], None],
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        """Walk one part. Tags come without their prefixes, and attributes with theirs."""
        depth = 0

        def opened(tag: str, attributes: Attributes) -> None:
            nonlocal depth
            depth += 1
            if depth > limits.NESTING:
                raise damaged("its XML nests too deeply")
            start(tag.rpartition(":")[2], attributes)

        def closed(tag: str) -> None:
            nonlocal depth
            depth -= 1
            if end:
                end(tag.rpartition(":")[2])

        def doctype(*_: object) -> None:
            raise damaged("its XML declares a document type")

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = doctype
        parser.StartElementHandler, parser.EndElementHandler = opened, closed
        parser.CharacterDataHandler = text
        try:
            parser.Parse(self._read(name), True)
        except (expat.ExpatError, ValueError, LookupError, ArithmeticError) as error:
            raise damaged(f"{name}: {error}") from None

    def _read(self, name: str) -> bytes:
        part = self._parts.get(name.lower())
        if part is None or part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise damaged(f"it has no readable {name}")
        self._bytes += part.file_size
        if self._bytes > limits.SPREADSHEET_BYTES:
            size = limits.SPREADSHEET_BYTES // 10**6
            hint = "copy the table of pieces into a file of its own"
            raise Fault(f"the spreadsheet unpacks to more than {size} MB", hint, code="limit")
        try:
            with self._archive.open(part) as file:
                data = file.read(part.file_size + 1)  # no more, whatever the data would inflate to
        except Exception as error:  # zipfile and zlib raise many kinds on damaged data
            raise damaged(error) from None
        # Counted before parsing, so that too much is refused at once.
        self._tags += data.count(b"<") - data.count(b"</") + data.count(b"=") // 8
        if self._tags > 2 * limits.SPREADSHEET_CELLS:
            raise too_many_cells()
        return data
