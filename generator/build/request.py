"""What a call of `build` asks for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from generator.base.diagnostics import Fault, UsageError, suggest
from generator.base.options import PrintOptions
from generator.build.box import CardStack
from generator.project.editions import Players
from generator.project.settings import SETTINGS, parse_setting


class BuildFlags(TypedDict, total=False):
    """The flags of `pnpgen build`, as keywords."""

    paper: str
    margin: float | str
    backs: str
    back_offset: Sequence[float] | str
    bleed: float | str
    marks: str
    ink: str
    only: Sequence[str] | str
    since: str
    skip_cosmetic: bool
    draft: bool
    fallback: str
    strict: bool
    box: bool
    card_thickness: float
    sleeves: bool
    outlines: bool
    corner_radius: float
    skip_optional: bool
    single: bool
    booklet: bool
    dpi: int


class Request(NamedTuple):
    games: tuple[str, ...] = ()
    language: str | None = None
    players: Players = None
    options: PrintOptions = PrintOptions()
    only: tuple[str, ...] = ()
    box: CardStack | None = None
    outlines: bool = False
    since: str | None = None
    dpi: int | None = None  # of pictures; None for the defaults
    corner_radius: float = 0.0  # of cards, in the outlines
    single: bool = False
    booklet: bool = False
    single_only: bool = False  # all.pdf and no other PDF, for a release
    variant: str | None = None
    skip_cosmetic: bool = False
    given: frozenset[str] = frozenset()  # the `options` that win over an earlier build's

    def with_flags(self, flags: BuildFlags) -> Request:
        """Raises UsageError for a flag that is unknown or has a wrong value."""
        for name in flags.keys() - BuildFlags.__annotations__.keys():
            raise UsageError(f"unknown flag `{name}`; {suggest(name, BuildFlags.__annotations__)}")
        given = {name: _setting(name, value) for name, value in flags.items() if name in SETTINGS}
        given |= {"skip_optional": True} if flags.get("skip_optional") else {}
        only = flags.get("only", ())
        if flags.get("skip_cosmetic") and flags.get("since") is None and not self.single_only:
            raise UsageError("--skip-cosmetic narrows a reprint: add --since")
        return self._replace(
            options=self.options._replace(**given),  # type: ignore[arg-type]
            given=frozenset(given),
            only=tuple(name.strip("/") for name in ([only] if isinstance(only, str) else only)),
            box=_card_stack(flags),
            outlines=flags.get("outlines", False),
            corner_radius=_corner_radius(flags),
            single=flags.get("single", False),
            skip_cosmetic=flags.get("skip_cosmetic", False),
            booklet=flags.get("booklet", False),
            dpi=_dpi(flags.get("dpi")),
            since=None if flags.get("since") is None else str(flags["since"]),
        )


def _setting(name: str, value: object) -> object:
    text = ";".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    try:
        return parse_setting(name, text)
    except Fault as fault:
        raise UsageError(f"{name}: {fault.message}; {fault.hint}") from None


def _dpi(value: object) -> int | None:
    if value is None or (isinstance(value, int | float) and 10 <= value <= 2400):
        return value if value is None else round(value)
    raise UsageError("--dpi: give the pictures' resolution as a number from 10 to 2400")


def _corner_radius(flags: BuildFlags) -> float:
    if "corner_radius" in flags and not flags.get("outlines"):
        raise UsageError("--corner-radius rounds the cards' outlines: add --outlines")
    if not 0 <= (radius := flags.get("corner_radius", 0.0)) <= 20:
        raise UsageError("--corner-radius: give millimetres, from 0 to 20")
    return radius


def _card_stack(flags: BuildFlags) -> CardStack | None:
    thickness = flags.get("card_thickness", CardStack().card_thickness)
    if not 0.01 <= thickness <= 10:
        raise UsageError("--card-thickness: give millimetres for one card, from 0.01 to 10")
    if not flags.get("box") and ("card_thickness" in flags or flags.get("sleeves")):
        raise UsageError("--card-thickness and --sleeves size the tuck box: add --box")
    return CardStack(thickness, flags.get("sleeves", False)) if flags.get("box") else None
