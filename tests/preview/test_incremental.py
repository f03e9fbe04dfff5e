"""Faces that are kept from save to save are those of a fresh build. Set ROUNDS for a longer run."""

import os
import random
import string

import pytest
from support import Project

from generator.base.diagnostics import Report
from generator.base.options import PrintOptions
from generator.build.contents import lay_out
from generator.layout.face_cache import FaceCache
from generator.preflight.compositor import InspectingCompositor
from generator.project.editions import EditionChoice
from generator.project.folder import ProjectFolder
from generator.resolve.values import Record

ROUNDS = int(os.environ.get("ROUNDS", "15"))
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">%s</svg>'
SQUARE = SVG % '<path d="M0 0H9V9H0z" fill="%s"/>'
# Each `$name` in a file is one of these, at first the first.
CHOICES = {
    "cost": ["3", "4", "3.0", "3.00", '"3"', "{2: 1, 3: 5}", ""],
    "bonus": ["1", "2"],
    "unused": ["1", "2"],
    "thai": ["777", "999"],
    "hindi": ["एक", "दो", "5"],
    "chinese": ["1", "[1, 2]", "{2: 7, 3: 8}"],
    "arabic": ["1", "true", "1.0"],
    "motto": ["Pick", "Pluck", "'{{ rules.bonus }} more'"],
    "title": ["Orchard", "Grove"],
    "set_title": ["Fruit", "Harvest"],
    "ink": ["'#224488'", "'#882244'", '\'{{ "#000" if rules.bonus == 1 else "#333" }}\''],
    "part": ["{{ rules.bonus }}", "{{ words.motto }}", "{{ cards.fruit.pear.name }}", "Part"],
    "footer": [
        *(
            "{{ set.title }}",
            "{{ position }}/{{ set | length }}",
            "{{ count }}",
            "{{ game.title }}",
        ),
        *("{{ set | total }}", "{{ piece.count }}", "{{ tables.kinds[kind].worth }}", "Foot"),
        *("{{ for_players(2).rules.cost }}", "{{ next.name if next else '' }}", "{{ nothing }}"),
        *("{{ next.set | total if next else 0 }}", "{{ next.next.count if next else 0 }}"),
        *(
            "{{ rules['bo' ~ 'nus'] }}",
            "{{ rules.ค่า }} {{ rules.मूल्य }}",
            "{{ rules.价格.甲 | default(0) | string if rules.سعر == 1 else rules.سعر }}",
            "{{ rules | length }} {{ 'ค่า' in rules }}",
            "{{ seats[0].name }}",
            "{{ piece.set.fig.count }}",
            "{{ set | map('name') | listed }}",
            "{{ set | where('kind', kind) | length }}",
            "{{ cards.fruit.pear['ki' ~ 'nd'] }}",
            "{{ (set | last)['na' ~ 'me'] }}",
        ),
    ],
    "top": ["60", "61", "8"],
    "comment": ["", "# A line\n# or two\n"],
    "apple": ["Apple", "Crab", "Apple " * 60, "'{{ cards.fruit.pear.name }}s'"],
    "pear": ["Pear", "Quince", "梨", "なし"],
    "count": ["1", "2", "0"],
    "fig_count": ["1", "3", "0"],
    "next": ["pear", "fig", "apple"],
    "kind": ["sweet", "sour"],
    "worth": ["1", "2"],
    "size": ["poker", "bridge"],
    "extra": ["", "  - {id: plum, name: Plum}\n"],
    "note": ["", ", note: Unprinted"],
    "reader": ["Rules", "{{ cards.fruit.fig.note or '' }}"],
    "back": ["Back", "Reverse"],
    "shown": ["fruit/pear", "fruit/fig"],
    "grass": ["Grass", "Moss"],
    "row": ["g g", "g w"],
    "seat": ["Ann", "Bo"],
    "label": ["Power", "Might"],
    "art": [SQUARE % "red", SQUARE % "blue", SVG % '<text y="5" font-family="Lost">a</text>'],
    "icon": [SQUARE % "green", SQUARE % "orange"],
    "picture": ["art.svg", ""],
    "german": ["Birne", "Quitte", ""],
    "german_foot": ["Fuß", "Unten", ""],
}
FILES = {
    "games/orchard/game.yaml": """format: 1
title: $title
players: 2-3
seats: [{name: $seat}, {name: Cy}, {name: Di}]
rules: {cost: $cost, bonus: $bonus, unused: $unused,
  ค่า: $thai, मूल्य: $hindi, 价格: {甲: $chinese}, سعر: $arabic}
words: {motto: $motto}
""",
    "games/orchard/rulebook.md": "Read $reader\n\n```figure\npieces: fruit/pear\n```\n",
    "games/orchard/tables/kinds.yaml": "rows: [{id: sweet, worth: $worth}, {id: sour, worth: 9}]",
    "games/orchard/art.svg": "$art",
    "games/orchard/icons/leaf.svg": "$icon",
    "games/orchard/locales/de.po": """msgctxt "fruit/pear.name"
msgid "Pear"
msgstr "$german"

msgctxt "layout:card.1"
msgid "Foot"
msgstr "$german_foot"
""",
    "layouts/theme.yaml": """colors: {own: $ink}
parts: {corner: {text: "$part", top: 30, left: 6, width: 40, color: own}}
""",
    "layouts/card.yaml": """fields:
  {name: text, note: text, kind: code, image: image, next: {set: fruit}, cost: value}
draw:
  - {text: "{{ name }} {{ cost }}", top: 6, left: 6, width: 50, height: 8}
  - {image: "{{ image }}", top: 40, left: 6, width: 9, height: 9}
  - {text: "$footer", top: $top, left: 6, width: 50}
  - {part: corner}
  - {text: "{{ rules.ค่า if kind == 'sour' }}", top: 50, left: 6, width: 50}
  - top: 70
    left: 6
    width: 20
    height: 6
    first_fit: [{text: "{{ name }}", min_size: 9}, {text: "{{ rules.मूल्य }}"}]
""",
    "layouts/aid.yaml": "fields: {of: code}\ndraw: [{piece: '{{ of }}', width: 40, height: 56}]",
    "cards/orchard/fruit.yaml": """${comment}title: $set_title
layout: card
size: $size
back: {name: $back}
defaults: {kind: sweet}
cards:
$extra  - {id: apple, name: $apple, next: $next, cost: "{{ rules.cost }}", image: "$picture"}
  - {id: pear, name: $pear, next: apple, kind: $kind, count: $count, image: art.svg}
  - {id: fig, name: Fig, count: $fig_count$note}
""",
    "cards/orchard/aids.yaml": "layout: aid\nback: none\ncards: [{id: aid, of: $shown}]",
    "cards/orchard/nuts.yaml": """fields: {power: {type: number, label: $label}}
cards: [{id: nut, name: "Nut :leaf:", power: 1}, {id: own, name: "{{ seat.name }}", per_seat: true}]
""",
    "boards/orchard/land.yaml": """size: 40
tiles: [{id: grass, name: $grass, symbol: g}, {id: water, name: Water, symbol: w}]
""",
    "boards/orchard/map.yaml": "boards: [{id: map, tiles: land, grid: [$row]}]",
}


class Watched:
    """A project that is edited, with a cache that lasts."""

    def __init__(self, root):
        self.project, self.faces = Project(root), FaceCache()
        self.chosen = {name: choices[0] for name, choices in CHOICES.items()}
        self.edit()
        self.folder = ProjectFolder(root)

    def edit(self, **changes):
        self.chosen |= changes
        for name, text in FILES.items():
            path, content = self.project.root / name, string.Template(text).substitute(self.chosen)
            if not path.exists() or path.read_bytes() != content.encode():
                self.project.write(name, content.encode())

    def lay_out(self, cache, language="en", players=3):
        loaded = self.folder.load("orchard", Report())
        edition = EditionChoice(loaded, language, players).open(Report(draft=language != "en"))
        self.compositor = InspectingCompositor(edition, self.folder.fonts, "color", cache)
        contents = lay_out(self.compositor, None, PrintOptions())
        faces = dict(zip([p.id for p in contents.printables], contents.fingerprints, strict=True))
        return faces, [each.as_json() for each in edition.report.diagnostics]


@pytest.fixture
def game(tmp_path):
    return Watched(tmp_path / "project")


@pytest.mark.parametrize("language", ["en", "de"])
def test_after_any_edits_the_faces_and_findings_are_those_of_a_fresh_layout(game, language):
    chance = random.Random(language)
    for _ in range(ROUNDS):
        names = chance.sample(list(CHOICES), chance.choice([1, 1, 2, 3]))
        names += ["footer"] * (chance.random() < 0.15)
        changes = {name: chance.choice(CHOICES[name]) for name in names}
        earlier = {name: game.chosen[name] for name in names}
        game.edit(**changes)
        players = chance.choice([2, 3, 3])
        kept = game.lay_out(game.faces, language, players)
        assert kept == game.lay_out(None, language, players), (changes, game.chosen)
        if kept[1] and chance.random() < 0.6:  # or most rounds would have errors
            game.edit(**earlier)


def test_only_what_an_edit_reaches_is_laid_out_again(game):
    fruit = {"fruit/apple", "fruit/pear", "fruit/fig"}
    # The aid shows the pear. The apple has the pear as a field, and reads none of it.
    steps = [
        ({"unused": "2", "comment": "# New\n", "thai": "999"}, set()),
        ({"fig_count": "3"}, set()),
        ({"pear": "Quince"}, {"fruit/pear", "aids/aid"}),
        ({"bonus": "2"}, {*fruit, "aids/aid"}),
        ({"art": SQUARE % "blue"}, {"fruit/apple", "fruit/pear", "aids/aid"}),
        ({"grass": "Moss"}, {"map/map"}),
    ]
    assert game.lay_out(game.faces)[1] == []
    for changes, reached in steps:
        game.edit(**changes)
        game.lay_out(game.faces)
        assert game.compositor.laid_out == reached, changes


def test_a_picture_edited_to_the_same_size_and_time_is_drawn_again(game):
    before, _ = game.lay_out(game.faces)
    path = game.project.root / "games/orchard/art.svg"
    status = path.stat()
    game.edit(art=SQUARE % "tan")
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert path.stat().st_size == status.st_size
    after, _ = game.lay_out(game.faces)
    assert after == game.lay_out(None)[0]
    assert after["fruit/pear"] != before["fruit/pear"]


def test_a_new_kind_of_value_needs_no_code_in_the_cache(game):
    class Weather(Record):
        label, today = "weather", "rain"

        def value(self, name):
            return {"today": Weather.today}[name]

    def laid_out(cache):
        edition = EditionChoice(game.folder.load("orchard", Report()), "en", 3).open(Report())
        edition.names["weather"] = Weather()
        compositor = InspectingCompositor(edition, game.folder.fonts, "color", cache)
        frame = compositor.face(edition.find("fruit/fig"))
        return [each.markup for each in frame.origins], compositor.laid_out

    game.edit(footer="{{ weather.today }}")
    assert "rain" in laid_out(game.faces)[0]
    assert laid_out(game.faces)[1] == set()
    Weather.today = "snow"
    assert "snow" in laid_out(game.faces)[0]
