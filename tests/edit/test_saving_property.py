"""Any typed text reads back the same, and no byte outside its value moves.

Each file is put together from pieces, so the test knows where a value lies without a parser.
Set ROUNDS for a longer run.
"""

import os
import random
import re
import unicodedata

import pytest

from generator.base.diagnostics import Report
from generator.edit.editor import Editor
from generator.edit.edits import Edit, edited_files
from generator.edit.game_values import GameValues
from generator.project.folder import ProjectFolder
from generator.project.languages import open_translation

ROUNDS = int(os.environ.get("ROUNDS", "40"))
SIGNS = [
    *"\"'#:,;|-*&!%@`>[]{}?=~_+.\t\\",
    *("  ", " ", " ", " #", ": ", "- ", "\n", "\n\n", "1. ", "---", "<!-- x -->", "[a](#b)", "**"),
    *("no", "null", "007", "3", "1.10", "false", "{{ rules.pick_cost }}", '""', "\\n", "msgstr"),
    *("apple", "Pear tree", "é", "ß", "€"),
]
WIDE = ["苹果", "，", "🍎", "e\u0301", "שלום", "\u2028", "\x85", "\xa0", "\x07", "\ufeff"]
ENCODINGS = [("utf-8", ""), ("utf-8", ""), ("utf-8", "\ufeff"), ("utf-16-le", "\ufeff")]

YAML = [
    ("  - id: apple # first\n    text: ", "Ripe and red", "  # why\n    cost: 3\n"),
    ("  - id: apple\n    text: ", "'It''s ripe'", "\n\n    # note\n    cost: 3\n"),
    ("  - text: ", '"Ripe\\nand \\"red\\""', "\n    id: apple\n"),
    ("  - id: apple\n    text: ", "Ripe and\n      red and\n      round", "\n    cost: 3\n"),
    ("  - id: apple\n    text: ", "|\n      Ripe\n\n      and red", "\n\n    cost: 3\n"),
    ("  - id: apple\n    text: ", ">-\n      熟了的\n      苹果 and\n      red", "\n"),
    ("  - id: apple\n    text:", "", "\n    cost: 3\n"),
    ("  - id: apple\n    text:", "", "   # later\n"),
    ("  - {id: apple, name: 🍎苹果, text: ", "Ripe", ", cost: 3}  # one line\n"),
    ("  - {id: apple, text:", "", " }\n"),
    ("  - {id: apple, cost: 3", "", "}\n"),
    ("  - id: apple\n    cost: {2: 1, 3: 2, 4: 3}  # last", "", "\n\n  # next\n"),
    ("  - id: apple\n    flavor: |\n      Crisp.", "", "\n\n"),
    ("  - {id: fig, text: &shared Sweet}\n  - id: apple\n    text: ", "*shared", "\n"),
    ("  - &fig {id: fig, text: Sweet}\n  - <<: *fig\n    id: apple", "", "\n"),
]
CSV = [
    ("id,text,cost\napple,", "Ripe", ",3\n"),
    ("id;text;cost\napple; ", '"Ripe; ""red""\nand round"', " ;3\n"),
    ('id\tname\ttext\nfig\t"A\nfig"\tSweet\n\napple\t"Äpfel, rot"\t', "", "\n"),
    ("sep=,\nid,name,cost,text\napple,Apple", "", "\n"),
    ('"id","text"\n"apple",', '"Ripe"', "\n"),
]
MARKDOWN = [
    ("# Aim\n\n", "Pick fruit.", "\n\nLast.\n"),
    ("# Aim\n\n", "Pick\nfruit with [a link](#aim) and\n`code`.", "\n\nLast."),
    ("First.\n\n- One\n- ", "Pick\n  fruit.", "\n- Three\n"),
    ("First.\n\n> 1. ", "Pick fruit", "\n>    \n> Tip\n"),
    ("First.\n\n## ", "Pick fruit", " ##\nLast.\n"),
    ("| A | B |\n|---|---|\n| No Pick fruit | ", "Pick fruit", " |\n"),
    ("First.\n\n```figure\npieces: fruit/apple\ncaption: ", "Pick fruit", " # why\n```\n"),
]
HEAD = '# Mine\nmsgid ""\nmsgstr "Language: de\\n"\n\n'
APPLE = 'msgctxt "fruit/apple.name"\nmsgid "Apple"\n'
PO = [
    (f"{HEAD}# Ask Kim\n#: a.yaml\n{APPLE}", 'msgstr ""', "\n\n"),
    (HEAD + APPLE, 'msgstr ""\n"Ein roter "\n"Apfel"', "\n"),
    (f"{HEAD}# Ask Kim\n", f'#, fuzzy\n#| msgid "Pip"\n{APPLE}msgstr "Kern"', "\n\n"),
    (HEAD, 'msgctxt "fruit/apple.name"\nmsgid "Crab apple"\nmsgstr "Holzapfel"', "\n\n"),
    (HEAD, '#~ msgctxt "fruit/apple.name"\n#~ msgid "Apple"\n#~ msgstr "Apfel"', "\n\n"),
]
PEAR = 'msgctxt "fruit/pear.name"\nmsgid "Pear"\nmsgstr "Birne"\n'


def typed_text(chance, old="", signs=(*SIGNS, *WIDE)):
    """A new text, or the old one with a part changed."""
    text = "".join(chance.choices(signs, k=chance.randint(0, 7)))
    if chance.random() < 0.5:
        start, end = sorted(chance.randint(0, len(old)) for _ in "ab")
        text = old[:start] + text + old[end:]
    # A broken template is refused.
    return re.sub(r"\{+(?=\{(?! rules\.pick_cost \}\}))|\{(?=\{\{)", "", text)


class Trial:
    """One file with one value in it, saved as some editor might have."""

    def __init__(self, project, chance, name, parts, encodings=ENCODINGS):
        codec, mark = chance.choice(encodings)
        line_end = chance.choice(["\n", "\n", "\r\n"])
        before, value, after = (part.replace("\n", line_end) for part in parts)
        self.before, self.after = (mark + before).encode(codec), after.encode(codec)
        self.original = self.before + value.encode(codec) + self.after
        self.path = project.write(name, self.original)
        self.line_end, self.codec = line_end, codec
        self.folder = ProjectFolder(project.root)
        self.values = GameValues(self.folder, self.load())

    def load(self):
        return self.folder.load("orchard", Report())

    def save(self, key, text):
        """Returns the game as it then loads. Afterwards the save is undone."""
        editor = Editor(self.folder)
        (value,) = (each for each in self.values.group(key[0]).values() if list(each.key) == key)
        changes, refused = edited_files(self.values, [Edit(value.name, text, value.version)])
        assert not refused, (text, refused)
        changed = editor.save("orchard", changes)
        data, loaded = self.path.read_bytes(), self.load()
        assert data.startswith(self.before), (text, data)
        assert data[len(self.before) :].endswith(self.after), (text, data)
        assert "\n" not in data.decode(self.codec).replace(self.line_end, "")
        self.translation = open_translation(loaded, "de", Report())
        if changed:
            editor.step("orchard", "undo")
        assert self.path.read_bytes() == self.original
        return loaded


@pytest.fixture(autouse=True)
def _in_the_project(project, monkeypatch):
    monkeypatch.chdir(project.root)


def apple_text(loaded):
    node = loaded.game.sets["fruit"].pieces["apple"].front.values.get("text")
    return node.text if node else ""


def test_yaml(project):
    for seed in range(ROUNDS):
        chance = random.Random(seed)
        before, value, after = YAML[seed % len(YAML)]
        parts = f"# Fruit\ncards:\n{before}", value, f"{after}  - id: pear  # last\n"
        trial = Trial(project, chance, "cards/orchard/fruit.yaml", parts)
        text = typed_text(chance, apple_text(trial.values.loaded))
        loaded = trial.save(["piece:fruit/apple", "text"], text)
        assert (apple_text(loaded), loaded.errors) == (text, []), seed


def test_csv(project):
    for seed in range(ROUNDS):
        chance = random.Random(seed)
        is_legacy = seed % 3 == 0
        stated = "encoding: Windows-1252\n" * is_legacy
        project.write("cards/orchard/fruit.yaml", f"cards: fruit.csv\n{stated}")
        before, value, after = CSV[seed % len(CSV)]
        encodings = [("cp1252", "")] if is_legacy else ENCODINGS
        parts = before, value, after + chance.choice(["pear\n", "pear"])
        trial = Trial(project, chance, "cards/orchard/fruit.csv", parts, encodings)
        signs = SIGNS if is_legacy else [*SIGNS, *WIDE]
        text = typed_text(chance, apple_text(trial.values.loaded), signs)
        loaded = trial.save(["piece:fruit/apple", "text"], text)
        # No cell is read with blanks around it, and each is read with composed accents.
        expected = unicodedata.normalize("NFC", text.strip(" \t\n\xa0\ufeff"))
        assert apple_text(loaded) == expected, seed


def test_markdown(project):
    for seed in range(ROUNDS):
        chance = random.Random(seed)
        parts = MARKDOWN[seed % len(MARKDOWN)]
        trial = Trial(project, chance, "games/orchard/rulebook.md", parts)
        prose = trial.values.loaded.rulebook.prose
        (old,) = (each for each in prose if each.scalar.text.startswith("Pick"))
        is_one_line = parts[0].endswith(("## ", "| "))
        # Markdown has no empty text, and no way to spell a backslash before a sign.
        signs = [s for s in (*SIGNS, *WIDE[:5]) if s != "\\" and not (is_one_line and "\n" in s)]
        text = typed_text(chance, old.scalar.text, signs)
        text = "\n".join(line.strip() for line in text.strip().split("\n")) or "Pick"
        loaded = trial.save(["rulebook", old.address], text)
        expected = [text if each is old else each.scalar.text for each in prose]
        assert [each.scalar.text for each in loaded.rulebook.prose] == expected, seed


def test_po(project):
    for seed in range(ROUNDS):
        chance = random.Random(seed)
        before, value, after = PO[seed % len(PO)]
        parts = (before, value, after + PEAR) if seed % 6 else (HEAD + PEAR, "", "")
        trial = Trial(project, chance, "games/orchard/locales/de.po", parts)
        text = typed_text(chance, "Ein roter Apfel").strip("\n")
        trial.save(["translation:de", "fruit/apple.name"], text)
        entries = {unit.entry.address: unit.entry for unit in trial.translation.units}
        apple = entries["fruit/apple.name"]
        assert (apple.text, apple.fuzzy) == (text if text.strip() else "", False), seed
        assert entries["fruit/pear.name"].text == "Birne"
