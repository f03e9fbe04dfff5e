"""Work that is shared among processes gives what one process gives."""

import pytest

from generator.base import parallel
from generator.build import contents

CARDS = "".join(
    f"- {{id: c{n}, name: Card {n % 9}, icon: {'🍎🍐🍇'[n % 3]}, image: {'art.svg' * (n == 19)}}}\n"
    for n in range(20)
)

pytestmark = [
    pytest.mark.filterwarnings("ignore:.*fork"),
    pytest.mark.parametrize("players", ["4", "all"]),
]


@pytest.fixture(params=["fork", "spawn"], autouse=True)
def _start_method(request, monkeypatch, project):
    """Windows and macOS spawn their workers."""
    if request.param == "fork" and parallel.sys.platform != "linux":
        pytest.skip("workers are forked on Linux only")
    project.write("games/orchard/art.svg", '<svg viewBox="0 0 9 9"><circle r="9"/></svg>')
    project.write("cards/orchard/fruit.yaml", f"cards:\n{CARDS}")
    monkeypatch.setattr(contents, "_SHARE", 1)
    monkeypatch.setattr(parallel, "can_fork", lambda: request.param == "fork")


def test_the_bytes_are_the_same(project, players):
    def built(jobs):
        assert project.run("--jobs", jobs, "build", "--players", players, "-o", jobs).status == 0
        folder = project.root / str(jobs)
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}

    assert built(1) == built(2)


def test_the_errors_are_the_same(project, players):
    project.edit("cards/orchard/fruit.yaml", "🍐", "nothing")
    alone = project.errors("--players", players)
    assert project.run("--jobs", 2, "build", "--players", players) == (1, "", alone)
    assert alone.count("error:") == 7
    assert not (project.root / "output").exists()
