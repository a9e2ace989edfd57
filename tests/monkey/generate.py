"""Writes one C function for each public one, which calls it with arguments from monkey.h.

Usage: generate.py HEADER_FOLDER OUTPUT.c DEPFILE

A declaration or a type that this script does not understand fails the build.
"""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

NUMBERS = {
    "bool": "pick_bool()",
    "int64_t": "pick_long()",
    "int8_t": "(int8_t)pick_int()",
    "int16_t": "(int16_t)pick_int()",
    "uint16_t": "pick_char()",
    "float": "(float)pick_double()",
    "double": "pick_double()",
    "size_t": "pick_size()",
    "midp_box": "pick_box()",
    "midp_circle": "pick_circle()",
    "midp_status": "(midp_status)pick_int()",
    "midp_broad_phase": "(midp_broad_phase)pick_int()",
}
OTHERS = {
    "char *": "pick_text()",
    "void *": "pick_anything()",
    "int *": "pick_room(sizeof(int))",
    "midp_impact *": "pick_room(sizeof(midp_impact))",
    "midp_mover *": "pick_mover()",
    "midp_class *": "pick_class()",
}
# The elements of the arrays that travel with a count.
ARRAYS = {
    "void *": "pick_bytes({})",
    "int8_t *": "pick_bytes({})",
    "char *": "pick_elements({}, 1)",
    "bool *": "pick_flags({})",
    "int16_t *": "pick_elements({}, 2)",
    "uint16_t *": "pick_elements({}, 2)",
    "int *": "pick_ints({})",
    "midp_box *": "pick_elements({}, sizeof(midp_box))",
    "char * *": "pick_texts({})",
    "midp_image * *": "pick_objects({}, KIND_midp_image)",
    "midp_item * *": "pick_objects({}, KIND_midp_item)",
}
COUNT = re.compile(r"(\w+_)?count|(buffer_)?size|capacity")
CONSTANT = re.compile(
    r"(\w+_)?(type|mode)|format|manipulation|constraints|layout|field|face|style|size|transform"
)
# Where the types do not say enough. No element here is larger than eight bytes.
SPECIAL = {
    "midp_release.object": "pick_releasable()",
    "midp_array_release.array": "pick_of_kind(KIND_ARRAY)",
    "midp_array_new_from.elements": "pick_elements(&length, 8)",
    "midp_array_new_from.element_size": "pick_small_size()",
    "midp_array_new_from_elements.element": "pick_bool() ? NULL : &midp_int_element",
    "midp_array_new_from_elements.elements": "pick_elements(&length, 8)",
    "midp_array_new_from_elements.element_size": "pick_small_size()",
    "midp_array_new_nested.lengths": "pick_lengths(&count)",
    "midp_array_new_from_list.list": "pick_null() ? NULL : (const void *[]){NULL}",
    "midp_root_add.memory": "pick_null() ? NULL : api_functions",
    "midp_root_add.size": "pick_small_size()",
    "midp_system_arraycopy_sized.source_element_size": "pick_small_size()",
    "midp_system_arraycopy_sized.target_element_size": "pick_small_size()",
    "midp_system_arraycopy_sized.source": "pick_elements(&source_count, 8)",
    "midp_system_arraycopy_sized.target": "pick_elements(&target_count, 8)",
    "midp_vector_copy_into.array": "pick_elements(&count, sizeof(void *))",
}
BOXES = ["midp_integer", "midp_long", "midp_float", "midp_double"]  # values, not objects
# The halves of macros, which trust the other half.
PLUMBING = re.compile(r"midp_inline_|_slowly\b|midp_throw[_n(]")
ALIASES = {"midp_stack": "midp_vector", "midp_weak_reference": "midp_reference",
           "midp_string_builder": "midp_string_buffer"}
INTERFACES = [("midp_list", "midp_choice"), ("midp_choice_group", "midp_choice")]
RESULTS = {
    "char *": "KIND_TEXT",
    **{f"midp_{box} *": "KIND_VALUE"
       for box in "integer long float double boolean byte character short".split()},
    "int8_t *": "KIND_ARRAY",
    "uint16_t *": "KIND_ARRAY",
}


@dataclass
class Parameter:
    declaration: str
    type: str  # without const
    name: str


@dataclass
class Function:
    header: str
    name: str
    result: str
    parameters: list[Parameter]
    takes_format: bool


def plain_type(text: str) -> str:
    words = re.findall(r"\w+|\*", text)
    return " ".join(word for word in words if word != "const")


def parse_function(header: str, declaration: str) -> Function:
    text = " ".join(re.sub(r"MIDP_PRINTF\(\d\)", "", declaration).split())
    match = re.fullmatch(r"([\w *]+?)(midp_\w+)\(([^()]*)\)", text)
    if not match:
        sys.exit(f"{header}.h: cannot read the declaration '{text}'")
    parts = [part.strip() for part in match[3].split(",") if part != "void"]
    takes_format = "..." in parts
    parameters = []
    for part in parts[:-2] if takes_format else parts:
        name = re.findall(r"\w+", part)[-1]
        parameters.append(Parameter(part, plain_type(part.removesuffix(name)), name))
    return Function(header, match[2], plain_type(match[1]), parameters, takes_format)


class Api:
    def __init__(self, headers: list[Path]) -> None:
        self.functions: list[Function] = []
        self.classes: list[str] = []
        self.bases = list(INTERFACES)
        self.callbacks: list[str] = []
        self.constants: dict[str, list[str]] = {}
        for header in headers:
            text = re.sub(r"/\*.*?\*/", "", header.read_text("utf-8"), flags=re.S)
            self.read(header.stem, re.sub(r"^#(.*\\\n)*.*", "", text, flags=re.M))
        self.classes = [name for name in self.classes if name not in BOXES]

    def read(self, header: str, text: str) -> None:
        self.classes += re.findall(r"MIDP_(?:SUB)?CLASS\((\w+)", text)
        self.bases += re.findall(r"MIDP_SUBCLASS\((\w+), (\w+)\)", text)
        self.callbacks += re.findall(r"typedef \w+ \(\*(\w+)\)", text)
        self.callbacks += [f"{name} *" for name in re.findall(r"struct (\w+) {[^}]*\(\*", text)]
        enums = "".join(re.findall(r"enum[\w ]*{(.*?)}", text, flags=re.S))
        self.constants[header] = sorted(set(re.findall(r"MIDP_\w+", enums)))
        for declaration in re.findall(r"MIDP_API\s+(?!extern)(\w[^;]*);", text):
            if not PLUMBING.search(declaration):
                self.functions.append(parse_function(header, declaration))
        for declaration in re.findall(r"static inline (int[^{]*){", text):
            if not PLUMBING.search(declaration):
                self.functions.append(parse_function(header, declaration))

    def class_of(self, c_type: str) -> str | None:
        name = c_type.removesuffix(" *")
        name = ALIASES.get(name, name)
        return f"KIND_{name}" if name in self.classes else None

    def result_kind(self, function: Function) -> str | None:
        if function.name.startswith("midp_array_new"):
            return "KIND_ARRAY"
        if function.name in ("midp_new", "midp_exception_new", "midp_class_new_instance"):
            return "KIND_VALUE"
        return self.class_of(function.result) or RESULTS.get(function.result)

    def argument(self, function: Function, index: int) -> str:
        parameter = function.parameters[index]
        c_type, after = parameter.type, function.parameters[index + 1:]
        is_counted = after and after[0].type == "int" and COUNT.fullmatch(after[0].name)
        is_text = parameter.declaration.startswith("const char *") and c_type == "char *"
        if special := SPECIAL.get(f"{function.name}.{parameter.name}"):
            return special
        if is_counted and c_type in ARRAYS and not is_text:
            return ARRAYS[c_type].format("&" + after[0].name)
        if kind := self.class_of(c_type):
            return f"pick_object({kind})"
        if c_type in self.callbacks and c_type not in OTHERS:
            return f"pick_null() ? NULL : &monkey_{c_type.removeprefix('midp_').rstrip(' *')}"
        if c_type == "int":
            if CONSTANT.fullmatch(parameter.name) and self.constants[function.header]:
                constants = ", ".join(self.constants[function.header])
                return f"PICK_CONSTANT({constants})"
            is_extent = re.search("width|height|rows|columns|max_", parameter.name)
            return "pick_extent()" if is_extent else "pick_int()"
        if choice := NUMBERS.get(c_type) or OTHERS.get(c_type):
            return choice
        sys.exit(f"{function.name}: teach {__file__} to pick '{parameter.declaration}'")

    def write_call(self, function: Function) -> str:
        # One statement for each, since C leaves the order of arguments open.
        lines: list[str] = []
        for index, parameter in enumerate(function.parameters):
            if any(f"&{parameter.name}" in re.findall(r"&\w+", line) for line in lines):
                continue
            argument = self.argument(function, index)
            lines += [f"int {name};" for name in re.findall(r"\(&(\w+)", argument)]
            lines.append(f"{parameter.declaration} = {argument};")
        names = [parameter.name for parameter in function.parameters]
        if function.takes_format:
            names += ['"%s%d"', '"score: "', "pick_int()"]
        call = f"({function.name})({', '.join(names)})"
        kind = self.result_kind(function)
        lines.append(f"remember({kind}, {call});" if kind else f"{call};")
        body = "".join(f"    {line}\n" for line in lines)
        return f"static void call_{function.name}(void)\n{{\n{body}}}\n"

    def write_entry(self, function: Function) -> str:
        objects = sum(self.class_of(p.type) is not None for p in function.parameters)
        result = self.result_kind(function) or "KIND_NONE"
        return f'    {{"{function.name}", call_{function.name}, {result}, {objects}}},'

    def write(self) -> str:
        kinds = ", ".join(f"KIND_{name}" for name in self.classes)
        pairs = " ||\n".join(
            f"        (kind == KIND_{child} && is_kind_of(KIND_{base}, wanted))"
            for child, base in self.bases
        )
        return "\n".join([
            *(f"#include <midp/{header}.h>" for header in self.constants),
            '#include "monkey.h"',
            f"enum {{ BEFORE_CLASSES = KIND_FIRST_CLASS - 1, {kinds} }};",
            "bool is_kind_of(int kind, int wanted)\n{",
            f"    return kind == wanted ||\n{pairs};\n}}",
            *map(self.write_call, self.functions),
            "const api_function api_functions[] = {",
            *map(self.write_entry, self.functions),
            f"}};\nconst int api_function_count = {len(self.functions)};\n",
        ])


def main() -> None:
    folder, output, depfile = sys.argv[1:]
    headers = sorted(Path(folder).glob("*.h"))
    Path(output).write_text(Api(headers).write(), "utf-8")
    paths = " ".join(str(header).replace(" ", "\\ ") for header in headers)
    Path(depfile).write_text(f"{output}: {paths}\n", "utf-8")


if __name__ == "__main__":
    main()
