"""What stays, what is marked and what is listed while the files have errors."""

from support import ROOT

FRUIT = "cards/orchard/fruit.yaml"
GAME = "games/orchard/game.yaml"
GERMAN = "games/orchard/locales/de.po"


def pictures(view):
    return {id: each["front"]["picture"] for id, each in view["items"].items()}


def faulty(view):
    return [id for id, each in view["items"].items() if each["faulty"]]


def entries(**texts):
    return "".join(
        f'msgctxt "{address}"\nmsgid "{source}"\nmsgstr "{text}"\n\n'
        for address, source, text in texts.values()
    )


def test_a_new_language_marks_every_piece_counts_every_text_and_shows_each_translation(
    project, serve
):
    cards = "".join(f"  - {{id: n{n}, name: Nut {n}, text: Hard {n}}}\n" for n in range(15))
    project.write(FRUIT, f"title: Nuts\nback: none\ncards:\n{cards}")
    project.write(GERMAN, "")
    client = serve()
    view = client.view(lang="de")
    assert (len(faulty(view)), view["errors"]) == (15, 2 * 15 + 2)  # and the two titles
    project.write(GERMAN, entries(name=("fruit/n14.name", "Nut 14", "Walnuss")))
    view = client.until(lambda view: view["errors"] == 31, lang="de")
    assert "Walnuss" in view["items"]["fruit/n14"]["text"]


def test_emptying_a_shared_translation_keeps_the_pictures_of_all_that_print_it(project, serve):
    deck = "defaults: {type: Nut}\nback: none\ncards: [{id: a}, {id: b}, {id: c, type: ''}]"
    project.write(FRUIT, deck)
    german = entries(
        title=("game:title", "Orchard", "Garten"),
        set=("set:fruit.title", "fruit", "Obst"),
        type=("set:fruit.defaults.type", "Nut", "Nuss"),
    )
    project.write(GERMAN, german)
    client = serve()
    old = client.view(lang="de")
    assert old["errors"] == 0
    project.edit(GERMAN, '"Nuss"', '""')
    view = client.until(lambda view: view["errors"], lang="de")
    assert (pictures(view), faulty(view)) == (pictures(old), ["fruit/a", "fruit/b"])
    assert not any("change" in each for each in view["items"].values())


def test_a_rule_with_no_value_is_an_error_at_its_line_and_spoils_no_picture(project, serve):
    project.edit(FRUIT, "💵{{ cost }} ", "")
    project.write("games/orchard/rulebook.md", "Pay {{ cards.fruit.apple.cost }} coins.\n")
    client = serve()
    old = pictures(client.view())
    project.edit(GAME, "pick_cost: 3", "pick_cost:")
    view = client.until(lambda view: view["errors"])
    assert [view["diagnostics"][0][key] for key in ("file", "line")] == [GAME, 6]
    assert (pictures(view), view["outdated"]) == (old, True)


def test_pieces_go_back_when_only_the_rulebook_shows_the_error(project, serve):
    project.write("games/orchard/rulebook.md", "Pay {{ rules.pick_cost + 1 }} coins.\n")
    client = serve()
    old = pictures(client.view())
    project.edit(GAME, "pick_cost: 3", "pick_cost: x")
    client.saved()
    assert client.json("/check")["outdated"]
    assert pictures(client.view()) == old
    project.edit(GAME, "pick_cost: x", "pick_cost: y")
    client.saved()
    assert pictures(client.view()) == old


def test_the_marks_outlast_a_save_that_changes_nothing(project, serve):
    client = serve()
    client.view()
    project.edit(FRUIT, "3 * players", "2 * players")
    apple = client.until(lambda view: "change" in view["items"]["fruit/apple"])["items"]
    for name, text in ((FRUIT, project.read(FRUIT)), ("notes.md", "Ideas")):
        project.write(name, text)
        assert client.until(lambda view: True)["items"] == apple
    assert [apple["fruit/apple"]["before"]["copies"], apple["fruit/apple"]["copies"]] == [12, 8]


def test_a_piece_has_only_its_own_errors(project, serve):
    project.edit(FRUIT, "name: Pear", "name: Pear\n    text: " + "Ripe. " * 900)
    items = serve().view()["items"]
    assert "diagnostics" not in items["fruit/apple"]
    assert [each["code"] for each in items["fruit/pear"]["diagnostics"]] == ["overflow"]


def test_a_font_that_is_added_during_an_error_leaves_the_pictures(project, serve):
    client = serve()
    client.view()
    project.edit(FRUIT, "name: Pear", "nmae: Pear")
    client.until(lambda view: view["errors"])
    project.write("fonts/own.ttf", (ROOT / "fonts/righteous/Righteous_400Regular.ttf").read_bytes())
    view = client.until(lambda view: True)
    assert client.picture(view["items"]["fruit/apple"]["front"]).size == (197, 267)


def test_each_finding_is_outlined_on_its_own_piece(project, serve):
    layout = """
        fields: {name: text}
        draw:
          - {text: "{{ name }}", left: 6, top: 6, width: 50, align: left}
          - {left: 30, top: 4, width: 25, height: 10, fill: black}
        """
    project.write("layouts/badge.yaml", layout)
    long = "A name that runs under the badge"
    project.write(FRUIT, f"layout: badge\ncards: [{{id: a, name: {long}}}, {{id: b, name: Fig}}]")
    items = serve().view()["items"]
    (finding,) = project.run("check", "--json").json["diagnostics"]
    (outline,) = items["fruit/a"]["outlines"]
    assert (finding["code"], outline["side"]) == ("covered", "front")
    assert [round(length, 2) for length in outline["rect"]] == finding["rect_mm"]
    assert "outlines" not in items["fruit/b"]
