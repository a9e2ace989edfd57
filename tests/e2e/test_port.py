"""`candybar port`: from JARs, well made or not, to projects that build and start."""

import random
import re
import shutil
import struct
import subprocess
import unittest

from harness import HERE, ROOT, Case, has_library
from java.assembler import (ABSTRACT, CANVAS, FINAL, INTERFACE, MIDLET, OBJECT, STATIC, ClassFile,
                            jar)
from java.compiler import HAS_JAVAC, compile_java

MANIFEST = "META-INF/MANIFEST.MF"
EXAMPLE = ROOT / "docs/porting"
needs_javac = unittest.skipUnless(HAS_JAVAC, "there is no Java compiler")


def midlet(name="Game"):
    return ClassFile(name, MIDLET).constructor(MIDLET).method("startApp")


def game(*entries, manifest="MIDlet-Name: Game\r\nMIDlet-1: Game, , Game\r\n"):
    return jar([("Game.class", midlet()), *entries, (MANIFEST, manifest)])


@unittest.skipUnless(has_library("zip"), "built without libzip")
class PortCase(Case):
    def port(self, content, name="out"):
        self.candybar("port", self.write("game.jar", content), name)
        self.project = self.folder / name
        return self.project

    def read(self, name):
        return (self.project / name).read_text()

    def properties(self):
        text = next(self.project.glob("*.jad")).read_text()
        return {key: value.strip() for key, value in
                (line.split(":", 1) for line in text.split("\n") if line)}

    def assert_builds_cleanly_and_starts(self):
        # One unit is quicker, and also shows that no two files want the same name.
        unit = "".join(f'#include "{path.name}"\n' for path in sorted(self.project.glob("*.c")))
        for compiler in filter(shutil.which, ("gcc", "clang")):
            done = subprocess.run(
                [compiler, "-std=c11", "-Wall", "-Wextra", "-Wshadow", "-Wmissing-prototypes",
                 f"-I{ROOT / 'include'}", "-I.", "-xc", "-c", "-o", self.folder / "unit.o", "-"],
                input=unit, cwd=self.project, capture_output=True, text=True, check=False)
            self.assertEqual((done.returncode, done.stderr), (0, ""))
        result = self.play(self.project, "--strict", "--time", 100)
        self.assertNotIn("warning", result.err)
        self.assertTrue(result.frames)
        self.assertEqual(self.screenshot(self.project, "--time", 100).at(0, 0), 0x14213D)

    def assert_jar_refused(self, content, *words):
        self.write("game.jar", content)
        self.assert_refused(["port", "game.jar", "new/out"], *words)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["game.jar"])


@needs_javac
class Zoo(PortCase):
    def setUp(self):
        super().setUp()
        manifest = "MIDlet-1: Zoo,,zoo.Zoo\nMIDlet-2: Shop,,zoo.Shop\n"
        self.port(jar([*compile_java(HERE / "java/zoo").items(), (MANIFEST, manifest)]))

    def fill_in(self, **bodies):
        """Makes every method print its name, and gives some more to do."""
        def body(match):
            return f'{match[0]}    puts("{match[1]}");\n{bodies.get(match[1], "")}\n'
        for path in self.project.glob("*.c"):
            marked = r"(\w+)\([^(){};]*\)\n{\n(?:    .*\n)*?    /\* PORT ME[^:][\s\S]*?\*/\n"
            path.write_text("#include <stdio.h>\n" + re.sub(marked, body, path.read_text()))

    def test_it_builds_and_starts(self):
        self.assert_builds_cleanly_and_starts()

    def test_callbacks_reach_the_right_bodies_through_base_classes(self):
        self.fill_in(Cage_construct="midp_canvas_add_command(self->super.super, "
                                    'midp_command_new("Go", MIDP_COMMAND_OK, 1));')
        result = self.play(self.project, script="20 tap 5\n90 command Go\n150 pause\n200 quit\n")
        self.assertEqual(list(dict.fromkeys(result.out.split())), [
            "Zoo_static_init", "BaseMidlet_construct", "Zoo_construct", "Zoo_startApp",
            "BaseScreen_construct", "Cage_construct", "BaseScreen_showNotify", "Cage_run",
            "BaseScreen_paint_body", "Cage_keyPressed", "Cage_commandAction",
            "BaseMidlet_pauseApp", "BaseMidlet_destroyApp"])
        second = self.play(self.project, "--property", "Start-MIDlet=2").out.split()
        self.assertIn("Shop_startApp", second)
        self.assertNotIn("Zoo_startApp", second)

    def test_virtual_calls_constants_threads_and_timers(self):
        self.fill_in(Zoo_startApp=r"""
            Cub *cub = Cub_new();
            Emu *emu = Emu_new();
            Animal_feed(&cub->super.super);
            Animal_feed(&emu->super);
            Noisy_noise(emu);
            midp_thread_start_existing(Zoo_Keeper_new(self)->super);
            midp_timer_schedule(midp_timer_new(), Zoo_1_new(self)->super, 5);
            printf("= %d %d %d %d %d %lld %d %d\n= %s\n", Wombat_is_instance(cub),
                   Wombat_is_instance(emu), Zoo_LEAST, Zoo_SMALL, Zoo_LETTER, (long long)Zoo_FAR,
                   Zoo_THIRD == 1.0f / 3, Zoo_TENTH == 0.1, Zoo_MOTTO);""")
        out = self.play(self.project, "--time", 50).out
        self.assertIn("Wombat_feed\nAnimal_feed_body\nEmu_noise\n", out)
        self.assertIn(f"= 1 0 {-2**31} -3 233 {-2**63} 1 1\n= a\"b\\c??/\n*/ 熊🐼\n", out)
        self.assertIn("Zoo_Keeper_run\n", out)
        self.assertIn("Zoo_1_run\n", out)

    def test_a_constructor_passes_on_what_it_does_not_compute(self):
        unknown = " /* PORT ME: the arguments */"
        self.assertEqual(re.findall(r"Pen_construct\(&self->super, (.*)", self.read("Pond.c")), [
            "built, width, zoo);", "built, -300, NULL);", *["0, 0, NULL);" + unknown] * 2])
        self.assertIn("Pond_new_Zoo_long_byte(Zoo *zoo, int64_t built, int8_t width)",
                      self.read("Pond.h"))
        self.assertIn("Arena_construct_int(self, 1);\n", self.read("Arena.c"))
        self.assertEqual(re.findall(r"game_canvas_new\((\w+), .*;(.*)", self.read("Arena.c")),
                         [("true", ""), ("arg1", ""), ("false", unknown)])

    def test_an_inner_class_gets_its_outer_object_and_captured_variables(self):
        self.fill_in(Zoo_startApp=r"""
            Pen *pen = Pen_new(1, 2, self);
            Pen_1 *opener = Pen_1_new(pen, 7);
            printf("= %d %d %d %d\n", Zoo_Keeper_new(self)->this_0 == self, opener->this_0 == pen,
                   opener->val_gate, pen->width);""")
        self.assertIn("= 1 1 7 0\n", self.play(self.project, "--time", 1).out)

    def test_what_the_guide_says_to_write(self):
        idioms = re.findall(r"^\| (.*) \| `([^`]*)` \|$", self.read("PORTING.md"), re.M)
        array, comparison, kept = (next(c for java, c in idioms if words in java)
                                   for words in ("{4, 5}", "screen == game", "to store"))
        self.fill_in(Zoo_startApp=rf"""
            int *a, n = 3, matches = 0;
            {array};
            Arena *game = NULL, *arena = Arena_new_int(1);
            const midp_displayable *screen = midp_as_displayable(arena->super);
            for (int i = 0; i < 2; i++, game = arena)
                matches += {comparison};
            printf("= %d %d %d %s\n", midp_array_length(a), a[1], matches, {kept});""")
        result = self.play(self.project, "--strict", "--time", 1)
        self.assertIn("= 2 5 1 Score 3\n", result.out)
        self.assertNotIn("warning", result.err)

    def test_the_guide(self):
        guide = self.read("PORTING.md")
        self.assertIn("does not translate method bodies", guide)
        offered, absent, traps = guide.split("\n## ")[2:]
        for row in ("`Displayable.getWidth()` | `midp_displayable_get_width` | `Cage_run`",
                    "`Graphics.setColor(int, int, int)` | `midp_graphics_set_color_rgb`",
                    "`Layer.move(int, int)` | `midp_layer_move`",
                    "`new Form(String)` | `midp_form_new`"):
            self.assertIn(row, offered)
        self.assertEqual(re.findall(r"^\| `(.*?)`", absent, re.M),
                         ["java.util.Locale.getDefault()"])
        self.assertEqual(dict(re.findall(r"^\| `(\w+)` \| (.*) \|", traps, re.M)), {
            "Traps_hash": "`>>>`", "Traps_share": "`division`", "Traps_bit": "`shift distance`",
            "Traps_round": "`float to int`", "Traps_locked": "`synchronized`",
            "Traps_refuse": "`throw`", "Traps_pair": "`order of evaluation`",
            "Traps_word": "`order of evaluation`", "Traps_nextWord": "`order of evaluation`",
            "Traps_tile": "`caught index error`", "Cage_run": "`catch-all`",
            "Cage_keyPressed": "`vendor key codes` -1 -3 -6",
            **{f"Traps_{name}": "`kept text`" for name in ("title", "titles", "named", "grow")},
            "Cage_steer": "`vendor key codes` -21"})

    def test_a_mutated_class_is_refused_or_compiles(self):
        classes, chance, ported = compile_java(HERE / "java/zoo"), random.Random(8), 0
        for turn in range(24):
            name = chance.choice(sorted(classes))
            content = bytearray(classes[name])
            content[chance.randrange(len(content))] ^= 1 << chance.randrange(8)
            self.write("mutant.jar", jar((classes | {name: content}).items()))
            code = self.candybar("port", "mutant.jar", turn, code=None).code
            project = self.folder / str(turn)
            self.assertEqual((code, project.exists()), (0, True) if code == 0 else (2, False))
            if code == 0:
                ported += 1
                unit = "".join(f'#include "{path}"\n' for path in project.glob("*.c"))
                subprocess.run(["cc", "-fsyntax-only", "-Wall", "-Wextra", "-Werror", "-xc", "-",
                                f"-I{ROOT / 'include'}"], input=unit, text=True, check=True)
        self.assertGreater(ported, 8)


class Obfuscated(PortCase):
    def test_names_that_c_does_not_allow(self):
        names = ["a", "A", "do", "int", "if", "NULL", "FILE", "errno", "linux", "bool", "self",
                 "super", "class_id", "class", "new", "construct", "midp_release", "MIDP", "TOP",
                 "INT8", "MAX", "SIZE_MAX", "int8_t", "midlet", "types", "Types", "ClassId", "main",
                 "__attribute__", "1", "$", "a_a", "é", "熊", "*/ #error\n", "??/", "\\", "",
                 b"\xff\x00\xc0\x80", "x" * 9000, "x" * 9001]
        classes = []
        for name in names + ["p/a", "q/a", "../../up"]:
            each = ClassFile(name).constructor(OBJECT)
            for member in names if name in ("a", "INT8", "MIDP") else ["a"]:
                each.field(member, "I").field(member, "J").field(member, "[La;", STATIC)
                each.method(member).method(member, "()I").method(member, "(La;La;LNULL;)La;")
            classes.append(each)
        self.port(game(*((f"{i}.class", each) for i, each in enumerate(classes))))
        files = [path.name.lower() for path in self.project.glob("*.h")]
        self.assertEqual(len(set(files)), len(classes) + 3)
        self.assert_builds_cleanly_and_starts()

    def test_impossible_inheritance(self):
        classes = [
            ClassFile("Hen", "Egg").constructor("Egg"), ClassFile("Egg", "Hen").constructor("Hen"),
            ClassFile("Self", "Self").constructor("Self"), ClassFile("Orphan", "com/siemens/Gone"),
            ClassFile("Yin", OBJECT, ["Yang"], INTERFACE).method("run", flags=ABSTRACT),
            ClassFile("Yang", CANVAS, ["Yin"], INTERFACE).constructor(CANVAS),
            ClassFile("Mixed", "Yin", ["Hen", CANVAS, "java/lang/Runnable"]).constructor("Yin"),
            ClassFile("Loop", CANVAS).constructor("Loop").method(
                "paint", "(Ljavax/microedition/lcdui/Graphics;)V"),
            ClassFile(CANVAS), ClassFile("Hen")]
        self.port(game(*((f"{i}.class", each) for i, each in enumerate(classes))))
        self.assertIn("`Orphan` extends `com.siemens.Gone`", self.read("PORTING.md"))
        self.assert_builds_cleanly_and_starts()

    def test_every_version_and_kind_of_constant(self):
        modern = ClassFile("Modern", version=70)
        for tag, size in {3: 4, 4: 4, 5: 8, 6: 8, 15: 3, 16: 2, 17: 4, 18: 4, 19: 2, 20: 2}.items():
            modern.add(tag, bytes(size))
        modern.method("call", code=modern.call("com/samsung/util/Vibration", "start", "(II)V"))
        self.port(game(("Modern.class", modern), ("data.class", b"not a class")))
        self.assertRegex(self.read("PORTING.md"),
                         r"`com.samsung.util.Vibration.start\(int, int\)` \| .*only Nokia's")
        self.assertEqual(self.read("res/data.class"), "not a class")

    def test_text_never_becomes_code(self):
        hostile = "*/ \"); abort(); ??/ %s%n ') + run_command('x') <script> [a](b) `c` \u202e\x1b\\"
        each = ClassFile(hostile, "<b>|`").field("TEXT", "Ljava/lang/String;", STATIC | FINAL,
                                                 hostile + "\n\0")
        each.method(hostile, code=each.call(hostile + "2", "|`<script>", "(L<i>;)V"))
        self.port(game(("x.class", each), ("<script>.class", "text"),
                       manifest=f"MIDlet-Name: {hostile}\nMIDlet-1: x,,Game\nMIDlet-2: ,,`<p>"),
                  "it's a \"game\" $(x)")
        for danger in ("<script", "<b>", "<i>", "<p>", "](", "`c`", "\u202e", "\x1b"):
            self.assertNotIn(danger, self.read("PORTING.md"))
        self.assertNotIn("run_command('x')", self.read("meson.build"))
        self.assertEqual(self.properties()["MIDlet-Name"], hostile)
        self.assert_builds_cleanly_and_starts()


class Descriptors(PortCase):
    def test_a_manifest_as_they_were_shipped(self):
        name = ("MIDlet-Name: " + "é" * 40).encode()
        manifest = (name[:70] + b"\r\n " + name[70:] + b"\r\nMIDlet-1: Game, icon.png, Game  \r\n"
                    b"Empty:\r\nTwice: 1\nTwice: 2\r\nURL: http\r\n ://a\r\n\r\nLate: yes\r\n\r\n"
                    b"Name: icon.png\r\nSHA1-Digest: x")
        self.port(game(("icon.png", b"1"), ("Icon.png", b"2"), ("a/", b""), ("a/empty", b""),
                       ("b\\c", b"3"), ("icon.png", b"4"), manifest=manifest))
        self.assertEqual(self.properties(), {
            "MIDlet-Name": "é" * 40, "MIDlet-Icon": "/icon.png", "MIDlet-1": "Game, icon.png, Game",
            "Empty": "", "Twice": "2", "URL": "http://a", "Late": "yes"})
        for path, content in {"icon.png": "1", "Icon.png": "2", "a/empty": "", "b/c": "3"}.items():
            self.assertEqual(self.read(f"res/{path}"), content)

    def test_a_missing_icon_is_left_out(self):
        self.port(game(manifest="MIDlet-1: Quest, /gone.png, Game\nMIDlet-Icon: /gone.png"))
        self.assertEqual(self.properties(),
                         {"MIDlet-Name": "Quest", "MIDlet-1": "Quest, /gone.png, Game"})

    def test_without_a_manifest_the_midlet_is_found(self):
        self.port(jar([("Game.class", midlet())]))
        self.assertEqual(self.properties(), {"MIDlet-Name": "game"})
        self.assertIn("Game_startApp(self)", self.read("midlet.c"))

    def test_a_jad_finds_its_jar_and_overrides_it(self):
        self.write("old/My Game.JAR", game(manifest="MIDlet-Name: Game\nLevel: 1\nLives: 3"))
        self.write("old/x.jad", "Level: 2\r\nno colon\nMIDlet-1: broken\n"
                                "MIDlet-Jar-URL: http://example.invalid/a/my%20game.jar?id=1")
        self.candybar("port", "old/x.jad", "out")
        self.project = self.folder / "out"
        self.assertEqual([self.properties()[key] for key in ("Level", "Lives")], ["2", "3"])
        self.write("lost.jad", "MIDlet-Jar-URL: old/My Game.JAR")
        self.assert_refused(["port", "lost.jad", "other"], "lost.jad", "My Game.JAR")


class BadInput(PortCase):
    def test_a_truncated_jar(self):
        whole = game()
        for size in (0, 3, len(whole) // 2, len(whole) - 5):
            self.assert_jar_refused(whole[:size], "game.jar", "cut short")
        self.assert_refused(["port", "none.jar", "out"], "none.jar", "No such file")

    def test_a_damaged_entry(self):
        content = bytearray(game(("data", random.Random(1).randbytes(500))))
        content[content.index(b"data") + 100] ^= 1
        self.assert_jar_refused(bytes(content), "the entry data is damaged")

    def test_a_truncated_class(self):
        whole = bytes(midlet("Cut"))
        for size in (0, 2, 9, len(whole) // 2, len(whole) - 1):
            self.assert_jar_refused(game(("Cut.class", whole[:size])), "Cut.class", "cut short")

    def test_no_midlet(self):
        self.assert_jar_refused(jar([("A.class", ClassFile("A"))]), "no MIDlet")

    def test_an_entry_that_leads_out(self):
        for name in ("../x", "a/../../x", "..\\x", str(self.folder / "x"), "../x.class", "../\nx"):
            self.assert_jar_refused(game((name, "x")), "outside")

    def test_an_entry_that_cannot_be_written(self):
        self.assert_jar_refused(game(("a", "file"), ("a/b", "file in a file")), "a/b")
        self.assert_jar_refused(game(("x" * 300, "long")), "xxx")

    def test_limits(self):
        self.assert_jar_refused(game(*((f"{i}", bytes(43 << 20)) for i in range(3))), "128 MiB")
        self.assert_jar_refused(game(*((f"{i}", b"") for i in range(20000))), "20000 entries")
        self.assert_jar_refused(game(*((f"{i}.class", ClassFile(f"C{i}")) for i in range(2000))),
                                "2000 classes")
        self.assert_jar_refused(
            game(*((f"{i}.class", ClassFile(f"C{i}", f"C{i + 1}")) for i in range(65))), "of 64")

    def test_an_entry_that_lies_about_its_size(self):
        content = bytearray(game(("bomb", bytes(1 << 20))))
        struct.pack_into("<I", content, content.rindex(b"bomb") - 22, 10)
        self.assert_jar_refused(bytes(content), "the entry bomb is damaged")

    def test_nothing_is_overwritten(self):
        mine = self.write("out/Game.c", "mine")
        self.assert_refused(["port", self.write("game.jar", game()), "out"], "out")
        self.assertEqual(list(mine.parent.iterdir()), [mine])
        self.assertEqual(mine.read_text(), "mine")


class Tutorial(PortCase):
    def test_the_port_plays(self):
        self.project = shutil.copytree(EXAMPLE / "catch", self.folder / "catch")
        picture = self.screenshot(self.project, "--strict", "--time", 500,
                                  script="100 tap RIGHT\n200 tap RIGHT\n300 tap LEFT\n")
        self.assertEqual([x for x in range(176) if picture.at(x, 204) == 0x704214],
                         list(range(16, 56)))
        # Java's first nextInt from seed 0 is -1155484576. After 11 turns the apple is at y = 36.
        self.assertEqual(picture.at((-1155484576 % 2**32 >> 1) % 168 + 4, 40), 0xD02020)
        result = self.play(self.project, "--time", 900, script="100 command Exit\n")
        self.assertEqual(result.events("notifyDestroyed"), ["100 notifyDestroyed"])

    @needs_javac
    def test_the_port_starts_from_what_port_writes(self):
        self.port(jar(compile_java(EXAMPLE / "java", "-g").items()))
        self.assert_builds_cleanly_and_starts()
        for name in ("Apple.h", "Catch.h", "Field.h", "types.h", "midlet.c"):
            kept = (EXAMPLE / "catch" / name).read_text()
            self.assertEqual(self.read(name).split(), kept.split())
        page = (ROOT / "docs/porting.md").read_text()
        quotes = re.findall(r"<!-- written (\S+) -->\n```c\n(.*?)```", page, re.S)
        self.assertTrue(quotes)
        for name, code in quotes:
            self.assertIn(code, self.read(name))

    def test_the_page_quotes_the_files(self):
        page = (ROOT / "docs/porting.md").read_text()
        quotes = re.findall(r"<!-- from (\S+) -->\n```\w+\n(.*?)```", page, re.S)
        self.assertEqual(len(quotes) + page.count("<!-- written"),
                         len(re.findall(r"```(?:c|java)\n", page)))
        for name, code in quotes:
            self.assertIn(" ".join(code.split()), " ".join((EXAMPLE / name).read_text().split()))
