"""The file around the pages: metadata, bookmarks and fonts."""

import io
import subprocess
import sys

import pytest
from pypdf import PdfReader

from generator.base.frame import Bookmark, Document, Frame
from generator.output.pdf.document import write_pdf

PAGE = Frame(100, 40, ())


def read(document):
    return PdfReader(io.BytesIO(write_pdf(document)), strict=True)


@pytest.mark.parametrize("text", ["a) /Evil (b\\", "þÿ", "1 0 R\r\n", "小镇 🎲", "a\xa0\xad€", ""])
def test_titles_and_bookmarks_stay_text(text):
    pdf = read(Document(text, "en", [PAGE], [Bookmark(title=text, page=0, y=0, level=1)]))
    assert pdf.metadata["/Title"] == pdf.outline[0].title == text


def test_bookmarks_may_skip_levels_and_repeat_titles():
    marks = [("a", 0, 3), ("b", 0, 1), ("b", 1, 3), ("c", 1, 2), ("d", 1, 1)]
    bookmarks = [Bookmark(title=title, page=page, y=0, level=level) for title, page, level in marks]
    pdf = read(Document("", "en", [PAGE, PAGE], bookmarks))

    def places(outline):
        return [
            places(e) if isinstance(e, list) else (e.title, pdf.get_destination_page_number(e))
            for e in outline
        ]

    assert places(pdf.outline) == [("a", 0), ("b", 0), [("b", 1), ("c", 1)], ("d", 1)]


def test_no_unused_font_is_added():
    assert b"Helvetica" not in write_pdf(Document("", "", [PAGE], []))


def test_reportlab_is_imported_only_to_write():
    code = "import sys, generator.output.pdf.document; print('reportlab' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
