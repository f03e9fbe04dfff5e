"""The words of findings."""

from itertools import groupby

from generator.base.diagnostics import Fault
from generator.layout.art_box import ArtBox
from generator.layout.box import Painting
from generator.layout.nodes.text import TextBox
from generator.preflight.legibility import LostLetters

_LOST = ("covered", "overlap", "clipped", "contrast", "not-printed")  # words or pictures
_MOST_QUOTED = 48  # characters


def finding(code: str, message: str, cure: str) -> Fault:
    return Fault(
        message, f"{cure}; if it is meant, add `allow: [{code}]`", code=code, doubt=code in _LOST
    )


def text_finding(
    loss: LostLetters, text: Painting, culprit: Painting | None, *, gray: bool
) -> Fault:
    here, words = text.box.node.place, _lost_words(loss)
    other = f"{described(culprit)} at {culprit.box.node.place}" if culprit else ""
    match loss.code:
        case "covered":
            message = f"{words} is hidden by {other}"
            cure = f"shorten the text, or move it, narrow it or draw it later at {here}"
        case "overlap":
            message = f"{words} prints across {other}"
            cure = f"shorten one of them, put both in a `column`, or move this one at {here}"
        case "clipped":
            message = f"{words} is cut off by the edge of {other or 'the piece'}"
            cure = f"shorten the text, or move it or let it shrink inside a smaller box at {here}"
        case _:
            message = f"{words} cannot be read against {other or 'the background'}"
            message += " in gray" if gray else ""
            cure = f"change its `color`, or give it an `outline` or a `fill`, at {here}"
    return finding(loss.code, message, cure)


def described(painting: Painting) -> str:
    box = painting.box
    if isinstance(box, TextBox):
        words = f"“{_shortened(' '.join(box.text.split()), _MOST_QUOTED // 2)}”"
        return words if painting.is_content else f"the box of {words}"
    if not painting.is_content:
        return "the shadow" if painting.is_shadow else "the box"
    if isinstance(box, ArtBox):
        return f"`{box.name}`" if box.name else "the piece"
    return "the drawing"


def _lost_words(loss: LostLetters) -> str:
    """The whole words that have a lost letter. In a script without spaces, the letters."""
    lost = set(map(id, loss.letters))
    words: list[list[tuple[str, bool]]] = [[]]
    baseline = None
    for _, letters in loss.text.lines:
        run = letters[0].run if letters else None
        if run and run.y != baseline:
            words.append([])
            baseline = run.y
        for letter in reversed(letters) if run and run.rtl else letters:
            if letter.text.isspace() or _is_unspaced(letter.text):
                words.append([])
            if not letter.text.isspace():
                words[-1].append((letter.text, id(letter) in lost))
    phrases = (
        _joined(["".join(letter for letter, _ in word) for word in group])
        for is_lost, group in groupby(filter(None, words), lambda word: any(hit for _, hit in word))
        if is_lost
    )
    return f"“{_shortened(' … '.join(phrases), _MOST_QUOTED)}”"


def _joined(words: list[str]) -> str:
    return "".join(word if _is_unspaced(word) else f" {word}" for word in words).strip()


def _is_unspaced(text: str) -> bool:
    """Whether it starts with Chinese or Japanese."""
    return "\u2e80" <= text < "\ua000"


def _shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length // 2]}…{text[-length // 2 :]}"
