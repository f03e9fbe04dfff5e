"""A press's ICC profile: the bundled one, or the user's own."""

from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageCms

from generator.base.diagnostics import Fault

BUNDLED = Path(__file__).with_name("FOGRA39L_coated.icc")
_MOST_BYTES = 50_000_000
_CURE = "give the CMYK .icc file from your printer, or leave out --profile to use FOGRA39"


class Profile(NamedTuple):
    data: bytes
    description: str
    condition: str  # its name in the ICC's registry of printing conditions, if that is known

    def convert(self, image: Image.Image, mode: str) -> Image.Image:
        """From sRGB to `CMYK`, or from CMYK to `RGB`. Paper is white, and the darkest ink black."""
        press, srgb = ImageCms.ImageCmsProfile(BytesIO(self.data)), ImageCms.createProfile("sRGB")
        source, target = (srgb, press) if mode == "CMYK" else (press, srgb)
        converted = ImageCms.profileToProfile(
            image,
            source,
            target,
            renderingIntent=ImageCms.Intent.RELATIVE_COLORIMETRIC,
            outputMode=mode,
            flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
        assert converted
        return converted


def read_profile(path: Path = BUNDLED) -> Profile:
    """Raises a Fault unless the file describes a CMYK press."""
    data = _read(path)
    if data[36:40] != b"acsp":
        packed = "; unpack this ZIP file first" if data.startswith(b"PK") else ""
        raise Fault(f"`{path.name}` is not an ICC profile{packed}", _CURE)
    space = data[16:20].decode("ascii", "replace").strip()
    if space != "CMYK":
        raise Fault(f"`{path.name}` is a profile for {space}, not for CMYK", _CURE)
    if data[12:16] != b"prtr":
        raise Fault(f"`{path.name}` is not an output profile, which PDF/X needs", _CURE)
    damaged = Fault(f"`{path.name}` is damaged or incomplete", "download it again")
    if int.from_bytes(data[:4]) > len(data):
        raise damaged
    try:
        name = ImageCms.ImageCmsProfile(BytesIO(data)).profile.profile_description or path.stem
        profile = Profile(data, " ".join(name.split()), "FOGRA39" if path == BUNDLED else "")
        profile.convert(profile.convert(Image.new("RGB", (1, 1)), "CMYK"), "RGB")
    except (OSError, ValueError, ImageCms.PyCMSError):
        raise damaged from None
    return profile


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise Fault(f"there is no file `{path}`", _CURE)
        if path.stat().st_size > _MOST_BYTES:
            raise Fault(f"`{path.name}` is too large for an ICC profile", _CURE)
        return path.read_bytes()
    except OSError as error:
        raise Fault(f"cannot read `{path}`: {error.strerror}", _CURE) from None
