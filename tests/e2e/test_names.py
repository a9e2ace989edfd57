"""The names, constants and comments of a translation, its names.map and its PORTING.md."""

import re
import subprocess
import unittest

from harness import HERE, ROOT, Case, has_library
from java.assembler import jar
from java.compiler import HAS_JAVAC, compile_java


@unittest.skipUnless(has_library("zip") and HAS_JAVAC, "needs libzip and a Java compiler")
class NamesCase(Case):
    def port(self, game, *options, name="out"):
        """The project's files, by name."""
        self.candybar("port", game, name, *options)
        return {path.name: path.read_text() for path in (self.folder / name).iterdir()
                if path.suffix in (".c", ".h", ".md", ".map")}

    def assert_has(self, text, *pieces):
        for piece in pieces:
            self.assertIn(piece, " ".join(text.split()))

    def assert_prints(self, expected):
        subprocess.run(["cc", "-fsyntax-only", "-Wall", "-Wextra", "-Wshadow", "-Werror",
                        f"-I{ROOT / 'include'}", *(self.folder / "out").glob("*.c")], check=True)
        self.assertEqual(self.play("out", "--time", 100).out, expected)


class Obfuscated(NamesCase):
    def setUp(self):
        super().setUp()
        self.write("game.jar", jar([*compile_java(HERE / "java/obfuscated", "-g:none").items(),
                                    ("art/logo.png", b"")]))

    def test_names_and_constants_come_from_use(self):
        files = self.port("game.jar")
        self.assert_has(
            files["MainCanvas.c"], '.name = "a"', "self->logo_image = ",
            "int x, int y) { self->x_1 = x; self->y_1 = y; }", "int MainCanvas_get_y_1(",
            'JOIN("Lives: ", self->lives_1)', "midp_graphics *g, const char *text, int anchor",
            "goto next_i;", "for (int j = 0;", "for (int i = 0; i < 3; i++)",
            "MIDP_BOTTOM | MIDP_RIGHT", "MIDP_SPRITE_TRANS_ROT90", "MIDP_VCENTER | MIDP_HCENTER",
            "MIDP_FONT_STYLE_BOLD | MIDP_FONT_STYLE_ITALIC, MIDP_FONT_SIZE_SMALL",
            "case MIDP_ACTION_FIRE:", "key_code == MIDP_CANVAS_KEY_STAR", "self->lives_1 = 8;",
            "0x00c8ff", "0x336699, 0x993366", "& 0xff00", "& ~0xf", "& (int)0xc0000000", "'0' +",
            "MainCanvas_draw_number(", "0x5f5d4b", "& ~0x10000) + 0x1000000a + 86400",
            'midp_get_resource_as_stream("art/logo.png")')
        self.assert_has(files["PORTING.md"], "| Paints | `MainCanvas_paint` |",
                        "| `lives_1` of `MainCanvas` | `MainCanvas_paint` |",
                        "| `value_1` of `MainCanvas` | `MainCanvas_paint` |",
                        "| `lives_1` of `MainCanvas` | `MainCanvas_key_pressed` |",
                        "| res/art/logo.png | `MainCanvas_load_logo`")
        fields = re.findall(r"^    \S+ (\w+) -> ", files["names.map"], re.M)
        self.assertEqual((len(fields), len(set(fields))), (7, 7))
        self.assert_prints("10 -1073676505\n")

    def test_the_written_map_can_be_edited_and_read_back(self):
        first = self.port("game.jar", name="first")["names.map"]
        edited = first.replace("MainCanvas", "Arena").replace("lives_1", "hearts")
        self.write("names.map", edited)
        files = self.port("game.jar", "--names", "names.map")
        self.assertEqual(files["names.map"], edited)
        self.assert_has(files["Arena.c"], "self->hearts++", '.name = "a"')

    def test_a_map_as_proguard_writes_it(self):
        self.write("map.txt", "\ufeff# compiler: R8\r\n"
                   "com.x.Step -> b:\r\n    int nextValue(int) -> a\r\n"
                   "com.x.Arena -> a:\r\n    int\u00a0register -> b\r\n"
                   "    1:1:void <init>() -> <init>\r\n"
                   "    5:6:int com.x.Other.inlined():9:10 -> c\r\n    5:6:int getRow():7 -> c\r\n"
                   "    8:8:int getRow():8:8 -> c\r\n".encode("utf-16-le"))
        files = self.port("game.jar", "--names", "map.txt")
        self.assert_has(files["Arena.h"], "int register2;", "int Arena_get_row(")
        self.assert_has(files["Step.h"], "(*next_value)")
        self.assert_prints("10 -1073676505\n")

    def test_a_bad_map_is_refused_with_its_line(self):
        for text, *words in (
                ("int n -> b", "map.txt:1:", "before any class"),
                ("\nA a:", "map.txt:2:", "expected"),
                ("A -> a", "map.txt:1:", "colon"),
                ("A -> z:", "map.txt:1:", "no class z"),
                ("A*/ -> a:", "map.txt:1:", "not a name"),
                ("A -> a:\nB -> a:", "map.txt:2:", "line 1 has already named a"),
                ("A -> a:\nA -> b:", "map.txt:2:", "line 1 has already given the name A"),
                ("A -> a:\n long n -> b", "map.txt:2:", 'no field "long b"'),
                ("A -> a:\n int n -> b\n int n -> c", "map.txt:3:", "already given"),
                ("A -> a:\n void f(int -> b", "map.txt:2:", "has no )"),
                ("A -> a:\n void f(int) -> b", "map.txt:2:", 'no method "void b(int)"')):
            self.write("map.txt", text)
            self.assert_refused(["port", "game.jar", "out", "--names", "map.txt"], *words)


class Authored(NamesCase):
    def test_names_constants_and_comments_are_the_authors(self):
        files = self.port(HERE / "java/authored")
        self.assert_has(files["Authored.h"], "author's names. * * It has two paragraphs. */",
                        "end no comment. */ int state;", "/* where it is */ int x; int y;")
        self.assert_has(files["Rules.h"], "#define Rules_MASK 0xf0")
        self.assert_has(
            files["Authored.c"], "/* With no argument. */ int Authored_area(Authored *self)",
            "/* With one. */ int Authored_area2(", "self->state = Rules_BUSY;", "case Rules_IDLE:",
            "self->x / (2 * Rules_SIZE) - (Rules_SIZE + 1) + -Rules_SIZE", "!= Rules_IDLE",
            "* Rules_ALSO_TWELVE + 12 + self->y * Rules_SIZE", "nn & (Rules_MASK | (1 << 2))",
            "= 0x10;", "letter = 'a';", "Rules_TITLE", "Rules_FOREVER + ",
            "action == MIDP_ACTION_RIGHT && self->x < Rules_LANES")
        self.assert_prints("a | b\n-21 148 5000000100x2\n")

    def test_a_name_may_be_taken_from_what_the_map_leaves_out(self):
        self.write("map.txt", "Rules -> Authored:\n    int state -> y\n")
        files = self.port(HERE / "java/authored", "--names", "map.txt")
        self.assert_has(files["Rules.h"], "int x; int state;")
        self.assert_prints("a | b\n-21 148 5000000100x2\n")
        self.write("map.txt", files["names.map"])
        again = self.port(HERE / "java/authored", "--names", "map.txt", name="again")
        self.assertEqual(again["names.map"], files["names.map"])
