"""Exports games, and plays each kind of export headless, in what its users would play it in.

Run as a program, it holds any games to their native traces: exports.py TARGET[,TARGET...] GAME...
"""

import array
import atexit
import functools
import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from chromium import Chromium, Tab
from harness import CANDYBAR, HERE, ROOT, SCRATCH, environment
from scripts import random_play
from xvfb import NO_DESKTOP

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
KITS = {"CANDYBAR_TARGETS": os.environ.get("CANDYBAR_TARGETS") or CACHE / "candybar/targets"}
WINE = {"WINEDEBUG": "-all", "WINEPREFIX": SCRATCH / "wine",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}
FILES = {"linux": "game", "web": "game.html", "windows": "game.exe", "libretro": "game_libretro.so"}
NAME = "A \"</script><b id=x>&amp; \\x41 {{name}} %s $(id) 星"
SEED = 2
EMPTY_GAME = "#include <midp/midp.h>\nMIDP_MIDLET(int, .start_app = NULL);\n"

# A flute plays note 69 for a second.
FLUTE = b"MThd\0\0\0\6\0\0\0\1\0\1MTrk\0\0\0\x0f\0\xc0\x49\0\x90\x45\x7f\2\x80\x45\0\0\xff\x2f\0"


def need(program):
    if not shutil.which(program):
        raise unittest.SkipTest(f"{program} is not installed")


def call(*command, code=0, folder=SCRATCH, **variables):
    """Returns what it printed, and what it said."""
    done = subprocess.run(list(map(str, command)), cwd=folder, env=environment(**KITS | variables),
                          stdin=subprocess.DEVNULL, capture_output=True, timeout=900, check=False)
    out, err = (text.decode(errors="replace") for text in (done.stdout, done.stderr))
    assert done.returncode == code, f"{command[:3]} gave {done.returncode}: {err}"
    return out, err


def need_target(target):
    """Skips one that is not set up, and any in a plain `./dev test`."""
    said = call(CANDYBAR, "export", "roadrun", "no/such/file", "--target", target, code=2)[1]
    if "is not set up" in said:
        raise unittest.SkipTest(said.strip().removeprefix("candybar: "))
    if os.environ.get("CANDYBAR_TEST_SKIPS_EXPORTS"):
        raise unittest.SkipTest(f"exports for {target} are left to './dev test --suite export'")


@functools.cache
def export(game, target):
    path = Path(tempfile.mkdtemp(dir=SCRATCH)) / FILES[target]
    call(CANDYBAR, "export", game, path, "--target", target)
    return path


@functools.cache
def traveller():
    """midlets/traveller.c as a project, with a pack of MIDI, mu-law and AMR."""
    folder = SCRATCH / "traveller"
    (folder / "res/deep").mkdir(parents=True)
    shutil.copy(HERE / "midlets/traveller.c", folder)
    samples = ROOT / "tests/unit/graphics/samples"
    shutil.copy(samples / "progressive.jpg", folder / "res")
    shutil.copy(samples / "interlaced.gif", folder / "res/deep")
    shutil.copy(ROOT / "midlets/roadrun/res/icon.png", folder / "res")
    body = (b"WAVEfmt " + struct.pack("<IHHIIHH", 16, 7, 1, 8000, 8000, 1, 8)
            + b"data" + struct.pack("<I", 800) + bytes(range(100)) * 8)
    sounds = (FLUTE, b"RIFF" + struct.pack("<I", len(body)) + body,
              b"#!AMR\n" + (b"\x04" + bytes(range(12))) * 15)
    (folder / "res/pack.bin").write_bytes(
        b"".join(struct.pack(">H", len(sound)) + sound for sound in sounds) + bytes(40))
    (folder / "traveller.jad").write_text(
        f"MIDlet-Name: {NAME}\nMIDlet-Vendor: Us\nMIDlet-Version: 1.2.3\nMIDlet-Icon: /icon.png\n"
        "Candybar-Screen: 128x160\n")
    return folder


@functools.cache
def browser():
    need("chromium")
    started = Chromium()
    atexit.register(started.close)
    return started


@functools.cache
def wine():
    """How to start a Windows program. Its server is ended with the tests."""
    need("wine")
    atexit.register(subprocess.run, ["wineserver", "-k"], env=environment(**WINE), check=False)
    subprocess.run(["wine", "wineboot", "--init"], env=environment(**WINE), check=True,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return ("wine",)


def play_program(command, script, time, *options):
    """The trace, and what it printed."""
    folder = Path(tempfile.mkdtemp(dir=SCRATCH))
    (folder / "keys").write_text(script)
    out, _ = call(*command, "--headless", "--seed", SEED, "--time", time, "--input", "keys",
                  "--trace", "trace", *options, folder=folder, **WINE)
    return (folder / "trace").read_bytes().decode(errors="replace"), out


def play_page(path, script, time, **options):
    tab = Tab(browser(), path)
    tab.value("candybar.page.start = () => {}; candybar.page.advance = () => {}")
    options |= {"script": script, "time": time, "seed": SEED}
    result = tab.value(f"candybar.runHeadless({json.dumps(options)})")
    tab.close()
    assert result["exitCode"] == 0, result
    return result


def retroarch(core, folder, **settings):
    """The command for a core, which keeps to `folder`. By default it has no window or sound."""
    need("retroarch")
    drivers = {f"{kind}_driver": "null"
               for kind in ("video", "audio", "input", "input_joypad", "midi")}
    turned_off = dict.fromkeys(("config_save_on_exit", "audio_enable", "gamemode_enable",
                                "load_dummy_on_core_shutdown", "history_list_enable",
                                "pause_nonactive"), "false")
    chosen = drivers | turned_off | {"savefile_directory": folder, "savestate_directory": folder,
                                     "menu_driver": "rgui"}
    (folder / "retroarch.cfg").write_text(
        "".join(f'{key} = "{value}"\n' for key, value in (chosen | settings).items()))
    return "retroarch", "--config", folder / "retroarch.cfg", "-L", core


def play_core(core, script, time):
    folder = Path(tempfile.mkdtemp(dir=SCRATCH))
    lines = [line for line in script.splitlines(keepends=True) if int(line.split()[0]) <= time]
    (folder / "keys").write_text(f"{''.join(lines)}{time} quit\n")
    out, _ = call(*retroarch(core, folder), folder=folder, HOME=folder, CANDYBAR_SEED=SEED,
                  CANDYBAR_INPUT=folder / "keys", CANDYBAR_TRACE=folder / "trace", **NO_DESKTOP)
    return (folder / "trace").read_bytes().decode(errors="replace"), out


@functools.cache
def play(game, target, script, time):
    """The trace of a game on a target, or for None under `candybar run`; and what it printed."""
    if not target:
        return play_program((CANDYBAR, "run", game), script, time)
    path = export(game, target)
    if target == "web":
        result = play_page(path, script, time)
        return result["trace"], result["out"]
    if target == "libretro":
        return play_core(path, script, time)
    return play_program((*wine(), path) if target == "windows" else (path,), script, time)


def first_difference(expected, actual):
    """None if the two texts are the same."""
    pairs = zip(expected.splitlines(True) + ["the end"], actual.splitlines(True) + ["the end"])
    return next((f"{other!r} in place of {one!r}" for one, other in pairs if one != other), None)


def samples_of(path):
    return array.array("h", Path(path).read_bytes()[44:])


def keys_for_any_game(time):
    return random_play(time, commands=["Start", "OK"])


def main(targets, *games):
    """Returns the exit code, which is 1 if any trace differs."""
    time = 60000
    script = keys_for_any_game(time)
    exit_code = 0
    for game in games:
        game = Path(game).resolve() if Path(game).exists() else game
        native = play(game, None, script, time)[0]
        for target in targets.split(","):
            fault = first_difference(native, play(game, target, script, time)[0])
            print(Path(game).name, target, f"{native.count(' frame ')} pictures",
                  f"{export(game, target).stat().st_size} bytes", fault or "the same", sep="\t",
                  flush=True)
            exit_code |= fault is not None
    return exit_code


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)
