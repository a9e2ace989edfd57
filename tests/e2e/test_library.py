"""libcandybar stands alone: a small host plays a game with it, and debuggers see inside."""

import re
import shutil
import subprocess
import unittest

from harness import BUILD, CANDYBAR, IS_SANITIZED, ROOT, Case, environment, midlet

LIBRARY = BUILD / "libcandybar.so"
EXAMPLES_KEYS = "500 tap FIRE\n" + "".join(f"{at} tap UP\n" for at in range(1000, 10000, 1000))


def output_of(*command):
    done = subprocess.run(list(map(str, command)), env=environment(), text=True, check=False,
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, timeout=120)
    return done.stdout


def needs(program):
    return unittest.skipUnless(shutil.which(program) and not IS_SANITIZED,
                               f"needs {program}, and a build with no sanitizer")


class Library(Case):
    def test_the_example_host_shows_the_programs_pictures(self):
        self.assertLess(len((ROOT / "examples/host.c").read_text().splitlines()), 100)
        expected = self.play("roadrun", "--time", 10000, script=EXAMPLES_KEYS).events("frame")
        self.assertGreater(len(expected), 200)
        for host in ("host", "host-static"):
            done = subprocess.run([BUILD / "examples" / host, ROOT / "midlets/roadrun/res"],
                                  capture_output=True, text=True, check=True)
            self.assertEqual(done.stdout.splitlines(), expected)
            self.assertGreater(int(re.search(r"(\d+) ms of sound", done.stderr)[1]), 100)

    def test_it_links_neither_sdl_nor_libzip(self):
        needed = re.findall(r"NEEDED.*\[(.*)\]", output_of("readelf", "-d", LIBRARY))
        self.assertIn("libc.so.6", needed)
        self.assertEqual([name for name in needed if re.search("SDL|zip", name)], [])

    @unittest.skipIf("cb_thread_fibers" in (BUILD / "runtime/config.h").read_text(),
                     "built to run on threads")
    def test_it_uses_no_threads_signals_plug_ins_or_proc(self):
        used = re.findall(r" U (\w+)", output_of("nm", "-D", LIBRARY))
        self.assertIn("malloc", used)
        unwanted = r"pthread_|sem_|sig|raise|kill|dl(open|sym|addr)|fork|exec|posix_spawn"
        self.assertEqual([name for name in used if re.match(unwanted, name)], [])
        self.assertNotIn("/proc/", output_of("strings", "-d", LIBRARY))


class Debuggers(Case):
    @needs("gdb")
    def test_gdb_shows_the_stack_of_every_thread(self):
        stacks = output_of("gdb", "-batch", "-nx", "-iex", "set debuginfod enabled off",
                           "-ex", "set breakpoint pending on", "-ex", "break key_pressed",
                           "-ex", "run", "-ex", "thread apply all bt", "--args", CANDYBAR, "run",
                           midlet("loops"), "--property", "Style=several-threads", "--headless",
                           "--input", self.write("keys", "100 tap UP"))
        if "ptrace" in stacks:
            self.skipTest("this system allows no debugger")
        for function, count in (("key_pressed", 1), ("play_frame", 1), ("help_out", 2)):
            self.assertEqual(len(re.findall(rf"^#\d+ .*{function} .*loops.c:\d+", stacks, re.M)),
                             count, stacks)

    @needs("valgrind")
    def test_valgrind_names_the_line_and_nothing_else(self):
        report = output_of("valgrind", "-q", CANDYBAR, "run", midlet("faulty"), "--headless",
                           "--input", self.write("keys", "300 tap 1"))
        self.assertRegex(report, r"Invalid write of size 4\n.*key_pressed \(faulty.c:\d+\)")
        self.assertEqual(len(re.findall("Invalid|uninitialised|switching stacks", report)), 1)
