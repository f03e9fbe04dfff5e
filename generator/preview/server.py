"""The preview's HTTP server, for this machine only. No URL is ever used as a file path."""

import errno
import gc
import json
import re
import secrets
import socket
import sys
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from generator.base import limits
from generator.base.diagnostics import Fault, ProjectError, UsageError
from generator.base.paths import BUNDLED
from generator.base.reads import digest
from generator.edit.edits import Edit
from generator.preview.downloads import ZIP_NAME
from generator.preview.editing import Editing
from generator.preview.session import Session
from generator.project.folder import ProjectFolder
from generator.project.watch import Watcher, crash

_ADDRESS = "127.0.0.1"
# Allow any port, so that a tunnel works. Refuse other host names, to stop DNS rebinding.
_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)
_PICTURE = re.compile(r"/pictures/([0-9a-g]{1,40})-([1-9][0-9]{1,2})\.png")
_REQUEST_BYTES = 4_000_000
_LONGEST_WAIT = 25.0
_IDLE_SECONDS = 2.0
_GC_THRESHOLD = 100_000  # objects
# For names on the page, if the system has no Chinese font.
_CHINESE_FONT = BUNDLED / "fonts" / "noto-sans-cjk" / "NotoSansCJK-Regular.ttc"
_CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class _Reply(NamedTuple):
    body: bytes
    type: str
    status: HTTPStatus = HTTPStatus.OK
    cacheable: bool = False


class Preview(ThreadingTCPServer):
    """Opens its port when it is created, and answers requests during `run`."""

    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use

    def __init__(self, project: ProjectFolder, game: str, port: int, *, edit: bool = False) -> None:
        self.session = Session(project, game)
        self.editing = Editing(self.session) if edit else None
        self.secret = secrets.token_urlsafe(18)
        self.name = digest(str(project.root)).hex()  # under which the page keeps unsaved text
        self.watcher = Watcher(project)
        self.last_reply = time.monotonic()
        files = (Path(__file__).parent / "page").iterdir()
        self.page = {
            f"/{file.name}".removesuffix("index.html"): _Reply(file.read_bytes(), type)
            for file in files
            if (type := _CONTENT_TYPES.get(file.suffix))
        }
        try:
            super().__init__((_ADDRESS, port), _Handler)
        except OSError as error:
            why = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
            hint = "choose another with --port, or let --port 0 pick a free one"
            raise Fault(f"cannot listen on port {port}: {why}", hint, code="port") from None

    def run(self, ready: Callable[[str], None]) -> None:
        """Serve until Ctrl-C or until the watcher stops. `ready` is called with the URL."""
        serving = threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True)
        try:
            for saved in self.watcher.saves():
                if not saved:
                    serving.start()
                    # A browser sends no fragment to a server, so the secret is in no log.
                    fragment = f"#edit={self.secret}" if self.editing else ""
                    ready(f"http://{_ADDRESS}:{self.server_address[1]}/{fragment}")
                elif not (self.editing and self.editing.is_own_save(saved)):
                    self.session.reload(saved)
        finally:
            if serving.is_alive():
                self.shutdown()
            self.server_close()
            self.session.close()

    def service_actions(self) -> None:
        """Collect garbage only when idle, because a collection takes as long as a reload."""
        is_idle = time.monotonic() - self.last_reply > _IDLE_SECONDS
        lock = self.session.lock
        if is_idle and gc.get_count()[0] > _GC_THRESHOLD and lock.acquire(blocking=False):
            gc.collect()
            lock.release()

    def handle_error(self, request: socket.socket | tuple[bytes, socket.socket], _: Any) -> None:
        if not isinstance(sys.exception(), OSError):  # an OSError means the browser disconnected
            super().handle_error(request, _)


class _Handler(BaseHTTPRequestHandler):
    server: Preview
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 120
    server_version, sys_version = "pnpgen", ""

    def do_GET(self) -> None:
        self._answer(self._get)

    def do_POST(self) -> None:
        self._answer(self._post)

    def _answer(self, make_reply: Callable[[str, Mapping[str, str]], _Reply]) -> None:
        path, _, query = self.path.partition("?")
        hosts = self.headers.get_all("Host", [])
        if len(hosts) != 1 or not _HOST.fullmatch(hosts[0]):
            reply = _error(HTTPStatus.FORBIDDEN, f"Open this page as {_ADDRESS} or localhost.")
        elif path != "/" and self.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site"):
            reply = _error(HTTPStatus.FORBIDDEN, "Other sites may not use the preview.")
        else:
            try:
                reply = make_reply(path, dict(parse_qsl(query)))
            except Exception as error:
                reply = _refusal(error, as_json=self.command == "POST")
        self.server.last_reply = time.monotonic()
        self.send_response(reply.status)
        self.send_header("Content-Type", reply.type)
        self.send_header("Content-Length", str(len(reply.body)))
        caching = "private, max-age=86400, immutable" if reply.cacheable else "no-store"
        self.send_header("Cache-Control", caching)
        if self.command == "POST" and reply.status != HTTPStatus.OK:
            self.send_header("Connection", "close")  # the request's body may be unread
        self.end_headers()
        self.wfile.write(reply.body)

    def _get(self, path: str, query: Mapping[str, str]) -> _Reply:
        session = self.server.session
        if path in self.server.page:
            return self.server.page[path]
        if path == "/chinese.ttc":
            return _Reply(_CHINESE_FONT.read_bytes(), "font/collection", cacheable=True)
        if path == "/revision":
            news = session.wait(query.get("after", ""), _LONGEST_WAIT)
            return _json(news | {"editing": bool(self.server.editing), "project": self.server.name})
        if path == "/view":
            return _json(session.view(query))
        if path == "/check":
            return _json(session.check(query))
        if path == "/builds":
            return _json(session.builds(query))
        if path == "/download":
            return self._download(query, record=False)
        match = _PICTURE.fullmatch(path)
        if match and (picture := session.picture(match[1], int(match[2]))):
            return _Reply(picture, "image/png", cacheable=True)
        return _error(HTTPStatus.NOT_FOUND, "There is no such page.")

    def _post(self, path: str, query: Mapping[str, str]) -> _Reply:
        """Only these requests can write, or see a file's values as they are typed."""
        editing, headers, name = self.server.editing, self.headers, path.removeprefix("/edit/")
        if not editing:
            return _error(HTTPStatus.FORBIDDEN, "Start the preview with --edit to change files.")
        if headers.get("Origin") != f"http://{headers['Host']}":
            return _error(HTTPStatus.FORBIDDEN, "Only the preview's own page may change files.")
        secret = headers.get("X-Secret", "").encode(errors="replace")
        if not secrets.compare_digest(secret, self.server.secret.encode()):
            return _error(HTTPStatus.FORBIDDEN, "To edit, open the address that pnpgen printed.")
        body = self._body(limits.PICTURE_FILE_BYTES) if name == "upload" else self._edits()
        if body is None:
            return _error(HTTPStatus.BAD_REQUEST, "The request is too large, or no list of edits.")
        if name == "download":
            return self._download(query, record=True)
        if name not in editing.calls:
            return _error(HTTPStatus.NOT_FOUND, "There is no such page.")
        answer = editing.call(name, query, body)
        return _Reply(answer, "image/png") if isinstance(answer, bytes) else _json(answer)

    def _body(self, most: int) -> bytes | None:
        with suppress(ValueError):
            if 0 <= (length := int(self.headers.get("Content-Length", ""))) <= most:
                return data if len(data := self.rfile.read(length)) == length else None
        return None

    def _edits(self) -> list[Edit] | None:
        with suppress(ValueError, TypeError, RecursionError):
            edits = [Edit(**each) for each in json.loads(self._body(_REQUEST_BYTES) or b"")]
            texts = [text for edit in edits for text in edit if text is not None]
            if all(edit.key for edit in edits) and all(type(text) is str for text in texts):
                return edits
        return None

    def _download(self, query: Mapping[str, str], *, record: bool) -> _Reply:
        name = query.get("file", ZIP_NAME)
        type = "application/zip" if name == ZIP_NAME else "application/pdf"
        return _Reply(self.server.session.download(query, name, record=record), type)

    def end_headers(self) -> None:
        for name, value in _HEADERS.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def _json(value: object) -> _Reply:
    return _Reply(json.dumps(value).encode(), "application/json")


def _refusal(error: Exception, *, as_json: bool) -> _Reply:
    if isinstance(error, ProjectError):
        error = Fault("the game's files have errors", "mend them first")
    fault = error if isinstance(error, Fault) else crash(error)
    fault = Fault(str(error)) if isinstance(error, UsageError) else fault
    message = "; ".join(filter(None, (fault.message, fault.hint)))
    status = HTTPStatus.INTERNAL_SERVER_ERROR if fault.code == "internal" else HTTPStatus.CONFLICT
    reply = _json({"message": message, "code": fault.code})
    return reply._replace(status=status) if as_json else _error(status, message)


def _error(status: HTTPStatus, why: str) -> _Reply:
    return _Reply(why.encode(errors="replace"), "text/plain; charset=utf-8", status)
