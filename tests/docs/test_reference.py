"""The manual names all that the product declares, and links to nothing that is not there."""

import re
from urllib.parse import unquote

import click
import pytest
from markdown_it import MarkdownIt
from support import ROOT, run

from generator.base import sizes
from generator.cli.root import pnpgen
from generator.load import keys, layout_keys
from generator.load.rulebook import keys as rulebook_keys
from generator.project.settings import SETTINGS
from generator.resolve.templates.filters import FILTERS, FUNCTIONS

DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("*.md"), *DOCS.glob("*.md"), *ROOT.glob("fonts/**/README.md")])


def words(text):
    """Those set as code, outside the examples."""
    inline = [child for token in MarkdownIt().parse(text) for child in token.children or ()]
    spans = " ".join(token.content for token in inline if token.type == "code_inline")
    return set(re.findall(r"[\w-]+", spans))


def undocumented(names, page):
    return set(names) - words((DOCS / page).read_text("utf-8"))


def declared(tables):
    """The keys and their choices, in tables that may nest."""
    for name, value in tables.items():
        if isinstance(value, keys.Key):
            yield from (name, *(choice for choice in value.choices if not choice.isdigit()))
        elif isinstance(value, dict):
            yield from declared(value)


def keys_of(module, but=""):
    tables = {n: v for n, v in vars(module).items() if n.isupper() and isinstance(v, dict)}
    return [*declared({name: table for name, table in tables.items() if name != but})]


def commands(group=pnpgen, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield " ".join((*path, name)), command
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))


COMMANDS = dict(commands())


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("files.md", [*keys_of(keys), *FILTERS, *FUNCTIONS, *sizes.CARD_SIZES]),
        ("layout-keys.md", keys_of(layout_keys)),
        ("layout-keys.md", [p.stem for p in ROOT.glob("layouts/*.yaml") if p.stem != "theme"]),
        ("rulebooks.md", [*keys_of(rulebook_keys, but="LAYOUT"), *rulebook_keys.FENCES]),
        ("printing.md", [*declared(SETTINGS), *sizes.PAPER_SIZES]),
    ],
    ids=["files", "layouts", "bundled", "rulebooks", "settings"],
)
def test_every_key_is_documented(page, names):
    assert names
    assert undocumented(names, page) == set()


@pytest.mark.parametrize("name", [n for n, c in COMMANDS.items() if not isinstance(c, click.Group)])
def test_a_command_is_listed_with_just_its_flags(name):
    lines = (DOCS / "commands.md").read_text("utf-8").splitlines()
    row = next(line for line in lines if re.match(rf"\| [^|]*`{name}[ `][^|]*\|.*\|.*\|", line))
    flags = {flag for param in COMMANDS[name].params for flag in param.opts if flag[:2] == "--"}
    assert {word for word in words(row) if word[:2] == "--"} == flags


def test_short_and_global_flags_are_documented():
    params = [param for command in (pnpgen, *COMMANDS.values()) for param in command.params]
    flags = [flag for param in params for flag in param.opts if flag[0] == "-"]
    assert undocumented(flags, "commands.md") == set()


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example(name, tmp_path):
    example = run(*name.split(), "--help", cwd=tmp_path).out.partition("Example: pnpgen ")[2]
    assert name in " ".join(example.split())


def test_every_json_key_is_documented(project):
    def names(value):
        for key, inner in value.items() if isinstance(value, dict) else ():
            yield key
            yield from names(inner) if key not in ("fields", "back") else ()
        for item in value if isinstance(value, list) else ():
            yield from names(item)

    project.write("boards/orchard/land.yaml", "shape: hex-flat\ntiles: [{id: a}]")
    project.write("boards/orchard/map.yaml", "boards: [{id: map, tiles: land, grid: a a}]")
    project.write("games/orchard/rulebook.md", "# Rules\n\nPick apples.")
    printed = [project.build("--box", "--outlines", "--ink", "low").manifest]
    printed += [project.run(command, "--json").json for command in ("list", "history")]
    project.edit("cards/orchard/fruit.yaml", "count:", "cuont:")
    printed.append(project.run("check", "--json").json)
    assert {"hint", "tuck_box", "sheets", "parts"} <= set(names(printed))
    assert undocumented(names(printed), "commands.md") == set()


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_completion_offers_the_projects_games(shell, project, monkeypatch):
    assert f"_PNPGEN_COMPLETE={shell}_source" in (DOCS / "commands.md").read_text("utf-8")
    monkeypatch.setenv("_PNPGEN_COMPLETE", f"{shell}_complete")
    monkeypatch.setenv("COMP_WORDS", "pnpgen build or")
    monkeypatch.setenv("COMP_CWORD", "or" if shell == "fish" else "2")
    assert "orchard" in project.run().out


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("build orchard --lang", ["en", "de", "all"]),
        ("check --lang", ["fr", "en", "de"]),
        ("translate export orchard --reference", ["en", "de", "none"]),
        (
            "calibrate --lang",
            ["ar", "de", "en", "es", "fr", "it", "ja", "ko", "pl", "pt", "ru", "zh", "zh-TW"],
        ),
        ("build --ink", ["color", "low", "gray"]),
    ],
)
def test_completion_offers_an_options_values(typed, offered, project, monkeypatch):
    project.write("games/orchard/locales/de.po", "")
    project.write("games/bocage/game.yaml", "format: 1\nlanguage: fr")
    monkeypatch.setenv("_PNPGEN_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"pnpgen {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split()) + 1))
    assert project.run().out.split() == [f"plain,{word}" for word in offered]


def links(page):
    for token in MarkdownIt().enable("table").parse(page.read_text("utf-8")):
        for part in (token, *(token.children or ())):
            if part.type.startswith("html"):
                yield from re.findall(r'(?:src|href)="(.+?)"', part.content)
            elif target := part.attrs.get("href") or part.attrs.get("src"):
                yield unquote(target)


def anchors(page):
    tokens = MarkdownIt().parse(page.read_text("utf-8"))
    titles = [tokens[n + 1].content for n, t in enumerate(tokens) if t.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_and_pictures_exist(page):
    broken = []
    for link in links(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if "://" not in link and (
            not target.exists() or (anchor and anchor not in anchors(target))
        ):
            broken.append(link)
    assert broken == []


def test_the_readme_links_every_page():
    linked = {link.partition("#")[0] for link in links(ROOT / "README.md")}
    assert {f"docs/{page.name}" for page in DOCS.glob("*.md")} - linked == set()


def test_every_picture_is_shown_and_all_are_small():
    pictures = set(DOCS.rglob("*.webp"))
    assert pictures - {page.parent / link for page in PAGES for link in links(page)} == set()
    assert sum(picture.stat().st_size for picture in pictures) < 2_000_000
