"""rulebook.md: Markdown's blocks. What is inside a line is left to templates and markup."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from generator.base import limits
from generator.base.diagnostics import Fault, Place, Report, Source, suggest
from generator.base.language import is_unspaced
from generator.base.markup import escape
from generator.base.paths import confined, place_of, shown
from generator.load import keys
from generator.load.encoding import decode_source, read_bytes
from generator.load.layouts import LayoutLibrary, Theme
from generator.load.model import Game
from generator.load.nodes import Map, Scalar, has_template
from generator.load.rulebook import keys as rulebook_keys
from generator.load.rulebook import model
from generator.load.rulebook.fences import prose_of, read_fence, read_headings
from generator.load.rulebook.model import BlockDef, Prose
from generator.load.yaml_file import parse_yaml

# Where a template lies in Markdown, whose own signs do not count inside it.
TEMPLATE = re.compile(r"(\{\{(?:[^{}\n]|\n(?!\n)|\{(?!\{)|\}(?!\}))*+\}\})")
_BAR = "\ufdd0"  # stands in for a filter's `|`, which would end a table's cell
_PICTURE = re.compile(
    r'!\[([^\]\n]{0,500}+)\]\(\s*+<?([^<>"\n]{1,250}?)>?(?:\s++"[^"\n]*+")?\s*+\)'
)
_LINK = re.compile(r"(?<!\\)\[([^\[\]\n]+)\]\(((?:https?://|mailto:|www\.|#)[^()\s]*)\)")
_ANCHOR = re.compile(r"\{#([\w-]+)\}$")
_COMMENT = re.compile(r" ?<!--(?:(?!<!--).)*?-->", re.DOTALL)
_CODE = re.compile(r"(?<!\\)`([^`\n]+)`")
_ESCAPED = re.compile(r"\\([^\w\s\\*:{}]|_)|(\\\\)")
_ALIGNS = {"text-align:left": "start", "text-align:center": "center", "text-align:right": "end"}
_OUTERMOST = ("page", "columns", "break")


def load_rulebook(path: Path, game: Game, report: Report) -> model.Rulebook | None:
    """None once it has been reported as unreadable."""
    try:
        confined(path, game.root)
        data = read_bytes(path, limits.RULEBOOK_BYTES)
        source = decode_source(data, shown(path), report, game.language)
        if source.text.count("\n") + source.text.count("|") > limits.RULEBOOK_LINES:
            raise _too_long()
        return _Reader(source, game.layouts, report).rulebook(game.theme)
    except Fault as fault:
        report.error(fault.at(place_of(path)))
        return None


def _too_long() -> Fault:
    message = f"the rulebook has more than {limits.RULEBOOK_LINES:,} lines and cells"
    return Fault(message, "shorten it, or fill long tables from a set", code="limit")


class _Reader:
    def __init__(self, source: Source, layouts: LayoutLibrary, report: Report) -> None:
        self.source = source
        self.layouts = layouts
        self.report = report
        self.tokens: Iterator[Token] = iter(())
        self.prose: list[Prose] = []
        self.fences: list[model.FenceDef] = []
        self.anchors: dict[str, Prose | None] = {}
        self.section = "start"
        self.counts: Counter[str] = Counter()

    def rulebook(self, theme: Theme) -> model.Rulebook:
        settings, skipped = self._settings()
        text = "\n" * skipped + self.source.text.split("\n", skipped)[-1]
        text = TEMPLATE.sub(lambda match: match[0].replace("|", _BAR), text)
        # The parser silently drops what is nested too deeply, so its limit is above ours.
        parser = MarkdownIt("zero", {"maxNesting": limits.NESTING + 10})
        parser.enable(["blockquote", "fence", "heading", "hr", "lheading", "list", "table"])
        tokens = parser.disable(["inline", "text_join"]).parse(text)
        if sum(token.type == "inline" for token in tokens) > limits.RULEBOOK_LINES:
            raise _too_long()  # short rows are filled up to their header's width
        self.tokens = iter(tokens)
        blocks = self._blocks("", ())
        name = settings.scalar("decoration")
        return model.Rulebook(
            Place(self.source),
            settings,
            self.layouts.layout(name) if name else None,
            read_headings(settings, self.layouts),
            blocks,
            self.prose,
            self.fences,
            theme.parts,
            self.anchors,
        )

    def _settings(self) -> tuple[Map, int]:
        """The front matter, and how many lines it takes."""
        match = re.match(
            r"---[ \t]*\n(?=[a-z_]+:|#[^\n]*\n[a-z_]+:).*?\n---[ \t]*(?:\n|$)",
            self.source.text,
            re.S,
        )
        if not match:
            return Map({}, {}, Place(self.source)), 0
        last = match[0].rstrip().count("\n") + 1
        node = parse_yaml(self.source, self.report, range(2, last))
        return keys.checked(node, rulebook_keys.SETTINGS, self.report), last

    def _blocks(self, until: str, within: tuple[str, ...]) -> list[BlockDef]:
        blocks: list[BlockDef] = []
        for token in self.tokens:
            if token.type == until:
                break
            if token.level > limits.NESTING:
                raise Fault("lists and quotes nest too deeply", "flatten them", self._at(token))
            kind = token.type.removesuffix("_open")
            if kind == "paragraph":
                blocks += self._paragraph(next(self.tokens))
            elif kind == "heading":
                blocks.append(self._heading(next(self.tokens), int(token.tag[1])))
            elif kind in ("bullet_list", "ordered_list"):
                blocks.append(self._list(token, kind, within))
            elif kind == "blockquote":
                blocks.append(model.QuoteDef(self._blocks(f"{kind}_close", (*within, "call-out"))))
            elif kind == "hr":
                blocks.append(model.RuleDef())
            elif kind == "table":
                blocks.append(self._table(token))
            elif kind == "fence":
                try:
                    blocks += self._fence(token, within)
                except Fault as fault:
                    self.report.error(fault.at(self._at(token)))
        return blocks

    def _list(self, token: Token, kind: str, within: tuple[str, ...]) -> model.ListDef:
        items = []
        while next(self.tokens).type != f"{kind}_close":
            items.append(self._blocks("list_item_close", (*within, "list")))
        start = int(token.attrs.get("start", 1)) if kind == "ordered_list" else None
        return model.ListDef(items, start)

    def _heading(self, inline: Token, level: int) -> model.HeadingDef:
        if named := _ANCHOR.search(inline.content):
            inline.content = inline.content[: named.start()].rstrip()
        text = self._prose(self._numbered("heading"), inline)
        words = re.findall(r"[^\W_]+", TEMPLATE.sub(" ", text.scalar.text).casefold())
        name = "_".join(words)[:32].rstrip("_") or "section"
        self.counts[f"#{name}"] += 1
        repeats = self.counts[f"#{name}"]
        self.section = f"{name}~{repeats}" if repeats > 1 or name in ("start", "heading") else name
        return model.HeadingDef(text, level, self._anchor(named[1] if named else "", text))

    def _anchor(self, name: str, title: Prose | None) -> str:
        """A name that is taken gets a number, from 1."""
        typed = TEMPLATE.sub(" ", title.scalar.text) if title else ""
        stem = anchor = model.anchor_name(name or typed) or "section"
        while anchor in self.anchors:
            self.counts[f"={stem}"] += 1
            anchor = f"{stem}_{self.counts[f'={stem}']}"
        self.anchors[anchor] = title
        return anchor

    def _paragraph(self, inline: Token) -> list[BlockDef]:
        content = inline.content.replace(_BAR, "|")
        _check_length(content, self._at(inline))
        pictures = list(_PICTURE.finditer(content))
        if not pictures:
            return [self._prose(self._numbered(self.section), inline)]
        place = self._at(inline, pictures[0][0])
        if _PICTURE.sub("", content).strip():
            hint = "put an empty line before and after it; in a line, use an icon"
            self.report.error(Fault("a picture must be a paragraph of its own", hint, place))
        return [
            model.PictureDef(
                Scalar(match[2].replace("%20", " "), place),
                self._keep(self._numbered(self.section), _inline(match[1]), place),
            )
            for match in pictures
        ]

    def _table(self, opening: Token) -> model.PipeTableDef:
        address = self._numbered(f"{self.section}.table")
        aligns: list[str] = []
        rows: list[list[Prose]] = []
        while (token := next(self.tokens)).type != "table_close":
            if token.type == "tr_open":
                rows.append([])
                if len(rows) > 1:
                    self._check_cells(self._at(token), len(aligns))
            elif token.type == "th_open":
                aligns.append(_ALIGNS.get(str(token.attrs.get("style")), ""))
            elif token.type == "inline":
                rows[-1].append(self._prose(f"{address}.{len(rows)}.{len(rows[-1]) + 1}", token))
        return model.PipeTableDef(aligns, rows, self._at(opening))

    def _check_cells(self, place: Place, wanted: int) -> None:
        """Markdown would silently drop the extra cells of a row longer than the header."""
        line = TEMPLATE.sub("x", self.source.line(place.line)).replace("\\|", "x")
        cells = line.lstrip(" \t>").removeprefix("|").split("|")
        if any(cell.strip() for cell in cells[wanted:]):
            hint = "add a column to the header, or write a `|` in a cell as `\\|`"
            self.report.error(Fault(f"the row has more than {wanted} cells", hint, place))

    def _fence(self, token: Token, within: tuple[str, ...]) -> list[BlockDef]:
        assert token.map
        first, last = token.map[0] + 1, token.map[1]
        kind = token.info.strip()
        if last == first or not self.source.line(last).lstrip(" \t>").startswith(token.markup):
            raise Fault("the fence is never closed", f"end the block with a line of {token.markup}")
        if kind in ("", "text"):
            text = escape(token.content.replace(_BAR, "|").rstrip("\n"))
            text = text.replace("{{", "{{ '{{' }}")
            return [
                model.QuoteDef([self._keep(self._numbered(self.section), text, self._at(token))])
            ]
        if kind not in rulebook_keys.FENCES:
            hint = suggest(kind, [*rulebook_keys.FENCES, "text"])
            raise Fault(f"unknown kind of block `{kind}`", hint)
        if "call-out" in within or (within and kind in _OUTERMOST):
            where = "call-out" if "call-out" in within else "list"
            raise Fault(f"a `{kind}` block cannot be in a {where}", "start it at the margin")
        node = parse_yaml(self.source, self.report, range(first + 1, last))
        if not node.entries:
            node = node._replace(place=self._at(token))
        fence = read_fence(kind, node, self._fence_address(kind, node), self.layouts)
        if not fence:
            return []
        if kind == "page":
            name = node.scalar("id")
            anchor = self._anchor(name.text if name else "", fence.entry.prose("title"))
            fence = fence._replace(anchor=anchor)
        self.prose += prose_of(fence)
        self.fences.append(fence)
        return [fence]

    def _fence_address(self, kind: str, node: Map) -> str:
        name = node.scalar("id")
        if not name:
            return self._numbered(f"{self.section}.{kind}")
        if not re.fullmatch(r"[\w-]+", name.text):
            raise Fault(f"`{name.text}` is not an id", "use letters, digits, _ and -", name.place)
        self.counts[f"@{name.text}"] += 1
        if self.counts[f"@{name.text}"] > 1:
            raise Fault(f"duplicate id `{name.text}`", "give each block its own", name.place)
        return f"rulebook:#{name.text}"

    def _numbered(self, stem: str) -> str:
        """Blocks are numbered by section, so an edit changes no address in other sections."""
        self.counts[stem] += 1
        return f"rulebook:{stem}.{self.counts[stem]}"

    def _prose(self, address: str, inline: Token) -> Prose:
        content = inline.content.replace(_BAR, "|")
        _check_length(content, self._at(inline))
        prose = self._keep(address, _inline(content), self._at(inline, content.split("\n")[0]))
        if "](#" in content and prose.scalar.text:
            prose = self.prose[-1] = prose._replace(links=tuple(_links(content)))
        return prose

    def _keep(self, address: str, text: str, place: Place) -> Prose:
        _check_length(text, place)
        prose = Prose(address, Scalar(text, place, True))
        if text:
            self.prose.append(prose)
        return prose

    def _at(self, token: Token, text: str = "") -> Place:
        line = token.map[0] + 1 if token.map else 1
        return Place(self.source, line, max(0, self.source.line(line).find(text.rstrip())) + 1)


def _check_length(text: str, place: Place) -> None:
    if len(text) > limits.TEXT_LENGTH:
        message = f"a paragraph of more than {limits.TEXT_LENGTH:,} characters"
        raise Fault(message, "split it with empty lines", place, code="limit")


def _inline(content: str, *, links: bool = False) -> str:
    """Markdown's wrapped lines, links and escapes as a template of markup.

    With `links`, those to headings stay as typed.
    """
    first, *lines = content.split("\n")
    parts = [first]
    for line in lines:
        above, line = parts.pop(), line.lstrip()
        if (len(above) - len(above.rstrip("\\"))) % 2:
            above = above[:-1].rstrip() + "\n"
        elif above.endswith("  "):
            above = above.rstrip() + "\n"
        else:
            above = above.rstrip()
            above += "" if is_unspaced(above.rstrip("*")[-1:] + line.lstrip("*")[:1]) else " "
        parts += above, line
    pieces = TEMPLATE.split(_COMMENT.sub("", "".join(parts)).strip())

    def link(match: re.Match[str]) -> str:
        words, address = match.groups()
        if address.startswith("#"):
            return match[0] if links else words
        return words if words == address else f"{words} ({address})"

    pieces[::2] = [
        _ESCAPED.sub(lambda match: match[1] or match[2], _LINK.sub(link, _CODE.sub(r"\1", piece)))
        for piece in pieces[::2]
    ]
    return "".join(pieces)


def _links(content: str) -> Iterator[model.LinkDef]:
    """The links to headings. They are kept beside the text, so that translators see only words."""
    text = _inline(content, links=True)
    for match in _LINK.finditer(text):
        if match[2].startswith("#") and not has_template(match[1]):
            earlier = _LINK.sub(r"\1", text[: match.start()]).count(match[1])
            yield model.LinkDef(match[1], model.anchor_name(match[2]), earlier)
