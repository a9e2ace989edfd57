"""The whole API as a translated game meets it."""

import os
import shlex
import subprocess
import unittest

from harness import HERE, ROOT, Case, needs_library
from java.compiler import HAS_JAVAC, api_table

TABLE = api_table.read_table()
# Java sources cannot name these as plain classes.
LEFT_OUT = {"java.lang.Enum"}
PROTECTED, STATIC, FINAL = api_table.PROTECTED, api_table.STATIC, api_table.FINAL


def spelled(name, user):
    element = name.rstrip("[]")
    full = element if element in api_table.PRIMITIVES else TABLE.find(element, user).name
    return full + name[len(element):]


def zero(name, user):
    if name in api_table.PRIMITIVES:
        return "false" if name == "boolean" else f"({name}) 0"
    return f"({spelled(name, user)}) null"


def use(owner, member, target):
    arguments = ", ".join(zero(name, owner) for name in member.parameters)
    if member.is_constructor:
        return f"kept = new {owner.name}({arguments});"
    text = f"{target}.{member.name}" + (f"({arguments})" if member.is_method else "")
    return f"{text};" if member.type == "void" else f"kept = {text};"


def caller(owner):
    """Statements that use each public member, with null for the object and zeros for the rest."""
    lines = []
    none = f"(({owner.name}) absent)"
    for member in TABLE.members(owner):
        is_abstract = member.is_constructor and owner.flags & api_table.ABSTRACT
        if member.flags & PROTECTED or is_abstract or member.name == "notifyDestroyed":
            continue
        name = f'"{owner.name}.{member.name}"'
        is_static = member.flags & STATIC or member.is_constructor
        # The translator may not look at an object that the C has no use for, such as a Display.
        pattern = TABLE.pattern(owner, member)
        needs_no_object = pattern is not None and "$0" not in pattern and not (
            member.is_method and "no instances" in owner.traits)
        if is_static or needs_no_object:
            ending = f"fault({name}, e);" if member.never_throws and is_static else ""
            lines.append(f"try {{ {use(owner, member, owner.name if is_static else none)} }}"
                         f" catch (Throwable e) {{ {ending} }} count++;")
        else:
            lines.append(f"try {{ {use(owner, member, none)} fault({name}, null); }}"
                         f" catch (NullPointerException e) {{ }} count++;")
    return "\n".join(lines)


def inherited(each):
    """The methods that a class has, each with the nearest class that declares it."""
    found = {}
    for owner in TABLE.lineage(each) if not each.is_interface else [each]:
        for member in TABLE.members(owner):
            if member.is_method and not member.is_constructor:
                found.setdefault((member.name, *member.parameters), (owner, member))
    for above in TABLE.interfaces(each):
        found = inherited(above) | found
    return found


def heading(owner, member):
    parameters = ", ".join(f"{spelled(name, owner)} a{i}"
                           for i, name in enumerate(member.parameters))
    throws = ", ".join(spelled(name, owner) for name in member.throws)
    return (f"({parameters})" + (f" throws {throws}" if throws else ""),
            ", ".join(f"a{i}" for i in range(len(member.parameters))))


def subclass(each, name):
    """A class that overrides all that it can and calls `super`, and a way to make one; or None."""
    constructors = [member for member in TABLE.members(each) if member.is_constructor]
    # A second MIDlet would make a suite of the program.
    is_left_out = each.flags & FINAL or each.simple_name == "MIDlet"
    if is_left_out or not (constructors or each.is_interface):
        return None
    lines = [f"class {name} {'implements' if each.is_interface else 'extends'} {each.name} {{"]
    for member in constructors:
        parameters, arguments = heading(each, member)
        lines.append(f"{name}{parameters} {{ super({arguments}); }}")
    for owner, member in inherited(each).values():
        flags = TABLE.member_flags(owner, member)
        if flags & (STATIC | FINAL):
            continue
        parameters, arguments = heading(owner, member)
        value = zero(member.type, owner) if flags & api_table.ABSTRACT else (
            f"super.{member.name}({arguments})")
        body = ("" if flags & api_table.ABSTRACT else f"{value};") if member.type == "void" else (
            f"return {value};")
        lines.append(f"public {spelled(member.type, owner)} {member.name}{parameters} {{ {body} }}")
    first = constructors[0].parameters if constructors else []
    making = f"kept = new {name}({', '.join(zero(type, each) for type in first)});"
    return "\n".join(lines + ["}"]), f"try {{ {making} }} catch (Throwable e) {{ }}"


def program():
    classes = [each for each in TABLE.classes if each.name not in LEFT_OUT]
    methods, subclasses = [], []
    for number, each in enumerate(classes):
        text, making = subclass(each, f"Own{number}") or ("", "")
        subclasses.append(text)
        methods.append(f"static void use{number}() throws Throwable {{\n{caller(each)}\n{making}\n"
                       f'Class.forName("{each.name}");\n}}')
    calls = "".join(f"use{number}();\n" for number in range(len(classes)))
    return "\n".join([
        "public class All extends javax.microedition.midlet.MIDlet {",
        "static Object kept, absent; static int count;",
        'static void fault(String name, Object e) { System.out.println(name + " " + e); }',
        *methods,
        f"public All() {{ try {{ {calls} }} catch (Throwable e) {{ fault(null, e); }}",
        "System.out.println(count); notifyDestroyed(); }",
        "protected void startApp() { }",
        "protected void pauseApp() { } protected void destroyApp(boolean b) { } }",
        *subclasses])


@unittest.skipUnless(HAS_JAVAC, "there is no Java compiler")
class EveryMember(Case):
    def test_it_translates_compiles_without_a_warning_and_refuses_null(self):
        self.candybar("port", self.write("All.java", program()), "all")
        *faults, count = self.play("all").out.splitlines()
        self.assertEqual(faults, [])
        self.assertGreater(int(count), 1800)
        sources = sorted((self.folder / "all").rglob("*.c"))
        self.write("whole.c", "".join(f'#include "{path}"\n' for path in sources))
        compiler = shlex.split(os.environ.get("CANDYBAR_TEST_CC", "cc"))
        done = subprocess.run(
            [*compiler, "-Wall", "-Wextra", "-Werror", "-fsyntax-only", f"-I{ROOT / 'include'}",
             "whole.c"], cwd=self.folder, text=True, capture_output=True)
        self.assertEqual(done.returncode, 0, done.stderr[:4000])


@unittest.skipUnless(HAS_JAVAC, "there is no Java compiler")
@needs_library("sqlite")
class Answers(Case):
    def test_objects_listeners_threads_and_the_apis_that_decline(self):
        result = self.play(HERE / "java/library", "--data", "saves")
        self.assertEqual(result.out.splitlines(), [
            "display: javax.microedition.lcdui.Display", "builder: java.lang.StringBuilder",
            "boxes: true false", "equals: false false", "enum: 1 CLUBS", "by name: true",
            "clone: 1", "type: true null", "list: [Ljava.lang.String;", "items: true",
            "near: R", "far: null", "forgery: 7", "records: 2 of 2",
            "thread: the override, then its Runnable",
            "waited: 1", *(f"no connection: {i}" for i in range(5)),
            "http: there is no HttpConnection", "place: nowhere",
            "bluetooth: Bluetooth is off",
            "payment: There is no way to pay", "sensors: 0", "roots: false", "siemens: 100"])
        self.assertRegex(result.err, r"NumberFormatException.*called by com\.example\.Library\.")
