"""The table as class files with no code, for a Java compiler's boot class path."""

import struct
import zipfile
from pathlib import Path

from api_table import ABSTRACT, INTERFACE, PUBLIC, Class, Member, Table

NATIVE, ANNOTATION = 0x100, 0x2000
VERSION = 46
# The tags of a class file's constants.
UTF8, INTEGER, FLOAT, LONG, DOUBLE, CLASS, STRING = 1, 3, 4, 5, 6, 7, 8
# Compilers ask for these, but they leave no trace in a game's code.
ANNOTATION_BASE = "java/lang/annotation/Annotation"
ANNOTATIONS = {"java/lang/Deprecated": "", "java/lang/Override": "",
               "java/lang/SuppressWarnings": "()[Ljava/lang/String;"}
# An enum extends Enum<E>. Compilers read that, like an annotation, only from version 49 on.
SIGNATURES = {"java/lang/Enum": "<E:Ljava/lang/Enum<TE;>;>Ljava/lang/Object;"}


def u2(*numbers: int) -> bytes:
    return struct.pack(f">{len(numbers)}H", *numbers)


class ClassWriter:
    def __init__(self) -> None:
        self.pool: dict[bytes, int] = {}
        self.next_index = 1
        self.fields: list[bytes] = []
        self.methods: list[bytes] = []

    def constant(self, tag: int, body: bytes) -> int:
        entry = bytes([tag]) + body
        if entry not in self.pool:
            self.pool[entry] = self.next_index
            self.next_index += 2 if tag in (LONG, DOUBLE) else 1
        return self.pool[entry]

    def text(self, text: str) -> int:
        return self.constant(UTF8, u2(len(text)) + text.encode("ascii"))

    def type(self, path: str) -> int:
        return self.constant(CLASS, u2(self.text(path)))

    def value(self, kind: str, text: str) -> int:
        if kind == "String":
            return self.constant(STRING, u2(self.text(text.strip('"'))))
        if kind == "float":
            return self.constant(FLOAT, struct.pack(">f", float.fromhex(text)))
        if kind == "double":
            return self.constant(DOUBLE, struct.pack(">d", float.fromhex(text)))
        if kind == "long":
            return self.constant(LONG, struct.pack(">q", int(text, 0)))
        return self.constant(INTEGER, struct.pack(">i", int(text, 0)))

    def attributes(self, bodies: dict[str, bytes]) -> bytes:
        return u2(len(bodies)) + b"".join(u2(self.text(title)) + struct.pack(">I", len(body)) + body
                                          for title, body in bodies.items())

    def add(self, flags: int, name: str, descriptor: str, attributes: dict[str, bytes]) -> None:
        member = u2(flags, self.text(name), self.text(descriptor)) + self.attributes(attributes)
        (self.methods if descriptor.startswith("(") else self.fields).append(member)

    def finish(self, flags: int, path: str, base: str | None, interfaces: list[str]) -> bytes:
        body = u2(flags, self.type(path), self.type(base) if base else 0, len(interfaces),
                  *map(self.type, interfaces))
        for members in self.fields, self.methods:
            body += u2(len(members)) + b"".join(members)
        signature = SIGNATURES.get(path)
        body += self.attributes({"Signature": u2(self.text(signature))} if signature else {})
        version = 49 if signature or flags & ANNOTATION else VERSION
        return b"\xca\xfe\xba\xbe" + u2(0, version, self.next_index) + b"".join(self.pool) + body


def add_member(writer: ClassWriter, table: Table, owner: Class, member: Member) -> None:
    flags = table.member_flags(owner, member)
    attributes = {}
    if member.value:
        attributes["ConstantValue"] = u2(writer.value(member.type, member.value))
    if member.throws:
        thrown = [writer.type(table.find(name, owner).path) for name in member.throws]
        attributes["Exceptions"] = u2(len(thrown), *thrown)
    if member.is_constructor:  # It cannot be native, so it is `throw null`.
        slots = 1 + 2 * len(member.parameters)
        attributes["Code"] = u2(1, slots, 0, 2) + b"\x01\xbf" + u2(0, 0)
    elif member.is_method and not flags & ABSTRACT:
        flags |= NATIVE
    writer.add(flags, "<init>" if member.is_constructor else member.name,
               table.descriptor(owner, member), attributes)


def class_files(table: Table) -> dict[str, bytes]:
    files = {}
    for each in table.classes:
        writer, base = ClassWriter(), table.base(each)
        for member in table.members(each):
            add_member(writer, table, each, member)
        files[each.path] = writer.finish(each.flags, each.path, base.path if base else None,
                                         [above.path for above in table.interfaces(each)])
    interface, root = PUBLIC | INTERFACE | ABSTRACT, "java/lang/Object"
    files[ANNOTATION_BASE] = ClassWriter().finish(interface, ANNOTATION_BASE, root, [])
    for path, value in ANNOTATIONS.items():
        writer = ClassWriter()
        if value:
            writer.add(PUBLIC | ABSTRACT, "value", value, {})
        files[path] = writer.finish(interface | ANNOTATION, path, root, [ANNOTATION_BASE])
    return {f"{path}.class": data for path, data in files.items()}


def write_classes(table: Table, output: Path) -> None:
    """Writes a JAR, which is the same each time, or with any other name a folder."""
    files = class_files(table)
    if output.suffix == ".jar":
        with zipfile.ZipFile(output, "w") as jar:
            for name, data in files.items():
                jar.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
        return
    for name, data in files.items():
        (output / name).parent.mkdir(parents=True, exist_ok=True)
        (output / name).write_bytes(data)
