#!/usr/bin/env python3
"""Checks an exercise of the course: docs/tutorial/check.py LESSON FILE.c...

Each check plays the file without a window, and looks only at what a player would see: the
screen, the printed lines and the trace. How the file gets there is the student's business.
"""

import argparse
import importlib
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CANDYBAR = Path(os.environ.get("CANDYBAR_BUILD", ROOT / "build")) / "candybar"
PATIENCE_SECONDS = 60

# The project's own tests already know how to read a screenshot.
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "tests/e2e"))
read_screenshot = importlib.import_module("harness").read_screenshot

# The lessons' colours, by which things are found on the screen.
HULL, PAD, CRYSTAL, VOID = 0xf8c040, 0x40e070, 0x60f0f8, 0x000000
WIDTH, HEIGHT = 176, 208


class NotYet(Exception):
    """What is still wrong, in words for the student."""


@dataclass
class Run:
    how_to_watch: str
    lines: list[str]
    trace: list[str]
    picture: Any

    def expect(self, condition: object, advice: str) -> None:
        if not condition:
            raise NotYet(f"{advice}\n{self.how_to_watch}")

    def pixels(self, colour: int) -> list[tuple[int, int]]:
        """Where that colour is, allowing for phones that show fewer colours."""
        self.expect(self.picture, "Nothing was shown. Does start_app still set the display?")
        near = b"".join(b"[\\x%02x-\\x%02x]" % (max(part - 7, 0), min(part + 7, 255))
                        for part in colour.to_bytes(3, "big"))
        starts = (match.start() for match in re.finditer(b"(?=%s)" % near, self.picture.rgb))
        width = self.picture.width
        return [(start // 3 % width, start // 3 // width) for start in starts if start % 3 == 0]

    def box(self, colour: int, advice: str) -> tuple[int, int, int, int]:
        """The x, y, width and height of the box around that colour."""
        found = self.pixels(colour)
        self.expect(found, advice)
        xs, ys = zip(*found)
        return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1

    def lander(self) -> tuple[int, int]:
        """The lander's top left corner. Its hull starts two pixels in."""
        x, y, _, _ = self.box(HULL, "The lander is not on the screen, or is not coloured HULL.")
        return x - 2, y


@dataclass
class Phone:
    source: str
    folder: Path

    def play(self, script: str | None, time: int, *options: str, saves: bool = False) -> Run:
        """Runs until that game time. With `saves`, records last from one such run to the next."""
        command = [os.path.relpath(CANDYBAR), "run", self.source, *options]
        if script:
            command += ["--input", os.path.relpath(HERE / "scripts" / f"{script}.txt")]
        shot, trace = self.folder / "shot.png", self.folder / "trace.txt"
        shot.unlink(missing_ok=True)
        unseen = ["--headless", "--strict", "--screenshot", str(shot), "--trace", str(trace)]
        unseen += ["--time", str(time), *(["--data", str(self.folder)] if saves else [])]
        try:
            done = subprocess.run(
                [str(CANDYBAR), *command[1:], *unseen], stdin=subprocess.DEVNULL, text=True,
                errors="replace", capture_output=True, timeout=PATIENCE_SECONDS, check=False)
        except subprocess.TimeoutExpired:
            raise NotYet("It never finished. Is there a loop in a callback that does not end?")
        if done.returncode != 0:
            what = "could not be started" if done.returncode == 2 else "stopped with an error"
            raise NotYet(f"It {what}:\n{done.stderr.strip()}".strip())
        fresh_saves = ' --data "$(mktemp -d)"' if saves else ""
        how_to_watch = (f"The check looked {time / 1000:g} s into this run:\n"
                        f"    {shlex.join(command)}{fresh_saves}")
        return Run(how_to_watch, done.stdout.splitlines(),
                   trace.read_text(errors="replace").splitlines(),
                   read_screenshot(shot) if shot.exists() else None)


def lifecycle(phone: Phone) -> str:
    run = phone.play("1-calls", 5000)
    greetings = [line.rstrip("!. ") for line in run.lines if line.startswith("Welcome")]
    wanted = ["Welcome", "Welcome back", "Welcome back"]
    run.expect(greetings == wanted, f"With two phone calls, the greetings should be {wanted}.\n"
               f"They were {greetings}. start_app runs again after every call.")
    run = phone.play("1-destroy", 3000)
    run.expect("2000 destroyApp true" in run.trace, "The game ended when it was only asked to.\n"
               "Unless `unconditional`, return MIDP_MIDLET_STATE_CHANGE_EXCEPTION.")
    goodbyes = sum(line.startswith("Goodbye") for line in run.lines)
    run.expect(goodbyes == 1, f"It said Goodbye {goodbyes} times. Say it once, at the real end.")
    return "It knows a start from a return, and a request from an order."


def canvas(phone: Phone) -> str:
    for width, height in (WIDTH, HEIGHT), (128, 128), (240, 320):
        run = phone.play(None, 1000, "--screen", f"{width}x{height}")
        x, y, across, down = run.box(
            PAD, f"On a {width}x{height} screen nothing has the colour PAD.\n"
            "Draw the pad after the ground, and work out its place from the screen's size.")
        run.expect((across, down) == (40, 4), f"The pad is {across}x{down}, and should be 40x4.")
        left, top = width // 2 - 20, height - 24
        run.expect(abs(x - left) <= 1 and y == top,
                   f"On a {width}x{height} screen the pad's top left corner is at ({x}, {y}).\n"
                   f"Centred, and level with the ground, it would be at ({left}, {top}).")
    return "The pad is in place on three sizes of screen."


def keys(phone: Phone) -> str:
    for device, hint in (("candybar", "Each hop is 8 pixels, and y grows downwards."),
                         ("siemens-s65", "Its key codes differ: ask for the game action.")):
        start, down, up = (phone.play("3-arrows", time, "--device", device)
                           for time in (250, 1750, 2500))
        for run, what, wanted in (down, "three DOWNs", 24), (up, "three DOWNs and an UP", 16):
            moved = run.lander()[1] - start.lander()[1]
            run.expect(moved == wanted, f"On the {device} phone, {what} should move the lander "
                       f"{wanted} pixels down, not {moved}.\n{hint}")
    start, run = phone.play(None, 250), phone.play("3-reset", 2000)
    run.expect("1500 commandAction Reset" in run.trace,
               'There is no command labelled "Reset". Make one, and add it to the canvas.')
    run.expect(run.lander() == start.lander(), "After Reset the lander is not shown where it "
               "began.\nCall new_game, and remember to ask for a repaint.")
    return "It hops four ways on two makes of phone, and Reset brings it home."


def game_thread(phone: Phone) -> str:
    start = phone.play(None, 0).lander()[0]
    for fps, hint in (("60", "Move 2 pixels in every step in which the key is held."),
                      ("5", "This phone paints 5 times a second: move in step, not in paint.")):
        for time, what, wanted in (1900, "20 steps of RIGHT", 40), (3000, "10 more of LEFT", 20):
            run = phone.play("4-steer", time, "--fps", fps)
            moved = run.lander()[0] - start
            run.expect(moved == wanted, f"After {what} the lander should be {wanted} pixels right "
                       f"of its start, not {moved}.\n{hint}")
    for time, side, edge in (3900, "left", 0), (10000, "right", WIDTH - 16):
        run = phone.play("4-edges", time)
        run.expect(len(run.pixels(HULL)) > 0 and abs(run.lander()[0] - edge) <= 2,
                   f"The lander should stop at the {side} edge, all of it in view. Try clamp.")
    return "It steers at one speed on a quick phone and a slow one."


def sprites(phone: Phone) -> str:
    runs = [phone.play("5-drift", time) for time in (0, 500, 1450, 2000, 2900)]
    start, pushed, coasted, braked, later = (run.lander()[0] for run in runs)
    runs[2].expect(coasted > pushed, "The lander stops when RIGHT comes up, or never moves.\n"
                   "Let the keys change a speed, and add that speed to x in every step.")
    runs[2].expect(abs(coasted - start - 16) <= 2,
                   f"10 steps of RIGHT and 20 of coasting should cover about 16 pixels, not "
                   f"{coasted - start}.\nThe push is MIDP_MATHFP_ONE / 16, and there is no drag.")
    runs[4].expect(abs(later - braked) <= 1, "10 steps of LEFT should cancel 10 of RIGHT, "
                   f"but the lander drifted {later - braked} pixels more.")
    run = phone.play("5-reset", 2000)
    run.expect(abs(run.lander()[0] - start) <= 1,
               "The lander still drifts after Reset. new_game must clear the new speed too.")
    return "It drifts and brakes as a lander should."


def collision(phone: Phone) -> str:
    run = phone.play("6-hit", 2500)
    run.expect("Crashed" in run.lines, "The lander flew through the mine.\n"
               'When they touch, call end_game(app, "Crashed").')
    run = phone.play(None, 2800)
    run.expect("Crashed" not in run.lines, "Falling straight down, the lander misses the mine by "
               "a whisker, yet it crashed.\nThe boxes overlap there, but the pictures do not.")
    return "A hit is a hit, and a near miss is a miss."


def tiles(phone: Phone) -> str:
    for time, corner in (0, "top left"), (60000, "bottom right"):
        run = phone.play("7-tour", time)
        outside = [(x, y) for x, y in run.pixels(VOID) if y < HEIGHT]
        run.expect(not outside, f"In the cave's {corner} corner, {len(outside)} pixels of the "
                   "void show.\nKeep the whole view inside the cave, which is 480x288.")
        x, y = run.lander()
        wanted = (32, 80) if time == 0 else (112, 160)
        run.expect(abs(x - wanted[0]) <= 4 and abs(y - wanted[1]) <= 2,
                   f"In the {corner} corner the lander should show near {wanted}, not {x, y}.\n"
                   "The view should stop just at the cave's edge, and the flying stay as it was.")
    run = phone.play("7-tour", 10000)
    run.expect(abs(run.lander()[1] + 8 - HEIGHT // 2) <= 2,
               "Away from the top and bottom, the view should keep the lander half way down.")
    run = phone.play("7-tour", 33000)
    run.expect(abs(run.lander()[0] + 8 - WIDTH // 2) <= 2,
               "Away from the sides, the view should keep the lander half way across.")
    return "The camera follows the lander, and stops at the walls."


def saving(phone: Phone) -> str:
    before = phone.play("8-call", 3000, saves=True)
    before.expect(before.pixels(CRYSTAL) != phone.play(None, 0).pixels(CRYSTAL),
                  "This flight should collect the nearest crystal, and did not.\n"
                  "Leave the map and the flying as the lesson has them.")
    after = phone.play(None, 1000, saves=True)
    before.expect(after.lander() == before.lander(),
                  "The game was closed and opened, and the lander is not where it was.\n"
                  "Does read_game read just what write_game writes, in the same order?\n"
                  "Without SQLite in the build, nothing can be saved.")
    before.expect(after.pixels(CRYSTAL) == before.pixels(CRYSTAL),
                  "One crystal was collected, then the game was closed and opened.\nThe "
                  "crystals are not as they were: save which are visible, and restore each.")
    return "The crystals stay collected. That is the whole course: on to docs/starassault.md!"


CHECKS: list[Callable[[Phone], str]] = [
    lifecycle, canvas, keys, game_thread, sprites, collision, tiles, saving]


def check(lesson: int, source: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        try:
            print(f"{source}: passed. {CHECKS[lesson - 1](Phone(source, Path(folder)))}")
            return True
        except NotYet as problem:
            print(f"{source}: not yet.", *str(problem).splitlines(), sep="\n    ")
            return False


def main() -> int:
    parser = argparse.ArgumentParser(description="Checks an exercise of the course.")
    parser.add_argument("lesson", type=int, choices=range(1, len(CHECKS) + 1))
    parser.add_argument("files", nargs="+", metavar="FILE.c")
    arguments = parser.parse_args()
    if not CANDYBAR.exists():
        parser.error(f"{CANDYBAR} is not built yet: run ./dev build")
    results = [check(arguments.lesson, source) for source in arguments.files]
    if len(results) > 1:
        print(f"{sum(results)} of {len(results)} passed.")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
