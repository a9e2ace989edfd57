"""A private Wayland desktop with no screen: Weston and software GL, shown on a private X server.

Weston's own headless back end has no keyboard or mouse, and SDL 2.26 crashes on such a desktop.
"""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import SCRATCH, Picture, environment
from xvfb import NO_DESKTOP, Xvfb, wait_for

SETTINGS = """[core]
idle-time=0
[shell]
background-color=0xff000000
panel-position=none
startup-animation=none
"""


class Weston:
    """`scale` is the desktop's pixels to a point."""

    def __init__(self, width: int, height: int, scale: int = 1) -> None:
        if not shutil.which("weston"):
            raise unittest.SkipTest("weston is not installed")
        self.size = (width * scale, height * scale)
        self.xvfb = Xvfb(*self.size)
        folder = Path(tempfile.mkdtemp(dir=SCRATCH))
        (folder / "weston.ini").write_text(SETTINGS)
        self.server = subprocess.Popen(
            ["weston", "--backend=x11-backend.so", "--use-pixman", "--socket=desktop",
             f"--config={folder}/weston.ini", f"--width={width}", f"--height={height}",
             f"--scale={scale}"],
            env=environment(DISPLAY=self.xvfb.display, XDG_RUNTIME_DIR=folder, **NO_DESKTOP),
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        # What a program needs in its environment to open its window here.
        self.variables = {"DISPLAY": "", "WAYLAND_DISPLAY": "desktop", "XDG_RUNTIME_DIR": folder,
                          "LIBGL_ALWAYS_SOFTWARE": 1}
        wait_for(lambda: (folder / "desktop").exists() or self.server.poll(), "Weston")
        assert self.server.poll() is None, "Weston did not start"

    def close(self) -> None:
        self.server.terminate()
        self.server.wait()
        self.xvfb.close()

    def grab(self) -> Picture:
        """The whole desktop."""
        return self.xvfb.grab(0, 0, *self.size)
