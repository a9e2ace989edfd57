"""How translated games are built: at once with tcc, and for speed meanwhile or on request."""

import os
import shutil
import signal
import subprocess
import time
import unittest

from harness import CANDYBAR, HERE, IS_SANITIZED, Case, environment, is_alive
from xvfb import wait_for

DESCRIPTOR = "MIDlet-Name: Game\nCandybar-Translated: yes\n"
GAME = """#include <midp/midp.h>
#include <stdio.h>
#include "parts.h"
int daylight = 3; /* the C library has one too */
static midp_status start(void *self)
{
#if defined __TINYC__
    printf("tcc");
#elif defined __OPTIMIZE__
    printf("optimised");
#else
    printf("plain");
#endif
    printf(" %d\\n", part() + BONUS);
    fflush(stdout);
    return MIDP_OK;
}
MIDP_MIDLET(int, .start_app = start, .java_rules = true);
"""
# It notes each call with its priority. While there is a file `hold`, it hangs on that source in a
# program of its own, as gcc does on a large class.
WATCHED_CC = """#!/bin/sh
echo "$(nice) $*" >>calls
case "$*" in *"/$(cat hold 2>/dev/null || echo nothing) "*) sleep 300 & echo $! >held; wait ;; esac
exec {cc} "$@"
"""
WINDOW = {"SDL_VIDEODRIVER": "dummy"}
BUILD_SECONDS = 120  # a build in the background has the lowest priority


@unittest.skipUnless(shutil.which("tcc"), "there is no tcc")
class Builds(Case):
    def setUp(self):
        super().setUp()
        self.write("my game/game.jad", DESCRIPTOR)
        self.write("my game/game.c", GAME)
        self.write("my game/parts.h", "int part(void);\n#define BONUS 10\n")
        self.write("my game/part.c", "extern int daylight;\nint part(void) { return daylight; }\n")
        self.write("bin/cc", WATCHED_CC.format(cc=shutil.which("cc"))).chmod(0o755)
        self.env = {"CC": "", "PATH": f"{self.folder}/bin:{os.environ['PATH']}"}

    def run_game(self, *options, code=0, **env):
        return self.candybar("run", "my game", "--headless", "--time", 1, *options, code=code,
                             env=self.env | env)

    def calls(self):
        path = self.folder / "calls"
        return path.read_text().splitlines() if path.exists() else []

    def open_window(self, *options):
        process = subprocess.Popen([CANDYBAR, "run", "my game", *options], cwd=self.folder,
                                   env=environment(**self.env, **WINDOW), stdout=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def wait_for_held_compiler(self):
        held = self.folder / "held"
        wait_for(lambda: held.exists() and held.read_text().endswith("\n"), "the compiler",
                 BUILD_SECONDS)
        return int(held.read_text())

    def test_tcc_comes_first_and_follows_edits(self):
        self.assertEqual(self.run_game().out, "tcc 13\n")
        self.write("my game/parts.h", "int part(void);\n#define BONUS 20\n")
        self.assertEqual(self.run_game().out, "tcc 23\n")
        self.assertEqual(self.calls(), [])

    def test_nothing_is_compiled_twice(self):
        self.write("bin/tcc", WATCHED_CC.format(cc=shutil.which("tcc"))).chmod(0o755)
        time.sleep(0.02)  # a source that is saved as its build starts stays stale
        self.run_game()
        self.assertEqual(len(self.calls()), 3)
        self.run_game()
        self.assertEqual(len(self.calls()), 3)

    def test_a_hand_written_project_keeps_the_usual_compiler(self):
        self.write("my game/game.jad", "MIDlet-Name: Game\n")
        self.run_game()
        self.assertIn(" -Og ", self.calls()[0])

    def test_cc_wins_and_so_does_its_level(self):
        self.assertEqual(self.run_game(CC="cc").out, "plain 13\n")
        self.assertEqual(self.run_game(CC="cc -O1").out, "optimised 13\n")
        self.assertEqual(self.run_game("--optimize", CC="cc -O0").out, "plain 13\n")
        self.assertEqual(self.run_game("--optimize", CC="tcc").out, "tcc 13\n")

    def test_without_tcc(self):
        for program in ("as", "ld", "nice", "cat"):
            (self.folder / "bin" / program).symlink_to(shutil.which(program))
        self.assertEqual(self.run_game(PATH=self.folder / "bin").out, "plain 13\n")

    def test_the_optimised_build_is_used_until_an_edit(self):
        time.sleep(0.02)  # a source that is saved as its build starts stays stale
        self.assertEqual(self.run_game("--optimize").out, "optimised 13\n")
        self.assertEqual(self.run_game().out, "optimised 13\n")
        self.write("my game/part.c", "int part(void) { return 5; }\n")
        self.assertEqual(self.run_game().out, "tcc 15\n")

    def test_errors_are_the_usual_compilers(self):
        self.write("my game/part.c", "\nint part(void) { return prat(); }\n")
        self.assertRegex(self.run_game(code=2).err, r"part.c:2:\d+: error: .*prat")
        self.assertRegex(self.run_game(code=2, CC="tcc").err, r"part.c:2: error: .*prat")

    def test_c_that_tcc_does_not_know(self):
        self.write("my game/part.c", "int part(void) { return (int)((__int128)1 << 70 >> 69); }\n")
        result = self.run_game()
        self.assertEqual((result.out, result.err), ("plain 12\n", ""))

    def test_a_window_optimises_meanwhile_and_goes_on_where_it_stopped(self):
        hold = self.write("hold", "part.c")
        window = self.open_window()
        compiler = self.wait_for_held_compiler()
        self.assertEqual(self.run_game().out, "tcc 13\n")
        window.terminate()
        self.assertEqual(window.wait(), 0)
        self.assertFalse(is_alive(compiler))
        hold.unlink()
        self.open_window()
        wait_for(lambda: self.run_game().out == "optimised 13\n", "the optimised build",
                 BUILD_SECONDS)
        self.assertEqual([call.split()[0] for call in self.calls()], ["19"] * 4)
        self.assertEqual(sum("/game.c " in call for call in self.calls()), 1)

    def test_no_compiler_outlives_a_killed_run(self):
        self.write("hold", "game.c")
        for options in ([], ["--optimize"]):
            window = self.open_window(*options)
            compiler = self.wait_for_held_compiler()
            window.send_signal(signal.SIGKILL)
            wait_for(lambda: not is_alive(compiler), "the compiler to end")
            (self.folder / "held").unlink()

    def test_a_long_build_shows_its_progress(self):
        self.write("my game/large.c", "/* a large class */\n" * 12000)
        self.assertIn("building my game: 2 of 3 files done", self.run_game("--optimize").err)

    def test_the_stack_need_not_be_executable(self):
        self.write("my game/part.c", """#include <stdio.h>
            #include <string.h>
            int part(void) {
                char line[4096];
                for (FILE *maps = fopen("/proc/self/maps", "r"); fgets(line, 4096, maps);)
                    if (strstr(line, "[stack]"))
                        return strstr(line, " rw-p ") != NULL;
                return 0;
            }""")
        self.assertEqual(self.run_game().out, "tcc 11\n")

    def test_the_collector_finds_what_tcc_has_built(self):
        for twin in ("flow", "objects", "subclasses"):
            self.write(f"{twin}/game.jad", DESCRIPTOR)
            for name in (f"{twin}.c", "twin.h"):
                shutil.copy(HERE / "twins" / name, self.folder / twin)
            result = self.play(twin, env=self.env | {"CANDYBAR_COLLECT_ALWAYS": 1})
            self.assertEqual(result.out, (HERE / "twins" / f"{twin}.expected").read_text("utf-8"))
        self.assertEqual(self.calls(), [])

    @unittest.skipIf(IS_SANITIZED or not shutil.which("gdb"), "it needs gdb and a plain runtime")
    def test_gdb_gets_a_build_with_lines_and_variables(self):
        self.write("my game/part.c", "int part(void) { int three = 3;\nreturn three; }\n")
        done = subprocess.run(
            ["gdb", "-batch", "-nx", "-ex", "set breakpoint pending on", "-ex", "break part.c:2",
             "-ex", "run", "-ex", "print three * 7", "--args", CANDYBAR, "run", "my game",
             "--headless", "--time", "1"], cwd=self.folder, env=environment(**self.env),
            capture_output=True, text=True, check=False)
        self.assertIn("$1 = 21", done.stdout)
