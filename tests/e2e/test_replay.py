"""Recordings: a run is written down, and plays again to the same pictures and sound."""

import re
import shlex
import subprocess

from harness import HERE, RAW_SIGNALS, Case, compile_midlet, environment, midlet, needs_library

SCRIPT = "100 tap UP\n300 pause\n450 resume\n500 tap 5\n600 pointer down 3 4\n700 type \" a \"\n"
FIXTURE = HERE / "data/recording-version-1.txt"
STEPS_THAT_RUN_LATE = """
#include <midp/midp.h>
static void step(void *steps) { midp_thread_sleep((*(int *)steps)++ ? 16 : 0); }
static midp_status construct(void *steps) { return midp_game_thread_start(10, step, steps); }
MIDP_MIDLET(int, .construct = construct);
"""


@needs_library("sqlite")
class Replay(Case):
    def record(self):
        self.play(midlet("entangled"), "--data", "saves", "--time", 200, script="0 tap 1\n99 tap 2")
        return self.play(midlet("entangled"), "--data", "saves", "--record", "run.txt",
                         "--seed", -7, "--device", "siemens-s65", "--fps", 20, "--property",
                         "Salt=a b=%\n#é",
                         "--wav", "first.wav", "--time", 1000, script=SCRIPT)

    def test_the_recording_alone_replays_the_run(self):
        first = self.record()
        self.assertEqual(first.out, "3 presses\n4 presses\n")
        saved = {path: path.read_bytes() for path in (self.folder / "saves").iterdir()}
        second = self.play(midlet("entangled"), "--input", "run.txt", "--data", "saves",
                           "--wav", "second.wav", "--record", "again.txt")
        self.assertEqual((second.trace, second.out, second.err),
                         (first.trace, first.out, first.err))
        for one, other in (("first.wav", "second.wav"), ("run.txt", "again.txt")):
            self.assertEqual((self.folder / one).read_bytes(), (self.folder / other).read_bytes())
        self.assertEqual({path: path.read_bytes() for path in (self.folder / "saves").iterdir()},
                         saved)
        self.assertTrue((self.folder / "run.txt").read_text().endswith("\n1000 quit\n"))

    def test_a_run_that_ticks_ended_replays_with_no_extra_step(self):
        source = self.write("hurried.c", STEPS_THAT_RUN_LATE)
        hurried = compile_midlet(source, self.folder / "hurried.so")
        endings = {0: "0 ticks 0\n0 quit\n", 1: "0 quit\n", 3: "42 ticks 3\n42 quit\n"}
        for ticks, ending in endings.items():
            with self.subTest(ticks=ticks):
                first = self.play(hurried, "--ticks", ticks, "--record", "run.txt")
                self.assertEqual(len(first.events("step")), ticks)
                self.assertEqual((self.folder / "run.txt").read_text().split("begin\n")[1], ending)
                self.assertEqual(self.play(hurried, "--input", "run.txt").trace, first.trace)

    def test_a_departure_is_reported_once(self):
        self.record()
        self.write("edited.txt",
                   (self.folder / "run.txt").read_text().replace("press 5", "press 6"))
        warnings = re.findall(r"departs from the recording at (\d+) ms",
                              self.play(midlet("entangled"), "--input", "edited.txt").err)
        self.assertEqual(len(warnings), 1)
        self.assertIn(int(warnings[0]), range(500, 700))

    def test_a_version_1_recording_still_plays(self):
        result = self.play(midlet("entangled"), "--input", FIXTURE)
        self.assertEqual(result.out, "3 presses\n4 presses\n")
        self.assertNotIn("departs", result.err)
        self.assertEqual(result.trace[-1], (1000, "destroyApp true"))

    def test_a_damaged_recording_is_refused_with_its_line(self):
        lines = FIXTURE.read_text().splitlines()

        def number_of(start):
            return next(i for i, line in enumerate(lines, 1) if line.startswith(start))

        damage = {
            "candybar-recording": ("candybar-recording 3", "newer"),
            "seed": ("seed many", "not a valid seed"),
            "fps": ("speed 3", "does not belong"),
            "device canvas": ("device canvas 0x0", "WIDTHxHEIGHT"),
            "property": ("property A=%zz", "KEY=VALUE"),
            "records": ("records 00" + lines[number_of("records") - 1][8:], "not a snapshot"),
            "100 press": ("100 pre", "not an event"),
        }
        for start, (replacement, words) in damage.items():
            with self.subTest(start):
                number = number_of(start)
                self.write("bad.txt",
                           "\n".join(lines[:number - 1] + [replacement] + lines[number:]))
                self.assert_refused(
                    ["run", midlet("entangled"), "--headless", "--input", "bad.txt"],
                    f"bad.txt:{number}:", words)
        self.write("bad.txt", "\n".join(lines[:4]))
        self.assert_refused(["run", "roadrun", "--headless", "--input", "bad.txt"], "bad.txt:4:",
                            "cut")


class Crashes(Case):
    def test_a_crash_in_the_launcher_leaves_a_command_that_repeats_it(self):
        library = self.write("it's here/my game.so", midlet("faulty").read_bytes())
        state = {"XDG_STATE_HOME": self.folder / "state"} | RAW_SIGNALS
        result = self.play(None, script=f"500 open {library}\n650 home\n900 open {library}\n"
                                        "1000 tap UP\n1100 tap 2", env=state)
        command = shlex.split(re.search(r"gdb -ex run --args (.*)", result.err)[1])
        again = subprocess.run(command + ["--trace", "-"], env=environment(**state), text=True,
                               capture_output=True, check=False)
        self.assertEqual(again.returncode, -6)
        self.assertRegex(result.out, r"\d+ steps")
        self.assertIn(result.out, again.stdout)
        self.assertTrue(again.stdout.endswith("351 keyPressed 50\n"), again.stdout)

    def test_that_command_is_as_strict_as_the_launcher_was(self):
        result = self.play(None, "--strict", script=f"0 open {midlet('faulty')}\n100 tap 7")
        command = shlex.split(re.search(r"gdb -ex run --args (.*)", result.err)[1])
        self.assertIn("NullPointerException", self.candybar(*command[1:], code=1).err)

    def test_the_launcher_records_the_midlet_that_was_opened_last(self):
        launched = self.play(None, "--record", "run.txt", "--time", 2000,
                             script="0 open collisiontest\n300 open roadrun\n400 tap FIRE")
        alone = self.play("roadrun", "--input", "run.txt")
        self.assertEqual((alone.err, alone.frames), ("", launched.frames[-len(alone.frames):]))
        self.assertGreater(len(alone.frames), 50)
