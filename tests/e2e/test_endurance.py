"""Every bundled midlet, for a long time and late on the clock."""

import os
import subprocess
import unittest

from harness import CANDYBAR, IS_SANITIZED, Case, environment, own_memory
from scripts import random_play

MINUTES = int(os.environ.get("CANDYBAR_TEST_MINUTES", "8"))

# The lab needs most for its largest swarm, which random keys might reach only late in a short run.
SWARM_KEYS = (["UP"] * 7 + ["FIRE"] * 4 + ["DOWN"] * 7) * 2
WARM_UP = "0 command Swarm\n" + "".join(f"{100 * i} tap {key}\n" for i,
                                        key in enumerate(SWARM_KEYS))


class Endurance(Case):
    def memory_at(self, midlet_id, script, times):
        """KiB at each of those game times. The trace is a pipe, so the run waits for its reader."""
        end = times[-1] + 120000
        command = [CANDYBAR, "run", midlet_id, "--headless", "--time", str(end), "--trace", "-",
                   "--input", self.write("keys", script)]
        with open(self.folder / "err", "w") as err, subprocess.Popen(
                command, env=environment(), text=True, stdout=subprocess.PIPE,
                stderr=err) as process:
            sizes = []
            for time in times:
                next(line for line in process.stdout if int(line.split()[0]) >= time)
                sizes.append(own_memory(process.pid))
            self.assertTrue(process.stdout.read().endswith(f"{end} destroyApp true\n"))
        self.assertEqual(process.returncode, 0)
        self.assertNotRegex((self.folder / "err").read_text(), "Exception|Error")
        return sizes

    @unittest.skipIf(IS_SANITIZED, "a sanitizer keeps freed memory")
    def test_large_objects_that_are_released_do_not_pile_up(self):
        script = "".join(f"{time} command Walls\n" for time in range(0, 200000, 100))
        early, late = self.memory_at("collisionlab", script, [1000, 100000])
        self.assertLess(late - early, 512)

    @unittest.skipIf(IS_SANITIZED, "a sanitizer keeps freed memory")
    def test_memory_stays_flat(self):
        for midlet_id in self.bundled():
            with self.subTest(midlet_id):
                times = [MINUTES * 60000 // 4, MINUTES * 60000]
                script = WARM_UP + random_play(times[-1] + 120000, start=4000)
                early, late = self.memory_at(midlet_id, script, times)
                print(f"{midlet_id}: {early} KiB at {times[0]} ms, {late} KiB at {times[1]} ms")
                self.assertLess(late - early, 512)

    def test_play_across_two_to_the_31_ms_is_like_any_other(self):
        def play_from(midlet_id, start):
            script = f"50 pause\n{start} resume\n" + random_play(10000, start)
            result = self.play(midlet_id, "--strict", "--time", start + 10000, script=script)
            return [(time - start, event) for time, event in result.trace if time >= start]

        for midlet_id in self.bundled():
            with self.subTest(midlet_id):
                usual = play_from(midlet_id, 60000)
                self.assertGreater(len(usual), 200)
                for edge in (1 << 31, 1 << 32):
                    self.assertEqual(play_from(midlet_id, edge - 5000), usual)
