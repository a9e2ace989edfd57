"""Reads translator/api/api.tsv, whose first lines say what its columns mean."""

import re
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TABLE = ROOT / "translator/api/api.tsv"
PRIMITIVES = {"byte": "B", "char": "C", "double": "D", "float": "F", "int": "I", "long": "J",
              "short": "S", "boolean": "Z", "void": "V"}
PUBLIC, PROTECTED, STATIC, FINAL, INTERFACE, ABSTRACT = 0x1, 0x4, 0x8, 0x10, 0x200, 0x400
MODIFIERS = {"protected": PROTECTED, "static": STATIC, "final": FINAL, "abstract": ABSTRACT,
             "interface": INTERFACE | ABSTRACT}
EFFECTS = ("pure", "reads", "writes", "calls", "waits")
MEMBER_TRAITS = (*EFFECTS, "callback", "super")
CLASS_TRAITS = ("class", "no object", "no part", "embedded", "callbacks", "attach", "like",
                "alias", "no instances", "status")
C_TYPES = {"boolean": "bool", "byte": "int8_t", "char": "uint16_t", "short": "int16_t",
           "int": "int", "long": "int64_t", "float": "float", "double": "double", "void": "void"}
MEMBER = re.compile(r"(?P<modifiers>(?:(?:protected|static|final|abstract) )*)"
                    r"(?:(?P<type>[\w.\[\]]+) )?(?P<name>\w+)"
                    r"(?:\((?P<parameters>.*)\)(?: throws (?P<throws>.+))?| = (?P<value>.+))?")


def flags_of(words: list[str]) -> int:
    flags = 0
    for word in words:
        flags |= MODIFIERS.get(word, 0)
    return flags if flags & PROTECTED else flags | PUBLIC


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()


def names_in(text: str | None) -> list[str]:
    return text.split(", ") if text else []


@dataclass
class Member:
    java: str
    c: str
    traits: dict[str, str]
    note: str

    def __post_init__(self) -> None:
        parts = MEMBER.fullmatch(self.java)
        if not parts:
            raise ValueError(f"'{self.java}' is not a declaration")
        self.name = parts["name"]  # a constructor's is its class's
        self.flags = flags_of(parts["modifiers"].split())
        self.is_method = parts["parameters"] is not None
        self.is_constructor = not parts["type"]
        self.type = parts["type"] or "void"
        self.parameters = names_in(parts["parameters"])
        self.throws = names_in(parts["throws"])
        self.value = parts["value"]

    @property
    def thrown(self) -> str | None:
        return self.c.removeprefix("throw ") if self.c.startswith("throw ") else None

    @property
    def is_bare_callback(self) -> bool:
        return bool(re.fullmatch(r"\w+\.\w+", self.c))

    @property
    def callback(self) -> str | None:
        return self.c.partition(".")[2] if self.is_bare_callback else self.traits.get("callback")

    @property
    def effect(self) -> str:
        return next((each for each in EFFECTS if each in self.traits),
                    "pure" if self.value else "calls")

    @property
    def never_throws(self) -> bool:
        return bool(self.value) or self.traits.get(self.effect) == "safe"


@dataclass
class Class:
    """A class, a package (its name ends with .*), or a header's functions that Java lacks."""

    name: str
    declaration: str
    c: str
    traits: dict[str, str]
    note: str
    members: list[Member] = field(default_factory=list)

    @property
    def simple_name(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def package(self) -> str:
        return self.name.rpartition(".")[0]

    @property
    def path(self) -> str:
        return self.name.replace(".", "/")

    @property
    def is_header(self) -> bool:
        return self.declaration == "header"

    @property
    def flags(self) -> int:
        return flags_of(self.declaration.split())

    @property
    def is_interface(self) -> bool:
        return bool(self.flags & INTERFACE)

    @property
    def supers(self) -> list[str]:
        return re.findall(r"(?:\w+\.)*\b[A-Z]\w+", self.declaration)

    @property
    def c_class(self) -> str:
        return self.traits.get("class") or "midp_" + snake_case(self.simple_name)


class Table:
    """The rows, and what follows from several of them."""

    def __init__(self, rows: list[Class]) -> None:
        self.rows = rows
        self.classes = [each for each in rows if each.c and not each.is_header]
        self.named = {each.simple_name: each for each in reversed(self.classes)}
        self.named |= {each.name: each for each in self.classes}
        for each in self.classes:
            if "alias" in each.traits:
                model = self.named[each.traits["alias"]]
                each.traits |= model.traits | {"class": model.c_class}

    def find(self, name: str, user: Class) -> Class:
        """A simple name means the class in the user's package, or else the first of that name."""
        found = self.named.get(f"{user.package}.{name}") or self.named.get(name)
        if not found:
            sys.exit(f"{TABLE}: {user.name} uses {name}, which has no row")
        return found

    def base(self, each: Class) -> Class | None:
        if "class extends" in each.declaration:
            return self.find(each.supers[0], each)
        return None if each.name == "java.lang.Object" else self.named["Object"]

    def interfaces(self, each: Class) -> list[Class]:
        supers = [self.find(name, each) for name in each.supers]
        return [above for above in supers if above.is_interface]

    def lineage(self, each: Class) -> list[Class]:
        """The class and its bases, nearest first."""
        base = self.base(each)
        return [each, *self.lineage(base)] if base else [each]

    def inherited_trait(self, each: Class, name: str) -> str | None:
        return next((own.traits[name] for own in self.lineage(each) if name in own.traits), None)

    def is_exception(self, each: Class) -> bool:
        return self.named["Throwable"] in self.lineage(each)

    def members(self, each: Class) -> list[Member]:
        """Those that have rows, and those that the class's kind or its `like` implies."""
        implied = []
        if self.is_exception(each):
            implied = [Member(f"{each.simple_name}({parameter})",
                              f"midp_exception_new(&{each.c_class}_class, {message})",
                              {"reads": "", "super": init}, "")
                       for parameter, message, init in (
                           ("", "NULL", "nothing"),
                           ("String", "$1", "midp_exception_init($0, $1)"))]
        if "like" in each.traits:
            model = self.find(each.traits["like"], each)
            implied = [replace(member, java=re.sub(rf"^{model.simple_name} ",
                                                   f"{each.simple_name} ", member.java))
                       for member in model.members if not member.is_constructor]
        if "alias" in each.traits:
            implied = self.members(self.named[each.traits["alias"]])
        return implied + each.members

    def member_flags(self, owner: Class, member: Member) -> int:
        return member.flags | (ABSTRACT if owner.is_interface and member.is_method else 0)

    def descriptor(self, owner: Class, member: Member) -> str:
        def spell(name: str) -> str:
            element = name.rstrip("[]")
            return "[" * name.count("[") + (PRIMITIVES.get(element)
                                            or f"L{self.find(element, owner).path};")

        parameters = "".join(map(spell, member.parameters))
        return f"({parameters}){spell(member.type)}" if member.is_method else spell(member.type)

    def c_type(self, name: str, user: Class) -> str:
        if name.endswith("[]"):
            return f"{self.c_type(name[:-2], user)} *".replace("* *", "**")
        return C_TYPES.get(name) or self.find(name, user).c

    def is_listener(self, name: str, user: Class) -> bool:
        if name in PRIMITIVES or name.endswith("]"):
            return False
        each = self.find(name, user)
        return each.is_interface and any(member.callback for member in self.members(each))

    def arguments(self, owner: Class, member: Member) -> list[str]:
        """The holes that a bare function is called with."""
        has_object = not (member.flags & STATIC or member.is_constructor
                          or "no object" in owner.traits)
        holes = ["$0"] * has_object
        for number, parameter in enumerate(member.parameters, 1):
            holes += [f"&{number}"] * self.is_listener(parameter, owner)
            holes += [f"${number}"] + [f"#{number}"] * parameter.endswith("]")
        return holes

    def pattern(self, owner: Class, member: Member) -> str | None:
        if member.is_bare_callback:
            return None if self.member_flags(owner, member) & ABSTRACT else ""
        if member.is_method and re.fullmatch(r"midp_\w+", member.c):
            return f"{member.c}({', '.join(self.arguments(owner, member))})"
        zero = "" if member.type == "void" else f"({self.c_type(member.type, owner)})0"
        if member.thrown:
            return throwing(self.find(member.thrown, owner).c_class, member.note.rstrip("."), zero)
        if member.c or member.value:
            return "" if member.c == "nothing" else member.c or member.value
        if "no instances" not in owner.traits:
            return None
        return throwing("midp_null_pointer_exception", f"there is no {owner.simple_name}", zero)


def throwing(c_class: str, message: str, zero: str) -> str:
    throw = f'THROW_NEW({c_class}, "{message}")'
    return f"({throw}, {zero})" if zero else throw


def read_traits(text: str, known: tuple[str, ...]) -> dict[str, str]:
    traits = {}
    for trait in filter(None, text.split("; ")):
        name = next((name for name in known if f"{trait} ".startswith(f"{name} ")), None)
        if not name:
            raise ValueError(f"'{trait}' is not a trait")
        traits[name] = trait[len(name) + 1:]
    return traits


def read_table() -> Table:
    rows: list[Class] = []
    for number, line in enumerate(TABLE.read_text("utf-8").splitlines(), 1):
        if not line or line.startswith("#"):
            continue
        name, java, c, traits, note = (line.split("\t") + [""] * 4)[:5]
        c = "" if c == "-" else c
        try:
            if name and not (c or note):
                raise ValueError("a row needs its C type, or a note that says why it has none")
            if name:
                rows.append(Class(name, java, c, read_traits(traits, CLASS_TRAITS), note))
            else:
                rows[-1].members.append(Member(java, c, read_traits(traits, MEMBER_TRAITS), note))
                if not (c or traits or " = " in java or "no instances" in rows[-1].traits):
                    raise ValueError("a member needs its C")
        except ValueError as problem:
            sys.exit(f"{TABLE}:{number}: {problem}")
    return Table(rows)
