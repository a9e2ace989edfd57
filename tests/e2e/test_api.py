"""The table from Java to C, held to the headers, the library, the docs and what games use."""

import os
import re
import shlex
import shutil
import subprocess
import unittest
from collections import Counter

from harness import BUILD, HERE, ROOT
from java.compiler import api_reference, api_table

CC = shlex.split(os.environ.get("CANDYBAR_TEST_CC", "cc"))
TABLE = api_table.read_table()
CLASSES = {each.name: each for each in TABLE.rows}
NAME = r"\b(?:midp|MIDP)_\w+"
# Functions that only the headers' own macros call.
PLUMBING = re.compile(r"_upcast$|^midp_synchronized_|^midp_element_of_|^midp_inline_"
                      r"|_slowly$|^midp_throw_|^midp_thrown_is$")
# How an overload's name may end: the table under "Overloads" in docs/conventions.md.
SUFFIX = re.compile(
    r"(_(from_\w+|copy|boolean|chars?|int|long|float|double|bytes|shorts|ints|string|rgb"
    r"|object|alert|image|sprite|tiled_layer))?(_range|_region)?(_with_\w+)?"
    r"(_at|_from|_into|_existing)?")
# Classes whose functions have no class part, or go by the name of another class.
NAMED_OTHERWISE = {"MIDlet", "StringBuilder", "DataInput", "DataOutput", "Throwable",
                   "IconCommand", "CanvasItem"}
# Every class has these three under Object's names.
OBJECTS_OWN = re.compile(r"midp_object_(equals|hash_code|to_string)")
STRUCTS_OF_ABI_1 = {
    "midp_actor_callbacks": "cycle render",
    "midp_canvas_callbacks": "paint key_pressed key_released key_repeated pointer_pressed "
                             "pointer_released pointer_dragged show_notify hide_notify "
                             "size_changed",
    "midp_layer_callbacks": "paint",
    "midp_midlet_callbacks": "construct start_app pause_app destroy_app",
    "midp_record_listener": "record_added record_changed record_deleted",
    "midp_midlet_definition": "abi_version self_size callbacks",
    "midp_box": "x y width height",
    "midp_circle": "x y radius",
    "midp_impact": "time side dx dy",
    "midp_mover": "x y vx vy width height",
}
ADDED_IN_ABI_2 = {
    "midp_midlet_callbacks": "java_rules self_class classes methods",
    "midp_method": "function c_name java_name",
    "midp_enum": "name ordinal earlier",
    "midp_thread_callbacks": "run",
    "midp_custom_item_callbacks": "get_min_content_width get_min_content_height "
                                  "get_pref_content_width get_pref_content_height paint traverse "
                                  "traverse_out key_pressed key_released key_repeated "
                                  "pointer_pressed pointer_released pointer_dragged show_notify "
                                  "hide_notify size_changed",
    "midp_input_stream_callbacks": "read read_range skip available mark reset mark_supported close",
    "midp_output_stream_callbacks": "write write_range flush close",
    "midp_random_callbacks": "next",
    "midp_exception_callbacks": "get_message",
    "midp_class": "name base size is_interface interfaces methods initialize construct equals "
                  "hash_code to_string notes",
    "midp_class_notes": "is_initialized has_failed is_native extends_native is_primitive may_point "
                        "element array initializer exception_callbacks",
    "midp_implementation": "type methods",
    "midp_header": "type length hash",
    "midp_throwable": "message detail function line caller cause",
    "midp_frame": "outer run argument depth",
    "midp_try": "frame jump",
    "midp_running_state": "frames thrown depth spins_left stack_limit heap_start heap_size",
    "midp_shared_array": "wanted_by array",
}


def preprocess(*options):
    return subprocess.check_output(
        [*CC, "-E", "-P", *options, f"-I{ROOT / 'include'}", ROOT / "include/midp/midp.h"],
        text=True)


def declarations(name, owner):
    """The rows for a method, from the class or else from the nearest ones above it."""
    wanted = owner.simple_name if name == "<init>" else name
    return ([member for member in TABLE.members(owner) if member.name == wanted]
            or [row for above in owner.supers
                for row in declarations(name, TABLE.find(above, owner))])


def mechanical_name(owner, member):
    method = "new" if member.is_constructor else member.name.replace("NaN", "Nan")
    method = method.replace("IDs", "Ids")
    return f"{owner.c_class}_{api_table.snake_case(method)}"


def inherited(owner):
    supers = [TABLE.find(name, owner) for name in owner.supers]
    return [member for above in supers for member in above.members + inherited(above)
            if not member.is_constructor]


class Program(unittest.TestCase):
    def test_no_name_is_defined_both_in_it_and_in_the_runtime(self):
        """A linker takes the first that it finds in two static libraries, and says nothing."""
        def names_in(library):
            symbols = subprocess.check_output(["nm", "-g", "--defined-only", library], text=True)
            return re.findall(r" ((?:cb|midp)_\w+)$", symbols, re.M)
        names = names_in(BUILD / "libprogram.a") + names_in(BUILD / "runtime/libruntime.a")
        self.assertGreater(len(names), 2000)
        self.assertEqual([name for name, count in Counter(names).items() if count > 1], [])


class Headers(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.code = preprocess()
        cls.macros = dict(re.findall(rf"#define ({NAME})(.*)", preprocess("-dM")))
        public = re.findall(r'__visibility__\("default"\)\)\)([^;]*);', cls.code)
        cls.functions = {name for text in public for name in re.findall(rf"({NAME})\(", text)}
        cls.data = {name for text in public for name in re.findall(rf"({NAME})(?:\[\])?$", text)}
        cls.inline = set(re.findall(rf"static inline [^(]*?({NAME})\(", cls.code))
        symbols = subprocess.check_output(
            ["nm", "-D", "--defined-only", BUILD / "libcandybar.so"], text=True)
        cls.exported = {line.split()[-1] for line in symbols.splitlines()}
        cls.cells = [cell for each in TABLE.rows for row in [each, *each.members]
                     for cell in [row.c, *(text + "_class" * (trait == "class")
                                           for trait, text in row.traits.items())]]

    def test_every_name_in_the_table_is_in_the_headers(self):
        notes = [row.note for each in TABLE.rows for row in [each, *each.members]]
        named = set(re.findall(NAME, " ".join(self.cells + notes)))
        self.assertGreater(len(named), 600)
        self.assertEqual(named - set(re.findall(NAME, self.code)) - set(self.macros), set())

    def test_every_callback_in_the_table_is_a_member_of_its_struct(self):
        callbacks = re.findall(rf"({NAME})\.(\w+)", " ".join(self.cells))
        callbacks += [(struct, member.callback) for each in TABLE.classes for member in each.members
                      if member.callback and (struct := TABLE.inherited_trait(each, "callbacks"))]
        self.assertGreater(len(callbacks), 15)
        for struct, member in callbacks:
            self.assertRegex(self.code, rf"struct {struct} {{[^}}]*\(\*{member}\)")

    def test_every_public_function_is_in_the_table(self):
        notes = [row.note for each in TABLE.classes for row in [each, *each.members]]
        named = set(re.findall(NAME, " ".join(self.cells + notes)))
        for _ in range(3):  # an alias may stand for another
            named |= {inner for name in named if not self.macros.get(name, "(").startswith("(")
                      for inner in re.findall(NAME, self.macros[name])}
        public = {name for name in self.functions | self.inline if not PLUMBING.search(name)}
        self.assertEqual(public - named, set(), "add them to translator/api/api.tsv")

    def offered(self, members):
        """The methods that a function or a macro stands for."""
        return [member for member in members if "(" in member.java and member.c.startswith("midp_")
                and member.c in self.functions | self.inline | set(self.macros)
                and not OBJECTS_OWN.fullmatch(member.c)]

    def test_every_method_has_its_mechanical_name_inherited_ones_too(self):
        guesses = {mechanical_name(each, member) for each in TABLE.classes
                   if not TABLE.is_exception(each) and each.simple_name not in NAMED_OTHERWISE
                   for member in self.offered(each.members + inherited(each))}
        self.assertGreater(len(guesses), 700)
        self.assertEqual(guesses - self.functions - self.inline - set(self.macros), set())

    def test_every_overload_has_a_suffix_of_the_pattern(self):
        suffixes = {member.c: member.c.removeprefix(mechanical_name(each, member))
                    for each in TABLE.classes for member in self.offered(each.members)
                    if member.c.startswith(mechanical_name(each, member))}
        self.assertGreater(len(set(suffixes.values())), 40)
        self.assertEqual([name for name in suffixes if not SUFFIX.fullmatch(suffixes[name])], [])

    def test_every_alias_leads_somewhere(self):
        known = set(re.findall(NAME, self.code)) | set(self.macros)
        aliases = {body.strip() for body in self.macros.values() if re.fullmatch(f" {NAME}", body)}
        self.assertGreater(len(aliases), 50)
        self.assertEqual(aliases - known, set())

    def test_the_library_exports_what_the_headers_declare_and_nothing_else(self):
        # Each midlet defines midp_midlet. AddressSanitizer adds marks of its own.
        for_hosts = re.findall(r"^MIDP_API [^(]*?(\w+)\(",
                               (ROOT / "include/candybar/phone.h").read_text(), re.M)
        declared = (self.functions | self.data | set(for_hosts)) - {"midp_midlet"}
        exported = {name for name in self.exported if not name.startswith("__odr_asan")}
        self.assertEqual(exported, declared)

    def test_every_exported_name_stands_under_a_comment(self):
        paragraphs = [paragraph for header in (ROOT / "include/midp").glob("*.h")
                      for paragraph in header.read_text().split("\n\n")
                      if re.search(r"^MIDP_API", paragraph, re.M)]
        self.assertGreater(len(paragraphs), 400)
        self.assertEqual([text for text in paragraphs if not text.startswith("/*")], [])

    def test_the_structs_are_those_that_built_midlets_were_compiled_with(self):
        structs = {name: " ".join(re.findall(r"(\w+)(?:\)\(.*?\);|[,;])", body, re.S))
                   for name, body in re.findall(r"struct (midp_\w+) {(.*?)}", self.code, re.S)}
        expected = {name: f"{STRUCTS_OF_ABI_1.get(name, '')} {ADDED_IN_ABI_2.get(name, '')}".strip()
                    for name in STRUCTS_OF_ABI_1 | ADDED_IN_ABI_2}
        self.assertEqual(structs, expected, 'see "Compatibility" in docs/conventions.md')

    def test_midp_h_includes_every_header(self):
        included = set(re.findall(r"midp/(\w+\.h)", preprocess("-M")))
        self.assertEqual(included, {path.name for path in (ROOT / "include/midp").glob("*.h")})

    def test_the_table_and_the_headers_agree_on_every_class(self):
        text = "".join(path.read_text().replace("\\\n", "")
                       for path in (ROOT / "include/midp").glob("*classes.h"))
        listed = set(re.findall(r'X\((\w+), (\w+),\s*"([\w.]+)"\)', text))
        roots = {"Object", "Class", "String", "Throwable", "Enum"}
        rows = {(each.c_class, TABLE.base(each).c_class, each.name)
                for each in TABLE.classes if each.simple_name not in roots}
        self.assertEqual(listed - rows, set())
        # The rest share a class with one that is listed.
        aliases = re.findall(r'{"([\w.]+)", &(\w+)_class}',
                             (ROOT / "runtime/core/library_classes.c").read_text())
        self.assertEqual({(name, c_class) for c_class, _, name in rows - listed}, set(aliases))


class InAGame(unittest.TestCase):
    """The headers beside a game's own names, in C and in C++."""

    OWN_MACROS = "byte boolean null String T N cleanup unused visibility printf".split()
    UPCASTS = "displayable item layer control input_stream output_stream".split()

    def compiles(self, compiler):
        lines = [f"#define {name} @" for name in self.OWN_MACROS] + ["#include <midp/midp.h>"]
        lines += [f"bool is_null_{base}(const midp_{base} *x)"
                  f"{{ MIDP_SYNCHRONIZED(x); return midp_as_{base}(x) == midp_as_{base}(NULL); }}"
                  for base in self.UPCASTS]
        done = subprocess.run(
            [*compiler, "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only",
             f"-I{ROOT / 'include'}", "-"], input="\n".join(lines) + "\n", text=True,
            capture_output=True)
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_c(self):
        self.compiles([*CC, "-xc", "-std=c11"])

    @unittest.skipUnless(shutil.which("c++"), "there is no C++ compiler")
    def test_cplusplus(self):
        self.compiles(["c++", "-xc++", "-std=c++20"])


class Coverage(unittest.TestCase):
    maxDiff = None

    def test_what_games_use_has_a_function_or_a_reason(self):
        core = re.compile(r"javax\.microedition\.(lcdui|midlet|rms|media)|com\.nokia")
        unanswered, lacking, count = [], [], 0
        for line in (HERE / "data/api-census.tsv").read_text().splitlines()[2:]:
            name, uses = line.split("\t")
            owner = CLASSES.get(name) or CLASSES[next(
                key for key in CLASSES if key.endswith("*") and name.startswith(key[:-1]))]
            for method, games in (use.split("=") for use in uses.split()):
                rows = declarations(method, owner)
                count += 1
                if owner.c and not rows:
                    unanswered.append(f"{name}.{method}")
                if core.match(name) and int(games) >= 2 and not rows:
                    lacking.append(f"{name}.{method}")
        self.assertGreater(count, 500)
        self.assertEqual(unanswered, [])
        self.assertEqual(lacking, [])

    def test_no_method_has_two_rows(self):
        for each in TABLE.classes:
            keys = [(member.name, *member.parameters) for member in TABLE.members(each)]
            self.assertEqual(len(keys), len(set(keys)), each.name)

    def test_the_reference_is_up_to_date(self):
        self.assertTrue((ROOT / "docs/api.md").read_text() == api_reference.as_markdown(TABLE),
                        "run: python3 tools/api_reference.py markdown docs/api.md")
