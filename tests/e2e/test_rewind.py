"""Real key presses in a real window: recorded and replayed, frozen, stepped and taken back.

CANDYBAR_TEST_PLAY_SECONDS sets how long each midlet is played for its recording.
"""

import os
import random
import time
from concurrent.futures import ThreadPoolExecutor

from harness import Case, has_library, midlet, needs_library
from xvfb import Window, WindowCase, Xvfb, wait_for

PLAY_SECONDS = float(os.environ.get("CANDYBAR_TEST_PLAY_SECONDS", 3))


@needs_library("sqlite")
class Tools(WindowCase):
    def start(self):
        return self.open("run", midlet("entangled"), "--data", "saves")

    def use(self, window, key, event):
        """Presses a key, waits for one more of that event, and returns the last picture's hash."""
        count = len(window.events(event))
        window.keys(key)
        window.wait_for_event(event, count + 1)
        if event == "replayed":
            wait_for(lambda: window.events("replayed", "frame")[-1] != "replayed", "its picture")
        return window.result().frames[-1]

    def freeze(self, window):
        """Stepping back freezes too, and the trace says when it has."""
        return self.use(window, "F6", "replayed")

    def press(self, window, key):
        self.use(window, key, "keyReleased")

    def stored_presses(self):
        result = self.play(midlet("entangled"), "--data", "saves", "--time", 60, script="0 tap 1")
        return int(result.out.split()[0]) - 1

    def test_back_and_on_again_gives_the_same_frames(self):
        window = self.start()
        window.wait_for_event("frame", 10)
        self.press(window, "Up")
        back = [self.freeze(window) for _ in range(6)]
        on = [self.use(window, "F7", "frame") for _ in range(5)]
        self.assertEqual(on, back[-2::-1])
        self.assertEqual(len(set(back)), 6)
        self.assertLessEqual(set(back), set(window.result().frames[:-11]))

    def test_a_rewind_takes_the_statics_and_the_store_back(self):
        self.play(midlet("entangled"), "--data", "saves", "--time", 60, script="0 tap 1")
        window = self.start()
        self.press(window, "1")
        self.press(window, "2")
        self.freeze(window)
        first = window.result().frames[window.events("frame", "timerTask").index("timerTask")]
        wait_for(lambda: self.use(window, "F8", "replayed") == first, "the midlet's first picture")
        self.use(window, "F5", "frame")
        self.press(window, "3")
        result = window.finish()
        self.assertEqual((result.out, result.err), ("2 presses\n3 presses\n2 presses\n", ""))
        self.assertEqual(self.stored_presses(), 2)

    def test_a_position_loads_after_a_restart_and_spares_the_store(self):
        window = self.start()
        self.press(window, "1")
        window.wait_for_event("frame", len(window.result().frames) + 3)
        saved = self.freeze(window)
        window.keys("F9")
        wait_for((self.folder / "saves/entangled.position").exists, "the position")
        window.finish()

        window = self.start()
        self.freeze(window)
        self.assertEqual(self.use(window, "F10", "replayed"), saved)
        self.use(window, "F5", "frame")
        self.press(window, "2")
        result = window.finish()
        self.assertEqual((result.out, result.err), ("2 presses\n", ""))
        self.assertEqual(self.stored_presses(), 1)

    def test_a_held_key_steps_again_and_again(self):
        window = self.start()
        self.freeze(window)
        frames = len(window.result().frames)
        self.xvfb.xdotool("keydown", "F7")
        self.addCleanup(self.xvfb.xdotool, "keyup", "F7")
        window.wait_for_event("frame", frames + 5)
        self.xvfb.xdotool("keyup", "F7")
        self.assertEqual(window.finish().err, "")


class ToolsInTheLauncher(Tools):
    def start(self):
        script = self.write("open.txt", f"0 open {midlet('entangled')}")
        window = self.open("--input", script, "--data", "saves")
        window.wait_for_event("timerTask", 2)
        return window

    def test_going_home_thaws_a_frozen_midlet(self):
        window = self.start()
        self.freeze(window)
        self.use(window, "Escape", "pauseApp")
        self.use(window, "Return", "timerTask")
        self.assertEqual(window.finish().err, "")


class Recordings(Case):
    def press_keys(self, xvfb, seed):
        """Holds keys for a while each, with a phone call half way."""
        keys = ["Up", "Up", "Up", "Left", "Right", "5", "Return", "Return"]
        dice = random.Random(seed)
        for is_first_half in (True, False):
            end = time.monotonic() + PLAY_SECONDS / 2
            while time.monotonic() < end:
                key = dice.choice(keys)
                xvfb.xdotool("keydown", key, "sleep", dice.choice([0.01, 0.05, 0.1, 0.55]),
                             "keyup", key)
            if is_first_half:
                xvfb.xdotool("key", "F3", "sleep", 0.3, "key", "F3")

    def record_and_replay(self, target):
        """The live run and its replay in a window, each with a display to itself."""
        name = os.path.basename(target)
        env = {"XDG_CONFIG_HOME": self.folder / "config"}
        xvfb, windows = Xvfb(), []
        try:
            arguments = ["run", target, "--data", "saves", "--scale", 1]
            windows.append(Window(xvfb, self.folder, [*arguments, "--record", f"{name}.txt"], env))
            windows[0].focus()
            windows[0].wait_for_event("frame")
            self.press_keys(xvfb, name)
            windows[0].wait_for_event("startApp", 2)
            live = windows[0].finish()
            windows.append(Window(xvfb, self.folder,
                                  [*arguments, "--input", f"{name}.txt", "--speed", 8], env))
            return f"{name}.txt", live, windows[1].finish(None)
        finally:
            for window in windows:
                window.kill()
            xvfb.close()

    def test_real_key_presses_replay_to_the_same_frames(self):
        targets = self.bundled()
        targets += [midlet("entangled")] if has_library("sqlite") else []
        Xvfb().close()  # skips the test here, rather than in a thread
        with ThreadPoolExecutor(len(targets)) as pool:
            runs = list(pool.map(self.record_and_replay, targets))
        for target, (recording, live, in_window) in zip(targets, runs):
            with self.subTest(target):
                self.assertGreaterEqual(live.trace[-1][0], PLAY_SECONDS * 500)
                self.assertGreater(len(set(live.frames)), 5)
                for replay in (self.play(target, "--input", recording), in_window):
                    self.assertEqual((replay.code, replay.err), (0, ""))
                    self.assertEqual(replay.trace, live.trace)
