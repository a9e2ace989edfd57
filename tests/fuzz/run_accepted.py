"""Builds and runs, under ASan and UBSan, the classes that the fuzzer made and the verifier accepts.

usage: run_accepted.py CANDYBAR CORPUS [SECONDS]
"""

import collections
import os
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

MAGIC = b"\xca\xfe\xba\xbe"
SECONDS_FOR_ONE = 30  # a changed jump often makes a loop that never ends
FAULTS = ("Sanitizer", "runtime error:", "does not compile", "does not link")


def write_jar(classes: bytes, jar: Path) -> None:
    with zipfile.ZipFile(jar, "w") as archive:
        for number, part in enumerate(classes.split(MAGIC)[1:]):
            archive.writestr(f"{number:05}.class", MAGIC + part)


def verdict(candybar: str, sample: Path) -> str:
    classes = sample.read_bytes()
    with tempfile.TemporaryDirectory() as scratch:
        jar = Path(scratch) / "game.jar"
        write_jar(classes, jar)
        form = ["--plain"] * (len(classes) % 2)  # as in class.c
        try:
            result = subprocess.run(
                [candybar, "run", jar, "--headless", "--sanitize", "--time", "500", *form],
                env=os.environ | {"XDG_CACHE_HOME": scratch}, stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE, timeout=SECONDS_FOR_ONE, check=False)
        except subprocess.TimeoutExpired:
            return "out of time"
    messages = result.stderr.decode(errors="replace")
    if result.returncode not in (0, 1, 2) or any(fault in messages for fault in FAULTS):
        print(f"{sample}: exit code {result.returncode}\n{messages[-2000:]}", flush=True)
        return "FAILED"
    return "refused" if result.returncode == 2 else "ran"


def main(candybar: str, corpus: str, seconds: str = "300") -> int:
    samples = sorted(Path(corpus).iterdir())
    random.Random(1).shuffle(samples)
    end = time.monotonic() + float(seconds)
    counts = collections.Counter(verdict(candybar, each) for each in samples
                                 if time.monotonic() < end)
    print("accepted classes:", ", ".join(f"{count} {name}" for name, count in counts.items()))
    return 1 if counts["FAILED"] or not counts["ran"] else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (3, 4) else __doc__)
