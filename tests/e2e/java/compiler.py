"""Compiles Java against the declarations that are made from the API table."""

import functools
import shutil
import subprocess
import sys

from harness import ROOT, SCRATCH

sys.path.insert(0, str(ROOT / "tools"))
import api_classes  # noqa: E402
import api_reference  # noqa: E402, F401
import api_table  # noqa: E402

HAS_JAVAC = shutil.which("javac") is not None


@functools.cache
def declarations():
    api_classes.write_classes(api_table.read_table(), SCRATCH / "midp.jar")
    return SCRATCH / "midp.jar"


def javac(sources, output, *options):
    subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "-nowarn", "-encoding", "UTF-8",
                    "-source", "8", "-target", "8", "-bootclasspath", declarations(), "-d", output,
                    *options, *sources], check=True)


@functools.cache
def compile_java(folder, *options):
    """The class files from a folder of sources, as a dictionary from entry name to bytes."""
    output = SCRATCH / f"classes-{folder.name}"
    output.mkdir()
    javac(sorted(folder.glob("*.java")), output, *options)
    return {str(path.relative_to(output)): path.read_bytes() for path in output.rglob("*.class")}
