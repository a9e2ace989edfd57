"""Writes the class files that no compiler would, as obfuscators do."""

import io
import struct
import warnings
import zipfile

OBJECT = "java/lang/Object"
MIDLET = "javax/microedition/midlet/MIDlet"
CANVAS = "javax/microedition/lcdui/Canvas"
STATIC, FINAL, INTERFACE, ABSTRACT = 0x8, 0x10, 0x200, 0x400


class ClassFile:
    def __init__(self, name, superclass=OBJECT, interfaces=(), flags=0x21, version=45):
        self.pool, self.fields, self.methods = [], [], []
        self.version = version
        self.head = struct.pack(">H", flags) + self.klass(name) + self.klass(superclass)
        self.head += counted([self.klass(each) for each in interfaces])

    def add(self, tag, content):
        self.pool.append(bytes([tag]) + content)
        index = struct.pack(">H", len(self.pool))
        if tag in (5, 6):
            self.pool.append(b"")
        return index

    def text(self, text):
        data = text if isinstance(text, bytes) else text.encode()
        return self.add(1, struct.pack(">H", len(data)) + data)

    def klass(self, name):
        return self.add(7, self.text(name))

    def call(self, owner, name, descriptor, opcode=182):
        pair = self.add(12, self.text(name) + self.text(descriptor))
        return bytes([opcode]) + self.add(10, self.klass(owner) + pair)

    def member(self, flags, name, descriptor, attribute, content):
        head = struct.pack(">H", flags) + self.text(name) + self.text(descriptor)
        if content is None:
            return head + counted([])
        return head + counted([self.text(attribute) + struct.pack(">I", len(content)) + content])

    def field(self, name, descriptor, flags=0, string=None):
        value = None if string is None else self.add(8, self.text(string))
        self.fields.append(self.member(flags, name, descriptor, "ConstantValue", value))
        return self

    def method(self, name, descriptor="()V", flags=1, code=b""):
        content = struct.pack(">HHI", 9, 9, len(code) + 1) + code + b"\xb1" + bytes(4)
        self.methods.append(self.member(flags, name, descriptor, "Code", content))
        return self

    def constructor(self, chained_class):
        return self.method("<init>", code=b"\x2a" + self.call(chained_class, "<init>", "()V", 183))

    def __bytes__(self):
        return (struct.pack(">IHHH", 0xCAFEBABE, 0, self.version, len(self.pool) + 1)
                + b"".join(self.pool) + self.head + counted(self.fields) + counted(self.methods)
                + counted([]))


def counted(items):
    return struct.pack(">H", len(items)) + b"".join(items)


class Pipe(io.BytesIO):
    """What cannot seek gets its sizes in data descriptors, as most real JARs have them."""

    def seek(self, *_):
        raise OSError


def jar(entries):
    """A JAR's bytes, from pairs of a name and its content."""
    out = Pipe()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # repeated names are meant
        for name, content in entries:
            archive.writestr(name, content if isinstance(content, str) else bytes(content))
    return out.getvalue()
