"""Constants, with a liking for those at the edges of their types."""

from .model import World

EDGES = {
    "byte": "0 1 -1 127 -128 85",
    "short": "0 1 -1 32767 -32768 255 256 -129",
    "char": r"'a' 'Z' '0' '\n' '\'' '\\' '\0' '?' '\u00e9' '\u4e2d' '\ud800' '\uffff'",
    "int": "0 -1 31 32 33 63 64 127 128 255 256 32767 32768 65535 65536 -32769 0xff00ff "
           "0x7fffffff 0x80000000 0x80000001 0xff000000 16777217",
    "long": "0L 1L -1L 63L 64L 0x7fffffffL 0x80000000L 0xffffffffL 0x100000000L -2147483649L "
            "9007199254740993L 0x7fffffffffffffffL 0x8000000000000000L",
    "float": "0f -0f 1f 2f -1f 0.1f 0.5f 1e10f -1e19f 2147483648f 16777216f 3.4028235e38f "
             "1.4e-45f 1.17549435e-38f 0f/0f 1f/0f -1f/0f",
    "double": "0d -0d 1d -1d 0.1 0.5 1e100 -1e19 2147483647.5 9.223372036854775807e18 4.9e-324 "
              "1.7976931348623157e308 2.2250738585072014e-308 0d/0d 1d/0d -1d/0d",
    "boolean": "true false",
    "String": r'"" "a" "ab" "ab" "apple" "null" "12" "%s%n" "??/" "*/" "\"\\" "a\0b" "\u00e91" '
              r'"\u4e2d\u6587" "\ud83d\ude00" "\udc00x"',
}


def literal(world: World, kind: str) -> str:
    """A constant of exactly that type."""
    text = world.pick(EDGES[kind].split())
    if kind in ("byte", "short"):
        return f"(({kind}) {text})"
    if kind == "int" and world.chance(0.75):
        text = str(world.between(-2, 9) if world.chance(0.8) else world.between(-2**31, 2**31 - 1))
    elif kind == "long" and world.chance(0.5):
        text = f"{world.between(-2**63, 2**63 - 1) >> world.pick([0, 30, 58])}L"
    elif kind in ("float", "double") and world.chance(0.6):
        number = world.random.uniform(-10, 10) * 10 ** world.pick([0, 0, 0, 3, 9, -7, 30])
        text = f"{number:.{world.pick([2, 8, 17])}g}{kind[0]}"
    return f"({text})" if text[0] == "-" or (kind != "String" and "/" in text) else text
