"""Adding and removing pieces, nodes and pictures, by the requests that the page makes."""

import json
from urllib.parse import urlsplit

import pytest
from artwork import saved
from PIL import Image

FRUIT, LIST = "cards/orchard/fruit.yaml", "cards/orchard/fruit.csv"


@pytest.mark.parametrize(
    ("start", "item", "copy", "new", "end"),
    [
        (
            "cards:\n  # first\n",
            "  - id: fig\n    name: Fig\n    text: |\n      Soft.\n",
            "  - id: fig_2\n    name: Fig 2\n    text: |\n      Soft.\n",
            "  - id: new_card\n    name: New card\n",
            "\ntitle: Fruit\n",
        ),
        (
            "cards:\n",
            "- {name: Fig, text: Soft}\n",
            "- {name: Fig 2, text: Soft}\n",
            "- {name: New card}\n",
            "",
        ),
        ("cards: [", "{name: Fig}", ", {name: Fig 2}", ", {name: New card}", "]"),
        ("Qty;Name\r\n", '2;"Fig"\r\n', '2;"Fig 2"\r\n', ";New card\r\n", ";\r\n"),
    ],
    ids=["block", "lines", "flow", "csv"],
)
def test_pieces_come_and_go_in_the_files_own_style(project, serve, start, item, copy, new, end):
    project.write(FRUIT, "cards: fruit.csv\ncolumns: {Qty: count}")
    path = project.write(LIST if "Qty" in start else FRUIT, (start + item + end).encode())
    client = serve(edit=True)
    assert client.call("piece", id="fruit/fig", action="duplicate")["id"] == "fruit/fig_2"
    assert client.call("piece", id="fruit", action="add")["id"] == "fruit/new_card"
    assert path.read_bytes().decode() == start + item + copy + new + end
    client.call("piece", id="fruit/fig_2", action="remove")
    assert path.read_bytes().decode() == start + item + new + end
    assert list(project.build().pieces) == ["fruit/fig", "fruit/new_card"]
    for _ in range(3):
        client.call("undo")
    assert path.read_bytes().decode() == start + item + end
    assert b"only piece" in client.post("piece", id="fruit/fig", action="remove").body


def test_a_field_without_a_column_gets_one(project, serve):
    project.write(FRUIT, "cards: fruit.csv")
    project.write(LIST, "My list\nName,Text\nFig,Soft.\nNut\n")
    client = serve(edit=True)
    counts = [row["values"][0] for row in client.call("table", set="fruit")["rows"]]
    client.call("save", [{"key": c["key"], "version": c["version"], "text": "3"} for c in counts])
    assert project.read(LIST) == "My list\nName,Text,count\nFig,Soft.,3\nNut,,3\n"


def test_an_upload_is_a_picture_in_the_games_folder_over_nothing(project, serve):
    client, picture = serve(edit=True), saved(Image.new("RGB", (9, 9)), "PNG")
    page = {"Origin": f"http://{urlsplit(client.url).netloc}", "X-Secret": client.secret}

    def upload(name, data=picture, headers=page):
        return client.get("/edit/upload", headers, "POST", data, name=name)

    names = [json.loads(upload(name).body)["name"] for name in ("My Fig.PNG", "../../my fig.png")]
    assert names == ["art/my_fig.png", "art/my_fig-2.png"]
    refused = [upload("a.yaml"), upload("a.png", b"words"), upload("a.svg", b"<html>")]
    assert [each.status for each in refused] == [409] * 3
    assert upload("a.png", headers=page | {"X-Secret": "x"}).status == 403
    assert sorted(each.name for each in project.root.rglob("*.png")) == [
        "my_fig-2.png",
        "my_fig.png",
    ]


def test_a_layout_that_only_extends_gets_its_first_node(project, serve):
    project.write("layouts/orchard/own.yaml", "extends: basic\n")
    project.edit(FRUIT, "title: Fruit", "layout: own")
    serve(edit=True).call("layout", layout="own", action="text", content="Hi")
    node = "{text: Hi, left: 10, top: 10, width: 30, height: 10}"
    assert project.read("layouts/orchard/own.yaml") == f"extends: basic\ndraw:\n  - {node}\n"


def test_keywords_are_among_the_rules(project, serve):
    project.edit(
        "games/orchard/game.yaml",
        "rules:",
        "keywords: {ripe: {name: Ripe, reminder: Eat it.}}\nrules:",
    )
    sections = {each["title"]: each["values"] for each in serve(edit=True).call("rules")}
    assert [value["text"] for value in sections["Keywords"]] == ["Ripe", "Eat it."]


@pytest.mark.parametrize("template", ["trading", "drawn", "race", "wargame"])
def test_every_set_of_a_template_takes_a_new_piece(project, serve, tmp_path, template):
    assert project.run("new", project.root, "--template", template).status == 0
    client = serve(edit=True, game=project.root.name.replace("_", "-"))
    sets = client.call("table")["sets"]
    assert client.view()["game"] != "orchard" and sets
    for name in sets:
        assert client.call("piece", id=name, action="add")["id"].startswith(name)
        assert client.view()["diagnostics"] == []
