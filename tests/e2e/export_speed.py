"""Times games in their exported pages, beside their Linux programs: export_speed.py GAME...

Each plays ten minutes of random keys. A time is the processor's, and the least of five runs.
A headless `candybar run` would be no fair measure, since tcc builds its Java games.
"""

import gzip
import json
import resource
import sys
from pathlib import Path

from chromium import Tab
from exports import SEED, browser, call, export, keys_for_any_game
from harness import SCRATCH

TIME, RUNS = 600000, 5


def native_seconds(program, script):
    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    (SCRATCH / "keys").write_text(script)
    before = used()
    call(program, "--headless", "--seed", SEED, "--time", TIME, "--input", "keys")
    return used() - before


def page_seconds(page, script):
    """Of the page's thread in a new tab: for its first run, and for its third.

    The first also unpacks the game, and starts before the browser has optimised any of it.
    """
    def used():
        metrics = tab.ask("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "ThreadTime")
    tab = Tab(browser(), page, prelude="Object.defineProperty(window, 'requestAnimationFrame', "
              "{value() {}})")
    tab.ask("Performance.enable")
    options = json.dumps({"script": script, "time": TIME, "seed": SEED, "trace": False})
    seconds = []
    for _ in range(3):
        before = used()
        assert tab.value(f"candybar.runHeadless({options}).then(result => result.exitCode)") == 0
        seconds.append(used() - before)
    tab.close()
    return seconds[0], seconds[-1]


def main(*games):
    # Commands would keep a game in its menus, and each that it lacks would print a warning.
    script = "".join(line for line in keys_for_any_game(TIME).splitlines(keepends=True)
                     if line.split()[1] in ("press", "release") or "FIRE" in line)
    print("game", "page KB", "gzipped", "native s", "first s", "third s", "ratios", sep="\t")
    for game in games:
        game = Path(game).resolve() if Path(game).exists() else game
        page, program = export(game, "web"), export(game, "linux")
        # In turns, so that a busy moment of the machine's slows both.
        rows = [(native_seconds(program, script), *page_seconds(page, script)) for _ in range(RUNS)]
        native, first, third = map(min, zip(*rows))
        print(Path(game).name, page.stat().st_size // 1000,
              len(gzip.compress(page.read_bytes())) // 1000, f"{native:.3f}", f"{first:.3f}",
              f"{third:.3f}", f"{first / native:.1f} {third / native:.1f}", sep="\t", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
