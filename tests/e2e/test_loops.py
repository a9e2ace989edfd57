"""Each style of main loop runs, takes keys, and takes the same course every time."""

import os

from harness import Case, midlet

STYLES = (
    "sleep", "wait", "service", "flush", "spin", "spin-yield", "timer", "call-serially",
    "in-start-app", "events", "repaint-in-paint", "sleep-in-paint", "several-threads",
    "kept-graphics",
)
REPEATS = int(os.environ.get("CANDYBAR_TEST_REPEATS", "3"))
SCRIPT = "50 tap LEFT\n110 tap FIRE\n200 pause\n240 resume\n300 tap UP\n"


class Loops(Case):
    def run_style(self, style, script, *options):
        return self.play(midlet("loops"), "--strict", "--property", f"Style={style}", *options,
                         script=script)

    def test_every_style_plays_and_repeats_exactly(self):
        for style in STYLES:
            with self.subTest(style):
                first = self.run_style(style, SCRIPT, "--time", 400)
                self.assertEqual(first.err, "")
                self.assertEqual(len(first.events("keyPressed")), 3)
                self.assertEqual(first.events("destroyApp"), ["400 destroyApp true"])
                self.assertGreaterEqual(len(set(first.frames)), 4)
                times = [time for time, event in first.trace[:-3] if event.startswith("frame")]
                self.assertGreaterEqual(min(b - a for a, b in zip(times, times[1:])), 17)
                for _ in range(REPEATS - 1):
                    self.assertEqual(self.run_style(style, SCRIPT, "--time", 400).trace,
                                     first.trace)

    def test_every_style_can_end_itself(self):
        for style in STYLES:
            with self.subTest(style):
                result = self.run_style(style, "100 tap POUND")
                self.assertEqual(result.trace[-1][1], "notifyDestroyed")
                self.assertEqual(result.events("destroyApp"), [])

    def test_ticks_count_pictures_where_there_is_no_step_loop(self):
        self.assertEqual(len(self.run_style("flush", "", "--ticks", 7).frames), 7)
