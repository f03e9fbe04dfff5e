"""A rulebook's table of contents, page references and links."""

import ctypes
import re

import pypdfium2.raw as raw
import pytest

BOOK = "games/orchard/rulebook.md"
RULES = """
```contents
depth: 2
```

A score is a [score](#final-score), on page {{ pages.final_score }}. See <https://example.org/a?b=1>.

```break
```

# Set-up

## Cards {#deck}

### Not listed

```break
```

# Final score

Back to [**{{ cards.fruit.apple.name }}s**](#deck), or [the shop](www.example.org).
"""


def links(output, name, number):
    """The words under each link, and its address or the page that it leads to."""
    pdf, page, found = output.pdf(name), output.page(name, number), []
    at, link, area = ctypes.c_int(), raw.FPDF_LINK(), raw.FS_RECTF()
    while raw.FPDFLink_Enumerate(page, at, link):
        raw.FPDFLink_GetAnnotRect(link, area)
        box = area.left + 1, area.bottom + 3, area.right - 1, area.top - 3
        words = output.text_page(name, number).get_text_bounded(*box).strip()
        if destination := raw.FPDFLink_GetDest(pdf, link):
            found.append((words, raw.FPDFDest_GetDestPageIndex(pdf, destination) + 1))
        else:
            address = ctypes.create_string_buffer(200)
            raw.FPDFAction_GetURIPath(pdf, raw.FPDFLink_GetAction(link), address, 200)
            found.append((words, address.value.decode()))
    return found


@pytest.mark.parametrize(("name", "before"), [("rulebook.pdf", 0), ("all.pdf", 2)])
def test_contents_references_and_links_lead_to_their_pages(project, name, before):
    project.write(BOOK, RULES)
    output = project.build("--single")
    address = "https://example.org/a?b=1"
    assert sorted(links(output, name, before + 1), key=str) == [
        ("3", before + 3),
        ("Cards 2", before + 2),
        ("Final score 3", before + 3),
        ("Set-up 2", before + 2),
        (address, address),
        ("score", before + 3),
    ]
    assert links(output, name, before + 3) == [
        ("Apples", before + 2),
        ("www.example.org", "https://www.example.org"),
    ]
    text = output.text(name)
    assert "A score is a score, on page 3." in text and "#" not in text


def test_a_page_number_is_a_number(project):
    project.write(BOOK, "# A\n\nPages {{ pages.a }} to {{ pages.a + 1 }}{{ '!' if pages.a == 1 }}")
    assert "Pages 1 to 2!" in project.build().text("rulebook.pdf")


def test_a_link_changes_no_fingerprint(project):
    project.write(BOOK, "# Start\n\nGo to the start now.")
    plain = project.build().manifest["build"]
    project.edit(BOOK, "the start", "[the start](#start)")
    assert project.build().manifest["build"] == plain


def test_a_translation_keeps_references_and_links(project):
    project.write("cards/orchard/fruit.yaml", "title: '1'\ntokens: [{id: a}]")
    project.write(BOOK, "Read [the end](#end), page {{ pages.end }}.\n\n```break\n```\n\n# End")
    project.run("translate", "update", "orchard", "--lang", "de")
    german = {"Read": "Lies den Schluss, Seite {{ pages.end }}.", "End": "Schluss", "Orch": "Obst"}
    catalog = project.read("games/orchard/locales/de.po")
    for start, text in german.items():
        catalog = re.sub(rf'(msgid "{start}.*"\nmsgstr )""', rf'\1"{text}"', catalog)
    project.write("games/orchard/locales/de.po", catalog)
    assert sorted(links(project.build("--lang", "de"), "rulebook.pdf", 1)) == [
        ("2", 2),
        ("Schluss", 2),
    ]


def test_a_broken_link_warns_and_a_broken_reference_stops(project):
    project.write(BOOK, "# Setup\n\nSee [this](#stup).")
    result = project.run("build")
    assert result.status == 0 and "rulebook.md:3:" in result.err and "`setup`" in result.err
    project.write(BOOK, "# Setup\n\nSee page {{ pages.stup }}.")
    assert "`setup`" in project.errors()
    project.write(
        BOOK, "Page {{ pages.aid }}.\n\n```page\nid: aid\nwhen: false\ndraw: {text: A}\n```"
    )
    assert "does not print" in project.errors()


def test_a_layouts_own_field_called_pages_keeps_its_value(project):
    project.write(
        "layouts/orchard/note.yaml",
        "fields: {pages: {type: text, default: many}}\ndraw: {text: '{{ pages }}'}",
    )
    project.write(BOOK, "```draw\nlayout: note\nheight: 10\n```")
    assert "many" in project.build().text("rulebook.pdf")
