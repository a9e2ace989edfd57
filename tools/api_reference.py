"""Turns the table from Java to C into the data of `candybar port`, or into docs/api.md.

    python3 tools/api_reference.py markdown docs/api.md
"""

import json
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TABLE = ROOT / "translator/api/api.tsv"
PRIMITIVES = {"byte": "B", "char": "C", "double": "D", "float": "F", "int": "I", "long": "J",
              "short": "S", "boolean": "Z"}

INTRODUCTION = """\
# API reference

Every Java method, with the C to write for it. `#include <midp/midp.h>` declares all of it, and each
function's comment in its header gives its contract. [Porting](porting.md) shows them in use.

- `object.someMethod(a, b)` is `midp_class_some_method(object, a, b)`, and `new Class(a)` is
  `midp_class_new(a)`. Display's and MIDlet's functions take no object.
- An overload has a [suffix](conventions.md#overloads) that says how it differs.
- An array is two arguments, the pointer and its count. A listener is a function and its `self`.
- An inherited method is listed under the class that declares it, and takes any subclass.
- Constants are `MIDP_CLASS_NAME`, except anchors (`MIDP_TOP`) and actions (`MIDP_ACTION_FIRE`).
- An exception is a `midp_status`, or NULL with `midp_last_error()`.
- A name with a dot is a callback: a member of that struct.

This page is made from `translator/api/api.tsv` by
`python3 tools/api_reference.py markdown docs/api.md`.
"""


@dataclass
class Member:
    java: str
    c: str
    note: str

    @property
    def name(self) -> str:
        """Java's name for it; a constructor's is its class's."""
        return self.java.split("(")[0].split()[-1]

    @property
    def is_constructor(self) -> bool:
        return "(" in self.java and self.java.split("(")[0] == self.name

    @property
    def parameters(self) -> list[str]:
        return re.findall(r"[\w\[\]]+", self.java.partition("(")[2])


@dataclass
class Class:
    """A class, a package (its name ends with .*), or a header's functions that Java lacks."""

    name: str
    declaration: str
    c: str
    note: str
    members: list[Member] = field(default_factory=list)

    @property
    def simple_name(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def package(self) -> str:
        return self.name.rpartition(".")[0]

    @property
    def is_header(self) -> bool:
        return self.declaration == "header"

    @property
    def supers(self) -> list[str]:
        return re.findall(r"\b[A-Z]\w+", self.declaration)


def read_table() -> list[Class]:
    classes: list[Class] = []
    for number, line in enumerate(TABLE.read_text().splitlines(), 1):
        if not line or line.startswith("#"):
            continue
        name, java, c, note = (line.split("\t") + ["", "", ""])[:4]
        c = "" if c == "-" else c
        if not c and not note:
            sys.exit(f"{TABLE}:{number}: a row needs its C, or a note that says why it has none")
        if name:
            classes.append(Class(name, java, c, note))
        else:
            classes[-1].members.append(Member(java, c, note))
    return classes


def member_key(member: Member, paths: dict[str, str]) -> str:
    """The name and the parameters, as a class file spells them."""
    if "(" not in member.java:
        return member.name
    descriptor = ""
    for parameter in member.parameters:
        element = parameter.rstrip("[]")
        descriptor += "[" * parameter.count("[")
        descriptor += PRIMITIVES.get(element) or f"L{paths[element]};"
    return f"{'<init>' if member.is_constructor else member.name}({descriptor})"


def strings(*texts: str) -> str:
    return ", ".join(json.dumps(text) for text in texts)


def as_c(table: list[Class]) -> str:
    classes = [each for each in table if not each.is_header]
    paths = {each.simple_name: each.name.replace(".", "/") for each in classes}
    lines = ["/* Made from api.tsv. */", '#include "translator/api/api_table.h"', ""]
    rows = []
    for index, each in enumerate(classes):
        if each.members:
            lines.append(f"static const cb_api_member members_{index}[] = {{")
            lines += [f"    {{{strings(member_key(member, paths), member.c, member.note)}}},"
                      for member in each.members]
            lines.append("};")
        supers = ", ".join([strings(paths[name]) for name in each.supers] + ["0"])
        members = f"members_{index}" if each.members else "0"
        rows.append(f"    {{{strings(each.name.replace('.', '/').rstrip('*'))}, {{{supers}}}, "
                    f"{strings(each.c, each.note)}, {members}, {len(each.members)}}},")
    lines += ["const cb_api_class cb_api_classes[] = {", *rows, "};",
              f"const int cb_api_class_count = {len(rows)};"]
    return "\n".join(lines) + "\n"


def describe(c: str, note: str) -> str:
    return ". ".join(filter(None, [f"`{c}`" if c else "Not offered", note]))


def class_as_markdown(each: Class) -> list[str]:
    kind = each.declaration[:1].upper() + each.declaration[1:]
    c_type = f" In C: `{each.c}`." if each.c != "void *" else ""
    lines = ["", f"### {each.simple_name}", "", f"{kind}.{c_type} {each.note}".rstrip(),
             "", "| Java | C |", "|---|---|"]
    # Neighbours with the same C, such as an exception's constructors, share a row.
    rows: dict[str, list[str]] = {}
    for member in each.members:
        rows.setdefault(describe(member.c, member.note), []).append(f"`{member.java}`")
    return lines + [f"| {', '.join(java)} | {c} |" for c, java in rows.items()]


def as_markdown(table: list[Class]) -> str:
    lines = INTRODUCTION.splitlines()
    shown = [each for each in table if each.c and each.members and not each.is_header]
    errors = [each for each in shown if each.c == "midp_status"]
    package = ""
    for each in shown:
        if each not in errors:
            lines += ["", f"## {each.package}"] if each.package != package else []
            lines += class_as_markdown(each)
            package = each.package

    lines += ["", "## Exceptions", "", "Where Java throws a new one, return its status.", "",
              "| Java | C |", "|---|---|"]
    lines += [f"| `{each.simple_name}` | `{each.members[0].c}` |" for each in errors]

    lines += ["", "## Only in C", "", "| Header | For | Functions and macros |", "|---|---|---|"]
    purposes: dict[str, list[Class]] = {}
    for each in table:
        if each.is_header:
            purposes.setdefault(each.note, []).append(each)
    for purpose, headers in purposes.items():
        names = " ".join(f"`{name}`" for header in headers for name in header.c.split())
        where = f"`{headers[0].name}`" if len(headers) == 1 else "Each class's"
        lines.append(f"| {where} | {purpose} | {names} |")

    lines += ["", "## Not offered", "", "Besides the methods marked above:", "",
              "| Java | Why |", "|---|---|"]
    reasons: dict[str, list[str]] = {}
    for each in table:
        if not each.c:
            reasons.setdefault(each.note, []).append(f"`{each.name}`")
    lines += [f"| {', '.join(names)} | {reason} |" for reason, names in reasons.items()]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    writers = {"c": as_c, "markdown": as_markdown}
    if len(sys.argv) != 3 or sys.argv[1] not in writers:
        sys.exit("usage: api_reference.py c|markdown OUTPUT")
    Path(sys.argv[2]).write_text(writers[sys.argv[1]](read_table()))
