"""Runs the real program in a real window, on a private X server with no window manager."""

import os
import shutil
import signal
import struct
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from harness import CANDYBAR, SCRATCH, Case, Picture, Result, complaints, environment, parse_trace

PATIENCE_SECONDS = 30

# Keeps off the user's own message bus and input method. Told of no bus, libdbus would try to start
# one, and leak a buffer that LeakSanitizer reports.
NO_DESKTOP = {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "XMODIFIERS": "@im=none"}


def wait_for(condition, what, seconds=PATIENCE_SECONDS):
    """Returns the first true value of `condition()`. `what` may be a function, for a late look."""
    deadline, nap = time.monotonic() + seconds, 0.002
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(nap)
        nap = min(2 * nap, 0.02)
    return value


class Xvfb:
    """An X server whose screen is a file that can be read at any time."""

    def __init__(self, width=1920, height=1080, depth=24):
        for tool in ("Xvfb", "xdotool"):
            if not shutil.which(tool):
                raise unittest.SkipTest(f"{tool} is not installed")
        self.folder = Path(tempfile.mkdtemp(dir=SCRATCH))
        reader, writer = os.pipe()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{width}x{height}x{depth}",
             "-fbdir", self.folder, "-nolisten", "tcp", "-noreset", "-nocursor"],
            pass_fds=[writer], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as pipe:
            number = pipe.readline().strip()
        assert number, "Xvfb did not start"
        self.display = f":{number}"

    def close(self):
        self.server.terminate()
        self.server.wait()

    def xdotool(self, *arguments, check=True):
        return subprocess.run(
            ["xdotool", *map(str, arguments)], capture_output=True, text=True, check=check,
            env=environment(DISPLAY=self.display, LC_ALL="C.UTF-8"),
            timeout=PATIENCE_SECONDS).stdout

    def grab(self, left, top, width, height):
        """A part of the screen. The file is in XWD format, with pixels as blue, green, red, 0."""
        data = (self.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">25I", data[:100])
        stride, start = header[12], header[0] + 12 * header[19]
        first = start + top * stride + 4 * left
        pixels = b"".join(data[row:row + 4 * width]
                          for row in range(first, first + height * stride, stride))
        rgb = bytearray(len(pixels) // 4 * 3)
        rgb[0::3], rgb[1::3], rgb[2::3] = pixels[2::4], pixels[1::4], pixels[0::4]
        return Picture(width, height, bytes(rgb))


class Window:
    """One running program, traced, with the keyboard's focus. Positions are within its window."""

    def __init__(self, xvfb, folder, arguments, env):
        self.xvfb = xvfb
        self.files = Path(tempfile.mkdtemp(dir=SCRATCH))
        self.id = None
        self.trace, self.trace_size = [], 0
        with open(self.files / "out", "wb") as out, open(self.files / "err", "wb") as err:
            self.process = subprocess.Popen(
                [CANDYBAR, *map(str, arguments), "--trace", self.files / "trace"], cwd=folder,
                env=environment(**({"DISPLAY": xvfb.display} | NO_DESKTOP | env)),
                stdin=subprocess.DEVNULL, stdout=out, stderr=err)

    def focus(self):
        def find():
            assert self.process.poll() is None, self.result().err
            return self.xvfb.xdotool("search", "--all", "--onlyvisible", "--pid", self.process.pid,
                                     "--name", "candybar", check=False)
        self.id = wait_for(find, "the window").split()[0]
        self.xvfb.xdotool("windowfocus", "--sync", self.id)

    def result(self):
        """What it has written so far, in whole lines."""
        def read(name):
            path = self.files / name
            content = path.read_bytes() if path.exists() else b""
            return content[:content.rfind(b"\n") + 1]
        code = self.process.poll()
        out, err = (read(name).decode(errors="replace") for name in ("out", "err"))
        # A trace only grows, and is looked at again and again, so each line is parsed once.
        trace = read("trace")
        self.trace += parse_trace(trace[self.trace_size:].decode(errors="replace"))
        self.trace_size = len(trace)
        return Result(code, out, complaints(err), list(self.trace))

    def events(self, *names):
        """Those events of the trace so far, without their times."""
        return [event for _, event in self.result().trace if event.split()[0] in names]

    def wait_for_event(self, event, count=1):
        """Waits until the trace has that event, with or without its detail, so many times."""
        def is_there():
            return sum(event in (line, line.split()[0])
                       for _, line in self.result().trace) >= count
        wait_for(is_there, lambda: f"{event}, after {self.result().trace[-10:]}")

    def keys(self, *names):
        """Taps keys, by their X names."""
        self.xvfb.xdotool("key", *names)

    def click(self, x, y):
        self.xvfb.xdotool("mousemove", "--window", self.id, x, y, "click", 1)

    def geometry(self):
        """Its left, top, width and height on the desktop."""
        lines = self.xvfb.xdotool("getwindowgeometry", "--shell", self.id).split()
        values = dict(line.split("=") for line in lines)
        return tuple(int(values[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))

    def grab(self):
        return self.xvfb.grab(*self.geometry())

    def finish(self, how=signal.SIGTERM):
        """Sends a signal, unless that is None, and waits for the end."""
        if how:
            self.process.send_signal(how)
        self.process.wait(PATIENCE_SECONDS)
        result = self.result()
        assert "Sanitizer" not in result.err and "runtime error:" not in result.err, result.err
        return result

    def kill(self):
        self.process.kill()
        self.process.wait()


class WindowCase(Case):
    """A test that can open windows. Its settings file is `self.settings`."""

    desktop = (1920, 1080)
    depth = 24

    @classmethod
    def setUpClass(cls):
        cls.xvfb = Xvfb(*cls.desktop, cls.depth)
        cls.addClassCleanup(cls.xvfb.close)

    def setUp(self):
        super().setUp()
        self.settings = self.folder / "config/candybar/settings.txt"

    def open(self, *arguments, env=None):
        """Starts candybar with those arguments, and waits for its first picture."""
        env = {"XDG_CONFIG_HOME": self.folder / "config"} | (env or {})
        window = Window(self.xvfb, self.folder, arguments, env)
        self.addCleanup(window.kill)
        window.focus()
        window.wait_for_event("frame")
        return window
