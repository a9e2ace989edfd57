"""Measures start-up, memory, idle CPU and the step rate, beside a bare SDL2 program. Needs Xvfb."""

import contextlib
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "e2e"))
from harness import BUILD, CANDYBAR, SCRATCH, children_of, environment, parse_trace  # noqa: E402
from xvfb import NO_DESKTOP, Xvfb  # noqa: E402

PEER = BUILD / "tests/bench/footprint/bare-sdl"
WATCHED_SECONDS = 30


@contextlib.contextmanager
def running(*command: object, **variables: str) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen([*map(str, command)], env=environment(**variables), text=True,
                          stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.kill()


def first_picture_ms(*command: object, **variables: str) -> float:
    times = []
    for _ in range(41):
        start = time.perf_counter()
        with running(*command, **variables) as process:
            next(line for line in process.stdout or () if " frame" in line)
            times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def family(pid: int) -> list[Path]:
    """The window, the midlet's process and its checkpoints."""
    return [Path(f"/proc/{member}") for member in (pid, *children_of(pid))]


def cpu_seconds(pid: int) -> float:
    tasks = (task for member in family(pid) for task in (member / "task").iterdir())
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def memory_mib(pid: int) -> float:
    """A page that several processes share is divided among them."""
    summaries = ((member / "smaps_rollup").read_text() for member in family(pid))
    return sum(int(summary.split("\nPss:")[1].split()[0]) for summary in summaries) / 1024


def count_steps(trace: Path) -> int:
    text = trace.read_text() if trace.exists() else ""
    return sum(event.startswith("step") for _, event in parse_trace(text[:text.rfind("\n") + 1]))


def watch(name: str, display: str, *command: object) -> None:
    trace = SCRATCH / f"{name}.trace"
    tracing = [] if command[0] == PEER else ["--trace", trace]
    with running(*command, *tracing, DISPLAY=display, **NO_DESKTOP) as process:
        time.sleep(3)
        start, cpu, steps = time.perf_counter(), cpu_seconds(process.pid), count_steps(trace)
        time.sleep(WATCHED_SECONDS)
        seconds = time.perf_counter() - start
        steps = count_steps(trace) - steps
        cpu = cpu_seconds(process.pid) - cpu
        memory = memory_mib(process.pid)
    print(f"{name}: {100 * cpu / seconds:.2f}% of a core, {memory:.1f} MiB, "
          f"{steps / seconds:.2f} steps a second")


def list_a_thousand_ms() -> float:
    for number in range(1000):
        folder = SCRATCH / "many" / f"game{number}"
        folder.mkdir(parents=True)
        (folder / f"game{number}.jad").write_text(f"MIDlet-Name: Game {number}\n")
        (folder / f"game{number}.so").touch()
    start = time.perf_counter()
    subprocess.run([CANDYBAR, "list", "--path", SCRATCH / "many"], check=True, capture_output=True)
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    headless = (CANDYBAR, "--headless", "--trace", "-")
    (SCRATCH / "open.txt").write_text("0 open roadrun\n")
    for name, milliseconds in {
        "RoadRun": first_picture_ms(*headless, "run", "roadrun"),
        "the menu": first_picture_ms(*headless),
        "RoadRun in the launcher": first_picture_ms(*headless, "--input", SCRATCH / "open.txt"),
        "bare SDL2": first_picture_ms(PEER, SDL_VIDEODRIVER="dummy"),
    }.items():
        print(f"first picture of {name}: {milliseconds:.1f} ms")
    print(f"listing 1,000 midlets: {list_a_thousand_ms():.0f} ms")

    (SCRATCH / "play.txt").write_text("0 tap FIRE\n")
    with contextlib.closing(Xvfb()) as xvfb:
        watch("RoadRun's title", xvfb.display, CANDYBAR, "run", "roadrun")
        watch("RoadRun in play", xvfb.display, CANDYBAR, "run", "roadrun", "--input",
              SCRATCH / "play.txt")
        watch("the idle menu", xvfb.display, CANDYBAR)
        watch("bare SDL2", xvfb.display, PEER)


if __name__ == "__main__":
    main()
