import io
import json
import queue
import threading
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest
from PIL import Image

from generator.preview.server import Preview
from generator.project.folder import ProjectFolder


class Client:
    """Asks what the page asks."""

    def __init__(self, url):
        self.url = url
        self.revision = self.json("/revision")["revision"]

    def get(self, path, headers=(), method="GET", **query):
        connection = HTTPConnection(urlsplit(self.url).netloc, timeout=30)
        try:
            target = f"{path}?{urlencode(query)}" if query else path
            connection.request(method, target, headers=dict(headers))
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def json(self, path, **query):
        response = self.get(path, **query)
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
    preview = Preview(ProjectFolder(project.root), "orchard", 0)
    urls = queue.SimpleQueue()
    thread = threading.Thread(target=preview.run, args=(urls.put,), daemon=True)

    def start():
        thread.start()
        return Client(urls.get(timeout=30))

    yield start
    preview.watcher.stop.set()
    if thread.is_alive():
        thread.join()
    preview.server_close()
