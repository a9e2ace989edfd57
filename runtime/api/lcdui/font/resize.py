"""Makes a design of another size from one that was drawn."""

from typing import NamedTuple

from sheet import Design, Glyph


class Metrics(NamedTuple):
    """The rows of a line, from the top."""

    headroom: int  # above the capitals
    cap_height: int
    x_height: int
    descent: int

    @property
    def baseline(self) -> int:
        return self.headroom + self.cap_height


def ink_span(glyph: Glyph) -> tuple[int, int]:
    """The first row with ink, and the row after the last."""
    inked = [y for y, row in enumerate(glyph) if "#" in row]
    return (inked[0], inked[-1] + 1) if inked else (0, 0)


def measure(design: Design) -> Metrics:
    top, baseline = ink_span(design["H"])
    x_top = ink_span(design["x"])[0]
    return Metrics(top, baseline - top, baseline - x_top, len(design["H"]) - baseline)


def stroke_width(design: Design) -> int:
    return len(design["|"][0])


def transpose(lines: list[str]) -> list[str]:
    return ["".join(pixels) for pixels in zip(*lines)]


def longest_run(line: str) -> int:
    return max(len(run) for run in line.split("."))


def stretch(lines: list[str], count: int) -> list[str]:
    """Repeats or drops rows (or columns), evenly spread, until there are `count`.

    It picks those that only cross strokes, so that every stroke keeps its thickness.
    """

    def harm(index: int, middle: float) -> tuple[bool, int, float]:
        line = lines[index]
        is_unique = line not in lines[max(index - 1, 0):index] + lines[index + 1:index + 2]
        distance = abs(index + 0.5 - middle)
        if is_unique and count < len(lines):
            # Something must be lost, and the middle is where the strokes of an x meet.
            return True, longest_run(line), -distance
        return False, longest_run(line), distance

    changes = min(abs(count - len(lines)), len(lines))
    if changes == 0:
        return lines
    chosen = set()
    for band in range(changes):
        start, end = band * len(lines) // changes, (band + 1) * len(lines) // changes
        chosen.add(min(range(start, end), key=lambda index: harm(index, (start + end) / 2)))
    copies = 2 if count > len(lines) else 0
    result = [line for i, line in enumerate(lines) for _ in range(copies if i in chosen else 1)]
    return stretch(result, count)


def with_width(glyph: Glyph, width: int) -> Glyph:
    return transpose(stretch(transpose(glyph), width))


def resize_glyph(name: str, glyph: Glyph, old: Metrics, new: Metrics, widen: float) -> Glyph:
    def zones(metrics: Metrics) -> list[int]:
        ascender = metrics.cap_height - metrics.x_height
        body = [ascender, metrics.x_height] if name.islower() else [metrics.cap_height]
        return [metrics.headroom, *body, metrics.descent]

    rows: Glyph = []
    for old_count, new_count in zip(zones(old), zones(new)):
        rows += stretch(glyph[:old_count], new_count)
        glyph = glyph[old_count:]
    columns = transpose(rows)
    # A narrow glyph is all stem, and one with a middle stem must grow equally on both sides.
    growth = (len(columns) * widen - len(columns)) * (len(columns) > 4 or name == "space")
    has_middle_stem = columns == columns[::-1] and longest_run(columns[len(columns) // 2]) > 2
    step = 2 if has_middle_stem else 1
    return with_width(rows, len(columns) + step * round(growth / step))


def resize(design: Design, new: Metrics, widen: float) -> Design:
    """A design a few pixels larger or smaller. Accents keep their size."""
    old = measure(design)
    return {
        name: glyph if is_accent(name) else resize_glyph(name, glyph, old, new, widen)
        for name, glyph in design.items()
    }


def is_accent(name: str) -> bool:
    return len(name) > 1 and name not in ("space", "missing")


def double_glyph(glyph: Glyph) -> Glyph:
    """Twice the size, with the steps of diagonals and curves filled in."""

    def ink(x: int, y: int) -> bool:
        return 0 <= y < len(glyph) and 0 <= x < len(glyph[0]) and glyph[y][x] == "#"

    def quarter(x: int, y: int, dx: int, dy: int) -> bool:
        if ink(x, y):
            return True
        # Two pixels that meet at a corner are a diagonal; with a third they are a square joint.
        return ink(x + dx, y) and ink(x, y + dy) and not ink(x + dx, y + dy)

    return [
        "".join(".#"[quarter(x, y, dx, dy)] for x in range(len(glyph[0])) for dx in (-1, 1))
        for y in range(len(glyph))
        for dy in (-1, 1)
    ]


def double(design: Design) -> Design:
    return {name: double_glyph(glyph) for name, glyph in design.items()}
