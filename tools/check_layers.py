"""Checks that dependencies point one way, and that system libraries stay where they belong."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOPS = ("include", "examples", "midlets", "runtime", "formats", "translator", "frontends",
        "desktop")
# A folder may include from itself and from any later row, but not from beside it.
LAYERS = (
    ("desktop",),
    ("frontends", "translator"),
    ("formats",),
    ("phone",),
    ("api/vendors",),
    ("api/game", "api/kit", "api/rms", "api/media", "api/nokia"),
    ("api/lcdui",),
    ("api/cldc",),
    ("core", "raster"),
    ("platform",),
    ("base",),
)
DEPTH = {folder: depth for depth, row in enumerate(LAYERS) for folder in row}
INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)')
SYSTEM = re.compile(r"sys/|(unistd|fcntl|dirent|dlfcn|pthread|semaphore|signal|time|ucontext)\.h")


def layer_of(path: str) -> str | None:
    return next((folder for folder in DEPTH if path.startswith(folder + "/")), None)


def fault_in(path: str, header: str) -> str | None:
    """Why the file at that path may not include that header, if it may not."""
    own, other = layer_of(path.removeprefix("runtime/")), layer_of(header)
    if header.startswith("SDL") and not path.startswith("frontends/sdl/"):
        return "only the SDL front end includes SDL"
    if SYSTEM.match(header) and path.startswith("runtime/") and own != "platform":
        return "the runtime reaches the system through platform/"
    if ".." in header:
        return "includes are rooted at the top of the tree, or at runtime/"
    if own == "raster" and header.startswith("midp/"):
        return "the kernels know no MIDP types"
    if other and other != own and (not own or DEPTH[other] <= DEPTH[own]):
        return f"{own or path} may not depend on {other}"
    return None


def faults() -> Iterator[str]:
    for top in TOPS:
        for path in sorted((ROOT / top).rglob("*.[ch]")):
            relative = path.relative_to(ROOT).as_posix()
            for number, line in enumerate(path.read_text().splitlines(), 1):
                match = INCLUDE.match(line)
                if match and (fault := fault_in(relative, match[1])):
                    yield f"{relative}:{number}: {match[1]}: {fault}"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
