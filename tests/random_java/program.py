"""A whole random program: a MIDlet called Main, and a family of classes for it to use.

    interface Shape        interface Solid extends Shape       class Store, all static
    abstract class Base implements Shape                       class Vault extends Store, likewise
    class Left extends Base, with an inner class               class Right extends Base or Left
"""

from dataclasses import replace
from pathlib import Path

from .expressions import arguments, show, value
from .literals import EDGES, literal
from .model import (CONSTRUCTOR_LEVEL, PRIMITIVE, TOP_LEVEL, Allowance, Method, Scope, Variable,
                    World, element_of, is_array)
from .statements import (Lines, block, body_scope, braced, declaration, definition, protected,
                         report_locals, statement)

SUPPORT = Path(__file__).with_name("Support.java.in")
CLASSES = ["Base", "Left", "Right"]
STORES = ["Store", "Vault"]
TRIALS = 3


def plan_types(world: World) -> None:
    world.supers = {"Solid": ["Shape"], "Base": ["Shape"], "Left": ["Base"], "Vault": ["Store"],
                    "Right": [world.pick(["Base", "Left"]), "Solid"]}
    world.concrete = ["Left", "Right"]
    arrays = ["int[]", *world.some([f"{kind}[]" for kind in PRIMITIVE], 1, 3),
              *world.some(["String[]", "Base[]", "Left[]", "Shape[]", "Object[]"], 1, 3)]
    grids = [f"{kind}[]" for kind in world.some(arrays, 1, 2)]
    cubes = [f"{grids[0]}[]"] * world.chance(0.15)
    world.kinds = (["int"] * 10 + ["boolean", "long", "String", "int[]"] * 2 + PRIMITIVE + CLASSES
                   + ["Shape", "Solid", "Object", "StringBuffer"] + arrays + grids + cubes)


def plan_members(world: World) -> None:
    world.fields = [Variable(world.fresh("s"), kind, "Main", is_static=True)
                    for kind in dict.fromkeys(world.kinds)]
    for owner in CLASSES + STORES:
        for _ in range(world.between(2, 4)):
            kind, is_static = world.pick(world.kinds), owner in STORES or world.chance(0.25)
            may_hide = owner == "Left" and (kind in PRIMITIVE or not is_static)
            world.fields.append(Variable(world.fresh("f"), kind, owner, is_static,
                                         is_private=may_hide and world.chance(0.6)))
    world.fields.append(Variable("SIDES", "int", "Solid", is_static=True, is_final=True))
    for owner in ["Shape", "Solid", "Base", "Left", "Left", "Main", "Main", *STORES]:
        is_static = owner in ("Main", *STORES)
        is_recursive = is_static and world.chance(0.2)
        world.methods.append(Method(
            world.fresh("m"), owner, world.pick(world.kinds + ["int"] * 20 + ["void"] * 8),
            [world.pick(world.kinds) for _ in range(world.between(int(is_recursive), 3))],
            world.pick([0, 0, 1, 1, 2]), is_static, owner == "Left" and world.chance(0.4),
            is_recursive))


def class_scope(world: World, owner: str, has_this: bool) -> Scope:
    return Scope(world, owner, has_this, 0, Allowance(0, 0))


def plain_value(world: World, kind: str, existing: bool = True) -> str:
    """A value whose making cannot throw. An object is one of Main's, if those are `existing`."""
    if kind in EDGES:
        return literal(world, kind)
    if is_array(kind):
        narrow = world.pick(world.subtypes(kind)) if world.chance(0.3) else kind
        if narrow.startswith(f"{kind}[]"):
            narrow = kind  # or an Object[] could nest without end
        if narrow.count("[]") == 1 or narrow.rstrip("[]") not in PRIMITIVE or world.chance(0.4):
            items = [plain_value(world, element_of(narrow)) for _ in range(4)]
            return f"new {narrow} {{{', '.join(items)}}}"
        return f"new {narrow.replace('[]', '[4]')}"
    if kind == "StringBuffer":
        return 'new StringBuffer("b")'
    if existing:
        return f"Main.{next(each.name for each in world.fields if each.kind == kind)}"
    return f"new {world.pick([each for each in world.concrete if world.is_subtype(each, kind)])}()"


def fields_of(world: World, owner: str) -> Lines:
    lines = []
    for each in world.fields:
        is_hidden = (each.owner == "Base" and owner == "Right" and not each.is_static
                     and world.chance(0.3))
        if each.owner == owner or is_hidden:
            start = plain_value(world, each.kind)
            if each.kind in PRIMITIVE and world.chance(0.3):
                start = show(each.kind, start)
            modifiers = "private " * each.is_private + "static " * each.is_static
            lines.append(f"{modifiers}{each.kind} {each.name} = {start};")
    return lines


def static_initialiser(world: World, owner: str) -> Lines:
    """It says when it runs. A class with only constants and tables has no block at all."""
    if world.chance(0.25):
        return []
    scope = body_scope(class_scope(world, owner, False), 2, None, [], 1)
    return braced("static", [f'Log.Object("{owner}");', *protected(block(scope, 0))])


def constructors(world: World, owner: str) -> Lines:
    parameters = [Variable(world.fresh("p"), kind) for kind in ("int", "long")]
    scope = body_scope(class_scope(world, owner, True), CONSTRUCTOR_LEVEL, "void", parameters, 1)
    given = arguments(replace(scope, has_this=False), ["int", "long"], 1)
    chained = [] if owner == "Base" else [f"super({given});"]
    body = block(scope, 0)
    whole = braced(f"{owner}(int {parameters[0].name}, long {parameters[1].name})",
                   chained + (protected(body) if world.chance(0.7) else body))
    return [f"{owner}() {{ {'' if world.chance(0.8) else 'this(1, 2L); '}}}", *whole]


def methods_of(world: World, owner: str) -> Lines:
    """Base leaves Shape's method to its subclasses, sometimes without a word about it."""
    lines = []
    parent = world.supers.get(owner, ["Object"])[0]
    for method in world.methods:
        scope = class_scope(world, owner, not method.is_static)
        is_virtual = not method.is_private and not method.is_static
        is_inherited = is_virtual and world.is_subtype(owner, method.owner)
        is_abstract = method.owner == "Solid" or (method.owner == "Shape" and parent == "Base")
        if method.owner == owner or (is_inherited and is_abstract):
            lines += definition(scope, method)
        elif is_inherited and owner != "Base" and world.chance(0.5):
            lines += definition(scope, method, overrides=True)
        elif is_inherited and owner == "Base" and world.chance(0.5):
            lines.append(f"public abstract {signature(method)}")
    return lines


def signature(method: Method) -> str:
    parameters = ", ".join(f"{kind} p{i}" for i, kind in enumerate(method.parameters))
    return f"{method.result} {method.name}({parameters});"


def inner_class(world: World) -> Lines:
    """It reaches Left's private members through the compiler's accessors."""
    scope = replace(class_scope(world, "Left", True), is_nested=True)
    members = definition(scope, next(each for each in world.methods if each.owner == "Shape"))
    return braced("class Part implements Shape", members) + ["Shape part() { return new Part(); }"]


def family(world: World) -> Lines:
    declared = {owner: [signature(each) for each in world.methods if each.owner == owner]
                for owner in ("Shape", "Solid")}
    lines = braced("interface Shape", declared["Shape"])
    lines += braced("interface Solid extends Shape",
                    ["int SIDES = Log.Int(6);", *declared["Solid"]])
    heads = {"Base": "abstract class Base implements Shape", "Left": "class Left extends Base",
             "Right": f"final class Right extends {world.supers['Right'][0]} implements Solid",
             "Store": "class Store", "Vault": "class Vault extends Store"}
    for owner, head in heads.items():
        members = fields_of(world, owner) + static_initialiser(world, owner)
        members += methods_of(world, owner)
        if owner in CLASSES:
            members += constructors(world, owner)
        if owner == "Base":
            counter = world.fields[0].name
            members.append(f'public String toString() {{ return "base" + Main.{counter}++; }}')
        if owner == "Left" and world.chance(0.5):
            members += inner_class(world)
        lines += braced(head, members)
    return lines


def trial(world: World, name: str) -> Lines:
    scope = body_scope(class_scope(world, "Main", False), TOP_LEVEL, "void", [], 14)
    body = []
    for _ in range(world.between(2, 5)):
        kind, local = world.pick(world.kinds), world.fresh("v")
        body.append(f"{kind} {local} = {value(scope, kind, 0)};")
        scope.variables.append(Variable(local, kind))
    is_protected = world.chance(0.5)
    body += declaration(scope)
    while scope.allowance.statements > 0:
        body += protected(statement(scope.inside())) if is_protected else statement(scope)
    body += report_locals(scope) + report_locals(scope)
    return braced(f"static void {name}()", body)


def main_class(world: World, has_part: bool) -> Lines:
    """Each trial starts from whole objects, and runs several times with the numbers it finds."""
    fields = [each for each in world.fields if each.owner == "Main"]
    members = [f"static {each.kind} {each.name}"
               + (f" = {literal(world, each.kind)};" if each.kind in EDGES else ";")
               for each in fields]
    renewals = [f"{each.name} = {plain_value(world, each.kind, existing=False)};"
                for each in fields if each.kind not in PRIMITIVE]
    if has_part:
        name = {each.kind: each.name for each in fields}
        renewals.append(f"{name['Shape']} = {name['Left']}.{world.pick(['part', 'new Part'])}();")
    members += braced("static void renew()", [
        line for renewal in renewals
        for line in (protected([renewal]) if "()" in renewal else [renewal])])
    # These were first set while Main's objects were being made, and so to null.
    members += braced("static void mend()", [
        f"{each.owner}.{each.name} = {plain_value(world, each.kind)};" for each in world.fields
        if each.is_static and each.owner in CLASSES and each.kind not in PRIMITIVE])
    members += braced("static void dump()", [f"{show(each.kind, each.name)};" for each in fields])
    members += methods_of(world, "Main")
    rounds = []
    for number in range(TRIALS):
        members += trial(world, f"trial{number}")
        rounds += ["renew();", "mend();", *protected([f"trial{number}();"]), "dump();"]
    members += braced("protected void startApp()", [
        "renew();",
        *braced("for (int pass = 0; pass < 3; pass++)", [f"{fields[0].name} += pass;", *rounds]),
        'System.out.println("end");', "notifyDestroyed();"])
    members += ["protected void pauseApp() {}", "protected void destroyApp(boolean always) {}"]
    return braced("public class Main extends javax.microedition.midlet.MIDlet", members)


def generate(seed: int) -> str:
    """The source of pSEED/Main.java."""
    world = World(seed)
    plan_types(world)
    plan_members(world)
    classes = family(world)
    has_part = any("class Part" in line for line in classes)
    lines = [f"package p{seed};", *main_class(world, has_part), *classes]
    return "\n".join(lines) + "\n" + SUPPORT.read_text()
