"""A game's keywords in one edition: their style and reminders in a text, and the glossary."""

import re
import unicodedata
from collections.abc import Callable, Collection
from functools import cached_property, partial
from typing import Any, TypeAlias

from generator.base.diagnostics import Fault
from generator.base.language import is_unspaced
from generator.base.markup import TOKEN, styled
from generator.load.nodes import Scalar
from generator.load.vocabulary import AMOUNT, KeywordDef
from generator.resolve.templates.uses import uses
from generator.resolve.values import Lazy, Record, Struct, Text, as_text, made_from, with_text

# A scalar, its type, its subject, and more names for its templates.
Typed: TypeAlias = Callable[[Scalar, str, str, dict[str, Any]], Any]

# `~` beside a digit is "about" or a range.
NAME_SIGN = re.compile(r"\\~|(?<![0-9~])~(?![0-9~])")
# Thai, Lao, Burmese, Khmer and the scripts of East Asia put no space around a word.
_SPACED = r"[^\W\d_\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\U0003ffff]"
_MARKED = r"\[(?:[^\[\]]|\[[^\[\]]*\])*\]\{\.(?:%s)\}"


def with_name(text: str, name: str) -> str:
    """Puts the piece's name for each `~`."""
    return NAME_SIGN.sub(lambda match: name if match[0] == "~" else "~", text)


class Finder:
    """Finds keywords as whole words. A form in lower case also matches with a capital."""

    def __init__(self, names: dict[str, str]) -> None:
        self.forms = {id: [form.strip() for form in name.split("|")] for id, name in names.items()}
        pairs = [(form, id) for id, forms in self.forms.items() for form in forms if form]
        self.ids = {_capitalized(form): id for form, id in pairs} | dict(pairs)
        longest_first = sorted(self.ids, key=len, reverse=True)
        # The lookahead passes over most characters with one test, however many keywords there are.
        initials = re.escape("".join(sorted({form[0] for form in self.ids})))
        words = "|".join(map(_as_word, longest_first))
        self.pattern = f"(?=[{initials}])(?:{words})" if words else "(?!)"
        self._words = re.compile(f"\\\\?(?:{self.pattern})|{TOKEN.pattern}")

    def found_in(self, text: str) -> set[str]:
        return {self.ids[word] for word in self._words.findall(text) if word in self.ids}


class Keywords(Record):
    """As a record it is the glossary, in alphabetical order."""

    label = "keywords"

    def __init__(
        self, declared: dict[str, KeywordDef], typed: Typed, symbols: Callable[[], list[str]]
    ) -> None:
        """`symbols` gives the markup of each symbol."""
        self._declared, self._typed, self._symbols = declared, typed, symbols
        self._reminders: dict[tuple[str, Any], Any] = {}

    @cached_property
    def source(self) -> Finder:
        """In the game's own language."""
        return Finder({id: keyword.name.text for id, keyword in self._declared.items()})

    @cached_property
    def _names(self) -> dict[str, str]:
        return {id: as_text(self._value(id, "name")) for id in self._declared}

    @cached_property
    def finder(self) -> Finder:
        finder = Finder(self._names)
        for id, forms in finder.forms.items():
            if other := next((finder.ids[f] for f in forms if finder.ids.get(f, id) != id), None):
                message = f"the keywords `{id}` and `{other}` are spelled alike"
                raise Fault(message, "reword one", self._value(id, "name").place)
        return finder

    @cached_property
    def _parts(self) -> re.Pattern[str]:
        """What has been marked already comes first: a text may quote another piece's."""
        styles = {"reminder", *(re.escape(each.style) for each in self._declared.values())}
        symbols = "|".join(map(re.escape, sorted(self._symbols(), key=len, reverse=True)))
        cost = rf"(?:(?:{AMOUNT.pattern})?(?:{symbols})\ufe0f?)+(?:{AMOUNT.pattern})?|" * bool(
            symbols
        )
        return re.compile(
            rf"{_MARKED % '|'.join(sorted(styles))}"
            rf"|(?P<escape>\\)?(?P<word>{self.finder.pattern})"
            rf"(?P<amount>[ \xa0]?(?:{cost}{AMOUNT.pattern})(?![0-9A-Za-z]))?"
            rf"|{TOKEN.pattern}|(?P<slot>\(\)|（）)|(?P<end>\n|\Z)"
        )

    def check(self) -> None:
        """Work out every text, to report the errors of unused keywords too."""
        for id in self.finder.forms:
            self._reminder(id, 1)

    def marked(self, text: Text) -> Text:
        """The text with its keywords styled, and with their reminders."""
        seen: set[str] = set()
        used: list[Any] = []  # the texts that go into it
        waiting: list[tuple[str, Any]] = []  # the keywords of this line that have no reminder yet

        def replace(match: re.Match[str]) -> str:
            if match["slot"]:
                return self._in_slot(waiting, match[0], text, used)
            if match["end"] is not None:
                due = [each for each in waiting if self._declared[each[0]].always_reminds]
                waiting.clear()
                return "".join(self._bracketed(*each, used, spaced=True) for each in due) + match[0]
            if not match["word"] or match["escape"]:
                return match[0].removeprefix(match["escape"] or "")
            id, amount = self.finder.ids[match["word"]], match["amount"] or ""
            own_amount = amount if self._takes_amount(id) else ""
            if id not in seen or not self._declared[id].always_reminds:
                waiting.append((id, _number(own_amount.strip())))
            seen.add(id)
            used.append(self._names[id])
            return self._styled(id, match["word"] + own_amount) + amount[len(own_amount) :]

        marked = self._parts.sub(replace, text)
        return text if marked == text else with_text(text, marked, *used)

    def _in_slot(
        self, waiting: list[tuple[str, Any]], slot: str, text: Text, used: list[Any]
    ) -> str:
        """`()` takes the reminder of the last keyword before it that has one."""
        while waiting:
            id, amount = waiting.pop()
            if self._declared[id].reminder:
                return self._bracketed(id, amount, used, spaced=False)
        if text.draft:  # its keywords are still in the game's own language
            return slot
        hint = "put it on the line of a keyword that has a `reminder`, and check the spelling"
        raise Fault(f"`{slot}` has no keyword to explain", hint, code="keyword")

    def _bracketed(self, id: str, amount: Any, used: list[Any], *, spaced: bool) -> str:
        if amount is None and self._takes_amount(id):
            hint = f"write it as `{self.finder.forms[id][0]} 2`"
            raise Fault(f"the reminder of `{id}` needs a number", hint, code="keyword")
        used.append(reminder := as_text(self._reminder(id, amount)))
        if is_unspaced(reminder[-1:]) and unicodedata.east_asian_width(reminder[-1]) in "WF":
            return styled(f"（{reminder}）", "reminder")
        return " " * spaced + styled(f"({reminder})", "reminder")

    def _styled(self, id: str, words: str) -> str:
        icon = self._value(id, "icon")
        return styled(f"{icon}\xa0{words}" if icon else words, self._declared[id].style)

    def _takes_amount(self, id: str) -> bool:
        texts = self._declared[id].reminder, self._declared[id].text
        return any(text and "n" in uses(text.text).names for text in texts)

    def _reminder(self, id: str, amount: Any) -> Any:
        if (id, amount) not in self._reminders:
            self._reminders[id, amount] = self._value(id, "reminder", amount)
        return self._reminders[id, amount]

    def _value(self, id: str, key: str, amount: Any = None) -> Any:
        scalar, kind = getattr(self._declared[id], key), "icon" if key == "icon" else "text"
        return scalar and self._typed(scalar, kind, f"keywords.{id}.{key}", {"n": amount})

    def keys(self) -> Collection[str]:
        """Chinese and Japanese have no order that a code point gives, so theirs is as declared."""
        first = {id: forms[0] for id, forms in self.finder.forms.items()}
        if any(map(is_unspaced, first.values())):
            return first.keys()
        return sorted(first, key=lambda id: unicodedata.normalize("NFKD", first[id].casefold()))

    def value(self, name: str) -> Struct:
        if name not in self._declared:
            raise KeyError(name)
        return Struct("keyword", Lazy(("name", "term", "text", "icon"), partial(self._entry, name)))

    def _entry(self, id: str, key: str) -> Any:
        name, keyword = _capitalized(self.finder.forms[id][0]), self._declared[id]
        if key == "name":
            return made_from(self._names[id], name)
        if key == "term":
            term = self._styled(id, name + "\xa0N" * self._takes_amount(id))
            return made_from(self._names[id], term)
        if key == "icon":
            return self._value(id, key)
        text = self._value(id, "text" if keyword.text else "reminder", "N")
        if text and "~" in NAME_SIGN.findall(text):
            hint = "give the keyword a `text` without it"
            raise Fault("a glossary has no piece for `~` to name", hint, text.place)
        return text and made_from(text, with_name(text, ""))


def _number(amount: str) -> Any:
    return int(amount) if amount.isdigit() else amount or None


def _capitalized(word: str) -> str:
    return word[:1].upper() + word[1:]


def _as_word(form: str) -> str:
    before = f"(?<!{_SPACED})" if re.match(_SPACED, form[0]) else ""
    after = f"(?!{_SPACED})" if re.match(_SPACED, form[-1]) else ""
    return before + re.escape(form) + after
