"""The window among the rest of a desktop: a window manager, a slow X server, a lost sound card."""

import os
import select
import shutil
import socket
import subprocess
import threading
import unittest

from harness import environment, midlet
from test_window import find_canvas
from xvfb import WindowCase, wait_for

FIRST_X_PORT = 6000


class LateWakeUps:
    """
    Stands before an X server, and holds back the requests by which SDL wakes its own window until
    their connection has something else to say. A busy server may be as late with them.
    """

    def __init__(self, display):
        self.server_path = f"/tmp/.X11-unix/X{display[1:]}"
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.display = f"127.0.0.1:{self.listener.getsockname()[1] - FIRST_X_PORT}"
        self.held_count = 0
        threading.Thread(target=self.accept, daemon=True).start()

    def close(self):
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()

    def accept(self):
        try:
            while True:
                client, _ = self.listener.accept()
                threading.Thread(target=self.relay, args=[client], daemon=True).start()
        except OSError:
            return

    @staticmethod
    def is_wake_up(requests):
        """Each is a SendEvent, of 44 bytes, with no event mask."""
        return all(requests[at] == 25 and requests[at + 8:at + 12] == bytes(4)
                   for at in range(0, len(requests), 44))

    def relay(self, client):
        with client, socket.socket(socket.AF_UNIX) as server:
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            server.connect(self.server_path)
            held = b""
            while True:
                source = select.select([client, server], [], [])[0][0]
                if not (data := source.recv(1 << 20)):
                    return
                if source is server:
                    client.sendall(data)
                elif self.is_wake_up(data):
                    held += data
                    self.held_count += 1
                else:
                    server.sendall(held + data)
                    held = b""


class DesktopCase(WindowCase):
    desktop = (1024, 768)

    def probe(self, **env):
        window = self.open("run", midlet("window_probe"), "--property", "Tricks=true", env=env)
        self.wait_for_canvas()
        return window

    def wait_for_canvas(self):
        wait_for(lambda: find_canvas(self.xvfb.grab(0, 0, *self.desktop)), "the Canvas")

    def assert_ends_in_order(self, window, err=r"\A\Z"):
        result = window.finish(None)
        self.assertRegex(result.err, err)
        self.assertEqual((result.code, window.events("destroyApp")), (0, ["destroyApp true"]))


class Mishaps(DesktopCase):
    def test_a_wake_up_may_outlive_the_window(self):
        link = LateWakeUps(self.xvfb.display)
        self.addCleanup(link.close)
        window = self.probe(DISPLAY=link.display)
        wait_for(lambda: link.held_count or window.keys("F3"), "a wake-up to hold back")
        window.process.terminate()
        self.assert_ends_in_order(window)

    def test_a_sound_card_that_goes_is_looked_for_again(self):
        # SDL's file driver names its file at each opening, and is disconnected by a failed write.
        card = self.folder / "card"
        os.mkfifo(card)
        window = self.probe(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=card)

        def openings():
            os.close(os.open(card, os.O_RDONLY | os.O_NONBLOCK))  # a listener that leaves at once
            return window.result().err.count(str(card))
        window.keys("3")
        wait_for(lambda: openings() >= 2, "a second opening")


class SixteenBitDisplay(DesktopCase):
    depth = 16

    def test_the_picture_goes_through_a_texture(self):
        window = self.open("run", midlet("window_probe"))
        magenta_row = b"\x1f\xf8" * 170
        wait_for(lambda: magenta_row in (self.xvfb.folder / "Xvfb_screen0").read_bytes(), "magenta")
        window.process.terminate()
        self.assert_ends_in_order(window)


@unittest.skipUnless(shutil.which("openbox"), "openbox is not installed")
class WindowManager(DesktopCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        ready = cls.xvfb.folder / "ready"
        manager = subprocess.Popen(
            ["openbox", "--sm-disable", "--startup", f"touch '{ready}'"],
            env=environment(DISPLAY=cls.xvfb.display), stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL)
        cls.addClassCleanup(manager.wait)
        cls.addClassCleanup(manager.terminate)
        wait_for(ready.exists, "openbox")

    def minimise_and_restore(self, window):
        pauses = len(window.events("pauseApp"))
        self.xvfb.xdotool("windowminimize", window.id)
        window.wait_for_event("pauseApp", pauses + 1)
        self.xvfb.xdotool("windowactivate", "--sync", window.id)
        window.wait_for_event("startApp", pauses + 2)
        self.wait_for_canvas()

    def test_minimising_pauses_also_from_the_full_screen(self):
        window = self.probe()
        self.minimise_and_restore(window)
        window.keys("F11")
        wait_for(lambda: window.geometry()[2:] == self.desktop, "the full screen")
        self.minimise_and_restore(window)
        self.assertEqual(window.events("startApp", "pauseApp"),
                         ["startApp", "pauseApp"] * 2 + ["startApp"])

    def test_closing_destroys_the_midlet(self):
        window = self.probe()
        # The key is the window manager's, and may come before that knows which window is active.
        wait_for(lambda: window.keys("alt+F4") or window.events("destroyApp"),
                 "the window to close")
        self.assert_ends_in_order(window)

    def test_a_window_that_is_destroyed_from_outside_ends_the_game_in_order(self):
        # Several, since it is a race whether SDL hears first that the window is hidden.
        for _ in range(5):
            window = self.probe()
            self.xvfb.xdotool("windowclose", window.id)
            self.assert_ends_in_order(window, r"\Acandybar: the window is lost.*\n\Z")

    def test_a_minimised_window_can_be_ended(self):
        window = self.probe()
        self.xvfb.xdotool("windowminimize", window.id)
        window.wait_for_event("pauseApp")
        window.process.terminate()
        self.assert_ends_in_order(window)

    def test_keys_are_released_when_another_window_comes_forward(self):
        other, window = self.probe(), self.probe()
        self.xvfb.xdotool("keydown", "Left")
        self.addCleanup(self.xvfb.xdotool, "keyup", "Left")
        window.wait_for_event("keyPressed")
        self.xvfb.xdotool("windowactivate", "--sync", other.id)
        window.wait_for_event("keyReleased -3")
        self.assertEqual(window.events("pauseApp"), [])
