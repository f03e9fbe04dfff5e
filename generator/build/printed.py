"""What a piece prints, for its manifest: its texts, and a digest of all that is not mere style."""

from contextlib import suppress
from functools import cache
from typing import Any

from generator.base import reads
from generator.base.diagnostics import Fault
from generator.base.frame import Frame
from generator.base.markup import icons_in
from generator.build.manifest import Json
from generator.layout.compositor import Compositor
from generator.load.layouts import Layout
from generator.resolve.pieces import Piece, PieceSet
from generator.resolve.printed import nodes_with_parts, paths_read
from generator.resolve.templates.uses import ANY
from generator.resolve.values import Record, Skipped, as_json, member


class Printed:
    def __init__(self, compositor: Compositor) -> None:
        self._compositor = compositor
        self._picture = cache(compositor.picture_digest)
        self._shared = cache(self._shared_values)

    def entries(self, piece: Piece, *faces: Frame | None) -> Json:
        """`content` stays the same while only the style changes."""
        sides = [face.origins if face else () for face in faces]
        texts = [[each.markup for each in side if each.markup] for side in sides]
        names = [[each.picture for each in side if each.picture] for side in sides]
        for side, own in zip(names, texts, strict=True):
            side += (icon for text in own if ":" in text for icon in icons_in(text))
        pictures = [sorted(map(self._picture, side)) for side in names]
        layouts = [face.layout for face in (piece.definition.front, piece.definition.back) if face]
        dies = [face and face.die for face in faces]
        content = reads.digest([*map(sorted, texts)], pictures, dies, [*map(self._shared, layouts)])
        printed = dict.fromkeys(text for side in texts for text in side)
        return {"printed": list(printed), "content": content.hex()[:16]}

    def _shared_values(self, layout: Layout) -> bytes:
        """A layout may show a rule as a colour or as a row of shapes."""
        edition = self._compositor.edition
        paths = paths_read(nodes_with_parts(layout, edition.game.theme.parts))
        values = []
        for root, *keys in sorted(path for path in paths if path[0] in ("rules", "tables")):
            with suppress(Fault, Skipped):
                value = edition.names[root]
                for key in keys[: keys.index(ANY) if ANY in keys else None]:
                    value = member(value, key, None)
                values.append(_whole(value))
        return reads.digest(values)


def _whole(value: Any) -> Any:
    if isinstance(value, PieceSet):
        return list(map(_whole, value.members()))
    if isinstance(value, Piece):
        return as_json(tuple(value.front.fields().values()))
    return as_json(value, 6) if isinstance(value, Record | tuple) else repr(value)
