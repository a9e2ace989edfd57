"""Judge a runner on one folder of conformance cases: judge.py FOLDER RUNNER.

Output must equal the answers, except in the groups of LEEWAY. docs/fidelity.md says why.
"""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

Output = list[str]
Ink = set[tuple[int, int]]


class Mismatch(Exception):
    """The output of a case is not close enough to its answer."""


def require(condition: bool, complaint: str) -> None:
    if not condition:
        raise Mismatch(complaint)


def read_cases(text: str) -> dict[str, Output]:
    blocks = [block.splitlines() for block in ("\n" + text).split("\ncase ")[1:]]
    return {block[0]: block[1:] for block in blocks}


def rows_of(output: Output) -> list[str]:
    return [line[1:] for line in output if line.startswith("|")]


def pictures_of(output: Output) -> list[Ink]:
    """The pixels of each dump that are not white."""
    dumps = [rows_of(dump.splitlines()) for dump in "\n".join(output).split("dump ")[1:]]
    return [
        {(x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel != "."}
        for rows in dumps
    ]


def grow(ink: Ink, by: int) -> Ink:
    offsets = range(-by, by + 1)
    return {(x + dx, y + dy) for x, y in ink for dx in offsets for dy in offsets}


def extremes(ink: Ink) -> list[int]:
    return [pick(pixel[axis] for pixel in ink) for pick in (min, max) for axis in (0, 1)]


def count_pieces(ink: Ink) -> int:
    if not ink:
        return 0
    piece = {min(ink)}
    while (larger := grow(piece, 1) & ink) != piece:
        piece = larger
    return 1 + count_pieces(ink - piece)


def require_same_frame(answer: Output, output: Output) -> None:
    """Everything but the pixels' values must agree."""
    require(len(answer) == len(output), "the number of lines differs")
    for wanted, line in zip(answer, output):
        both_rows = wanted.startswith("|") and line.startswith("|")
        require(len(wanted) == len(line) if both_rows else wanted == line, f"unexpected {line!r}")


@dataclass(frozen=True)
class Near:
    """How far the first picture of a case may be from its answer."""

    reach: int
    box: int
    area: float

    def __call__(self, answer: Output, output: Output) -> None:
        require_same_frame(answer, output)
        require(set("".join(rows_of(output))) <= set("".join(rows_of(answer))), "a wrong colour")
        wanted, ink = pictures_of(answer)[0], pictures_of(output)[0]
        require(ink <= grow(wanted, self.reach), "stray ink")
        require(wanted <= grow(ink, self.reach), "missing ink")
        require(not any(grow({pixel}, self.reach) <= wanted for pixel in wanted - ink), "a hole")
        require(abs(len(ink) - len(wanted)) <= self.area * len(wanted), "too much or little ink")
        require(count_pieces(ink) <= count_pieces(wanted), "a gap")
        if ink:
            shifts = [abs(a - b) for a, b in zip(extremes(wanted), extremes(ink))]
            require(max(shifts) <= self.box, "the bounding box moved")


ARC = Near(reach=1, box=0, area=0.1)


def near_dots(answer: Output, output: Output) -> None:
    """A figure drawn solid, then dotted."""
    ARC(answer, output)
    solid, dots = pictures_of(output)
    require(dots <= solid <= grow(dots, 2), "the dots do not follow the figure")
    require(0.5 <= len(dots) / len(solid) <= 0.8, "too many or too few dots")


def near_blend(answer: Output, output: Output) -> None:
    """The answers were blended coarsely, on a 16-bit screen."""
    require_same_frame(answer, output)
    wanted, actual = (bytes.fromhex(" ".join(rows_of(lines))) for lines in (answer, output))
    require(wanted[::4] == actual[::4], "a wrong alpha")
    require(all(abs(a - b) <= 16 for a, b in zip(wanted, actual)), "a wrong colour")


def identical(answer: Output, output: Output) -> None:
    require(answer == output, "the output differs")


LEEWAY: dict[str, Callable[[Output, Output], None]] = {
    "alpha": near_blend,
    "arc": ARC,
    "dotted": near_dots,
    "fillarc": Near(reach=2, box=1, area=0.15),
    "triangle": Near(reach=1, box=0, area=0.25),
}


def judge_group(cases: Path, runner: str) -> int:
    """Print the failures and the score of one group, and return how many cases failed."""
    answers = read_cases(cases.with_suffix(".expected").read_text(encoding="ascii"))
    run = subprocess.run([runner, cases], capture_output=True, text=True, timeout=60)
    outputs = read_cases(run.stdout)
    if run.returncode != 0 or not answers or list(outputs) != list(answers):
        sys.exit(f"{cases}: the runner did not finish its cases\n{run.stderr}")
    failed = 0
    for name, answer in answers.items():
        try:
            LEEWAY.get(cases.stem, identical)(answer, outputs[name])
        except Mismatch as complaint:
            failed += 1
            print(f"{name}: {complaint}", "wanted:", *answer, "got:", *outputs[name], sep="\n")
    same = sum(outputs[name] == answer for name, answer in answers.items())
    print(f"{cases.stem}: {len(answers) - failed} of {len(answers)} pass, {same} identical")
    return failed


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    groups = sorted(Path(sys.argv[1]).glob("*.cases"))
    if not groups:
        sys.exit(f"{sys.argv[1]}: no .cases files")
    failed = sum(judge_group(cases, sys.argv[2]) for cases in groups)
    sys.exit(f"{failed} cases failed" if failed else 0)


if __name__ == "__main__":
    main()
