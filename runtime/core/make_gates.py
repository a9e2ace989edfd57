"""Writes the gate in front of each public function: make_gates.py HEADERS GATES.c NAMES.h DEPFILE

Under Java's rules a refused call throws, but only once it has cleaned up. So the runtime is
compiled with NAMES.h, which links each public function under an inner name, and its calls to itself
never throw. The public name goes to a gate, which calls that function and then throws its error.
"""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

# These throw by themselves or never fail, and are called too often for a gate.
UNGATED = {"midp_new", "midp_array_new_with_class", "midp_cast_slowly", "midp_store_slowly",
           "midp_thrown_is", "midp_int_from_double", "midp_long_from_double"}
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
    def is_variadic(self) -> bool:
        return self.parameters[-1] == "..."

    @property
    def argument_names(self) -> list[str]:
        return [re.findall(r"\w+", each)[-1] for each in self.parameters
                if each not in ("void", "...")]

    @property
    def linked_name(self) -> str:
        return self.name.replace("midp_", "cb_inner_", 1)

    @property
    def inner(self) -> str:
        """What the gate calls. NAME_list is the same function, but takes a va_list."""
        return f"cb{self.name[4:]}_list" if self.is_variadic else self.linked_name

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


def write_checked_call(function: Function, caller: str) -> list[str]:
    """The statements that call the function, and throw its error as if from `caller`."""
    is_void, names = function.result == "void", function.argument_names
    call = f"{function.inner}({', '.join(names + ['arguments'] * function.is_variadic)})"
    if function.is_variadic:
        lines = ["va_list arguments;", f"va_start(arguments, {names[-1]});"]
    else:
        leave = f"{{ {call}; return; }}" if is_void else f"return {call};"
        lines = [f"if (__builtin_expect(!cb_has_java_rules, 1)) {leave}"]
    for match in filter(None, map(INTERFACES.search, function.parameters)):
        lines.append(f"{match['name']} = cb_native_part(\"{function.name}\", {match['name']});")
    lines.append(f"{call};" if is_void else f"{function.result} answer = {call};")
    if function.is_variadic:
        lines.append("va_end(arguments);")
    elif function.returns_string:
        lines.append("answer = cb_returned_text(answer);")
    lines.append(f"if (cb_is_error_pending) cb_throw_pending_at({caller});")
    return lines + ["return answer;"] * (not is_void)


def write_definition(head: str, parameters: list[str], lines: list[str]) -> str:
    body = "".join(f"    {line}\n" for line in lines)
    return f"{head}({', '.join(parameters)})\n{{\n{body}}}\n"


def write_gate(function: Function, shortcuts: set[str]) -> str:
    result, parameters = function.result, function.parameters
    inner_parameters = [each.replace("...", "va_list") for each in parameters]
    text = (f'__attribute__((visibility("hidden"))) {result} '
            f"{function.inner}({', '.join(inner_parameters)});\n")
    shortcut = function.name.replace("midp_", "cb_shortcut_", 1)
    lines = write_checked_call(function, "CB_CALLER")
    if shortcut in shortcuts:
        # The long way is a function apart, so that the short one has no registers to save.
        long_way, names = f"{function.name}_in_full", ", ".join(function.argument_names)
        text += write_definition(f"__attribute__((noinline)) static {result} {long_way}",
                                 [*parameters, "const void *caller"],
                                 write_checked_call(function, "caller"))
        lines = [f"{result} quick;",
                 f"if (__builtin_expect(cb_has_java_rules && {shortcut}({names}, &quick), 1))",
                 "    return quick;",
                 f"return {long_way}({names}, CB_CALLER);"]
    return text + write_definition(f"{result} ({function.name})", parameters, lines)


def main(folder: str, gates: str, names: str, depfile: str) -> None:
    headers = sorted(Path(folder).glob("*.h"))
    functions = [function for header in headers for function in read_functions(header)]
    includes = ["<midp/midp.h>", "<stdarg.h>", '"core/class.h"', '"core/exception.h"',
                '"core/methods.h"', '"core/rules.h"', '"core/text.h"', '"api/cldc/shortcuts.h"']
    shortcuts = set(re.findall(r"CB_SHORTCUT (\w+)", SHORTCUTS.read_text("utf-8")))
    Path(gates).write_text("".join(f"#include {each}\n" for each in includes) + "\n"
                           + "\n".join(write_gate(each, shortcuts) for each in functions), "utf-8")
    pragmas = "".join(f"#pragma redefine_extname {each.name} {each.linked_name}\n"
                      for each in functions)
    # Left alone if it is the same, since the whole runtime depends on it.
    if not Path(names).exists() or Path(names).read_text("utf-8") != pragmas:
        Path(names).write_text(pragmas, "utf-8")
    paths = " ".join(str(header).replace(" ", "\\ ") for header in [*headers, SHORTCUTS])
    Path(depfile).write_text(f"{gates}: {paths}\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
