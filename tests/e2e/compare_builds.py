"""Checks that builds show the same pictures and make the same sound.

Usage: compare_builds.py COMMAND COMMAND...
Each runs one build's program, as "build/candybar" or "qemu-aarch64 -L ROOT build-arm/candybar" do.
"""

import hashlib
import shlex
import subprocess
import sys

from harness import SCRATCH, environment
from scripts import random_play

PLAY_MS = 30000
DEVICES = ("nokia-3410", "nokia-6600", "sun-wtk")


def output_of(command, *arguments):
    return subprocess.run([*shlex.split(command), *map(str, arguments)], env=environment(),
                          check=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL).stdout


def fingerprint(command, midlet_id, device):
    trace = output_of(command, "run", midlet_id, "--headless", "--device", device,
                      "--time", PLAY_MS, "--input", SCRATCH / "keys", "--trace", "-", "--wav",
                      SCRATCH / "sound.wav")
    sound = (SCRATCH / "sound.wav").read_bytes()
    digests = [hashlib.sha256(part).hexdigest()[:12] for part in (trace, sound)]
    return trace.count(b" frame "), *digests


def main(commands):
    if len(commands) < 2:
        sys.exit(__doc__)
    (SCRATCH / "keys").write_text(random_play(PLAY_MS))
    pictures = 0
    for line in output_of(commands[0], "list").decode().splitlines():
        for device in DEVICES:
            prints = {command: fingerprint(command, line.split("\t")[0], device)
                      for command in commands}
            if len(set(prints.values())) > 1:
                sys.exit(f"{line} on {device} differs (pictures, trace, sound): {prints}")
            pictures += prints[commands[0]][0]
    print(f"{len(commands)} builds agree on {pictures} pictures, and on the sound")
    return 0 if pictures else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
