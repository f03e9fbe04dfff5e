"""Icons by name: emoji, the bundled silhouettes, and a game's own."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path

from generator.base.color import BLACK, Color
from generator.base.diagnostics import Fault, suggest
from generator.base.frame import Symbol
from generator.base.paths import BUNDLED, confined, shown
from generator.graphics.icon_pack import IconPack
from generator.graphics.pictures import PictureLibrary

SILHOUETTE_PREFIX = "gi-"
SILHOUETTE_CREDIT = (
    "Icons by Lorc, Delapouite and contributors, game-icons.net, "
    "CC BY 3.0 (creativecommons.org/licenses/by/3.0)"
)
_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp")  # of two with one name, the earlier wins


class IconLibrary:
    def __init__(
        self,
        folder: Path,
        root: Path,
        pictures: PictureLibrary,
        *bases: Path,
        linked_files: set[Path] | None = None,
        warn: Callable[[Fault], None] = lambda fault: None,
    ) -> None:
        """`bases` are the folders of the games that this one extends. The files that icons link
        to are added to `linked_files`."""
        self._folder, self._bases = folder, bases
        self._root = root
        self._pictures = pictures
        self._paths: dict[str, Path] = {}
        self._hints: dict[str, str] = {}
        self.linked_files = set[Path]() if linked_files is None else linked_files
        self.are_plain, self._warn = True, warn

    @cached_property
    def own_files(self) -> dict[str, Path]:
        """Empty if they cannot be listed. A face that needs one then reports why."""
        with suppress(Fault):
            return {name: confined(path, self._root) for name, path in self._own.items()}
        return {}

    def emoji(self, cluster: str) -> Symbol | None:
        return _emoji(cluster.replace("\ufe0f", ""))

    def named(self, name: str, color: Color) -> Symbol:
        """The game's own icon, or else the silhouette `gi-NAME`."""
        if name in self._own:
            if name not in self._paths:
                self._paths[name] = confined(self._own[name], self._root)
            artwork = self._pictures.load(self._paths[name], color)
            self.linked_files.update(artwork.linked)
            self.are_plain &= not (artwork.linked or artwork.warnings)
            for warning in artwork.warnings:
                self._warn(warning)
            return artwork.symbol
        if name.startswith(SILHOUETTE_PREFIX) and (symbol := _silhouette(name, color)):
            return symbol
        if name not in self._hints:
            self._hints[name] = self._hint(name)
        raise Fault(f"unknown icon `{name}`", self._hints[name], code="unknown-icon")

    def find(self, text: str, color: Color) -> Symbol:
        """What an icon field holds: an emoji, `name` or `:name:`."""
        text = text.strip()
        if len(text) > 2 and text[0] == text[-1] == ":":
            text = text[1:-1]
        return self.emoji(text) or self.named(text, color)

    @cached_property
    def _own(self) -> dict[str, Path]:
        folders = reversed((self._folder, *self._bases))
        return {name: path for folder in folders for name, path in self._files(folder).items()}

    def _files(self, folder: Path) -> dict[str, Path]:
        try:
            files = sorted(confined(folder, self._root).iterdir(), key=lambda file: file.name)
        except OSError:
            return {}
        return {
            unicodedata.normalize("NFC", file.stem): file
            for suffix in reversed(_SUFFIXES)
            for file in files
            if file.suffix.lower() == suffix
        }

    def _hint(self, name: str) -> str:
        if not any(char.isalnum() for char in name):
            return "give one emoji; those of countries' flags and of families are not bundled"
        hint = (
            f"use an emoji, or `{SILHOUETTE_PREFIX}NAME` from game-icons.net, "
            f"or add {shown(self._folder / 'NAME.svg')}; in text, a plain colon is `\\:`"
        )
        if own := suggest(name, self._own, hint).removesuffix(hint):
            return own
        if len(self._hints) > 50:  # each hint searches thousands of names, which is slow
            return hint
        bare = name.casefold().replace("_", "-").replace(" ", "-").removeprefix(SILHOUETTE_PREFIX)
        names = [known.removeprefix(SILHOUETTE_PREFIX) for known in _pack("silhouettes").names()]
        if named := [f"`{icon}`" for icon, _ in search(bare)[:4]]:
            return f"did you mean {', '.join(named)}? `pnpgen icons {bare}` lists all. Or {hint}"
        close = suggest(bare, names, hint)
        return (
            close
            if close == hint
            else f"{close.replace('`', '`' + SILHOUETTE_PREFIX, 1)} Or {hint}"
        )


def search(text: str) -> list[tuple[str, str]]:
    """The bundled icons that have all the words, each with its name. Whole words come first."""
    words = re.findall(r"[^\W_]+", text.casefold().removeprefix(SILHOUETTE_PREFIX))
    found = [each for each in _named_icons() if words and all(word in each[1] for word in words)]

    def rank(each: tuple[str, str]) -> tuple[int, bool, int]:
        own = each[1].split()
        return sum(word not in own for word in words), own[0] != words[0], len(each[1])

    return sorted(found, key=rank)


@cache
def _named_icons() -> list[tuple[str, str]]:
    def name_of(emoji: str) -> str:
        return " ".join(unicodedata.name(char, "") for char in emoji if char != "\u200d").lower()

    icons = [(each, name_of(each)) for each in _pack("emoji").names()]
    shapes = _pack("silhouettes").names()
    return icons + [(n, n.removeprefix(SILHOUETTE_PREFIX).replace("-", " ")) for n in shapes]


def is_bundled_icon(name: str) -> bool:
    return _silhouette(name, BLACK) is not None


@cache
def _pack(name: str) -> IconPack:
    return IconPack(BUNDLED / "fonts" / "icons" / f"{name}.pack")


@cache
def _emoji(cluster: str) -> Symbol | None:
    return _pack("emoji").symbol(cluster)


@lru_cache(maxsize=8192)
def _silhouette(name: str, color: Color) -> Symbol | None:
    return _pack("silhouettes").symbol(name, color, SILHOUETTE_CREDIT)
