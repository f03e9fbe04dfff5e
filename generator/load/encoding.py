"""Reading a file as text, whatever encoding and line ends it was saved with."""

import codecs
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from generator.base import limits
from generator.base.diagnostics import Encoding, Fault, Place, Report, Source, suggest
from generator.base.paths import SPREADSHEETS, shown

_FILES: ContextVar[Mapping[Path, bytes] | None] = ContextVar("unsaved files", default=None)
SAVE_AS_UTF8 = "save the file as UTF-8 (in Excel: as “CSV UTF-8”, or as .xlsx)"
GUESSED = "the file is not UTF-8, and was read as"
UNSURE = "?"  # after the name of an encoding that `new` guessed
ANY_LANGUAGE = "*"  # for a file whose language is not known yet
_ALWAYS = "always"
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Python's codec, its usual name, and the parts of a language tag that make it a candidate. More
# candidates mean more wrong guesses: Windows-1254 and 1257 would often win over Windows-1252.
_LEGACY = {
    "gb18030": ("GBK", _ALWAYS),
    "cp1252": ("Windows-1252", _ALWAYS),
    "big5hkscs": ("Big5", "Hant HK MO TW *"),
    "cp932": ("Shift-JIS", "ja *"),
    "cp949": ("EUC-KR", "ko *"),
    "cp1250": ("Windows-1250", "bs cs hr hu pl ro sk sl sq sr *"),
    "cp1251": ("Windows-1251", "be bg mk ru sr uk *"),
    "cp1253": ("Windows-1253", "el *"),
    "cp1254": ("Windows-1254", "az tr"),
    "cp1255": ("Windows-1255", "he *"),
    "cp1256": ("Windows-1256", "ar fa ur *"),
    "cp1257": ("Windows-1257", "et lt lv"),
    "cp874": ("CP874", "th *"),
}
# Python has codecs of these names, but no program saves a table in them.
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "unicode-escape", "utf-7")


def read_source(path: Path, report: Report, language: str = "") -> Source:
    return decode_source(read_bytes(path, limits.TEXT_FILE_BYTES), shown(path), report, language)


def read_bytes(path: Path, max_size: int) -> bytes:
    if (content := _unsaved_content(path)) is not None:
        return content
    name = shown(path)
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # reading a pipe would wait for ever
            raise Fault(f"`{name}` is not a file", "put an ordinary file there")
        if status.st_size > max_size:
            raise Fault(
                f"the file is larger than {max_size // 10**6} MB",
                "shorten it, or split it into several",
                Place(Source(name)),
                code="limit",
            )
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        hint = "put the file there, or correct its name"
        raise Fault(f"`{name}` is not there", hint, code="missing-file") from None
    except OSError as error:
        hint = "check that you may read it, and that no program has locked it"
        raise Fault(f"cannot read `{name}`: {error.strerror}", hint) from None


def decode_source(
    data: bytes, name: str, report: Report, language: str = "", stated: str | None = None
) -> Source:
    """Decode as UTF-8, or in the `stated` encoding, or in a guess that `language` guides."""
    # Valid UTF-8 needs no guess, and chardet would take a list that starts with `BMW` for a
    # picture. NUL bytes are valid UTF-8 too, but they are a sign of UTF-16.
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            codec = find_codec(stated) if stated and data.isascii() else "utf-8"
            encoding = Encoding("utf-8" if codec in _UNICODE else codec, stated, language)
            return _source(name, data.decode("utf-8"), encoding)
    used = stated.removesuffix(UNSURE) if stated else _guess(data, language)
    if not used:
        hint = f"if it is meant to be text, {SAVE_AS_UTF8}"
        raise Fault("this is not a text file", hint, Place(Source(name)), code="encoding")
    codec = find_codec(used).removesuffix("-sig")
    if codec in ("utf-16", "utf-32"):  # an edit must be written in the same byte order
        codec += "-be" if data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)) else "-le"
    encoding = Encoding(codec, stated, language)
    try:
        source = _source(name, data.decode(codec), encoding)
    except UnicodeDecodeError as error:
        before = _source(name, data[: error.start].decode(codec, "replace"), encoding)
        place = _place(_source(name, data.decode(codec, "replace"), encoding), len(before.text))
        cure = "correct the encoding that is stated for it, or" if stated else "type it again, and"
        message = f"the character here is not valid {used}"
        raise Fault(message, f"{cure} {SAVE_AS_UTF8}", place, code="encoding") from None
    if "\0" in source.text:
        place = _place(source, source.text.index("\0"))
        hint = f"delete it, or {SAVE_AS_UTF8}"
        raise Fault("there is a NUL character here", hint, place, code="encoding")
    if codec in _LEGACY and (not stated or stated.endswith(UNSURE)):
        message = f"{GUESSED} {used}"
        hint = f"check the line shown; to be sure, {SAVE_AS_UTF8}"
        if Path(name).suffix.lower() in SPREADSHEETS:
            hint += f", or write `encoding: {used}` in its set, with no `?`"
        report.warn(Fault(message, hint, first_non_ascii(source), code="encoding"))
    return source


def _guess(data: bytes, language: str) -> str | None:
    """The name of the most likely encoding, or None if the data is not text."""
    import chardet  # with its models, it takes 0.1 s to load

    subtags = {_ALWAYS, *language.split("-")}
    legacy = [codec for codec, (_, tags) in _LEGACY.items() if subtags & set(tags.split())]
    codec = chardet.detect(
        data, include_encodings=[*_UNICODE, *legacy], max_bytes=len(data), compat_names=False
    )["encoding"]
    return codec and usual_name(codec)


def usual_name(codec: str) -> str:
    return _LEGACY[codec][0] if codec in _LEGACY else codec


def find_codec(encoding: str) -> str:
    """Python's codec for an encoding. `GBK` or `Shift-JIS` includes its later extensions."""
    encoding = encoding.removesuffix(UNSURE)
    usual = {codecs.lookup(name).name: codec for codec, (name, _) in _LEGACY.items()}
    with suppress(LookupError, ValueError):
        "a".encode(encoding)  # refuses codecs that are not for text, such as `hex`
        if (codec := codecs.lookup(encoding).name) not in _NOT_FOR_FILES:
            return usual.get(codec, codec)
    names = ["UTF-8", "UTF-16", *(name for name, _ in _LEGACY.values())]
    hint = suggest(encoding, names, "write one such as Windows-1252, GBK or Shift-JIS")
    raise Fault(f"unknown encoding `{encoding}`", hint, code="encoding")


def first_non_ascii(source: Source) -> Place:
    """The first place where a wrong encoding would show."""
    return _place(source, next((n for n, char in enumerate(source.text) if not char.isascii()), 0))


def _source(name: str, text: str, encoding: Encoding) -> Source:
    # Files that were joined or saved twice can hold a second byte-order mark.
    return Source(name, text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), encoding)


def _place(source: Source, index: int) -> Place:
    text = source.text
    return Place(source, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))


@contextmanager
def as_if_saved(files: Mapping[Path, bytes]) -> Iterator[None]:
    """Inside the block, this thread reads these contents. The keys are resolved paths."""
    token = _FILES.set({**(_FILES.get() or {}), **files})
    try:
        yield
    finally:
        _FILES.reset(token)


def _unsaved_content(path: Path) -> bytes | None:
    files = _FILES.get()
    return files.get(path.resolve()) if files else None
