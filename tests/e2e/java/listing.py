"""Assembles listings of bytecode, for the shapes that no compiler writes.

    class Apple extends Fruit implements Round      also `interface NAME` and `version 52`
    field static count I
    method static eat (I)V                          also `limit stack 2` and `limit locals 1`
      again:  iinc 0 -1, iload_0, ifgt again        a comma parts instructions
              getstatic Apple count I, print I      `print` and `say "text"` write a line
      done:   return
      catch again done done any                     from, up to, the handler, its class

A word in double quotes is JSON. `wide` goes before an instruction, and `bytes` takes hex.
"""

import json
import re
import struct
from dataclasses import dataclass, field

from .assembler import OBJECT, ClassFile, counted


def typed(kinds: str, *names: str) -> list[str]:
    return [kind + name for name in names for kind in kinds]


def numbered(name: str) -> list[str]:
    return [f"{kind}{name}_{slot}" for kind in "ilfda" for slot in range(4)]


TESTS = ["eq", "ne", "lt", "ge", "gt", "le"]
NAMES = [
    "nop", "aconst_null", *(f"iconst_{each}" for each in ["m1", *"012345"]),
    *"lconst_0 lconst_1 fconst_0 fconst_1 fconst_2 dconst_0 dconst_1".split(),
    *"bipush sipush ldc ldc_w ldc2_w".split(),
    *typed("ilfda", "load"), *numbered("load"), *typed("ilfdabcs", "aload"),
    *typed("ilfda", "store"), *numbered("store"), *typed("ilfdabcs", "astore"),
    *"pop pop2 dup dup_x1 dup_x2 dup2 dup2_x1 dup2_x2 swap".split(),
    *typed("ilfd", "add", "sub", "mul", "div", "rem", "neg"),
    *typed("il", "shl", "shr", "ushr", "and", "or", "xor"), "iinc",
    *"i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s".split(),
    *"lcmp fcmpl fcmpg dcmpl dcmpg".split(),
    *(f"{start}{test}" for start in ("if", "if_icmp") for test in TESTS),
    *"if_acmpeq if_acmpne goto jsr ret tableswitch lookupswitch".split(),
    *typed("ilfda", "return"), "return", *"getstatic putstatic getfield putfield".split(),
    *"invokevirtual invokespecial invokestatic invokeinterface invokedynamic".split(),
    *"new newarray anewarray arraylength athrow checkcast instanceof".split(),
    *"monitorenter monitorexit wide multianewarray ifnull ifnonnull goto_w jsr_w".split()]
OPCODES = {name: number for number, name in enumerate(NAMES)}
SLOT_USERS = [*typed("ilfda", "load", "store"), "ret"]
ELEMENTS = "boolean char float double byte short int long".split()
FLAGS = {"public": 1, "private": 2, "static": 8, "final": 0x10, "synchronized": 0x20,
         "native": 0x100, "abstract": 0x400}


def modified_utf8(text: str) -> bytes:
    units = struct.unpack(f">{len(text.encode('utf-16-be', 'surrogatepass')) // 2}H",
                          text.encode("utf-16-be", "surrogatepass"))
    return b"".join(chr(unit).encode("utf-8", "surrogatepass") if unit else b"\xc0\x80"
                    for unit in units)


def plain(word: str) -> str:
    return str(json.loads(word)) if word.startswith('"') else word


class Pool(ClassFile):
    """A class file that has each constant once, and takes its names as they are written."""

    def __init__(self, *arguments):
        self.known: dict[bytes, bytes] = {}
        super().__init__(*arguments)

    def add(self, tag: int, content: bytes) -> bytes:
        if bytes([tag]) + content not in self.known:
            self.known[bytes([tag]) + content] = super().add(tag, content)
        return self.known[bytes([tag]) + content]

    def text(self, text: str) -> bytes:
        return super().text(modified_utf8(plain(text)))

    def constant(self, word: str) -> bytes:
        if word.startswith('"'):
            return self.add(8, self.text(word))
        if word[-1] in "LFD":
            tag, form = {"L": (5, ">q"), "F": (4, ">f"), "D": (6, ">d")}[word[-1]]
            return self.add(tag, struct.pack(form, (int if tag == 5 else float)(word[:-1])))
        return self.add(3, struct.pack(">i", int(word)))

    def reference(self, tag: int, owner: str, name: str, descriptor: str) -> bytes:
        pair = self.add(12, self.text(name) + self.text(descriptor))
        return self.add(tag, self.klass(owner) + pair)


@dataclass
class Body:
    """A method that is being assembled. A target may be a label, or an offset as a number."""

    pool: Pool
    flags: int
    name: str
    descriptor: str
    limits: dict[str, int] = field(default_factory=lambda: {"stack": 16, "locals": 16})
    code: bytearray = field(default_factory=bytearray)
    labels: dict[str, int] = field(default_factory=dict)
    jumps: list[tuple[int, str, int, str]] = field(default_factory=list)
    catches: list[list[str]] = field(default_factory=list)

    def jump(self, origin: int, target: str, form: str) -> None:
        self.jumps.append((len(self.code), form, origin, target))
        self.code += struct.pack(form, 0)

    def offset_of(self, target: str) -> int:
        return self.labels[target] if target in self.labels else int(target)

    def read(self, name: str, *words: str) -> None:
        if name.endswith(":"):
            self.labels[name[:-1]] = len(self.code)
            if words:
                self.read(*words)
        elif name == "limit":
            self.limits[words[0]] = int(words[1])
        elif name == "catch":
            self.catches.append(list(words))
        elif name == "bytes":
            self.code += bytes.fromhex("".join(words))
        elif name == "print":
            kind = "Ljava/lang/Object;" if words[0] == "A" else words[0]
            self.read("invokestatic", "Out", "print", f"({kind})V")
        elif name == "say":
            self.read("ldc_w", words[0])
            self.read("print", "A")
        else:
            self.code.append(OPCODES[name])
            self.code += self.operands(name, words, len(self.code) - 1)

    def operands(self, name: str, words: tuple[str, ...], origin: int) -> bytes:
        pool = self.pool
        if name.endswith("switch"):
            self.switch(name, words, origin)
        elif re.match("if|goto|jsr", name):
            self.jump(origin, words[0], ">i" if name.endswith("_w") else ">h")
        elif name == "wide":
            numbers = struct.pack(">Hh"[:len(words)], *map(int, words[1:]))
            return bytes([OPCODES[words[0]]]) + numbers
        elif name in SLOT_USERS or name in ("iinc", "bipush", "sipush"):
            form = {"iinc": "Bb", "bipush": "b", "sipush": ">h"}.get(name, "B")
            return struct.pack(form, *map(int, words))
        elif name.startswith("ldc"):
            index = pool.constant(words[0])
            return bytes([int.from_bytes(index, "big")]) if name == "ldc" else index
        elif name == "invokeinterface":
            return pool.reference(11, *words[:3]) + bytes([int(words[3]), 0])
        elif name == "invokedynamic":
            pair = pool.add(12, pool.text(words[0]) + pool.text(words[1]))
            return pool.add(18, bytes(2) + pair) + bytes(2)
        elif re.match("get|put|invoke", name):
            return pool.reference(10 if name.startswith("invoke") else 9, *words)
        elif name == "newarray":
            return bytes([4 + ELEMENTS.index(words[0])])
        elif words:
            return pool.klass(words[0]) + bytes(map(int, words[1:]))
        return b""

    def switch(self, name: str, words: tuple[str, ...], origin: int) -> None:
        """`tableswitch DEFAULT LOW TARGET...`, or `lookupswitch DEFAULT KEY TARGET...`."""
        self.code += bytes(-len(self.code) % 4)
        self.jump(origin, words[0], ">i")
        if name == "tableswitch":
            self.code += struct.pack(">ii", int(words[1]), int(words[1]) + len(words) - 3)
            for target in words[2:]:
                self.jump(origin, target, ">i")
            return
        self.code += struct.pack(">i", len(words) // 2)
        for key, target in zip(words[1::2], words[2::2]):
            self.code += struct.pack(">i", int(key))
            self.jump(origin, target, ">i")

    def __bytes__(self) -> bytes:
        for place, form, origin, target in self.jumps:
            struct.pack_into(form, self.code, place, self.offset_of(target) - origin)
        catches = [struct.pack(">3H", *map(self.offset_of, each[:3]))
                   + (bytes(2) if each[3] == "any" else self.pool.klass(each[3]))
                   for each in self.catches]
        content = (struct.pack(">HHI", self.limits["stack"], self.limits["locals"], len(self.code))
                   + self.code + counted(catches) + counted([]))
        return self.pool.member(self.flags, self.name, self.descriptor, "Code",
                                content if self.code else None)


def statements(listing: str) -> list[list[str]]:
    result: list[list[str]] = [[]]
    for word in re.findall(r'"(?:\\.|[^"\\])*"|#.*|\n|,|[^\s,]+', listing):
        if word in ("\n", ","):
            result.append([])
        elif not word.startswith("#"):
            result[-1].append(word)
    return [words for words in result if words]


def assemble(listing: str) -> tuple[dict[str, bytes], list[Body]]:
    """The class files by their names in a JAR, and every method."""
    pools: dict[str, Pool] = {}
    bodies: list[Body] = []
    for word, *rest in statements(listing):
        flags = 0
        while word in ("class", "field", "method") and rest[0] in FLAGS:
            flags |= FLAGS[rest.pop(0)]
        if word in ("class", "interface"):
            base = rest[2] if rest[1:2] == ["extends"] else OBJECT
            interfaces = rest[rest.index("implements") + 1:] if "implements" in rest else []
            pool = Pool(rest[0], base, interfaces, flags | (0x21 if word == "class" else 0x601))
            pools[f"{plain(rest[0])}.class"] = pool
        elif word == "version":
            pool.version = int(rest[0])
        elif word == "field":
            start = pool.constant(rest[2]) if rest[2:] else None
            pool.fields.append(pool.member(flags, rest[0], rest[1], "ConstantValue", start))
        elif word == "method":
            bodies.append(Body(pool, flags, *rest))
        else:
            bodies[-1].read(word, *rest)
    for body in bodies:
        body.pool.methods.append(bytes(body))
    return {name: bytes(pool) for name, pool in pools.items()}, bodies
