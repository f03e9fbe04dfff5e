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
_CERTAIN = 3  # frequent words or usual headers that a language needs, to be chosen over English


def guess_language(headers: list[str], text: str) -> str:
    """By the script. A few foreign words do not count, and kana mean Japanese."""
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
        # One word that is repeated on every card is little evidence.
        scores[language] = sum(min(words[word], 3) for word in lists.get("words", ()))
    for header in headers:
        languages = {meaning.language for meaning in usual_meanings(header)}
        scores.update(dict.fromkeys(() if "en" in languages else languages, 2))
    for language in (*_SCRIPTS, "uk"):  # headers alone do not make the text theirs
        del scores[language]
    best = max(scores, key=lambda language: scores[language])
    return best if scores[best] >= _CERTAIN else "en"
