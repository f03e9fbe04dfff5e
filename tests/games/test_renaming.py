"""With every named piece renamed, no PDF has an old name."""

import re
from itertools import product

import polib
import pytest
from support import Project, squeezed, sweep

GAMES = ["eco-town", "vice-city"]
# A piece's name, and the words that name a token or the game's two scores.
NAMES = re.compile(r"\w+/\w+\.name|game:words\.(satiety|morality|aid|heat|prestige)")


def named(catalog):
    entries = [entry for entry in catalog if NAMES.fullmatch(entry.msgctxt)]
    entries = [entry for entry in entries if "{{" not in entry.msgid]  # those follow the others
    assert len(entries) > 30
    return entries


def printed(project, *options):
    output = project.build("--box", "--players", 2, *options)
    return {name: output.text(name) for name in output.manifest["files"] if name.endswith(".pdf")}


@pytest.mark.parametrize("game", sweep(["vice-city"], GAMES))
def test_in_the_source(tmp_path, game):
    project = Project.bundled(tmp_path, game)
    old = [entry.msgid for entry in named(polib.pofile(tmp_path / f"games/{game}/locales/en.po"))]
    new = {name: f"名{number:02}" for number, name in enumerate(old)}
    declared = re.compile(
        f"(?m)^( +(?:name|satiety|morality|aid|heat|prestige): )({'|'.join(old)})$"
    )
    for path in [*tmp_path.glob(f"[bc]*/{game}/*.yaml"), tmp_path / f"games/{game}/game.yaml"]:
        text = declared.sub(lambda found: found[1] + new[found[2]], path.read_text("utf-8"))
        path.write_text(text, "utf-8")
    texts = {name: squeezed(text) for name, text in printed(project).items()}
    assert [(file, name) for file, text in texts.items() for name in old if name in text] == []
    assert [name for name in old if not any(new[name] in text for text in texts.values())] == []


@pytest.mark.parametrize(
    ("game", "language"), sweep([("eco-town", "en")], product(GAMES, ["en", "de"]))
)
def test_in_a_translation(tmp_path, game, language):
    project = Project.bundled(tmp_path, game)
    catalog = polib.pofile(tmp_path / f"games/{game}/locales/{language}.po")
    old = []
    for number, entry in enumerate(named(catalog)):
        old.append(entry.msgstr.replace(" ", r"\s+"))
        entry.msgstr = f"N{number}"
    catalog.save()
    # An icon's hidden text, such as `:morality:`, is no name.
    stale = re.compile(rf"(?i).{{0,20}}(?<!:)\b(?:{'|'.join(old)})s?\b.{{0,20}}")
    texts = printed(project, "--lang", language)
    left = {f"{file}: {found}" for file, text in texts.items() for found in stale.findall(text)}
    assert not left, "\n".join(sorted(left))
