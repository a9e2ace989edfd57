"""Writes the gate in front of each public function: make_gates.py HEADERS GATES.c NAMES.h DEPFILE

Under Java's rules a refused call throws, but only once it has cleaned up. So the runtime is
compiled with NAMES.h, which links each public function under an inner name, and its calls to itself
never throw. The public name goes to a gate, which calls that function and then throws its error.
"""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

# These throw by themselves, and are called too often for a gate.
UNGATED = {"midp_new", "midp_array_new_with_class", "midp_cast_slowly", "midp_store_slowly",
           "midp_thrown_is"}
SHORTCUTS = Path(__file__).resolve().parent.parent / "api/cldc/shortcuts.h"
# Java lets any object be passed as one of these interfaces, so a gate makes sure that it is ours.
INTERFACES = re.compile(r"\bmidp_(choice|(record_)?enumeration|player|(volume_|tone_)?control"
                        r"|data_(in|out)put_stream|direct_graphics|gesture_event) \*(?P<name>\w+)")


@dataclass
class Function:
    result: str
    name: str
    parameters: list[str]

    @property
    def inner(self) -> str:
        return self.name.replace("midp_", "cb_inner_", 1)

    @property
    def returns_string(self) -> bool:
        """An `_into` function returns the caller's own buffer."""
        return self.result == "const char *" and not self.name.endswith("_into")


def read_functions(header: Path) -> list[Function]:
    text = re.sub(r"/\*.*?\*/|^#(?:[^\n]*\\\n)*[^\n]*|MIDP_PRINTF\(\d\)", "",
                  header.read_text("utf-8"), flags=re.S | re.M)
    functions = []
    for declaration in re.findall(r"MIDP_API\s+(?!\s|extern|MIDP_NO_RETURN)([^;]*);", text):
        match = re.fullmatch(r"([\w *]+?) ?(midp_\w+)\(([^()]*)\)", " ".join(declaration.split()))
        if not match:
            sys.exit(f"{header}: cannot read the declaration '{declaration}'")
        if match[2] not in UNGATED:
            functions.append(Function(match[1], match[2], match[3].split(", ")))
    return functions


def write_gate(function: Function, shortcuts: set[str]) -> str:
    inner, parameters = function.inner, function.parameters
    names = [re.findall(r"\w+", each)[-1] for each in parameters if each not in ("void", "...")]
    shortcut = function.name.replace("midp_", "cb_shortcut_", 1)
    is_void = function.result == "void"
    is_variadic = parameters[-1] == "..."
    if is_variadic:  # NAME_list is the same function, but takes a va_list
        inner = function.name.replace("midp_", "cb_", 1) + "_list"
        parameters = [*parameters[:-1], "va_list"]
    call = f"{inner}({', '.join(names + ['arguments'] * is_variadic)})"

    if is_variadic:
        lines = ["va_list arguments;", f"va_start(arguments, {names[-1]});"]
    else:
        leave = f"{{ {call}; return; }}" if is_void else f"return {call};"
        is_likely = int(shortcut not in shortcuts)
        lines = [f"if (__builtin_expect(!cb_has_java_rules, {is_likely})) {leave}"]
    if shortcut in shortcuts:
        lines += [f"{function.result} quick;",
                  f"if (__builtin_expect({shortcut}({', '.join(names)}, &quick), 1)) return quick;"]
    for match in filter(None, map(INTERFACES.search, parameters)):
        lines.append(f"{match['name']} = cb_native_part(__func__, {match['name']});")
    lines.append(f"{call};" if is_void else f"{function.result} answer = {call};")
    if is_variadic:
        lines.append("va_end(arguments);")
    elif function.returns_string:
        lines.append("answer = cb_returned_text(answer);")
    lines.append("if (cb_is_error_pending) cb_throw_pending_at(CB_CALLER);")
    if not is_void:
        lines.append("return answer;")
    body = "".join(f"    {line}\n" for line in lines)
    return (f'__attribute__((visibility("hidden"))) {function.result} '
            f"{inner}({', '.join(parameters)});\n"
            f"{function.result} ({function.name})({', '.join(function.parameters)})\n"
            f"{{\n{body}}}\n")


def main(folder: str, gates: str, names: str, depfile: str) -> None:
    headers = sorted(Path(folder).glob("*.h"))
    functions = [function for header in headers for function in read_functions(header)]
    includes = ["<midp/midp.h>", "<stdarg.h>", '"core/class.h"', '"core/exception.h"',
                '"core/methods.h"', '"core/rules.h"', '"core/text.h"', '"api/cldc/shortcuts.h"']
    shortcuts = set(re.findall(r"CB_SHORTCUT (\w+)", SHORTCUTS.read_text("utf-8")))
    Path(gates).write_text("".join(f"#include {each}\n" for each in includes) + "\n"
                           + "\n".join(write_gate(each, shortcuts) for each in functions), "utf-8")
    pragmas = "".join(f"#pragma redefine_extname {each.name} {each.inner}\n" for each in functions)
    # Left alone if it is the same, since the whole runtime depends on it.
    if not Path(names).exists() or Path(names).read_text("utf-8") != pragmas:
        Path(names).write_text(pragmas, "utf-8")
    paths = " ".join(str(header).replace(" ", "\\ ") for header in [*headers, SHORTCUTS])
    Path(depfile).write_text(f"{gates}: {paths}\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
