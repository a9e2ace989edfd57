"""Plays one game headless, and measures it."""

import os
import random
import shutil
import signal
import subprocess
import threading
import time
from dataclasses import dataclass, field
from pathlib import Path

# A game that shows fewer different pictures than this has probably not started.
LIVELY = 8


@dataclass
class Game:
    jar: Path
    options: list[str]
    script: Path


@dataclass
class Settings:
    candybar: Path
    output: Path
    milliseconds: int
    pictures: int
    seconds_allowed: int
    keeps_builds: bool


@dataclass
class Run:
    code: int | None  # None if it ran out of time
    seconds: float
    cpu_seconds: float
    peak_kib: int
    messages: list[str]


@dataclass
class Outcome:
    name: str
    verdict: str
    note: str
    figures: dict[str, str] = field(default_factory=dict)
    pictures: list[Path] = field(default_factory=list)


def blind_script(milliseconds: int) -> str:
    """Keys that get past most menus, and then keep moving and firing."""
    chance, lines, now = random.Random(1), [], 2500
    while now < milliseconds:
        if now < milliseconds * 2 // 3:
            lines.append(f"{now} tap {['SOFT1', '5', 'FIRE'][len(lines) % 3]}")
        else:
            key = chance.choice(["UP", "DOWN", "LEFT", "RIGHT", "RIGHT", "FIRE", "5"])
            lines += [f"{now} press {key}", f"{now + 500} release {key}"]
        now += 700
    return "\n".join(lines) + "\n"


def run(game: Game, settings: Settings, log: Path, *options: str | int | Path) -> Run:
    # A child of ours would count this program's memory in its own peak, so `time` comes between.
    peak = log.with_name("peak.txt")
    command = ["/usr/bin/time", "-f", "%M", "-o", peak, settings.candybar, "run", game.jar,
               "--headless", "--input", game.script, *game.options, *options]
    environment = os.environ | {"XDG_CACHE_HOME": str(log.with_name("cache").resolve())}
    start = time.monotonic()
    with log.open("w") as errors:
        process = subprocess.Popen([str(word) for word in command], stdin=subprocess.DEVNULL,
                                   stdout=subprocess.DEVNULL, stderr=errors, env=environment,
                                   start_new_session=True)
    timer = threading.Timer(settings.seconds_allowed, os.killpg, [process.pid, signal.SIGKILL])
    timer.start()
    _, status, usage = os.wait4(process.pid, 0)
    timer.cancel()
    process.returncode = os.waitstatus_to_exitcode(status)
    seconds = time.monotonic() - start
    is_stopped = process.returncode < 0
    return Run(None if is_stopped else process.returncode, seconds, usage.ru_utime + usage.ru_stime,
               0 if is_stopped else int(peak.read_text().split()[-1]),
               log.read_text(errors="replace").splitlines())


def telling_message(ran: Run) -> str:
    """The last words of a run that failed; otherwise its first warning."""
    if ran.code and ran.code > 128 and not ran.messages:
        return f"signal {ran.code - 128}"
    warnings = [line for line in ran.messages if "warning:" in line]
    lines = ran.messages[-1:] if ran.code else sorted(warnings, key=lambda w: "uncaught" not in w)
    return lines[0].removeprefix("candybar: ").replace("\t", " ")[:300] if lines else ""


def read_trace(path: Path) -> tuple[list[str], int]:
    """The hash of each picture, and the game time at which the run ended."""
    frames, end = [], 0
    with path.open(errors="replace") as trace:
        for words in map(str.split, trace):
            if len(words) > 1 and words[0].isdigit():
                end = int(words[0])
                frames += words[2:3] if words[1] == "frame" else []
    return frames, end


def verdict_of(ran: Run, different: int, has_ended: bool) -> str:
    if ran.code != 0:
        return {None: "too slow", 1: "failed", 2: "refused"}.get(ran.code, "crashed")
    if has_ended:
        return "quit"
    return "plays" if different >= LIVELY else "still"


def play(game: Game, settings: Settings) -> Outcome:
    folder = settings.output / f"{game.jar.stem}.run"
    folder.mkdir(exist_ok=True)
    if not settings.keeps_builds:
        shutil.rmtree(folder / "cache", ignore_errors=True)
    return measure(game, settings, folder)


def measure(game: Game, settings: Settings, folder: Path) -> Outcome:
    """Runs repeat exactly, so the earlier pictures come from shorter runs."""
    log, spare_log, trace = folder / "messages.txt", folder / "start.txt", folder / "trace.txt"
    pictures = [folder / f"{number}.png" for number in range(1, settings.pictures + 1)]
    for stale in [trace, *pictures]:
        stale.unlink(missing_ok=True)

    first_picture = ["--ticks", "1", "--time", str(settings.milliseconds)]
    cold = run(game, settings, spare_log, *first_picture)
    if cold.code != 0:
        return Outcome(game.jar.stem, verdict_of(cold, 0, False), telling_message(cold))
    warm = run(game, settings, spare_log, *first_picture)
    whole = run(game, settings, log, "--time", settings.milliseconds, "--trace", trace,
                "--screenshot", pictures[-1])
    frames, end = read_trace(trace) if trace.exists() else ([], 0)
    if whole.code is not None:
        for number, picture in enumerate(pictures[:-1], 1):
            run(game, settings, spare_log, "--time", end * number // len(pictures),
                "--screenshot", picture)
    figures = {"pictures": str(len(frames)), "different": str(len(set(frames))),
               "uncaught": str(sum("uncaught" in line for line in whole.messages)),
               "cold ms": f"{cold.seconds * 1000:.0f}",
               "cold CPU ms": f"{cold.cpu_seconds * 1000:.0f}",
               "warm ms": f"{warm.seconds * 1000:.0f}",
               "warm CPU ms": f"{warm.cpu_seconds * 1000:.0f}",
               "x real time": f"{end / 1000 / max(whole.cpu_seconds, 0.001):.0f}",
               "peak MiB": f"{whole.peak_kib / 1024:.0f}"}
    verdict = verdict_of(whole, len(set(frames)), end < settings.milliseconds)
    return Outcome(game.jar.stem, verdict, telling_message(whole), figures, pictures)
