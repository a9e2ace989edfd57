"""`candybar run` and `candybar port` on JARs, well made or not."""

import json
import os
import re
import shutil
import struct
import subprocess
import unittest

from harness import CANDYBAR, HERE, IS_SANITIZED, ROOT, Case, environment, needs_library
from java.assembler import ClassFile, jar
from java.compiler import HAS_JAVAC, compile_java
from java.games import MANIFEST, game, midlet

EXAMPLE = ROOT / "docs/porting"


def tally(manifest="MIDlet-Name: Tally\nMIDlet-1: Tally, , Tally\n"):
    """A game that prints how often it has been started, and shows how often a key was pressed."""
    entries = [*compile_java(HERE / "java/tally", "-g").items(), ("word.txt", "starts")]
    return jar(entries + [(MANIFEST, manifest)] * bool(manifest))


@needs_library("zip")
class PortCase(Case):
    def port(self, content, *options, name="out"):
        self.said = self.candybar("port", self.write("game.jar", content), name, *options).err
        self.project = self.folder / name
        return self.project

    def read(self, name):
        return (self.project / name).read_text()

    def properties(self):
        """Those of the project's descriptor that are the game's own."""
        text = next(self.project.glob("*.jad")).read_text()
        return {key: value.strip() for key, value in
                (line.split(":", 1) for line in text.split("\n") if line)
                if not key.startswith("Candybar-")}

    def assert_jar_refused(self, content, *words):
        self.write("game.jar", content)
        self.assert_refused(["port", "game.jar", "new/out"], *words)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["game.jar"])


@unittest.skipUnless(HAS_JAVAC, "there is no Java compiler")
class Playing(PortCase):
    KEYS = "100 tap 5\n300 tap UP\n500 quit\n"

    def start(self, target, *options, **keywords):
        return self.play(target, "--time", 1, "--data", "saves", *options, **keywords).out

    def check(self, *options):
        return subprocess.run(["sh", self.project / "tests/check.sh", *options, CANDYBAR],
                              env=environment(), capture_output=True, text=True, check=False)

    def test_a_jar_its_port_and_the_plain_form_give_one_run(self):
        self.port(tally())
        self.assertRegex(self.said, r"wrote Tally in out: 2 classes, \d+ methods and 2 resources\n")
        first = self.play("game.jar", "--strict", "--record", "run.txt", script=self.KEYS)
        self.assertEqual((first.out, len(set(first.frames))), ("starts 1\n", 3))
        self.assertEqual(self.play("out", script=self.KEYS).trace, first.trace)
        self.assertEqual(self.play("game.jar", "--plain", script=self.KEYS).trace, first.trace)
        self.assertEqual(self.play("game.jar", "--input", "run.txt").err, "")
        self.assertEqual(self.screenshot("game.jar", "--device", "nokia-6233", "--time", 9).width,
                         240)

    def test_a_jar_shares_its_saves_with_its_port_under_any_name(self):
        for manifest in ("MIDlet-Name: Tally\nMIDlet-1: Tally, , Tally\n", None):
            shutil.rmtree(self.folder / "saves", ignore_errors=True)
            project = self.port(tally(manifest), name=f"port{bool(manifest)}")
            moved = self.write("elsewhere/Other Name.JAR", tally(manifest))
            targets = ("game.jar", moved, project, "game.jar")
            self.assertEqual([self.start(each) for each in targets],
                             [f"starts {count}\n" for count in (1, 2, 3, 4)])

    def test_another_game_in_the_same_file_has_its_own_code_and_saves(self):
        self.assertEqual(self.start(self.write("game.jar", tally())), "starts 1\n")
        self.assertEqual(self.start(self.write("game.jar", game())), "")
        self.assertEqual(self.start(self.write("game.jar", tally("MIDlet-Name: B"))), "starts 1\n")
        self.assertEqual(self.start(self.write("game.jar", tally())), "starts 2\n")

    def test_the_cache_is_by_content_and_safe_to_delete(self):
        env = {"XDG_CACHE_HOME": self.folder / "cache"}
        games = self.folder / "cache/candybar/games"
        self.start(self.write("game.jar", tally()), env=env)
        objects = {path: path.stat().st_mtime_ns for path in games.glob("*/*.o")}
        self.start(self.write("moved/copy.jar", tally()), env=env)
        self.assertEqual({path: path.stat().st_mtime_ns for path in games.glob("*/*.o")}, objects)
        shutil.rmtree(next(games.glob("*/res")).parent)
        self.assertEqual(self.start("game.jar", env=env), "starts 3\n")
        for entry in games.glob("*.game"):
            entry.write_text("")
        self.assertEqual(self.start("game.jar", env=env), "starts 4\n")

    def test_the_cache_drops_old_games_but_not_the_one_that_is_played(self):
        env = {"XDG_CACHE_HOME": self.folder / "cache"}
        old = self.write("cache/candybar/games/old/res/huge", "")
        os.utime(old.parent.parent, (2**32, 2**32))  # so that it counts first
        os.truncate(old, 3 << 30)
        self.assertEqual(self.start(self.write("game.jar", tally()), env=env), "starts 1\n")
        self.assertFalse(old.exists())

    def test_the_ports_test_notices_an_edit(self):
        self.port(tally())
        self.assertEqual(self.check().returncode, 0)
        source = self.project / "Tally_Counter.c"
        source.write_text(source.read_text().replace('"keys "', '"taps "'))
        failure = self.check()
        self.assertEqual(failure.returncode, 1)
        self.assertIn("departs from the recording at 0 ms", failure.stdout)
        self.assertEqual((self.check("--accept").returncode, self.check().returncode), (0, 0))
        (self.project / "res/word.txt").write_text("begins")
        self.assertIn("+begins 1", self.check().stdout)
        (self.project / "tests/start.expected").unlink()  # the same as an empty one
        self.assertIn("@@ -0,0 +1 @@\n+begins 1", self.check().stdout)

    def test_clangd_is_told_of_every_source(self):
        self.port(tally(), name='a "game"')
        commands = json.loads(self.read("compile_commands.json"))
        self.assertEqual(sorted(each["file"] for each in commands),
                         sorted(path.name for path in self.project.glob("*.c")))
        subprocess.run([*commands[0]["arguments"], "-fsyntax-only"], cwd=commands[0]["directory"],
                       check=True)

    def test_a_missing_file_of_names_is_refused(self):
        self.write("game.jar", tally())
        self.assert_refused(["port", "game.jar", "b", "--names", "none.txt"], "--names none.txt")

    @unittest.skipIf(IS_SANITIZED, "the runtime has its own sanitizers")
    def test_a_sanitized_build(self):
        self.assertEqual(self.start(self.write("game.jar", tally()), "--sanitize"), "starts 1\n")


class Reports(PortCase):
    def test_what_is_missing_is_listed(self):
        each = midlet()
        each.method("never", code=each.call("com/example/Gone", "call", "()V", 184))
        self.port(jar([("Game.class", each)]))
        self.assertRegex(self.said, r"missing: .*com.example.Gone")

    def test_a_member_that_the_game_itself_lacks_is_listed(self):
        each = midlet()
        each.method("never", code=each.call("Game", "gone", "()V", 184))
        self.port(jar([("Game.class", each)]))
        self.assertIn("missing: Game.gone ()V", self.said)
        self.assertRegex((self.project / "PORTING.md").read_text(), r"Game.gone \| The JAR has")

    def test_a_game_that_cannot_start_is_ported_without_a_test(self):
        self.port(jar([("Game.class", midlet(start=b"\x01\xbf"))]))  # throw null
        self.assertIn("it has no test", self.said)
        self.assertEqual([(self.project / name).exists() for name in ("midlet.c", "tests")],
                         [True, False])

    def test_text_never_becomes_code(self):
        hostile = "*/ \"); abort(); ??/ %s%n ') + run_command('x') $(touch made) `c` \x1b\\"
        self.port(game(manifest=f"MIDlet-Name: {hostile}\nMIDlet-1: x,,Game\n"),
                  name="it's a \"game\" $(touch made)")
        self.assertNotIn("\x1b", self.said)
        self.assertNotIn("run_command('x')", self.read("meson.build"))
        self.assertEqual(self.properties()["MIDlet-Name"], hostile)
        self.assertIn("candybar-recording", self.read("tests/start.script"))
        self.assertEqual(list(self.folder.rglob("made")), [])

    def test_options_for_translating_need_a_java_game(self):
        self.assert_refused(["run", "roadrun", "--headless", "--plain"], "--plain", "not a Java")

    def test_no_output_replaces_the_jar(self):
        self.write("game.jar", game())
        self.write("x.jad", "MIDlet-Jar-URL: game.jar")
        self.assert_refused(["run", "x.jad", "--headless", "--trace", "game.jar"], "reads this")


class Descriptors(PortCase):
    def test_a_manifest_as_they_were_shipped(self):
        name = ("MIDlet-Name: " + "é" * 40).encode()
        manifest = (name[:70] + b"\r\n " + name[70:] + b"\r\nMIDlet-1: Game, icon.png, Game  \r\n"
                    b"Empty:\r\nTwice: 1\nTwice: 2\r\nURL: http\r\n ://a\r\n\r\nLate: yes\r\n\r\n"
                    b"Name: icon.png\r\nSHA1-Digest: x")
        self.port(game(("icon.png", b"1"), ("Icon.png", b"2"), ("a/", b""), ("a/empty", b""),
                       ("b\\c", b"3"), ("icon.png", b"4"), manifest=manifest))
        self.assertEqual(self.properties(), {
            "MIDlet-Name": "é" * 40, "MIDlet-Icon": "/icon.png", "MIDlet-1": "Game, icon.png, Game",
            "Empty": "", "Twice": "2", "URL": "http://a", "Late": "yes"})
        for path, content in {"icon.png": "1", "Icon.png": "2", "a/empty": "", "b/c": "3"}.items():
            self.assertEqual(self.read(f"res/{path}"), content)

    def test_a_missing_icon_is_left_out(self):
        self.port(game(manifest="MIDlet-1: Quest, /gone.png, Game\nMIDlet-Icon: /gone.png"))
        self.assertEqual(self.properties(),
                         {"MIDlet-Name": "Quest", "MIDlet-1": "Quest, /gone.png, Game"})

    def test_without_a_manifest_the_midlet_is_found(self):
        self.port(jar([("Game.class", midlet())]))
        self.assertEqual(self.properties(), {"MIDlet-Name": "game"})
        self.assertEqual(self.play("out", "--time", 1).events("startApp"), ["0 startApp"])

    def test_a_jad_finds_its_jar_and_overrides_it(self):
        self.write("old/My Game.JAR", game(manifest="MIDlet-Name: Game\nLevel: 1\nLives: 3"))
        self.write("old/x.jad", "Level: 2\r\nno colon\nMIDlet-1: broken\n"
                                "MIDlet-Jar-URL: http://example.invalid/a/my%20game.jar?id=1")
        self.candybar("port", "old/x.jad", "out")
        self.project = self.folder / "out"
        self.assertEqual([self.properties()[key] for key in ("Level", "Lives")], ["2", "3"])
        self.write("lost.jad", "MIDlet-Jar-URL: old/My Game.JAR")
        self.assert_refused(["port", "lost.jad", "other"], "lost.jad", "My Game.JAR")


class BadInput(PortCase):
    def test_a_truncated_jar(self):
        whole = game()
        for size in (0, 3, len(whole) // 2, len(whole) - 5):
            self.assert_jar_refused(whole[:size], "game.jar", "cut short")
        self.assert_refused(["port", "none.jar", "out"], "none.jar", "No such file")

    def test_a_truncated_class(self):
        whole = bytes(midlet("Cut"))
        for size in (2, 9, len(whole) // 2, len(whole) - 1):
            self.assert_jar_refused(game(("Cut.class", whole[:size])), "Cut.class", "cut short")

    def test_no_midlet(self):
        self.assert_jar_refused(jar([("A.class", ClassFile("A"))]), "no MIDlet")
        self.assert_refused(["run", "game.jar", "--headless"], "game.jar", "no MIDlet")

    def test_an_entry_that_leads_out(self):
        for name in ("../x", "a/../../x", "..\\x", "../x.class", "../\nx"):
            self.assert_jar_refused(game((name, "x")), "outside")

    def test_an_entry_that_cannot_be_written(self):
        self.assert_jar_refused(game(("x" * 300, "long")), "xxx")

    def test_limits(self):
        self.assert_jar_refused(game(*((f"{i}", bytes(43 << 20)) for i in range(3))), "128 MiB")
        self.assert_jar_refused(game(*((f"{i}", b"") for i in range(20000))), "20000 entries")
        self.assert_jar_refused(game(*((f"{i}.class", ClassFile(f"C{i}")) for i in range(4000))),
                                "4000")
        self.assert_jar_refused(
            game(*((f"{i}.class", ClassFile(f"C{i}", f"C{i + 1}")) for i in range(101))), "100")

    def test_an_entry_that_lies_about_its_size(self):
        content = bytearray(game(("bomb", bytes(1 << 20))))
        struct.pack_into("<I", content, content.rindex(b"bomb") - 22, 10)
        self.assert_jar_refused(bytes(content), "the entry bomb is damaged")

    def test_nothing_is_overwritten(self):
        mine = self.write("out/Game.c", "mine")
        self.assert_refused(["port", self.write("game.jar", game()), "out"], "out")
        self.assertEqual(list(mine.parent.iterdir()), [mine])
        self.assertEqual(mine.read_text(), "mine")


class Tutorial(PortCase):
    def test_the_port_plays(self):
        self.project = shutil.copytree(EXAMPLE / "catch", self.folder / "catch")
        picture = self.screenshot(self.project, "--strict", "--time", 500, "--screen", "176x208",
                                  script="100 tap RIGHT\n200 tap RIGHT\n300 tap LEFT\n")
        self.assertEqual([x for x in range(176) if picture.at(x, 204) == 0x704214],
                         list(range(16, 56)))
        # Java's first nextInt from seed 0 is -1155484576. After 11 turns the apple is at y = 36.
        self.assertEqual(picture.at((-1155484576 % 2**32 >> 1) % 168 + 4, 40), 0xD02020)
        result = self.play(self.project, "--time", 900, script="100 command Exit\n")
        self.assertEqual(result.events("notifyDestroyed"), ["100 notifyDestroyed"])

    @unittest.skipUnless(HAS_JAVAC, "there is no Java compiler")
    def test_the_example_is_what_port_writes(self):
        self.candybar("port", EXAMPLE / "java", "catch")

        def files(folder):
            return {path.name: path.read_text() for path in folder.iterdir()
                    if path.suffix in (".c", ".h", ".jad", ".map", ".md")}
        self.assertEqual(files(EXAMPLE / "catch"), files(self.folder / "catch"),
                         "docs/development.md tells how to write the example again")

    def test_the_page_quotes_the_files(self):
        page = (ROOT / "docs/porting.md").read_text()
        quotes = re.findall(r"<!-- from (\S+) -->\n```\w+\n(.*?)```", page, re.S)
        self.assertTrue(quotes)
        self.assertEqual(len(quotes), len(re.findall(r"```(?:c|java)\n", page)))
        for name, code in quotes:
            self.assertIn(" ".join(code.split()), " ".join((EXAMPLE / name).read_text().split()))
