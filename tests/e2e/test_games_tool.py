"""`./dev games` tells games that play from those that do not."""

import csv
import shutil
import subprocess
import sys
import unittest

from harness import ROOT, Case, environment, needs_library, read_screenshot
from java.cases import MIDLET
from java.listing import assemble

sys.path.insert(0, str(ROOT / "tests"))
from random_java.toolchain import write_jar  # noqa: E402

PYTHONS = [python for python in (sys.executable, "/usr/bin/python3") if shutil.which(python)
           and subprocess.run([python, "-c", "import PIL"], capture_output=True).returncode == 0]
LCDUI = "javax/microedition/lcdui"
# It shows another colour after each key.
KEYBOARD = f"""
    aload_0, invokestatic {LCDUI}/Display getDisplay \
        (Ljavax/microedition/midlet/MIDlet;)L{LCDUI}/Display;
    new Board, dup, invokespecial Board <init> ()V
    invokevirtual {LCDUI}/Display setCurrent (L{LCDUI}/Displayable;)V, return
"""
BOARD = f"""
class Board extends {LCDUI}/Canvas
field static colour I
method <init> ()V
    aload_0, invokespecial {LCDUI}/Canvas <init> ()V, return
method public keyPressed (I)V
    getstatic Board colour I, bipush 16, iadd, putstatic Board colour I
    aload_0, invokevirtual Board repaint ()V, return
method public paint (L{LCDUI}/Graphics;)V
    aload_1, getstatic Board colour I, invokevirtual {LCDUI}/Graphics setColor (I)V
    aload_1, iconst_0, iconst_0, sipush 999, dup, invokevirtual {LCDUI}/Graphics fillRect (IIII)V
    return
"""
GAMES = {"lively": KEYBOARD, "idle": KEYBOARD, "brief": "nop", "thrower": "aconst_null, athrow",
         "invalid": "pop",
         "endless": "lconst_1, again: lconst_1, ladd, dup2, lconst_0, lcmp, ifne again"}


@unittest.skipUnless(PYTHONS and shutil.which("/usr/bin/time"), "this needs Pillow and GNU time")
@needs_library("zip")
class Games(Case):
    def games(self, *arguments, code=0, **variables):
        done = subprocess.run(
            [PYTHONS[0], "-m", "games", self.folder, *arguments, "--output", self.folder / "out"],
            env=environment(PYTHONPATH=ROOT / "tests", **variables), capture_output=True, text=True,
            timeout=300)
        self.assertEqual(done.returncode, code, done.stdout + done.stderr)
        return done

    def results(self):
        with open(self.folder / "out/results.tsv") as file:
            return {row["game"]: row for row in csv.DictReader(file, delimiter="\t")}

    def write_games(self, *names):
        for name in names:
            classes = assemble(MIDLET.format(name="Main", body=GAMES[name]) + BOARD)[0]
            write_jar(self.folder / f"{name}.jar", ["Main"], classes.items())

    def test_verdicts_and_sheet(self):
        self.write_games("lively", "idle", "brief", "thrower", "invalid")
        self.write("games.tsv", "game\toptions\tkeys\nidle\t--screen 50x60\tone.txt\n")
        self.write("keys/one.txt", "100 tap 5\n")
        self.games("--pictures", "2")
        results = self.results()
        self.assertEqual({name: row["verdict"] for name, row in results.items()},
                         {"lively": "plays", "idle": "still", "brief": "quit", "thrower": "failed",
                          "invalid": "refused"})
        self.assertEqual(results["idle"]["different"], "2")
        self.assertIn("startApp", results["invalid"]["note"])
        sheet = read_screenshot(self.folder / "out/sheet-1.png")
        self.assertEqual(sum(sheet.at(x, 40) == 16 for x in range(sheet.width)), 2 * 50)

    def test_a_link_goes_by_its_own_name(self):
        self.write_games("idle")
        (self.folder / "other.jar").symlink_to("idle.jar")
        self.games()
        self.assertEqual(set(self.results()), {"idle", "other"})

    def test_a_game_that_never_ends_is_stopped(self):
        self.write_games("endless")
        self.games("--limit", "1")
        self.assertEqual(self.results()["endless"]["verdict"], "too slow")

    def test_a_crash_is_a_failure(self):
        self.write_games("idle")
        self.write("build/candybar", "#!/bin/sh\nkill -KILL $$\n").chmod(0o755)
        self.games(code=1, CANDYBAR_BUILD=self.folder / "build")
        self.assertEqual(self.results()["idle"]["verdict"], "crashed")

    def test_a_table_as_a_spreadsheet_saves_it(self):
        self.write_games("idle")
        self.write("games.tsv", '\ufeff"Game"\t" Keys "\r\n\r\n"idle"\t"one.txt "\r\n')
        self.write("keys/one.txt", "100 tap 5\n")
        self.games()
        self.assertEqual(self.results()["idle"]["different"], "2")

    def test_a_bad_row_is_named_by_its_line(self):
        self.write_games("idle")
        for options, cause in ("--seed '1", "No closing quotation"), ("\0", "it has a zero byte"):
            self.write("games.tsv", f"game\toptions\n\nidle\t{options}\n")
            self.assertIn(f"games.tsv:3: {cause}", self.games(code=2).stderr)

    def test_mistakes_are_named(self):
        self.assertIn("no JAR", self.games(code=2).stderr)
        self.write_games("idle")
        self.write("games.tsv", "game\tkeys\nidle\tabsent.txt\n")
        self.assertIn("absent.txt", self.games(code=2).stderr)
