"""What the tests of saves share: they play midlets/diary.c in a window, and read its stores."""

import contextlib
import functools
import os
import shutil
import sqlite3

from harness import HERE, SCRATCH, compile_midlet, needs_library
from xvfb import WindowCase, wait_for

SOURCE = HERE / "midlets/diary.c"


@functools.cache
def build(name, fault=""):
    return compile_midlet(SOURCE, SCRATCH / f"diary-{name}.so", f'-DBUILD="{name}"',
                          f"-DFAULT={fault}")


@needs_library("sqlite")
class DiaryCase(WindowCase):
    def setUp(self):
        super().setUp()
        self.game = self.folder / "game/diary.so"
        self.game.parent.mkdir()
        self.install(build("a"))

    def install(self, library):
        """As a linker would: under --watch, this is an edit."""
        os.replace(shutil.copy(library, self.folder / "next.so"), self.game)

    def start(self, *options):
        return self.open("run", self.game, "--data", "saves", "--scale", 1, *options)

    def launch(self, *options):
        return self.open("--input", self.write("open.txt", f"0 open {self.game}"),
                         "--data", "saves", "--scale", 1, *options)

    def use(self, window, key, event):
        count = len(window.events(event))
        window.keys(key)
        window.wait_for_event(event, count + 1)

    def press(self, window, key):
        """Waits for this key's own release: going back into a tap lets go of that key first."""
        self.use(window, key, "keyPressed")
        wait_for(lambda: window.events("keyPressed", "keyReleased")[-1].startswith("keyReleased"),
                 "the key's release")

    def second_copy(self, tag, keys):
        script = "".join(f"{100 * at} tap {key}\n" for at, key in enumerate(keys))
        self.play(self.game, "--data", "saves", "--property", f"Tag={tag}", script=script)

    def database(self):
        (path,) = (self.folder / "saves").glob("*.records")
        return contextlib.closing(sqlite3.connect(path, timeout=30, isolation_level=None))

    def stored(self, name):
        if not any((self.folder / "saves").glob("*.records")):
            return []
        with self.database() as database:
            rows = database.execute("SELECT data FROM records WHERE store = ? ORDER BY id", [name])
            return [data.decode() for data, in rows]
