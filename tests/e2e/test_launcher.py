"""The launcher: one process per midlet, and no fault in one that takes it down."""

import os
import resource
import shutil
import signal
import subprocess
import unittest
import wave

from harness import (CANDYBAR, IS_SANITIZED, RAW_SIGNALS, Case, children_of, environment, is_alive,
                     midlet, own_memory, stand_in)
from xvfb import wait_for

ROUNDS = int(os.environ.get("CANDYBAR_TEST_ROUNDS", "40"))


class Launcher(Case):
    def setUp(self):
        super().setUp()
        # These IDs come before the bundled midlets' in the menu.
        for midlet_id, name in (("aa", "A"), ("bb", "B"), ("bc", "C")):
            descriptor = self.write(f"games/{midlet_id}/{midlet_id}.jad", f"MIDlet-Name: {name}")
            shutil.copy(midlet("faulty"), descriptor.with_suffix(".so"))

    def launch(self, script, *options, **keywords):
        return self.play(None, "--path", "games", *options, script=script, **keywords)

    def test_each_midlet_is_found_where_it_was_left(self):
        result = self.launch("0 open aa\n250 home\n1000 open bb\n1450 open bc\n1500 home\n"
                             "9000 open aa\n9000 tap UP\n9100 tap UP\n"
                             "9500 open bb\n9500 tap UP\n9600 open bc\n9600 tap UP\n9650 quit")
        self.assertEqual(result.out, "A: 3 steps\nA: 3 steps\nB: 5 steps\nC: 1 steps\n")
        self.assertEqual([event for time, event in result.trace if time == 250][:3],
                         ["home", "hideNotify", "pauseApp"])
        self.assertIn((9100, "step 4"), result.trace)
        self.assertEqual(result.events("ended"),
                         ["9650 ended bc", "9650 ended aa", "9650 ended bb"])
        self.assertEqual(result.err, "")

    def test_home_lets_a_slow_pause_app_finish(self):
        result = self.launch("0 open aa\n250 open bb\n250 tap UP\n260 quit", "--property", "Save=1")
        self.assertEqual(result.out, "A: saved\nB: 0 steps\n")

    def test_ticks_count_pictures_that_nobody_wants(self):
        self.write("keys", "0 open aa\n150 tap UP\n5000 tap UP\n6000 quit")
        result = self.candybar("--headless", "--path", "games", "--input", "keys", "--ticks", 10)
        self.assertEqual(result.out, "A: 2 steps\n")

    def test_the_key_that_opened_a_midlet_does_not_repeat_in_the_menu(self):
        result = self.launch("0 press FIRE\n2000 quit")
        self.assertEqual(result.events("open", "keyRepeated"), ["0 open aa"])

    def test_a_reader_that_leaves_ends_the_launcher_and_is_no_crash(self):
        reader, writer = os.pipe()
        os.close(reader)
        done = subprocess.run(
            [CANDYBAR, "--headless", "--path", "games", "--input",
             self.write("keys", "0 open aa\n5 tap UP")],
            cwd=self.folder, env=environment(), stdout=writer, stderr=subprocess.PIPE, timeout=60)
        os.close(writer)
        self.assertEqual((done.returncode, done.stderr), (0, b""))

    def test_a_midlet_runs_as_it_does_alone(self):
        script = "{0} tap FIRE\n{1} tap UP\n{2} quit"
        alone = self.play("roadrun", script=script.format(0, 500, 2000))
        launched = self.launch("700 open roadrun\n" + script.format(700, 1200, 2700))
        own = [(time - 700, event) for time, event in launched.trace if time >= 700]
        self.assertEqual(own[1:len(alone.trace)], alone.trace[:-1])

    def test_quitting_returns_to_the_menu_and_the_next_start_is_fresh(self):
        result = self.launch("0 tap FIRE\n550 tap 0\n1000 tap FIRE\n1150 tap UP\n1300 quit")
        self.assertEqual(result.events("open", "ended")[:3],
                         ["0 open aa", "550 ended aa", "1000 open aa"])
        self.assertEqual(result.out, "A: 2 steps\n")
        self.assertEqual(len(result.events("keyReleased")), 3)

    def test_the_menu_closes_restarts_and_changes_device(self):
        devices = [line.split()[0] for line in self.candybar("devices").out.splitlines()]
        steps = "1100 tap DOWN\n" * (1 + devices.index("motorola-v300"))
        result = self.launch("0 tap DOWN\n100 command Open\n400 home\n500 command Restart\n"
                             "500 tap UP\n600 home\n700 command Close\n800 command About\n"
                             f"900 command Back\n1000 command Device\n{steps}"
                             "1300 tap FIRE\n1400 tap SOFT1\n1500 home\n1600 command Exit")
        self.assertEqual(result.events("open", "ended"),
                         ["100 open bb", "500 ended bb", "500 open bb", "700 ended bb",
                          "1300 open bb", "1600 ended bb"])
        self.assertIn("B: 0 steps", result.out)
        self.assertIn("1400 keyPressed 21", result.events("keyPressed"))  # the Motorola's

    def test_a_fault_is_named_and_harms_no_other(self):
        faults = {"1": "crashed in keyPressed: SIGSEGV", "2": "crashed in keyPressed: SIGABRT",
                  "3": "called exit(0) in keyPressed", "4": "crashed in keyPressed: SIGSEGV",
                  "5": "hung in keyPressed", "6": "failed: ", "9": "hung in keyPressed"}
        for key, words in faults.items():
            with self.subTest(words):
                result = self.launch(f"0 open bb\n250 open aa\n300 tap {key}\n400 open bb\n"
                                     "400 tap UP\n450 open aa\n450 tap UP\n460 quit",
                                     env=RAW_SIGNALS)
                self.assertEqual(len(result.events("crashed")), 1)
                self.assertIn(" crashed aa", result.events("crashed")[0])
                self.assertIn(f"aa: A {words}", result.err)
                self.assertEqual(result.out, "B: 3 steps\nA: 0 steps\n")

    def test_a_broken_midlet_gives_its_reason_and_hides_no_other(self):
        self.write("games/aa/aa.so", "not a library at all, however long it goes on " * 5)
        self.write("games/bb/bb.jad", "oops")
        result = self.launch("0 open aa\n100 open bb\n200 open bc\n200 tap UP\n300 quit")
        self.assertEqual(result.events("crashed"), ["0 crashed aa", "100 crashed bb"])
        self.assertIn("cannot be loaded", result.err)
        self.assertIn("bb.jad:1", result.err)
        self.assertEqual(result.out, "C: 0 steps\n")

    def test_a_lack_of_shared_memory_is_named(self):
        result = self.launch("0 open aa\n100 quit", env=stand_in("no_shared_memory"))
        self.assertIn("could not be started: no shared memory: No space left", result.err)

    @unittest.skipIf(IS_SANITIZED, "a sanitizer needs descriptors of its own")
    def test_a_lack_of_descriptors_is_named(self):
        keys = self.write("keys", "0 open aa\n100 quit")
        refusals = 0
        for most in range(6, 20):
            said = subprocess.run(
                [CANDYBAR, "--path", self.folder / "games", "--headless", "--input", keys],
                env=environment(), stdin=subprocess.DEVNULL, capture_output=True, text=True,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (most, most)),
                timeout=120, check=False).stderr
            self.assertRegex(said, r"\A\Z|Too many open files", most)
            refusals += said != ""
        self.assertEqual(said, "")
        self.assertGreater(refusals, 0)

    def test_a_path_opens_and_an_unknown_id_is_refused(self):
        result = self.launch(f"0 open {midlet('faulty')}\n150 home\n200 open {midlet('faulty')}\n"
                             "200 tap UP\n250 quit")
        self.assertEqual(result.out, "nameless: 2 steps\n")
        self.write("keys", "0 home\n5 open nosuch")
        self.assert_refused(["--headless", "--input", "keys"], "keys:2", "nosuch", "roadrun")

    def test_outputs_follow_the_launchers_clock(self):
        picture = self.screenshot(None, "--path", "games", "--wav", "out.wav", "--time", 2000,
                                  script="100 open roadrun\n200 tap FIRE\n900 home\n1500 open aa")
        self.assertEqual(picture.at(0, 0), 6)
        with wave.open(str(self.folder / "out.wav")) as sound:
            self.assertAlmostEqual(sound.getnframes() / sound.getframerate(), 2, delta=0.01)

    def start(self, script):
        """Its trace is a pipe, so it can run no further ahead of the test than that holds."""
        process = subprocess.Popen(
            [CANDYBAR, "--headless", "--path", "games", "--trace", "-", "--input",
             self.write("keys", script)],
            cwd=self.folder, env=environment(), stdout=subprocess.PIPE, text=True)
        self.addCleanup(process.stdout.close)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def read_until(self, process, ending):
        self.assertTrue(any(line.endswith(ending + "\n") for line in process.stdout))

    def test_no_child_outlives_a_killed_launcher(self):
        process = self.start("0 open aa\n10 open bb\n20 press 5")
        self.read_until(process, "keyPressed 53")
        children = children_of(process.pid)
        self.assertEqual(len(children), 2)
        process.kill()
        wait_for(lambda: not any(map(is_alive, children)), "its children to go")

    def test_a_signal_destroys_every_midlet(self):
        process = self.start("0 open aa\n10 open bb")
        self.read_until(process, "open bb")
        process.send_signal(signal.SIGTERM)
        rest = process.stdout.read()
        self.assertEqual((process.wait(), rest.count("destroyApp true"), rest.count("ended")),
                         (0, 3, 2))

    @unittest.skipIf(IS_SANITIZED, "a sanitizer keeps freed memory")
    def test_opening_and_closing_leaves_nothing_behind(self):
        def footprint(rounds):
            script = "".join(f"{200 * i} open aa\n{200 * i + 100} tap 0\n" for i in range(rounds))
            process = self.start(script + f"{200 * rounds} open bb")
            self.read_until(process, "step 2000")
            return (len(os.listdir(f"/proc/{process.pid}/fd")), len(children_of(process.pid)),
                    own_memory(process.pid))

        few, many = footprint(3), footprint(ROUNDS)
        self.assertEqual(many[:2], few[:2])
        self.assertLess(many[2] - few[2], 256)
