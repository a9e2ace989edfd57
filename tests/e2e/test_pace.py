"""A game that never rests goes at its handset's pace, and one that does keeps its own."""

from harness import Case, Result, midlet


class Pace(Case):
    def ten_seconds(self, name: str, style: str, *options: object, pace: str = "20") -> Result:
        return self.play(midlet(name), "--property", f"Style={style}", "--property",
                         f"Candybar-Pace={pace}", "--time", 10000, *options)

    def rate(self, style: str, *options: object, pace: str = "20") -> int:
        return int(self.ten_seconds("hasty", style, *options, pace=pace).out) // 10

    def test_a_loop_with_no_brake_runs_once_for_each_picture(self) -> None:
        for style in "flush", "flush-nap", "yield", "nap":
            self.assertEqual(self.rate(style), 20, style)
        self.assertIn(self.rate("repaint"), (20, 21))

    def test_so_does_one_that_is_driven_by_its_paints(self) -> None:
        for style in "service", "flush", "call-serially", "repaint-in-paint":
            self.assertEqual(len(self.ten_seconds("loops", style).frames) // 10, 20, style)

    def test_a_loop_that_rests_keeps_its_own_rate(self) -> None:
        self.assertEqual([self.rate("sleep"), self.rate("flush-sleep")], [50, 50])
        self.assertIn(self.rate("fill", pace="12"), (24, 25))
        for style in "sleep", "wait", "timer", "spin", "sleep-in-paint", "several-threads":
            self.assertEqual(len(self.ten_seconds("loops", style, "--time", 1000).frames),
                             len(self.ten_seconds("loops", style, "--time", 1000,
                                                  pace="none").frames), style)

    def test_the_handset_gives_the_rate(self) -> None:
        slow = self.write("slow.txt", "canvas 240x320\npace 5\n")
        rates = [self.rate("flush", "--device", device, pace="handset")
                 for device in ("nokia-3410", "nokia-7210", "nokia-6600", "nokia-6233", slow)]
        self.assertEqual(rates, [10, 12, 15, 20, 5])
        self.assertEqual(self.rate("flush", pace="none"), 58)

    def test_fps_beats_the_descriptor_and_a_recording_holds_the_choice(self) -> None:
        self.write("hasty.so", midlet("hasty").read_bytes())
        self.write("hasty.jad",
                   "MIDlet-Name: H\nStyle: flush\nCandybar-Pace: handset\n"
                   "Candybar-Screen: 240x260\n")
        self.assertEqual(int(self.play("./hasty.so", "--time", 10000, "--fps", 40).out) // 10, 40)
        first = self.play("./hasty.so", "--time", 10000, "--record", "run.txt")
        self.assertEqual(int(first.out) // 10, 20)
        self.write("hasty.jad", "MIDlet-Name: H\nStyle: flush\nCandybar-Pace: 5\n")
        self.assertEqual(self.play("./hasty.so", "--input", "run.txt").trace, first.trace)

    def test_a_wrong_value_is_refused(self) -> None:
        for wrong in ("Pace=fast", "Pace=0", "Pace=1001", "Screen=240", "Encoding=klingon"):
            key, value = wrong.split("=")
            self.assert_refused(["run", midlet("still"), "--headless", "--property",
                                 f"Candybar-{wrong}"], f"Candybar-{key}", value)
