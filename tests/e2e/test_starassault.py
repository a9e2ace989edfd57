"""Star Assault, played from scripts; its levels and bullets; and the tool that makes its sounds."""

import contextlib
import functools
import os
import sqlite3
import struct
import subprocess
import sys
import wave

from harness import HERE, ROOT, SCRATCH, Case, compile_midlet, needs_library, parse_trace
from scripts import random_play

SOURCE = ROOT / "midlets/starassault"
LEVEL_ONE = (HERE / "data/starassault-level1-seed2.txt").read_text()
START = "100 tap FIRE\n"
# The same flight with the gun given up half way, which ends in the warden's room.
LOSE = "".join(line + "\n" for line in LEVEL_ONE.splitlines()[1:]
               if int(line.split()[0]) < 20000) + "20000 release FIRE\n"
LOST_BY = 61000
SCORE = 4650

needs_records = needs_library("sqlite")


def taps(time, keys):
    return "".join(f"{time + 100 * i} tap {key}\n" for i, key in enumerate(keys.split()))


def record(scores=(), pilot=b"", steering=0, auto_fire=False, vibration=True, music=4, effects=4):
    """The game's record, as Java's DataOutputStream would write it."""
    def utf(text):
        return struct.pack(">H", len(text)) + text

    places = [*scores, *[(b"", 0, 0)] * (5 - len(scores))]
    return (struct.pack(">bi??ii", 1, steering, auto_fire, vibration, music, effects) + utf(pilot)
            + b"".join(utf(name) + struct.pack(">ii", *figures) for name, *figures in places))


class Game(Case):
    def game(self, script, time, *options):
        return self.play("starassault", "--strict", "--seed", 2, "--property", "Trace=true",
                         "--time", time, *options, script=script)

    def events(self, *arguments):
        return [event for _, event in parse_trace(self.game(*arguments).out)]

    def picture(self, *arguments):
        return self.game(*arguments).frames[-1]


class Playing(Game):
    def test_the_recording_finishes_level_one_with_each_set_of_art(self):
        for device in ("nokia-3410", "siemens-s65", "candybar", "sony-ericsson-k800i"):
            with self.subTest(device):
                result = self.game(LEVEL_ONE, 27000, "--device", device)
                self.assertEqual(result.out, "100 level 1\n24375 gateway\n26875 level 2\n")
                self.assertEqual(result.err, "")

    def test_it_starts_on_every_profile_and_on_odd_screens(self):
        self.candybar("run", "starassault", "--strict", "--device", "all", "--time", 400, "--input",
                      self.write("start.txt", START + "300 tap 0\n"), "--screenshot", "all.png")
        for screen in ("16x16", "96x65", "640x100"):
            self.assertEqual(self.events(START + "300 tap 0\n", 400, "--screen", screen),
                             ["level 1", "paused"])

    def test_digits_fly_as_the_pad_does(self):
        def flight(keys):
            script = START + "".join(f"2000 press {key}\n" for key in keys.split())
            # This handset's game actions A to D are not on the corner keys.
            return self.picture(script, 2400, "--device", "sony-ericsson-k800i")

        pairs = {"1": "UP LEFT", "2": "UP", "3": "UP RIGHT", "4": "LEFT", "5": "FIRE", "6": "RIGHT",
                 "7": "DOWN LEFT", "8": "DOWN", "9": "DOWN RIGHT"}
        pictures = [flight(digit) for digit in pairs]
        self.assertEqual(pictures, [flight(keys) for keys in pairs.values()])
        self.assertEqual(len(set(pictures)), len(pairs))

    def test_each_of_three_deaths_vibrates_and_the_last_ends_the_game(self):
        result = self.game(LOSE, LOST_BY, "--device", "nokia-3410")
        events = parse_trace(result.out)
        self.assertEqual([event for _, event in events],
                         ["level 1", "dead", "dead", "dead", "gameover"])
        self.assertEqual(result.events("vibrate"),
                         [f"{time} vibrate 500" for time, event in events if event == "dead"])

    def test_a_call_or_a_key_pauses_until_fire_and_loses_nothing(self):
        def play(interruption, delay):
            script = START + interruption + f"{3000 + delay} press RIGHT\n"
            return self.game(script, 3500 + delay)

        unbroken = play("1000 press 5\n1000 release 5\n", 0).frames[-1]
        for pause in ("1000 pause\n2000 resume\n", "1000 tap 0\n", "1000 command Pause\n"):
            with self.subTest(pause):
                result = play(pause + "9000 press 5\n9000 release 5\n", 8000)
                self.assertEqual(result.out, "100 level 1\n1000 paused\n9000 resumed\n")
                self.assertEqual([time for time, _ in result.trace if 2100 < time < 9000], [])
                self.assertEqual(result.frames[-1], unbroken)

    def test_the_left_soft_key_says_what_it_will_do(self):
        result = self.game(START + "1000 tap SOFT1\n2000 tap SOFT1\n3000 tap SOFT1\n", 3500)
        self.assertEqual(result.events("commandAction")[1:], [
            "1000 commandAction Pause", "2000 commandAction Resume", "3000 commandAction Pause"])

    def test_the_menu_offers_to_continue_or_to_start_again(self):
        leave = START + "2000 command Menu\n"
        self.assertEqual(self.events(leave + taps(3000, "FIRE"), 4000),
                         ["level 1", "paused", "resumed"])
        self.assertEqual(self.events(leave + taps(3000, "DOWN FIRE"), 4000),
                         ["level 1", "paused", "level 1"])

    def test_nothing_runs_in_a_menu(self):
        for script in ("", START + "2000 command Menu\n"):
            # With no --time, a headless run ends only when nothing is left to happen.
            result = self.play("starassault", "--strict", script=script)
            self.assertLess(result.trace[-1][0], 2100)

    def test_random_keys_break_nothing(self):
        minutes = int(os.environ.get("CANDYBAR_TEST_MINUTES", 5))
        # A late level, for on the first a pilot who flies at random seldom meets anyone.
        result = self.play("starassault", "--strict", "--property", "Trace=true", "--property",
                           "FirstLevel=12", "--time", minutes * 60000,
                           script=random_play(minutes * 60000, commands=["Back", "OK"]),
                           timeout=60 * minutes)
        self.assertLessEqual({"level 12", "dead", "gameover", "paused", "resumed"},
                             {event for _, event in parse_trace(result.out)})
        self.assertEqual(result.events("destroyApp"), [f"{minutes * 60000} destroyApp true"])

    def test_a_wrong_first_level_is_reported(self):
        for value in ("0", "100", "2x"):
            result = self.game(START, 100, "--property", f"FirstLevel={value}")
            self.assertEqual(result.out, "100 level 1\n")
            self.assertIn("FirstLevel is not from 1 to 99", result.err)


@needs_records
class Saving(Game):
    OPTIONS = ("--data", "data", "--device", "nokia-3410")
    SCORES = taps(100, "DOWN FIRE")
    VISIT_OPTIONS = taps(100, "DOWN DOWN FIRE") + "900 command Back\n"

    def sql(self, statement, *values):
        with contextlib.closing(sqlite3.connect(self.folder / "data/starassault.records")) as db:
            with db:
                return db.execute(statement, values).fetchall()

    def saved(self):
        return self.sql("SELECT data FROM records")[0][0]

    def put(self, content):
        if not (self.folder / "data").exists():
            self.game(self.VISIT_OPTIONS, 1000, *self.OPTIONS)
        self.sql("UPDATE records SET data = ?", content)

    def test_a_named_score_takes_its_place_and_survives_a_restart(self):
        old = [(b"Al", 90000, 9), (b"Bo", 40, 1), (b"Cy", 30, 1), (b"Di", 20, 1), (b"Ed", 10, 1)]
        self.put(record(old))
        before = self.picture(self.SCORES, 500, *self.OPTIONS)
        script = LOSE + f"{LOST_BY} type Zoë\n{LOST_BY + 100} command OK\n"
        table = self.picture(script, LOST_BY + 500, *self.OPTIONS)
        name = "Zoë".encode()
        self.assertEqual(self.saved(), record([old[0], (name, SCORE, 1), *old[1:4]], pilot=name))
        self.assertEqual(self.picture(self.SCORES, 500, *self.OPTIONS), table)
        self.assertNotEqual(table, before)

    def test_a_score_is_kept_if_the_run_ends_before_it_is_named(self):
        self.game(LOSE, LOST_BY, *self.OPTIONS)
        self.assertEqual(self.saved(), record([(b"", SCORE, 1)]))

    def test_options_are_saved_and_obeyed(self):
        keys = "DOWN DOWN FIRE  DOWN FIRE  DOWN FIRE  DOWN FIRE  DOWN LEFT  DOWN RIGHT SOFT2"
        self.game(taps(100, keys), 2000, *self.OPTIONS)
        self.assertEqual(self.saved(), record(steering=1, auto_fire=True, vibration=False, music=3,
                                              effects=5))

        def flight(content, keys):
            self.put(content)
            return self.picture(START + keys, 2400, *self.OPTIONS)

        self.assertEqual(flight(record(auto_fire=True), ""), flight(record(), "1600 press 5\n"))
        # The ship starts facing down, so thrust alone takes it there.
        self.assertEqual(flight(record(steering=1), "2000 press UP\n"),
                         flight(record(), "2000 press DOWN\n"))

    def test_a_damaged_record_gives_the_defaults(self):
        good = record([(b"Al", 500, 2)])
        for content in (b"", good[:-1], b"\2" + good[1:], b"\1" + b"\xff" * 99,
                        record(steering=2), record(music=6), record(pilot=b"123456789"),
                        record(pilot=b"\xff\xfe"), record([(b"x" * 999, 5, 1)]),
                        record([(b"Al", -5, 1)])):
            with self.subTest(content[:30]):
                self.put(content)
                self.game(self.VISIT_OPTIONS, 1000, *self.OPTIONS)
                self.assertEqual(self.saved(), record())

    def test_a_failed_save_is_reported_and_play_goes_on(self):
        damaged = self.write("data/starassault.records", b"not a database" * 99)
        script = self.VISIT_OPTIONS + taps(4000, "FIRE FIRE")
        self.assertEqual(self.events(script, 4500, *self.OPTIONS), ["unsaved", "level 1"])
        self.assertEqual(damaged.read_bytes(), b"not a database" * 99)


@functools.cache
def probe():
    parts = ("bullet effect enemy entity geometry level level_generator pickup ship tactics view "
             "world")
    return compile_midlet(HERE / "midlets/starassault_probe.c", SCRATCH / "starassault_probe.so",
                          "-O1", *(f"{SOURCE / part}.c" for part in parts.split()))


class Rules(Case):
    def test_the_ship_can_reach_the_gateway_in_a_thousand_seeds(self):
        self.assertEqual(self.play(probe(), "--strict").out.splitlines(), [
            *(f"level {n}: 1000 reachable, 1000 guided, 1000 sound" for n in (1, 4, 50)),
            "walled in: 0 reachable"])

    def test_bullets_cannot_tunnel(self):
        self.assertEqual(self.play(probe(), "--strict", "--property", "Bullets=true").out,
                         "10240 shots: 10240 hit the first target alone, 0 passed a wall\n" * 2)


class Sounds(Game):
    def tool(self, *arguments, code=0):
        done = subprocess.run([sys.executable, "-B", ROOT / "tools/sound_text.py", *arguments],
                              cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, code, done.stderr)
        self.assertNotIn("Traceback", done.stderr)
        return done.stderr

    def test_every_bundled_sound_matches_its_text(self):
        self.assertEqual(self.tool("--check"), "")

    def test_text_becomes_midi_and_wav_and_check_sees_a_change(self):
        self.write("sounds/a.tune", "\ufefftempo 60 # slow\r\nvoice v 2 90\r\nv c#4 - | . 64\r\n")
        self.write("sounds/b.effect", "square 100 100 1000 100 100\n")
        self.tool(".")
        self.assertEqual((self.folder / "res/a.mid").read_bytes()[22:], bytes.fromhex(
            "00ff51030f4240 00c001 00b0075a 00903d64 30803d00 18904064 18804000 00ff2f00"))
        with wave.open(str(self.folder / "res/b.wav")) as sound:
            self.assertEqual(sound.getnframes(), sound.getframerate())
            self.assertEqual(sound.readframes(99999).count(b"\xff\x01"), 100)
        self.write("sounds/b.effect", "noise 100 100 1000 100 100\n")
        self.assertIn("res/b.wav: does not match", self.tool("--check", ".", code=1))

    def test_a_wrong_line_is_named(self):
        self.write("sounds/a.tune", "voice v 1 90\nv H4\n")
        self.write("sounds/b.tune", "voice v 1 90\nvoice w drums 90\nv C4\n")
        self.write("sounds/c.effect", "square 0 1 1 1 1\n")
        message = self.tool(".", code=1)
        for words in ("a.tune:2: 'H4'", "b.tune: every voice", "c.effect:1: '0'"):
            self.assertIn(words, message)
        self.assertFalse((self.folder / "res").exists())

    @needs_library("sonivox")
    def test_the_theme_plays_until_a_pause(self):
        self.game(START + "1000 tap 0\n", 2000, "--wav", "out.wav")
        with wave.open(str(self.folder / "out.wav")) as sound:
            samples = memoryview(sound.readframes(99999)).cast("h")
        second = 2 * 44100
        self.assertGreater(max(samples[second // 2:second]), 2000)
        self.assertEqual(max(samples[second * 3 // 2:]), 0)
