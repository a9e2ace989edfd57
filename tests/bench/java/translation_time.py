"""Shows that translation takes time in proportion to the bytecode, whichever way a game grows.

Each shape is ported at one size and at four times that, so a ratio near 4 is linear.
A shape may pass the limit on steps, which its row then says. Any other failure ends the program.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

TESTS = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(TESTS), str(TESTS / "e2e")]
from java.cases import classes_of  # noqa: E402
from random_java import toolchain  # noqa: E402

COPIES = 8  # of a method that cannot grow past 64 KiB, so that its time can be seen
TRIES = 3


def each(count: int, text: str) -> str:
    return "\n".join(text.format(i=i, next=i + 1) for i in range(count))


def long_methods(body: str) -> str:
    return each(COPIES, "method static test{i} ()V, limit locals 5000, iconst_0, istore_0\n"
                + body + "\nreturn")


# The larger count, and the members of the class Cases.
SHAPES: dict[str, tuple[int, Callable[[int], str]]] = {
    "classes": (400, lambda n: each(
        n, "class C{i}, method static a ()V, invokestatic C0 a ()V, return")),
    "methods": (8000, lambda n: each(
        n, "method static m{i} (I)I, iload_0, invokestatic Cases m0 (I)I, ireturn")),
    "call chain": (8000, lambda n: each(
        n, "method static m{i} ()V, invokestatic Cases m{next} ()V, return")
        + f"\nmethod static m{n} ()V, iconst_0, print I, return"),
    "fields": (8000, lambda n: each(
        n, "field static f{i} I, method static m{i} ()I, getstatic Cases f{i} I, ireturn")),
    "statements": (8000, lambda n: long_methods(each(n, "iload_0, print I, iinc 0 1"))),
    "locals": (4000, lambda n: long_methods(
        each(n, "iload_0, wide istore {next}") + "\n" + each(n, "wide iload {next}, print I"))),
    "branches": (4000, lambda n: long_methods(each(n, "iload_0, ifeq a{i}, iinc 0 1, a{i}: nop"))),
    "early returns": (4000, lambda n: long_methods(
        each(n, "iload_0, ifeq a{i}, return, a{i}: iinc 0 1"))),
    "loops": (4000, lambda n: long_methods(each(n, "a{i}: iinc 0 -1, iload_0, ifgt a{i}"))),
    "cases": (2400, lambda n: long_methods(
        "iload_0, tableswitch done 0 " + " ".join(f"a{i}" for i in range(n)) + "\n"
        + each(n, "a{i}: sipush {i}, print I, goto done") + "\ndone: nop")),
    "handlers": (2000, lambda n: long_methods(each(
        n, "a{i}: iload_0, print I, b{i}: goto c{i}, h{i}: pop, c{i}: iinc 0 1, "
           "catch a{i} b{i} h{i} java/lang/Exception"))),
    "table": (8000, lambda n: long_methods(
        f"sipush {n}, newarray int\n" + each(n, "dup, sipush {i}, sipush {next}, iastore")
        + "\nprint A")),
}


def milliseconds(members: str) -> float:
    """The least CPU time of porting a game of that class. With no compiler, it records no test."""
    times = []
    with tempfile.TemporaryDirectory() as scratch:
        jar = toolchain.write_jar(Path(scratch) / "game.jar", ["Main"],
                                  classes_of(f"class Cases\n{members}"))
        for number in range(TRIES):
            with subprocess.Popen([toolchain.BUILD / "candybar", "port", jar, f"{jar}{number}"],
                                  stdout=subprocess.DEVNULL, stderr=subprocess.PIPE,
                                  env=os.environ | {"CC": "false"}) as process:
                assert process.stderr
                said = process.stderr.read().decode()
                _, status, usage = os.wait4(process.pid, 0)
            if status != 0 and "million steps" in said:
                raise ValueError(said.strip().rpartition("game.jar: ")[2])
            if status != 0:
                sys.exit(f"`port` gave {os.waitstatus_to_exitcode(status)}: {said}")
            times.append(1000 * (usage.ru_utime + usage.ru_stime))
    return min(times)


def main(names: list[str]) -> None:
    start = milliseconds("")
    print(f"An empty game takes {start:.0f} ms, which the rest leave out.")
    for name in names or SHAPES:
        count, members = SHAPES[name]
        try:
            small, large = (milliseconds(members(n)) - start for n in (count // 4, count))
        except ValueError as refusal:
            print(f"{name:<14} refused: {refusal}", flush=True)
            continue
        print(f"{name:<14} {count // 4:>5}: {small:7.0f} ms  {count:>5}: {large:7.0f} ms  "
              f"ratio {large / max(small, 1):.1f}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
