"""Draws docs/img/ with pnpgen itself.

`GAME.yaml` there is a layout for that game's picture in the README, and `templates/NAME.yaml` one
for that template's picture in the gallery. `examples/SET-NAME.webp` shows the pieces of SET as they
are at the end of the manual's section that has the picture; `SET-sides.webp` adds their backs. And
`examples/rulebook-NAME.webp` shows the rulebook's first page.

Name some of those layouts or pages, such as `docs/boards.md`, to draw only their pictures.
"""

import json
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from manual import DOCS, ROOT, follow, sections
from PIL import Image, ImageOps

from generator.output.raster import Pages

PICTURES = DOCS / "img"
# Pieces lie over each other in a picture, and run off its edges.
SHOT = """\
title: "{{ game.title }}"
allow: [covered, overlap, clipped, contrast]
cards: [{id: shot, layout: shot, size: SIZE, back: none}]
"""
# `new` takes a game's title from its folder.
TEMPLATE_GAMES = {
    "trading": "three-realms",
    "standard": "second-best",
    "drawn": "voyages",
    "wargame": "bridgehead",
    "race": "chicane-cup",
    "roll-and-write": "green-thumbs",
}
GAP = 16  # pixels between pieces
WIDEST = 1000


def pnpgen(project: Path, *args: str) -> None:
    command = [sys.executable, "-m", "generator", "-C", str(project), *args]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def faces(
    project: Path, game: str, only: str, *flags: str, backs: bool = False
) -> list[Image.Image]:
    """The faces of a set, drawn at twice the size and then reduced, for smooth edges."""
    with TemporaryDirectory() as output:
        pnpgen(project, "export", "png", game, "--only", only, "--dpi", "240", "-o", output, *flags)
        (index,) = Path(output).glob("*/*/export.json")
        pieces = json.loads(index.read_bytes())["pieces"]
        sides = ("front", "back") if backs else ("front",)
        paths = [index.parent / piece[side] for side in sides for piece in pieces]
        return [Image.open(path).convert("RGBA").reduce(2) for path in paths]


def first_page(project: Path) -> Image.Image:
    pnpgen(project, "build", "--paper", "a4", "--ink", "color")
    (rulebook,) = project.glob("output/*/*/rulebook.pdf")
    with closing(Pages(rulebook.read_bytes())) as pages:
        return ImageOps.expand(pages.render(0, dpi=200).reduce(2), 2, "silver")


def in_rows(images: list[Image.Image]) -> Image.Image:
    places, x, y, bottom = [], 0, 0, 0
    for image in images:
        if x and x + image.width > WIDEST:
            x, y = 0, bottom + GAP
        places.append((image, x, y))
        x, bottom = x + image.width + GAP, max(bottom, y + image.height)
    whole = Image.new("RGBA", (max(x + image.width for image, x, _ in places), bottom))
    for image, x, y in places:
        whole.paste(image, (x, y))
    return whole


def save(image: Image.Image, name: str, quality: int = 86) -> None:
    path = PICTURES / name
    path.parent.mkdir(exist_ok=True)
    image.save(path, quality=quality)
    print(f"{path.relative_to(ROOT)}  {path.stat().st_size // 1000} kB")


def add_shot(layout: Path, project: Path, game: str, size: str) -> None:
    shutil.copy(layout, project / "layouts" / game / "shot.yaml")
    (project / "cards" / game).mkdir(parents=True, exist_ok=True)
    (project / "cards" / game / "shot.yaml").write_text(SHOT.replace("SIZE", size))


def draw_game(layout: Path, project: Path) -> None:
    game = layout.stem
    for folder in ("games", "cards", "boards", "layouts"):
        shutil.copytree(ROOT / folder / game, project / folder / game)
    add_shot(layout, project, game, "300x210")
    for language in ("zh-CN", "en"):
        save(faces(project, game, "shot", "--lang", language)[0], f"{game}.{language}.webp")


def draw_template(layout: Path, folder: Path) -> None:
    game = TEMPLATE_GAMES[layout.stem]
    pnpgen(folder, "new", game, "--template", layout.stem)
    add_shot(layout, folder / game, game, "300x150")
    save(faces(folder / game, game, "shot")[0], f"templates/{layout.stem}.webp", quality=72)


def draw_examples(page: Path, project: Path) -> None:
    for section in follow(page, project):
        for name in section.pictures:
            shown = name.split("-")[0]
            if shown == "rulebook":
                save(first_page(project), f"examples/{name}")
            else:
                images = faces(project, "orchard", shown, backs=name.endswith("-sides.webp"))
                save(in_rows(images), f"examples/{name}")


def main() -> None:
    sources: dict[Path, Callable[[Path, Path], None]] = {
        **{page: draw_examples for page in sorted(DOCS.glob("*.md")) if _has_pictures(page)},
        **dict.fromkeys(sorted(PICTURES.glob("*.yaml")), draw_game),
        **dict.fromkeys(sorted(PICTURES.glob("templates/*.yaml")), draw_template),
    }
    for source in [Path(name).resolve() for name in sys.argv[1:]] or sources:
        if source not in sources:
            sys.exit(f"{source} is neither a page with examples nor a layout in docs/img")
        with TemporaryDirectory() as project:
            sources[source](source, Path(project))


def _has_pictures(page: Path) -> bool:
    return any(section.pictures for section in sections(page))


if __name__ == "__main__":
    main()
