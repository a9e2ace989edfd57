"""Two games never share saves, one game always finds its own, and those of 1.0.0 still open."""

import contextlib
import shutil
import sqlite3
from pathlib import Path

from harness import HERE, Case, midlet, needs_library
from xvfb import Window, WindowCase, wait_for

# Release 1.0.0 wrote these for a `main` called Snake: three records, and a position.
OLD = HERE / "data/saves-1.0.0"


@needs_library("sqlite")
class Games(Case):
    def game(self, place: str, name: str | None = None, vendor: str | None = "Ann") -> Path:
        path = self.write(f"{place}.so", midlet("saver").read_bytes())
        if name:
            self.write(f"{place}.jad",
                       f"MIDlet-Name: {name}\n" + (f"MIDlet-Vendor: {vendor}\n" if vendor else ""))
        return path

    def count(self, game: Path, keys: int = 0, *options: str) -> int:
        """What it has saved, after so many more keys."""
        script = "".join(f"{100 * i} tap 5\n" for i in range(1, keys + 1))
        result = self.play(game, "--data", "data", *options, script=script)
        self.assertEqual(result.err, "")
        return int(result.out.split()[-1])

    def files(self) -> list[str]:
        return sorted(path.name for path in (self.folder / "data").iterdir())

    def use_old_saves(self) -> None:
        shutil.copytree(OLD, self.folder / "data")


class Owners(Games):
    def test_games_with_one_id_have_a_store_each(self) -> None:
        games = [self.game("a/main", "Snake"), self.game("b/main", "Tetris"),
                 self.game("c/main", "Snake", "Bob"), self.game("d/main", "Snake", None),
                 self.game("e/main"), self.game("f/main"), self.game("g/main", "../%s/\\")]
        expected = list(range(1, len(games) + 1))
        self.assertEqual([self.count(*pair) for pair in zip(games, expected)], expected)
        self.assertEqual([self.count(game) for game in games], expected)
        self.assertIn("main.records", self.files())
        self.assertEqual(len(self.files()), 2 * len(games))

    def test_a_game_that_saves_nothing_leaves_nothing(self) -> None:
        self.assertEqual(self.count(self.game("main", "Snake")), 0)
        self.assertFalse((self.folder / "data").exists())

    def test_a_game_finds_its_saves_under_any_file_name(self) -> None:
        self.count(self.game("a/main", "Tetris"), 5)
        self.count(self.game("b/my game (1.0)", "Snake"), 1)
        self.assertEqual(self.count(self.game("c/main", "Snake"), 1), 2)
        self.assertEqual(self.count(self.game("d/other", "Snake")), 2)

    def test_a_property_does_not_change_whose_they_are(self) -> None:
        snake, tetris = self.game("a/main", "Snake"), self.game("b/main", "Tetris")
        self.count(snake, 2, "--property", "MIDlet-Name=Tetris")
        self.assertEqual((self.count(snake), self.count(tetris)), (2, 0))

    def test_a_game_with_no_descriptor_can_move_and_can_get_one(self) -> None:
        first = self.game("first/main")
        self.count(first, 1)
        self.count(self.game("a/main"), 2)
        (self.folder / "a").rename(self.folder / "b")
        self.assertEqual(self.count(self.folder / "b/main.so", 1), 3)
        self.assertEqual(self.count(self.game("b/main", "Snake")), 3)
        self.assertEqual((self.count(self.game("a/main")), self.count(first)), (0, 1))

    def test_an_emptied_owner_file_loses_nothing(self) -> None:
        snake = self.game("main", "Snake")
        self.count(snake, 2)
        self.write("data/main.owner", "")
        self.assertEqual(self.count(snake), 2)

    def test_owner_files_of_version_1_are_known(self) -> None:
        self.write("data/x.records", (OLD / "main.records").read_bytes())
        for owner, game in (("MIDlet-Name: Snake\nMIDlet-Vendor: Ann", self.game("a/b", "Snake")),
                            (f"ID: d\nFolder: {self.folder}/c", self.game("c/d"))):
            self.write("data/x.owner", f"candybar-owner 1\n{owner}\n")
            self.assertEqual(self.count(game), 3)


class OldSaves(Games):
    def test_each_game_that_may_have_written_them_gets_them_whole_and_apart(self) -> None:
        self.use_old_saves()
        snake, tetris = self.game("a/main", "Snake"), self.game("b/main", "Tetris")
        self.assertEqual(self.count(tetris, 4), 7)
        self.assertEqual(self.count(snake, 1), 4)
        self.assertEqual((self.count(tetris), self.count(snake)), (7, 4))
        self.assertEqual(self.count(self.game("other", "Pong")), 0)

        [position] = (self.folder / "data").glob("*.position")
        self.assertEqual(position.read_bytes(), (OLD / "main.position").read_bytes())
        self.assertIn("Snake", position.with_suffix(".owner").read_text())
        position.with_suffix(".records").unlink()
        self.assertEqual(self.count(snake), 0)

    def test_the_first_game_leaves_them_as_they_are(self) -> None:
        self.use_old_saves()
        self.assertEqual(self.count(self.game("main", "Snake")), 3)
        for old in OLD.iterdir():
            self.assertEqual((self.folder / "data" / old.name).read_bytes(), old.read_bytes())

    def test_two_copies_of_a_game_that_had_saves_each_keep_them(self) -> None:
        self.use_old_saves()
        shutil.copy(OLD / "main.records", self.folder / "data/copy.records")
        first, second = self.game("main", "Snake"), self.game("copy", "Snake")
        self.assertEqual((self.count(first, 1), self.count(second, 2)), (4, 5))
        self.assertEqual((self.count(first), self.count(second)), (4, 5))

    def test_a_change_that_was_cut_short_is_not_inherited(self) -> None:
        self.use_old_saves()
        live = shutil.copy(OLD / "main.records", self.folder)
        with contextlib.closing(sqlite3.connect(live)) as database:
            database.execute("PRAGMA cache_size = 1")
            database.execute("UPDATE stores SET count = 99")
            database.execute("UPDATE records SET data = zeroblob(100000)")
            for name in "main.records", "main.records-journal":
                shutil.copy(self.folder / name, self.folder / "data")
        self.assertEqual([self.count(self.game(f"{name}/main", name)) for name in "AB"], [3, 3])

    def test_a_replay_leaves_them_alone(self) -> None:
        self.use_old_saves()
        self.play(self.game("main", "Snake"), "--data", "data", "--input", OLD / "main.position")
        self.assertEqual(self.files(), ["main.position", "main.records"])


class SideBySide(WindowCase, Games):
    def press(self, window: Window, *keys: str) -> list[str]:
        """Presses keys, then saves one more. Returns all the counts that were printed."""
        before = len(window.result().out.split())
        window.focus()
        window.keys(*keys, "5")
        wait_for(lambda: len(window.result().out.split()) > before, "the count")
        return window.result().out.split()

    def test_two_games_that_start_before_either_has_saved_keep_apart(self) -> None:
        games = self.game("a/main", "Snake"), self.game("b/main", "Tetris")
        snake, tetris = (self.open("run", game, "--data", "data") for game in games)
        self.assertEqual(self.press(tetris, "F9"), ["0", "1"])
        self.assertEqual(self.press(snake), ["0", "1"])
        self.assertEqual(self.press(snake, "F9"), ["0", "1", "2"])
        self.assertEqual([self.count(game) for game in games], [2, 1])
        positions = sorted((self.folder / "data").glob("*.position"))
        self.assertEqual(["MIDlet-Name=Snake" in path.read_text() for path in positions],
                         [True, False])
