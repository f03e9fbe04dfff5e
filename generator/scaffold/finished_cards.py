"""A new game from cards that are finished pictures."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from generator.base.art_sizes import ArtSize, size_name
from generator.base.markup import escape
from generator.base.messages import counted
from generator.scaffold.project import Draft, file_name, names_for, quoted


class Art(NamedTuple):
    name: str  # of its file
    content: bytes | Path
    measures: ArtSize
    is_exact: bool = True  # or else its shape differs from the card's, and it is shown whole


class Card(NamedTuple):
    deck: str
    name: str
    front: Art
    back: Art | None
    copies: int = 1


def finished_game(folder: Path, cards: list[Card], language: str) -> tuple[Draft, list[list[str]]]:
    """The game, and a line about each of its sets."""
    game, title = names_for(folder)
    text = f"format: 1\ntitle: {quoted(title)}\nlanguage: {quoted(language)}\nplayers: 1\n"
    files: dict[str, bytes | Path] = {f"games/{game}/game.yaml": text.encode()}
    decks: dict[tuple[str, tuple[float, float]], list[Card]] = defaultdict(list)
    for card in cards:
        decks[card.deck, card.front.measures.size].append(card)
    lines, taken = [], set[str]()
    for (deck, size), members in decks.items():
        name = _unused(file_name(deck, "deck").replace("-", "_"), taken)
        arts = dict.fromkeys(art for card in members for art in (card.front, card.back) if art)
        stems = set[str]()
        paths = {
            art: f"{name}/{_unused(file_name(Path(art.name).stem, 'card'), stems)}"
            + Path(art.name).suffix.lower()
            for art in arts
        }
        files |= {f"cards/{game}/{path}": art.content for art, path in paths.items()}
        files[f"cards/{game}/{name}.yaml"] = _set_text(deck or title, members, paths).encode()
        backs = {card.back for card in members if card.back}
        bleed = max(card.front.measures.bleed for card in members)
        copies = sum(card.copies for card in members)
        lines.append(
            [
                f"cards/{game}/{name}.yaml",
                f"{counted(len(members), 'design')}, {counted(copies, 'card')}",
                size_name(size) + (f" with {bleed:g} mm of bleed" if bleed else ", no bleed"),
                counted(len(backs), "back") if backs else "no back",
            ]
        )
    return Draft(game, files), lines


def _unused(stem: str, taken: set[str]) -> str:
    name, number = stem, 1
    while name in taken:
        number += 1
        name = f"{stem}_{number}"
    taken.add(name)
    return name


def _plain(text: str) -> str:
    return quoted(escape(text).replace("{{", "{{ '{{' }}"))


def _set_text(title: str, cards: list[Card], paths: dict[Art, str]) -> str:
    def keys(art: Art) -> str:
        bleed = f", bleed: {art.measures.bleed:g}" if art.measures.bleed else ""
        return f"image: {quoted(paths[art])}{bleed}" + ", fit: contain" * (not art.is_exact)

    def back(art: Art | None) -> str:
        return f"{{layout: picture, {keys(art)}}}" if art else "none"

    backs = [card.back for card in cards]
    usual = max(dict.fromkeys(backs), key=backs.count)
    lines = [
        f"title: {_plain(title)}",
        "layout: picture",
        f"size: {size_name(cards[0].front.measures.size)}",
        f"back: {back(usual)}",
        "cards:  # `count` is how many copies to print",
    ]
    for card in cards:
        own = f", back: {back(card.back)}" if card.back != usual else ""
        lines.append(
            f"  - {{name: {_plain(card.name)}, count: {card.copies}, {keys(card.front)}{own}}}"
        )
    return "\n".join(lines) + "\n"
