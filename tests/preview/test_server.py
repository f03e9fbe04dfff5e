import socket


def test_other_host_names_and_other_sites_are_refused(serve):
    client = serve()
    hosts = ("localhost:9000", "127.0.0.1", "game.example", "localhost.game.example", "")
    statuses = [client.get("/view", {"Host": host}).status for host in hosts]
    assert statuses == [200, 200, 403, 403, 403]
    assert client.get("/view", {"Sec-Fetch-Site": "cross-site"}).status == 403
    assert client.get("/", {"Sec-Fetch-Site": "cross-site"}).status == 200


def test_it_serves_its_own_page_and_no_file(serve):
    client = serve()
    assert client.url.startswith("http://127.0.0.1:")
    policy = client.get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    for path in (
        "/games/orchard/game.yaml",
        "/../server.py",
        "/%2e%2e/session.py",
        "/pictures/0-72.png",
    ):
        assert client.get(path).status == 404
    assert client.get("/download", file="../games/orchard/game.yaml").status == 409
    assert client.get("/view", method="POST").status == 403


def test_a_huge_piece_gets_a_picture_of_bounded_size(project, serve):
    project.write("cards/orchard/mat.yaml", "size: 2000x2000\ncards: [{id: mat}]")
    client = serve()
    picture = client.picture(client.view()["items"]["mat/mat"]["front"], dpi=900)
    assert picture.size == (4000, 4000)


def test_a_port_in_use_gets_a_clear_error(project):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = project.run("preview", "--port", port)
    assert result.status == 1
    assert f"cannot listen on port {port}: it is in use" in result.err
    assert "--port 0" in result.err


def test_an_unknown_game_is_a_wrong_call(project):
    result = project.run("preview", "orchid")
    assert result.status == 2
    assert "did you mean `orchard`?" in result.err
