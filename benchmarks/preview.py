"""From saving one card to having its new picture, by the requests that the page makes."""

from __future__ import annotations

import json
import os
import re
import shutil
import statistics
import subprocess
import time
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks.measure import PNPGEN, Command, in_turn
from generator.base.paths import BUNDLED

SAVES = 2 * int(os.environ.get("ROUNDS", "5"))
DECKS = {"eco-town": "food", "vice-city": "police"}


def preview(scratch: Path) -> None:
    for game, deck in DECKS.items():
        root = scratch / game
        for folder in ("games", "cards", "boards", "layouts"):
            shutil.copytree(BUNDLED / folder / game, root / folder / game)
        words = (PNPGEN, "preview", "--port", "0")
        with subprocess.Popen(
            words, cwd=root, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as server:
            try:
                assert server.stdout
                address = urlsplit(server.stdout.readline().decode().strip()).netloc
                times = _saves(HTTPConnection(address), root / "cards" / game / f"{deck}.yaml")
            finally:
                server.terminate()
        (build,) = in_turn([Command((PNPGEN, "build"), root)], 3)
        print(
            f"{game}: save to picture {statistics.median(times):.2f} s, "
            f"at worst {max(times):.2f} s; a whole build {build.seconds:.2f} s"
        )


def _saves(connection: HTTPConnection, deck: Path) -> list[float]:
    def get(path: str) -> bytes:
        connection.request("GET", path)
        response = connection.getresponse()
        if response.status != 200:
            raise SystemExit(f"{path}: {response.read().decode()}")
        return response.read()

    source = deck.read_text(encoding="utf-8")
    revision = json.loads(get("/revision"))["revision"]
    times = []
    for number in range(SAVES):
        get("/check")  # as the page does once it has its pictures
        edited = re.sub(r"(?m)^( +flavor:).*", rf"\1 Take {number}", source, count=1)
        start = time.perf_counter()
        deck.write_text(edited, encoding="utf-8")
        revision = json.loads(get(f"/revision?after={revision}"))["revision"]
        (card,) = (each for each in json.loads(get("/view"))["items"] if "change" in each)
        get(f"/pictures/{card['front']['picture']}-144.png")
        times.append(time.perf_counter() - start)
    return times
