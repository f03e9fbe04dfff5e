"""Loading a game: its game.yaml, sets, tables and theme."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeAlias

from generator.base import limits
from generator.base.diagnostics import Fault, Report, suggest
from generator.base.language import PSEUDO_LANGUAGES, normalize_tag
from generator.base.paths import place_of
from generator.load import keys
from generator.load.boards.reader import read_boards
from generator.load.each import Combine
from generator.load.fields import read_flag
from generator.load.folders import default_title, game_names, yaml_files
from generator.load.layouts import LayoutLibrary
from generator.load.model import OWN_GAME_KEYS, Check, Game, SetDef, inherited
from generator.load.nodes import Map, Scalar, scalars
from generator.load.pieces import check_by_players, read_face
from generator.load.scalars import parse_players
from generator.load.sets import SetReader
from generator.load.vocabulary import read_keywords, read_symbols
from generator.load.yaml_file import read_yaml

_VERSION_LENGTH = 40
Combiner: TypeAlias = Callable[[Game, Report], Combine]


def load_game(
    root: Path,
    name: str,
    report: Report,
    combiner: Combiner | None = None,
    expansions: tuple[str, ...] = (),
    variant: str = "",
) -> Game:
    """Load as much of the game as can be read, and report the errors in its files.

    Without a `combiner`, `each` makes no pieces. `expansions` are the games that wait for this one.
    """
    folder = root / "games" / name
    path = yaml_files(folder, root, report).get("game")
    node = _read_game_file(path, report) if path else None
    start = place_of(path or folder)
    entries = own = _entries(node, report) if node else Map({}, {}, start)
    base = None
    if base_name := _base_name(root, own, (*expansions, name), report):
        base = load_game(root, base_name, report, combiner, (*expansions, name), variant)
        entries = inherited(base.settings, own, OWN_GAME_KEYS)
    players = _players(entries, report) if node and node.entries else range(0)
    language = _language(entries, report)
    if base and language != base.language:
        message = f"`{base.name}` is written in {base.language}, and its expansion in {language}"
        hint = f"write both in {base.language}, and translate them"
        report.error(Fault(message, hint, entries.key_places["language"]))
    bases = tuple(base.names) if base else ()
    layouts = LayoutLibrary(root, name, report, language, *bases)
    reader = SetReader(root, layouts, players, language, bases)
    sets = _sets(reader, name, base.visible_sets if base else {})
    if not sets:
        hint = f"add a deck as cards/{name}/NAME.yaml"
        report.error(Fault("the game has no pieces", hint, start))
    tables = {
        stem: reader.read_table(file, base.visible_tables.get(stem) if base else None)
        for stem, file in yaml_files(folder / "tables", root, report).items()
    }
    variants = _variants(entries, report)
    varied = inherited(entries, variants[variant]) if variant in variants else entries
    for each in (entries, *variants.values()) if players else ():
        check_by_players(each.map("rules"), players, "rules", report)
    box = None
    if "box" in entries.entries:
        box = read_face(entries.map("box"), Scalar("box", start), layouts, "box", report)
    theme = layouts.theme(entries.scalar("theme") or Scalar("theme", start))
    complete = bool(node and node.entries and players and not keys.dropped(node, own))
    complete &= all(found and found.is_complete for found in (*sets.values(), *tables.values()))
    complete &= not base.incomplete if base else "extends" not in own.entries
    game = Game(
        name,
        root,
        folder,
        entries.scalar("title") or default_title(name, start),
        language,
        players or range(1, 2),
        varied.map("rules"),
        varied.map("words"),
        _seats(entries, players, report),
        {key: found for key in _order(entries, list(sets), report) if (found := sets[key])},
        {key: table for key, table in tables.items() if table},
        theme,
        layouts,
        box,
        theme.broken or not complete,
        entries,
        read_symbols(entries.map("symbols"), report),
        read_keywords(entries.map("keywords"), report),
        version=_version(entries, report),
        strict=read_flag(entries, "strict", "game", report),
        checks=tuple(_checks(entries, report)),
        base=base,
        dice=tuple(_dice(entries, report)),
        variants=variants,
        variant=variant if variant in variants else "",
    )
    while combiner and reader.unfinished:
        # `each` must see a set whole or not at all, since its pieces keep indexes into the list.
        finished = {key: found for key, found in game.sets.items() if key not in reader.unfinished}
        combine = combiner(game._replace(sets=finished), report)
        found = reader.generate(game.sets[reader.next_unfinished()], combine)
        sets[found.name] = game.sets[found.name] = found
        game = game._replace(incomplete=game.incomplete or not found.is_complete)
    read_boards(_with_inherited_tiles(sets, base), report)
    return game


def _dice(game: Map, report: Report) -> Iterator[int]:
    for _, typed in scalars(game.entries["dice"]) if "dice" in game.entries else ():
        if match := re.fullmatch(r"([1-9]\d?)?[dD]([2-9]|[1-9]\d|100)", typed.text):
            yield from [int(match[2])] * int(match[1] or 1)
        else:
            hint = "write such as 2d6, or [d6, d20]"
            report.error(Fault(f"`{typed.text}` names no dice", hint, typed.place))


def _variants(game: Map, report: Report) -> dict[str, Map]:
    """A variant replaces values. A name that the game lacks is most likely a slip."""
    variants = {}
    declared = game.map("variants")
    for name, node in declared.entries.items():
        if not re.fullmatch(r"[\w-]{1,40}", name) or name in ("all", "none"):
            hint = "use letters, digits, `_` and `-`, but not `all` or `none`"
            report.error(Fault(f"`{name}` cannot name a variant", hint, declared.key_places[name]))
            continue
        variants[name] = keys.checked(node, keys.VARIANT, report, f"variants.{name}")
        for key in ("rules", "words"):
            _check_replaced(variants[name].map(key), game.map(key), key, report)
    return variants


def _check_replaced(new: Map, old: Map, path: str, report: Report) -> None:
    for key, node in new.entries.items():
        if key not in old.entries:
            hint = suggest(key, old.entries, f"give `{path}.{key}` a value for the game itself")
            report.error(
                Fault(f"the game has no `{path}.{key}` to replace", hint, new.key_places[key])
            )
        elif (
            isinstance(node, Map)
            and isinstance(inner := old.entries[key], Map)
            and not (node.is_by_players or inner.is_by_players)
        ):
            _check_replaced(node, inner, f"{path}.{key}", report)


def _base_name(root: Path, entries: Map, chain: tuple[str, ...], report: Report) -> str | None:
    """None if the game extends no other, and after an error."""
    if not (typed := entries.scalar("extends")):
        return None
    if typed.text not in (games := game_names(root)):
        hint = suggest(typed.text, games, "put the base game in this project, and name its folder")
        report.error(Fault(f"there is no game `{typed.text}` to extend", hint, typed.place))
    elif typed.text in chain or len(chain) > limits.NESTING:
        message = f"`extends` has no end: {' → '.join([*chain, typed.text])}"
        report.error(Fault(message, "remove one `extends`", typed.place))
    else:
        return typed.text
    return None


def _sets(reader: SetReader, game: str, bases: dict[str, SetDef]) -> dict[str, SetDef | None]:
    """A set that cannot be read is None."""
    root, report = reader.root, reader.report
    sets: dict[str, SetDef | None] = {}
    for home in ("cards", "boards"):
        for stem, file in yaml_files(root / home / game, root, report).items():
            if stem in sets:
                hint = "rename one: set names are unique within a game"
                report.error(Fault(f"cards/ has a set `{stem}` too", hint, place_of(file)))
            else:
                sets[stem] = reader.read_set(file, bases.get(stem))
    return sets


def _with_inherited_tiles(
    sets: dict[str, SetDef | None], base: Game | None
) -> dict[str, SetDef | None]:
    """An expansion's boards may use the tiles of its base too."""
    sets = dict(sets)
    for game in base.lineage if base else ():
        for name, tiles in game.sets.items():
            own = sets.get(name, tiles)
            if own and own.kind == tiles.kind == "tile":
                sets[name] = own._replace(pieces=tiles.pieces | own.pieces)
    return sets


def _read_game_file(path: Path, report: Report) -> Map | None:
    """The file names its own language, so one that is not UTF-8 is read a second time."""
    first = Report()
    node = read_yaml(path, first)
    if not first.diagnostics:
        return node
    return read_yaml(path, report, _language(node, first) if node else "")


def _entries(node: Map, report: Report) -> Map:
    version = node.scalar("format")
    if version and version.text.isdecimal() and version.text.lstrip("0") not in ("", "1"):
        message = f"this game is in format {version.text}, and this pnpgen reads format 1"
        report.error(Fault(message, "upgrade pnpgen", version.place))
        report.stop_on_errors()
    if not version:
        report.error(Fault("`format` is missing", "add the line `format: 1`", node.place))
    return keys.checked(node, keys.GAME, report)


def _players(entries: Map, report: Report) -> range:
    """The numbers of players, or an empty range after an error."""
    typed = entries.scalar("players")
    if not typed:
        return range(1, 2)
    try:
        numbers = parse_players(typed.text)
        players = range(min(numbers), max(numbers) + 1)
        if len(players) != len(numbers) or "+" in typed.text:
            raise Fault(f"`{typed.text}` is not one closed range", "write one such as 2-4")
        return players
    except Fault as fault:
        report.error(fault.at(typed.place, "players"))
        return range(0)


def _language(entries: Map, report: Report) -> str:
    typed = entries.scalar("language")
    tag = normalize_tag(typed.text) if typed else "en"
    if typed and tag in (None, *PSEUDO_LANGUAGES):
        hint = "write one such as en, de or zh-CN"
        report.error(Fault(f"`{typed.text}` is not a language tag", hint, typed.place))
        return "en"
    return tag or "en"


def _version(entries: Map, report: Report) -> str:
    typed = entries.scalar("version")
    if typed and (len(typed.text) > _VERSION_LENGTH or "\n" in typed.text or typed.is_template):
        message = f"a version is plain text of at most {_VERSION_LENGTH} characters"
        report.error(Fault(message, "write one such as 1.2 or beta 3", typed.place))
        return ""
    return typed.text if typed else ""


def _checks(entries: Map, report: Report) -> Iterator[Check]:
    for node in entries.list("checks"):
        with report.step() as reading:
            check = keys.checked(node, keys.CHECK, report, "checks")
        if test := check.scalar("assert"):
            yield Check(test, check.scalar("message"))
        elif not reading.has_errors:
            report.error(Fault("a check needs `assert`", 'add `assert: "{{ … }}"`', node.place))


def _seats(entries: Map, players: range, report: Report) -> list[Map]:
    seats = [keys.checked(seat, keys.SEAT, report, "seats") for seat in entries.list("seats")]
    if seats and players and len(seats) < players[-1]:
        message = f"{len(seats)} seats for up to {players[-1]} players"
        report.error(Fault(message, "add a seat for each player", entries.key_places["seats"]))
    return seats


def _order(entries: Map, names: list[str], report: Report) -> list[str]:
    first = []
    for item in entries.list("sets"):
        if keys.has_form(item, keys.ONE, report, "sets") and isinstance(item, Scalar):
            if item.text in names:
                first.append(item.text)
            else:
                hint = suggest(item.text, names)
                report.error(Fault(f"unknown set `{item.text}`", hint, item.place))
    return list(dict.fromkeys(first + names))
