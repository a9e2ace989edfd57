"""Counts the single tests inside the programs that `meson test` ran, from its JSON log.

With CANDYBAR_TEST_REQUIRES=all, a test that was skipped is a failure.
"""

import json
import os
import re
import sys
from collections import Counter
from pathlib import Path

# How cmocka and unittest report one test.
MARKS = {
    "passed": re.compile(r"^\[       OK \] |\.\.\. ok$", re.MULTILINE),
    "skipped": re.compile(r"^\[  SKIPPED \] \w+\n(?=\[ RUN|\[====)|\.\.\. skipped ", re.MULTILINE),
}
SKIP_REASON = re.compile(r"\.\.\. skipped (.*)")


def main(log: Path) -> None:
    totals: Counter[str] = Counter()
    reasons: Counter[str] = Counter()
    for line in log.read_text(errors="replace").splitlines():
        program = json.loads(line)
        output = program.get("stdout", "") + program.get("stderr", "")
        counts = Counter({name: len(mark.findall(output)) for name, mark in MARKS.items()})
        if program["result"] not in ("OK", "SKIP"):
            counts["failed"] = 1
        elif not sum(counts.values()):
            counts["passed" if program["result"] == "OK" else "skipped"] = 1
        totals += counts
        reasons.update(SKIP_REASON.findall(output))
    for reason, count in reasons.items():
        print(f"skipped {count}: {reason}")
    print(f"{totals['passed']} passed, {totals['failed']} failed, {totals['skipped']} skipped")
    if totals["skipped"] and os.environ.get("CANDYBAR_TEST_REQUIRES") == "all":
        sys.exit("dev: CANDYBAR_TEST_REQUIRES=all allows no test to be skipped")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
