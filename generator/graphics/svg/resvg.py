"""Rendering an SVG document to pixels, with resvg."""

import math
import pickle
import subprocess
import sys
import time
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
_FIRST_TRIAL = 16  # pixels a side
_GENERIC_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


def render(document: SvgDocument, size: tuple[int, int]) -> bytes:
    """A PNG file of that size. A document without a view box keeps its shape within the size."""
    place = Place(Source(document.name))
    seconds = (limits.SVG_SECONDS + size[0] * size[1] // _PIXELS_PER_SECOND) * document.effort
    result = (_in_process if may_start_processes() else _in_steps)(document, size, seconds)
    if result is None:
        hint = "simplify its filters and patterns, or export it as a PNG"
        raise Fault("drawing the SVG takes too much time or memory", hint, place, code="limit")
    if not result.startswith(b"\x89PNG"):
        message = f"the SVG cannot be drawn: {result.decode(errors='replace')[:200]}"
        hint = "save it again as a plain SVG, or export it as a PNG"
        raise Fault(message, hint, place, code="broken-picture")
    return result


def _arguments(document: SvgDocument, width: int, height: int) -> dict[str, Any]:
    own_size = f' width="{width}" height="{height}"' if " viewBox=" in document.head else ""
    return {
        "svg_string": f"{document.head}{own_size}>{document.body}",
        "width": None if own_size else width,
        "height": None if own_size else height,
        "dpi": 96.0,
        "languages": [document.language, document.language.partition("-")[0]],
        "skip_system_fonts": True,
        "font_files": list(document.font_files),
        **{f"{generic}_family": document.default_font for generic in _GENERIC_FAMILIES},
    }


def _in_process(document: SvgDocument, size: tuple[int, int], seconds: int) -> bytes | None:
    """The PNG file or resvg's complaint; None if the process was stopped."""
    memory_bytes = _BASE_MEMORY + _MEMORY_PER_PIXEL * size[0] * size[1]
    job = pickle.dumps((sys.path, seconds, memory_bytes, _arguments(document, *size)))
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


def _in_steps(document: SvgDocument, size: tuple[int, int], seconds: int) -> bytes | None:
    """In this process resvg cannot be stopped, so smaller trials show whether it may go on."""
    scale = _FIRST_TRIAL / max(size)
    while scale < 1:
        start = time.thread_time()
        _here(_arguments(document, *(math.ceil(side * scale) for side in size)))
        taken = max(time.thread_time() - start, 0.001)
        # Time grows with the square of the side, and for some filters with its cube.
        if taken * min(2, 1 / scale) ** 2 > seconds:
            return None
        scale *= max(2, math.cbrt(seconds / taken))
    return _here(_arguments(document, *size))


def _here(arguments: dict[str, Any]) -> bytes:
    try:
        return resvg_py.svg_to_bytes(**arguments)
    except (KeyboardInterrupt, SystemExit, MemoryError):
        raise
    except BaseException as error:  # a panic in Rust is not an Exception
        return str(error).encode()
