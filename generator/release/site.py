"""A release's web pages: index.html in the first language, and one more for each other."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import quote

import uharfbuzz as hb
from babel import Locale, UnknownLocaleError
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.base.frame import FontFace
from generator.base.players import as_flag
from generator.build.manifest import players_of
from generator.release.model import Download, ReleasedEdition
from generator.text.fonts import FontLibrary
from generator.text.typeface import open_font
from generator.text.writing_system import writing_system_of

_LATIN_END = "\u036f"
_LICENCE_NAMES = (13, 14)
_FILES = Path(__file__).with_name("page")
_FANNED = 3  # cards beside the cover


def pages(
    editions: Sequence[ReleasedEdition],
    archive: str,
    table: str,
    kept: list[str],
    fonts: FontLibrary,
) -> Iterator[tuple[str, bytes]]:
    """And their fonts."""
    # A language's page starts with the game itself, for its largest number of players.
    shown = {each.language: each for each in editions}
    shown |= {each.language: each for each in editions if not each.variant_title}
    names = {tag: f"index.{tag}.html" if at else "index.html" for at, tag in enumerate(shown)}
    jinja = Environment(
        loader=FileSystemLoader(_FILES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters |= {"address": quote, "language_name": _language_name, "paper_name": _paper_name}
    template = jinja.get_template("index.html")
    for tag, edition in shown.items():
        own = [file for each in editions if each.language == tag for file in each.downloads]
        first = tag.partition("+")[0]
        render = partial(
            template.render,
            edition=edition,
            words=edition.words,
            language=first,
            direction="rtl" if writing_system_of(first).rtl else "ltr",
            pages=names,
            choices=_choices(own),
            downloads=own,
            sizes={name: size for each in editions for name, size in each.sizes.items()},
            editions=editions,
            own_editions=[each for each in editions if each.language == tag],
            archive=archive,
            kept=kept,
            table=table,
            fan=_fan(edition),
            key=_key,
        )
        subsets = dict(_web_fonts(render(fonts=[]), first, fonts))
        yield from subsets.items()
        yield names[tag], render(fonts=list(subsets)).encode("utf-8", "replace")


def _key(download: Download) -> dict[str, str]:
    manifest = download.built.manifest
    ink = manifest["options"]["ink"]
    box = {"players": as_flag(players_of(manifest)), "variant": manifest.get("variant", "")}
    return box | {"paper": manifest["paper"], "ink": ink}


def _choices(downloads: list[Download]) -> dict[str, list[str]]:
    keys = [_key(download) for download in downloads]
    choices = {name: list(dict.fromkeys(key[name] for key in keys)) for name in keys[0]}
    choices["players"].reverse()  # the first of each is chosen at the start
    return choices


def _fan(edition: ReleasedEdition) -> list[str]:
    """Cards from different sets, if the game has several."""
    decks = [[p for p in pieces if p.kind == "card"] for _, pieces in edition.gallery.sets]
    ranked = sorted(
        (place, -len(deck), piece.front.name)
        for deck in decks
        for place, piece in enumerate(deck)
        if piece.front.height >= piece.front.width
    )
    return list(dict.fromkeys(name for *_, name in ranked))[:_FANNED]


def _language_name(tags: str) -> str:
    """In the language itself, so that its readers can find it."""

    def name(tag: str) -> str:
        with suppress(ValueError, UnknownLocaleError):
            locale = Locale.parse(tag, sep="-")
            locale = Locale("zh", script=locale.script) if locale.language == "zh" else locale
            text = locale.get_display_name() or tag
            return text[0].upper() + text[1:]
        return tag

    return " + ".join(map(name, tags.split("+")))


def _paper_name(name: str) -> str:
    return name.replace("x", " × ") + " mm" if name[0].isdigit() else name.capitalize()


def _web_fonts(text: str, language: str, fonts: FontLibrary) -> Iterator[tuple[str, bytes]]:
    """Subsets of the language's default fonts, with the letters of the text that are not Latin."""
    wanted = {char for char in text if char > _LATIN_END and (char.isalpha() or char > "\u2fff")}
    wanted |= {char for char in text if "\u0590" <= char <= "\u0e7f"}  # vowel marks and signs
    for family in writing_system_of(language).families(()):
        if not wanted:
            return
        font = fonts.font(family)
        if found := {char for char in wanted if font.has_glyph(char)}:
            wanted -= found
            content = _subset(font.face, found)
            yield f"fonts/{hashlib.sha256(content).hexdigest()[:16]}.otf", content


def _subset(face: FontFace, chars: set[str]) -> bytes:
    source, request = open_font(face).face, hb.SubsetInput()
    request.flags = hb.SubsetFlags.NO_HINTING
    request.unicode_set.update({ord(char) for char in chars})
    request.name_id_set.update(set(_LICENCE_NAMES))
    if source.has_var_data:
        request.pin_all_axes_to_default(source)
        for axis, value in face.variations:
            request.pin_axis_location(source, axis, value)
    return bytes(hb.SubsetPlan(source, request).execute().blob.data)
