"""The Java tools. Each is slow to start, so one run of it serves many programs."""

import functools
import os
import shutil
import subprocess
import zipfile
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BUILD = Path(os.environ.get("CANDYBAR_BUILD", ROOT / "build")).resolve()
DECLARATIONS = BUILD / "translator/api/midp.jar"

# The programs that each way of compiling needs.
VARIANTS = {"javac": ["javac"], "cldc": ["ecj"], "jsr": ["ecj"], "proguard": ["proguard"]}
QUICK_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
# Merging classes would join programs that are only together for speed.
PROGUARD_RULES = """
-keep public class * extends javax.microedition.midlet.MIDlet
-keeppackagenames -overloadaggressively -microedition -target 1.3 -forceprocessing -dontnote
-dontwarn -optimizations !class/merging/*
"""


@functools.cache
def is_usable(tool: str) -> bool:
    """Debian 13's ecj is installed, but cannot find its own classes."""
    return bool(shutil.which(tool)) and (tool != "ecj" or subprocess.run(
        [tool, "-version"], capture_output=True, check=False).returncode == 0)


def lacking(variant: str) -> list[str]:
    """The programs that must be installed before that variant can be made and judged."""
    return [tool for tool in ["javac", "java"] + VARIANTS[variant] if not is_usable(tool)]


def run_tool(*command: str | Path) -> None:
    done = subprocess.run(command, env=os.environ | {"JAVA_TOOL_OPTIONS": QUICK_JVM}, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
    if done.returncode != 0:
        raise RuntimeError(f"{command[0]} failed:\n{done.stdout[:4000]}")


def compile_java(variant: str, sources: list[Path], scratch: Path) -> Path:
    """The folder of class files, under `scratch`. One that is there already is used again."""
    output = scratch / variant
    if output.exists():
        return output
    common: list[str | Path] = ["-nowarn", "-bootclasspath", DECLARATIONS, "-d", output]
    if variant == "javac":
        run_tool("javac", "-g", "-source", "8", "-target", "8", *common, *sources)
    elif variant == "cldc":
        run_tool("ecj", "-g:none", "-source", "1.3", "-target", "cldc1.1", *common, *sources)
    elif variant == "jsr":
        run_tool("ecj", "-g", "-1.3", "-source", "1.3", "-target", "1.1", *common, *sources)
    else:
        output.mkdir()
        obfuscate(compile_java("javac", sources, scratch),
                  [source.parent.name for source in sources], output)
    return output


def obfuscate(classes: Path, packages: list[str], output: Path) -> None:
    """ProGuard's optimiser trips over a few programs. Those are found, and only obfuscated."""
    chosen = ",".join(f"{package}/**" for package in packages)
    command: list[str | Path] = ["proguard", "-injars", f"{classes}({chosen})", "-outjars", output,
                                 "-libraryjars", DECLARATIONS, *PROGUARD_RULES.split()]
    try:
        run_tool(*command)
    except RuntimeError:
        if len(packages) == 1:
            run_tool(*command, "-dontoptimize")
        else:
            obfuscate(classes, packages[::2], output)
            obfuscate(classes, packages[1::2], output)


def write_jar(path: Path, midlets: list[str], entries: Iterable[tuple[str, bytes]]) -> Path:
    manifest = [f"MIDlet-Name: {midlets[0]}", "MIDlet-Vendor: candybar", "MIDlet-Version: 1.0"]
    manifest += [f"MIDlet-{number}: {name}, , {name}" for number, name in enumerate(midlets, 1)]
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as jar:
        jar.writestr(zipfile.ZipInfo("META-INF/MANIFEST.MF"), "\n".join(manifest + [""]))
        for name, content in entries:
            jar.writestr(zipfile.ZipInfo(name), content)
    return path


def classes_under(folder: Path, package: str) -> list[tuple[str, bytes]]:
    return [(str(path.relative_to(folder)), path.read_bytes())
            for path in sorted((folder / package).rglob("*.class"))]


def openjdk_command(scratch: Path) -> list[str | Path]:
    """What follows `java` and its options, and comes before the JARs to run."""
    host = scratch / "host"
    if not host.exists():
        run_tool("javac", "-d", host, *(HERE / "openjdk").rglob("*.java"))
    return ["-cp", host, "javax.microedition.midlet.MIDlet"]


def run_on_openjdk(jars: list[Path], scratch: Path) -> None:
    """Writes what each NAME.jar prints to NAME.expected."""
    run_tool("java", *openjdk_command(scratch), *jars)
