"""Changing one text in the Markdown of a rulebook."""

import re
from collections.abc import Callable, Iterator

from generator.base.diagnostics import Fault, Place
from generator.edit.text_file import first_readable, line_start, spliced
from generator.edit.yaml_values import set_scalar
from generator.load.rulebook.markdown import TEMPLATE
from generator.load.rulebook.model import Prose

_COMMENT = re.compile(r"<!--.+?-->", re.DOTALL)
_FENCE = re.compile(r"^ *(?:```|~~~).*\n?", re.MULTILINE)
_CELL = re.compile(rf"(?:{TEMPLATE.pattern}|\\.|[^|\\\n])+")
# What would be read as a link, a picture, code or a comment; and as the start of another block.
_INLINE_SIGN = re.compile(r"[`|\[]|(?<=<)!(?=--)|(?<= )#(?=#*$)")
_BLOCK_SIGN = re.compile(r"^(\d*)((?<=\d)[.)]|(?<!\d)[-+#>=~_])", re.MULTILINE)
_HINT = (
    "a text of the rulebook cannot be empty or have a `\\` before a sign, and a heading or a "
    "cell is one line; add or remove blocks in rulebook.md itself"
)


def set_prose(text: str, prose: Prose, new: str, read: Callable[[str], list[Prose]]) -> str:
    """`read` gives the prose of a rulebook with the given text, in reading order."""
    before = read(text)
    old, place, _ = prose.scalar
    index = next((n for n, each in enumerate(before) if _identity(each) == _identity(prose)), None)
    if index is None:
        raise Fault("the text is no longer where it was", "try again", code="conflict")
    start = line_start(text, place.line) + place.column - 1
    fences = [match.span() for match in _FENCE.finditer(text)]
    inside = [(a[1], b[0]) for a, b in zip(fences[::2], fences[1::2], strict=False)]
    block = next(((a, b) for a, b in inside if a <= start < b), None)
    if block:
        candidates = _in_yaml(text, block, place, new)
    else:
        new = "\n".join(line.strip() for line in new.strip().split("\n"))
        candidates = _in_markdown(text, start, old, new)
    expected = [each.scalar.text for each in before]
    expected[index] = new
    comments = sorted(_COMMENT.findall(text))

    def reads_back(candidate: str) -> bool:
        keeps_comments = block or sorted(_COMMENT.findall(candidate)) == comments
        return bool(keeps_comments) and [each.scalar.text for each in read(candidate)] == expected

    return text if new == old else first_readable(candidates, reads_back, _HINT)


def _identity(prose: Prose) -> tuple[object, ...]:
    # A heading's new text gives the texts below it other addresses, but edits run from the end.
    return prose.address, prose.scalar.text


def _in_yaml(text: str, block: tuple[int, int], place: Place, new: str) -> Iterator[str]:
    start, end = block
    place = place._replace(line=place.line - text.count("\n", 0, start))
    yield text[:start] + set_scalar(text[start:end], place, new) + text[end:]


def _in_markdown(text: str, start: int, old: str, new: str) -> Iterator[str]:
    """The parser does not tell where a text ends, so each possible end is tried."""
    line = text.rfind("\n", 0, start) + 1
    line_break = "\\\n" + re.sub(r"[^>\s]", " ", text[line:start])
    spans = list(_spans(text, line, start))
    for a, b in spans:
        for raw in spliced(text[a:b], old, new, lambda part: part.replace("\n", line_break)):
            yield text[:a] + raw + text[b:]
    for spelling in dict.fromkeys(_spellings(new)):
        for a, b in spans:
            comments = "".join(f" {comment}" for comment in _COMMENT.findall(text, a, b))
            yield text[:a] + spelling.replace("\n", line_break) + comments + text[b:]


def _spans(text: str, line: int, start: int) -> Iterator[tuple[int, int]]:
    """A picture's caption, the cells of a table's row, or the first lines of a paragraph."""
    paragraph = re.split(r"\n[ \t>]*(?:\n|\Z)", text[start:], maxsplit=1)[0]
    first_line = text[line : start + len(paragraph.partition("\n")[0])]
    for caption in re.finditer(r"!\[((?:\\.|[^\]\n])*)\]\(", paragraph):
        yield start + caption.start(1), start + caption.end(1)
    if "|" in TEMPLATE.sub("", first_line):
        for cell in _CELL.finditer(first_line):
            if cell[0].strip():
                end = line + cell.start() + len(cell[0].rstrip())
                yield end - len(cell[0].strip()), end
    if closed := re.fullmatch(r"(.*?) +#+ *", paragraph.partition("\n")[0]):  # `# Heading #`
        yield start, start + closed.end(1)
    for last in re.finditer(r"\S(?=[ \t]*$)", paragraph, re.MULTILINE):
        yield start, start + last.end()


def _spellings(new: str) -> Iterator[str]:
    yield new
    parts = TEMPLATE.split(new)
    parts[::2] = [_INLINE_SIGN.sub(r"\\\g<0>", part) for part in parts[::2]]
    yield (escaped := _BLOCK_SIGN.sub(r"\1\\\2", "".join(parts)))
    # `\*` would read back with its backslash. An empty comment also keeps a list from starting.
    yield re.sub(r"(?m)^\*", "<!---->*", escaped)
