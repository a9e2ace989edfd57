"""No output replaces what a run reads or stores, and a run that is refused touches no output."""

import os
import shutil
from itertools import cycle
from pathlib import Path

from harness import HERE, Case, has_library, midlet, needs_library
from test_fonts import font
from test_project import source

OUTPUTS = ["--trace", "--record", "--screenshot", "--wav"] + ["--gif"] * has_library("gif")
RUN = ("run", "game", "--headless", "--data", "data")


class Guard(Case):
    def setUp(self) -> None:
        super().setUp()
        self.env = {f"XDG_{kind}_HOME": self.folder / kind.lower() for kind in ("CONFIG", "DATA")}
        self.write("game/game.c", source("LEVEL", '#include "../common/level.txt"'))
        self.write("common/level.txt", "#define LEVEL 7\n")
        self.write("game/game.jad", "MIDlet-Name: Game\n")
        for name in "game/src/more.c", "game/include/unused.h", "game/res/art/.icon.png":
            self.write(name, "typedef int something;\n")
        self.write("built/built.so", midlet("still").read_bytes())
        self.write("built/built.jad", "MIDlet-Name: Built\n")
        self.write("built/res/icon.png", "a picture")
        self.write("data/game.records", (HERE / "data/saves-1.0.0/main.records").read_bytes())
        self.write("data/other.position", "a position")
        self.options = cycle(OUTPUTS)

    def contents(self) -> dict[Path, bytes]:
        return {Path(folder, name): Path(folder, name).read_bytes()
                for folder, _, names in os.walk(self.folder) for name in names
                if Path(folder, name).is_file()}

    def assert_kept(self, command: tuple[object, ...], *paths: object) -> None:
        """Each path is refused as an output, and nothing changes."""
        for path in paths:
            with self.subTest(command=command, path=path):
                before, option = self.contents(), next(self.options)
                result = self.candybar(*command, option, path, code=2, env=self.env)
                self.assertIn(f"{option} {path}: ", result.err)
                self.assertEqual(self.contents(), before)

    def test_the_parts_of_a_project(self) -> None:
        self.assert_kept(RUN, "game/game.c", "game/game.jad", "game/src/more.c", "common/level.txt",
                         "game/include/unused.h", "game/res/art/.icon.png")
        self.assert_kept(("run", "game/game.c", "--headless"), "game/game.c", "game/game.jad",
                         "common/level.txt", "game/res/art/.icon.png")

    def test_the_parts_of_a_built_midlet_however_it_is_named(self) -> None:
        for name in ("built",), ("built/built.so",), ("Built", "--path", "."):
            self.assert_kept(("run", *name, "--headless"),
                             "built/built.so", "built/built.jad", "built/res/icon.png")

    def test_saves_that_are_there_or_may_come(self) -> None:
        self.assert_kept(RUN, "data/game.records", "data/game.records-journal", "data/game.owner",
                         "data/game.position", "data/other.position", "data/new.records")
        self.write("data/candybar/users.records", "a save")
        self.assert_kept(("run", "built", "--headless"), "data/candybar/users.records")
        self.assert_kept(("run", "built", "--headless", "--data", "new/data"), "new")

    def test_the_launchers_choices_and_their_folder(self) -> None:
        self.assert_kept(RUN, "data/choices")
        self.write("data/choices/0123456789abcdef.txt", "Speed: 2\n")
        self.assert_kept(RUN, "data/choices/0123456789abcdef.txt")

    def test_what_other_options_name_and_the_users_own_files(self) -> None:
        self.write("script.txt", "10 quit\n")
        for name in "mine.txt", "config/candybar/devices/own.txt":
            self.write(name, "format 1\ncanvas 100x100\n")
        run = ("run", "built", "--headless", "--input", "script.txt")
        self.assert_kept((*run, "--device", "mine.txt"), "script.txt", "mine.txt",
                         "config/candybar/settings.txt")
        self.write("config/candybar/settings.txt", "volume = 30\n")
        self.assert_kept((*run, "--device", "own"), "config/candybar/devices/own.txt",
                         "config/candybar/settings.txt")

    @needs_library("freetype")
    def test_a_font_that_only_a_recording_names(self) -> None:
        self.write("bar.bdf", font({"一": 3}))
        self.candybar("run", "built", "--headless", "--font", "bar.bdf", "--record", "run.txt")
        self.assert_kept(("run", "built", "--headless", "--input", "run.txt"), "bar.bdf")

    def test_any_spelling_and_any_link(self) -> None:
        for link, target in (("soft", "game/game.c"), ("folder", "game/res"),
                             ("dangling", "data/game.position"), ("chain", "dangling"),
                             ("game/res/shared", "../../art"), ("game/res/loop", "."),
                             ("data/far.records", "../far.db")):
            (self.folder / link).symlink_to(target)
        self.write("art/tile.png", "a picture")
        os.link(self.folder / "game/game.jad", self.folder / "hard")
        os.link(self.folder / "data/game.records", self.folder / "hard-save")
        self.assert_kept(RUN, "./game//src/../game.c", self.folder / "game/game.c", "soft", "hard",
                         "folder/art/.icon.png", "folder/../game.jad", "dangling", "chain",
                         "hard-save", "art/tile.png", "far.db", "far.db-journal")

    def test_two_outputs_by_two_spellings_of_a_new_file(self) -> None:
        (self.folder / "link").symlink_to("new")
        for other in "./new", "game/../new", "link":
            self.assert_refused([*RUN, "--trace", "new", "--wav", other], "two outputs")
        self.assertFalse((self.folder / "new").exists())

    def test_the_launcher_and_the_contact_sheet(self) -> None:
        self.assert_kept(("--headless", "--path", ".", "--data", "data"), "game/game.c",
                         "game/game.jad", "built/built.so", "built/res/icon.png",
                         "data/game.records")
        self.write("open.txt", "0 open game/game.c\n")
        self.assert_kept(("--headless", "--input", "open.txt"), "game/game.c", "open.txt")
        self.options = cycle(["--screenshot"])
        self.assert_kept(("run", "built", "--device", "all"), "built/res/icon.png")

    def test_a_refused_run_touches_no_output(self) -> None:
        outputs = [word for option in OUTPUTS for word in (option, option[2:])]
        self.write("bad.txt", "nonsense\n")
        shutil.copytree(self.folder / "built", self.folder / "broken")
        self.write("broken/built.so", "not a library")
        reasons = [("--headless", "--font", "bad.txt"), ("--headless", "--input", "bad.txt"),
                   ("--headless", "--device", "bad.txt"), ("--time", 0),
                   *(("--headless", option, path) for option in OUTPUTS
                     for path in ("missing/folder", "game"))]
        commands = [(*start, *outputs, *reason) for reason in reasons
                    for start in (("run", "built"), ())]
        for option in OUTPUTS[::2]:
            self.write(option[2:], "from an earlier run")
        before = self.contents()
        for command in [*commands, ("run", "broken", "--headless", *outputs)]:
            with self.subTest(command=command):
                self.candybar(*command, code=2)
                self.assertEqual(self.contents(), before)

    def test_files_that_merely_lie_nearby_can_be_written_again_and_again(self) -> None:
        (self.folder / "link").symlink_to("made-through-a-link")
        for _ in range(2):
            self.candybar("run", "game", "--headless", "--data", "data", "--trace", "game/run.txt",
                          "--record", "data/run.txt", "--wav", "link")
        self.assertTrue((self.folder / "made-through-a-link").read_bytes().startswith(b"RIFF"))

    def test_the_launchers_recording_does_not_replace_a_link_or_a_pipe(self) -> None:
        (self.folder / "link").symlink_to("run.txt")
        os.mkfifo(self.folder / "pipe")
        reader = os.open(self.folder / "pipe", os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, reader)
        for name in "link", "pipe":
            self.play(None, "--record", name, script="0 open built/built.so\n100 quit\n")
        self.assertTrue(os.read(reader, 100).startswith(b"candybar-recording"))
        self.assertTrue((self.folder / "run.txt").read_text().startswith("candybar-recording"))
