"""The inspector's panel in a real window, and a compiler's errors in its place."""

import signal

from harness import HERE, midlet, needs_library, read_screenshot
from xvfb import WindowCase, wait_for

PHONE_WIDTH, PANEL_WIDTH = 498, 648
AMBER, GREEN, RED, FROST, IMAGE_OUTLINE = 0xFFC857, 0x62DD8C, 0xFF7B72, 0x6CBCFF, 0x3CE0FF

# Places in the window, with the default phone at scale 2.
PAUSED, ACTIVE = (776, 143), (1018, 143)
CALL_BUTTON, DESTROY_BUTTON, IMAGES_BUTTON = (580, 200), (690, 200), (580, 920)
SCREEN_CORNER, SCREEN_BORDER = (73, 82), (70, 300)


class InspectorCase(WindowCase):
    def wait_for_width(self, window, width):
        wait_for(lambda: window.geometry()[2] == width, f"a window {width} wide")

    def wait_for_colour(self, window, place, colour):
        wait_for(lambda: window.grab().at(*place) == colour, f"{colour:06x} at {place}")


class Inspector(InspectorCase):
    last_signal = None  # the program ends with its midlet

    def start(self, *options):
        return self.open("run", "roadrun", "--scale", 2, *options)

    def test_a_key_opens_and_closes_it(self):
        window = self.start()
        self.wait_for_width(window, PHONE_WIDTH)
        window.keys("i")
        self.wait_for_width(window, PHONE_WIDTH + PANEL_WIDTH)
        self.wait_for_colour(window, ACTIVE, GREEN)
        window.keys("i")
        self.wait_for_width(window, PHONE_WIDTH)
        self.assertEqual(window.finish().err, "")

    def start_inspected(self, *options):
        window = self.start("--inspect", *options)
        self.wait_for_width(window, PHONE_WIDTH + PANEL_WIDTH)
        self.wait_for_colour(window, ACTIVE, GREEN)
        self.wait_for_colour(window, (IMAGES_BUTTON[0], IMAGES_BUTTON[1] + 12), 0x35425C)
        return window

    def test_its_buttons_drive_the_lifecycle_and_are_recorded(self):
        window = self.start_inspected("--record", "run.txt")
        window.click(*CALL_BUTTON)
        self.wait_for_colour(window, PAUSED, AMBER)
        window.click(*CALL_BUTTON)
        self.wait_for_colour(window, ACTIVE, GREEN)
        window.click(*DESTROY_BUTTON)
        window.wait_for_event("destroyApp false")
        self.assertEqual(window.finish(self.last_signal).code, 0)
        replay = self.play("roadrun", "--input", "run.txt")
        self.assertEqual([event for _, event in replay.trace if "App" in event],
                         ["startApp", "pauseApp", "startApp", "destroyApp false"])

    def test_overlays_reach_the_window_alone(self):
        window = self.start_inspected("--record", "run.txt", "--screenshot", "shot.png")
        window.keys("Return")
        window.click(*IMAGES_BUTTON)
        self.wait_for_colour(window, SCREEN_CORNER, IMAGE_OUTLINE)
        window.keys("F5")
        self.wait_for_colour(window, SCREEN_BORDER, FROST)
        window.keys("F12")
        wait_for(lambda: "roadrun-1.png" in window.result().err, "the screenshot")
        live = window.finish()
        plain = self.play("roadrun", "--input", "run.txt")
        self.assertEqual((plain.err, plain.frames), ("", live.frames[-len(plain.frames):]))
        for name in ("shot.png", "roadrun-1.png"):
            self.assertNotEqual(read_screenshot(self.folder / name).at(0, 0), IMAGE_OUTLINE)


class InspectorInTheLauncher(Inspector):
    last_signal = signal.SIGTERM

    def start(self, *options):
        script = self.write("open.txt", "0 open roadrun")
        return self.open("--input", script, "--scale", 2, *options)

    def test_the_panel_keeps_its_place_while_the_menu_is_shown(self):
        window = self.start_inspected()
        window.keys("Escape")
        wait_for(lambda: window.grab().at(*ACTIVE) != GREEN, "the menu's notice")
        self.assertEqual(window.geometry()[2], PHONE_WIDTH + PANEL_WIDTH)
        window.keys("Return")
        self.wait_for_colour(window, ACTIVE, GREEN)


class Runs(InspectorCase):
    @needs_library("sqlite")
    def test_the_trace_is_the_same_with_it_open(self):
        recording = HERE / "data/recording-version-1.txt"
        plain = self.play(midlet("entangled"), "--input", recording)
        window = self.open("run", midlet("entangled"), "--input", recording, "--inspect",
                           "--speed", 0.4)
        self.assertEqual(window.finish(None).trace, plain.trace)
        self.assertEqual(self.play(midlet("entangled"), "--input", recording, "--inspect").trace,
                         plain.trace)

    def test_a_compile_error_stays_beside_the_old_build_until_a_good_one(self):
        good = (HERE / "midlets/window_probe.c").read_text()
        window = self.open("run", self.write("game.c", good), "--watch", "--scale", 2)
        self.write("game.c", good + "int broken = ;\n")
        self.wait_for_width(window, PHONE_WIDTH + PANEL_WIDTH)
        wait_for(lambda: RED.to_bytes(3, "big") * 2 in window.grab().rgb, "the error")
        window.keys("Up")
        window.wait_for_event("keyReleased")
        self.write("game.c", good)
        window.wait_for_event("replayed")
        self.wait_for_width(window, PHONE_WIDTH)
