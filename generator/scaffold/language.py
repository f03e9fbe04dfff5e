"""Guessing the language of a card list."""

import re
from collections import Counter

from generator.load.spreadsheet.headers import usual_meanings, vocabulary

_SCRIPTS = {
    "ja": "ぁ-ヺ",
    "ko": "가-힣",
    "zh": "一-鿿",
    "ar": "ء-ي",
    "he": "א-ת",
    "th": "ก-ฮ",
    "ru": "Ѐ-ӿ",
    "el": "Α-ω",
}
_CERTAIN = 4  # points for frequent words and usual headers, below which a text counts as English
_SHARE = 0.06  # of all words, that a language's frequent words make up at least


def guess_language(headers: list[str], text: str) -> str:
    """By the script. A few foreign words do not count, and kana mean Japanese.
    Empty where there is a weak sign of a language other than English."""
    text = " ".join((*headers, text))
    counts = {tag: len(re.findall(f"[{letters}]", text)) for tag, letters in _SCRIPTS.items()}
    tag = "ja" if counts["ja"] * 10 > counts["zh"] else max(counts, key=lambda tag: counts[tag])
    if counts[tag] * 10 <= len(re.findall("[A-Za-z]", text)) * (10 if tag in ("ru", "el") else 1):
        return _by_words(headers, text)
    if tag == "ru" and len(re.findall("[іїєґ]", text)) > len(re.findall("[ыэъё]", text)):
        return "uk"
    if tag != "zh":
        return tag
    simplified, traditional = (len(text.encode(codec, "ignore")) for codec in ("gb2312", "big5"))
    return "zh-TW" if traditional > simplified else "zh-CN"


def _by_words(headers: list[str], text: str) -> str:
    words = Counter(re.findall(r"(?<![\w{:])[^\W\d_]+(?![\w}])", text.lower()))
    scores: Counter[str] = Counter()
    for language, lists in vocabulary().items():
        found = [words[word] for word in lists.get("words", ())]
        # A few stray matches are no evidence, and one word that is on every card is little.
        is_frequent = sum(found) >= _SHARE * words.total()
        scores[language] = sum(min(count, 2) for count in found) if is_frequent else 0
    for header in headers:
        languages = {meaning.language for meaning in usual_meanings(header)}
        scores.update(dict.fromkeys(() if "en" in languages else languages, 2))
    for language in (*_SCRIPTS, "uk"):  # headers alone do not make the text theirs
        del scores[language]
    best = max(scores, key=lambda language: scores[language])
    is_english = best == "en" or scores["en"] or not scores[best]
    return best if scores[best] >= _CERTAIN else "en" if is_english else ""
