"""The real window under Xvfb, with real key presses and clicks."""

import re
import signal
import struct

from harness import Case, has_library, midlet, read_screenshot
from xvfb import WindowCase, wait_for

MAGENTA, GREEN = 0xFF00FF, 0x00FF00
KEY_EVENTS = ("keyPressed", "keyReleased")


def find_canvas(picture):
    """The left, top and scale of the probe's Canvas, or None if it is not in its own colours."""
    corner = re.search(b"((?:\xff\x00\xff)+)\x00\xff\x00", picture.rgb)
    if not corner:
        return None
    top, left = divmod(corner.start() // 3, picture.width)
    return left, top, len(corner[1]) // 3


class NoDisplay(Case):
    def test_it_says_so_once_and_suggests_headless(self):
        self.assert_refused(["run", midlet("window_probe")], "no display", "--headless")


class Phone(WindowCase):
    def probe(self, *options, **keywords):
        window = self.open("run", midlet("window_probe"), *options, **keywords)
        self.wait_for_canvas(window)
        return window

    def wait_for_canvas(self, window, scale=None):
        def look():
            canvas = find_canvas(window.grab())
            return canvas if canvas and scale in (None, canvas[2]) else None
        return wait_for(look, f"the Canvas at scale {scale}")

    def write_settings(self, text):
        self.write(self.settings.relative_to(self.folder), text)

    def test_the_keyboard_plays(self):
        window = self.probe()
        keys = {"Up": -1, "Down": -2, "Left": -3, "Right": -4, "Return": -5, "space": -5, "F1": -6,
                "F2": -7, "BackSpace": -8, "0": 48, "7": 55, "KP_4": 52, "asterisk": 42,
                "numbersign": 35, "KP_Multiply": 42, "KP_Divide": 35}
        window.keys(*keys)
        window.wait_for_event("keyReleased", len(keys))
        self.assertEqual(window.events(*KEY_EVENTS),
                         [f"{event} {code}" for code in keys.values() for event in KEY_EVENTS])
        result = window.finish()
        self.assertEqual((result.code, result.err), (0, ""))
        self.assertEqual(window.events("destroyApp"), ["destroyApp true"])

    def test_a_held_key_repeats_by_the_game_clock_until_the_focus_goes(self):
        window = self.probe()
        self.xvfb.xdotool("keydown", "Left")
        self.addCleanup(self.xvfb.xdotool, "keyup", "Left")
        window.wait_for_event("keyRepeated", 6)
        self.open("run", midlet("window_probe"), "--scale", 1)
        window.wait_for_event("keyReleased")
        times = [time for time, event in window.result().trace if event.startswith("key")]
        self.assertEqual([time - times[0] for time in times[1:7]], [400, 500, 600, 700, 800, 900])
        self.assertEqual(window.events(*KEY_EVENTS), ["keyPressed -3", "keyReleased -3"])

    def test_the_drawn_keys_take_clicks_and_light_up(self):
        window = self.probe("--scale", 2)
        self.assertEqual(window.geometry()[2:], (498, 944))
        places = {49: (130, 723), 53: (249, 770), 35: (368, 865), -1: (249, 599), -4: (294, 638),
                  -5: (249, 638), -6: (124, 611), -8: (346, 667)}
        for place in places.values():
            window.click(*place)
        window.wait_for_event("keyReleased", len(places))
        self.assertEqual(window.events("keyPressed"), [f"keyPressed {code}" for code in places])

        def is_five_lit():
            colour = window.grab().at(205, 770)
            return (colour & 0xFF) - (colour >> 16) > 100
        for verb, expected in (("keydown", True), ("keyup", False)):
            self.xvfb.xdotool(verb, "5")
            wait_for(lambda: is_five_lit() == expected, f"the light after {verb}")

    def test_the_screen_is_sharp_and_takes_the_pointer(self):
        window = self.probe("--screen", "128x128", "--scale", 3)
        left, top, _ = self.wait_for_canvas(window, 3)
        picture = window.grab()
        self.assertEqual([picture.at(left + x, top + 4) for x in range(128 * 3)],
                         [GREEN] * 3 + [MAGENTA] * 127 * 3)
        self.xvfb.xdotool("mousemove", "--window", window.id, left + 32, top + 60, "mousedown", 1,
                          "mousemove", "--window", window.id, 1, top + 90, "mouseup", 1)
        window.wait_for_event("pointerReleased")
        self.assertEqual(window.events("pointerPressed", "pointerDragged", "pointerReleased"),
                         ["pointerPressed 10 20", "pointerDragged 0 30", "pointerReleased 0 30"])

        self.xvfb.xdotool("windowsize", window.id, 700, 420)
        self.wait_for_canvas(window, 1)

    def test_a_call_and_minimising_pause(self):
        window = self.probe()
        window.keys("F3")
        wait_for(lambda: not find_canvas(window.grab()), "the picture to dim")
        window.keys("F3")
        self.wait_for_canvas(window)
        self.xvfb.xdotool("windowunmap", window.id)
        window.wait_for_event("pauseApp", 2)
        self.xvfb.xdotool("windowmap", window.id)
        self.wait_for_canvas(window)
        self.assertEqual(window.events("startApp", "pauseApp"),
                         ["startApp", "pauseApp"] * 2 + ["startApp"])

    def test_vibration_and_the_backlight_show(self):
        window = self.probe("--property", "Tricks=true")
        left, top, scale = self.wait_for_canvas(window)
        window.keys("1")
        wait_for(lambda: find_canvas(window.grab()) == (left + scale, top, scale), "a shake")
        window.keys("2")
        wait_for(lambda: 0x200000 < window.grab().at(left + 50, top + 50) < 0x800000, "the dark")

    def test_the_window_answers_while_the_midlet_hangs(self):
        window = self.probe("--property", "Tricks=true")
        window.keys("9")
        window.wait_for_event("keyPressed")
        window.keys("F4")
        wait_for(lambda: not find_canvas(window.grab()), "the help")
        result = window.finish(signal.SIGINT)
        self.assertEqual(result.code, 1)
        self.assertIn("stuck", result.err)

    def test_sound_reaches_the_card_until_it_is_muted(self):
        card = self.folder / "card.raw"
        window = self.probe("--property", "Tricks=true",
                            env={"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": card})

        def loudness():
            tail = card.read_bytes()[-4096:] if card.exists() else b""
            return max(struct.unpack(f"{len(tail) // 2}h", tail), default=0)
        self.assertFalse(card.exists())
        window.keys("3")
        wait_for(lambda: loudness() > 1000, "the tone")
        window.keys("m")
        wait_for(lambda: loudness() == 0, "silence")
        window.keys("m")
        wait_for(lambda: loudness() > 1000, "the tone again")

    def test_no_sound_card_is_one_note(self):
        window = self.probe("--property", "Tricks=true", env={"SDL_AUDIODRIVER": "nonesuch"})
        window.keys("3", "3")
        wait_for(lambda: window.result().err, "the note")
        result = window.finish()
        self.assertEqual(result.code, 0)
        self.assertRegex(result.err, r"\Acandybar: note: there is no sound device.*\n\Z")

    def test_screenshots_and_gifs_replace_nothing(self):
        precious = self.write("windowprobe-1.png", "precious")
        window = self.probe()
        window.keys("F12", "g", "5")
        window.wait_for_event("keyReleased")
        result = window.finish()
        self.assertEqual(precious.read_text(), "precious")
        self.assertIn("Saved windowprobe-2.png", result.err)
        shot = read_screenshot(self.folder / "windowprobe-2.png")
        self.assertEqual((shot.width, shot.at(0, 0), shot.at(1, 0)), (176, MAGENTA, GREEN))
        if has_library("gif"):
            gif = (self.folder / "windowprobe-1.gif").read_bytes()
            self.assertEqual((gif[:8], gif[-1:]), (b"GIF89a\xb0\x00", b";"))
        else:
            self.assertIn("giflib", result.err)

    def test_zoom_body_and_volume_are_remembered(self):
        self.write_settings("# mine\nkey W = UP\n")
        window = self.probe()
        window.keys("b", "minus", "Next", "w")
        window.wait_for_event("keyReleased -1")
        wait_for(lambda: "volume" in self.settings.read_text(), "a save")
        window.finish()
        self.assertCountEqual(self.settings.read_text().splitlines(),
                              ["# mine", "key W = UP", "scale = 2", "volume = 90", "body = no"])
        again = self.probe()
        self.assertEqual(self.wait_for_canvas(again), (0, 0, 2))
        self.assertEqual(again.geometry()[2], 176 * 2)

    def test_a_wrong_settings_line_is_named_and_the_file_kept(self):
        text = "volume = loud\nkey W = UP\n"
        self.write_settings(text)
        window = self.probe()
        window.keys("Next", "w")
        window.wait_for_event("keyReleased -1")
        result = window.finish()
        self.assertEqual(result.code, 0)
        self.assertIn(f"{self.settings}:1: volume must be", result.err)
        self.assertEqual(self.settings.read_text(), text)

    def test_the_speed_keys_move_the_clock(self):
        window = self.probe("--speed", 0.01)
        window.keys(*["f"] * 9)
        # That is ten minutes away at the first speed.
        window.wait_for_event("step 300")
