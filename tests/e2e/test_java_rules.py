"""Java's rules: beside a JVM, under every compiler, and with a collection at every allocation."""

import functools
import os
import re
import shutil
import subprocess
import unittest

import test_endurance
import test_loops
from harness import (HERE, IS_SANITIZED, MIDLET_FLAGS, ROOT, SCRATCH, Case, compile_midlet,
                     compile_with_tcc, midlet, needs_library)
from scripts import random_play

TWINS = {name.lower(): HERE / "twins" / f"{name}.java"
         for name in ("Flow", "Objects", "Subclasses")}
STRESS = {"CANDYBAR_COLLECT_ALWAYS": 1}
HOURS = float(os.environ.get("CANDYBAR_TEST_HOURS", "0.1"))
COMPILERS = [[name, level, *MIDLET_FLAGS, "-std=c11", "-Wextra", "-Wpedantic", "-Wshadow"]
             for name in ("gcc", "clang") for level in ("-O0", "-O2")]


def expected(twin):
    return (HERE / "twins" / f"{twin}.expected").read_text("utf-8")


def messages(result):
    """With a collection at every allocation, a slow machine can take seconds over one callback.
    The warning about that goes by real time, so it is no part of the run."""
    return re.sub(r"candybar: warning: the midlet seems stuck: .*\n", "", result.err)


def opted_in(source):
    changed, count = re.subn(r"^(MIDP_MIDLET\(.*)\);", r"\1, .java_rules = true);", source,
                             flags=re.M)
    assert count == 1
    return changed


@functools.cache
def star_assault_without_releases():
    """The game as a port from Java would have it."""
    folder = SCRATCH / "starassault"
    shutil.copytree(ROOT / "midlets/starassault", folder)
    for path in folder.glob("*.c"):
        path.write_text(re.sub(r"^ *midp_(array_)?release\(.*\n", "", path.read_text(), flags=re.M))
    main = folder / "star_assault.c"
    main.write_text(opted_in(main.read_text()).replace(
        "save_load(&midlet->save);",
        "MIDP_TRY { save_load(&midlet->save); } MIDP_CATCH (midp_exception, e) { } MIDP_END_TRY;"))
    others = [path for path in folder.glob("*.c") if path != main]
    compile_midlet(main, folder / "starassault.so", "-O1", *others)
    return folder / "starassault.so"


class Twins(Case):
    def test_each_prints_what_java_does_with_a_collection_at_every_allocation(self):
        for twin in TWINS:
            with self.subTest(twin):
                library = compile_midlet(HERE / "twins" / f"{twin}.c", self.folder / "a.so", "-O2")
                result = self.play(library, "--strict", env=STRESS)
                self.assertEqual((result.out, messages(result)), (expected(twin), ""))

    @unittest.skipIf(IS_SANITIZED, "plug-ins would need the runtime's own sanitizers")
    def test_every_compiler_agrees(self):
        for compiler in COMPILERS:
            for twin in TWINS:
                with self.subTest(f"{twin} {compiler[:2]}"):
                    if not shutil.which(compiler[0]):
                        self.skipTest(f"there is no {compiler[0]}")
                    subprocess.run([*compiler, "-shared", "-fPIC", "-Wall", "-Werror",
                                    f"-I{ROOT / 'include'}", HERE / "twins" / f"{twin}.c",
                                    "-o", self.folder / "a.so"], check=True)
                    self.assertEqual(self.play("a.so", env=STRESS).out, expected(twin))

    @unittest.skipIf(IS_SANITIZED or not shutil.which("tcc"), "it needs tcc, and no sanitizer")
    def test_tcc_agrees(self):
        for twin in TWINS:
            with self.subTest(twin):
                source = compile_with_tcc(HERE / "twins" / f"{twin}.c", self.folder)
                self.assertEqual(self.play(source, env=STRESS | {"CC": "tcc"}).out, expected(twin))

    @unittest.skipUnless(shutil.which("javac"), "there is no JDK")
    def test_the_expected_answers_are_javas(self):
        subprocess.run(["javac", "-nowarn", "-d", self.folder, *TWINS.values()], check=True,
                       capture_output=True)
        for twin, source in TWINS.items():
            out = subprocess.check_output(
                ["java", "-XX:-ShowCodeDetailsInExceptionMessages", "-Dfile.encoding=UTF-8",
                 "-Dstdout.encoding=UTF-8", "-cp", self.folder, source.stem], encoding="utf-8")
            # OpenJDK 21 words this message in another way than 17.
            out = re.sub(r"(StringIndex\w+): Index (\d+) out of bounds for length \d+",
                         r"\1: String index out of range: \2", out)
            self.assertEqual(out, expected(twin))

    @unittest.skipIf(IS_SANITIZED or not shutil.which("c++"), "it needs a plain C++ compiler")
    def test_the_macros_work_in_cplusplus(self):
        subprocess.run(["c++", "-std=c++20", "-O2", "-shared", "-fPIC", "-Wall", "-Wpedantic",
                        "-Werror", f"-I{ROOT / 'include'}", HERE / "midlets/java_rules.cpp",
                        "-o", self.folder / "a.so"], check=True)
        self.assertEqual(self.play("a.so", "--strict", env=STRESS).out,
                         "[[I [Ljava.lang.String; 7 ab\nfinally\n/ by zero\n")


class Games(Case):
    memory_at = test_endurance.Endurance.memory_at

    def test_every_loop_style_takes_the_same_course(self):
        source = self.write("loops.c", opted_in((HERE / "midlets/loops.c").read_text()))
        library = compile_midlet(source, self.folder / "loops.so")
        for style in test_loops.STYLES:
            with self.subTest(style):
                options = "--strict", "--property", f"Style={style}", "--time", 400
                old = self.play(midlet("loops"), *options, script=test_loops.SCRIPT)
                new = self.play(library, *options, script=test_loops.SCRIPT, env=STRESS)
                self.assertEqual((new.trace, messages(new)), (old.trace, ""))

    @needs_library("sonivox")
    def test_star_assault_without_its_releases_looks_and_sounds_the_same(self):
        def play(target, name, **keywords):
            result = self.play(target, "--seed", 2, "--time", 60000, "--strict", "--wav", name,
                               "--data", f"{name}-data", script=random_play(60000), **keywords)
            return result.trace, messages(result), (self.folder / name).read_bytes()

        old = play("starassault", "old.wav")
        self.assertGreater(len(old[0]), 2000)
        self.assertTrue(play(star_assault_without_releases(), "new.wav", env=STRESS) == old)

    @unittest.skipIf(IS_SANITIZED, "a sanitizer keeps freed memory")
    def test_its_memory_stays_flat(self):
        end = int(HOURS * 3600000)
        early, late = self.memory_at(star_assault_without_releases(), random_play(end + 120000),
                                     [end // 4, end])
        print(f"{early} KiB at {end // 4} ms, {late} KiB at {end} ms")
        # Until its first collection, the heap fills with up to 2 MiB of garbage.
        self.assertLess(late - early, 2048 + 512)

    @unittest.skipIf(IS_SANITIZED, "a sanitizer keeps freed memory")
    def test_a_port_that_litters_has_flat_memory(self):
        library = compile_midlet(HERE / "midlets/littering.c", self.folder / "a.so",
                                 "-DJAVA_RULES=true")
        early, late = self.memory_at(library, "", [1000000, 7200000])
        self.assertLess(late - early, 256)
        self.assertEqual((self.folder / "err").read_text(), "")


class OldRules(Case):
    def test_a_port_that_litters_is_told_early_and_once(self):
        self.assertEqual(self.play(midlet("littering"), "--time", 60000).err, "")
        for time in 120000, 600000:
            lines = self.play(midlet("littering"), "--time", time).err.splitlines()
            self.assertEqual(len(lines), 1)
            for part in "of Random", "of array", "of Graphics", ".java_rules = true":
                self.assertIn(part, lines[0])

    def test_with_length_evaluates_its_array_once(self):
        for compiler in [["cc"]] if IS_SANITIZED else COMPILERS:
            with self.subTest(compiler[:2]):
                if not shutil.which(compiler[0]):
                    self.skipTest(f"there is no {compiler[0]}")
                subprocess.run([*compiler, "-shared", "-fPIC", f"-I{ROOT / 'include'}",
                                HERE / "midlets/littering.c", "-o", self.folder / "a.so"],
                               check=True)
                self.assertEqual(self.play("a.so", "--time", 1).out,
                                 "1 of 1\n2 of 2\n3 of 3\n4 of 4\n")

    def test_no_macro_names_an_argument_twice_where_it_is_evaluated(self):
        listing = subprocess.check_output(
            ["cc", "-E", "-dM", f"-I{ROOT / 'include'}", ROOT / "include/midp/midp.h"], text=True)
        macros = re.findall(r"#define ((?:midp|MIDP)_\w+)\((.*?)\) (.*)", listing)
        self.assertGreater(len(macros), 200)
        nested = r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
        unevaluated = rf"(?:sizeof \*?|sizeof|__typeof__){nested}|_Generic\(\w*{nested}"
        twice = {name for name, parameters, body in macros
                 for parameter in parameters.replace("...", "__VA_ARGS__").split(",")
                 if parameter not in ("", "type", "base", "name", "X") and name != "MIDP_PRINTF"
                 and len(re.findall(rf"\b{parameter}\b", re.sub(unevaluated, "", body))) > 1}
        # The test above holds these two to evaluating it once.
        self.assertEqual(twice, {"MIDP_WITH_LENGTH", "MIDP_SHARED_ARRAY"})

    def test_an_exception_without_the_rules_ends_the_run_and_says_why(self):
        source = self.write("a.c", """#include <midp/midp.h>
            static midp_status start_app(void *self) { return MIDP_AT(MIDP_NEW_ARRAY(int, 1), 1); }
            MIDP_MIDLET(int, .start_app = start_app);""")
        result = self.play(compile_midlet(source, self.folder / "a.so"), code=1)
        self.assertIn("Index 1 out of bounds for length 1, at start_app", result.err)
        self.assertIn(".java_rules = true", result.err)
