"""What `pnpgen build` says of each edition."""

import json
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.base.markup import plain
from generator.base.messages import columns, counted
from generator.base.paths import shown
from generator.build.build_edition import BuiltEdition
from generator.build.manifest import NAME, described

_NOT_IN_FOLDER_NAME = ("ink", "backs")


def replaced_settings(built: BuiltEdition, folder: Path) -> list[str]:
    """The flags of the build that is in the folder now, where they differ from the new one's."""
    old: dict[str, Any] = {}
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        if (folder / NAME).is_file():
            old = dict(json.loads((folder / NAME).read_bytes())["options"])
    new = built.manifest["options"]
    return [
        f"--{key} {old[key]}" for key in _NOT_IN_FOLDER_NAME if old.get(key, new[key]) != new[key]
    ]


def summary(built: BuiltEdition, folder: Path, replaced: list[str]) -> str:
    manifest = built.manifest
    edition = f"{described(manifest)}, {manifest['paper']}"
    title = f"{plain(built.title)} ({edition})"
    if not built.files:
        return f"{title}: nothing changed since {built.since}; there is nothing to print"
    kinds = {piece["id"]: piece["kind"] for piece in manifest["pieces"]}
    copies = {(place["piece"], place["copy"]) for place in manifest["placements"]}
    printed = Counter(kinds[piece] for piece, _ in copies if piece in kinds)
    pieces = [
        counted(printed[kind], kind) for kind in dict.fromkeys(kinds.values()) if printed[kind]
    ]
    sheets = counted(sum(file.sheets for file in built.summaries), "sheet")
    rows = [
        (
            file.name,
            counted(file.pages, "page"),
            counted(file.sheets, "sheet") if file.sheets else "",
        )
        for file in built.summaries
    ]
    for ending in (".svg", ".dxf"):
        if outlines := sum(name.endswith(ending) for name in manifest["files"]):
            rows.append((f"*-cut-*{ending}", counted(outlines, "file"), ""))
    lines = [f"{title}: {', '.join(pieces) or 'no pieces'} on {sheets}, build {manifest['build']}"]
    if built.since:
        lines.append(f"  compared with {built.since}")
    if removed := sum(entry["count"] for entry in manifest.get("remove", ())):
        lines.append(f"  guide.pdf lists {counted(removed, 'piece')} to take out of the box")
    if replaced:
        lines.append(f"  replaces a build made with {' '.join(replaced)}; to keep both, use -o")
    return "\n".join([*lines, f"  {shown(folder)}", columns(rows, "    ")])


def other_languages(built: BuiltEdition) -> str:
    tags = built.other_languages
    return f"  also in {', '.join(tags)}: add --lang {'en' if 'en' in tags else tags[0]}"
