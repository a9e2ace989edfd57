"""Reads a screenshot, and finds colours in it."""

import functools
import operator
import re
import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

PNG_SIGNATURE_SIZE = 8

# A PNG stores how each byte differs from a guess. The fifth way to guess is the nearest neighbour
# to a slope through all three.
NONE, LEFT, UP, AVERAGE = range(4)


@dataclass
class Picture:
    width: int
    rgb: bytes

    def find(self, colour: int) -> list[tuple[int, int]]:
        """Where that colour is, allowing for phones that show fewer colours."""
        near = b"".join(b"[\\x%02x-\\x%02x]" % (max(part - 7, 0), min(part + 7, 255))
                        for part in colour.to_bytes(3, "big"))
        starts = (match.start() for match in re.finditer(b"(?=%s)" % near, self.rgb))
        return [(start // 3 % self.width, start // 3 // self.width)
                for start in starts if start % 3 == 0]


@functools.lru_cache(maxsize=4096)  # one screenshot of a game is much like the next
def restore_row(kind: int, stored: bytes, above: bytes) -> bytes:
    if kind == NONE:
        return stored
    if kind == UP:
        return bytes([value & 255 for value in map(operator.add, stored, above)])
    row = [0, 0, 0]
    for difference, up, corner in zip(stored, above, bytes(3) + above):
        left = row[-3]
        if kind == AVERAGE:
            guess = (left + up) // 2
        elif kind == LEFT or up == corner:
            guess = left
        elif left == corner:
            guess = up
        else:
            slope = left + up - corner
            guess = min(left, up, corner, key=lambda value: abs(slope - value))
        row.append((guess + difference) & 255)
    return bytes(row[3:])


def read_screenshot(path: Path) -> Picture:
    """Knows only the kind of PNG that --screenshot writes: three bytes a pixel."""
    data = path.read_bytes()
    chunks: dict[bytes, bytes] = {}
    position = PNG_SIGNATURE_SIZE
    while position < len(data):
        size, name = struct.unpack_from(">I4s", data, position)
        chunks[name] = chunks.get(name, b"") + data[position + 8:position + 8 + size]
        position += size + 12
    width = int.from_bytes(chunks[b"IHDR"][:4], "big")
    stored, stride = zlib.decompress(chunks[b"IDAT"]), 1 + 3 * width
    rows = [bytes(3 * width)]
    for start in range(0, len(stored), stride):
        rows.append(restore_row(stored[start], stored[start + 1:start + stride], rows[-1]))
    return Picture(width, b"".join(rows[1:]))
