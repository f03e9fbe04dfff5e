"""Frames as content streams."""

from collections.abc import Callable, Iterable

from generator.base.frame import Frame, Glyphs, Group, Item, Picture, Shape, Stamp, Symbol
from generator.base.geometry import Rect, rectangle, union
from generator.base.sizes import PT
from generator.output.pdf.objects import Objects
from generator.output.pdf.paint import PaintWriter
from generator.output.pdf.palette import Palette
from generator.output.pdf.syntax import clip_to, concat, number, numbers
from generator.output.pdf.text import TextWriter
from generator.text.extent import extent, shape_extent

# A shape becomes a form XObject when it is used this often and its operators are this long.
_FORM_USES = 8
_FORM_BYTES = 150


class Painter:
    """Paints the pages of one document. Keep the document alive: items are cached by `id()`.

    An item's operators never depend on earlier items, so they can be reused anywhere.
    """

    def __init__(
        self,
        objects: Objects,
        stamps: dict[Symbol, int],
        pages: Iterable[Frame],
        palette: Palette,
        dpi: float | None = None,
    ) -> None:
        self._objects = objects
        self._pages, self._palette, self._dpi = pages, palette, dpi
        self._paints = PaintWriter(objects, palette)
        self._text = TextWriter(objects, self._paints)
        self._stamp_counts = stamps
        self._by_id: dict[int, str] = {}
        self._inline_shapes: dict[Shape, tuple[str, int]] = {}
        self._shapes: dict[Shape, str] = {}
        self._forms: dict[Symbol, str] = {}
        self._draw_picture: Callable[[Picture], str] | None = None

    def page(self, frame: Frame) -> str:
        content = f"{1 / PT:.7f} 0 0 {-1 / PT:.7f} 0 {number(frame.height / PT)} cm\n"
        if frame.background:
            page = rectangle(Rect(0, 0, frame.width, frame.height).grown(1))
            content += self._paints.shape(Shape(page, frame.background))
        return f"q {content}{self._items(frame.items)}Q"

    def embed_fonts(self) -> None:
        self._text.embed_fonts()

    def _items(self, items: Iterable[Item]) -> str:
        known, run = self._by_id.get, self._text.run
        return "".join(
            [run(i) if type(i) is Glyphs else known(id(i)) or self._item(i) for i in items]
        )

    def _item(self, item: Item) -> str:
        if type(item) is Stamp:
            content = self._stamp(item)
            if item.symbol not in self._forms:
                return content  # used only once
        elif type(item) is Group:
            return self._group(item)
        elif type(item) is Shape:
            content = self._shapes.get(item, "")
            if not content:
                return self._shape(item)
        else:
            assert type(item) is Picture
            content = self._picture(item)
        self._by_id[id(item)] = content
        return content

    def _shape(self, shape: Shape) -> str:
        """A shape that many faces share, such as a card border, is stored once, as a form."""
        content, uses = self._inline_shapes.get(shape) or (self._paints.shape(shape), 0)
        if uses < _FORM_USES and len(content) > _FORM_BYTES:
            self._inline_shapes[shape] = content, uses + 1
            return content
        if len(content) > _FORM_BYTES:
            content = self._objects.draw(self._objects.form(content, shape_extent(shape).grown(1)))
        self._shapes[shape] = content
        return content

    def _group(self, group: Group) -> str:
        items, transform, clip, _, even_odd = group
        content = self._items(items)
        if group.opacity < 1:
            box = union(map(extent, group.items))
            if box is None:
                return ""
            objects, opacity = self._objects, number(max(0.0, group.opacity))
            form = objects.form(content, box.grown(1), self._palette.group)
            content = objects.state(f"/ca {opacity}/CA {opacity}") + objects.draw(form)
        return f"q {concat(transform)}{clip_to(clip, even_odd) if clip else ''}{content}Q\n"

    def _stamp(self, stamp: Stamp) -> str:
        symbol = stamp.symbol
        content = self._forms.get(symbol)
        if content is None:
            content = self._items(symbol.items)
            if self._stamp_counts[symbol] == 1:
                content = f"{numbers(*symbol.bounds)} re W n\n{content}"
            else:
                form = self._objects.form(content, symbol.bounds)
                content = self._forms[symbol] = self._objects.draw(form)
        text = self._text.invisible_text(stamp) if stamp.text else ""
        return f"q {concat(stamp.transform)}{content}{text}Q\n"

    def _picture(self, picture: Picture) -> str:
        if self._draw_picture is None:
            from generator.output.pdf.images import ImageWriter  # Pillow is slow to import

            images = ImageWriter(self._objects, self._pages, self._dpi, self._palette)
            self._draw_picture = images.picture
        return self._draw_picture(picture)
