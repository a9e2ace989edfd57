"""Times the Java kernels, translated and optimised, beside OpenJDK. Prints rows of bench.tsv."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import geometric_mean

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent.parent))
from random_java import toolchain  # noqa: E402

# The steps in a batch, which takes about a fifth of a second. Each of ours is a new process, so a
# shorter one would count the first use of the heap's pages, which HotSpot's has behind it.
KERNELS = {"Blit": 2000, "Physics": 20000, "Paths": 1600, "Unpack": 1600, "Text": 80000,
           "Collections": 40000, "Search": 1600}
BATCHES = 9
WARM_UP_BATCHES = 4
INTERPRETER_SHARE = 50  # it is given a fiftieth of the steps


def build(scratch: Path) -> Path:
    classes = toolchain.compile_java("javac", sorted((HERE / "kernels").glob("*.java")), scratch)
    jar = toolchain.write_jar(scratch / "kernels.jar", ["Bench"],
                              toolchain.classes_under(classes, ""))
    toolchain.run_tool("javac", "-cp", jar, "-d", scratch, HERE / "Stopwatch.java")
    return jar


def time_ours(jar: Path, kernel: str, steps: int) -> tuple[int, float]:
    """The result, and the CPU time of the whole process in ns."""
    with subprocess.Popen(
            [toolchain.BUILD / "candybar", "run", jar, "--headless", "--optimize", "--property",
             f"Kernel={kernel}", "--property", f"Steps={steps}"], stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"XDG_CACHE_HOME": str(jar.parent)}) as process:
        assert process.stdout
        result = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    return int(result), (usage.ru_utime + usage.ru_stime) * 1e9


class OpenJdk:
    def __init__(self, process: "subprocess.Popen[str]"):
        self.process = process

    def time(self, kernel: str, steps: int) -> tuple[int, float]:
        """The result, and the CPU time in ns, less that of the compilers and the collector."""
        assert self.process.stdout
        print(kernel, steps, file=self.process.stdin, flush=True)
        result, time = self.process.stdout.readline().split()
        return int(result), float(time)


@contextmanager
def openjdk(jar: Path, *options: str) -> Iterator[OpenJdk]:
    with subprocess.Popen(["java", *options, "-cp", f"{jar}:{jar.parent}", "Stopwatch"], text=True,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield OpenJdk(process)


def measure(jar: Path, kernel: str) -> tuple[float, float, float]:
    """The ns of one step: ours, HotSpot's and its interpreter's."""
    steps, ours, starts, hot = KERNELS[kernel], [], [], []
    with openjdk(jar) as peer:
        for _ in range(WARM_UP_BATCHES):
            peer.time(kernel, steps)
        for _ in range(BATCHES):
            starts.append(time_ours(jar, kernel, 0)[1])
            ours.append(time_ours(jar, kernel, steps))
            hot.append(peer.time(kernel, steps))
    if len({result for result, _ in ours + hot}) != 1:
        sys.exit(f"{kernel}: we computed {ours[0][0]}, and OpenJDK {hot[0][0]}")
    few = steps // INTERPRETER_SHARE
    with openjdk(jar, "-Xint") as peer:
        interpreted = min(peer.time(kernel, few)[1] for _ in range(3))
    return (min(ours)[1] - min(starts)) / steps, min(hot)[1] / steps, interpreted / few


def report(row: str, ours: float, hot: float, interpreted: float) -> None:
    print(f"{row}\t{ours:.1f}\tHotSpot, warmed up\t{hot:.1f}\t{hot / ours:.2f}")
    print(f"{row}-int\t{ours:.1f}\tHotSpot -Xint\t{interpreted:.1f}\t{interpreted / ours:.2f}",
          flush=True)


def main(rows: list[str]) -> None:
    """The row `java` is all the kernels, and their geometric mean."""
    is_whole = not rows or "java" in rows
    wanted = [kernel for kernel in KERNELS if is_whole or kernel.lower() in rows]
    if not wanted:
        return
    with tempfile.TemporaryDirectory() as scratch:
        jar, times = build(Path(scratch)), []
        for kernel in wanted:
            times.append(measure(jar, kernel))
            report(kernel.lower(), *times[-1])
    if is_whole:
        report("java", *map(geometric_mean, zip(*times)))


if __name__ == "__main__":
    main(sys.argv[1:])
