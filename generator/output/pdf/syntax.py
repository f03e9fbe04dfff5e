"""Numbers, strings and paths in PDF syntax."""

from functools import lru_cache

from generator.base.geometry import Matrix, Path, Rect

_STEPS = {"M": "%s %s m ", "L": "%s %s l ", "C": "%s %s %s %s %s %s c ", "Z": "h "}


@lru_cache(maxsize=65536)
def number(value: float) -> str:
    """PDF has no exponents. Small values get more decimals, since they may be scale factors."""
    digits = f"{value:.4f}" if abs(value) >= 1 else f"{value:.7f}"
    digits = digits.rstrip("0").rstrip(".")
    return "0" if digits == "-0" else digits


def numbers(*values: float) -> str:
    return " ".join(map(number, values))


def text_string(text: str) -> str:
    """In hexadecimal, so that no text can be mistaken for syntax."""
    return f"<FEFF{utf16(text)}>"


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex().upper()


@lru_cache(maxsize=4096)
def concat(matrix: Matrix | None) -> str:
    return f"{numbers(*matrix)} cm\n" if matrix else ""


@lru_cache(maxsize=16384)
def trace(path: Path) -> str:
    if not path.points:
        return "0 0 0 0 re "
    return "".join(map(_STEPS.__getitem__, path.verbs)) % tuple(map(number, path.points))


def clip_to(path: Path, even_odd: bool = False) -> str:
    return trace(path) + ("W* n\n" if even_odd else "W n\n")


def corners(rect: Rect) -> str:
    return f"[{numbers(rect.x, rect.y, rect.right, rect.bottom)}]"
