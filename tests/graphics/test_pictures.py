import re
import struct
import subprocess
import sys
import zlib

import pytest
from PIL import Image, ImageCms

from generator.base.color import BLACK, Color
from generator.base.diagnostics import Fault
from generator.base.geometry import Rect
from generator.graphics.icons import IconLibrary
from generator.graphics.pictures import PictureLibrary
from generator.graphics.renditions import Usage, rendition

RED, BLUE = Color(1, 0, 0), Color(0, 0, 1)
SQUARE = '<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="{}"/></svg>'


def loaded(tmp_path, image, name, **options):
    """What is embedded, and its pixels as a viewer would decode them."""
    image.save(tmp_path / name, **options)
    raster = PictureLibrary({}).load(tmp_path / name).symbol.items[0].raster
    made = rendition(raster, Usage(Rect(0, 0, 1, 1), 100, 100), None, gray=False)
    return made, made.image().convert("RGB")


@pytest.mark.parametrize(
    ("name", "mode", "stored", "seen"),
    [
        ("a.png", "I;16", 0x8000, (128, 128, 128)),
        ("a.tif", "I;16B", 0x4040, (64, 64, 64)),
        ("a.png", "P", (10, 200, 30), (10, 200, 30)),
        ("a.png", "1", 1, (255, 255, 255)),
        ("a.jpg", "CMYK", (255, 0, 0, 0), (0, 255, 255)),
        ("a.jpg", "L", 90, (90, 90, 90)),
        ("a.gif", "P", (200, 0, 0), (200, 0, 0)),
        ("a.webp", "RGB", (200, 0, 0), (200, 0, 0)),
        ("a.bmp", "RGB", (200, 0, 0), (200, 0, 0)),
    ],
)
def test_every_kind_of_picture_keeps_its_colour(tmp_path, name, mode, stored, seen):
    raster, pixels = loaded(tmp_path, Image.new(mode, (16, 16), stored), name)
    assert pixels.getpixel((8, 8)) == pytest.approx(seen, abs=3)
    assert not raster.alpha


@pytest.mark.parametrize(
    ("mode", "stored", "options", "alpha"),
    [
        ("RGBA", (1, 2, 3, 77), {}, 77),
        ("LA", (1, 77), {}, 77),
        ("P", 0, {"transparency": 0}, 0),
        ("RGB", (1, 2, 3), {"transparency": (1, 2, 3)}, 0),
        ("I;16", 300, {"transparency": 300}, 0),
    ],
)
def test_transparency_is_kept(tmp_path, mode, stored, options, alpha):
    raster, _ = loaded(tmp_path, Image.new(mode, (2, 2), stored), "a.png", **options)
    assert zlib.decompress(raster.alpha) == bytes([alpha] * 4)


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.tif"])
def test_a_photo_is_turned_upright(tmp_path, name):
    photo, exif = Image.new("RGB", (32, 16), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 16, 16))
    exif[0x0112] = 6  # its left edge belongs at the top
    _, pixels = loaded(tmp_path, photo, name, exif=exif)
    assert pixels.size == (16, 32)
    assert pixels.getpixel((8, 4)) == pytest.approx((255, 0, 0), abs=4)


def test_a_colour_profile_is_applied(tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    swapped = swapped.replace("sRGB".encode("utf-16-be"), "sBGR".encode("utf-16-be"))
    _, pixels = loaded(tmp_path, Image.new("RGB", (8, 8), "red"), "a.png", icc_profile=swapped)
    assert pixels.getpixel((4, 4)) == pytest.approx((0, 0, 255), abs=3)


def test_a_jpeg_is_not_compressed_again_and_loses_its_metadata(tmp_path):
    exif = Image.Exif()
    exif[0x013B] = "a private name"
    raster, _ = loaded(tmp_path, Image.effect_noise((64, 64), 50), "a.jpg", exif=exif)
    assert raster.data[-1000:] == (tmp_path / "a.jpg").read_bytes()[-1000:]
    assert b"private" not in raster.data


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
def test_a_cut_file_is_a_fault(tmp_path, name):
    path = tmp_path / name
    Image.effect_noise((64, 64), 50).save(path)
    path.write_bytes(path.read_bytes()[:-400])
    with pytest.raises(Fault, match="cut short"):
        PictureLibrary({}).load(path)


@pytest.mark.parametrize("side", [9_000, 60_000])
def test_too_many_pixels_are_refused_by_the_header(tmp_path, side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    start = b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header))
    (tmp_path / "a.png").write_bytes(start + b"\0\0\0\0IDAT")
    with pytest.raises(Fault, match="million pixels"):
        PictureLibrary({}).load(tmp_path / "a.png")


def test_a_missing_picture_is_told_from_a_broken_one(tmp_path):
    (tmp_path / "apple.png").write_text("no picture")
    with pytest.raises(Fault) as missing:
        PictureLibrary({}).load(tmp_path / "Apple.jpg")
    with pytest.raises(Fault) as broken:
        PictureLibrary({}).load(tmp_path / "apple.png")
    assert (missing.value.code, broken.value.code) == ("missing-picture", "broken-picture")
    assert "`apple.png`" in missing.value.hint


def test_a_drawing_is_one_object_until_a_colour_that_it_uses_changes(tmp_path):
    path, library = tmp_path / "a.svg", PictureLibrary({"leaf": RED})
    path.write_text(SQUARE.format("var(--leaf)"))
    first = library.load(path).symbol
    assert library.load(path, BLUE, (("sky", BLUE),)).symbol is first
    other = library.load(path, BLACK, (("leaf", BLUE),)).symbol
    assert (first.items[0].fill, other.items[0].fill) == (RED, BLUE)
    assert first.key != other.key


@pytest.fixture
def icons(tmp_path):
    (tmp_path / "game" / "icons").mkdir(parents=True)
    (tmp_path / "game" / "icons" / "coin.svg").write_text(SQUARE.format("currentColor"))
    return IconLibrary(tmp_path / "game" / "icons", tmp_path / "game", PictureLibrary({}))


def test_emoji_are_found_in_all_their_forms(icons):
    forms = ["🍎", "👉", "👈", "👍🏽", "👍", "👩‍🌾", "3️⃣", "❤️", "🏴‍☠️", "🧑‍🏫"]
    assert len({icons.emoji(form).key for form in forms}) == len(forms)
    assert icons.emoji("❤") is icons.emoji("❤️")
    assert [icons.emoji(text) for text in ("a", "3", "", "🇩🇪", "🍎 1")] == [None] * 5


def test_named_icons_take_the_colour_and_silhouettes_carry_their_credit(icons):
    own, silhouette = icons.find(":coin:", RED), icons.find("gi-anvil", BLUE)
    assert (own.items[0].fill, own.credit) == (RED, "")
    assert silhouette.items[0].fill == BLUE
    assert "CC BY 3.0" in silhouette.credit


@pytest.mark.parametrize(
    ("typed", "meant"), [("coim", "coin"), ("gi-anvill", "gi-anvil"), ("Wood_Pile", "gi-wood-pile")]
)
def test_a_mistyped_icon_gets_a_suggestion(icons, typed, meant):
    with pytest.raises(Fault) as caught:
        icons.find(typed, BLACK)
    assert caught.value.code == "unknown-icon"
    assert caught.value.hint.startswith(f"did you mean `{meant}`?")


def test_an_icon_may_not_be_a_link_out_of_the_project(icons, tmp_path):
    (tmp_path / "outside.svg").write_text(SQUARE.format("red"))
    (tmp_path / "game" / "icons" / "link.svg").symlink_to(tmp_path / "outside.svg")
    with pytest.raises(Fault, match="outside the project"):
        icons.named("link", BLACK)


def test_a_game_without_pictures_imports_no_picture_reader(project):
    command = [sys.executable, "-X", "importtime", "-m", "generator", "-C", project.root, "build"]
    timings = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "generator.graphics.pictures" in timings
    assert not re.findall(r"graphics\.(?:raster|renditions|svg\.(?:file|tree))", timings)
