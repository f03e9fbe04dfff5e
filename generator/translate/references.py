"""Another language, shown beside each entry for a translator who cannot read the source."""

from typing import NamedTuple

from generator.project.languages import Translation
from generator.resolve.phrases import Phrase
from generator.resolve.tool_words import shipped_text, tool_phrases


class Reference(NamedTuple):
    language: str
    texts: dict[Phrase, str]


def reference_from(translation: Translation) -> Reference:
    texts = {}
    for phrase in tool_phrases():
        if (text := shipped_text(translation.language, phrase)) not in (None, phrase.scalar.text):
            texts[phrase] = str(text)
    for phrase, entry, state, _ in translation.units:
        if entry.text:
            texts[phrase] = entry.text + ("" if state == "translated" else f" ({state})")
    return Reference(translation.language, texts)
