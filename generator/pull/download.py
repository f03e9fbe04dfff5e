"""Downloading one spreadsheet, whole or not at all."""

import http.client
import re
import urllib.error
import urllib.request
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import PurePosixPath
from threading import Thread
from typing import Any
from urllib.parse import SplitResult, parse_qs, quote, unquote, urlencode, urlsplit, urlunsplit

from generator import __version__
from generator.base import limits
from generator.base.diagnostics import Fault
from generator.base.paths import SPREADSHEETS
from generator.load.spreadsheet.table import ZIP

_GOOGLE_SHEET = re.compile(r"(?:/a/[^/]+)?/spreadsheets(?:/u/[0-9]+)?/d/(e/)?([\w-]+)(/.*)?")
_GOOGLE_FORMATS = {".tsv": "tsv", ".xlsx": "xlsx", ".xlsm": "xlsx", ".ods": "ods"}
_URL_SIGNS = "%/:?=&+,;@!$'()*[]~"
SECONDS = 60  # for one download, with its redirects
_SHARE = "share the sheet so that anyone with the link can view it, and copy that link"
_AGAIN = "check the address and your connection, and try again"
_WEB_PAGE = re.compile(rb"(?i)(\xef\xbb\xbf)?\s*<(!|\?xml|html|head|body|meta|script|title|div)")


def download(address: str, say: Callable[[str], None]) -> bytes:
    """`say` gets each address before it is read."""
    result: Future[bytes] = Future()

    def work() -> None:
        try:
            result.set_result(_read(address, say))
        except Exception as error:
            result.set_exception(error)

    say(address)
    # A socket's own timeout starts anew with each byte, so a slow server could go on for ever.
    Thread(target=work, daemon=True).start()
    try:
        return result.result(SECONDS)
    except TimeoutError:
        raise _failed(f"the download took more than {SECONDS} seconds") from None
    except urllib.error.HTTPError as error:
        hint = {401: _SHARE, 403: _SHARE, 404: f"check the address, or {_SHARE}"}.get(error.code)
        reason = str(error.reason).partition("\n")[0][:80]
        raise _failed(f"the server answered {error.code} {reason}", hint or _AGAIN) from None
    except (http.client.IncompleteRead, ConnectionResetError):
        raise _cut() from None
    except (OSError, http.client.HTTPException, ValueError) as error:
        raise _failed(f"cannot read the address: {getattr(error, 'reason', error)}") from None


class _Redirects(urllib.request.HTTPRedirectHandler):
    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say

    def redirect_request(self, req: urllib.request.Request, *args: Any) -> Any:
        target = args[-1]
        if checked(target).scheme == "http" and req.type == "https":
            raise _failed(f"the server sends pnpgen on to {target}, which is not encrypted")
        self._say(target)
        args[0].close()  # or its body would be read, however long
        return super().redirect_request(req, *args)


def _read(address: str, say: Callable[[str], None]) -> bytes:
    request = urllib.request.Request(address, headers={"User-Agent": f"pnpgen/{__version__}"})
    cookies = urllib.request.HTTPCookieProcessor()  # some hosts set one while they redirect
    with urllib.request.build_opener(_Redirects(say), cookies).open(
        request, timeout=SECONDS
    ) as response:
        if response.status != 200:
            raise _failed(f"the server answered {response.status} {response.reason}")
        promised = response.length
        data: bytes = response.read(len(ZIP))
        most = limits.SPREADSHEET_BYTES if data == ZIP else limits.TEXT_FILE_BYTES
        if (promised or 0) <= most:
            data += response.read(most)
        if max(len(data), promised or 0) > most:
            raise _failed(f"the file is larger than {most // 10**6} MB", "split it into several")
        if len(data) < (promised or 0):
            raise _cut()
        kind = response.headers.get_content_type()
        if _WEB_PAGE.match(data) or (kind == "text/html" and b"</" in data and data[:4] != ZIP):
            hint = f"{_SHARE}; if it is shared already, copy the address of its download button"
            raise _failed("the address gives a web page, such as one to sign in", hint)
        is_json = kind == "application/json" or re.match(rb'\s*\{\s*"', data)
        if is_json and not urlsplit(address).path.lower().endswith(".json"):
            raise _failed("the address gives JSON, not a spreadsheet", _SHARE)
        # With no length and no chunks, only the end of the text shows that it is whole.
        has_length = promised is not None or response.chunked or data.startswith(ZIP)
        if not has_length and not data.rstrip(b"\0").endswith((b"\n", b"\r")):
            raise _cut()
        return data


def _cut() -> Fault:
    return _failed("the connection was cut before the file's end")


def _failed(message: str, hint: str = _AGAIN) -> Fault:
    return Fault(message, hint, code="download")


def checked(link: str) -> SplitResult:
    hint = "copy the whole link from the browser; it starts with https://"
    try:
        parts = urlsplit(link.strip())
        host, _ = (parts.hostname or "").encode("idna"), parts.port
    except ValueError:
        raise Fault(f"`{link}` is not a web address", hint, code="source") from None
    if parts.scheme not in ("http", "https") or not host or re.search(r"\s", parts.netloc):
        raise Fault(f"`{link}` is not an http or https address", hint, code="source")
    if "@" in parts.netloc:
        hint = "share the sheet by a link that needs none"
        raise Fault("the address has a user's name or password in it", hint, code="source")
    return parts


def address_to_read(link: str, suffix: str = ".csv") -> str:
    """For a Google sheet, its export as a file with this suffix. For a page that shares a file,
    that file. Any other address is its own."""
    parts = _shared_file(checked(link))
    path, query = parts.path, parts.query
    sheet = _GOOGLE_SHEET.fullmatch(path) if parts.hostname == "docs.google.com" else None
    if sheet and not (sheet[3] or "").startswith(("/export", "/gviz/")):
        given = parse_qs(query) | parse_qs(parts.fragment)  # the fragment has the open tab
        kind = _GOOGLE_FORMATS.get(suffix.lower(), "csv")
        kept = ("gid", "single", "resourcekey") if kind in ("csv", "tsv") else ("resourcekey",)
        wanted = {"output" if sheet[1] else "format": kind}
        wanted |= {key: given[key][0] for key in kept if key in given}
        path = f"/spreadsheets/d/{sheet[1] or ''}{sheet[2]}/{'pub' if sheet[1] else 'export'}"
        parts, query = parts._replace(scheme="https"), urlencode(wanted)
    path, query = (quote(text, _URL_SIGNS, errors="replace") for text in (path, query))
    return urlunsplit((parts.scheme, parts.netloc, path, query, ""))


def _shared_file(parts: SplitResult) -> SplitResult:
    def is_on(*hosts: str) -> bool:
        return f".{parts.hostname}".endswith(tuple(f".{host}" for host in hosts))

    def with_flag(name: str) -> SplitResult:
        others = [
            each for each in parts.query.split("&") if each.partition("=")[0] not in ("", name)
        ]
        return parts._replace(query="&".join([*others, f"{name}=1"]))

    if is_on("dropbox.com"):
        return with_flag("dl")
    if is_on("sharepoint.com", "1drv.ms", "onedrive.live.com"):
        return with_flag("download")
    if is_on("github.com"):
        return parts._replace(path=re.sub("^(/[^/]+/[^/]+)/blob/", r"\1/raw/", parts.path))
    if re.fullmatch(r".*/s/[A-Za-z0-9]{12,}/?", parts.path):  # Nextcloud, on any host
        return parts._replace(path=f"{parts.path.rstrip('/')}/download")
    return parts


def file_name_for(address: str, data: bytes) -> str:
    """A name for what was downloaded, with the suffix that its content calls for."""
    named = PurePosixPath(unquote(urlsplit(address).path))
    is_usable = named.suffix.lower() in SPREADSHEETS and re.fullmatch(r"\w[\w -]{0,59}", named.stem)
    suffix = named.suffix.lower() if named.suffix.lower() in (".tsv", ".json") else ".csv"
    if data.startswith(b"PK"):
        suffix = ".ods" if b"opendocument.spreadsheet" in data[:200] else ".xlsx"
    return (named.stem if is_usable else "cards") + suffix
