"""Random statements, as lists of lines.

Every statement can complete normally in the eyes of the language, so none is ever unreachable: a
jump that is always taken is written `if (true) break;`, which compilers make a plain jump.
"""

from collections.abc import Callable
from dataclasses import replace

from .expressions import (any_of, bare_assignment, call, expression, index, initialiser, place,
                          show, value, variable)
from .model import CALLS_AT_LEVEL, Allowance, Method, Scope, Variable, is_array

Lines = list[str]

# A subclass comes before its superclass, as catches must.
EXCEPTIONS = ["Fault", "ArithmeticException", "NullPointerException",
              "ArrayIndexOutOfBoundsException", "IndexOutOfBoundsException", "ClassCastException",
              "ArrayStoreException", "NegativeArraySizeException", "IllegalStateException",
              "RuntimeException", "Exception", "Error", "Throwable"]
CHECKED = ("Exception", "Throwable")
CASES = [range(5), range(-2, 3), [1, 2, 3, 5], [-100, 0, 2, 1000], [-2**31, -1, 1, 2**31 - 1]]


def braced(head: str, body: Lines, tail: str = "") -> Lines:
    return [f"{head} {{".lstrip(), *(f"    {line}" for line in body), f"}}{tail}"]


def any_depth(scope: Scope) -> int:
    return scope.world.pick([1, 1, 2, 2, 3])


def condition(scope: Scope) -> str:
    return expression(scope, "boolean", any_depth(scope))


def statement(scope: Scope) -> Lines:
    scope.allowance.statements -= 1
    rules = SIMPLE + COMPOUND if scope.allowance.statements > 0 else SIMPLE
    return scope.world.pick_rule(rules)(scope)


def block(scope: Scope, jumps: float = 0.15) -> Lines:
    """A few statements in a scope of their own, which end in a jump with that probability."""
    scope = scope.inside()
    lines = [line for _ in range(scope.world.pick([0, 1, 1, 1, 1, 2, 2, 3]))
             for line in statement(scope)]
    if scope.world.chance(jumps):
        lines.append(f"if (true) {jump(scope)}")
    return lines


def jump(scope: Scope) -> str:
    world = scope.world
    if scope.exits and world.chance(0.75):
        return f"{world.pick(scope.exits)};"
    if scope.result is not None and world.chance(0.7):
        return returned(scope)
    return world.pick([f"throw new Fault({expression(scope, 'int', 1)});"] * 3
                      + ["throw new IllegalStateException();", "throw new Error();"])


def returned(scope: Scope) -> str:
    assert scope.result is not None
    if scope.result == "void":
        return "return;"
    return f"return {value(scope, scope.result, any_depth(scope))};"


def declaration(scope: Scope) -> Lines:
    world = scope.world
    kind, name = world.pick(world.kinds), world.fresh("v")
    is_final = world.chance(0.15)
    head = f"{'final ' * is_final}{kind} {name}"
    if world.chance(0.15):
        lines = [f"{head};", f"if ({condition(scope)}) {name} = {value(scope, kind, 1)};",
                 f"else {name} = {value(scope, kind, 1)};"]
    else:
        start = initialiser if is_array(kind) and world.chance(0.3) else value
        lines = [f"{head} = {start(scope, kind, any_depth(scope))};"]
    scope.variables.append(Variable(name, kind, is_final=is_final))
    return lines


def assign(scope: Scope) -> Lines:
    kinds = [each.kind for each in scope.variables] + scope.world.kinds[::3]
    return [f"{bare_assignment(scope, scope.world.pick(kinds), any_depth(scope))};"]


def swap(scope: Scope) -> Lines:
    """A temporary that must not be folded into its use, since what it read has changed."""
    kind, name = scope.world.pick(scope.world.kinds), scope.world.fresh("v")
    first, second = place(scope, kind, 0), place(scope, kind, 0)
    return [f"{kind} {name} = {first};", f"{first} = {second};", f"{second} = {name};"]


def invoke(scope: Scope) -> Lines:
    text = call(scope, None, 1)
    return [f"{text};"] if text else assign(scope)


def report(scope: Scope) -> Lines:
    kind = scope.world.pick(scope.world.kinds)
    return [f"{show(kind, expression(scope, kind, any_depth(scope)))};"]


def report_locals(scope: Scope) -> Lines:
    return [f"{show(each.kind, each.name)};" for each in scope.world.some(scope.variables, 1, 4)]


def copy_array(scope: Scope) -> Lines:
    kind = scope.world.pick([each for each in scope.world.kinds if is_array(each)])
    source, target = value(scope, kind, 1), value(scope, kind, 1)
    return [f"System.arraycopy({source}, {index(scope, 1)}, {target}, 1, "
            f"{scope.world.between(0, 2)});"]


def guarded_jump(scope: Scope) -> Lines:
    return [f"if ({condition(scope)}) {jump(scope)}"]


def guarded_use(scope: Scope) -> Lines:
    """A test that makes a check needless, unless the variable changes before its use."""
    world = scope.world
    kind = world.pick(world.references())
    name, narrow = variable(scope, kind, True), world.pick(world.subtypes(kind))
    test = world.pick([f"{name} != null", f"{name} instanceof {narrow}"])
    change = world.pick([[f"{name} = {value(scope, kind, 1)};"], [f"{name} = null;"], invoke(scope),
                         block(scope)])
    use = f"(({narrow}) {name})" if "instanceof" in test else name
    member = ".length" if is_array(narrow if "instanceof" in test else kind) else '.equals("")'
    return braced(f"if ({test})", [*change, f'Log.Object("" + {use}{member});'])


def branch(scope: Scope) -> Lines:
    lines = braced(f"if ({condition(scope)})", block(scope, 0.25))
    while scope.world.chance(0.25):
        lines += braced(f"else if ({condition(scope)})", block(scope))
    return lines + (braced("else", block(scope)) if scope.world.chance(0.45) else [])


def loop(scope: Scope) -> Lines:
    world = scope.world
    i, label, count = world.fresh("i"), world.fresh("loop"), world.between(1, 4)
    arrays = [each for each in world.kinds if is_array(each)]
    array = variable(scope, world.pick(arrays), False)
    form = world.pick(["up", "up", "over", "over", "down", "while", "do", "ever"])
    counter = Variable(i, "int", is_counter=True, may_grow=form != "down")
    inner = scope.inside(counter, exits=["break", "continue", f"break {label}",
                                         f"continue {label}"], repeats=4)
    also = f" && {condition(inner)}" if world.chance(0.3) else ""
    step = f", {bare_assignment(inner, any_of(inner, world.kinds), 1)}" if world.chance(0.2) else ""
    start, head, tail = {
        "up": ("", f"for (int {i} = 0; {i} < {count}{also}; {i}++{step})", ""),
        "over": ("", f"for (int {i} = {world.pick([0, 0, 0, 0, 1, -1])}; "
                     f"{i} {world.pick(['<'] * 7 + ['<='])} {array}.length{also}; {i}++)", ""),
        "down": ("", f"for (int {i} = {array}.length - 1; {i} >= 0{also}; {i}--{step})", ""),
        "while": (f"int {i} = -1;", f"while (++{i} < {count}{also})", ""),
        "do": (f"int {i} = 0;", "do", f" while ({i}++ < {count - 1}{also});"),
        "ever": (f"int {i} = -1;", "for (;;)", ""),
    }[form]
    body = block(inner, 0.05) + statement(inner.inside())
    if form == "ever":
        body = [f"if (++{i} >= {count}) break;", *body]
    if start:
        scope.variables.append(replace(counter, is_counter=False, may_grow=False))
    return [start] * bool(start) + braced(f"{label}: {head}", body, tail)


def switch(scope: Scope) -> Lines:
    world = scope.world
    labels = [f"case {each}:" for each in world.some(world.pick(CASES), 1, 5)]
    labels += ["default:"] * world.chance(0.6)
    if world.chance(0.4):
        world.random.shuffle(labels)
    selector = expression(scope, "int", any_depth(scope))
    lines = []
    for label in labels:
        body = block(scope.inside(exits=["break"]))
        lines += braced(label, body + ["break;"] * world.chance(0.65))
    return braced(f"switch ((int) {selector}{world.pick(['', ' % 4', ' & 3'])})", lines)


def labelled_block(scope: Scope) -> Lines:
    label = scope.world.fresh("block")
    inner = scope.inside(exits=[f"break {label}"] * 2)
    return braced(f"{label}:", block(inner, 0) + guarded_jump(inner) + block(inner, 0))


def catch(scope: Scope, kind: str) -> Lines:
    world = scope.world
    name = world.fresh("e")
    body = [f"Log.caught({name});"] * world.chance(0.7)
    if world.chance(0.7):
        body += report_locals(scope) + block(scope)
    if world.chance(0.1):
        body.append(f"if ({condition(scope)}) throw {'new Fault(0)' if kind in CHECKED else name};")
    return braced(f"catch ({kind} {name})", body)


def attempt(scope: Scope) -> Lines:
    world = scope.world
    lines = braced("try", assign(scope) + block(scope, 0) + block(scope, 0.3))
    has_finally = world.chance(0.45)
    kinds = world.some(EXCEPTIONS, 0 if has_finally else 1, 2)
    if kinds and world.chance(0.5):
        kinds = [kind for kind in kinds if kind not in CHECKED and kind != "Error"] + ["Exception"]
    for kind in kinds:
        lines += catch(scope, kind)
    return lines + (braced("finally", report_locals(scope) + block(scope, 0.1)) * has_finally)


def synchronized(scope: Scope) -> Lines:
    """`notify` throws unless the monitor is held, so it shows whether it was entered and left."""
    world = scope.world
    kind = world.pick(world.references())
    probe = f"Log.held({variable(scope, kind, False)});"
    return [*braced(f"synchronized ({expression(scope, kind, 1)})", [probe, *block(scope, 0.3)]),
            probe]


def anonymous_class(scope: Scope) -> Lines:
    if scope.is_nested:
        return assign(scope)
    captured = [each for each in scope.variables if each.is_final]
    members = [line for method in scope.world.methods if method.owner == "Shape"
               for line in definition(replace(scope, is_nested=True, variables=captured), method)]
    return braced(f"{variable(scope, 'Shape', True)} = new Shape()", members, ";")


def body_scope(outer: Scope, level: int, result: str | None, parameters: list[Variable],
               statements: int) -> Scope:
    return replace(outer, level=level, allowance=Allowance(CALLS_AT_LEVEL[level], statements),
                   result=result, variables=outer.variables + parameters, exits=[], repeats=1)


def definition(outer: Scope, method: Method, overrides: bool = False) -> Lines:
    """A method with a random body."""
    world = outer.world
    parameters = [Variable(world.fresh("p"), kind, is_final=world.chance(0.1))
                  for kind in method.parameters]
    statements = 0 if outer.is_nested else world.pick([0, 1, 3, 6])
    scope = body_scope(outer, method.level, method.result, parameters, statements)
    given = ", ".join(each.name for each in parameters)
    body = []
    if overrides and world.chance(0.6):
        body.append(use(method.result, f"super.{method.name}({given})"))
    if method.is_recursive:
        again = use(method.result, f"{method.name}(depth - 1, {given})")
        body += statement(scope) + [f"if (depth > 0) {again}"]
    elif world.chance(0.4):
        # A caller that has read this field already must keep the old value.
        kind = method.result if method.result != "void" else "int"
        body.append(f"{variable(replace(scope, variables=[]), kind, True)} = "
                    f"{value(scope, kind, 1)};")
    while scope.allowance.statements > 0:
        body += statement(scope)
    declared = [f"{'final ' * each.is_final}{each.kind} {each.name}" for each in parameters]
    modifiers = ("private " if method.is_private else "public ") + "static " * method.is_static
    modifiers += "synchronized " * world.chance(0.15)
    head = f"{method.name}({', '.join(['int depth'] * method.is_recursive + declared)})"
    return braced(f"{modifiers}{method.result} {head}", body + [returned(scope)])


def use(kind: str, text: str) -> str:
    return f"{text};" if kind == "void" else f"{show(kind, text)};"


def protected(body: Lines) -> Lines:
    """Lets the program go on, whatever the body throws."""
    return braced("try", body, " catch (Throwable thrown) { Log.caught(thrown); }")


SIMPLE: list[tuple[int, Callable[[Scope], Lines]]] = [
    (6, declaration), (14, assign), (1, swap), (5, invoke), (7, report), (2, report_locals),
    (1, copy_array), (2, guarded_jump)]
COMPOUND: list[tuple[int, Callable[[Scope], Lines]]] = [
    (9, branch), (9, loop), (4, switch), (2, labelled_block), (7, attempt), (2, synchronized),
    (2, guarded_use), (1, anonymous_class)]
