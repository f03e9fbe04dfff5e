"""Hints for common mistakes in YAML."""

import re
from typing import Any

from generator.base.diagnostics import Fault, Place, Report, Source
from generator.base.language import is_unspaced

_VALUE = r"(?:^\s*-|:)\s+"
_MISTAKES = (
    (r"^\s*```", "remove the lines of backticks that came with the pasted text"),
    (r"^[ -]*\t", "indent with spaces: YAML allows no tab there"),
    (r"^[\s-]*\u3000|^[\s-]*[\w-]+:\u3000", "replace the full-width space with ordinary ones"),
    (r"^[\s-]*\xa0|^[\s-]*[\w-]+:\xa0", "replace the no-break space with an ordinary one"),
    (r"^[\s-]*[\w-]+\s*：", "replace the full-width colon `：` after the key with `: `"),
    (r"[{\[](?:.*[:,])?\s*#[0-9a-fA-F]{3,8}\s*(?:[,}\]]|$)", 'put the colour in quotes: "#ff0000"'),
    (_VALUE + r"\{\{", 'put a value that starts with `{{` in quotes: "{{ … }}"'),
    (_VALUE + r"\*", 'put a value that starts with `*` in quotes: "**bold** text"'),
    (r"^[^\"']*[\s\[]:[^\W\d][\w-]*:", 'put a value that has an icon in quotes: "Take a :gem:"'),
    (r"^[\s-]*[\w-]+:[^\s/]", "put a space after the key's colon"),
    (r"^[\s-]*[\w-]+:\s+[^\s\"'{\[].*:(\s|$)", "put text that has a colon in it in quotes"),
    (r'"[^"]*\\[^"\\nt]', "in double quotes a backslash starts an escape: use single quotes"),
    (_VALUE + r"[@`%&!|>]", "put a value that starts with this sign in quotes"),
    (r"[{\[,][^\"']*\{\{", "inside `{…}` or `[…]`, put a value with a template in quotes"),
    (r"^[\s-]*[\w-]+:\s+(\[.*\]|\".*\"|'.*')\s*[^\s#]", "put the whole value in quotes"),
)
_COLOR = re.compile(r"\s*(#[0-9a-fA-F]{3,8})\b")
_SENTENCE_ENDS = tuple(".!?…。！？")
_COMMENT = re.compile(r" (# \S{1,20})")
_SWALLOWED = re.compile(r"\s+(#[^\s#]+)")


def line_hint(line: str) -> str:
    return next((hint for pattern, hint in _MISTAKES if re.search(pattern, line[:500])), "")


def syntax_fault(error: Any, source: Source, text: str, skipped: int) -> Fault:
    marks = [getattr(error, name, None) for name in ("problem_mark", "context_mark")]
    places = [Place(source, mark.line + 1 + skipped, mark.column + 1) for mark in marks if mark]
    if not places:
        bad = re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]", text)
        before = text[: bad.start() if bad else 0].split("\n")
        place = Place(source, len(before) + skipped, len(before[-1]) + 1)
        return Fault("a control character is not allowed in YAML", "delete it", place, code="yaml")
    message = f"broken YAML: {error.problem}"
    if "quoted scalar" in (error.context or "") and "escape" not in error.problem:
        return Fault(message, "close the quote that opens here", places[-1], code="yaml")
    # The parser often notices a mistake one line late.
    for place in (*places, Place(source, max(1, places[0].line - 1))):
        if hint := line_hint(source.line(place.line)):
            return Fault(message, hint, place, code="yaml")
    unclosed = "flow" in (error.context or "") or "simple key" in (error.context or "")
    hint = "check the indentation, colons, quotes and brackets here and on the line above"
    return Fault(message, hint, places[-1 if unclosed else 0], code="yaml")


def lone_key(key: str, place: Place) -> Fault:
    """In `{a: one, two}`, YAML takes `two` for a key with no value."""
    if "：" in key:
        hint = "replace the full-width colon `：` after the key with `: `"
    elif re.match(r"[\w-]+:\S", key):
        hint = "put a space after the key's colon"
    elif key.isdecimal():
        hint = "write a decimal point, not a comma; or give the key a value"
    else:
        hint = "inside `{…}`, put text that has a comma in it in quotes"
    return Fault(f"`{key}` is read as a key with no value", hint, place, code="yaml")


def check_comment(value: str, rest: str, place: Place, report: Report) -> None:
    """Report a `#` after an unquoted value that was probably not meant as a comment."""
    if not value and (match := _COLOR.match(rest)):
        message = f"`{match[1]}` without quotes is a YAML comment"
        report.error(Fault(message, f'write "{match[1]}"', place, code="yaml"))
    elif (match := _SWALLOWED.match(rest)) or (
        _runs_on(value, rest, place) and (match := _COMMENT.match(rest))
    ):
        hint = "to print it, quote the whole value; for a comment, put two spaces before `# `"
        message = f"from `{match[1]}` on, the line is a YAML comment and is not printed"
        report.warn(Fault(message, hint, place, code="yaml", doubt=True))


def _runs_on(value: str, rest: str, place: Place) -> bool:
    """Whether ` # ` may stand in the middle of a sentence, as in `Gain that # of coins`."""
    comment = rest.removeprefix(" #").strip()
    if not (rest.startswith(" #") and any(map(str.isalpha, value)) and comment[:1].isalnum()):
        return False
    if value.rstrip("*)”’\"'").endswith(_SENTENCE_ENDS) or comment[0].isupper():
        return False
    words = value.split()
    is_prose = len(words) > 1 or (is_unspaced(value[-1]) and len(value) > 4)
    is_rules_text = place.source.line(place.line)[: place.column - 1].rstrip().endswith("text:")
    is_open = len(words) > 2 or words[-1].islower() or comment.endswith(_SENTENCE_ENDS)
    return is_rules_text or (is_prose and is_open)
