"""`candybar run` and `candybar port` on Java sources."""

import os
import shutil
import sys
import unittest

from harness import ROOT, Case, needs_library
from java.assembler import STATIC, ClassFile, jar
from java.compiler import HAS_JAVAC
from xvfb import WindowCase, wait_for

sys.path.insert(0, str(ROOT / "tests"))
from random_java.toolchain import is_usable  # noqa: E402

MIDLET = """{head}
public class {name} extends javax.microedition.midlet.MIDlet {{
    protected void startApp() {{ {body} }}
    protected void pauseApp() {{}}
    protected void destroyApp(boolean unconditional) {{}}
    void show(String name) {{
        try {{
            System.out.println((char)getClass().getResourceAsStream(name).read());
        }} catch (Exception e) {{
            System.out.println("none");
        }}
    }}
}}
"""


def midlet(body, name="Main", head=""):
    return MIDLET.format(head=head, name=name, body=body)


@unittest.skipUnless(HAS_JAVAC, "there is no Java compiler")
class Sources(Case):
    def printed(self, target, **keywords):
        return self.play(target, "--time", 1, **keywords).out.split()

    @needs_library("zip")
    def test_a_netbeans_project_in_gbk_with_a_library(self):
        deep = self.write("p/res/" + 40 * "d/" + "f", "D").relative_to(self.folder / "p/res")
        self.write("p/src/a/Main.java", midlet(
            f'show("/{deep}"); show("/res/n"); show("r"); show("/l"); show("/old"); new Lib(); '
            'System.out.println(getAppProperty("Level") + "开始游戏" + b.Other.WORD);',
            head="package a; import lib.Lib;").encode("gbk"))
        self.write("p/src/b/Other.java", 'package b; public class Other { '
                                         'public static String WORD = "é"; }')
        self.write("p/lib/lib.jar", jar([
            ("lib/Lib.class", ClassFile("lib/Lib", version=46).constructor("java/lang/Object")),
            ("l", "L")]))
        self.write("p/lib/midp.jar", jar([("javax/X.class", ClassFile("javax/X")), ("old", "O")]))
        for name, text in {"src/res/n": "N", "src/a/r": "R", "build/old": "O",
                           "build/preprocessed/a/Main.java": "stale"}.items():
            self.write(f"p/{name}", text)
        self.write("p/nbproject/project.properties",
                   "manifest.midlets=MIDlet-1: Old,,a.Gone\\nMIDlet-2: M,,a.Main\\n\n"
                   "manifest.others=MIDlet-Name\\: Beans\\nLevel: \\u00e9\\n\n")
        self.assertEqual(self.printed("p"), ["D", "N", "R", "L", "none", "é开始游戏é"])

    def test_the_escapes_in_netbeans_properties(self):
        self.write("p/src/Main.java", midlet(
            'System.out.println(getAppProperty("A") + getAppProperty("B") + getAppProperty("C"));'))
        self.write("p/nbproject/project.properties", r"manifest.others=A:\t1\r\nB: 2\rC: \\r")
        self.assertEqual(self.printed("p"), [r"12\r"])

    def test_a_long_comment_is_ported_whole(self):
        comment = "Сколько жизней осталось у игрока? " * 6 + "end"
        self.write("Main.java", midlet("", head=f"/** {comment} */"))
        self.candybar("port", "Main.java", "out")
        self.assertIn(f"/* {comment} */", (self.folder / "out/Main.h").read_text(encoding="utf-8"))

    def test_a_toolkit_project_in_windows_1251_and_java_1_3(self):
        self.write("p/src/Main.java", midlet(
            'java.util.Enumeration enum = new java.util.Vector().elements(); show("/r"); '
            'Check.assert(!enum.hasMoreElements()); System.out.println("Привет, enum");',
            head="import Check;").replace("\n", "\r\n").encode("cp1251"))
        self.write("p/src/Check.java",
                   "class Check { static void assert(boolean b) { System.out.println(b); } }")
        self.write("p/res/r", "R")
        self.write("p/bin/MANIFEST.MF", "MIDlet-Name: Kit\nMIDlet-1: Kit, , Main\n")
        self.write("p/bin/Kit.jad", "Level: 2\n")
        self.candybar("port", "p", "out")
        self.assertRegex((self.folder / "out/out.jad").read_text(), r"(?s)Name: Kit\n.*Level: 2")
        self.assertEqual(self.printed("out"), ["R", "true", "Привет,", "enum"])

    def test_the_folders_that_a_project_leaves_out(self):
        self.write("p/Main.java", midlet(""))
        for name in "bin/a", "art/bin/b", "art/CVS/c", "CVS/d", ".git/e", "f":
            self.write(f"p/{name}", "x")
        (self.folder / "p/art/loop").symlink_to("..")
        self.candybar("port", "p", "out")
        top = self.folder / "out/res"
        self.assertEqual(sorted(str(path.relative_to(top)) for path in top.rglob("*")),
                         ["art", "art/bin", "art/bin/b", "f"])

    def test_a_lone_file_takes_only_what_it_mentions(self):
        self.write("Main.java", midlet('show("/tile" + 1); show("/r"); '
                                       'System.out.println(Word.get() + "café");',
                                       head="import util.*;").encode("latin-1"))
        self.write("util/Word.java", "package util; public class Word { "
                                     'public static String get() { return "a"; } }')
        for name, text in {"Broken.java": "class {", "tile1": "T", "res/r": "R",
                           "letter.txt": "private"}.items():
            self.write(name, text)
        self.candybar("port", "Main.java", "out")
        self.assertEqual(sorted(path.name for path in (self.folder / "out/res").iterdir()),
                         ["r", "tile1"])
        self.assertEqual(self.printed("out"), ["T", "R", "acafé"])

    def test_an_error_points_at_the_java_line(self):
        self.write("my game/a/Fine.java", "package a; class Fine {}")
        source = self.write("my game/b/Main.java", midlet("new java.util.ArrayList();"))
        for compiler in filter(is_usable, ("javac", "ecj")):
            result = self.play("my game", code=2, env={"JAVAC": compiler})
            self.assertIn(f"\n{source}:3: error: ", "\n" + result.err)
            self.assertIn("my game: does not compile", result.err)

    def test_no_folder_and_no_locale_keeps_the_compiler_from_a_source(self):
        folder = os.fsdecode("游戏".encode("gbk"))  # as an old archive unpacks
        self.write(f"{folder}/Main.java", midlet("System.out.println(Café.get());"))
        self.write(f"{folder}/Café.java", "public class Café { static int get() { return 7; } }")
        for compiler, locale in ("javac", "C"), ("ecj", "xx_XX.UTF-8"):
            if is_usable(compiler):
                self.assertEqual(self.printed(folder, env={"JAVAC": compiler, "LC_ALL": locale}),
                                 ["7"])

    def test_an_exception_points_at_the_java_line(self):
        self.write("Main.java", midlet("int[] a = {1};\nif (a[0] > 1)\na[0]++;\n"
                                       "else if (a[a[0]] > 0)\na[0]--;"))
        self.assertIn("Main.startApp, line 6", self.play("Main.java", code=1).err)

    @unittest.skipUnless(is_usable("ecj"), "there is no ecj that starts")
    def test_ecj_serves_too_and_an_unchanged_game_needs_no_compiler(self):
        self.write("game/Main.java", midlet('System.out.println("ecj" + hashCode() * 0);'))
        ecj = self.write("ecj", f'#!/bin/sh\nrm "$0"\nexec {shutil.which("ecj")} "$@"\n')
        ecj.chmod(0o755)
        for _ in range(2):
            self.assertEqual(self.printed("game", env={"JAVAC": ecj}), ["ecj0"])

    def test_it_says_what_to_install(self):
        self.write("Main.java", midlet(""))
        result = self.play("Main.java", code=2, env={"PATH": self.folder})
        self.assertIn("install a JDK or ecj", result.err)

    @needs_library("zip")
    def test_no_annotation_processor_is_run(self):
        self.write("p/src/Main.java", midlet(""))
        self.write("p/lib/tool.jar", jar([
            ("Tool.class", ClassFile("Tool").method("<clinit>", flags=STATIC, code=b"\x01\xbf")),
            ("META-INF/services/javax.annotation.processing.Processor", "Tool"),
            ("META-INF/services/com.sun.source.util.Plugin", "Tool")]))
        self.assertEqual(self.play("p", "--time", 1).events("startApp"), ["0 startApp"])


@unittest.skipUnless(HAS_JAVAC, "there is no Java compiler")
class Watching(WindowCase):
    def test_a_save_is_compiled_and_a_mistake_ends_nothing(self):
        def save(word):
            self.write("Main.java", midlet(
                "javax.microedition.lcdui.Display.getDisplay(this).setCurrent("
                f"new javax.microedition.lcdui.Form({word}));"))

        save('"one"')
        window = self.open("run", "Main.java", "--watch")
        save("two")
        wait_for(lambda: "Main.java:3: error" in window.result().err, "the error")
        save('"three"')
        wait_for(lambda: len(set(window.result().frames)) == 2, "the new build's title")
        self.assertEqual(window.finish().code, 0)
