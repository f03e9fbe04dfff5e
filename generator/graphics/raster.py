"""Reading pixel pictures: upright, in sRGB, 8 bits a sample."""

import hashlib
import json
import warnings
import zlib
from contextlib import closing, suppress
from io import BytesIO
from pathlib import Path

import PIL
from PIL import Image, ImageOps, PngImagePlugin, UnidentifiedImageError

from generator.base import limits
from generator.base.cache import cached
from generator.base.diagnostics import Fault
from generator.base.file_digests import note_digest
from generator.base.paths import shown
from generator.base.raster import PixelFile, Raster
from generator.graphics import jpeg
from generator.graphics.content_keys import content_key

# Part of each cache key. Raise the number when this package makes other pixels from the same file.
VERSIONS = (4, PIL.__version__, zlib.ZLIB_RUNTIME_VERSION)

PIXELS_AT_ONCE = 26_000_000  # decoded by all threads together, which bounds their memory

_WORTH_NOTING = 200_000  # bytes; a smaller file is hashed again in no time
_FORMATS: tuple[str, ...] = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
# Not EPS or WMF, which Pillow hands to other programs. TGA has no signature, so it comes last.
_FORMATS += ("AVIF", "JPEG2000", "PSD", "QOI", "PCX", "PPM", "ICO", "TGA")
_JPEG = ("JPEG", "MPO")
_ORIENTATION = 0x0112
_HINT = "open it in a picture editor, and save it again as PNG or JPEG"

# Pillow warns of odd metadata and of large pictures. Those that matter are errors here.
warnings.filterwarnings("ignore", module=r"PIL\.")
# Photoshop's metadata can grow to many megabytes. Pillow still limits all of a file's text.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY


def read_raster(
    data: bytes, name: str, path: Path | None = None, max_pixels: int = limits.PICTURE_PIXELS
) -> Raster:
    """Check a picture. With `path`, the result does not hold `data`. `name` is for messages."""
    digest = hashlib.sha256(data).hexdigest()
    facts = cached(
        ("facts", VERSIONS, digest),
        lambda: json.dumps(_checked_facts(data, name, max_pixels)).encode(),
    )
    key, width, height, transparent = json.loads(facts)
    if width * height > max_pixels:
        raise _too_large(name)
    if path and len(data) > _WORTH_NOTING:
        with suppress(OSError):
            note_digest(path, digest)
    source = PixelFile(digest, path or data, data.startswith(b"\xff\xd8"))
    return Raster(key, width, height, transparent, source)


def raster_of(image: Image.Image, key: str) -> Raster:
    """A picture that the program has drawn itself. `key` must name it by content."""
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)
    source = PixelFile(hashlib.sha256(file.getvalue()).hexdigest(), file.getvalue(), False)
    return Raster(key, *image.size, image.has_transparency_data, source)


def file_bytes(file: PixelFile) -> bytes:
    if isinstance(file.content, bytes):
        return file.content
    with suppress(OSError), file.content.open("rb") as stream:
        data = stream.read(limits.PICTURE_FILE_BYTES)
        if hashlib.sha256(data).hexdigest() == file.digest:
            return data
    message = f"`{shown(file.content)}` has changed since it was laid out"
    raise Fault(message, "try again", code="broken-picture")


def unchanged_jpeg(data: bytes) -> tuple[bytes, str] | None:
    """The file without its metadata, and its mode, if a PDF can show it as it is."""
    image = Image.open(BytesIO(data), formats=_FORMATS)
    if image.format not in _JPEG or image.mode == "CMYK":
        return None
    if image.getexif().get(_ORIENTATION, 1) in range(2, 9) or _non_srgb_profile(image):
        return None
    stripped = jpeg.without_metadata(data)
    return (stripped, image.mode) if stripped else None


def decode(data: bytes, scale: float = 1.0) -> tuple[Image.Image, Image.Image | None]:
    """The colours as L or RGB, and the opacity unless all is opaque.

    A JPEG is decoded faster at a smaller size, which is at least `scale` times its own.
    """
    image: Image.Image = Image.open(BytesIO(data), formats=_FORMATS)
    profile = _non_srgb_profile(image)
    if image.format in _JPEG and scale <= 1 / 8:
        image = jpeg.decoded_small(data).copy()
    image.draft(None, (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
    image.load()
    ImageOps.exif_transpose(image, in_place=True)
    image, alpha = _split_alpha(image)
    image = _in_srgb(image, profile)
    image.info.clear()
    return image, alpha


def own_inks(file: PixelFile) -> Image.Image | None:
    """The picture as it is stored, if that is CMYK."""
    image: Image.Image = Image.open(BytesIO(file_bytes(file)), formats=_FORMATS)
    return ImageOps.exif_transpose(image) if image.mode == "CMYK" else None


def _too_large(name: str) -> Fault:
    return Fault(
        f"{name} has more than {limits.PICTURE_PIXELS // 10**6} million pixels",
        "scale it down: 300 pixels an inch, or 750 × 1050 for a poker card, is enough",
        code="limit",
    )


def _checked_facts(data: bytes, name: str, max_pixels: int) -> tuple[str, int, int, bool]:
    try:
        image = Image.open(BytesIO(data), formats=_FORMATS)
        if image.width * image.height > max_pixels:
            raise _too_large(name)
        if image.format in _JPEG:
            jpeg.check_complete(data)
        with suppress(OSError):  # a PNG without its last chunk may still have all its pixels
            image.verify()
        return _facts(data, image.size)
    except (Fault, MemoryError):
        raise
    except Image.DecompressionBombError:
        raise _too_large(name) from None
    except UnidentifiedImageError:
        raise _unknown_format(data, name) from None
    except Exception as error:  # decoders raise many kinds on damaged data
        message = f"{name} is damaged or cut short ({error})"
    raise Fault(message, _HINT, code="broken-picture")


def _unknown_format(data: bytes, name: str) -> Fault:
    what, hint = "not a PNG, JPEG, SVG or other picture that can be read", _HINT
    if not data:
        what, hint = "empty", "copy or save it again"
    elif data.startswith(b"version https://git-lfs"):
        what, hint = "a Git LFS pointer, not the picture itself", "run `git lfs pull`"
    elif data[4:12] in (b"ftypheic", b"ftypheix", b"ftypmif1"):
        what, hint = "a HEIC photo, which cannot be read", "export it as a JPEG"
    return Fault(f"{name} is {what}", hint, code="broken-picture")


def _facts(data: bytes, stored_size: tuple[int, int]) -> tuple[str, int, int, bool]:
    """The key, the size, and whether it is transparent. Fingerprints depend on the key."""
    if unchanged := unchanged_jpeg(data):
        return content_key(unchanged[0]), *stored_size, False
    image, alpha = decode(data)
    about = repr(image.size).encode(), image.mode.encode()
    key = content_key(*about, image.tobytes(), alpha.tobytes() if alpha else b"")
    return key, *image.size, alpha is not None


def _split_alpha(image: Image.Image) -> tuple[Image.Image, Image.Image | None]:
    alpha = None
    if image.mode[0] in "IF":  # Pillow clips such grays to 255 instead of scaling them
        if isinstance(clear := image.info.get("transparency"), int):
            alpha = image.convert("I").point([255 * (v != clear) for v in range(65536)], "L")
        scale = 255 if image.mode == "F" else 1 / 257
        image = image.convert("F" if image.mode == "F" else "I")
        image = image.point(lambda value: value * scale + 0.5).convert("L")
    elif image.has_transparency_data:
        gray = image.mode in ("1", "L", "LA")
        if image.mode not in ("LA", "RGBA"):  # converting would copy it
            image = image.convert("LA" if gray else "RGBA")
        with closing(image):  # frees a large picture's pixels before the next copy is made
            alpha, image = image.getchannel("A"), image.convert("L" if gray else "RGB")
    elif image.mode not in ("L", "RGB", "CMYK"):
        image = image.convert("L" if image.mode == "1" else "RGB")
    return image, alpha if alpha and alpha.getextrema() != (255, 255) else None


def _non_srgb_profile(image: Image.Image) -> bytes | None:
    profile: bytes | None = image.info.get("icc_profile")
    if not profile:
        return None
    from PIL import ImageCms

    try:
        name = ImageCms.getProfileDescription(BytesIO(profile))
    except ImageCms.PyCMSError:
        return None  # as in every viewer, a picture with a broken profile is treated as sRGB
    return None if name.startswith("sRGB") and "linear" not in name.lower() else profile


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile and profile[16:20].strip().decode("latin-1") == image.mode.replace("L", "GRAY"):
        from PIL import ImageCms

        srgb = ImageCms.createProfile("sRGB")
        image = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB") or image
    return image.convert("RGB") if image.mode == "CMYK" else image
