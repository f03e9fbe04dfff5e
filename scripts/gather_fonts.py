"""Gather the bundled fonts into fonts/, each family with its licence.

Run it as `python scripts/gather_fonts.py [FOLDER…]` on Debian 12. It needs fontTools, and
apt-get, dpkg-deb and npm, which fetch the pinned packages from the registries they are set to use.
"""

from __future__ import annotations

import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import uharfbuzz as hb
from fontTools.ttLib import TTFont

FONTS = Path(__file__).resolve().parent.parent / "fonts"

# Folder: the package, its version, and its fonts below /usr/share/fonts.
DEBIAN = {
    "noto-sans-cjk": (
        "fonts-noto-cjk",
        "1:20220127+repack1-1",
        ("opentype/noto/NotoSansCJK-Regular.ttc", "opentype/noto/NotoSansCJK-Bold.ttc"),
    ),
    "smiley-sans": (
        "fonts-smiley-sans",
        "1.1.1-1",
        ("truetype/smiley-sans/SmileySans-Oblique.ttf",),
    ),
}

# Folder, which is also the package's name in @expo-google-fonts: its version, and the styles.
UPRIGHT = ("400Regular", "700Bold")
ITALIC = ("400Regular_Italic", "700Bold_Italic")
NPM = {
    "alegreya": ("0.4.2", (*UPRIGHT, *ITALIC)),
    "baloo-bhaijaan-2": ("0.4.2", ("700Bold",)),
    "barlow-condensed": ("0.4.1", (*UPRIGHT, *ITALIC)),
    "noto-sans": ("0.4.2", (*UPRIGHT, *ITALIC)),
    "noto-sans-arabic": ("0.4.3", UPRIGHT),
    "noto-sans-hebrew": ("0.4.1", UPRIGHT),
    "noto-sans-math": ("0.4.2", ("400Regular",)),
    "noto-sans-symbols": ("0.4.1", ("400Regular",)),
    "noto-sans-symbols-2": ("0.4.1", ("400Regular",)),
    "noto-sans-thai": ("0.4.2", UPRIGHT),
    "nunito": ("0.4.2", (*UPRIGHT, *ITALIC, "900Black")),
    "righteous": ("0.4.1", ("400Regular",)),
    "rocknroll-one": ("0.4.1", ("400Regular",)),
    "zcool-kuaile": ("0.4.2", ("400Regular",)),
}

# Folder, which is also the package's name in @fontsource: its version, a subset, and the file.
FONTSOURCE = {"huninn": ("5.3.0", "chinese-traditional", "Huninn-Regular.ttf")}

# The symbol fonts keep only these blocks. The other fonts are not modified.
SYMBOL_FONTS = ("noto-sans-math", "noto-sans-symbols", "noto-sans-symbols-2")
SYMBOL_BLOCKS = (
    (0x2190, 0x23FF),  # arrows, mathematical operators, technical signs
    (0x2460, 0x27FF),  # enclosed numbers, shapes, chess, dice, suits, dingbats
    (0x2900, 0x297F),  # more arrows
    (0x2B00, 0x2BFF),  # more arrows and shapes
    (0x1F000, 0x1F0FF),  # mahjong, dominoes, playing cards
    (0x1F780, 0x1F8FF),  # more shapes and arrows
    (0x1FA00, 0x1FA6F),  # fairy chess and xiangqi
)
# A file of its own, from Noto Sans Symbols: a change to a font changes its pieces' fingerprints.
ENCLOSING_MARKS = ((0x20, 0x7E), (0xA0, 0xA0), (0x20DD, 0x20E4))


def symbols_of(file: Path, blocks: tuple[tuple[int, int], ...] = SYMBOL_BLOCKS) -> bytes:
    request = hb.SubsetInput()
    request.flags = hb.SubsetFlags.NO_HINTING
    request.drop_table_tag_set.add(int.from_bytes(b"MATH"))
    for first, last in blocks:
        request.unicode_set.add_range(first, last)
    return bytes(hb.subset(hb.Face(hb.Blob.from_file_path(file)), request).blob.data)


def from_debian(package: str, version: str, files: tuple[str, ...], work: Path) -> dict[str, Path]:
    """The files to keep, by the names they are to have."""
    subprocess.run(["apt-get", "download", f"{package}={version}"], cwd=work, check=True)
    subprocess.run(["dpkg-deb", "-x", next(work.glob("*.deb")), work], check=True)
    kept = {Path(file).name: work / "usr/share/fonts" / file for file in files}
    return {**kept, "LICENSE.txt": work / "usr/share/doc" / package / "copyright"}


def unpack_npm(package: str, work: Path) -> None:
    subprocess.run(["npm", "pack", "--silent", package], cwd=work, check=True)
    with tarfile.open(next(work.glob("*.tgz"))) as archive:
        archive.extractall(work, filter="data")


def from_fontsource(name: str, version: str, subset: str, file: str, work: Path) -> dict[str, Path]:
    """The files to keep. The package has only WOFF, which is a compressed TrueType file."""
    unpack_npm(f"@fontsource/{name}@{version}", work)
    font = TTFont(work / f"package/files/{name}-{subset}-400-normal.woff", recalcTimestamp=False)
    font.flavor = None
    font.save(work / file)
    return {file: work / file, "LICENSE.txt": work / "package/LICENSE"}


def from_npm(name: str, version: str, styles: tuple[str, ...], work: Path) -> dict[str, Path]:
    """The files to keep, by the names they are to have."""
    unpack_npm(f"@expo-google-fonts/{name}@{version}", work)
    files = [next((work / "package" / style).glob("*.ttf")) for style in styles]
    return {**{file.name: file for file in files}, "LICENSE.txt": work / "package/LICENSE_FONT"}


def main() -> None:
    for folder in sys.argv[1:] or (*DEBIAN, *NPM, *FONTSOURCE):
        with tempfile.TemporaryDirectory() as work:
            if folder in DEBIAN:
                kept = from_debian(*DEBIAN[folder], Path(work))
            elif folder in FONTSOURCE:
                kept = from_fontsource(folder, *FONTSOURCE[folder], Path(work))
            else:
                kept = from_npm(folder, *NPM[folder], Path(work))
            (FONTS / folder).mkdir(parents=True, exist_ok=True)
            for name, file in kept.items():
                is_cut = folder in SYMBOL_FONTS and name.endswith(".ttf")
                (FONTS / folder / name).write_bytes(
                    symbols_of(file) if is_cut else file.read_bytes()
                )
                if folder == "noto-sans-symbols":
                    marks = (
                        FONTS
                        / "enclosing-marks"
                        / name.replace("NotoSansSymbols", "EnclosingMarks")
                    )
                    marks.parent.mkdir(exist_ok=True)
                    marks.write_bytes(
                        symbols_of(file, ENCLOSING_MARKS) if is_cut else file.read_bytes()
                    )


if __name__ == "__main__":
    main()
