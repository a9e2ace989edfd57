"""The launcher as a shelf of JARs: listing, finding, opening, and what it remembers."""

import shutil

from harness import HERE, ROOT, Case, needs_library
from java.assembler import jar
from java.games import MANIFEST, game
from xvfb import WindowCase, wait_for

ICON = (ROOT / "desktop/project/templates/res/icon.png").read_bytes()


def named(name):
    return game(manifest=f"MIDlet-Name: {name}\nMIDlet-Version: 2.1\nMIDlet-1: {name},,Game\n")


@needs_library("zip")
class Shelf(Case):
    def setUp(self):
        super().setUp()
        for file, name in (("a1", "Alpha Race"), ("a2", "Ёжик"), ("a3", "Night Race 2")):
            self.write(f"games/{file}.jar", named(name))

    def launch(self, script, *options):
        return self.play(None, "--path", "games", *options, script=script)

    def test_jars_and_jads_are_listed_once_and_nothing_is_translated(self):
        self.write("games/a0.jad", "MIDlet-Name: Described\nMIDlet-Jar-URL: a3.jar\n")
        self.write("games/a1.jad", "MIDlet-Version: 3\n")
        self.write("games/a4.JAR", jar([(MANIFEST.lower(), "MIDlet-1: Quest, , Q")]) + b"tail")
        self.write("games/a5.jar", "not a JAR")
        self.write("data/candybar/games/a6.jar", named("At home"))
        result = self.candybar("list", "--path", "games", env={
            "XDG_CACHE_HOME": self.folder / "cache", "XDG_DATA_HOME": self.folder / "data"})
        self.assertEqual(result.out.splitlines()[:5], [
            "a0\tDescribed\t2.1", "a1\tAlpha Race\t3", "a2\tЁжик\t2.1", "a4\tQuest\t",
            "a6\tAt home\t2.1"])
        self.assertRegex(result.err, r"\Acandybar: warning: a5 is broken: .*not a JAR.*\n\Z")
        self.assertFalse((self.folder / "cache").exists())

    def test_an_icon_comes_from_the_jar(self):
        def menu(manifest):
            self.write("games/a1.jar", game(("i/c.png", ICON), manifest=manifest))
            return self.screenshot(None, "--path", "games", "--time", 1).rgb

        with_icon = menu("MIDlet-1: A, /i/c.png, Game")
        self.assertNotEqual(menu("MIDlet-1: A, /gone.png, Game"), with_icon)
        self.assertEqual(menu("MIDlet-1: A, , Game\nMIDlet-Icon: I/C.png"), with_icon)

    def test_typing_finds_a_game(self):
        result = self.launch(
            "0 type 2 race\n100 tap FIRE\n200 home\n300 home\n400 type ёЖx\n500 tap FIRE\n"
            "600 tap CLEAR\n700 tap FIRE\n800 open a1\n900 home\n1000 tap DOWN\n1100 tap DOWN\n"
            "1200 tap FIRE\n1300 quit")
        self.assertEqual(result.events("open", "crashed"),
                         ["100 open a3", "700 open a2", "800 open a1", "1200 open a3"])

    def test_a_name_that_starts_so_comes_first(self):
        self.write("games/z.jar", named("Race Day"))
        self.assertEqual(self.launch("0 type race\n9 tap FIRE\n99 quit").events("open"),
                         ["9 open z"])

    def test_typing_does_not_reach_the_list_under_its_options(self):
        result = self.launch("0 tap SOFT1\n100 type night\n200 tap FIRE\n300 quit")
        self.assertEqual(result.events("open"), ["200 open a1"])

    def test_a_game_is_opened_by_its_id_by_its_path_and_from_a_file_manager(self):
        self.assertEqual(self.play("a2", "--path", "games", "--time", 1).events("startApp"),
                         ["0 startApp"])
        self.write("games/a1.jad", "Level: 2")
        self.write("far/b.jar", named("Far"))
        result = self.launch("100 open games/a1.jar\n200 open a1\n300 quit", "far/b.jar")
        self.assertEqual(result.events("open", "ended", "crashed"), [
            "0 open b", "100 open a1", "200 open a1", "300 ended a1", "300 ended b"])
        self.assert_refused(["gone.jar", "--headless"], "gone.jar", "No such file")

    def test_the_trace_does_not_depend_on_the_cache(self):
        self.write("games/a1.jar", named(self.folder.name))
        first, second = (self.launch("0 tap FIRE\n100 home\n200 quit").trace for _ in range(2))
        self.assertEqual(first, second)

    def device_of(self, name):
        self.launch(f"0 open {name}\n100 quit", "--data", "saves", "--record", "run.txt")
        return (self.folder / "run.txt").read_text().split("device name ")[1].split()[0]

    def test_a_handset_and_a_speed_are_remembered_for_each_game(self):
        usual = self.device_of("a2")
        self.launch("0 command Device\n100 tap DOWN\n200 tap DOWN\n300 tap FIRE\n400 home\n"
                    "500 command Speed\n600 tap DOWN\n700 tap DOWN\n800 tap FIRE\n900 quit",
                    "--data", "saves")
        [file] = (self.folder / "saves/choices").iterdir()
        (self.folder / "games/a1.jar").rename(self.folder / "games/renamed.jar")
        chosen = self.device_of("renamed")
        self.assertIn(f"Game: Alpha Race\nDevice: {chosen}\nSpeed: 0.5\n", file.read_text())
        self.assertNotEqual(chosen, usual)
        self.assertEqual(self.device_of("a2"), usual)

    def test_choices_of_format_1_are_read_and_later_ones_are_left_alone(self):
        shutil.copytree(HERE / "data/choices-1", self.folder / "saves/choices")
        self.assertEqual(self.device_of("roadrun"), "nokia-6233")
        [file] = (self.folder / "saves/choices").iterdir()
        file.write_text("Candybar-Choices: 2\nDevice: nokia-6233\n")
        result = self.launch("0 type roadrun\n100 command Device\n200 tap DOWN\n300 tap FIRE\n"
                             "400 quit", "--data", "saves")
        self.assertIn("newer candybar", result.err)
        self.assertEqual(file.read_text(), "Candybar-Choices: 2\nDevice: nokia-6233\n")


@needs_library("zip")
class InAWindow(WindowCase):
    def test_the_keyboard_types_a_search(self):
        self.write("games/a.jar", named("Aardvark"))
        self.write("games/b.jar", named("Big Fish 2"))
        window = self.open("--path", "games")
        # The trace has the first picture before the window does, and with it the wish for text.
        window.keys("Down")
        wait_for(lambda: len(window.result().frames) > 1, "the menu to move")
        window.keys("Up")
        window.keys(*"fish", "space", "3", "BackSpace", "2", "Return")
        window.wait_for_event("open b")
