"""Preflight against a judge that knows only pixels, on generated layouts.

Each face is rendered with and without each text. Where the text alone has ink and the two
pictures hardly differ, that ink is lost. PNPGEN_ROUNDS sets the number of layouts, and
`pytest -s` prints the rates.
"""

import json
import os
import random
from collections import Counter

import numpy as np
from PIL import Image, ImageDraw
from support import Project

import pnpgen
from generator.base.diagnostics import Report
from generator.layout.compositor import Compositor
from generator.output.raster import render_frames
from generator.project.editions import choose_editions
from generator.project.folder import ProjectFolder

ROUNDS = int(os.environ.get("PNPGEN_ROUNDS", "40"))
SIDE, DPI = 44, 240
COLORS = ["black", "white", "#222", "#888", "#f4f0e6", "#c62828", "#1565c0", "#2e7d32", "#fd0"]
# The text alone has each letter in one of these, which tells the letters' pixels apart.
LETTER_COLORS = ["#ff0000", "#00ff00", "#0000ff", "#00ffff", "#ff00ff"]
SHAPES = ["rect", "ellipse", "hex-flat", "diamond", "star"]
FRAME_SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<path fill="#531" fill-rule="evenodd" d="M0 0H100V100H0Z M8 22Q50 0 92 22V88H8Z"/></svg>"""


def write_pictures(folder):
    frame = Image.new("RGBA", (500, 500), "#245")
    ImageDraw.Draw(frame).rounded_rectangle((50, 70, 450, 440), 90, fill=(0, 0, 0, 0))
    frame.save(folder / "frame.png")
    photo = Image.linear_gradient("L").resize((500, 500)).convert("RGB")
    ImageDraw.Draw(photo).ellipse((60, 200, 300, 420), fill="#c62828")
    photo.save(folder / "photo.png")
    (folder / "frame.svg").write_text(FRAME_SVG)


def decoration(chance):
    place = {"x": chance.uniform(2, 42), "y": chance.uniform(2, 42)}
    place |= {"width": chance.uniform(4, 24), "height": chance.uniform(4, 24)}
    place |= {"rotate": chance.choice([0, 0, 30, 200]), "opacity": chance.choice([1, 1, 0.9, 0.3])}
    color, shape = chance.choice(COLORS), chance.choice(SHAPES)
    return chance.choice(
        [
            place | {"shape": shape, "fill": color},
            place | {"shape": shape, "stroke": color, "stroke_width": chance.uniform(0.1, 3)},
            place | {"fill": {"linear": [color, chance.choice([*COLORS, "#0000"])], "angle": 70}},
            place | {"shape": "ellipse", "fill": {"radial": [color, chance.choice(COLORS)]}},
            place | {"icon": chance.choice("🍎🔑🌳")},
            place | {"image": "photo.png", "fit": "cover"},
            {"image": chance.choice(["frame.png", "frame.svg"])},
        ]
    )


def text_node(chance, field):
    node = {"text": f"{{{{ {field} }}}}", "x": chance.uniform(12, 32), "y": chance.uniform(12, 32)}
    if chance.random() < 0.3:
        node["y"] = chance.choice([4, 40])
    else:
        node["rotate"] = chance.choice([0, 0, 90, 25])
    node |= {"width": 22, "height": 7, "size": chance.uniform(9, 14), "lines": 1, "bold": True}
    return node | {"align": chance.choice(["left", "right"]), "valign": "center"}


def write_case(project, name, chance):
    """Its five faces: all, without a, without b, a alone, and b alone. Returns its shape."""
    texts = [text_node(chance, field) for field in "ab"]
    background = chance.choice(COLORS)
    opposite = "black" if background in ("white", "#f4f0e6", "#fd0") else "white"
    nodes = [decoration(chance) for _ in range(chance.randint(0, 4))]
    for node in texts:
        colored = node | {"color": chance.choice([opposite] * 20 + COLORS)}
        if chance.random() < 0.2:
            colored = {"stack": [colored], "clip": True, "shape": chance.choice(SHAPES[1:])}
        nodes.insert(chance.randint(0, len(nodes)), colored)
    fields = {"a": "text", "b": "text"}
    for layout, content in (
        (name, {"fields": fields, "background": background, "draw": nodes}),
        (f"{name}_alone", {"fields": fields, "draw": texts}),
    ):
        project.write(f"layouts/g/{layout}.yaml", json.dumps(content, indent=1, ensure_ascii=False))
    a, b = ("".join(chance.sample("HNMEU", count)) for count in (5, 4))

    def alone(field, word):
        letters = zip(word, LETTER_COLORS, strict=False)
        spans = "".join(f"[{letter}]{{color={color}}}" for letter, color in letters)
        return {"id": f"only_{field}", "layout": f"{name}_alone", field: spans, "count": 0}

    cards = [{"id": "all", "a": a, "b": b}]
    cards += [{"id": "no_a", "b": b, "count": 0}, {"id": "no_b", "a": a, "count": 0}]
    shape = chance.choice(["rect", "rect", "circle", "hex-flat"])
    deck = {"layout": name, "size": f"{SIDE}x{SIDE + 0.01}", "shape": shape, "back": "none"}
    deck["cards"] = [*cards, alone("a", a), alone("b", b)]
    project.write(f"cards/g/{name}.yaml", json.dumps(deck, indent=1))
    return shape


def lab(image):
    rgb = np.asarray(image, np.float32) / 255
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    to_xyz = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]]
    xyz = linear @ np.array(to_xyz, np.float32).T
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], -1)


def piece_mask(shape, size):
    mask, (width, height) = Image.new("1", size), size
    if shape == "circle":
        ImageDraw.Draw(mask).ellipse((0, 0, width, height), fill=1)
    elif shape == "hex-flat":
        corners = [(0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5)]
        ImageDraw.Draw(mask).polygon([(x * width, y * height) for x, y in corners], fill=1)
    else:
        mask.paste(1, (0, 0, width, height))
    return np.asarray(mask)


def judge(whole, without, alone, other_alone, shape):
    """`lost`, `intact`, or `borderline`, where people would differ."""
    on_piece = piece_mask(shape, whole.size)
    other_ink = np.asarray(other_alone).min(-1) < 128
    whole, without, alone = (np.asarray(image) for image in (whole, without, alone))
    verdict = "intact"
    for color in LETTER_COLORS:
        ink = (alone == np.frombuffer(bytes.fromhex(color[1:]), np.uint8)).all(-1)
        if not ink.any():
            continue
        change = (lab(whole[ink]) - lab(without[ink])) * on_piece[ink][:, None]
        if np.mean(np.linalg.norm(change, axis=-1) < 10) >= 0.6:
            return "lost"
        if np.mean(abs(change[:, 0]) < 22) > 0.1 or other_ink[ink].any():
            verdict = "borderline"
    return verdict


def test_a_text_is_reported_when_the_pixels_show_it_lost_and_only_then(tmp_path):
    project = Project(tmp_path)
    project.write("games/g/game.yaml", "format: 1\ntitle: G\n")
    write_pictures(tmp_path / "games/g")
    shapes = {f"s{n}": write_case(project, f"s{n}", random.Random(n)) for n in range(ROUNDS)}

    found = pnpgen.open(tmp_path).check()  # lost words are errors
    reported = {
        each.subject for each in found if each.code in ("covered", "overlap", "clipped", "contrast")
    }
    for each in found:  # one message names both texts
        if each.code == "overlap":
            reported |= {f"{each.piece}.a", f"{each.piece}.b"}

    folder, report = ProjectFolder(tmp_path), Report()
    edition = choose_editions(folder, (), None, None, report)[0].open(report)
    compositor, ids = Compositor(edition, folder.fonts), ["all", "no_a", "no_b", "only_a", "only_b"]
    faces = [compositor.face(edition.find(f"{name}/{id}")) for name in shapes for id in ids]
    images = render_frames(faces, dpi=DPI)
    counts, wrong = Counter(), []
    for name, shape in shapes.items():
        whole, no_a, no_b, a, b = (next(images).convert("RGB") for _ in ids)
        for field, without, alone, other in (("a", no_a, a, b), ("b", no_b, b, a)):
            verdict = judge(whole, without, alone, other, shape)
            is_reported = f"{name}/all.{field}" in reported
            counts[verdict, is_reported] += 1
            if (verdict, is_reported) in (("lost", False), ("intact", True)):
                wrong.append(f"{name}/all.{field} is {verdict}")
    for verdict in ("lost", "intact", "borderline"):
        total = counts[verdict, True] + counts[verdict, False]
        print(f"{verdict}: {counts[verdict, True]} of {total} texts reported")
    assert min(counts["lost", True], counts["intact", False]) > ROUNDS / 4
    assert wrong == []
