"""A name that a project declares wins over a built-in one, and bundled nodes keep their own."""

import pytest

FRUIT = "cards/orchard/fruit.yaml"


@pytest.mark.parametrize("name", ["face", "ink", "labelled", "position", "side", "body", "zoom"])
def test_a_field_may_have_the_name_of_something_built_in(project, name):
    def built(field):
        project.write(FRUIT, f"layout: own\ncards: [{{name: Apple, text: Crisp, {field}: Mine}}]")
        project.write(
            "layouts/own.yaml",
            f"extends: basic\nfields: {{{field}: text}}\n"
            f'draw: [{{text: "{{{{ {field} }}}}", x: 50%, y: 85%, width: 9, height: 5}}]',
        )
        return project.build()

    plain = built("other").pieces["fruit/apple"]["fingerprint"]
    taken = built(name)
    assert "Mine" in taken.text("cards.pdf")
    assert taken.pieces["fruit/apple"]["fingerprint"] == plain


def test_a_backs_own_field_wins_over_the_pieces_position(project):
    project.write(
        "layouts/rear.yaml",
        'fields: {position: text, text: text}\ndraw: [{text: "{{ text }}", in: safe}]',
    )
    back = '{layout: rear, position: Keeper, text: "As {{ position }}"}'
    project.write(FRUIT, f'back: {back}\ncards: [{{name: "No. {{{{ position }}}}", id: a}}]')
    built = project.build()
    assert built.text_in(built.placements("fruit/a")[0]) == "No. 1"
    assert built.text_in(built.placements("fruit/a", "back")[0]) == "As Keeper"
