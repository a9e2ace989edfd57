"""Measures each limit: the cost of a tenth of it, of all of it, and of a refusal just past it."""

import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "e2e"))
from limits import LIMITS, Limit, run  # noqa: E402


def cost(limit: Limit, size: int) -> str:
    """The quickest of three runs, and its peak memory."""
    costs = []
    for _ in range(3):
        with tempfile.TemporaryDirectory() as folder:
            arguments = limit.prepare(Path(folder), size)
            start = time.perf_counter()
            with run(folder, arguments, wrapper=["time", "-f", "%M"]) as process:
                output = process.communicate()[0]
            costs.append((1000 * (time.perf_counter() - start), int(output.split()[-1]) / 1024))
        is_right = process.returncode == 0 if size <= limit.most else limit.refusal in output
        if not is_right:
            sys.exit(f"{limit.name} at {size} gave {process.returncode}: {output}")
    return "{:.0f} ms, {:.0f} MiB".format(*min(costs))


def main() -> None:
    print("| Input | Size | A tenth of that | That size | Refused |\n|---|--:|--:|--:|--:|")
    for limit in LIMITS:
        costs = [cost(limit, size) for size in (limit.most // 10, limit.most, limit.too_much)]
        print(f"| {limit.name} | {limit.most:,} | {' | '.join(costs)} |")


if __name__ == "__main__":
    main()
