"""Compares random Java programs on OpenJDK with their translations."""

import argparse
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import toolchain
from .trials import COMPILERS, FORMS, Trial, prepare, trials


def seed_range(text: str) -> range:
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev random-java", description=__doc__)
    parser.add_argument("seeds", nargs="*", type=seed_range, default=[range(1, 21)],
                        metavar="SEEDS", help="such as 7 or 1-2000; default: 1-20")
    parser.add_argument("--variants", nargs="+", choices=toolchain.VARIANTS,
                        default=list(toolchain.VARIANTS), help="how the Java is compiled")
    parser.add_argument("--forms", nargs="+", choices=FORMS, default=list(FORMS))
    parser.add_argument("--compilers", nargs="+", choices=COMPILERS, default=["tcc"])
    parser.add_argument("--cache", type=Path, default=toolchain.BUILD / "random-java",
                        help="where sources, JARs and OpenJDK's answers are kept")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--failures", type=int, default=10, help="stop after this many")
    parser.add_argument("--prepare", action="store_true", help="only fill the cache")
    return parser.parse_args()


def judge(planned: list[Trial], jobs: int, most_failures: int) -> bool:
    answered = [trial for trial in planned if trial.has_answer()]
    passed = failed = 0
    with ThreadPoolExecutor(jobs) as pool:
        try:
            for fault in pool.map(Trial.run, answered):
                if fault is None:
                    passed += 1
                    continue
                print(fault, flush=True)
                failed += 1
                if failed == most_failures:
                    break
        finally:
            pool.shutdown(cancel_futures=True)
    print(f"{passed} runs printed what OpenJDK did, and {failed} did not; "
          f"{len(planned) - len(answered)} were left out, since OpenJDK refused their bytecode")
    return passed > 0 and failed == 0


def main() -> None:
    options = parse_arguments()
    lacking = {tool for variant in options.variants for tool in toolchain.lacking(variant)}
    if lacking:
        sys.exit(f"please install {' and '.join(sorted(lacking))}, or choose other --variants")
    seeds = [seed for each in options.seeds for seed in each]
    cache = options.cache.resolve()
    prepare(cache, seeds, options.variants)
    if not options.prepare:
        planned = trials(cache, seeds, options.variants, options.forms, options.compilers)
        sys.exit(0 if judge(planned, options.jobs, options.failures) else 1)


main()
