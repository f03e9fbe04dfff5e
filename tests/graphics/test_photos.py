"""Pixel pictures in a built PDF: their resolution, their crop, the cache and the history."""

import os
import random

import pytest
from artwork import ART, INCH_SQUARE, images, saved, size, with_art
from PIL import Image, ImageDraw, ImageFilter, PngImagePlugin

from generator.base import cache, limits
from generator.base.diagnostics import Fault
from generator.graphics.raster import read_raster


def photo(width, height, seed=0):
    noise = random.Random(seed).randbytes(width * height * 3 // 16)
    small = Image.frombytes("RGB", (width // 4, height // 4), noise)
    return small.filter(ImageFilter.BoxBlur(1)).resize((width, height), Image.Resampling.BILINEAR)


@pytest.mark.parametrize(("flags", "pixels"), [((), 300), (("--dpi", 100), 100)])
def test_only_the_part_that_shows_is_embedded_at_its_printed_size(project, flags, pixels):
    picture = Image.new("RGB", (2400, 800), "red")
    picture.paste("lime", (790, 0, 1200, 800))
    picture.paste("blue", (1200, 0, 1610, 800))
    output = with_art(project, saved(picture)).build(*flags)
    (image,) = images(output)
    assert size(image) == pytest.approx((pixels, pixels), abs=8)
    face = output.face("fruit/a", dpi=254)  # ten pixels a millimetre
    for x, color in (
        (104, (0, 255, 0)),
        (222, (0, 255, 0)),
        (232, (0, 0, 255)),
        (350, (0, 0, 255)),
    ):
        assert face.getpixel((x, 200)) == pytest.approx(color, abs=25)


def test_a_picture_in_two_sizes_is_stored_once_for_the_larger(project):
    large = "{left: 0, top: 36, width: 50.8, height: 50.8, image: art}"
    (image,) = images(with_art(project, saved(photo(1000, 1000)), INCH_SQUARE, large).build())
    assert size(image) == (600, 600)


@pytest.mark.parametrize("side", [210, 360])
def test_a_jpeg_that_is_small_or_near_enough_is_passed_through(project, side):
    data = saved(photo(side, side))
    output = with_art(project, data).build()
    assert data in (output.folder / "cards.pdf").read_bytes()


@pytest.mark.parametrize("dpi", [300, 40])
def test_a_turned_photo_is_upright_at_any_scale(project, dpi):
    picture, exif = Image.new("RGB", (1200, 800), "blue"), Image.Exif()
    picture.paste("red", (0, 0, 600, 800))
    exif[0x0112] = 6  # its left edge belongs at the top
    face = with_art(project, saved(picture, exif=exif)).build("--dpi", dpi).face("fruit/a")
    assert face.getpixel((125, 55)) == pytest.approx((255, 0, 0), abs=8)
    assert face.getpixel((55, 125)) == pytest.approx((0, 0, 255), abs=8)


def test_line_art_stays_lossless_and_a_scaled_photo_becomes_a_jpeg(project):
    drawing = Image.new("RGB", (1000, 1000), "white")
    ImageDraw.Draw(drawing).ellipse((50, 50, 950, 950), outline="navy", width=9)
    (image,) = images(with_art(project, saved(drawing, "PNG")).build())
    assert (image["/Filter"], size(image)) == ("/FlateDecode", (600, 600))
    (image,) = images(with_art(project, saved(photo(600, 600), "PNG")).build())
    assert (image["/Filter"], size(image)) == ("/DCTDecode", (300, 300))


def test_clear_pixels_do_not_tint_a_scaled_cut_out(project):
    cut_out = Image.new("RGBA", (1001, 1001), (0, 0, 0, 0))
    ImageDraw.Draw(cut_out).ellipse((100, 100, 900, 900), fill="white")
    face = with_art(project, saved(cut_out, "PNG")).build("--dpi", 50).face("fruit/a")
    assert face.crop((45, 45, 135, 135)).convert("L").getextrema()[0] > 245


def test_neither_the_cache_nor_the_resolution_changes_a_build(project, tmp_path, monkeypatch):
    monkeypatch.setenv("PNPGEN_CACHE", str(tmp_path / "cache"))
    first = with_art(project, saved(photo(800, 600))).build()
    pdf, entries = (first.folder / "cards.pdf").read_bytes(), list(tmp_path.glob("cache/*/*"))
    assert entries
    assert (project.build().folder / "cards.pdf").read_bytes() == pdf
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:-9] + bytes(9))
    assert (project.build().folder / "cards.pdf").read_bytes() == pdf
    monkeypatch.setenv("PNPGEN_CACHE", str(project.root / ART))  # a file, so it cannot be written
    assert (project.build().folder / "cards.pdf").read_bytes() == pdf
    assert project.build("--dpi", 72).pieces == first.pieces


def test_the_cache_drops_what_was_used_longest_ago(tmp_path, monkeypatch):
    monkeypatch.setenv("PNPGEN_CACHE", str(tmp_path))
    monkeypatch.setattr(limits, "CACHE_BYTES", 100_000)
    for number in range(30):
        cache.cached((number,), lambda: bytes(10_000))
        for entry in tmp_path.glob("*/*"):
            os.utime(entry, (0, entry.stat().st_mtime - 10))
        assert cache.cached((0,), bytes) == bytes(10_000)
        assert sum(entry.stat().st_size for entry in tmp_path.glob("*/*")) <= 100_000
    assert cache.cached((1,), bytes) == b""


def test_the_history_holds_no_artwork_and_shows_an_old_face_while_it_can(project):
    with_art(project, saved(photo(800, 800), quality=95))
    build = project.build().manifest["build"]
    kept = sum(path.stat().st_size for path in project.root.glob(".pnpgen/*/*"))
    assert kept < (project.root / ART).stat().st_size / 10
    project.edit("layouts/orchard/own.yaml", "left: 10", "left: 12")
    assert "no picture" not in project.build("--since", build).text("guide.pdf").lower()
    project.write(ART, saved(photo(800, 800, seed=1)))
    assert "no picture" in project.build("--since", build).text("guide.pdf").lower()


KINDS = {
    "baseline": {},
    "optimized": {"optimize": True},
    "progressive": {"progressive": True},
    "restarts": {"restart_marker_rows": 1},
    "fine": {"quality": 100, "subsampling": 0},
}
DAMAGE = {
    "cut": lambda data, half: data[:half],
    "cut and closed": lambda data, half: data[:half] + b"\xff\xd9",
    "end zeroed": lambda data, half: data[:half].ljust(len(data), b"\0"),
    "zeroed up to the end mark": lambda d, half: d[:half].ljust(len(d) - 2, b"\0") + d[-2:],
    "middle zeroed": lambda data, half: data[:half] + bytes(4096) + data[half + 4096 :],
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_jpeg_is_refused(kind, damage):
    data = saved(photo(400, 400), **KINDS[kind])
    with pytest.raises(Fault, match="damaged or cut short"):
        read_raster(DAMAGE[damage](data, len(data) // 2), "it")


@pytest.mark.parametrize("ground", ["white", "gray"])
@pytest.mark.parametrize("kind", KINDS)
def test_flat_areas_and_padding_are_no_damage(kind, ground):
    picture = Image.new("RGB", (1000, 1000), ground)
    picture.paste(photo(200, 200), (400, 400))
    data = saved(picture, **KINDS[kind])
    padded = [data[:-2] + bytes(5000) + data[-2:]] * (kind in ("baseline", "restarts"))
    for whole in (data, data + bytes(5000), *padded):
        assert read_raster(whole, "it").width == 1000


def test_a_png_with_a_wrong_checksum_is_refused():
    data = bytearray(saved(photo(40, 40), "PNG"))
    data[-14] ^= 1
    with pytest.raises(Fault, match="damaged"):
        read_raster(bytes(data), "it")


@pytest.mark.parametrize("data", [b"no picture", b"<svg><g></svg>", saved(photo(80, 80))[:900]])
def test_an_unreadable_picture_stops_a_build_but_not_a_draft(project, data):
    assert "art" in with_art(project, data).errors()
    assert "DRAFT" in project.build("--draft", warnings=True).text("cards.pdf").upper()


def test_running_out_of_memory_is_not_called_damage(project, monkeypatch):
    def fail(*_):
        raise MemoryError

    with_art(project, saved(photo(44, 44, seed=7), "PNG"))
    monkeypatch.setattr("generator.graphics.raster.decode", fail)
    assert "out of memory" in project.errors()


def test_photos_that_are_checked_ahead_give_the_same_build_and_the_same_error(project):
    files = [saved(photo(800, 800, seed), quality=99) for seed in range(3)]
    assert min(map(len, files)) > 200_000
    for number, data in enumerate(files):
        project.write(f"games/orchard/{number}.jpg", data)
    cards = ", ".join(f"{{id: c{number}, art: {number}.jpg}}" for number in range(3))
    project.write("cards/orchard/fruit.yaml", f"layout: own\nback: none\ncards: [{cards}]")
    project.write("layouts/orchard/own.yaml", "fields: {art: image}\ndraw: [{image: '{{ art }}'}]")
    built = []
    for jobs in (2, 1):
        assert project.run("--jobs", jobs, "build").err == ""
        built += [file.read_bytes() for file in project.root.glob("output/*/*/cards.pdf")]
    assert built[0] == built[1]
    project.write("games/orchard/1.jpg", files[1][:-20_000])
    error = project.run("--jobs", 2, "build").err
    assert "1.jpg` is damaged or cut short" in error
    assert "fruit/c1" in error


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "is empty"),
        (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        (b"\0\0\0\x18ftypheic" + bytes(99), "HEIC"),
    ],
)
def test_a_file_that_holds_no_picture_is_called_what_it_is(project, data, said):
    assert said in with_art(project, data).errors()


def test_a_png_with_megabytes_of_metadata_prints(project):
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "x" * 2_000_000, zip=True)
    data = saved(Image.new("RGB", (400, 400), "red"), "PNG", pnginfo=notes)
    assert [size(image) for image in images(with_art(project, data).build())] == [(400, 400)]
