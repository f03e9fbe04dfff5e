"""Type sizes, contrast, borders, last lines and ink of both games, measured on the printed pages.

EVERY_EDITION=1 measures each language in each ink.
"""

import ctypes
import math
import re
from itertools import groupby, pairwise, product
from typing import NamedTuple

import numpy as np
import pytest
from pypdfium2 import raw
from support import MM, Output, sweep

INKS = ["color", "low", "gray"]
EVERY = [
    *product(["eco-town"], ["zh-CN", "en", "de", "ar", "zh-TW"], INKS),
    *product(["vice-city"], ["zh-CN", "en", "de"], INKS),
]
SAMPLE = [("eco-town", "zh-CN", "color"), ("vice-city", "de", "gray")]
PIXELS = 4  # to the millimetre
RULES_FIELDS = ("text", "choices", "aid")
SRGB = np.arange(256) / 255
LINEAR = np.where(SRGB <= 0.04045, SRGB / 12.92, ((SRGB + 0.055) / 1.055) ** 2.4)


class Run(NamedTuple):
    """Characters of one size and colour on one line. An icon is a run with no colour."""

    text: str
    points: float
    color: tuple | None
    box: tuple  # left, top, right, bottom, in millimetres
    baseline: float
    handle: object


class Face(NamedTuple):
    name: str
    piece: dict
    runs: list
    image: np.ndarray
    contrasts: list


def runs_on(page):
    text, height = page.get_textpage(), page.get_height()
    handles = [raw.FPDFText_GetTextObject(text, index) for index in range(text.count_chars())]
    matrix, channels = raw.FS_MATRIX(), [ctypes.c_uint() for _ in "rgba"]
    drawn = (index for index, handle in enumerate(handles) if handle)
    for _, group in groupby(drawn, lambda index: ctypes.addressof(handles[index].contents)):
        first, *_ = indexes = list(group)
        raw.FPDFText_GetMatrix(text, first, matrix)
        raw.FPDFText_GetFillColor(text, first, *channels)
        left, bottom, right, top = zip(*map(text.get_charbox, indexes), strict=True)
        scale = math.hypot(matrix.a, matrix.b)
        # Only the unseen text that makes an icon searchable is stretched.
        icon = abs(matrix.a * matrix.d - matrix.b * matrix.c) != pytest.approx(scale**2, rel=0.01)
        box = (min(left), height - max(top), max(right), height - min(bottom))
        yield Run(
            "".join(chr(raw.FPDFText_GetUnicode(text, index)) for index in indexes),
            raw.FPDFText_GetFontSize(text, first) * scale,
            None if icon else tuple(channel.value for channel in channels[:3]),
            tuple(length / MM for length in box),
            (matrix.a * matrix.f - matrix.b * matrix.e) / scale,
            handles[first],
        )


def pixels(page, left, top, right, bottom):
    width, height = page.get_size()
    crop = (left * MM, height - bottom * MM, width - right * MM, top * MM)
    return page.render(scale=PIXELS / MM, crop=crop, rev_byteorder=True).to_numpy()[..., :3].copy()


def cut(image, left, top, right, bottom):
    top, left = max(0, round(top * PIXELS)), max(0, round(left * PIXELS))
    return image[top : round(bottom * PIXELS) + 1, left : round(right * PIXELS) + 1]


def ratios(color, behind):
    """WCAG contrast, pixel by pixel."""
    ink, ground = (LINEAR[rgb] @ (0.2126, 0.7152, 0.0722) + 0.05 for rgb in (list(color), behind))
    return np.maximum(ground / ink, ink / ground)


def contrast(run, page, behind):
    """The page's text is hidden. Where the run's box is not all safe, look under its strokes."""
    if (worst := ratios(run.color, behind).min()) >= 4.5:
        return worst
    behind = pixels(page, *run.box).astype(int)
    raw.FPDFPageObj_SetIsActive(run.handle, True)
    covered = abs(pixels(page, *run.box) - behind).sum(axis=2)
    raw.FPDFPageObj_SetIsActive(run.handle, False)
    share = covered / np.maximum(abs(run.color - behind).sum(axis=2), 1)
    strokes = behind[share >= 0.6 * min(share.max(), 1)]
    # The worst few pixels may be the blurred edge of an outline.
    return np.percentile(ratios(run.color, strokes), 10)


def face_on(page, runs, place, piece):
    x, y, width, height = place["rect_mm"]
    image = pixels(page, x, y, x + width, y + height)
    inside, contrasts = [], []
    for run in runs:
        left, top, right, bottom = np.subtract(run.box, (x, y, x, y))
        if left >= 0 and top >= 0 and right <= width and bottom <= height:
            inside.append(run)
            if run.color:
                ratio = contrast(run, page, cut(image, left, top, right, bottom))
                contrasts.append((run.text, ratio))
    return Face(f"{place['piece']} {place['side']}", piece, inside, image, contrasts)


def measure(output):
    """The first copy of each front, and of each different back."""
    firsts = {}
    for place in output.manifest["placements"]:
        piece = output.pieces.get(place["piece"])
        shared = piece and place["side"] == "back" and piece["kind"] == "card"
        design = str((piece["back"], piece["size_mm"])) if shared else place["piece"]
        firsts.setdefault((design, place["side"], place.get("part")), place)
    sheets = {}
    for place in firsts.values():
        sheets.setdefault((place["file"], place["page"]), []).append(place)
    for (file, number), places in sheets.items():
        page = output.pdf(file)[number - 1]
        runs = [run for run in runs_on(page) if run.text.strip()]
        for run in runs:
            raw.FPDFPageObj_SetIsActive(run.handle, False)
        for place in places:
            yield face_on(page, runs, place, output.pieces[place["piece"]])


@pytest.fixture(scope="module", params=sweep(SAMPLE, EVERY), ids="-".join)
def faces(request, built):
    found = list(measure(Output(built(*request.param).folder)))  # opened anew: this hides text
    assert sum(len(face.contrasts) for face in found) > 200
    return found


def letters(text):
    return re.sub(r":[a-z][\w-]*:|[\W_]", "", text)


def test_nothing_is_under_six_points(faces):
    assert not [
        (face.name, run.text, round(run.points, 2))
        for face in faces
        for run in face.runs
        if run.color and run.points < 5.99
    ]


def test_rules_and_numbers_on_poker_cards_have_eight_points(faces):
    cards = [face for face in faces if face.piece["size_mm"] == [63, 88] and "front" in face.name]
    assert len(cards) >= 18
    for face in cards:
        words = [run for run in face.runs if run.color]
        large = letters("".join(run.text for run in words if run.points > 7.99))
        small = letters("".join(run.text for run in words if run.points <= 7.99))
        fields = face.piece["fields"]
        for name in fields.keys() & RULES_FIELDS:
            for rule in fields[name] if isinstance(fields[name], list) else [fields[name]]:
                # Line by line, as a choice's label may stand between two of them.
                assert all(letters(line) in large for line in rule.splitlines()), face.name
        assert not re.search(r"\d", small.replace(letters(fields.get("flavor", "")), "")), face.name


def test_text_stands_out_from_what_is_behind_it(faces):
    assert not [
        (face.name, text, round(float(ratio), 2))
        for face in faces
        for text, ratio in face.contrasts
        if ratio < 4.5
    ]


def test_cards_share_a_border_of_two_millimetres(faces):
    cards = [face for face in faces if face.piece["kind"] == "card"]
    border = cards[0].image[PIXELS, 20 * PIXELS].astype(int)
    for face in cards:
        stray = abs(face.image - border).max(axis=2) > 12
        # The pixels on the cut are blurred, and cut marks reach into the corners.
        stray[2 * PIXELS - 1 : 1 - 2 * PIXELS, 2 * PIXELS - 1 : 1 - 2 * PIXELS] = False
        assert not stray[2:-2, 2:-2].any(), face.name


def lines(runs):
    found = []
    for run in runs:
        if found and (not run.color or abs(run.baseline - found[-1][0].baseline) < 2):
            found[-1].append(run)
        elif run.color:
            found.append([run])
    return found


def lone_characters(runs):
    """Lines of one letter, set like the longer line just above them."""
    for above, below in pairwise(lines(runs)):
        upper, lower = ("".join(run.text for run in line) for line in (above, below))
        step = abs(above[0].baseline - below[0].baseline) / below[0].points
        alike = above[-1].points == pytest.approx(below[0].points)
        bare = re.sub(r"[\s.,!?)”“。，！？）]", "", lower)
        if alike and step < 1.7 and len(upper) > 2 and len(bare) == 1 and bare.isalpha():
            yield f"{upper} / {lower}"


def test_no_last_line_is_one_character(faces):
    assert not [(face.name, line) for face in faces for line in lone_characters(face.runs)]


# Two players of Vice City have the fewest cards, and so the most rulebook: the worst case.
@pytest.mark.parametrize(
    ("game", "language"), sweep([("eco-town", "zh-CN")], [("vice-city", "en")])
)
def test_low_ink_takes_a_third_at_most(built, game, language):
    assert built(game, language, "low").ink() <= built(game, language, "color").ink() / 3
