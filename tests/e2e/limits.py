"""Inputs of any size, for each limit that docs/limits.md states."""

import resource
import shutil
import struct
import subprocess
import zlib
from dataclasses import dataclass

from harness import CANDYBAR, environment, midlet
from java import games
from java.assembler import jar

MIB = 1 << 20


@dataclass
class Limit:
    """`prepare(folder, size)` writes the input, and returns the program's arguments."""

    name: str
    prepare: object
    most: int  # a size that is taken
    too_much: int
    refusal: str
    library: str = ""


def run(folder, arguments, wrapper=()):
    """Starts the program with 512 MiB of address space."""
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (512 * MIB, 512 * MIB))
    return subprocess.Popen([*wrapper, CANDYBAR, *map(str, arguments)], cwd=folder,
                            env=environment(), preexec_fn=cap, text=True, stdout=subprocess.PIPE,
                            stderr=subprocess.STDOUT)


def greedy(wants):
    def prepare(folder, count):
        shutil.copy(midlet("greedy"), folder)
        return ["run", "greedy.so", "--headless", f"--property=Wants={wants}",
                f"--property=Count={count}"]
    return prepare


def with_resource(folder, wants):
    (folder / "res").mkdir()
    return folder / "res/hoard", greedy(wants)(folder, 1)


def resource_bytes(folder, size):
    path, arguments = with_resource(folder, "resource")
    with open(path, "wb") as file:
        file.truncate(size)
    return arguments


def image_rows(folder, rows):
    def chunk(kind, data):
        return struct.pack(f">I4s{len(data)}sI", len(data), kind, data, zlib.crc32(kind + data))
    path, arguments = with_resource(folder, "picture")
    header = struct.pack(">IIBBBBB", 4096, rows, 8, 0, 0, 0, 0)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
                     + chunk(b"IDAT", zlib.compress(bytes(4097 * rows))) + chunk(b"IEND", b""))
    return arguments


def screen_rows(folder, rows):
    return ["run", "roadrun", "--headless", "--ticks", 10, "--screen", f"2048x{rows}"]


def script(line):
    def prepare(folder, count):
        (folder / "keys").write_text(line * count)
        return ["run", midlet("faulty"), "--headless", "--input", "keys", "--time", 0]
    return prepare


def properties(folder, count):
    lines = [f"Key-{number}: value\n" for number in range(count - 1)]
    (folder / "game.jad").write_text("MIDlet-Name: Game\n" + "".join(lines))
    shutil.copy(midlet("faulty"), folder / "game.so")
    return ["run", "game.so", "--headless", "--time", 0]


def archive(lengths):
    def prepare(folder, size):
        files = [(f"data/{number}", bytes(length)) for number, length in enumerate(lengths(size))]
        (folder / "game.jar").write_bytes(jar([("Game.class", games.midlet()), *files]))
        return ["port", "game.jar", "game"]
    return prepare


LIMITS = [
    Limit("screen rows", screen_rows, 2048, 2049, "from 16 to 2048"),
    Limit("image rows", image_rows, 4096, 4097, "too large for an image"),
    Limit("resource bytes", resource_bytes, 64 * MIB, 64 * MIB + 1, "limit of 64 MiB"),
    Limit("JAR entries", archive(lambda count: [1] * (count - 1)), 20000, 20001, "20000", "zip"),
    Limit("JAR MiB", archive(lambda count: [MIB] * count), 127, 129, "128 MiB", "zip"),
    Limit("script taps", script("1 tap 1\n"), 2000000, 2000001, "limit of 4000000 events"),
    Limit("script KiB", script("#" * 1023 + "\n"), 65536, 65537, "limit of 64 MiB"),
    Limit("properties", properties, 4096, 4097, "limit of 4096 properties"),
    Limit("64 KiB records", greedy("records"), 1000, 2000, "RecordStoreFullException", "sqlite"),
    Limit("threads", greedy("threads"), 256, 257, "limit is 256 live threads"),
    Limit("small objects", greedy("objects"), 2000000, 100000000, "256 MiB"),
    Limit("1 MiB images", greedy("images"), 250, 1000, "256 MiB"),
    Limit("timer tasks", greedy("tasks"), 10000, 10001, "10000"),
    Limit("monitors", greedy("monitors"), 4096, 4097, "4096"),
    Limit("serial calls", greedy("calls"), 65536, 65537, "65536"),
]
