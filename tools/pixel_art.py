#!/usr/bin/env python3
"""Turns a midlet's text art, art/NAME.txt, into its picture, res/NAME.png.

Each line of an art file is one of:

    # a comment
    k = 101018         a colour: one character, then RRGGBB, RRGGBBAA or `none`
    @use shared.pal    the colours in that file, which lies beside this one
    ..kk.. .kkkk.      a row of pixels; spaces are skipped, so frames can stand side by side
    @again r=b R=B     every drawn row once more, below, with r painted as b and R as B

`.` is transparent unless it is given a colour. Blank lines are skipped.
"""

import argparse
import re
import struct
import sys
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

Picture = list[list[bytes]]  # rows of RGBA pixels

MIDLETS = Path(__file__).resolve().parent.parent / "midlets"
SIGNATURE = b"\x89PNG\r\n\x1a\n"
TRANSPARENT = bytes(4)
INDEXED_8_BIT = bytes([8, 3, 0, 0, 0])
MAX_COLOURS = 256


class ArtError(Exception):
    """A fault in an art file or picture; the message names the place."""


def meaningful_lines(path: Path) -> Iterator[tuple[str, str]]:
    """Yields `file:number` and the text of each line that is not blank or a comment."""
    for number, raw in enumerate(path.read_bytes().splitlines(), 1):
        try:
            line = raw.decode("utf-8-sig").strip()
        except UnicodeDecodeError:
            raise ArtError(f"{path}:{number}: this line is not UTF-8") from None
        if line and not line.startswith("#"):
            yield f"{path}:{number}", line


class Art:
    """One art file, read into `picture`."""

    def __init__(self, path: Path) -> None:
        self.palette = {".": TRANSPARENT}
        self.drawn: list[str] = []
        self.picture: Picture = []
        for place, line in meaningful_lines(path):
            word, *arguments = line.split()
            if word == "@use" and len(arguments) == 1:
                self.use(place, path.parent, arguments[0])
            elif word == "@again":
                self.again(place, arguments)
            elif word.startswith("@"):
                raise ArtError(f"{place}: expected '@use FILE' or '@again A=B ...'")
            elif "=" in line:
                self.define(place, line)
            else:
                self.drawn.append("".join(line.split()))
                self.add_row(place, self.drawn[-1])
        if not self.picture:
            raise ArtError(f"{path}: there are no rows of pixels")
        if len({pixel for row in self.picture for pixel in row}) > MAX_COLOURS:
            raise ArtError(f"{path}: there are more than {MAX_COLOURS} colours")

    def define(self, place: str, line: str) -> None:
        match = re.fullmatch(r"([^\s=@])\s*=\s*(none|(?:[0-9a-f]{2}){3,4})(\s+#.*)?", line, re.I)
        if not match:
            raise ArtError(f"{place}: expected a colour such as 'k = 101018' or 'k = none'")
        name, value = match[1], match[2].lower()
        self.palette[name] = TRANSPARENT if value == "none" else bytes.fromhex(value + "ff")[:4]

    def use(self, place: str, folder: Path, name: str) -> None:
        if Path(name).name != name or not (folder / name).is_file():
            raise ArtError(f"{place}: there is no palette '{name}' beside this file")
        for palette_place, line in meaningful_lines(folder / name):
            self.define(palette_place, line)

    def again(self, place: str, swaps: list[str]) -> None:
        if not self.drawn:
            raise ArtError(f"{place}: there are no rows to repeat")
        for swap in swaps:
            if not re.fullmatch(r".=.", swap) or not {swap[0], swap[2]} <= self.palette.keys():
                raise ArtError(f"{place}: '{swap}' is not two known colours, such as 'r=b'")
        table = {ord(swap[0]): swap[2] for swap in swaps}
        for row in self.drawn:
            self.add_row(place, row.translate(table))

    def add_row(self, place: str, row: str) -> None:
        if self.picture and len(row) != len(self.picture[0]):
            raise ArtError(f"{place}: this row has {len(row)} pixels, "
                           f"but the first has {len(self.picture[0])}")
        for name in row:
            if name not in self.palette:
                raise ArtError(f"{place}: '{name}' has no colour")
        self.picture.append([self.palette[name] for name in row])


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def encode(picture: Picture) -> bytes:
    """An indexed PNG, the kind that every handset could read."""
    colours = sorted({pixel for row in picture for pixel in row})
    rows = b"".join(b"\0" + bytes(map(colours.index, row)) for row in picture)
    return (SIGNATURE
            + chunk(b"IHDR", struct.pack(">II", len(picture[0]), len(picture)) + INDEXED_8_BIT)
            + chunk(b"PLTE", b"".join(colour[:3] for colour in colours))
            + chunk(b"tRNS", bytes(colour[3] for colour in colours))
            + chunk(b"IDAT", zlib.compress(rows, 9))
            + chunk(b"IEND", b""))


def decode(png: bytes) -> Picture | None:
    """The pixels of a PNG of the kind that `encode` writes; None for anything else."""
    if not png.startswith(SIGNATURE):
        return None
    try:
        chunks: dict[bytes, bytes] = {}
        at = len(SIGNATURE)
        while b"IEND" not in chunks:
            size, kind = struct.unpack_from(">I4s", png, at)
            data = png[at + 8:at + 8 + size]
            if not png.startswith(chunk(kind, data), at):
                return None
            chunks[kind] = chunks.get(kind, b"") + data
            at += size + 12
        width, height, layout = struct.unpack(">II5s", chunks[b"IHDR"])
        colours = [chunks[b"PLTE"][3 * i:3 * i + 3] + bytes([alpha])
                   for i, alpha in enumerate(chunks[b"tRNS"])]
        data = zlib.decompress(chunks[b"IDAT"])
        rows = [data[i:i + width + 1] for i in range(0, len(data), width + 1)]
        if layout != INDEXED_8_BIT or len(rows) != height or any(row[0] for row in rows):
            return None
        return [[colours[index] for index in row[1:]] for row in rows]
    except (struct.error, zlib.error, LookupError):
        return None


def update(art: Path, png: Path, check: bool) -> None:
    """Writes `png` unless it has the right pixels: the bytes vary with zlib's version."""
    if not art.is_file():
        raise ArtError(f"{png}: there is no {art} to make it from")
    picture = Art(art).picture
    if png.is_file() and decode(png.read_bytes()) == picture:
        return
    if check:
        raise ArtError(f"{png}: does not match {art}; run tools/pixel_art.py")
    png.parent.mkdir(parents=True, exist_ok=True)
    png.write_bytes(encode(picture))
    print(f"wrote {png}")


def pictures_of(midlet: Path) -> list[tuple[Path, Path]]:
    """The art and the picture, for every name that has either."""
    names = {path.relative_to(midlet / folder).with_suffix("")
             for folder, pattern in [("art", "*.txt"), ("res", "*.png")]
             for path in (midlet / folder).rglob(pattern)}
    return [(midlet / "art" / f"{name}.txt", midlet / "res" / f"{name}.png")
            for name in sorted(names)]


def main(description: str, folder: str, pairs_of: Callable[[Path], list[tuple[Path, Path]]],
         update_one: Callable[[Path, Path, bool], None]) -> int:
    """The command line of a tool that makes resources from the text in a midlet's `folder`."""
    parser = argparse.ArgumentParser(description=description,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--check", action="store_true",
                        help="write nothing, and fail if a resource differs from its text")
    parser.add_argument("midlets", nargs="*", type=Path, metavar="FOLDER",
                        help="a midlet's folder (default: every bundled midlet)")
    options = parser.parse_args()
    for midlet in options.midlets:
        if not (midlet / folder).is_dir():
            parser.error(f"{midlet}: there is no {folder} folder in it")

    failed = False
    for midlet in options.midlets or sorted(MIDLETS.glob("*")):
        for source, resource in pairs_of(midlet):
            try:
                update_one(source, resource, options.check)
            except (ArtError, OSError) as error:
                print(error, file=sys.stderr)
                failed = True
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(__doc__, "art", pictures_of, update))
