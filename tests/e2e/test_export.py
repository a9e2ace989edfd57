"""The command `candybar export`. Each target has a test file of its own."""

from exports import EMPTY_GAME, call
from harness import CANDYBAR, Case


class Command(Case):
    def setUp(self):
        super().setUp()
        self.write("game/game.c", EMPTY_GAME + '#include "extra.txt"\n')
        self.write("game/extra.txt", "\n")
        self.write("game/res/level", "1")
        (self.folder / "tmp").mkdir()

    def refusal(self, *arguments, **variables):
        """What is said. Nothing has changed, here or in the temporary folder."""
        def contents():
            return {path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")}
        before = contents()
        said = call(CANDYBAR, "export", *arguments, code=2, folder=self.folder,
                    TMPDIR=self.folder / "tmp", **variables)[1]
        self.assertEqual(contents(), before)
        if "is not set up" in said and not variables:
            self.skipTest(said.strip())
        return said

    def test_the_target_must_be_named_and_known(self):
        self.assertIn("linux, windows, web or libretro", self.refusal("game", "out"))
        self.assertIn("'amiga'", self.refusal("game", "out", "--target", "amiga"))
        self.assertIn("takes only", self.refusal("game", "out", "--target", "web", "--seed", 1))

    def test_a_target_that_is_not_set_up_names_the_command(self):
        self.write("stale/web/kit/fingerprint", "0" * 64)
        for kits in ("none", "stale"):
            said = self.refusal("game", "out", "--target", "web", CANDYBAR_TARGETS=kits)
            self.assertIn("./dev targets web", said)

    def test_no_source_is_replaced(self):
        (self.folder / "link").symlink_to("game/game.c")
        for name in ("game/game.c", "link", "game/res/level", "game/extra.txt"):
            self.assertIn("cannot write to it", self.refusal("game", name, "--target", "linux"))
        self.assertIn("not an ordinary file", self.refusal("game", "game", "--target", "linux"))
        self.assertIn("No such file", self.refusal("game", "no/out", "--target", "linux"))

    def test_a_failure_keeps_the_earlier_export(self):
        self.write("out", "earlier")
        self.write("game/extra.txt", "nonsense")
        self.assertIn("does not compile", self.refusal("game", "out", "--target", "linux"))
        self.write("game/extra.txt", "int gone(void);\nint (*volatile kept)(void) = gone;\n"
                   "__attribute__((constructor)) static void use(void) { kept(); }\n")
        self.assertIn("does not link", self.refusal("game", "out", "--target", "linux"))

    def test_resources_past_the_limits_are_refused(self):
        self.write("game/res/" + "a/" * 32 + "level", "2")
        self.assertIn("over 32 folders deep", self.refusal("game", "out", "--target", "linux"))
