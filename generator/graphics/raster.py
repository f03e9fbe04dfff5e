"""Pixel pictures made ready to embed: upright, in sRGB, 8 bits a sample."""

import binascii
import warnings
import zlib
from contextlib import closing
from io import BytesIO
from urllib.parse import unquote_to_bytes

from PIL import Image, ImageOps, UnidentifiedImageError

from generator.base import limits
from generator.base.diagnostics import Fault
from generator.base.frame import Raster
from generator.graphics.content_keys import content_key

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
_ORIENTATION = 0x0112
_HINT = "open it in a picture editor, and save it again as PNG or JPEG"
_HUFFMAN_FRAMES = (0xC0, 0xC1, 0xC2)  # the kinds of JPEG that every PDF viewer decodes
_METADATA = frozenset({*range(0xE1, 0xEE), 0xEF, 0xFE})


def read_raster(data: bytes, name: str, max_pixels: int = limits.PICTURE_PIXELS) -> Raster:
    """`name` names the picture in error messages."""
    too_large = Fault(
        f"{name} has more than {limits.PICTURE_PIXELS // 10**6} million pixels",
        "scale it down: 300 pixels an inch, or 750 × 1050 for a poker card, is enough",
        code="limit",
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=_FORMATS)
            if image.width * image.height > max_pixels:
                raise too_large
            return _prepared(image, data)
    except Fault:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise Fault(
            f"{name} is not a PNG, JPEG, SVG, WebP, GIF, BMP or TIFF picture", _HINT
        ) from None
    except Exception as error:  # decoders raise many kinds on damaged data
        raise Fault(f"{name} is damaged or cut short ({error})", _HINT) from None


def embedded_raster(address: str, max_pixels: int) -> Raster:
    """The picture in a `data:` address."""
    kind, _, text = address.partition(",")
    if "svg" in kind:
        raise Fault("an SVG embedded in an SVG cannot be drawn", "paste its shapes in instead")
    data = unquote_to_bytes(text)
    try:
        data = binascii.a2b_base64(data + b"==") if kind.endswith(";base64") else data
    except binascii.Error:
        raise Fault("the embedded picture is damaged", "embed it again") from None
    return read_raster(data, "the embedded picture", max_pixels)


def _prepared(image: Image.Image, data: bytes) -> Raster:
    is_jpeg = image.format in ("JPEG", "MPO")
    profile = _non_srgb_profile(image)
    upright = image.getexif().get(_ORIENTATION, 1) not in range(2, 9)
    needs_conversion = profile or not upright or image.mode == "CMYK"
    if is_jpeg and not needs_conversion and (jpeg := _strip_metadata(data)):
        width, height = image.size
        image.draft(None, (1, 1))  # decoding at 1/8 size detects a truncated file cheaply
        image.load()
        mode = image.mode
        return Raster(content_key(jpeg), width, height, "L" if mode == "L" else "RGB", "jpeg", jpeg)
    image.load()
    ImageOps.exif_transpose(image, in_place=True)
    image, alpha = _split_alpha(image)
    image = _in_srgb(image, profile)
    samples = image.tobytes()
    key = content_key(repr(image.size).encode(), image.mode.encode(), samples, alpha or b"")
    if is_jpeg:
        stream = BytesIO()
        image.info.clear()
        image.save(stream, "JPEG", quality=95, subsampling=0)
    return Raster(
        key,
        *image.size,
        "L" if image.mode == "L" else "RGB",
        "jpeg" if is_jpeg else "flate",
        stream.getvalue() if is_jpeg else zlib.compress(samples, 3),
        zlib.compress(alpha, 3) if alpha else None,
    )


def _strip_metadata(data: bytes) -> bytes | None:
    """The file without its metadata, which may say where a photo was taken."""
    kept, position, supported = [data[:2]], 2, False
    while data[position : position + 1] == b"\xff" and position + 4 < len(data):
        marker = data[position + 1]
        if marker == 0xDA:
            return b"".join([*kept, data[position:]]) if supported else None
        end = position + 2 + int.from_bytes(data[position + 2 : position + 4])
        supported = supported or marker in _HUFFMAN_FRAMES
        if marker not in _METADATA:
            kept.append(data[position:end])
        position = end
    return None


def _split_alpha(image: Image.Image) -> tuple[Image.Image, bytes | None]:
    """The colours at 8 bits, and the opacity of each pixel unless all are opaque."""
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
    return image, alpha.tobytes() if alpha and alpha.getextrema() != (255, 255) else None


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
