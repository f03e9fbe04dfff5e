"""What a rulebook gives a translator."""

from generator.base.diagnostics import Report
from generator.project.folder import ProjectFolder
from generator.resolve.rulebook import rulebook_phrases

BOOK = """
    # Setting up

    Shuffle.

    - Deal {{ players }}.
    - {{ players }}

    # Scoring

    | Fruit | 3 |
    |---|---|
    | Apple | 💵2 |

    ```table
    id: prices
    rows: [{name: Cheap, cost: 1}]
    caption: Prices
    columns:
      - {header: Name, text: "{{ item.name }}"}
      - {text: "{{ item.cost }} coins"}
    ```

    ```draw
    height: 20
    with: {note: A note, tint: red}
    draw: [{text: Here, color: "{{ tint }}"}, {text: "{{ note }}"}]
    ```
"""


def phrases(project):
    report = Report()
    book = ProjectFolder(project.root).load("orchard", report).rulebook
    assert not report.diagnostics
    return {phrase.address: phrase.scalar.text for phrase in rulebook_phrases(book)}


def test_all_words_and_nothing_else_have_an_address(project):
    project.write("games/orchard/rulebook.md", BOOK)
    assert phrases(project) == {
        "rulebook:heading.1": "Setting up",
        "rulebook:setting_up.1": "Shuffle.",
        "rulebook:setting_up.2": "Deal {{ players }}.",
        "rulebook:heading.2": "Scoring",
        "rulebook:scoring.table.1.1.1": "Fruit",
        "rulebook:scoring.table.1.2.1": "Apple",
        "rulebook:#prices.rows.1.name": "Cheap",
        "rulebook:#prices.caption": "Prices",
        "rulebook:#prices.1.header": "Name",
        "rulebook:#prices.2.text": "{{ item.cost }} coins",
        "rulebook:scoring.draw.1.with.note": "A note",
        "rulebook:scoring.draw.1.1": "Here",
    }


def test_an_insertion_moves_no_address_of_another_section(project):
    project.write("games/orchard/rulebook.md", BOOK)
    before = phrases(project)
    project.edit("games/orchard/rulebook.md", "Shuffle.", "First sit down.\n\nShuffle.")
    after = phrases(project)
    moved = [address for address, text in before.items() if after[address] != text]
    assert moved == ["rulebook:setting_up.1", "rulebook:setting_up.2"]
