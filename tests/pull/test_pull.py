"""`pull` and `new --from URL`, against a server on the loopback interface."""

import io
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import openpyxl
import pytest
from support import Project, run

from generator.pull import download
from generator.pull.download import address_to_read

OLD = b"Name,Qty,Text\nCrow,4,Steal a pear.\nOwl,2,Look.\nDodo,1,Pass.\nJay,1,Hide a nut.\n"
NEW = b"Name,Qty,Text\nWren,1,Sing.\nCrow,4,Steal a pear.\nOwl,3,Look.\nJays,1,Hide a nut.\n"
CSV = "cards/orchard/birds.csv"


def answer(body, status="200 OK", head="", length=None):
    length = len(body) if length is None else length
    return f"HTTP/1.1 {status}\r\nContent-Length: {length}\r\n{head}\r\n".encode() + body


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        raw = self.server.answers[self.path]
        with suppress(OSError):
            for part in [raw] if isinstance(raw, bytes) else raw:
                self.wfile.write(part)


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.answers, server.asked = {}, []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def birds(project, server):
    project.write(CSV, OLD)
    set_file = f"cards: birds.csv\nsource: {server.url}/b\ncolumns: {{Qty: count}}"
    project.write("cards/orchard/birds.yaml", set_file)
    return project


def test_it_says_what_it_reads_and_which_rows_changed(birds, server):
    server.answers = {"/b": answer(b"", "307 Moved", "Location: /c\r\n"), "/c": answer(NEW)}
    result = birds.run("pull")
    assert [" ".join(line.split()) for line in result.out.splitlines()] == [
        f"Reading {server.url}/b",
        f"Reading {server.url}/c",
        f"{CSV}: 2 rows changed, 1 row added, 1 row removed",
        "added row 2 Wren",
        "changed row 4 Owl Qty: 2 → 3",
        "changed row 5 Jays Name: Jay → Jays",
        "removed row 4 Dodo",
    ]
    assert (result.status, birds.read(CSV)) == (0, NEW.decode())
    assert "no row changed" in birds.run("pull").out


def test_local_work_is_never_lost(birds, server):
    server.answers = {"/b": answer(NEW)}
    assert birds.run("pull").status == 0
    (kept,) = birds.root.glob(".pnpgen/replaced/*")
    assert kept.read_bytes() == OLD
    birds.edit(CSV, "Wren", "My wren")
    refused = birds.run("pull")
    assert (refused.status, "edited since the last pull" in refused.err) == (1, True)
    assert "My wren" in birds.read(CSV)


def test_a_renamed_column_is_told_once(birds, server):
    server.answers = {"/b": answer(OLD.replace(b"Text", b"Rules"))}
    told = birds.run("pull").out.splitlines()[1:]
    assert told == [f"{CSV}: column `Rules` added, column `Text` removed"]


def test_a_build_reads_no_address(birds, server):
    assert birds.build().pieces["birds/owl"]["count"] == 2
    assert server.asked == []


def dripping():
    yield b"HTTP/1.1 200 OK\r\nX-Slow: "
    for _ in range(40):
        time.sleep(0.05)
        yield b"."


CHUNKED = b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n"
FAILURES = {
    "sign in": answer(b"\n<!DOCTYPE html><title>Sign in</title>"),
    "web page": answer(b"Log in,<a>here</a>\nor,leave\n", head="Content-Type: text/html\r\n"),
    "anyone with the link": answer(NEW, "403 Forbidden"),
    "500": answer(NEW, "500 Error"),
    "206": answer(NEW[:27], "206 Partial Content"),
    "JSON": answer(b'{"error": "quota"}'),
    "lists nothing": answer(b""),
    "none of its columns": answer(b"Error,Code\nToo many requests,7\n"),
    "in cell B2": answer(b"Name,Qty\nOwl,#REF!\n"),
    "was cut": answer(NEW[:27], length=len(NEW)),
    "cut before": CHUNKED + b"1b\r\n" + NEW[:27] + b"\r\n",
    "file's end": b"HTTP/1.0 200 OK\r\n\r\n" + NEW[:35],
    "larger than": answer(NEW, length=10**9),
    "8 MB": CHUNKED + b"900000\r\n" + b"a,b\n" * 0x240000,
    "not an http": answer(b"", "302 Found", "Location: ftp://127.0.0.1:{port}/b\r\n"),
    "302": answer(b"", "302 Found", "Location: /b\r\n"),
    "cannot read": b"hello\r\n",
    "workbook": answer(b"PK\x03\x04"),
}


@pytest.mark.parametrize("said", FAILURES)
def test_a_failure_leaves_the_old_file_whole(birds, server, said):
    server.answers["/b"] = FAILURES[said].replace(b"{port}", b"%d" % server.server_port)
    result = birds.run("pull")
    assert (result.status, birds.read(CSV)) == (1, OLD.decode())
    assert said in result.err
    assert "birds.yaml:2" in result.err


def test_a_server_that_drips_is_given_up(birds, server, monkeypatch):
    monkeypatch.setattr(download, "SECONDS", 0.3)
    server.answers["/b"] = dripping()
    assert "took more than" in birds.run("pull").err
    assert birds.read(CSV) == OLD.decode()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("http://", "file://", "not an http"),
        ("http://", "http://me:secret@", "password"),
        ("birds.csv", "../../../birds.csv", "outside the project"),
        ("birds.csv", "../../NOTES.txt", "only to the set's own folder"),
        ("birds.csv", "fruit.yaml", "is for a spreadsheet"),
        ("source:", "# source:", "no set has a `source`"),
    ],
)
def test_a_wrong_set_is_refused_before_anything_is_read(birds, server, old, new, said):
    birds.edit("cards/orchard/birds.yaml", old, new)
    result = birds.run("pull")
    assert (result.status, said in result.err, server.asked) == (1, True, [])


def test_sets_share_a_workbook_that_is_not_there_yet(project, server):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for name in ("Owl", "Elm"):
        sheet = book.create_sheet(name)
        sheet.append(["Name"])
        sheet.append([name])
        text = f"cards: all.xlsx\nsheet: {name}\nsource: {server.url}/w"
        project.write(f"cards/orchard/{name.lower()}s.yaml", text)
    book.save(data)
    server.answers["/w"] = answer(data.getvalue())
    assert (project.run("pull").status, server.asked) == (0, ["/w"])
    assert {"owls/owl", "elms/elm"} <= project.build().pieces.keys()


def test_a_new_game_starts_from_an_address_and_pulls_from_it(tmp_path, server):
    server.answers["/my%20list?a=1"] = answer(OLD)
    made = run("new", "g", "--from", f"{server.url}/my list?a=1#top", cwd=tmp_path)
    assert (made.status, made.out.split()[:2]) == (0, ["Reading", f"{server.url}/my%20list?a=1"])
    server.answers["/my%20list?a=1"] = answer(NEW)
    project = Project(tmp_path / "g")
    assert project.run("pull").status == 0
    assert project.build().pieces["cards/owl"]["count"] == 3


def test_a_sign_in_page_makes_no_game(tmp_path, server):
    server.answers["/b"] = FAILURES["sign in"]
    assert run("new", "g", "--from", f"{server.url}/b", cwd=tmp_path).status == 1
    assert not (tmp_path / "g").exists()


@pytest.mark.parametrize(
    ("link", "suffix", "read"),
    [
        ("d/1A_b-c/edit?gid=7#gid=9", ".csv", "d/1A_b-c/export?format=csv&gid=9"),
        ("u/1/d/1A/edit?usp=sharing", ".tsv", "d/1A/export?format=tsv"),
        ("d/1A/edit#gid=5&range=B2", ".xlsx", "d/1A/export?format=xlsx"),
        ("d/e/2PACX-1/pubhtml?gid=3", ".csv", "d/e/2PACX-1/pub?output=csv&gid=3"),
        ("d/1A/gviz/tq?tqx=out:csv", ".csv", "d/1A/gviz/tq?tqx=out:csv"),
    ],
)
def test_a_google_link_becomes_that_of_its_export(link, suffix, read):
    start = "https://docs.google.com/spreadsheets/"
    assert address_to_read(start + link, suffix) == start + read


@pytest.mark.parametrize(
    ("link", "address"),
    [
        (
            "www.dropbox.com/s/a/c.csv?rlkey=k&dl=0",
            "www.dropbox.com/s/a/c.csv?rlkey=k&dl=1",
        ),
        ("1drv.ms/x/s!Ab?e=1", "1drv.ms/x/s!Ab?e=1&download=1"),
        ("github.com/a/b/blob/main/c.csv", "github.com/a/b/raw/main/c.csv"),
        ("cloud.example/s/AbCdEfGhIjKlMnO", "cloud.example/s/AbCdEfGhIjKlMnO/download"),
    ],
)
def test_a_link_that_shares_a_file_leads_to_the_file(link, address):
    assert address_to_read(f"https://{link}", ".csv") == f"https://{address}"


def test_a_cookie_is_kept_across_a_redirect(birds, server, monkeypatch):
    cookies, get = [], Handler.do_GET
    monkeypatch.setattr(Handler, "do_GET", lambda h: (cookies.append(h.headers["Cookie"]), get(h)))
    moved = answer(b"", "302 Found", "Location: /c\r\nSet-Cookie: guest=1\r\n")
    server.answers = {"/b": moved, "/c": answer(NEW)}
    assert (birds.run("pull").status, cookies) == (0, [None, "guest=1"])
