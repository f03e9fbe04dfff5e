"""The CSS cascade of an SVG: attributes, then <style> rules, then `style` attributes."""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from generator.base import limits
from generator.base.diagnostics import Fault
from generator.graphics.svg.tree import Element, Tree, too_complex

Style: TypeAlias = dict[str, str]

_INHERITED = frozenset(
    {"clip-rule", "color", "fill", "fill-opacity", "fill-rule", "paint-order", "visibility"}
    | {"marker", "marker-end", "marker-mid", "marker-start"}
    | {"stroke", "stroke-dasharray", "stroke-dashoffset", "stroke-linecap", "stroke-linejoin"}
    | {"stroke-miterlimit", "stroke-opacity", "stroke-width"}
)
_PROPERTIES = (
    _INHERITED
    | {"clip-path", "display", "filter", "mask", "mask-type", "opacity", "overflow"}
    | {"stop-color", "stop-opacity", "transform", "transform-origin", "vector-effect"}
    | {"enable-background", "font-family"}
)
_COMPOUND = re.compile(r"(\*|[\w-]+)?((?:[.#][\w-]+|:root)*)")
_IGNORED_IN_PRINT = re.compile(r":(hover|focus|active)|^@(font-face|keyframes|namespace|charset)")
_MEDIA = re.compile(r"(?:only)?(?:all|screen)?(?:(?:and)?\(prefers-color-scheme:light\))?")
# Editors write a colour in a wider gamut after its sRGB form, for programs that cannot read it.
_WIDE_GAMUT = re.compile(r"(?<![\w-])[\w-]++\s*+:\s*+color\([^()]*+\)\s*+;?|\sicc-color\([^()]*+\)")
_MAX_WORK = 4 * limits.SVG_ELEMENTS
_MAX_VALUE_LENGTH = 1000


class _Rule(NamedTuple):
    rank: tuple[int, int, int, int]  # specificity, then order
    steps: list[frozenset[str] | None]  # the names that each element must have; None is `>`
    normal: Style
    important: Style


def cascade(tree: Tree) -> None:
    """Give each element its own `style`."""
    rules: dict[str, list[_Rule]] = {}
    for rule in _rules(tree):
        rules.setdefault(min(rule.steps[-1] or {"*"}), []).append(rule)
    names = {element: _names(element) for element in tree.elements} if rules else {}
    work = 0
    for element in tree.elements:
        attributes = element.attributes
        style = {name: value.strip() for name, value in attributes.items() if name in _PROPERTIES}
        found = [rule for name in names.get(element, ()) for rule in rules.get(name, ())]
        work += sum(len(rule.steps) ** 3 + len(rule.normal | rule.important) // 8 for rule in found)
        if work > _MAX_WORK:
            raise too_complex("has too many style rules").at(element.place)
        found = [rule for rule in found if _matches(rule, element, names)]
        found.sort(key=lambda rule: rule.rank)
        normal, important = _declarations(attributes.get("style", ""))
        for layer in (*(r.normal for r in found), normal, *(r.important for r in found), important):
            style.update(layer)
        for name in [name for name, value in style.items() if value == "inherit"]:
            del style[name]
            if name not in _INHERITED and element.parent and name in element.parent.style:
                style[name] = element.parent.style[name]
        # Each copy of an element reads its values again, so their size has to be bounded.
        read_often = [attributes.get(name, "") for name in ("id", "viewBox", "preserveAspectRatio")]
        read_often += (value for name, value in style.items() if name not in ("d", "src"))
        if len(attributes) + len(style) > 300 or max(map(len, read_often)) > _MAX_VALUE_LENGTH:
            raise too_complex("has an element with far too much style").at(element.place)
        element.style = style


def inherit(parent: Style, element: Element) -> Style:
    """The inherited properties of an element: its parent's, overridden by its own."""
    own = {k: v for k, v in element.style.items() if k in _INHERITED or k.startswith("--")}
    if own.get("color", "").lower() == "currentcolor":
        del own["color"]
    style = parent | own if own else parent
    if len(style) > 500:
        raise too_complex("declares too many variables")
    return style


def style_at_definition(element: Element) -> Style:
    """The inherited properties of an element where it stands in the file, not where it is used."""
    return inherit(style_at_definition(element.parent) if element.parent else {}, element)


def for_screen(sheet: Element) -> str:
    """The rules of a <style> that a browser applies on a light page, without `@media`."""

    def applies(queries: str) -> bool:
        return any(map(_MEDIA.fullmatch, "".join(queries.lower().split()).split(",")))

    attributes = sheet.attributes
    if attributes.get("type", "") not in ("", "text/css") or not applies(
        attributes.get("media", "")
    ):
        return ""
    rules = []
    for selectors, body in _blocks(_uncommented("".join(sheet.text))):
        if not selectors.startswith("@media"):
            rules.append(f"{selectors}{{{body}}}")
        elif applies(selectors.removeprefix("@media")):
            rules.append(body)
    return "".join(rules)


def without_wide_gamut(text: str) -> str:
    return _WIDE_GAMUT.sub("", text) if "color(" in text else text


def _declarations(text: str) -> tuple[Style, Style]:
    normal: Style = {}
    important: Style = {}
    for declaration in without_wide_gamut(_uncommented(text)).split(";"):
        name, _, value = declaration.partition(":")
        value, bang, _ = value.partition("!important")
        name, value = name.strip(), value.strip()
        if value:
            (important if bang else normal)[name if name[:2] == "--" else name.lower()] = value
    return normal, important


def _uncommented(text: str) -> str:
    return re.sub(r"(?s)/\*.*?(?:\*/|\Z)", "", text) if "/*" in text else text


def _rules(tree: Tree) -> Iterator[_Rule]:
    order = 0
    for sheet in (element for element in tree.elements if element.tag == "style"):
        try:
            for selectors, body in _blocks(for_screen(sheet)):
                declarations = _declarations(body)
                for selector in selectors.split(","):
                    order += 1
                    if order > limits.SVG_ELEMENTS:
                        raise too_complex("has too many style rules")
                    if _IGNORED_IN_PRINT.search(selector):
                        continue
                    if rule := _rule(selector.strip(), order, *declarations):
                        yield rule
                    else:
                        tree.unknown_rules[selector.strip()] = sheet
        except Fault as fault:
            raise fault.at(sheet.place) from None


def _blocks(sheet: str) -> Iterator[tuple[str, str]]:
    """Each outermost `selectors { body }`."""
    if "@import" in sheet:
        hint = "copy the rules into the <style> element"
        raise Fault("the SVG imports a style sheet", hint, code="outside-project")
    depth = start = opened = 0
    for brace in re.finditer(r"[{}]", sheet + "}" * (sheet.count("{") > sheet.count("}"))):
        depth += 1 if brace[0] == "{" else -1
        if depth < 0:
            return
        if depth == 1 and brace[0] == "{":
            opened = brace.start()
        elif depth == 0:
            yield sheet[start:opened].rpartition(";")[2].strip(), sheet[opened + 1 : brace.start()]
            start = brace.end()


def _rule(selector: str, order: int, normal: Style, important: Style) -> _Rule | None:
    steps: list[frozenset[str] | None] = []
    tags = 0
    for word in selector.replace(">", " > ").split():
        if match := _COMPOUND.fullmatch(word):
            tags += match[1] not in (None, "*")
            steps.append(frozenset([match[1] or "*", *re.findall(r"[.#:][\w-]+", match[2])]))
        elif word == ">":
            steps.append(None)
        else:
            steps.clear()
            break
    if not steps or steps[-1] is None:
        return None
    steps[-1] = steps[-1] - {"*"} or steps[-1]
    classes = selector.count(".") + selector.count(":")
    return _Rule((selector.count("#"), classes, tags, order), steps, normal, important)


def _names(element: Element) -> frozenset[str]:
    """The simple selectors that match an element: its tag, id and classes."""
    attributes = element.attributes
    classes = ("." + name for name in attributes.get("class", "").split())
    root = "*" if element.parent else ":root"
    return frozenset(["*", root, element.tag, "#" + attributes.get("id", ""), *classes])


def _matches(rule: _Rule, element: Element, names: dict[Element, frozenset[str]]) -> bool:
    if len(rule.steps) == 1:
        return (rule.steps[0] or frozenset()) <= names[element]
    ancestors = [element]
    while ancestors[-1].parent:
        ancestors.append(ancestors[-1].parent)
    reached, direct = [-1], True  # indices of the ancestors that match the steps so far
    for step in reversed(rule.steps):
        if step is None:
            direct = True
            continue
        heights = [h + 1 for h in reached] if direct else range(reached[0] + 1, len(ancestors))
        reached = [h for h in heights if h < len(ancestors) and step <= names[ancestors[h]]]
        if not reached:
            return False
        direct = False
    return True
