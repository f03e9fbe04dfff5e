"""What `build` says, and several papers in one call."""

from support import Project


def test_each_paper_is_built(tmp_path):
    result = Project.orchard(tmp_path).run("build", "--paper", "a4", "--paper", "letter")
    assert result.status == 0
    assert sorted(path.name for path in tmp_path.glob("output/*/*")) == ["en-4p-a4", "en-4p-letter"]


def test_a_paper_that_is_too_small_does_not_stop_the_next(tmp_path):
    result = Project.orchard(tmp_path).run("build", "--paper", "50x50", "--paper", "letter")
    assert result.status == 1
    assert [path.name for path in tmp_path.glob("output/*/*")] == ["en-4p-letter"]


def test_replacing_a_build_of_another_ink_or_backs_is_mentioned(tmp_path):
    project = Project.orchard(tmp_path)
    assert "replaces" not in project.run("build", "--ink", "low", "--backs", "none").out
    assert "replaces a build made with --ink low --backs none" in project.run("build").out
    assert "replaces" not in project.run("build").out


def test_a_build_in_the_games_own_language_names_the_others(tmp_path):
    project = Project.orchard(tmp_path)
    assert "--lang" not in project.run("build").out
    for tag in ("de", "fr"):
        project.run("translate", "update", "orchard", "--lang", tag)
    assert "also in de, fr: add --lang de" in project.run("build").out
    assert "--lang" not in project.run("build", "--lang", "en").out
