"""The pictures and searchable texts of a release's page."""

import io
from collections.abc import Iterator
from contextlib import closing

from generator.base.color import WHITE
from generator.base.frame import Frame, Stamp
from generator.base.markup import plain_line
from generator.base.sizes import INCH
from generator.documents.rulebook.document import lay_out_rulebook
from generator.layout.compositor import Compositor
from generator.output.extent import credits
from generator.output.fingerprint import Fingerprinter
from generator.output.raster import open_frames, pixels
from generator.project.folder import LoadedGame
from generator.release.model import Gallery, GalleryPiece, Picture, ReleaseRequest
from generator.resolve.pieces import Piece

_DPI = 160  # a poker card is 397 pixels wide
_LEAST_PIXELS, _MOST_PIXELS = 200, 1600  # along the longer side
_COVER_PIXELS = 900
_BATCH = 100  # frames in one PDF, so that memory does not grow with the game


def gallery(compositor: Compositor, loaded: LoadedGame, request: ReleaseRequest) -> Gallery:
    pictures = _Pictures(gray=compositor.ink == "gray")
    options = request.build.options._replace(paper=request.papers[0])
    sets: dict[str, tuple[str, list[GalleryPiece]]] = {}
    for piece in compositor.edition.pieces:
        if options.skip_optional and piece.set.definition.printing.optional:
            continue
        front, back = (_cut_out(compositor, piece, side) for side in ("front", "back"))
        assert front
        shown = pictures.add(front), back and pictures.add(back)
        entry = GalleryPiece(
            piece.name,
            piece.count,
            _text(front, piece.name),
            *shown,
            piece.kind,
            _text(back, piece.name),
        )
        sets.setdefault(piece.set.label, (plain_line(piece.set.title), []))[1].append(entry)
    cover = None
    if loaded.rulebook and (book := lay_out_rulebook(loaded.rulebook, compositor, options)):
        page = book.pages[0]
        cover = pictures.add(page._replace(background=page.background or WHITE), _COVER_PIXELS)
    frames = [frame for frame, _ in pictures.wanted.values()]
    return Gallery(list(sets.values()), cover, dict(pictures.files()), credits(frames))


def _cut_out(compositor: Compositor, piece: Piece, side: str) -> Frame | None:
    if not (figure := compositor.cut_out(piece, side)):
        return None
    return Frame(*figure.symbol.bounds[2:], (Stamp(figure.symbol),), origins=figure.origins)


def _text(face: Frame | None, name: str) -> str:
    """What the face prints besides the piece's name, each text once."""
    texts = (plain_line(each.markup) for each in (face.origins if face else ()))
    return " · ".join(dict.fromkeys(text for text in texts if text and text != name))


class _Pictures:
    """A picture is named by its fingerprint, so that pieces and languages can share it."""

    def __init__(self, *, gray: bool) -> None:
        self._gray, self._fingerprint = gray, Fingerprinter().of
        self.wanted: dict[str, tuple[Frame, Picture]] = {}

    def add(self, frame: Frame, most: int = _MOST_PIXELS) -> Picture:
        name = f"pictures/{self._fingerprint(frame)}.webp"
        inches = max(frame.width, frame.height) / INCH
        dpi = min(max(_DPI, _LEAST_PIXELS / inches), most / inches)
        picture = Picture(name, *pixels(frame.width, frame.height, dpi))
        return self.wanted.setdefault(name, (frame, picture))[1]

    def files(self) -> Iterator[tuple[str, bytes]]:
        wanted = list(self.wanted.values())
        for start in range(0, len(wanted), _BATCH):
            frames, pictures = zip(*wanted[start : start + _BATCH], strict=True)
            with closing(open_frames(list(frames), _DPI, gray=self._gray)) as pages:
                for number, (name, *size) in enumerate(pictures):
                    image = pages.render(number, size=(size[0], size[1]), transparent=True)
                    file = io.BytesIO()
                    # The default method takes six times as long, for a fifth less.
                    image.save(file, "WEBP", quality=82, method=1)
                    yield name, file.getvalue()
