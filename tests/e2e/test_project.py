"""`candybar new`, and `candybar run` on sources."""

import os
import shutil
import subprocess
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import CANDYBAR, IS_SANITIZED, ROOT, Case, environment
from xvfb import WindowCase, wait_for

compiles = unittest.skipIf(IS_SANITIZED, "plug-ins would need the runtime's own sanitizers")

AWKWARD = "-it's a \"game\" $HOME #1 %s; é"

# libc has all three names, and would win if they were exported.
OWN_NAMES = """
int daylight = 40;
int pause(void) { return 1; }
int step(void) { return daylight + pause(); }
"""


def source(value, before=""):
    """A midlet that prints an int and ends."""
    return f"""#include <midp/midlet.h>
#include <stdio.h>
{before}
static midp_status construct(void *self)
{{
    (void)self;
    printf("%d\\n", {value});
    midp_notify_destroyed();
    return MIDP_OK;
}}
MIDP_MIDLET(int, .construct = construct);
"""


def files_in(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


class Building(Case):
    def setUp(self):
        super().setUp()
        self.cache = self.folder / "cache"
        self.env = {"XDG_CACHE_HOME": self.cache}

    def run_it(self, path, *options, code=0):
        return self.candybar("run", "--headless", *options, "--", path, code=code, env=self.env)

    def count_compiles(self):
        """From now on, the compiler notes each source that it is given."""
        wrapper = self.write("my compiler", """#!/bin/sh
for word; do case $word in *.c) basename "$word" >>"$0.log";; esac; done
cc "$@" || exit
if [ -f "$0.after" ]; then sh "$0.after"; rm "$0.after"; fi
""")
        wrapper.chmod(0o755)
        self.env["CC"] = wrapper

    def compiled(self):
        log = self.folder / "my compiler.log"
        names = sorted(log.read_text().split()) if log.exists() else []
        log.unlink(missing_ok=True)
        return names

    def write_three_files(self, name):
        self.write(f"{name}/main.c", source("A + b()", '#include "a.h"\nint b(void);'))
        self.write(f"{name}/a.h", "#define A 1\n")
        self.write(f"{name}/src/{40 * 'd/'}b.c", "int b(void) { return 10; }\n")


@compiles
class Sources(Building):
    def test_one_file_runs_and_its_folder_is_left_alone(self):
        self.write("here/one.c", source("6 * 7"))
        self.write("here/other.c", "not C")
        result = self.run_it("here/one.c")
        self.assertEqual((result.out, result.err), ("42\n", ""))
        self.assertEqual(files_in(self.folder / "here"), ["one.c", "other.c"])

    def test_own_names_beat_libcs_and_ints_wrap(self):
        self.write("own.c", source("step() + (big + 1 < big)", OWN_NAMES + "int big = 2147483647;"))
        self.assertEqual(self.run_it("own.c").out, "42\n")

    def test_only_what_changed_is_compiled_even_under_an_awkward_name(self):
        self.count_compiles()
        self.write_three_files(AWKWARD)
        self.assertEqual((self.run_it(AWKWARD).out, self.compiled()), ("11\n", ["b.c", "main.c"]))
        self.assertEqual((self.run_it(AWKWARD).out, self.compiled()), ("11\n", []))
        self.write(f"{AWKWARD}/src/{40 * 'd/'}b.c", "int b(void) { return 20; }\n")
        self.assertEqual((self.run_it(AWKWARD).out, self.compiled()), ("21\n", ["b.c"]))

        header = self.folder / AWKWARD / "a.h"
        before = header.stat()
        header.write_text("#define A 2\n")
        os.utime(header, ns=(before.st_atime_ns, before.st_mtime_ns))
        self.assertEqual((self.run_it(AWKWARD).out, self.compiled()), ("22\n", ["main.c"]))

    def test_a_save_during_the_compile_is_not_missed(self):
        self.count_compiles()
        self.write("a.c", source("A", '#include "a.h"'))
        self.write("a.h", "#define A 1\n")
        self.write("my compiler.after", "echo '#define A 2' >a.h\n")
        self.assertEqual([self.run_it("a.c").out for _ in range(2)], ["1\n", "2\n"])

    def test_a_removed_source_leaves_the_library(self):
        self.write_three_files("game")
        self.run_it("game")
        shutil.rmtree(self.folder / "game/src")
        self.assertRegex(self.run_it("game", code=2).err, r"undefined .*\bb\b(.|\n)*does not link")

    def test_an_error_is_the_compilers_and_keeps_the_old_library(self):
        self.write("a.c", source(1))
        self.run_it("a.c")
        [library] = self.cache.rglob("*.so")
        for mistake, word in [("nonsense", "nonsense"), ("midp_misspelt()", "midp_misspelt")]:
            self.write("a.c", source(mistake))
            result = self.run_it("a.c", code=2)
            self.assertRegex(result.err, rf"a\.c:7:\d+: error: .*{word}")
            self.assertTrue(result.err.endswith("a.c: does not compile\n"), result.err)
        self.assertEqual(self.run_it(library).out, "1\n")

    def test_a_warning_is_shown_and_the_game_runs(self):
        self.write("a.c", source(1, "static int idle;"))
        result = self.run_it("a.c")
        self.assertEqual(result.out, "1\n")
        self.assertRegex(result.err, r"a\.c:3:\d+: warning: .*idle")

    def test_a_method_may_ignore_its_object(self):
        self.write("a.c", source("frame(NULL)", "static int frame(void *self) { return 2; }"))
        result = self.run_it("a.c")
        self.assertEqual(result.out, "2\n")
        self.assertNotIn("warning", result.err)

    def test_a_missing_compiler_is_named(self):
        self.write("a.c", source(1))
        self.env["CC"] = "no-such-compiler -O2"
        for options in [], ["--sanitize"]:
            self.assertIn("compiler 'no-such-compiler'", self.run_it("a.c", *options, code=2).err)

    def test_a_renamed_folder_keeps_its_descriptor_and_two_are_refused(self):
        self.write("copy/a.c", source('*midp_get_app_property("Level") - 48'))
        self.write("copy/old.jad", "MIDlet-Name: Old\nLevel: 7\n")
        self.assertEqual(self.run_it("copy").out, "7\n")
        self.write("copy/older.jad", "MIDlet-Name: Older\n")
        self.assertIn("copy.jad", self.run_it("copy", code=2).err)

    def test_runs_at_once_share_one_build(self):
        self.count_compiles()
        self.write_three_files("game")
        with ThreadPoolExecutor(4) as pool:
            outputs = list(pool.map(lambda _: self.run_it("game").out, range(4)))
        self.assertEqual((outputs, self.compiled()), (["11\n"] * 4, ["b.c", "main.c"]))

    def test_without_a_cache_it_builds_in_a_private_temporary_folder(self):
        self.write("a.c", source(1))
        self.env = {"XDG_CACHE_HOME": self.write("a file", ""), "TMPDIR": self.folder}
        self.assertEqual(self.run_it("a.c").out, "1\n")
        [fallback] = self.folder.glob("candybar-builds-*")
        fallback.chmod(0o777)
        self.assertIn("set XDG_CACHE_HOME", self.run_it("a.c", code=2).err)

    def test_the_cache_is_bounded_in_projects_libraries_and_bytes(self):
        builds = self.cache / "candybar/builds"

        def add_old(name, age, size=0):
            path = self.write(builds / name, "")
            os.truncate(path, size)
            for each in path, path.parent:
                os.utime(each, (10**6 - age, 10**6 - age))

        for age in range(40):
            add_old(f"old{age:02}/a.so", age)
        self.write("a.c", source(1))
        self.run_it("a.c")
        self.assertEqual(sorted(path.name for path in builds.glob("old*")),
                         [f"old{age:02}" for age in range(31)])

        [library] = builds.glob("*/a-*.so")
        for age in range(10):
            add_old(library.parent / f"{age}.so", age)
        add_old("old01/a.so", 1, size=257 << 20)
        self.run_it("a.c")
        self.assertEqual(sorted(builds.iterdir()), [library.parent, builds / "old00"])
        self.assertEqual(sorted(path.name for path in library.parent.glob("*.so")),
                         [*(f"{age}.so" for age in range(7)), library.name])

    def test_roadrun_from_its_sources_draws_what_the_bundled_one_does(self):
        built, bundled = (self.play(target, "--time", 3000, script="500 tap FIRE\n")
                          for target in (ROOT / "midlets/roadrun", "roadrun"))
        self.assertEqual(built.err, "")
        self.assertGreater(len(set(built.frames)), 10)
        self.assertEqual(built.frames, bundled.frames)


@compiles
class Sanitize(Building):
    def sanitized(self, value, before):
        self.write("a.c", source(value, f"#include <stdlib.h>\n#include <midp/array.h>\n{before}"))
        done = subprocess.run([CANDYBAR, "run", "a.c", "--headless", "--sanitize"], cwd=self.folder,
                              env=environment(**self.env), capture_output=True, text=True,
                              check=False)
        if "has no AddressSanitizer runtime" in done.stderr:
            self.skipTest(done.stderr)
        return done

    def test_findings_fail_the_run_and_name_the_line(self):
        for value, finding in [("cells[four]", "index 4 out of bounds"),
                               ("((int *)midp_array_new(4, 4))[3 - four]", "AddressSanitizer"),
                               ("((char *)calloc(four, 1))[four]", "heap-buffer-overflow|space")]:
            with self.subTest(finding):
                done = self.sanitized(value, "int cells[4]; volatile int four = 4;")
                self.assertEqual((done.returncode, done.stdout), (1, ""), done.stderr)
                self.assertRegex(done.stderr, finding)
                self.assertIn("a.c:9", done.stderr)

    def test_every_index_just_outside_an_array_is_a_finding(self):
        for rules in "false", "true":
            self.write("a.c", "#include <midp/midp.h>\n"
                       "static midp_status start_app(void *self) {\n"
                       "    MIDP_NEW_ARRAY(int, 4);\n"
                       "    volatile int *cells = MIDP_NEW_ARRAY(int, 4);\n"
                       '    return cells[midp_integer_parse_int(midp_get_app_property("At"))]; }\n'
                       f"MIDP_MIDLET(int, .start_app = start_app, .java_rules = {rules});\n")
            for index in 3, 4, -1, -5, -8, -12, -16:
                with self.subTest(f"{rules} {index}"):
                    done = subprocess.run(
                        [CANDYBAR, "run", "a.c", "--headless", "--sanitize", "--property",
                         f"At={index}"], cwd=self.folder, env=environment(**self.env),
                        capture_output=True, text=True, check=False)
                    if "has no AddressSanitizer runtime" in done.stderr:
                        self.skipTest(done.stderr)
                    self.assertEqual("ERROR: AddressSanitizer" in done.stderr, index != 3)

    def test_a_runtime_behind_a_linker_script_is_found(self):
        real = subprocess.check_output(["cc", "-print-file-name=libasan.so"], text=True).strip()
        if b"clang" in subprocess.check_output(["cc", "--version"]) or not os.path.exists(real):
            self.skipTest("cc is not a gcc with libasan")
        if os.path.getsize(real) > 4096:
            self.write("lib/libasan.so", f"INPUT ( {os.path.realpath(real)} )\n")
        self.env["CC"] = f"cc -B{self.folder}/lib"
        done = self.sanitized(1, "")
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "1\n", ""))

    def test_what_java_allows_is_no_finding(self):
        done = self.sanitized("(big + 1 < 0) + (-big << 4) + (calloc(1, 1) != NULL)",
                              "int big = 2147483647;")
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "18\n", ""))


@compiles
class NewGame(Case):
    def check(self, name):
        return subprocess.run(["sh", "--", Path(name, "tests/check.sh"), CANDYBAR], cwd=self.folder,
                              env=environment(), capture_output=True, text=True, check=False)

    def test_its_own_test_passes_until_the_rules_change(self):
        self.candybar("new", "--", AWKWARD)
        done = self.check(AWKWARD)
        self.assertEqual((done.returncode, done.stderr), (0, ""), done.stdout)
        game = self.folder / AWKWARD / "game.c"
        game.write_text(game.read_text().replace("holds_right - app->holds_left", "holds_right"))
        done = self.check(AWKWARD)
        self.assertEqual(done.returncode, 1)
        self.assertIn("+game over with", done.stdout)


@compiles
class NewGameInAWindow(WindowCase):
    def test_real_keys_play_it_to_the_end(self):
        self.candybar("new", "sweets")
        window = self.open("run", "sweets", "--speed", 20, "--seed", 0)
        self.xvfb.xdotool("keydown", "Right")
        window.keys("Return")
        wait_for(lambda: len(set(window.result().frames)) > 100, "the sweets to fall")
        self.xvfb.xdotool("keyup", "Right")
        window.wait_for_event("step 1500")
        result = window.finish()
        self.assertEqual(result.code, 0, result.err)
        self.assertRegex(result.out, r"^game over with \d+ points\n$")


class New(Case):
    def test_the_icon_is_what_its_text_art_says(self):
        subprocess.run([sys.executable, ROOT / "tools/pixel_art.py", "--check",
                        ROOT / "desktop/project/templates"], check=True)

    def test_it_writes_a_project_named_after_its_folder(self):
        self.candybar("new", "games/My Game/")
        project = self.folder / "games/My Game"
        self.assertEqual(files_in(project), [
            ".gitignore", "My_Game.jad", "README.md", "game.c", "meson.build", "res/icon.png",
            "tests/check.sh", "tests/round.expected", "tests/round.script"])
        self.assertIn("MIDlet-Name: My_Game\n", (project / "My_Game.jad").read_text())
        self.assertEqual(os.listdir(self.folder), ["games"])
        self.assertEqual(project.stat().st_mode, project.parent.stat().st_mode)

    def test_an_empty_folder_is_filled_and_stays_the_same_folder(self):
        before = self.folder.stat().st_ino
        self.candybar("new", ".")
        self.assertEqual(self.folder.stat().st_ino, before)
        self.assertEqual([path.name for path in self.folder.glob(".*")], [".gitignore"])
        self.assertTrue((self.folder / "game.c").is_file())

    def test_nothing_is_overwritten_or_left_behind(self):
        self.write("full/.hidden", "mine")
        self.write("file", "mine")
        (self.folder / "dangling").symlink_to("nowhere")
        for name, cause in [("full", "already exists"), ("file", "already exists"),
                            ("dangling", "already exists"), ("file/below", "Not a directory"),
                            ("absent/../full", "No such file"), ("", "No such file"),
                            ("x" * 300, "too long")]:
            with self.subTest(name):
                self.assert_refused(["new", name], name, cause)
                self.assertEqual(sorted(os.listdir(self.folder)), ["dangling", "file", "full"])
        self.assertEqual(files_in(self.folder), ["file", "full/.hidden"])
