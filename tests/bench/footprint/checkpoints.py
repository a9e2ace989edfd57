"""Times F8 after 3 and after 30 minutes of a midlet that takes 2 ms a frame. Needs Xvfb.

It takes about ten minutes, since the midlet has to be played that far, and replayed.
"""

import contextlib
import os
import subprocess
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "e2e"))
from harness import CANDYBAR, SCRATCH, children_of, compile_midlet  # noqa: E402
from rewind import last_lines, until_replayed  # noqa: E402
from xvfb import Window, Xvfb  # noqa: E402

REWINDS = 20
PLAIN_PLAY_MS = 60000
MINUTE = 60000


def play_until(window: Window, game_time: int) -> None:
    while int(last_lines(window)[-1].split()[0]) < game_time:
        time.sleep(0.02)


def worst_rewind(window: Window) -> float:
    times = []
    for _ in range(REWINDS):
        start = time.perf_counter()
        until_replayed(window, lambda: window.keys("F8"))
        times.append(time.perf_counter() - start)
    return max(times)


def memory_mib(pids: list[int]) -> float:
    """Each shared page is counted once among them, and their page tables too."""
    def kib(pid: int, file: str, name: str) -> int:
        return int(Path(f"/proc/{pid}/{file}").read_text().split(f"\n{name}:")[1].split()[0])
    return sum(kib(pid, "smaps_rollup", "Pss_Anon") + kib(pid, "status", "VmPTE")
               for pid in pids) / 1024


def processor_seconds(command: list[object], xvfb: Xvfb) -> float:
    """Of the window and all its children, for a minute of play."""
    window = Window(xvfb, SCRATCH, [*command, "--time", PLAIN_PLAY_MS], {})
    before = os.times()
    window.process.wait()
    after = os.times()
    assert window.process.returncode == 0, window.result().err
    return sum(after[2:4]) - sum(before[2:4])


def main() -> None:
    game = compile_midlet(Path(__file__).with_name("busy.c"), SCRATCH / "busy.so", "-O2")
    command = ["run", game, "--scale", 1]
    with contextlib.closing(Xvfb()) as xvfb:
        window = Window(xvfb, SCRATCH, [*command, "--speed", 50], {})
        try:
            window.focus()
            window.wait_for_event("frame", 3)
            for minutes in (3, 30):
                play_until(window, minutes * MINUTE)
                window.keys("F5")
                time.sleep(0.5)
                copies = children_of(window.process.pid)
                print(f"after {minutes} minutes: {len(copies) - 1} checkpoints,",
                      f"{memory_mib(copies):.0f} MiB with the midlet;",
                      f"the worst of {REWINDS} rewinds takes {worst_rewind(window):.2f} s",
                      flush=True)
                window.keys("F5")
                time.sleep(0.5)
        finally:
            window.kill()
        for name, options in (("with", []), ("without", ["--property", "Thread=1"])):
            print(f"a minute of play {name} checkpoints:",
                  f"{processor_seconds([*command, *options], xvfb):.2f} s of a core", flush=True)
    start = time.perf_counter()
    subprocess.run([CANDYBAR, "run", game, "--headless", "--time", str(30 * MINUTE)], check=True)
    print(f"a whole replay of 30 minutes: {time.perf_counter() - start:.0f} s")


if __name__ == "__main__":
    main()
