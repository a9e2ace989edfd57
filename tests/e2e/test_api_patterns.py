"""Every pattern of the table from Java to C, filled in and compiled as the translator would."""

import functools
import re
import shutil
import subprocess
import unittest

from harness import ROOT, SCRATCH
from java.compiler import api_table

TABLE = api_table.read_table()
ANY_OBJECT = ["void *", "const char *", "midp_class *", "midp_sprite *", "const midp_integer *",
              "int *"]


@functools.cache
def ancestors(name):
    each = TABLE.named[name]
    return {name}.union(*(ancestors(TABLE.find(above, each).name) for above in each.supers))


def passable(name, user):
    """The C types in which an argument of that Java type may come."""
    own = TABLE.c_type(name, user)
    if name in api_table.C_TYPES or name.endswith("[]"):
        return [own]
    if own == "void *":
        return [own] if TABLE.is_listener(name, user) else ANY_OBJECT
    wanted = TABLE.find(name, user)
    below = {each.c for each in TABLE.classes if wanted.name in ancestors(each.name)}
    return [own, *sorted(below - {own}), "void *"]


def functions(owner, member, pattern, is_for_subclass):
    """The body and the parameters of a function for each way in which the holes may be filled."""
    choices = [["void *"] if is_for_subclass else passable(owner.name, owner)]
    choices += [passable(name, owner) for name in member.parameters]
    text = re.sub(r"#\d", "7", re.sub(r"&\d|@\w+", "(void *)0", pattern)).replace("$", "a")
    text = text.replace("@", f"(const {TABLE.inherited_trait(owner, 'callbacks')} *)0")
    result = TABLE.c_type(owner.name if member.is_constructor else member.type, owner)
    if is_for_subclass or result == "void":
        body = f"(void)({text});"
    elif member.value and member.type not in ("String", "float", "double", "long"):
        body = f'_Static_assert({text} == {member.value}, "the value");'
    elif "*" in result and result != "void *" and not member.value:
        exact = " ".join(f"{each}: 1," for each in {result, "void *"})
        body = f"(void)_Generic({text}, {exact[:-1]});"
    else:
        body = f"{result} r = {text}; (void)r;"
    usual = [types[0] for types in choices]
    variants = [usual] + [usual[:i] + [other] + usual[i + 1:]
                          for i, types in enumerate(choices) for other in types[1:]]
    return [(", ".join(f"{name} a{i}" for i, name in enumerate(types)), body) for types in variants]


def program():
    lines = [f'#include "{ROOT}/translator/write/java.h"']
    for owner in TABLE.classes:
        lines.append(f"const void *const class_{len(lines)} = &{owner.c_class}_class;")
        for member in TABLE.members(owner):
            patterns = [(TABLE.pattern(owner, member), False),
                        (member.traits.get("super"), member.is_constructor),
                        (owner.traits.get("attach") if member is TABLE.members(owner)[0] else "",
                         True)]
            for pattern, is_for_subclass in patterns:
                if pattern and pattern != "nothing":
                    for parameters, body in functions(owner, member, pattern, is_for_subclass):
                        lines.append(f"void f{len(lines)}({parameters}) {{ {body} }}")
    return lines


class Patterns(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.lines = program()
        cls.source = SCRATCH / "patterns.c"
        cls.source.write_text("\n".join(cls.lines) + "\n")

    def compiles(self, compiler, *options):
        if not shutil.which(compiler):
            self.skipTest(f"there is no {compiler}")
        self.assertGreater(len(self.lines), 2000)
        done = subprocess.run([compiler, "-Wall", "-Werror", *options, f"-I{ROOT / 'include'}",
                               self.source], text=True, capture_output=True)
        faulty = [self.lines[int(number) - 1]
                  for number in dict.fromkeys(re.findall(r"patterns.c:(\d+)", done.stderr))]
        self.assertEqual(done.returncode, 0, "\n".join([*faulty[:40], done.stderr[:3000]]))

    def test_gcc(self):
        self.compiles("gcc", "-Wextra", "-Wconversion", "-Wno-unused-parameter", "-fsyntax-only")

    def test_clang(self):
        self.compiles("clang", "-Wextra", "-Wno-unused-parameter", "-fsyntax-only")

    def test_tcc(self):
        self.compiles("tcc", "-c", "-o", SCRATCH / "patterns.o")
