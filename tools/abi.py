"""Holds the library and its headers to what was released: abi.py LIBRARY [record]"""

import platform
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
RECORDS = ROOT / "tests/abi"
NAME = r"\b(?:midp|MIDP)_\w+"
COMPILER = ["cc", f"-I{ROOT / 'include'}", "-include", "midp/midp.h", "-xc"]


def output_of(*command: str | Path, text: str = "") -> str:
    return subprocess.check_output(command, input=text, text=True)


def values_of(constants: set[str], folder: Path) -> set[str]:
    lines = "".join(f'printf("{name} %lld\\n", (long long){name});' for name in constants)
    output_of(*COMPILER, "-", "-o", folder / "values",
              text=f"#include <stdio.h>\nint main(void) {{{lines}}}")
    return set(output_of(folder / "values").splitlines())


def public_names(folder: Path) -> set[str]:
    """What abidiff cannot see: macros, inline functions, type names and the values of constants."""
    names = set(re.findall(NAME, output_of(*COMPILER, "-E", "-P", "-")))
    macros = dict(re.findall(rf"#define ({NAME})(.*)", output_of(*COMPILER, "-E", "-dM", "-")))
    del macros["MIDP_ABI_VERSION"]
    enumerators = {name for name in names if name.startswith("MIDP_")}
    literals = {name for name, body in macros.items() if re.match(r' \(?(-?\d|"|INT)', body)}
    guards = {name for name, body in macros.items() if name.endswith("_H") and not body.strip()}
    return (values_of(enumerators, folder) | {name + macros[name] for name in literals}
            | (names | set(macros)) - enumerators - literals - guards)


def hide_private_types(corpus: ElementTree.Element) -> None:
    """Leaves only what a plug-in can see: abidw's filter lets opaque structs' members through."""
    public = set(re.findall(r"struct (\w+) {", output_of(*COMPILER, "-E", "-P", "-")))
    for struct in corpus.iter("class-decl"):
        if struct.get("name") not in public:
            del struct[:]
            struct.attrib.pop("size-in-bits", None)
            struct.set("is-declaration-only", "yes")

    types = {element.get("id"): element for element in corpus.iter() if "id" in element.attrib}
    pending = [element for element in corpus.iter() if "elf-symbol-id" in element.attrib]
    seen: set[ElementTree.Element] = set()
    while pending:
        element = pending.pop()
        if element not in seen:
            seen.add(element)
            pending += [types[part.get("type-id")]
                        for part in element.iter() if "type-id" in part.attrib]
    for unit in corpus.findall("abi-instr"):
        unit[:] = [element for element in unit if element in seen]
        if len(unit) == 0:
            corpus.remove(unit)


def describe_library(library: str) -> str:
    corpus = ElementTree.fromstring(output_of(
        "abidw", "--exported-interfaces-only", "--drop-undefined-syms", "--no-corpus-path",
        "--no-comp-dir-path", "--no-show-locs", "--no-elf-needed", "--no-parameter-names",
        "--type-id-style", "hash", library))
    hide_private_types(corpus)
    ElementTree.indent(corpus)
    return ElementTree.tostring(corpus, encoding="unicode").replace('"', "'") + "\n"


def keeps_the_abi(description: str, folder: Path) -> bool:
    (folder / "now.abi").write_text(description)
    command = ["abidiff", "--no-added-syms", "--suppressions", str(RECORDS / "withdrawn.ini"),
               str(RECORDS / "library.abi"), str(folder / "now.abi")]
    return subprocess.run(command, check=False).returncode == 0


def main(library: str, action: str = "check") -> int:
    if platform.machine() != "x86_64":
        print("abi: skipped, since the ABI is recorded for x86-64")
        return 0
    with tempfile.TemporaryDirectory() as scratch:
        names, description = public_names(Path(scratch)), describe_library(library)
        is_kept = keeps_the_abi(description, Path(scratch))
    recorded = set((RECORDS / "names.txt").read_text().splitlines())
    for line in sorted(recorded - names):
        print(f"abi: gone or changed: {line}")
    if not is_kept or recorded - names:
        return 1
    if action == "record":
        (RECORDS / "names.txt").write_text("".join(line + "\n" for line in sorted(names)))
        (RECORDS / "library.abi").write_text(description)
    print(f"abi: the library and all {len(recorded)} recorded names are as released")
    return 0


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[2:] not in ([], ["record"]):
        sys.exit(__doc__)
    sys.exit(main(*sys.argv[1:]))
