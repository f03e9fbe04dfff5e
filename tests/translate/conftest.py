import polib
import pytest

GERMAN = {
    "game:title": "Obstgarten",
    "set:fruit.title": "Obst",
    "fruit/apple.name": "Apfel",
    "fruit/apple.text": "Nimm für 💵{{ cost }} eine **{{ cards.fruit.pear.name }}**.",
    "fruit/pear.name": "Birne",
}


class Translator:
    """Works on the orchard's PO files with polib, a reader and writer that is not the product's."""

    def __init__(self, project):
        self.project = project

    def path(self, language="de"):
        return self.project.root / f"games/orchard/locales/{language}.po"

    def run(self, command, *args, status=0):
        result = self.project.run("translate", command, "orchard", *args)
        assert result.status == status, result.err or result.out
        return result

    def po(self, language="de"):
        return polib.pofile(str(self.path(language)))

    def entries(self, language="de", obsolete=False):
        return {e.msgctxt: e for e in self.po(language) if bool(e.obsolete) == obsolete}

    def fill(self, texts=(), language="de", rest=lambda source: source):
        """`texts` is by address or by source. The other blank entries get `rest` of theirs."""
        self.run("update", "--lang", language)
        po, texts = self.po(language), dict(texts)
        for entry in po:
            given = texts.get(entry.msgctxt, texts.get(entry.msgid))
            entry.msgstr = given if given is not None else entry.msgstr or rest(entry.msgid)
        po.save()

    def line(self, text, language="de"):
        lines = self.path(language).read_text("utf-8").split("\n")
        return next(number for number, line in enumerate(lines, 1) if text in line)

    def pending(self, language="de"):
        (status,) = self.run("status", "--lang", language, "--json").json
        return {entry["address"]: entry["state"] for entry in status["entries"]}

    def fields(self, piece, *args, language="de"):
        result = self.project.run("list", "orchard", "--lang", language, "--json", *args)
        assert (result.status, result.err) == (0, "")
        return next(each for each in result.json[0]["pieces"] if each["id"] == piece)["fields"]

    def reword(self):
        self.project.edit("cards/orchard/fruit.yaml", "to take a", "to steal a")


@pytest.fixture
def measuring():
    """A test that asks for this gets notes with lengths. Laying the game out slows the others."""


@pytest.fixture
def translator(project, request, monkeypatch):
    if "measuring" not in request.fixturenames:
        monkeypatch.setattr("generator.translate.notes.spaces", lambda *arguments: {})
    return Translator(project)


@pytest.fixture
def german(translator):
    """The orchard, wholly translated."""
    translator.fill(GERMAN)
    return translator
