"""Going back, reloading, signals and locks lose nothing that was saved, and no play."""

import os
import resource
import signal
import subprocess
import time
import unittest

from diary import SOURCE, DiaryCase, build
from harness import (CANDYBAR, IS_SANITIZED, RAW_SIGNALS, children_of, environment, is_alive,
                     signal_each)
from xvfb import Window, Xvfb, wait_for

SLOW = ("--property", "Step=20", "--property", "Cost=2000")


def game_time(window):
    return window.result().trace[-1][0]


class GoingBack(DiaryCase):
    def test_it_spares_what_a_second_copy_saved(self):
        window = self.start()
        self.second_copy("other", "1")
        self.use(window, "F8", "replayed")
        self.press(window, "5")
        self.assertEqual(self.stored("log"), ["other-a1"])
        self.press(window, "1")
        window.finish()
        self.assertEqual(self.stored("log"), ["other-a1", "t-a2"])
        self.assertEqual(self.stored("ends"), ["other-a1", "t-a2"])

    def test_a_reload_writes_nothing_until_the_player_saves(self):
        window = self.start("--watch")
        self.press(window, "1")
        self.install(build("b"))
        window.wait_for_event("replayed")
        self.press(window, "5")
        self.assertEqual(self.stored("log"), ["t-a1"])
        self.press(window, "1")
        self.assertEqual(self.stored("log"), ["t-b1", "t-b3"])

    def test_a_long_replay_in_the_launcher_is_no_hang(self):
        window = self.launch(*SLOW, "--speed", 50, "--watch")
        wait_for(lambda: game_time(window) > 70000, "70 seconds of play")
        self.use(window, "F6", "replayed")
        self.write("slow", "")
        self.use(window, "F8", "replayed")
        self.install(build("b"))  # which has to replay all of it
        window.wait_for_event("replayed", 3)
        self.assertEqual(window.finish().err, "")
        self.assertEqual(self.stored("ends"), ["t-b0"])

    @unittest.skipIf(IS_SANITIZED, "a sanitizer rules checkpoints out")
    def test_it_replays_only_from_a_checkpoint(self):
        self.install(build("marking", 'if (steps == 1) fclose(fopen("began", "w"))'))
        window = self.start("--property", "Step=20", "--speed", 20, "--record", "run.txt")
        for key in "1315":
            self.press(window, key)
        wait_for(lambda: game_time(window) > 40000, "40 seconds of play")
        (self.folder / "began").unlink()
        self.use(window, "F6", "replayed")
        for _ in range(3):
            self.use(window, "F8", "replayed")
        self.use(window, "F5", "frame")
        self.press(window, "1")
        copies = children_of(window.process.pid)
        live = window.finish()
        self.assertFalse((self.folder / "began").exists())
        self.assertTrue(2 < len(copies) <= 81 and not any(map(is_alive, copies)), copies)
        self.assertEqual(self.stored("log"), ["t-marking1", "t-marking3", "t-marking5"])
        replay = self.play(self.game, "--input", "run.txt")
        self.assertEqual((replay.err, replay.trace[-20:]), ("", live.trace[-20:]))

    def test_holding_the_key_plays_backwards(self):
        window = self.start("--property", "Step=20", "--speed", 10)
        wait_for(lambda: game_time(window) > 15000, "15 seconds of play")
        self.xvfb.xdotool("keydown", "F8")
        self.addCleanup(self.xvfb.xdotool, "keyup", "F8")
        window.wait_for_event("replayed", 6)
        trace = window.result().trace
        self.xvfb.xdotool("keyup", "F8")
        first = [event for _, event in trace].index("replayed")
        self.assertEqual({event.split()[0] for _, event in trace[first:]}, {"replayed", "frame"})
        times = [at for at, event in trace if event == "replayed"]
        self.assertEqual(times, sorted(set(times), reverse=True))
        window.wait_for_event("step", len(window.events("step")) + 3)

    def begin_long_replay(self):
        """Returns once it is 2 s in, by when the host has told the window that it is a long one."""
        self.install(build("slow", 'if (!keys && steps == 1000 && !access("slow", F_OK)) '
                                   'fclose(fopen("replaying", "w"))'))
        self.second_copy("other", "5")
        window = self.start(*SLOW)
        self.press(window, "5")
        window.keys("F9")
        position = wait_for(lambda: next((self.folder / "saves").glob("*.position"), None), "F9")
        position.write_text(position.read_text().split("begin\n")[0] + "begin\n1800000 quit\n")
        self.write("slow", "")
        window.keys("F10")
        wait_for((self.folder / "replaying").exists, "the replay")
        return window

    def test_a_long_replay_can_be_quit(self):
        result = self.begin_long_replay().finish(signal.SIGINT)
        self.assertEqual((result.code, result.trace[-1][1]), (0, "destroyApp true"))
        self.assertEqual(self.stored("ends"), ["other-slow1", "t-slow1"])

    def test_a_long_replay_can_be_cancelled(self):
        window = self.begin_long_replay()
        window.keys("F10", "1")
        self.use(window, "Escape", "step")
        self.assertLess(game_time(window), 1800000)
        self.assertEqual(self.stored("log"), [])

    def test_steps_beyond_the_old_future_are_saved(self):
        self.install(build("stepping", 'if (keys) save("log", 0, 0)'))
        window = self.start("--property", "Step=20")
        self.press(window, "5")
        self.use(window, "F6", "replayed")
        count = len(self.stored("log"))
        for _ in range(6):
            self.use(window, "F7", "frame")
        self.assertGreater(len(self.stored("log")), count)

    def test_stores_that_were_unreadable_at_first_are_saved_to_afterwards(self):
        self.second_copy("other", "1")
        (path,) = (self.folder / "saves").glob("*.records")
        path.write_text("no database at all, however long it goes on " * 5)
        window = self.start()
        path.unlink()
        self.use(window, "F8", "replayed")
        self.press(window, "1")
        self.assertEqual(self.stored("log"), ["t-a1"])


class Stopping(DiaryCase):
    def test_a_signal_to_every_process_ends_in_destroy_app(self):
        for count, start in enumerate((self.launch, self.start), 1):
            window = start()
            self.press(window, "5")
            signal_each(children_of(window.process.pid), signal.SIGTERM)
            result = window.finish()
            self.assertEqual((result.code, result.err), (0, ""))
            self.assertEqual(self.stored("ends"), ["t-a1"] * count)

    def test_a_signal_to_a_midlet_in_the_background_ends_it_alone(self):
        window = self.launch()
        self.use(window, "Escape", "pauseApp")
        os.kill(children_of(window.process.pid)[0], signal.SIGHUP)
        window.wait_for_event("ended")
        self.assertEqual((self.stored("ends"), window.process.poll()), (["t-a0"], None))

    def test_the_end_of_the_x_server_ends_in_destroy_app(self):
        xvfb = Xvfb(640, 480)
        try:
            window = Window(xvfb, self.folder, ["run", self.game, "--data", "saves"],
                            {"ASAN_OPTIONS": "detect_leaks=0"})
            self.addCleanup(window.kill)
            window.focus()
            window.wait_for_event("frame")
        finally:
            xvfb.close()
        self.assertEqual(window.finish(None).code, 1)
        self.assertEqual(self.stored("ends"), ["t-a0"])

    def test_waiting_for_a_lock_is_no_hang(self):
        self.second_copy("other", "1")
        window = self.launch()
        with self.database() as database:
            database.execute("BEGIN EXCLUSIVE")
            window.keys("1")
            window.wait_for_event("keyPressed")
            time.sleep(7)
        window.wait_for_event("keyReleased")
        self.assertEqual((window.finish().err, self.stored("log")), ("", ["other-a1", "t-a1"]))

    def test_a_limit_on_files_is_a_full_store(self):
        self.write("keys", "0 tap 8\n100 tap 1")
        self.write("open", f"0 open {self.game}\n0 tap 8\n100 tap 1\n200 quit")
        for command in (["run", self.game, "--input", "keys"], ["--input", "open"]):
            done = subprocess.run(
                [CANDYBAR, *command, "--headless", "--data", "saves"], cwd=self.folder,
                env=environment(), capture_output=True, text=True, check=True,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (65536, 65536)))
            self.assertEqual(done.stdout, "t-a1 RecordStoreFullException\nt-a2 OK\nt-a2 OK\n")

    def test_a_crash_in_a_window_stays_a_crash(self):
        window = self.open("run", self.game, "--record", "run.txt", env=RAW_SIGNALS)
        window.keys("9")
        result = window.finish(None)
        self.assertEqual(result.code, -signal.SIGSEGV)
        self.assertIn("crashed in keyPressed: SIGSEGV", result.err)
        self.assertIn("press 9", (self.folder / "run.txt").read_text())


class Watching(DiaryCase):
    def start_watching(self, *options):
        return self.open("run", self.game, "--data", "saves", "--scale", 1, "--watch",
                         "--property", "Step=20", *options, env=RAW_SIGNALS)

    def wait_for_notice(self, window, words):
        wait_for(lambda: words in window.result().err, lambda: window.result().err)
        wait_for(lambda: window.geometry()[2] > 600, "the notice")

    def test_an_edit_that_fails_leaves_the_old_build_and_the_recording(self):
        faults = {"crashed in step: SIGSEGV": "if (keys) *nowhere = 1",
                  "hung in step": "while (keys && !nowhere)",
                  "called exit(0)": "if (keys) exit(0)",
                  " quit": "if (keys) midp_notify_destroyed()"}
        window = self.start_watching("--record", "run.txt")
        self.press(window, "1")
        for count, (words, fault) in enumerate(faults.items(), 2):
            self.install(build(f"fault{count}", fault))
            self.wait_for_notice(window, words)
            self.press(window, "1")
        live = window.finish()
        self.assertEqual((live.code, self.stored("log")), (0, [f"t-a{n}" for n in range(1, 6)]))
        self.assertEqual(self.play(build("a"), "--input", "run.txt").trace, live.trace)

    def test_a_later_crash_brings_the_old_build_back(self):
        window = self.start_watching()
        self.press(window, "1")
        self.install(build("late", "if (keys == 2) *nowhere = 1"))
        window.wait_for_event("replayed")
        window.keys("5")
        self.wait_for_notice(window, "crashed in step")
        window.wait_for_event("replayed", 2)
        self.press(window, "1")
        self.assertEqual(self.stored("log"), ["t-a1", "t-a3"])

    def test_a_crash_that_both_builds_share_keeps_the_edit(self):
        window = self.start_watching()
        self.install(build("b"))
        window.wait_for_event("replayed")
        window.keys("9")
        window.wait_for_event("replayed", 3)
        self.use(window, "F5", "step")
        self.press(window, "1")
        self.assertEqual(self.stored("log"), ["t-b1"])

    def test_a_crash_of_the_only_build_waits_for_the_next(self):
        window = self.start_watching()
        self.press(window, "1")
        self.use(window, "9", "replayed")
        self.wait_for_notice(window, "crashed in keyPressed")
        self.install(build("b"))
        window.wait_for_event("replayed", 2)
        self.press(window, "1")
        self.assertEqual((window.finish().code, self.stored("log")), (0, ["t-b1", "t-b2"]))

    def test_a_first_build_that_fails_waits_for_a_save(self):
        source = self.write("source/diary.c", "int broken = ;")
        window = Window(self.xvfb, self.folder,
                        ["run", source, "--watch", "--scale", 1, "--data", "saves"], {})
        self.addCleanup(window.kill)
        window.focus()
        self.wait_for_notice(window, "does not compile")
        window.keys("1", "F8", "F9")
        source.write_text(SOURCE.read_text())
        window.wait_for_event("frame")
        self.press(window, "1")
        result = window.finish()
        self.assertEqual((result.code, result.trace[0]), (0, (0, "construct")))
        self.assertEqual(self.stored("log"), ["t-a1"])
