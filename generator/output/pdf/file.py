"""The PDF file, written by ReportLab: pages, bookmarks, metadata and numbered objects.

This is the only module that uses ReportLab's private parts, which is why pyproject.toml bounds
its version. ReportLab is slow to import, so that waits until a PDF is written.
"""

from collections.abc import Callable, Mapping
from contextlib import closing
from datetime import UTC, datetime
from io import BytesIO
from typing import IO, Any, TypeAlias

from generator.base.spool import Spool

Entries: TypeAlias = Mapping[str, object]  # a PDF dictionary; its values are in PDF syntax

CREATOR, PRODUCER = "pnpgen", "pnpgen with ReportLab"
_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}


class PdfFile:
    """Lengths are in points. A reference is a string such as `12 0 R`."""

    def __init__(
        self, title: str, language: str, duplex: str | None, version: tuple[int, int] = (1, 7)
    ) -> None:
        from reportlab.pdfbase import pdfdoc
        from reportlab.pdfgen.canvas import Canvas

        class CanvasWithoutHelvetica(Canvas):
            def _make_preamble(self) -> None:
                self._preamble = ""  # the usual one adds Helvetica, and does not embed it

        # `invariant` keeps the time out, so that the same input gives the same bytes.
        canvas: Any = CanvasWithoutHelvetica(
            "", invariant=True, pdfVersion=version, lang=language or None
        )
        self._canvas, self._doc = canvas, canvas._doc
        self._pdfdoc: Any = pdfdoc
        self._bookmark_count = 0
        self._spool = Spool()
        self._target: IO[bytes]  # set by `finish_into`
        canvas.setTitle(self._text(title))
        canvas.setCreator(CREATOR)
        canvas.setProducer(PRODUCER)
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("DisplayDocTitle", "true")
        if duplex:
            # Some versions of setViewerPreference() do not know this key.
            self._doc.Catalog.ViewerPreferences.dict["Duplex"] = _DUPLEX[duplex]

    def add_object(self, value: str) -> str:
        """Store an object that is already in PDF syntax, and return its reference."""
        return self._store(value.encode("ascii"))

    def add_dictionary(self, entries: Entries) -> tuple[str, dict[str, object]]:
        """Return its reference, and its entries, which may change until the file is finished."""
        dictionary = self._pdfdoc.PDFDictionary(dict(entries))
        return self._store(dictionary), dictionary.dict

    def add_stream(self, data: bytes, encoding: str, entries: Entries) -> str:
        """Store data that is already compressed with the filter `encoding`."""
        self._doc.signature.update(data)  # or files with the same title would have the same ID
        dictionary = self._pdfdoc.PDFDictionary({**entries, "Filter": encoding})
        return self._store(self._stream(dictionary, lambda document: data))

    def add_large_stream(self, data: bytes, encoding: str, entries: Entries) -> str:
        """Like `add_stream`, but the data waits on the disk, and goes straight to the file."""
        pdfdoc, spool, name = self._pdfdoc, self._spool, str(len(self._spool))
        self._doc.signature.update(data)
        spool.add(name, data)
        dictionary = pdfdoc.PDFDictionary({**entries, "Filter": encoding})

        def content(document: Any) -> bytes:
            _redirect(document.__accum__, self._target)
            return spool[name]

        return self._store(self._stream(dictionary, content))

    def add_bookmark(self, title: str, depth: int, top: float) -> None:
        """Bookmark the page that is added next. `depth` is 0 at the top level."""
        self._bookmark_count += 1
        key = f"bookmark{self._bookmark_count}"
        self._canvas.bookmarkPage(key, fit="XYZ", left=0, top=top)
        self._canvas.addOutlineEntry(self._text(title), key, depth)

    def add_anchor(self, name: str, top: float) -> None:
        """Name a place on the page that is added next."""
        self._canvas.bookmarkPage(f"#{name}", fit="XYZ", left=0, top=top)

    def add_link(self, target: str, area: tuple[float, float, float, float]) -> None:
        """Link an area of the next page to an address, or to `#` and an anchor's name."""
        if target.startswith("#"):
            self._canvas.linkAbsolute("", target, area, thickness=0)
        else:
            self._canvas.linkURL(target, area, thickness=0)

    def add_page(
        self,
        width: float,
        height: float,
        contents: str,
        resources: str,
        more: Entries | None = None,
    ) -> None:
        """`contents` and `resources` are references. `more` is added to the page's dictionary."""
        self._canvas.setPageSize((width, height))
        self._canvas.showPage()
        page = self._doc.Pages[-1]
        page.Contents, page.Resources = contents, resources
        page.Rotate = page.Trans = None  # defaults that only take up space
        if more:
            _extend(page, more)

    def add_to_catalog(self, entries: Entries) -> None:
        _extend(self._doc.Catalog, entries)

    def set_metadata(self, info: Entries, xmp: bytes) -> None:
        """The XMP is not compressed, so that programs which cannot read PDF find it too."""
        pdfdoc = self._pdfdoc
        self._doc.info.format = pdfdoc.PDFDictionary(dict(info)).format
        dictionary = pdfdoc.PDFDictionary({"Type": "/Metadata", "Subtype": "/XML"})
        self._doc.Catalog.Metadata = self._stream(dictionary, lambda document: xmp)

    def date(self) -> datetime:
        """That of `SOURCE_DATE_EPOCH` if it is set, and otherwise a fixed one."""
        return datetime.fromtimestamp(self._doc._timeStamp.t, UTC)

    def digest(self) -> str:
        """Of the streams so far."""
        return str(self._doc.signature.hexdigest())

    def finish(self) -> bytes:
        with BytesIO() as buffer:  # closed, because ReportLab's cycles would keep it in memory
            self.finish_into(buffer)
            return buffer.getvalue()

    def finish_into(self, file: IO[bytes]) -> None:
        self._target = file
        outline, format_outline = self._doc.outline, self._doc.outline.format

        def with_right_count(document: Any) -> Any:
            outline.count = self._bookmark_count  # ReportLab counts some twice
            return format_outline(document)

        outline.format = with_right_count
        with closing(self._spool):
            file.write(self._canvas.getpdfdata())  # nothing, if a large stream redirected it

    def _stream(self, dictionary: Any, content: Callable[[Any], bytes]) -> Any:
        """With the line end before `endstream` that PDF/X asks for, and ReportLab leaves out."""

        def format_stream(document: Any) -> bytes:
            plain = self._pdfdoc.PDFStream(dictionary, content(document)).format(document)
            return bytes(plain.removesuffix(b"endstream\n") + b"\nendstream\n")

        stream = self._pdfdoc.PDFStream()
        stream.format = format_stream
        return stream

    def _store(self, value: object) -> str:
        reference = self._doc.Reference(value, f"object{self._doc.objectcounter}")
        return str(reference.format(self._doc), "ascii")

    def _text(self, text: str) -> object:
        """Always as UTF-16: ReportLab's own choice of encoding changes some characters."""
        return self._pdfdoc.PDFString(f"\ufeff{text}".encode("utf-16-be", "replace"), enc="raw")


def _extend(dictionary: Any, entries: Entries) -> None:
    """ReportLab writes only those attributes of a page or catalog that its class lists."""
    vars(dictionary).update(entries, __NoDefault__=[*dictionary.__NoDefault__, *entries])


def _redirect(collector: Any, file: IO[bytes]) -> None:
    """ReportLab collects the file's parts in a list and joins them, which takes twice the size."""
    file.writelines(collector.strings)
    collector.strings.clear()
    collector.write, collector.format = file.write, lambda _: b""
