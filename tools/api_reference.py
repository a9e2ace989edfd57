"""Turns the table from Java to C into the translator's data, Java's declarations or docs/api.md.

    python3 tools/api_reference.py c api_rows.c
    python3 tools/api_reference.py classes midp.jar
    python3 tools/api_reference.py markdown docs/api.md
"""

import json
import re
import sys
from pathlib import Path

from api_classes import write_classes
from api_table import FINAL, Class, Member, Table, read_table

INTRODUCTION = """\
# API reference

Every Java method, with the C to write for it. `#include <midp/midp.h>` declares all of it, and each
function's comment in its header gives its contract. [Porting](porting.md) shows them in use.

- `object.someMethod(a, b)` is `midp_class_some_method(object, a, b)`, and `new Class(a)` is
  `midp_class_new(a)`. Display's and MIDlet's functions take no object.
- An overload has a [suffix](conventions.md#overloads) that says how it differs.
- An array is two arguments, the pointer and its count. A listener is a function and its `self`.
- Where a call is spelled out, `$0` is the object, `$1` the first argument, and `#1` its length. In
  a subclass's constructor, `@` is its struct of callbacks and `@run` its function for `run`.
- An inherited method is listed under the class that declares it, and takes any subclass.
- Constants are `MIDP_CLASS_NAME`, except anchors (`MIDP_TOP`) and actions (`MIDP_ACTION_FIRE`).
- An exception is thrown under [Java's rules](java-rules.md). Otherwise it is a `midp_status`, or
  NULL with `midp_last_error()`.
- A name with a dot is a callback: a member of that struct.

This page is made from `translator/api/api.tsv` by
`python3 tools/api_reference.py markdown docs/api.md`.
"""


def literal(text: str | None) -> str:
    return "0" if text is None else json.dumps(text)


def member_as_c(table: Table, owner: Class, member: Member) -> str:
    as_super = member.traits.get("super")
    cells = [literal("<init>" if member.is_constructor else member.name),
             literal(table.descriptor(owner, member)), hex(table.member_flags(owner, member)),
             f"CB_API_{member.effect.upper()}", str(member.never_throws).lower(),
             literal(table.pattern(owner, member)),
             literal("" if as_super == "nothing" else as_super), literal(member.callback),
             *(("true", member.value) if member.value and table.descriptor(owner, member) == "I"
               else ("false", "0"))]
    return f"    {{{', '.join(cells)}}},"


def part_of(table: Table, each: Class) -> str:
    if each.is_interface or "no part" in each.traits or each.flags & FINAL:
        return "CB_API_NO_PART"
    is_embedded = table.inherited_trait(each, "embedded") is not None
    return "CB_API_EMBEDDED" if is_embedded else "CB_API_POINTER"


def as_c(table: Table) -> str:
    lines = ["/* Made from api.tsv. */", '#include "translator/api/api_rows.h"', ""]
    rows = []
    for index, each in enumerate(table.classes):
        members = [member_as_c(table, each, member) for member in table.members(each)]
        if members:
            lines += [f"static const cb_api_member members_{index}[] = {{", *members, "};"]
        base = table.base(each)
        interfaces = [literal(above.path) for above in table.interfaces(each)] + ["0"]
        cells = [literal(each.path), literal(base.path if base else None),
                 f"{{{', '.join(interfaces)}}}", hex(each.flags), literal(each.c),
                 literal(each.c_class), part_of(table, each),
                 literal(table.inherited_trait(each, "callbacks")),
                 literal(table.inherited_trait(each, "attach")),
                 f"members_{index}" if members else "0", str(len(members))]
        rows.append(f"    {{{', '.join(cells)}}},")
    absent = [f"    {{{literal(each.path.rstrip('*'))}, {literal(each.note)}}},"
              for each in table.rows if not each.c]
    lines += ["const cb_api_class cb_api_classes[] = {", *rows, "};",
              f"const int cb_api_class_count = {len(rows)};",
              "const cb_api_absence cb_api_absences[] = {", *absent, "    {0, 0},", "};"]
    return "\n".join(lines) + "\n"


def describe(member: Member) -> str:
    c = member.c or member.traits.get("super", "").replace("nothing", "")
    first = "Nothing" if c == "nothing" else f"`{c}`" if c else ""
    if member.thrown:
        first = f"Throws {member.thrown}"
    return ". ".join(filter(None, [first, member.note])) or "None: the library never makes one"


def class_as_markdown(each: Class) -> list[str]:
    kind = each.declaration[:1].upper() + each.declaration[1:]
    c_type = f" In C: `{each.c}`." if each.c != "void *" else ""
    lines = ["", f"### {each.simple_name}", "", f"{kind}.{c_type} {each.note}".rstrip()]
    if "alias" in each.traits:
        lines[-1] += f" It is `{each.traits['alias']}` under another name."
    # Members with the same C share a row.
    rows: dict[str, list[str]] = {}
    for member in each.members:
        if not member.value:
            java = re.sub(r"\b(final|abstract) | throws .*", "", member.java)
            rows.setdefault(describe(member), []).append(f"`{java}`")
    if rows:
        lines += ["", "| Java | C |", "|---|---|"]
        lines += [f"| {', '.join(java)} | {c} |" for c, java in rows.items()]
    constants = [f"`{member.c or f'{member.name} = {member.value}'}`" for member in each.members
                 if member.value]
    return lines + (["", f"Constants: {', '.join(constants)}."] if constants else [])


def classes_as_markdown(table: Table) -> list[str]:
    packages: dict[str, list[str]] = {}
    for each in table.classes:
        if each.simple_name == "Throwable" or not table.is_exception(each):
            packages.setdefault(each.package, []).extend(class_as_markdown(each))
    return [line for name, lines in packages.items() for line in ["", f"## {name}", *lines]]


def exceptions_as_markdown(table: Table) -> list[str]:
    lines = ["", "## Exceptions", "",
             "Under Java's rules, `midp_exception_new` makes one of the type. Otherwise, where Java"
             " throws a new one, return its status.", "", "| Java | Type | Status |",
             "|---|---|---|"]
    return lines + [
        f"| `{each.simple_name}` | `{each.c_class}` | `{table.inherited_trait(each, 'status')}` |"
        for each in table.classes if table.is_exception(each) and "alias" not in each.traits]


def headers_as_markdown(table: Table) -> list[str]:
    lines = ["", "## Only in C", "", "| Header | For | Functions and macros |", "|---|---|---|"]
    purposes: dict[str, list[Class]] = {}
    for each in table.rows:
        if each.is_header:
            purposes.setdefault(each.note, []).append(each)
    for purpose, headers in purposes.items():
        names = " ".join(f"`{name}`" for header in headers for name in header.c.split())
        where = f"`{headers[0].name}`" if len(headers) == 1 else "Each class's"
        lines.append(f"| {where} | {purpose} | {names} |")
    return lines


def absences_as_markdown(table: Table) -> list[str]:
    lines = ["", "## Not offered", "", "What is not listed above:", "",
             "| Java | Why |", "|---|---|"]
    reasons: dict[str, list[str]] = {}
    for each in table.rows:
        if not each.c:
            reasons.setdefault(each.note, []).append(f"`{each.name}`")
    return lines + [f"| {', '.join(names)} | {reason} |" for reason, names in reasons.items()]


def as_markdown(table: Table) -> str:
    lines = INTRODUCTION.splitlines()
    for part in (classes_as_markdown, exceptions_as_markdown, headers_as_markdown,
                 absences_as_markdown):
        lines += part(table)
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    writers = {"c": as_c, "markdown": as_markdown}
    if len(sys.argv) != 3 or sys.argv[1] not in [*writers, "classes"]:
        sys.exit("usage: api_reference.py c|classes|markdown OUTPUT")
    if sys.argv[1] == "classes":
        write_classes(read_table(), Path(sys.argv[2]))
    else:
        Path(sys.argv[2]).write_text(writers[sys.argv[1]](read_table()), "utf-8")
