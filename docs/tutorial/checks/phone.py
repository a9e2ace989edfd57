"""Plays a student's game without a window, and keeps what a player would have seen."""

import functools
import os
import resource
import shlex
import shutil
import signal
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from .picture import Picture, read_screenshot

COURSE = Path(__file__).resolve().parent.parent
HULL = 0xf8c040
LARGEST_FILE = 16 << 20  # for a game that prints without end
WAIT_PER_CPU_SECOND = 5  # a busy computer gives a game only a part of its time


class NotYet(Exception):
    """What is still wrong, in words for the student. The first line can stand alone."""


def find_candybar() -> str | None:
    """The one in $CANDYBAR_BUILD, or else in the checkout around the course, or on the PATH."""
    build = os.environ.get("CANDYBAR_BUILD", COURSE.parent.parent / "build")
    return shutil.which("candybar", path=build) or shutil.which("candybar")


def short_path(path: str | Path) -> str:
    return min(os.path.relpath(path), os.path.abspath(path), key=len)


@dataclass
class Run:
    command: str  # shows the same run in a window
    time: int
    folder: Path

    def read(self, name: str) -> list[str]:
        path = self.folder / name
        return path.read_text(errors="replace").splitlines() if path.exists() else []

    @property
    def lines(self) -> list[str]:
        """What the game printed, less any punctuation at the end of a line."""
        return [line.rstrip("!. ") for line in self.read("printed")]

    @property
    def trace(self) -> list[str]:
        return self.read("trace")

    @functools.cached_property
    def picture(self) -> Picture:
        shot = self.folder / "shot.png"
        self.expect(shot.exists(), "Nothing was shown. Does start_app still set the display?")
        return read_screenshot(shot)

    def expect(self, condition: object, advice: str) -> None:
        if not condition:
            raise NotYet(f"{advice}\nThe check looked {self.time / 1000:g} s into this run:\n"
                         f"    {self.command}")

    def box(self, colour: int, advice: str) -> tuple[int, int, int, int]:
        """The x, y, width and height of the box around that colour."""
        found = self.picture.find(colour)
        self.expect(found, advice)
        xs, ys = zip(*found)
        return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1

    def lander(self, advice: str = "The lander is not on the screen, or its colour is not HULL."
               ) -> tuple[int, int]:
        """The lander's top left corner. Its hull starts two pixels in."""
        x, y, _, _ = self.box(HULL, advice)
        return x - 2, y


@dataclass
class Phone:
    candybar: str
    game: str
    folder: Path
    patience: float  # seconds of the processor's time, for each run

    def play(self, script: str | None, time: int, *options: str, unseen: tuple[str, ...] = (),
             looks: bool = True) -> Run:
        """Runs until that game time, and takes a screenshot if it `looks`. The command that the
        student is shown has `options`, but not `unseen`."""
        arguments = ["run", self.game, *options]
        if script:
            arguments += ["--input", short_path(COURSE / "scripts" / f"{script}.txt")]
        is_on_path = shutil.which("candybar") == self.candybar
        name = "candybar" if is_on_path else short_path(self.candybar)
        run = Run(shlex.join([name, *arguments]), time, Path(tempfile.mkdtemp(dir=self.folder)))
        arguments += [*unseen, "--headless", "--strict", "--time", str(time)]
        arguments += ["--trace", str(run.folder / "trace")]
        if looks:
            arguments += ["--screenshot", str(run.folder / "shot.png")]
        code = self.execute(arguments, run.folder)
        if code == -signal.SIGPROF:
            raise NotYet("It never finished. Is there a loop in a callback that does not end?\n"
                         "On a very slow computer, give the check more time with --patience 30.")
        if code != 0:
            messages = run.read("messages") or [f"its exit code was {code}"]
            cause = next((line for line in messages if "error" in line), messages[-1])
            if code == 2:
                raise NotYet("\n".join([f"It could not be started: {cause}",
                                        *messages[messages.index(cause) + 1:]]))
            cause = cause.removeprefix("candybar: ").removeprefix("stopped by --strict: ")
            run.expect(False, f"It stopped with an error: {cause}")
        return run

    def execute(self, arguments: list[str], folder: Path) -> int:
        def set_limits() -> None:
            signal.setitimer(signal.ITIMER_PROF, self.patience)  # SIGPROF ends the run
            resource.setrlimit(resource.RLIMIT_FSIZE, (LARGEST_FILE, LARGEST_FILE))

        with open(folder / "printed", "wb") as out, open(folder / "messages", "wb") as err:
            try:
                return subprocess.run(
                    [self.candybar, *arguments], stdin=subprocess.DEVNULL, stdout=out, stderr=err,
                    preexec_fn=set_limits, timeout=self.patience * WAIT_PER_CPU_SECOND,
                    check=False).returncode
            except subprocess.TimeoutExpired:
                return -signal.SIGPROF
