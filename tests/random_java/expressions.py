"""Random expressions. Each rule gives None if the scope has nothing that it could use.

A reference has exactly the type that was asked for, so that any cast or comparison of it compiles.
A number may have a narrower one.
"""

from collections.abc import Callable

from .literals import EDGES, literal
from .model import (CONSTRUCTOR_LEVEL, INTEGRAL, NUMERIC, PRIMITIVE, Method, Scope, element_of,
                    is_array)

Rule = Callable[[Scope, str, int], str | None]
RECURSION_DEPTH = 3


def expression(scope: Scope, kind: str, depth: int) -> str:
    while depth > 0 and not scope.world.chance(0.12):
        text = scope.world.pick_rule(rules_for(kind))(scope, kind, depth - 1)
        if text is not None:
            return text
    return leaf(scope, kind)


def value(scope: Scope, kind: str, depth: int) -> str:
    """What is assigned, passed or returned, where a subtype or a bare null will do."""
    world = scope.world
    if kind in PRIMITIVE:
        return expression(scope, kind, depth)
    if world.chance(world.risk):
        return "null"
    return expression(scope, world.pick(world.subtypes(kind)), depth)


def leaf(scope: Scope, kind: str) -> str:
    world = scope.world
    if kind in EDGES and world.chance(0.05 if kind == "boolean" else 0.3):
        return literal(world, kind)
    if kind == scope.owner and scope.has_this and world.chance(0.3):
        return f"{kind}.this"
    return variable(scope, kind, False) or literal(world, kind)


def variable(scope: Scope, kind: str, is_written: bool) -> str | None:
    """A local, or a field that needs no receiver. Main has a static field of every type."""
    world = scope.world
    names = [each.name for each in scope.variables
             if each.kind == kind and not (is_written and (each.is_final or each.is_counter))]
    if names and world.chance(0.65):
        return world.pick(names)
    names = []
    for each in world.fields:
        if each.kind != kind or not scope.can_see(each) or (is_written and each.is_final):
            continue
        if each.is_static:
            # Naming it through a subclass must not initialise that subclass.
            heirs = [heir for heir, supers in world.supers.items()
                     if each.owner in supers and not each.is_private]
            names.append(f"{world.pick([each.owner, *heirs])}.{each.name}")
        elif scope.has_this and world.is_subtype(scope.owner, each.owner):
            is_inherited = each.owner != scope.owner and not scope.is_nested
            names += [each.name, f"super.{each.name}" if is_inherited else each.name]
    return world.pick(names) if names else None


def field_of_object(scope: Scope, kind: str, depth: int) -> str | None:
    world = scope.world
    fields = [each for each in world.fields if each.kind == kind and scope.can_see(each)
              and not each.is_final and each.owner in world.kinds]
    if not fields:
        return None
    chosen = world.pick(fields)
    return f"{receiver(scope, chosen.owner, chosen.is_private, depth)}.{chosen.name}"


def receiver(scope: Scope, owner: str, is_private: bool, depth: int) -> str:
    kind = owner if is_private else scope.world.pick(scope.world.subtypes(owner))
    return expression(scope, kind, depth)


def index(scope: Scope, depth: int) -> str:
    """Most arrays have at least four elements."""
    world = scope.world
    counters = [each for each in scope.variables if each.is_counter]
    if counters and world.chance(0.6):
        counter = world.pick(counters)
        if world.chance(0.2):
            return counter.name + world.pick([" + 1", " - 1", "++" if counter.may_grow else ""])
        return counter.name
    if world.chance(world.risk):
        return expression(scope, "int", depth)
    if world.chance(0.35):
        return str(world.between(0, 3))
    return f"{expression(scope, 'int', depth)} {world.pick(['& 3'] * 12 + ['% 4', '>>> 30'])}"


def element(scope: Scope, kind: str, depth: int) -> str | None:
    if f"{kind}[]" not in scope.world.kinds:
        return None
    return f"{expression(scope, kind + '[]', depth)}[{index(scope, depth)}]"


def place(scope: Scope, kind: str, depth: int) -> str:
    """Something that can be assigned to."""
    text = None
    if scope.world.chance(0.45):
        text = scope.world.pick([element, element, field_of_object])(scope, kind, depth)
    text = text or variable(scope, kind, True)
    assert text is not None
    return text


def divisor(scope: Scope, kind: str, depth: int) -> str:
    text = expression(scope, kind, depth)
    if kind not in INTEGRAL:
        return text
    if scope.world.chance(8 * scope.world.risk):
        return scope.world.pick([text, f"({text} & 1)"])
    return scope.world.pick([f"({text} | 1)", f"({text} | 1)", "(-1)", "2", "7"])


def bare_assignment(scope: Scope, kind: str, depth: int) -> str:
    """An assignment or increment, without the parentheses that a statement may not have."""
    world = scope.world
    target = place(scope, kind, depth)
    if kind in NUMERIC and world.chance(0.3):
        return world.pick(["{}++", "{}--", "++{}", "--{}"]).format(target)
    if kind in NUMERIC and world.chance(0.5):
        other = kind if world.chance(0.7) else any_of(scope, NUMERIC)
        is_integral = kind in INTEGRAL and other in INTEGRAL
        operator = world.pick(("+ + - * / %" + " & | ^ << >> >>>" * is_integral).split())
        operand = divisor if operator in "/%" else expression
        return f"{target} {operator}= {operand(scope, other, depth)}"
    if kind == "boolean" and world.chance(0.4):
        return f"{target} {world.pick('&|^')}= {expression(scope, kind, depth)}"
    if kind == "String" and world.chance(0.4):
        return f'{target} += "+" + {text_part(scope, depth)}'
    return f"{target} = {value(scope, kind, depth)}"


def unless_null_array(kind: str, text: str) -> str | None:
    """ecj crashes on an element of what it knows to be null."""
    return None if is_array(kind) and text.endswith(" null)") else text


def assignment(scope: Scope, kind: str, depth: int) -> str | None:
    return unless_null_array(kind, f"({bare_assignment(scope, kind, depth)})")


def any_of(scope: Scope, kinds: list[str]) -> str:
    return scope.world.pick([kind for kind in scope.world.kinds if kind in kinds])


def arguments(scope: Scope, kinds: list[str], depth: int) -> str:
    return ", ".join(value(scope, kind, depth) for kind in kinds)


def call_of(scope: Scope, method: Method, depth: int) -> str:
    world = scope.world
    if method.is_static:
        target = f"{method.owner}."
    elif scope.has_this and world.is_subtype(scope.owner, method.owner) and world.chance(0.5):
        target = ""
    else:
        target = f"{receiver(scope, method.owner, method.is_private, depth)}."
    levels = f"{world.between(0, RECURSION_DEPTH)}, " if method.is_recursive else ""
    return f"{target}{method.name}({levels}{arguments(scope, method.parameters, depth)})"


def call(scope: Scope, kind: str | None, depth: int) -> str | None:
    """A call of a method with that result, or with any for None."""
    methods = [each for each in scope.world.methods if kind in (None, each.result)
               and each.level < scope.level and scope.can_see(each)]
    if not methods:
        return None
    method = scope.world.pick(methods)
    if not scope.afford(method.level, RECURSION_DEPTH if method.is_recursive else 1):
        return None
    return call_of(scope, method, depth)


def show(kind: str, text: str) -> str:
    """A call that prints a value and returns it, as an Object if it is a reference."""
    return f"Log.{kind.capitalize() if kind in PRIMITIVE else 'Object'}({text})"


def shown(scope: Scope, kind: str, depth: int) -> str:
    text = show(kind, expression(scope, kind, depth))
    return text if kind in PRIMITIVE else f"(({kind}) {text})"


def conditional(scope: Scope, kind: str, depth: int) -> str:
    test = expression(scope, "boolean", depth)
    return f"({test} ? {expression(scope, kind, depth)} : {expression(scope, kind, depth)})"


def clash(scope: Scope, kind: str, depth: int) -> str | None:
    """Reads a variable on both sides of a change to it, where C promises no order."""
    name = variable(scope, kind, True)
    change = scope.world.pick([f"{name}++", f"--{name}", f"({name} = {value(scope, kind, depth)})",
                               call(scope, kind, depth) or f"({name} *= 3)"])
    return scope.world.pick(["({0} - {1})", "({1} - {0})", "({0} * {1} + {0})", "({0} += {1})",
                             "({0} = {1})"]).format(name, change)


def arithmetic(scope: Scope, kind: str, depth: int) -> str:
    world = scope.world
    operator = world.pick(("+ + - - * / %" + " & | ^" * (kind in INTEGRAL)).split())
    operand = divisor if operator in "/%" else expression
    return f"({expression(scope, kind, depth)} {operator} {operand(scope, kind, depth)})"


def shift(scope: Scope, kind: str, depth: int) -> str:
    left, operator = expression(scope, kind, depth), scope.world.pick(["<<", ">>", ">>>"])
    return f"({left} {operator} {expression(scope, any_of(scope, INTEGRAL), depth)})"


def unary(scope: Scope, kind: str, depth: int) -> str:
    operator = scope.world.pick("-~" if kind in INTEGRAL else "-")
    return f"({operator}{expression(scope, kind, depth)})"


def conversion(scope: Scope, kind: str, depth: int) -> str:
    return f"(({kind}) {expression(scope, any_of(scope, NUMERIC), depth)})"


def mathematics(scope: Scope, kind: str, depth: int) -> str:
    name = scope.world.pick(["abs", "min", "max"])
    return f"Math.{name}({arguments(scope, [kind] * (1 if name == 'abs' else 2), depth)})"


def measure(scope: Scope, kind: str, depth: int) -> str:
    world = scope.world
    if world.chance(0.6):
        arrays = [each for each in world.kinds if is_array(each)]
        return f"{expression(scope, world.pick(arrays), depth)}.length"
    text = expression(scope, "String", depth)
    return text + world.pick([".length()", ".hashCode()", ".indexOf('a')",
                              f".charAt({index(scope, depth) if world.chance(0.3) else 0})"])


def comparison(scope: Scope, kind: str, depth: int) -> str:
    left = any_of(scope, NUMERIC)
    right = left if scope.world.chance(0.7) else any_of(scope, NUMERIC)
    operator = scope.world.pick(["<", "<=", ">", ">=", "==", "!="])
    return f"({expression(scope, left, depth)} {operator} {expression(scope, right, depth)})"


def logic(scope: Scope, kind: str, depth: int) -> str:
    operator = scope.world.pick(["&&", "||"] * 5 + ["&", "|", "^", "==", "!="])
    return f"({expression(scope, kind, depth)} {operator} {expression(scope, kind, depth)})"


def negation(scope: Scope, kind: str, depth: int) -> str:
    return f"(!{expression(scope, kind, depth + 1)})"


def identity(scope: Scope, kind: str, depth: int) -> str:
    world = scope.world
    left = world.pick(world.references() + ["String"] * 3)
    right = "null" if world.chance(0.4) else expression(scope, world.pick(world.supertypes(left)),
                                                        depth)
    if world.chance(0.2):
        return f"{expression(scope, left, depth)}.equals({right})"
    return f"({expression(scope, left, depth)} {world.pick(['==', '!='])} {right})"


def instance_test(scope: Scope, kind: str, depth: int) -> str:
    world = scope.world
    wanted = world.pick(world.references())
    text = expression(scope, world.pick(world.supertypes(wanted)), depth)
    return f"({text} instanceof {wanted})"


def text_part(scope: Scope, depth: int) -> str:
    """Something short that can be joined to text, and that reads the same on every platform."""
    kind = scope.world.pick(scope.world.kinds)
    text = expression(scope, kind, depth)
    if kind in ("float", "double"):
        return f"((byte) {text} / 4{kind[0]})"
    if kind in PRIMITIVE or scope.world.is_subtype(kind, "Base"):
        return text
    if kind == "StringBuffer":
        return f"(Object) Log.trimmed({text})"
    return f"Log.name({text})"


def joined_text(scope: Scope, kind: str, depth: int) -> str:
    """One part at most is a String that may be long, so that no text doubles in a loop."""
    world = scope.world
    parts = [text_part(scope, depth) for _ in range(world.between(1, 3))] + ['":"']
    parts.insert(world.between(0, 1), expression(scope, "String", depth))
    return f"({' + '.join(parts)})"


def copied_text(scope: Scope, kind: str, depth: int) -> str:
    form = scope.world.pick(["(new String({}))", "{}.intern()", "{}.toString()", '{}.concat("c")'])
    return form.format(expression(scope, kind, depth))


def appended(scope: Scope, kind: str, depth: int) -> str:
    """Never the buffer itself: after that, OpenJDK 17's toString gives the text from before."""
    buffer, part = expression(scope, kind, depth), text_part(scope, depth)
    is_buffer = part.startswith("(Object) Log.trimmed(")
    return f"{buffer}.append({f'Log.copied({part})' if is_buffer else part})"


def upcast(scope: Scope, kind: str, depth: int) -> str | None:
    return unless_null_array(kind, f"(({kind}) {value(scope, kind, depth + 1)})")


def downcast(scope: Scope, kind: str, depth: int) -> str:
    world = scope.world
    if world.chance(4 * world.risk):
        return f"(({kind}) {expression(scope, world.pick(world.supertypes(kind)), depth)})"
    return f"(({kind}) (Object) {expression(scope, kind, depth)})"


def initialiser(scope: Scope, kind: str, depth: int) -> str:
    inner = element_of(kind)
    items = [initialiser(scope, inner, 0) if is_array(inner) and scope.world.chance(0.5)
             else value(scope, inner, depth if scope.world.chance(0.3) else 0) for _ in range(4)]
    return "{" + ", ".join(items) + "}"


def new_array(scope: Scope, kind: str, depth: int) -> str:
    world = scope.world
    if world.chance(0.5 if kind.rstrip("[]") in PRIMITIVE else 0.85):
        return f"(new {kind} {initialiser(scope, kind, depth)})"
    rank = kind.count("[]")
    given = world.between(1, rank) if world.chance(0.15) else rank
    sizes = [f"[{expression(scope, 'int', depth)} % 5]" if world.chance(4 * world.risk)
             else f"[{world.between(4, 5)}]" for _ in range(given)]
    return f"(new {kind.rstrip('[]')}{''.join(sizes)}{'[]' * (rank - given)})"


def new_object(scope: Scope, kind: str, depth: int) -> str | None:
    world = scope.world
    classes = [each for each in world.concrete if world.is_subtype(each, kind)]
    if not classes or not scope.afford(CONSTRUCTOR_LEVEL):
        return None
    given = arguments(scope, world.pick([[], ["int", "long"]]), depth)
    return f"(({kind}) new {world.pick(classes)}({given}))"


def rules_for(kind: str) -> list[tuple[int, Rule]]:
    rules: list[tuple[int, Rule]] = [(5, element), (4, field_of_object), (4, assignment),
                                     (8, call), (2, shown), (3, conditional)]
    if kind in NUMERIC:
        rules += [(4, conversion)]
    if kind in ("int", "long", "float", "double"):
        rules += [(12, arithmetic), (2, unary), (2, clash), (1, mathematics)]
    if kind in ("int", "long"):
        rules += [(3, shift)]
    if kind == "int":
        rules += [(2, measure)]
    if kind == "boolean":
        rules += [(24, comparison), (16, logic), (4, negation), (6, identity), (3, instance_test)]
    if kind == "String":
        rules += [(14, joined_text), (2, copied_text)]
    if kind == "StringBuffer":
        rules += [(14, appended)]
    if kind not in PRIMITIVE:
        rules += [(3, upcast), (2, downcast), (4, new_array if is_array(kind) else new_object)]
    return rules
