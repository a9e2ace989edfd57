"""What the end-to-end tests share: they run the real program, as a user would.

To run one file by hand, from this folder: python3 -m unittest test_NAME
"""

import atexit
import contextlib
import functools
import os
import shlex
import shutil
import struct
import subprocess
import tempfile
import unittest
import zlib
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BUILD = Path(os.environ.get("CANDYBAR_BUILD", ROOT / "build"))
CANDYBAR = BUILD / "candybar"
SANITIZE = os.environ.get("CANDYBAR_TEST_SANITIZE", "none")
IS_SANITIZED = SANITIZE != "none"
# For a test of a crash: a sanitizer would turn its signal into an exit.
RAW_SIGNALS = {"ASAN_OPTIONS": "handle_segv=0:handle_abort=0"}
MIDLET_FLAGS = ["-fwrapv", "-fvisibility=hidden", "-ffp-contract=off", "-fno-strict-aliasing",
                "-fno-delete-null-pointer-checks"]

SCRATCH = Path(tempfile.mkdtemp(prefix="candybar-test-"))
atexit.register(shutil.rmtree, SCRATCH, ignore_errors=True)


@functools.cache
def has_library(name):
    """Whether an optional library, such as "sqlite", was built in."""
    return f"#define HAVE_{name.upper()} 1" in (BUILD / "runtime/config.h").read_text()


def needs_library(name):
    """A decorator that skips a test in a build without that optional library."""
    return unittest.skipUnless(has_library(name), f"built without {name}")


def complaints(stderr):
    """What was said, less the note that every game which saves gets from a build without SQLite."""
    note = "candybar: record stores need SQLite, and this candybar was built without it\n"
    return stderr if has_library("sqlite") else stderr.replace(note, "")


def environment(**extra):
    """An environment with no display, which leaves the user's own files alone."""
    unwanted = ("DISPLAY", "WAYLAND_DISPLAY", "CANDYBAR_PATH", "SDL_VIDEODRIVER")
    result = {key: value for key, value in os.environ.items() if key not in unwanted}
    for name in () if IS_SANITIZED else ("ASAN_OPTIONS", "UBSAN_OPTIONS"):
        result.pop(name, None)  # newer Mesons set them, which would overrule --sanitize's own
    for kind in ("DATA", "CONFIG", "STATE", "CACHE"):
        result[f"XDG_{kind}_HOME"] = str(SCRATCH / kind.lower())
    result["SDL_AUDIODRIVER"] = "dummy"
    return result | {key: str(value) for key, value in extra.items()}


def compile_with_tcc(source, folder):
    """Fails on a warning, and returns the source: run that with CC=tcc. A library that is straight
    from tcc asks for an executable stack, which newer C libraries refuse."""
    subprocess.run(["tcc", "-c", "-Wall", "-Werror", f"-I{ROOT / 'include'}", source,
                    "-o", folder / "tcc.o"], check=True)
    return source


def compile_midlet(source, library, *flags):
    """Builds a plug-in with the flags that every midlet gets, and the runtime's sanitizers."""
    compiler = shlex.split(os.environ.get("CANDYBAR_TEST_CC", "cc"))
    sanitize = [f"-fsanitize={SANITIZE}"] if IS_SANITIZED else []
    subprocess.run(
        [*compiler, "-shared", "-fPIC", "-g", *MIDLET_FLAGS, "-Wall", "-Werror",
         f"-I{ROOT / 'include'}", *sanitize, *flags, str(source), "-o", str(library)],
        check=True)
    return library


def compile_plainly(source, library):
    """Builds a plug-in with plain cc and none of our flags, and allows no warning."""
    subprocess.run(["cc", "-shared", "-fPIC", "-Wall", "-Wextra", "-Werror", f"-I{ROOT}/include",
                    source, "-o", library], check=True)


def own_memory(pid):
    """The KiB that a process has in memory, apart from its files."""
    return int(Path(f"/proc/{pid}/status").read_text().split("RssAnon:")[1].split()[0])


def children_of(pid):
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return [int(child) for task in tasks for child in (task / "children").read_text().split()]


def signal_each(pids, number):
    """The first signal may end the other processes before their own is sent."""
    for pid in pids:
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, number)


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


@functools.cache
def midlet(name):
    """The plug-in built from midlets/NAME.c."""
    folder = SCRATCH / "midlets"
    folder.mkdir(exist_ok=True)
    return compile_midlet(HERE / "midlets" / f"{name}.c", folder / f"{name}.so")


def stand_in(name):
    """An environment in which the functions of stand_ins/NAME.c replace a library's."""
    if IS_SANITIZED:
        raise unittest.SkipTest("a sanitizer must be the first library to load")
    compile_plainly(HERE / "stand_ins" / f"{name}.c", SCRATCH / f"{name}.so")
    return {"LD_PRELOAD": SCRATCH / f"{name}.so"}


def parse_trace(text):
    """A trace as a list of (time, event) pairs."""
    lines = (line.split(" ", 1) for line in text.splitlines())
    return [(int(time), event) for time, event in lines]


@dataclass
class Result:
    code: int
    out: str
    err: str
    trace: list

    def events(self, *names):
        """The trace's "MS EVENT DETAIL" lines for those events."""
        return [f"{time} {event}" for time, event in self.trace if event.split()[0] in names]

    @property
    def frames(self):
        """The hash of each picture."""
        return [event.split()[1] for _, event in self.trace if event.startswith("frame ")]


@dataclass
class Picture:
    width: int
    height: int
    rgb: bytes

    def at(self, x, y):
        """The colour of a pixel, as 0xRRGGBB."""
        start = 3 * (y * self.width + x)
        return int.from_bytes(self.rgb[start:start + 3], "big")

    def rows(self, scale=1):
        """Its rows of pixels, magnified."""
        pixels = [self.rgb[i:i + 3] * scale for i in range(0, len(self.rgb), 3)]
        return [b"".join(pixels[y * self.width:(y + 1) * self.width])
                for y in range(self.height) for _ in range(scale)]

    def contains(self, rows):
        """Whether those rows of pixels are in it, each below the one before."""
        start = self.rgb.find(rows[0])
        while start >= 0:
            if all(self.rgb.startswith(row, start + 3 * y * self.width)
                   for y, row in enumerate(rows)):
                return True
            start = self.rgb.find(rows[0], start + 1)
        return False


def paeth(left, up, corner):
    guess = left + up - corner
    return min((left, up, corner), key=lambda value: abs(guess - value))


def unfilter(kind, row, above):
    """Undoes a PNG filter in place. Both rows have a pixel of zeros in front."""
    places = range(3, len(row))
    if kind in (2, 4) and not any(row):
        row[:] = above
    elif kind == 4:
        for i in places:
            left, up, corner = row[i - 3], above[i], above[i - 3]
            # Most of a picture is flat, and there the answer is plain.
            guess = up if left == corner else left if up == corner else paeth(left, up, corner)
            row[i] = (row[i] + guess) & 255
    elif kind:
        for i in places:
            left, up = row[i - 3], above[i]
            row[i] = (row[i] + (left if kind == 1 else up if kind == 2 else (left + up) // 2)) & 255


def read_screenshot(path):
    """Reads the 8-bit RGB PNG that --screenshot writes."""
    data = Path(path).read_bytes()
    width, height, depth, colour_type = struct.unpack(">IIBB", data[16:26])
    assert (depth, colour_type) == (8, 2)
    packed, position = b"", 8
    while position < len(data):
        size, kind = struct.unpack(">I4s", data[position:position + 8])
        packed += data[position + 8:position + 8 + size] if kind == b"IDAT" else b""
        position += size + 12
    raw, stride = zlib.decompress(packed), 3 * width + 1
    rgb, above = bytearray(), bytes(stride + 2)
    for start in range(0, len(raw), stride):
        row = bytearray(3) + raw[start + 1:start + stride]
        unfilter(raw[start], row, above)
        rgb += row[3:]
        above = row
    return Picture(width, height, bytes(rgb))


class Case(unittest.TestCase):
    """A test with an empty folder of its own, `self.folder`, in which the program runs."""

    maxDiff = None

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(dir=SCRATCH))

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def candybar(self, *arguments, code=0, env=None, timeout=120):
        """Runs the program and checks its exit code, unless `code` is None."""
        done = subprocess.run(
            [CANDYBAR, *map(str, arguments)], cwd=self.folder, env=environment(**(env or {})),
            stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace",
            timeout=timeout, check=False)
        if code is not None:
            self.assertEqual(done.returncode, code, done.stderr)
        self.assertNotIn("Sanitizer", done.stderr)
        self.assertNotIn("runtime error:", done.stderr)
        return Result(done.returncode, done.stdout, complaints(done.stderr), [])

    def bundled(self):
        """The bundled midlets' IDs, in the menu's order."""
        return [line.split("\t")[0] for line in self.candybar("list").out.splitlines()]

    def play(self, target, *options, script=None, **keywords):
        """Runs a midlet, or the launcher for None, headless with that script, and traces it."""
        trace = self.folder / "trace.txt"
        trace.unlink(missing_ok=True)
        command = ["run", target] if target else []
        if script is not None:
            command += ["--input", self.write("script.txt", script)]
        result = self.candybar(*command, "--headless", "--trace", trace, *options, **keywords)
        if trace.exists():
            result.trace = parse_trace(trace.read_text(errors="replace"))
        return result

    def screenshot(self, target, *options, **keywords):
        """The last picture of such a run."""
        (self.folder / "shot.png").unlink(missing_ok=True)
        self.play(target, "--screenshot", "shot.png", *options, **keywords)
        return read_screenshot(self.folder / "shot.png")

    def assert_refused(self, arguments, *words):
        """Bad input gives exit code 2 and one message with all those words."""
        result = self.candybar(*arguments, code=2)
        self.assertEqual(result.out, "")
        self.assertEqual(len(result.err.splitlines()), 1, result.err)
        for word in words:
            self.assertIn(str(word), result.err)
