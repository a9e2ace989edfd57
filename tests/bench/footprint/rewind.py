"""Times a rewind and a reload after five minutes of RoadRun, beside a replay. Needs Xvfb."""

import contextlib
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "e2e"))
from harness import CANDYBAR, ROOT, SCRATCH  # noqa: E402
from xvfb import Window, Xvfb  # noqa: E402

PLAY_MS = 330000  # so that five rewinds of five seconds all start after five minutes
TRIES = 5


def last_lines(window: Window) -> list[str]:
    with open(window.files / "trace", "rb") as trace:
        trace.seek(max(0, trace.seek(0, os.SEEK_END) - 200))
        return trace.read().decode().split("\n")[1:-1]


def until_replayed(window: Window, cause: Callable[[], object]) -> None:
    before = (window.files / "trace").stat().st_size
    cause()
    with open(window.files / "trace") as trace:
        trace.seek(before)
        text = ""
        while " frame " not in text.partition(" replayed\n")[2]:
            time.sleep(0.002)
            text += trace.read()


def report(name: str, action: Callable[[], object]) -> None:
    times = []
    for _ in range(TRIES):
        time.sleep(0.3)
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    print(f"{name}: {statistics.median(times):.2f} s, and at worst {max(times):.2f} s")


def main() -> None:
    game = shutil.copytree(ROOT / "midlets/roadrun", SCRATCH / "roadrun")
    script = SCRATCH / "keys"
    script.write_text("".join(f"{at} tap FIRE\n{at + 500} tap UP\n"
                              for at in range(0, PLAY_MS, 1000)))

    def edit() -> None:
        with open(game / "road.c", "a") as source:
            source.write(f"/* {time.time()} */\n")

    with contextlib.closing(Xvfb()) as xvfb:
        window = Window(xvfb, SCRATCH, ["run", game, "--watch", "--input", script, "--speed", 50],
                        {"CCACHE_DISABLE": "1"})
        try:
            window.focus()
            window.wait_for_event("frame")
            while int(last_lines(window)[-1].split()[0]) < PLAY_MS:
                time.sleep(0.01)
            window.keys("F5")
            report("an edit", lambda: until_replayed(window, edit))
            report("a rewind", lambda: until_replayed(window, lambda: window.keys("F8")))
        finally:
            window.kill()
    report("a headless replay", lambda: subprocess.run(
        [CANDYBAR, "run", "roadrun", "--headless", "--input", script, "--time", str(PLAY_MS)],
        check=True))


if __name__ == "__main__":
    main()
