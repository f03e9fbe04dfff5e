"""Rendering an SVG document to pixels, with resvg."""

import pickle
import subprocess
import sys
from pathlib import Path
from typing import Any

import resvg_py

from generator.base import limits
from generator.base.diagnostics import Fault, Place, Source
from generator.base.isolation import may_start_processes
from generator.base.raster import SvgDocument

VERSION = resvg_py.__version__
_BASE_MEMORY = 500_000_000  # bytes, for the program, the fonts and the embedded pictures
_MEMORY_PER_PIXEL = 64  # bytes: filters work on several copies of the picture
_PIXELS_PER_SECOND = 200_000
_BUSY_MACHINE = 5  # the clock may take so many times longer than the processor
_GENERIC_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


def render(document: SvgDocument, size: tuple[int, int]) -> bytes:
    """A PNG file of that size. A document without a view box keeps its shape within the size."""
    width, height = size
    own_size = f' width="{width}" height="{height}"' if " viewBox=" in document.head else ""
    arguments: dict[str, Any] = {
        "svg_string": f"{document.head}{own_size}>{document.body}",
        "width": None if own_size else width,
        "height": None if own_size else height,
        "dpi": 96.0,
        "languages": [document.language, document.language.partition("-")[0]],
        "skip_system_fonts": True,
        "font_files": list(document.font_files),
        **{f"{generic}_family": document.default_font for generic in _GENERIC_FAMILIES},
    }
    place = Place(Source(document.name))
    result = _in_process(arguments, width * height) if may_start_processes() else _here(arguments)
    if result is None:
        hint = "simplify its filters and patterns, or export it as a PNG"
        raise Fault("drawing the SVG takes too much time or memory", hint, place, code="limit")
    if not result.startswith(b"\x89PNG"):
        message = f"the SVG cannot be drawn: {result.decode(errors='replace')[:200]}"
        hint = "save it again as a plain SVG, or export it as a PNG"
        raise Fault(message, hint, place, code="broken-picture")
    return result


def _in_process(arguments: dict[str, Any], pixels: int) -> bytes | None:
    """The PNG file or resvg's complaint; None if the process was stopped."""
    seconds = limits.SVG_SECONDS + pixels // _PIXELS_PER_SECOND
    job = pickle.dumps((sys.path, seconds, _BASE_MEMORY + _MEMORY_PER_PIXEL * pixels, arguments))
    command = [sys.executable, "-I", "-S", str(Path(__file__).with_name("resvg_process.py"))]
    try:
        done = subprocess.run(
            command, input=job, capture_output=True, timeout=seconds * _BUSY_MACHINE, check=False
        )
    except subprocess.TimeoutExpired:
        return None
    except OSError as error:
        return f"its renderer does not start ({error.strerror})".encode()
    if done.returncode and b"panicked" in done.stderr:
        return b"the renderer fails on it"
    return None if done.returncode else done.stdout


def _here(arguments: dict[str, Any]) -> bytes:
    try:
        return resvg_py.svg_to_bytes(**arguments)
    except (KeyboardInterrupt, SystemExit, MemoryError):
        raise
    except BaseException as error:  # a panic in Rust is not an Exception
        return str(error).encode()
