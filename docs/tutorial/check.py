#!/usr/bin/env python3
"""Checks the exercises of the course.

    python3 check.py 4 lander.c          one student's answer, with advice
    python3 check.py 4 handed-in/*/4.c   a line for each answer
    python3 check.py all handed-in/*     a line for each student's folder of 1.c to 8.c and 9/
"""

import argparse
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from checks.lessons import CHECKS
from checks.phone import NotYet, Phone, find_candybar

LESSONS = range(1, len(CHECKS) + 1)

# From a lesson's number and a game, to whether it passed and what there is to say.
Judge = Callable[[int, Path], tuple[bool, str]]


def make_judge(candybar: str, patience: float) -> Judge:
    def judge(lesson: int, game: Path) -> tuple[bool, str]:
        if not game.exists():
            return False, "There is no such file or folder."
        with tempfile.TemporaryDirectory() as folder:
            try:
                return True, CHECKS[lesson - 1](Phone(candybar, str(game), Path(folder), patience))
            except NotYet as problem:
                return False, str(problem)
    return judge


def check_lesson(judge: Judge, lesson: int, games: list[Path]) -> bool:
    passes = 0
    for game in games:
        has_passed, words = judge(lesson, game)
        passes += has_passed
        lines = words.splitlines()[:1 if len(games) > 1 else None]
        print(f"{game}: {'passed' if has_passed else 'not yet'}.", "\n    ".join(lines), flush=True)
    if len(games) > 1:
        print(f"{passes} of {len(games)} passed.")
    return passes == len(games)


def check_class(judge: Judge, students: list[Path]) -> bool:
    def mark(lesson: int, student: Path) -> str:
        for game in student / f"{lesson}.c", student / str(lesson):
            if game.exists():
                return "ok" if judge(lesson, game)[0] else "no"
        return "-"

    def print_row(name: object, cells: list[str], total: str) -> None:
        width = max(len(str(student)) for student in students)
        print(f"{name!s:{width}}", *(f"{cell:>2}" for cell in cells), total, sep="  ", flush=True)

    print_row("", [str(lesson) for lesson in LESSONS], "passed")
    passes = 0
    for student in students:
        marks = [mark(lesson, student) for lesson in LESSONS]
        passes += marks.count("ok")
        print_row(student, marks, str(marks.count("ok")))
    return passes == len(students) * len(LESSONS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("lesson", choices=[*map(str, LESSONS), "all"])
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH")
    parser.add_argument("--patience", type=float, default=3, metavar="SECONDS",
                        help="the processor time after which a run counts as stuck (default: 3)")
    arguments = parser.parse_args()
    candybar = find_candybar()
    if not candybar:
        parser.error("candybar was not found. README.md tells how to put it on the PATH")
    if not 0 < arguments.patience <= 3600:
        parser.error("--patience must be above 0, and at most 3600")
    judge = make_judge(candybar, arguments.patience)
    if arguments.lesson != "all":
        return 0 if check_lesson(judge, int(arguments.lesson), arguments.paths) else 1
    for path in arguments.paths:
        if not path.is_dir():
            parser.error(f"{path} is not a folder. `all` takes one folder for each student")
    return 0 if check_class(judge, arguments.paths) else 1


if __name__ == "__main__":
    sys.exit(main())
