"""The pictures and searchable texts of a release's page."""

from collections.abc import Iterator

from generator.base.color import WHITE
from generator.base.frame import Frame, Stamp
from generator.base.markup import plain_line
from generator.base.sizes import INCH
from generator.documents.rulebook.document import lay_out_rulebook
from generator.export import pictures
from generator.layout.compositor import Compositor
from generator.output.fingerprint import Fingerprinter
from generator.output.raster import pixels
from generator.project.folder import LoadedGame
from generator.release.model import Gallery, GalleryPiece, Picture, ReleaseRequest
from generator.resolve.pieces import Piece
from generator.text.extent import credits

_DPI = 160  # a poker card is 397 pixels wide
_LEAST_PIXELS, _MOST_PIXELS = 200, 1600  # along the longer side
_COVER_PIXELS = 900


def gallery(compositor: Compositor, loaded: LoadedGame, request: ReleaseRequest) -> Gallery:
    shown = _Pictures(gray=compositor.ink == "gray")
    options = request.build.options._replace(paper=request.papers[0])
    sets: dict[str, tuple[str, list[GalleryPiece]]] = {}
    for piece in compositor.edition.pieces:
        if options.skip_optional and piece.set.definition.printing.optional:
            continue
        front, back = (_cut_out(compositor, piece, side) for side in ("front", "back"))
        assert front
        sides = shown.add(front), back and shown.add(back)
        entry = GalleryPiece(
            f"{piece.name} ({piece.mark})" if piece.mark else piece.name,
            piece.count,
            _text(front, piece.name),
            *sides,
            piece.kind,
            _text(back, piece.name),
        )
        sets.setdefault(piece.set.label, (plain_line(piece.set.title), []))[1].append(entry)
    cover = None
    if loaded.rulebook and (book := lay_out_rulebook(loaded.rulebook, compositor, options)):
        page = book.pages[0]
        cover = shown.add(page._replace(background=page.background or WHITE), _COVER_PIXELS)
    frames = [frame for frame, _ in shown.wanted.values()]
    return Gallery(list(sets.values()), cover, dict(shown.files()), credits(frames))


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
        wanted = [
            pictures.Picture(
                (frame,), (picture.width, picture.height), transparent=True, kind="WEBP"
            )
            for frame, picture in self.wanted.values()
        ]
        return zip(self.wanted, pictures.rendered(wanted, self._gray), strict=True)
