"""Makes a MIDlet of a listing. It calls each method of the class Cases whose name starts with test.

The name of the method is printed first, and then the class of whatever it throws.
"""

import itertools

from .listing import TESTS, assemble

OUT = """
class Out
method public static print (Ljava/lang/Object;)V
    getstatic java/lang/System out Ljava/io/PrintStream;, aload_0
    invokevirtual java/io/PrintStream println (Ljava/lang/Object;)V, return
method public static print (J)V
    getstatic java/lang/System out Ljava/io/PrintStream;, lload_0
    invokevirtual java/io/PrintStream println (J)V, return
method public static print (I)V
    iload_0, i2l, print J, return
method public static print (F)V
    fload_0, invokestatic java/lang/Float floatToIntBits (F)I, print I, return
method public static print (D)V
    dload_0, invokestatic java/lang/Double doubleToLongBits (D)J, print J, return
"""
MIDLET = """
class {name} extends javax/microedition/midlet/MIDlet
method public <init> ()V
    aload_0, invokespecial javax/microedition/midlet/MIDlet <init> ()V, return
method public pauseApp ()V
    return
method public destroyApp (Z)V
    return
method public startApp ()V
    {body}
    aload_0, invokevirtual javax/microedition/midlet/MIDlet notifyDestroyed ()V, return
"""
CALL = """
    say "{0}"
  {0}: invokestatic Cases {0} ()V, goto {0}_done
  {0}_threw: invokevirtual java/lang/Object getClass ()Ljava/lang/Class;, print A
  {0}_done:
    catch {0} {0}_threw {0}_threw any
"""
EDGES = {
    "i": "0 1 -1 33 -129 65535 16777217 2147483647 -2147483648",
    "l": "0L -1L 65L 2147483648L 9007199791611905L 9223372036854775807L -9223372036854775808L",
    "f": "0F -0F -1.5F 0.1F 1e-45F 2147483648F -1e19F infF nanF",
    "d": "0D -0D -1.5D 0.1D 5e-324D 2147483647.5D 9223372036854775808D 1e300D -infD nanD",
}
LETTERS = {"i": "I", "l": "J", "f": "F", "d": "D"}


def classes_of(listing: str) -> list[tuple[str, bytes]]:
    classes, methods = assemble(listing)
    calls = "".join(CALL.format(each.name) for each in methods if each.name.startswith("test"))
    classes |= assemble(OUT + MIDLET.format(name="Main", body=calls + 'say "end"'))[0]
    return sorted(classes.items())


def operations() -> list[tuple[str, str, str]]:
    """Each instruction on numbers: its operands' types, its code, and its result's type."""
    def truth(jump: str) -> str:
        return f"{jump} yes, iconst_0, goto show, yes: iconst_1, show: nop"

    result = [(kind * 2, kind + name, kind) for kind in "ilfd"
              for name in "add sub mul div rem".split()]
    result += [(kind * 2, kind + name, kind) for kind in "il" for name in ("and", "or", "xor")]
    result += [(kind + "i", kind + name, kind) for kind in "il" for name in ("shl", "shr", "ushr")]
    result += [(kind, f"{kind}neg", kind) for kind in "ilfd"]
    result += [(a, f"{a}2{b}", b) for a, b in itertools.permutations("ilfd", 2)]
    result += [("i", f"i2{small}", "i") for small in "bcs"]
    result += [("i", truth(f"if{test}"), "i") for test in TESTS]
    result += [("ii", truth(f"if_icmp{test}"), "i") for test in TESTS]
    for name in ("lcmp", "fcmpl", "fcmpg", "dcmpl", "dcmpg"):
        codes = [name] + [f"{name}, {truth(f'if{test}')}" for test in TESTS]
        result += [(name[0] * 2, code, "i") for code in codes]
    return result


def arithmetic_listing() -> str:
    """Every operation on every pair of awkward values, which come from arrays at run time."""
    lines = ["class Cases"]
    for kind, words in EDGES.items():
        element = {"i": "int", "l": "long", "f": "float", "d": "double"}[kind]
        lines += [f"method static edges ()[{LETTERS[kind]}",
                  f"bipush {len(words.split())}, newarray {element}"]
        lines += [f"dup, bipush {i}, {'ldc2_w' if kind in 'ld' else 'ldc_w'} {word}, {kind}astore"
                  for i, word in enumerate(words.split())]
        lines.append("areturn")
    for number, (kinds, code, result) in enumerate(operations()):
        sizes = [len(EDGES[kind].split()) for kind in kinds] + [1]
        indices = [f"iload_0, bipush {sizes[0]}, irem", f"iload_0, bipush {sizes[0]}, idiv"]
        lines += [f"method static apply{number} (I){LETTERS[result]}"]
        lines += [f"invokestatic Cases edges ()[{LETTERS[kind]}, {index}, {kind}aload"
                  for kind, index in zip(kinds, indices)]
        lines += [f"""{code}, {result}return
            method static test{number}_{code.split(',')[0].split()[0]} ()V
                iconst_0, istore_0
              again: iload_0, invokestatic Cases apply{number} (I){LETTERS[result]}
                print {LETTERS[result]}, goto next
              zero: pop, say "by zero"
              next: iinc 0 1, iload_0, bipush {sizes[0] * sizes[1]}, if_icmplt again, return
                catch again zero zero java/lang/ArithmeticException"""]
    return "\n".join(lines)
