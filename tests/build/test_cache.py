"""What a run writes and says never depends on the cache."""

import os
import random
import subprocess
import sys

import pytest

from generator.layout.compositor import Compositor
from generator.layout.face_cache import SHARED

GAME, FRUIT = "games/orchard/game.yaml", "cards/orchard/fruit.yaml"
BOOK = """# Play {#play}

Pick for {{ rules.pick_cost }}, as page {{ pages.play }} says. WORD

```figure
pieces: "{{ cards.fruit }}"
```

```draw
height: 60
with: {n: "{{ players + rules.pick_cost }}"}
draw:
  - {piece: "{{ cards.fruit.apple }}", left: 0, width: 40}
  - {text: "{{ n }} on page {{ pages.play }}, {{ cards.fruit | total }}", left: 50, size: SIZE}
```
"""


def outcome(project, *flags):
    result = project.run("build", "--draft", *flags)
    files = sorted(project.root.glob("output/*/*/*"))
    return result.status, result.err, {path.name: path.read_bytes() for path in files}


@pytest.fixture
def game(project, tmp_path, monkeypatch):
    monkeypatch.setenv("PNPGEN_CACHE", str(tmp_path / "cache"))
    project.write("games/orchard/rulebook.md", BOOK.replace("SIZE", "9"))
    return project


def as_a_new_process():
    SHARED._stores.clear()


def without_cache(project, monkeypatch, *flags):
    with monkeypatch.context() as patch:
        patch.setattr(Compositor.__init__, "__defaults__", ("color", None))
        return outcome(project, *flags)


def test_after_any_edits_a_build_is_that_of_a_run_without_a_cache(game, monkeypatch):
    chance, fruit, rules = random.Random(1), game.read(FRUIT), game.read(GAME)
    for _ in range(int(os.getenv("PNPGEN_ROUNDS", "25"))):
        name = chance.choice(["Pear", "Груша", "梨", "Pear " * 30, "a*b*c"])
        cost = chance.choice(["3", "3", "4"])
        book = BOOK.replace("WORD", chance.choice(["One", "**Two** 🍎", ":nothing:"]))
        edits = [
            (FRUIT, fruit.replace("name: Pear", f"name: {name}")),
            (GAME, rules.replace("pick_cost: 3", f"pick_cost: {cost}")),
            ("games/orchard/rulebook.md", book.replace("SIZE", chance.choice(["9", "12", "4"]))),
            ("layouts/theme.yaml", f"colors: {{ink: {chance.choice(['black', 'navy'])}}}"),
        ]
        game.write(*chance.choice(edits))
        if chance.random() < 0.7:
            as_a_new_process()
        flags = "--players", chance.choice([3, 4]), "--ink", chance.choice(["color", "low"])
        assert outcome(game, *flags) == without_cache(game, monkeypatch, *flags)


def test_a_second_run_lays_nothing_out(game, monkeypatch):
    first = outcome(game)
    as_a_new_process()
    monkeypatch.delattr("generator.layout.compiled_layout.CompiledLayout.drawn")
    assert outcome(game) == first


@pytest.mark.parametrize("harm", ["cut", "changed", "no folder", "full"])
def test_a_cache_that_fails_only_costs_time(game, tmp_path, monkeypatch, harm):
    first = outcome(game)
    for path in (tmp_path / "cache").glob("*/*"):
        data = path.read_bytes()
        path.write_bytes(data[:-9] if harm == "cut" else data[:50] + b"?" + data[51:])
    if harm == "no folder":  # as one that is read-only is, but also for root
        monkeypatch.setenv("PNPGEN_CACHE", str(game.root / GAME))
    if harm == "full":
        monkeypatch.setattr("generator.base.limits.CACHE_BYTES", 100)
    for _ in range(2):
        as_a_new_process()
        assert outcome(game) == first


def test_two_runs_share_the_cache_at_once(game, tmp_path):
    def start(name):
        command = [sys.executable, "-m", "generator", "-C", game.root, "build", "-o", name]
        return subprocess.Popen(command, stdout=subprocess.DEVNULL)

    folders = [tmp_path / name for name in "abc"]
    assert [each.wait() for each in list(map(start, folders[:2]))] == [0, 0]
    assert start(folders[2]).wait() == 0
    assert len({next(each.rglob("rulebook.pdf")).read_bytes() for each in folders}) == 1


def test_another_version_of_the_program_uses_no_entry(game, tmp_path, monkeypatch):
    outcome(game)
    before = set((tmp_path / "cache").glob("*/*"))
    as_a_new_process()
    monkeypatch.setattr("generator.base.cache.program_version", lambda: "other")
    outcome(game)
    assert set((tmp_path / "cache").glob("*/*")) > before
