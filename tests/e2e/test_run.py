"""`candybar run` and `list`: plug-ins, options, exit codes and signals."""

import shutil
import signal
import subprocess
import unittest

from harness import (CANDYBAR, HERE, RAW_SIGNALS, ROOT, Case, compile_midlet, environment,
                     has_library, midlet)


class Running(Case):
    def test_ticks_end_with_the_pending_paint(self):
        result = self.play(midlet("faulty"), "--ticks", 3, "--time", 5000)
        self.assertEqual(result.events("step", "paint", "destroyApp")[-3:],
                         ["200 step 3", "200 paint", "200 destroyApp true"])
        self.assertEqual(self.play(midlet("faulty"), "--ticks", 0).events("step"), [])

    def test_a_repaint_never_delays_a_step(self):
        result = self.play(midlet("faulty"), "--time", 1000, "--fps", 4)
        self.assertEqual(len(result.events("step")), 11)
        self.assertEqual(result.events("paint"), [f"{time} paint" for time in range(0, 1001, 250)])

    def test_the_screenshot_has_the_canvas_above_the_bar(self):
        picture = self.screenshot(midlet("faulty"), "--ticks", 5, "--screen", "100x60")
        self.assertEqual((picture.width, picture.at(0, 0), picture.at(99, 59)), (100, 5, 5))
        self.assertNotEqual(picture.at(0, 60), 5)

    def test_the_trace_and_the_midlet_share_stdout_in_order(self):
        self.write("keys", "150 press FIRE")
        result = self.candybar("run", midlet("faulty"), "--headless", "--time=150", "--trace", "-",
                               "--input", "keys", "--property", "MIDlet-Name=A=B")
        self.assertTrue(result.out.endswith(
            "150 keyPressed -5\nA=B: 2 steps\n150 destroyApp true\n"))

    def test_a_mistake_warns_once_or_stops_strict(self):
        script = "0 tap 7\n100 tap 7\n200 quit"
        warnings = self.play(midlet("faulty"), script=script).err.splitlines()
        self.assertEqual(len(warnings), 1)
        self.assertIn("midp_graphics_fill_rect: NullPointerException", warnings[0])
        stopped = self.play(midlet("faulty"), "--strict", script=script, code=1)
        self.assertEqual(stopped.trace[-1], (0, "keyPressed 55"))

    def test_a_failed_construct_says_why(self):
        result = self.play(midlet("faulty"), "--property", "Fail=1", code=1)
        self.assertRegex(result.err, "construct failed: .*IOException.*/ship.png")

    def test_a_deadlock_says_who_waits_for_what(self):
        result = self.play(midlet("faulty"), script="0 tap 6", code=1)
        self.assertIn("Thread-0 waits for a monitor held by Thread-1", result.err)
        self.assertIn("Thread-1 waits for a monitor held by Thread-0", result.err)

    def test_a_crash_names_its_callback_and_stays_a_crash(self):
        for key, number in (("1", signal.SIGSEGV), ("2", signal.SIGABRT), ("4", signal.SIGSEGV)):
            result = self.play(midlet("faulty"), script=f"0 tap {key}", code=-number,
                               env=RAW_SIGNALS)
            self.assertIn(f"crashed in keyPressed: {number.name}; --sanitize", result.err)

    def test_a_platform_request_is_only_reported(self):
        result = self.play(midlet("faulty"), script="0 tap 8\n1 quit")
        self.assertIn("http://example.org/%s (not opened)", result.err)

    def start(self, script):
        process = subprocess.Popen(
            [CANDYBAR, "run", midlet("faulty"), "--headless", "--trace", "-", "--input",
             self.write("keys", script)],
            env=environment(), stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.addCleanup(process.kill)
        return process

    def test_signals_end_in_destroy_app(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            process = self.start("")
            process.stdout.readline()
            process.send_signal(number)
            self.assertTrue(process.communicate(timeout=60)[0].endswith(" destroyApp true\n"))
            self.assertEqual(process.returncode, 0)

    def test_a_spin_is_reported_and_can_be_ended(self):
        process = self.start("0 tap 5")
        self.assertIn("stuck: keyPressed", process.stderr.readline())
        process.terminate()
        self.assertIn("without destroyApp", process.communicate(timeout=60)[1])
        self.assertEqual(process.returncode, 1)

    @unittest.skipUnless(shutil.which("c++"), "there is no C++ compiler")
    def test_a_midlet_can_be_cplusplus(self):
        subprocess.run(
            ["c++", "-std=c++20", "-shared", "-fPIC", "-fvisibility=hidden", "-Wall", "-Wextra",
             "-Wpedantic", "-Werror", f"-I{ROOT}/include", HERE / "midlets/cplusplus.cpp", "-o",
             self.folder / "plus.so"], check=True)
        self.assertEqual(self.play("plus.so").out, "176 1 1\n")

    def test_a_wrong_class_does_not_compile(self):
        for argument, compiles in (("midp_list", True), ("midp_image", False)):
            source = self.write("cast.c", "#include <midp/midp.h>\n"
                                f"void show({argument} *x) {{ midp_display_set_current(x); }}")
            done = subprocess.run(["cc", "-fsyntax-only", f"-I{ROOT}/include", source],
                                  capture_output=True, check=False)
            self.assertEqual(done.returncode == 0, compiles)


class Finding(Case):
    def install(self, folder, descriptor):
        name = folder.split("/")[-1]
        self.write(f"{folder}/{name}.jad", descriptor)
        shutil.copy(midlet("faulty"), self.folder / folder / f"{name}.so")

    def test_list_reads_descriptors_from_every_path(self):
        self.install("one/zebra", "MIDlet-Name: Z\tZ\nMIDlet-Version: 2.1")
        self.install("two/aardvark", "MIDlet-Name: A")
        self.install("two/broken", "oops")
        result = self.candybar("list", "--path", "one", env={"CANDYBAR_PATH": ":two"})
        lines = result.out.splitlines()
        self.assertEqual((lines[0], lines[-1]), ("aardvark\tA\t", "zebra\tZ Z\t2.1"))
        self.assertIn("roadrun", [line.split("\t")[0] for line in lines])
        self.assertIn("broken.jad:1", result.err)

    def test_the_first_of_two_with_one_id_wins(self):
        self.install("one/twin", "MIDlet-Name: First")
        self.install("two/twin", "MIDlet-Name: Second")
        result = self.play("twin", "--path", "one", "--path", "two", "--time", 0, script="0 tap UP")
        self.assertEqual(result.out, "First: 0 steps\n")
        self.assertIn("using one/twin, not two/twin", result.err)

    def test_a_folder_runs_even_when_renamed(self):
        self.install("old", "MIDlet-Name: Old")
        (self.folder / "old").rename(self.folder / "it's new")
        self.assertEqual(self.play("it's new/", "--time", 0, script="0 tap UP").out,
                         "Old: 0 steps\n")

    def test_a_folder_may_have_a_name_that_dlopen_would_replace(self):
        for folder in ("$LIB", "$ORIGIN", "${PLATFORM}"):
            self.install(f"{folder}/game", "MIDlet-Name: Here")
            self.assertEqual(self.play(f"{folder}/game", "--time", 0, script="0 tap UP").out,
                             "Here: 0 steps\n")

    def test_bad_plug_ins_are_refused(self):
        def build(name, text):
            return compile_midlet(self.write(f"{name}.c", text), self.folder / f"{name}.so")

        midlet_header = "#include <midp/midlet.h>\n"
        self.write("c/c.c", "")
        self.install("nameless", "MIDlet-Version: 1")
        self.install("garbled", "MIDlet-Name: G\n\nwhat")
        cases = {
            "nosuch": ("no such midlet", "collisiontest", "roadrun"),
            "missing.so": ("No such file",),
            self.write("old.jar", "PK"): ("not a JAR" if has_library("zip") else "libzip",),
            self.write("lone.jad", "MIDlet-Name: Old"): ("lone.jar", "not in the same folder"),
            self.write("c/c.jad", "MIDlet-Name: C"): ("only a descriptor", "folder"),
            self.write("text.so", "hello" * 20): ("cannot be loaded",),
            self.write("cut.so", midlet("faulty").read_bytes()[:5000]): ("cut short",),
            build("plain", "int answer = 42;"): ("not a midlet",),
            build("future", midlet_header + "const midp_midlet_definition midp_midlet = "
                  "{.abi_version = MIDP_ABI_VERSION + 1};"): ("ABI version", "newer"),
            build("typo", midlet_header + "midp_status midp_nope(void *);\n"
                  "MIDP_MIDLET(int, .construct = midp_nope);"): ("midp_nope",),
            "nameless": ("nameless.jad", "MIDlet-Name"),
            "garbled": ("garbled.jad:3",),
        }
        for target, words in cases.items():
            with self.subTest(target):
                self.assert_refused(["run", target, "--headless"], target, *words)

    def test_bad_options_are_refused(self):
        self.write("keys", "# ok\n10 wiggle")
        for options in (["--nope"], ["--ticks"], ["--ticks", "-1"], ["--time", "1s"],
                        ["--fps", "0"], ["--seed", "9" * 20], ["--screen", "10"],
                        ["--screen", "99999x99999"],
                        ["--scale", "x"], ["--speed", "nan"], ["--property", "novalue"],
                        ["--headless=yes"], ["--path", "nowhere"], ["--trace", "no/where"],
                        ["--screenshot", "no/where.png"], ["--font", "keys"], ["extra"]):
            with self.subTest(options):
                self.assert_refused(["run", "roadrun", "--headless", *options],
                                    options[0].split("=")[0])
        self.assert_refused(["run", "roadrun", "--headless", "--input", "keys"], "keys:2", "wiggle")
        self.assert_refused(["run"], "MIDLET")
        self.assert_refused(["dance"], "dance")
        self.assert_refused(["run", "roadrun"], "--headless")

    def test_an_output_never_replaces_an_input(self):
        keys = self.write("keys", "5 quit")
        for option in ("--record", "--trace", "--screenshot", "--gif", "--wav"):
            self.assert_refused(["run", "roadrun", "--headless", "--input", "keys", option, keys],
                                keys)
        self.assertEqual(keys.read_text(), "5 quit")

    def shell(self, command):
        return subprocess.run(["sh", "-c", command, "sh", CANDYBAR, midlet("faulty")],
                              cwd=self.folder, env=environment(), capture_output=True, text=True,
                              check=False)

    def test_a_full_stdout_is_a_failure(self):
        done = self.shell('"$1" list >/dev/full')
        self.assertEqual((done.returncode, done.stderr),
                         (1, "candybar: stdout: No space left on device\n"))

    def test_each_output_that_is_lost_is_named(self):
        for name in "trace", "shot.png", "sound.wav":
            (self.folder / name).symlink_to("/dev/full")
        done = self.shell('"$1" run "$2" --headless --time 9 --trace trace --screenshot shot.png '
                          '--wav sound.wav')
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r"trace: No space.*\n.*shot.png: No space.*\n.*sound.wav: No")

    def test_what_is_meant_for_a_closed_stream_goes_into_no_file(self):
        self.write("keys", "0 tap UP\n0 tap 7\n9 quit")
        done = self.shell('"$1" run "$2" --headless --input keys --trace trace --record run '
                          '<&- >&- 2>&-')
        self.assertEqual(done.returncode, 0)
        written = (self.folder / "trace").read_text() + (self.folder / "run").read_text()
        self.assertNotRegex(written, "steps|NullPointer")

    def test_each_output_needs_a_file_of_its_own(self):
        run = ["run", "roadrun", "--headless", "--ticks", 1]
        self.assert_refused([*run, "--trace", "new", "--record", "new"], "new: two outputs")
        self.write("old.png", "kept")
        self.assert_refused([*run, "--screenshot", "old.png", "--wav", "./old.png"], "two outputs")
        for option in ("--input", "--record", "--screenshot", "--gif", "--wav"):
            self.assert_refused([*run, option, "-"], "only --trace")
        files = {path.name: path.read_text() for path in self.folder.iterdir()}
        self.assertEqual(files, {"old.png": "kept"})
        self.candybar(*run, "--trace", "/dev/null", "--screenshot", "/dev/null")

    def test_help_and_version_work_everywhere(self):
        for command in ([], ["run"], ["list"], ["run", "--ticks"], ["--nonsense"]):
            self.assertIn("--screenshot", self.candybar(*command, "--help").out)
            self.assertRegex(self.candybar(*command, "--version").out,
                             r"^candybar \d+\.\d+\.\d+\n$")
