"""Checks that the runtime's dependencies point one way, and that only the host includes SDL."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# A folder may include from its own row and from any later one, but not from beside it.
LAYERS = (
    ("launcher",),
    ("host",),
    ("game", "kit", "rms", "media", "nokia"),
    ("lcdui",),
    ("cldc",),
    ("core", "raster"),
)
DEPTH = {folder: depth for depth, row in enumerate(LAYERS) for folder in row}
INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)')


def fault_in(folder: str, header: str) -> str | None:
    """Why a file in that part of the tree may not include that header, if it may not."""
    other = header.split("/")[0]
    if header.startswith("SDL") and folder != "host":
        return "only the host includes SDL"
    if ".." in header:
        return "includes are rooted at runtime/"
    if folder == "raster" and other == "midp":
        return "the kernels know no MIDP types"
    if other in DEPTH and other != folder and DEPTH[other] <= DEPTH.get(folder, len(LAYERS)):
        return f"{folder} may not depend on {other}"
    return None


def faults() -> Iterator[str]:
    for top in ("runtime", "include", "midlets"):
        for path in sorted((ROOT / top).rglob("*.[ch]")):
            relative = path.relative_to(ROOT)
            folder = relative.parts[1] if top == "runtime" else top
            for number, line in enumerate(path.read_text().splitlines(), 1):
                match = INCLUDE.match(line)
                if match and (fault := fault_in(folder, match[1])):
                    yield f"{relative}:{number}: {match[1]}: {fault}"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
