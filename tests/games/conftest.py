import functools

import pytest
from support import Project

FOLDED = ("--box", "--booklet")
# Between them, a game's languages cover both papers, and Vice City's every number of players.
OPTIONS = {
    "eco-town": {
        "zh-CN": (),
        "en": ("--paper", "letter", *FOLDED),
        **dict.fromkeys(["de", "ar", "zh-TW"], FOLDED),
    },
    "vice-city": {
        "zh-CN": ("--players", 4),
        "en": ("--players", 2),
        "de": ("--players", 3, "--paper", "letter", *FOLDED),
    },
}


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A bundled game as it ships. Each edition is built once, for all the tests that read it."""

    @functools.cache
    def build(game, language, ink, *options):
        project = Project.bundled(tmp_path_factory.mktemp(game), game)
        return project.build("--lang", language, "--ink", ink, *OPTIONS[game][language], *options)

    return build
