"""Commands that messages suggest, written so that they can be pasted into a shell."""

import re
import shlex
import sys


def command_line(*words: str) -> str:
    return " ".join(map(_quoted, words))


def _quoted(word: str) -> str:
    """Double quotes where they are safe, because cmd.exe knows no others."""
    if re.fullmatch(r"[\w./:+-]+", word):
        return word
    if sys.platform == "win32" or not re.search(r'["$`\\!]', word):
        return f'"{word}"'
    return shlex.quote(word)
