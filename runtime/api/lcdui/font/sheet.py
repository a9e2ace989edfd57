"""Reads a glyph sheet: blocks of a line of names, then the glyphs side by side in . and #."""

from pathlib import Path

# A glyph is its rows from the top of the line to the bottom, such as ".##.".
Glyph = list[str]
# Glyphs by name: a character, or a word such as "space" or "acute".
Design = dict[str, Glyph]

MAX_WIDTH = 24


class SheetError(Exception):
    """A fault in a sheet, with its file and line."""


def read_sheet(path: Path) -> Design:
    """The glyphs of a sheet, whose file is named after its line height."""
    height = int(path.stem)
    design: Design = {}
    block: list[tuple[str, list[str]]] = []
    lines = path.read_text(encoding="utf-8-sig", errors="surrogateescape").split("\n")
    for number, line in enumerate([*lines, ""], start=1):
        if line.startswith("//"):
            continue
        if line.strip():
            block.append((f"{path}:{number}", line.split()))
        elif block:
            add_block(design, block, height)
            block = []
    return design


def add_block(design: Design, block: list[tuple[str, list[str]]], height: int) -> None:
    (start, names), *rows = block
    if len(rows) != height:
        raise SheetError(f"{start}: {len(rows)} rows follow these names, and {height} must")
    for name in names:
        if any("\udc80" <= character <= "\udcff" for character in name):
            raise SheetError(f"{start}: the line is not UTF-8")
        if len(name) == 1 and ord(name) > 0xFFFF:
            raise SheetError(f"{start}: {name} is beyond U+FFFF")
        if name in design:
            raise SheetError(f"{start}: {name} is drawn twice")
        design[name] = []
    for place, cells in rows:
        if len(cells) != len(names):
            raise SheetError(f"{place}: {len(cells)} glyphs stand under {len(names)} names")
        for name, cell in zip(names, cells):
            glyph = design[name]
            if set(cell) - {".", "#"}:
                raise SheetError(f"{place}: {name} holds something other than . and #")
            if len(cell) > MAX_WIDTH:
                raise SheetError(f"{place}: {name} is wider than {MAX_WIDTH} pixels")
            if glyph and len(cell) != len(glyph[0]):
                raise SheetError(
                    f"{place}: {name} is {len(cell)} wide here and {len(glyph[0])} wide above"
                )
            glyph.append(cell)
