"""The address to read for a link as it was copied from a browser."""

import re
from pathlib import PurePosixPath
from urllib.parse import SplitResult, parse_qs, quote, unquote, urlencode, urlsplit, urlunsplit

from generator.base.diagnostics import Fault
from generator.base.paths import SPREADSHEETS

_GOOGLE_SHEET = re.compile(r"(?:/a/[^/]+)?/spreadsheets(?:/u/[0-9]+)?/d/(e/)?([\w-]+)(/.*)?")
_GOOGLE_FORMATS = {".tsv": "tsv", ".xlsx": "xlsx", ".xlsm": "xlsx", ".ods": "ods"}
_URL_SIGNS = "%/:?=&+,;@!$'()*[]~"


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
    """For a Google sheet, its export as a file with this suffix. Any other address is its own."""
    parts = checked(link)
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


def file_name_for(address: str, data: bytes) -> str:
    """A name for what was downloaded, with the suffix that its content calls for."""
    named = PurePosixPath(unquote(urlsplit(address).path))
    is_usable = named.suffix.lower() in SPREADSHEETS and re.fullmatch(r"\w[\w -]{0,59}", named.stem)
    suffix = ".tsv" if named.suffix.lower() == ".tsv" else ".csv"
    if data.startswith(b"PK"):
        suffix = ".ods" if b"opendocument.spreadsheet" in data[:200] else ".xlsx"
    return (named.stem if is_usable else "cards") + suffix
