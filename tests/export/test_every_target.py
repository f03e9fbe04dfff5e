"""Both games go to every target, although they are strict."""

import pytest
from support import Project, sweep

TARGETS = ("press", "png", "tgc", "mpc", "tts", "vtt")
ALL = [(game, target) for game in ("eco-town", "vice-city") for target in TARGETS]


@pytest.mark.parametrize(("game", "target"), sweep([("eco-town", "mpc")], ALL))
def test_a_bundled_game_exports(tmp_path, game, target):
    result = Project.bundled(tmp_path, game).run("export", target, game)
    assert (result.status, "warning" in result.err) == (0, False), result.err
    assert list(tmp_path.glob(f"output/{game}/*-{target}/export.json"))
