"""A marker is planted in every place that does not print, and no published file may have it."""

import io
import re
import zipfile
import zlib
from contextlib import suppress

import pypdfium2 as pdfium
import pytest
from PIL import Image, PngImagePlugin
from support import Project

MARKER = "XyzzyMarker"
ERASED = (201, 3, 77)  # a colour that only erased pixels have
SVG = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" id="{MARKER}">
<!-- {MARKER} --><title>{MARKER}</title><metadata>{MARKER}</metadata>
<g style="display:none"><text>{MARKER}</text><rect width="9" height="9" fill="#c9034d"/></g>
<rect width="9" height="9" fill="#c9034d" visibility="hidden"/>
<g opacity="0"><rect width="9" height="9" fill="#c9034d"/></g>
<rect width="5" height="5" fill="teal"/></svg>"""


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def plant(project, version, fee):
    project.write(
        "games/g/game.yaml",
        f"""
        format: 1  # {MARKER}
        title: Riddles
        version: "{version}"
        players: 2-3
        rules: {{answer: {MARKER} {fee}, fee: {fee}, goal: {version}}}
        words: {{unused: {MARKER}}}
        """,
    )
    project.write("games/g/rulebook.md", f"<!-- {MARKER} -->\n\nScore {{{{ rules.goal }}}}.")
    project.write(
        "cards/g/deck.yaml",
        f"""
        fields: {{notes: text, fee: number}}
        defaults: {{notes: "{{{{ rules.answer }}}}", fee: "{{{{ rules.fee }}}}", fit: contain}}
        cards:
          - {{id: a, name: Photo, image: photo.jpg, text: Worth {version}.}}
          - {{id: b, name: Erased, image: erased.png, notes: {MARKER} {fee}}}
          - {{id: c, name: Drawn, image: drawn.svg}}
        """,
    )
    photo, exif = Image.new("RGB", (500, 500), "olive"), Image.Exif()
    exif[0x010E] = MARKER
    first = saved(photo, "JPEG", exif=exif, comment=MARKER)
    project.write("games/g/photo.jpg", first + first + f"ftypmp42{MARKER}".encode())
    erased, words = Image.new("RGBA", (500, 500), (0, 90, 0, 255)), PngImagePlugin.PngInfo()
    erased.paste((*ERASED, 0), (100, 100, 400, 400))
    words.add_text("Comment", MARKER)
    project.write("games/g/erased.png", saved(erased, "PNG", pnginfo=words))
    project.write("games/g/drawn.svg", SVG)


def unpacked(data):
    """The bytes, and all that can be got out of them."""
    yield data
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for name in archive.namelist():
                yield from unpacked(archive.read(name))
    elif data.startswith(b"%PDF"):
        for page in pdfium.PdfDocument(data):
            yield page.get_textpage().get_text_bounded().encode()
        for stream in re.finditer(rb"stream\r?\n", data):
            with suppress(zlib.error):
                yield zlib.decompressobj().decompress(data[stream.end() :])
    else:
        with suppress(OSError):
            yield Image.open(io.BytesIO(data)).convert("RGB").tobytes()


@pytest.mark.parametrize(
    "command",
    [
        "release g --paper a4 --ink color",
        *(f"export {target} g" for target in ("press", "png", "tgc", "mpc", "vtt")),
        "export tts g --base-url https://example.org/g",
    ],
)
def test_no_file_has_what_is_not_printed(tmp_path, command):
    project = Project(tmp_path / MARKER)
    for version, fee in (("1", 874321), ("2", 876543)):
        plant(project, version, fee)
        result = project.run(*command.split())
        assert result.status == 0, result.err
    secrets = [MARKER.encode(), MARKER.encode("utf-16-be"), b"874321", b"876543"]
    secrets += bytes(ERASED) * 20, b"0.788 0.012 0.302", b".788 .012 .302"
    files = [path for path in (project.root / "output").rglob("*") if path.is_file()]
    for path in files:
        for data in unpacked(path.read_bytes()):
            assert [secret for secret in secrets if secret in data] == [], path.name
    assert files
    if command.startswith("release"):
        assert "Worth 2." in project.read("output/g/release/g-2-en-changes.txt")
