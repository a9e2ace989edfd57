"""Turns the glyph sheets into C tables: make_tables.py OUTPUT.c SHEET..."""

import sys
from pathlib import Path

from compose import compose, is_accented
from resize import Metrics, double, ink_span, measure, resize, stroke_width, with_width
from sheet import Design, Glyph, SheetError, read_sheet

ROW_BITS = 32
BITS = str.maketrans(".#", "01")


def all_designs(drawn: dict[int, Design]) -> list[Design]:
    """The drawn designs and those derived from them, smallest first."""
    # The smallest design has no room above its capitals, so its accents are all composed anew.
    unaccented = {name: glyph for name, glyph in drawn[9].items() if not is_accented(name)}
    derived = [
        resize(unaccented, Metrics(headroom=0, cap_height=6, x_height=4, descent=1), widen=1),
        resize(drawn[15], Metrics(headroom=2, cap_height=11, x_height=8, descent=3), widen=1.1),
        resize(drawn[18], Metrics(headroom=3, cap_height=14, x_height=10, descent=4), widen=1.14),
        double(drawn[12]),
        double(drawn[15]),
        double(drawn[18]),
    ]
    return sorted([*drawn.values(), *derived], key=lambda design: len(design["H"]))


def read_sheets(paths: list[Path]) -> dict[int, Design]:
    sheets = {path: read_sheet(path) for path in paths}
    for path, design in sheets.items():
        for other_path, other in sheets.items():
            if lacking := [name for name in other if name not in design and not is_accented(name)]:
                raise SheetError(f"{path}: lacks {' '.join(lacking)}, which {other_path.name} has")
    return {int(path.stem): design for path, design in sheets.items()}


def cell_width(design: Design) -> int:
    """A monospaced cell holds a digit, or the three stems of an m with one in its very middle."""
    stroke = stroke_width(design)
    width = max(len(design["0"][0]), 3 * stroke + 2)
    return width + (width - stroke) % 2


def c_array(declaration: str, items: list[str], per_line: int) -> str:
    lines = [", ".join(items[i:i + per_line]) for i in range(0, len(items), per_line)]
    return declaration + "[] = {\n    " + ",\n    ".join(lines) + "\n};\n"


def c_glyphs(glyphs: list[Glyph]) -> str:
    """One design's rows, without the blank ones, and the records that point into them."""
    height = len(glyphs[0])
    rows: list[str] = []
    records: dict[tuple[str, ...], str] = {}
    glyphs = [with_width(glyph, min(len(glyph[0]), ROW_BITS)) for glyph in glyphs]
    for glyph in glyphs:
        if tuple(glyph) not in records:
            top, bottom = ink_span(glyph)
            records[tuple(glyph)] = f"{{{len(rows)}, {len(glyph[0])}, {top}, {bottom}}}"
            rows += [hex(int(row[::-1].translate(BITS), 2)) for row in glyph[top:bottom]]
    return c_array(f"static const uint32_t rows_{height}", rows, 12) + c_array(
        f"static const cb_design_glyph glyphs_{height}", [records[tuple(g)] for g in glyphs], 5
    )


def c_source(designs: list[Design]) -> str:
    fonts = [compose(design) for design in designs]
    characters = sorted(name for name in set(fonts[0]).intersection(*fonts) if len(name) == 1)
    parts = ['/* Made from the glyph sheets by make_tables.py. */',
             '#include "api/lcdui/font/design.h"']
    records = []
    for font in fonts:
        parts.append(c_glyphs([font[name] for name in [*characters, "missing"]]))
        height = len(font["H"])
        baseline, stroke, cell = measure(font).baseline, stroke_width(font), cell_width(font)
        fields = f"{height}, {baseline}, {stroke}, {cell}, glyphs_{height}, rows_{height}"
        records.append("{" + fields + "}")
    parts += [
        c_array("const cb_design cb_designs", records, 1),
        f"const int cb_design_count = {len(fonts)};",
        c_array("const uint16_t cb_design_characters", [hex(ord(c)) for c in characters], 12),
        f"const int cb_design_character_count = {len(characters)};\n",
    ]
    return "\n".join(parts)


def main() -> None:
    output, *sheets = map(Path, sys.argv[1:])
    try:
        output.write_text(c_source(all_designs(read_sheets(sheets))), encoding="ascii")
    except (SheetError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
