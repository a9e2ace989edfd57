"""Compiles Java against stubs of the platform's classes, which are made from the API table."""

import functools
import re
import shutil
import subprocess
import sys

from harness import ROOT, SCRATCH

sys.path.insert(0, str(ROOT / "tools"))
import api_reference  # noqa: E402

HAS_JAVAC = shutil.which("javac") is not None
CONSTANT_PREFIXES = {"Canvas": "CANVAS_|ACTION_",
                     "Graphics": "GRAPHICS_|(?=[HV]CENTER|LEFT|RIGHT|TOP|BOTTOM|BASELINE)"}


def constants(name):
    """A class's constants, with the values that our headers give them."""
    headers = "".join(path.read_text() for path in sorted((ROOT / "include/midp").glob("*.h")))
    prefix = CONSTANT_PREFIXES.get(name) or re.sub(r"\B([A-Z])", r"_\1", name).upper() + "_"
    return dict(re.findall(rf"\bMIDP_(?:{prefix})([A-Z]\w*) = (-?\w+)\b(?<=\d)(?! <<)", headers))


def stub(each, imports):
    kind, _, supers = each.declaration.removeprefix("abstract ").partition(" ")
    # As unchecked exceptions, the platform's may be declared and caught anywhere.
    supers = supers.replace("Throwable", "RuntimeException")
    lines = [f"package {each.package};", imports, f"public {kind} {each.simple_name} {supers} {{"]
    lines += [f"public static final int {name} = {value};"
              for name, value in constants(each.simple_name).items() if each.c != "int"]
    if kind == "class" and not any(m.is_constructor and not m.parameters for m in each.members):
        lines.append(f"protected {each.simple_name}() {{}}")
    for member in each.members:
        parameters = ", ".join(f"{name} a{i}" for i, name in enumerate(member.parameters))
        head = f"public {member.java.partition('(')[0]}"
        if "(" not in member.java:
            lines.append(f"{head};")
        else:
            body = ";" if kind == "interface" else " { throw new Error(); }"
            throws = " throws IOException" if member.java.endswith("createImage(String)") else ""
            lines.append(f"{head}({parameters}){throws}{body}")
    return "\n".join(lines + ["}"])


def javac(sources, output, *options):
    subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "-nowarn", "-encoding", "UTF-8",
                    "--release", "8", "-d", output, *options, *sources], check=True)


@functools.cache
def stub_sources():
    classes = [each for each in api_reference.read_table()
               if each.c and not each.is_header and not each.name.startswith("java.")]
    imports = "".join(f"import {package}.*;" for package in {each.package for each in classes})
    for each in classes:
        path = SCRATCH / "stubs" / f"{each.name.replace('.', '/')}.java"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(stub(each, imports + "import java.io.*;"))
    return SCRATCH / "stubs"


@functools.cache
def compile_java(folder, *options):
    """The class files from a folder of sources, as a dictionary from entry name to bytes."""
    output = SCRATCH / f"classes-{folder.name}"
    output.mkdir()
    javac(sorted(folder.glob("*.java")), output, "-sourcepath", stub_sources(), "-implicit:none",
          *options)
    return {str(path.relative_to(output)): path.read_bytes() for path in output.rglob("*.class")}
