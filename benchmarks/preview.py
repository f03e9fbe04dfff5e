"""From saving one card to having its new picture, by the requests that the page makes."""

import json
import os
import re
import shutil
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks.deck import write_deck
from benchmarks.measure import PNPGEN
from generator.base.paths import BUNDLED

SAVES = 2 * int(os.environ.get("ROUNDS", "5"))
DECKS = {"eco-town": "food", "vice-city": "police"}


def preview(scratch: Path) -> None:
    for game, deck in DECKS.items():
        root = scratch / game
        for folder in ("games", "cards", "boards", "layouts"):
            shutil.copytree(BUNDLED / folder / game, root / folder / game)
        _measure(game, root, root / "cards" / game / f"{deck}.yaml", r"(?m)^( +flavor: ).*")
    write_deck(scratch / "deck", 1000, 1000)
    cards = scratch / "deck/cards/deck/cards.csv"
    _measure("1,000 designs", scratch / "deck", cards, r"(?m)^(c0,)[^,]*")


def _measure(name: str, root: Path, deck: Path, value: str) -> None:
    """`value` matches one value of one card, with what comes before it as its group."""
    source = deck.read_text(encoding="utf-8")
    texts = [re.sub(value, rf"\1Take {n}", source, count=1) for n in range(SAVES)]
    with _running(root, "preview", "--port", "0") as server:
        assert server.stdout
        address = urlsplit(server.stdout.readline().strip()).netloc
        times = list(_to_pictures(HTTPConnection(address), deck, texts))
    first, *later = watched_builds(root, deck, value)
    print(
        f"{name}: save to picture {statistics.median(times):.2f} s, at worst {max(times):.2f} s; "
        f"--watch, save to PDFs / first build: {statistics.median(later):.2f} / {first:.2f} s"
    )


def watched_builds(root: Path, deck: Path, value: str) -> list[float]:
    """The seconds of the first build, and of those after each save."""
    source = deck.read_text(encoding="utf-8")
    texts = [re.sub(value, rf"\1Keep {n}", source, count=1) for n in range(SAVES)]
    with _running(root, "build", "--watch") as watcher:
        return list(_to_pdfs(watcher, deck, texts))


@contextmanager
def _running(root: Path, *words: str) -> Iterator[subprocess.Popen[str]]:
    pipe = subprocess.PIPE
    with subprocess.Popen(
        (PNPGEN, *words), cwd=root, stdout=pipe, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def _to_pictures(connection: HTTPConnection, deck: Path, texts: list[str]) -> Iterator[float]:
    def get(path: str) -> bytes:
        connection.request("GET", path)
        response = connection.getresponse()
        if response.status != 200:
            raise SystemExit(f"{path}: {response.read().decode()}")
        return response.read()

    revision = json.loads(get("/revision"))["revision"]
    first = json.loads(get("/view"))["items"][0]
    get(f"/pictures/{first['front']['picture']}-144.png")  # the page is open before the first save
    for text in texts:
        get("/check")  # as the page does once it has its pictures
        start = time.perf_counter()
        deck.write_text(text, encoding="utf-8")
        revision = json.loads(get(f"/revision?after={revision}"))["revision"]
        (card,) = (each for each in json.loads(get("/view"))["items"] if "change" in each)
        get(f"/pictures/{card['front']['picture']}-144.png")
        yield time.perf_counter() - start


def _to_pdfs(watcher: subprocess.Popen[str], deck: Path, texts: list[str]) -> Iterator[float]:
    """The first time is that of the build at the start."""
    assert watcher.stdout
    for text in (None, *texts):
        start = time.perf_counter()
        if text:
            deck.write_text(text, encoding="utf-8")
        next(line for line in watcher.stdout if line.startswith("Watching for changes"))
        yield time.perf_counter() - start
        time.sleep(0.5)  # it collects its garbage between builds
