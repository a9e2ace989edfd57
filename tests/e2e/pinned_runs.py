"""Minutes of play that must never change, and a fingerprint of each.

Run as a program, it prints data/pinned-runs.tsv as the build in CANDYBAR_BUILD would have it.
That file was written by version 1.0.0's runtime. The lab's row is of today's lab on that runtime.
"""

import hashlib
import subprocess

from harness import CANDYBAR, SCRATCH, environment, midlet
from scripts import random_play
from test_loops import STYLES

MINUTE = 60000
PART_MS = 10000
BUNDLED = ("collisionlab", "collisiontest", "roadrun", "starassault")
RUNS = (*BUNDLED, *(f"loop-{style}" for style in STYLES), "launcher")
TOUR = ("0 open roadrun\n", "20000 home\n20500 open starassault\n", "40000 open roadrun\n")


def command_and_script(name):
    if name == "launcher":
        return [], "".join(opening + random_play(18000, 20000 * number + 600)
                           for number, opening in enumerate(TOUR))
    if name in BUNDLED:
        return ["run", name], random_play(MINUTE)
    style = name.removeprefix("loop-")
    return ["run", midlet("loops"), "--property", f"Style={style}"], random_play(MINUTE)


def digest(content):
    return hashlib.sha256(content).hexdigest()[:16]


def fingerprint(name):
    """The count of pictures, a hash of the sound, and one of each ten seconds of the trace."""
    command, script = command_and_script(name)
    (SCRATCH / "keys").write_text(script)
    trace = subprocess.run(
        [CANDYBAR, *command, "--headless", "--seed", "2", "--time", str(MINUTE), "--trace", "-",
         "--input", SCRATCH / "keys", "--wav", SCRATCH / "sound.wav"],
        env=environment(), check=True, capture_output=True).stdout
    parts = [b""] * (MINUTE // PART_MS)
    for line in trace.splitlines(keepends=True):
        parts[min(int(line.split()[0]) // PART_MS, len(parts) - 1)] += line
    return [str(trace.count(b" frame ")), digest((SCRATCH / "sound.wav").read_bytes()),
            *map(digest, parts)]


if __name__ == "__main__":
    for run in RUNS:
        print(run, *fingerprint(run), sep="\t")
