import gc

import pytest
from support import Project


@pytest.fixture(autouse=True, scope="session")
def _no_personal_settings(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        home = str(tmp_path_factory.mktemp("settings"))
        for name in ("XDG_CONFIG_HOME", "APPDATA", "PNPGEN_CACHE"):
            patch.setenv(name, home)
        patch.setenv("PNPGEN_JOBS", "1")  # the test runner uses every core already
        yield


def pytest_collection_finish():
    """Collect cycles seldom: a build makes many objects and little garbage."""
    gc.freeze()
    gc.set_threshold(100_000)


@pytest.fixture
def project(tmp_path):
    """The game `orchard`, for 2 to 4 players, with a deck `fruit`."""
    return Project.orchard(tmp_path / "project")
