"""The tests that several targets share."""

import shutil
import subprocess

from exports import (NAME, WINE, call, export, first_difference, need, need_target, play,
                     play_program, samples_of, traveller, wine)
from harness import CANDYBAR, HERE, ROOT, environment
from scripts import random_play
from xvfb import NO_DESKTOP, wait_for

TOUR = "100 tap FIRE\n500 tap 2\n1300 pause\n1400 resume\n1500 tap 1\n"
DEEPEST = "depth 2047\n"  # of the 2,048 calls that may nest, the first is the Thread's own `run`


def loudness(samples):
    return (sum(sample * sample for sample in samples) / len(samples)) ** 0.5


def pitch(samples):
    """Of the left side, by its rises through zero."""
    left = samples[::2]
    return sum(a < 0 <= b for a, b in zip(left, left[1:])) * 44100 / len(left)


class OnEveryTarget:
    target = None

    @classmethod
    def setUpClass(cls):
        need_target(cls.target)
        super().setUpClass()

    def assert_as_native(self, game, script, time):
        exported, native = play(game, self.target, script, time), play(game, None, script, time)
        self.assertIn(" frame ", native[0])
        self.assertIsNone(first_difference(native[0], exported[0]))
        self.assertIsNone(first_difference(native[1], exported[1]))
        return native[1]

    def test_all_that_differs_between_systems_comes_out_the_same(self):
        printed = self.assert_as_native(traveller(), TOUR + "1600 tap 3\n", 3000)
        self.assertEqual(printed.count(DEEPEST), 2)
        self.assertIn("threads 256\n", printed)
        self.assertIn("audio/amr of 300000\n", printed)

    def test_star_assault_gives_the_native_trace(self):
        self.assert_as_native("starassault", random_play(30000), 30000)

    def test_the_java_example_gives_the_native_trace(self):
        need("javac")
        self.assert_as_native(ROOT / "docs/porting/java", random_play(20000), 20000)


class AsAProgram(OnEveryTarget):
    def command(self):
        path = export(traveller(), self.target)
        return (*wine(), path) if self.target == "windows" else (path,)

    def start(self, *options, code=0):
        return call(*self.command(), "--headless", "--time", 2000, *options, code=code,
                    folder=self.folder, **WINE)

    def test_saves_last_and_damaged_ones_are_kept(self):
        self.assertIn("start 1, after 0 ends", self.start("--data", "saves/星")[0])
        self.assertIn("start 2, after 1 ends", self.start("--data", self.folder / "saves/星")[0])
        self.assertIn("start 1, after 0 ends", self.start()[0])
        [file] = (self.folder / "saves/星").iterdir()
        shutil.copy(HERE / "data/export-version-1.saves", file)
        self.assertIn("start 3, after 2 ends", self.start("--data", "saves/星")[0])
        damaged = file.read_bytes()[:-1]
        file.write_bytes(damaged)
        self.assertIn("damaged", self.start("--data", "saves/星")[1])
        self.assertEqual(file.read_bytes(), damaged)

    def test_its_recording_and_screenshot_are_the_native_ones(self):
        self.write("keys", TOUR)
        self.start("--input", "keys", "--record", "tape", "--trace", "1", "--screenshot", "1.png")
        self.start("--input", "tape", "--trace", "2")
        replay = self.candybar("run", traveller(), "--headless", "--input", "tape", "--trace", "3",
                               "--screenshot", "3.png")
        self.assertEqual(replay.err, "")
        for name in ("2", "3", "3.png"):
            self.assertEqual((self.folder / name).read_bytes(),
                             (self.folder / ("1" + name[1:])).read_bytes())

    def test_a_packed_song_is_rendered_and_any_other_synthesised(self):
        for name, command in ("ours", self.command()), ("native", (CANDYBAR, "run", traveller())):
            play_program(command, TOUR, 3000, "--wav", self.folder / name)
        ours, native = samples_of(self.folder / "ours"), samples_of(self.folder / "native")
        self.assertEqual(len(ours), len(native))
        first, second = slice(20000, 90000), slice(160000, 210000)
        error = [a - b for a, b in zip(ours[first], native[first])]
        self.assertLess(loudness(error), loudness(native[first]) / 10)
        self.assertAlmostEqual(pitch(ours[second]), 880, delta=10)
        self.assertGreater(loudness(ours[second]), loudness(native[second]) / 3)

    def test_bad_options_are_refused(self):
        self.write("keys", TOUR)
        self.assertIn("no such option", self.start("--inspect", code=2)[1])
        self.assertIn("would replace", self.start("--input", "keys", "--wav", "./keys", code=2)[1])
        self.assertIn("would replace", self.start("--trace", self.command()[-1], code=2)[1])

    def test_in_a_window_it_plays_and_pauses_out_of_focus(self):
        command, trace = self.command(), self.folder / "trace"
        variables = NO_DESKTOP | WINE | {"DISPLAY": self.xvfb.display}
        if self.target == "windows":  # its desktop was started with no display
            subprocess.run(["wineserver", "-k"], env=environment(**WINE), check=False)
        games = [subprocess.Popen([*command, "--data", self.folder / f"saves{i}", *options],
                                  env=environment(**variables), stdout=subprocess.DEVNULL)
                 for i, options in enumerate((["--trace", trace, "--scale", "2"], []))]
        for game in games:
            self.addCleanup(game.wait)
            self.addCleanup(game.kill)

        def windows():
            found = self.xvfb.xdotool("search", "--onlyvisible", "--name", "script", check=False)
            return len(found.split()) == 2 and sorted(
                found.split(), key=lambda window: int(self.xvfb.xdotool(
                    "getwindowgeometry", window).split("x")[-1]))

        def has_traced(word, count):
            return trace.exists() and trace.read_text().count(word) >= count

        def turn_to(window):
            """With no window manager, wine believes only a click."""
            self.xvfb.xdotool("windowraise", window, "windowfocus", "--sync", window,
                              "mousemove", "--window", window, 3, 3, "click", 1)
        ours, other = wait_for(windows, "both windows")
        self.xvfb.xdotool("windowmove", ours, 0, 0)
        self.assertEqual(self.xvfb.xdotool("getwindowname", ours), NAME + "\n")
        turn_to(ours)
        wait_for(lambda: has_traced("frame", 1) and trace.read_text().count("startApp")
                 > trace.read_text().count("pauseApp"), "the start")
        # The first would freeze the game, if it had the developers' keys.
        self.xvfb.xdotool("key", "F5")
        wait_for(lambda: self.xvfb.xdotool("key", "7") or has_traced("keyReleased", 1), "the key")
        calls = trace.read_text().count("pauseApp")
        turn_to(other)
        wait_for(lambda: has_traced("pauseApp", calls + 1), "the call")
        turn_to(ours)
        wait_for(lambda: has_traced("startApp", calls + 2), "the end of the call")
