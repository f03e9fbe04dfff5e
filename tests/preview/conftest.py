import io
import json
import queue
import threading
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest
from chromium import chromium
from PIL import Image

from generator.preview.server import Preview
from generator.project.folder import ProjectFolder


class Client:
    """Asks what the page asks."""

    def __init__(self, url):
        self.url = url
        self.secret = urlsplit(url).fragment.removeprefix("edit=")
        self.revision = self.json("/revision")["revision"]

    def get(self, path, headers=(), method="GET", body=None, **query):
        connection = HTTPConnection(urlsplit(self.url).netloc, timeout=30)
        try:
            target = f"{path}?{urlencode(query)}" if query else path
            connection.request(method, target, body, headers=dict(headers))
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def json(self, path, **query):
        response = self.get(path, **query)
        assert response.status == 200, response.body
        return json.loads(response.body)

    def post(self, name, edits=(), headers=(), **query):
        own = {"Origin": f"http://{urlsplit(self.url).netloc}", "X-Secret": self.secret}
        sent = {name: value for name, value in (own | dict(headers)).items() if value}
        return self.get(f"/edit/{name}", sent, "POST", json.dumps(edits), **query)

    def call(self, name, edits=(), **query):
        response = self.post(name, edits, **query)
        assert response.status == 200, response.body
        return json.loads(response.body)

    def view(self, **query):
        view = self.json("/view", **query)
        return {**view, "items": {each["id"]: each for each in view["items"]}}

    def picture(self, side, dpi=72):
        response = self.get(f"/pictures/{side['picture']}-{dpi}.png")
        assert response.status == 200, response.body
        return Image.open(io.BytesIO(response.body))

    def saved(self):
        """Waits for the next save to be noticed, and gives its paths."""
        news = self.json("/revision", after=self.revision)
        assert news["revision"] != self.revision, "no save was noticed"
        self.revision = news["revision"]
        return news["saved"]

    def until(self, holds, **query):
        """The first view, after a save, of which that holds. A save may arrive in parts."""
        while True:
            self.saved()
            if holds(view := self.view(**query)):
                return view


@pytest.fixture
def serve(project, monkeypatch):
    """Starts the preview of `project`."""
    monkeypatch.chdir(project.root)
    started = []

    def start(*, edit=False, game="orchard", folder=None):
        preview = Preview(folder or ProjectFolder(project.root), game, 0, edit=edit)
        urls = queue.SimpleQueue()
        thread = threading.Thread(target=preview.run, args=(urls.put,), daemon=True)
        started.append((preview, thread))
        thread.start()
        return Client(urls.get(timeout=30))

    yield start
    for preview, thread in started:
        preview.watcher.stop.set()
        thread.join()


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    """A script's error, a refusal by the page's policy or a request elsewhere fails the test."""
    page = browser.new_page(viewport={"width": 1200, "height": 700})
    faults, page.requested = [], []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda said: "Policy" in said.text and faults.append(said.text))
    page.on("request", lambda request: page.requested.append(request.url))
    yield page
    page.close()
    assert faults == []
    assert all(url.startswith("http://127.0.0.1:") for url in page.requested)
