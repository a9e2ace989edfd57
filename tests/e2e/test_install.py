"""candybar outside its checkout: installed, from the .deb, and as a subproject from git."""

import json
import os
import re
import shlex
import shutil
import subprocess
import unittest

from harness import BUILD, IS_SANITIZED, MIDLET_FLAGS, ROOT, Case, environment
from test_project import OWN_NAMES, source

ROUND = (ROOT / "desktop/project/templates/tests/round.expected").read_text()


def needs(*tools):
    missing = [tool for tool in tools if not shutil.which(tool)]
    return unittest.skipIf(missing, f"not installed: {' '.join(missing)}")


@unittest.skipIf(IS_SANITIZED, "plug-ins would need the runtime's own sanitizers")
class Elsewhere(Case):
    def setUp(self):
        super().setUp()
        self.env = environment(XDG_CACHE_HOME=self.folder / "cache")
        self.env.pop("LD_LIBRARY_PATH", None)

    def call(self, *command, cwd="."):
        done = subprocess.run(list(map(str, command)), cwd=self.folder / cwd, env=self.env,
                              capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def play_round(self, program, midlet):
        self.assertEqual(self.call(program, "run", midlet, "--headless", "--strict", "--input",
                                   "sweets/tests/round.script"), ROUND)

    def assert_has_midlet_flags(self, words):
        self.assertEqual([flag for flag in MIDLET_FLAGS if flag not in words], [])

    def assert_meson_gives_midlet_flags(self, build, name):
        commands = json.loads((self.folder / build / "compile_commands.json").read_text())
        [command] = [each["command"] for each in commands
                     if each["file"].endswith(name) and ".so.p/" in each["output"]]
        self.assert_has_midlet_flags(shlex.split(command))

    def test_sources_and_bundled_midlets_are_built_with_the_same_flags(self):
        self.write("noting-cc", '#!/bin/sh\necho "$@" >>noted\nexec cc "$@"\n').chmod(0o755)
        self.write("own.c", source("1"))
        self.candybar("run", "own.c", "--headless", env={"CC": self.folder / "noting-cc"})
        self.assert_has_midlet_flags((self.folder / "noted").read_text().splitlines()[0].split())
        self.assert_meson_gives_midlet_flags(BUILD, "roadrun/game_screen.c")

    def check_prefix(self, prefix):
        """All that a user of an install does."""
        program = prefix / "bin/candybar"
        [pc_file] = prefix.rglob("candybar.pc")
        self.env["PKG_CONFIG_PATH"] = str(pc_file.parent)
        for listing in "list", "devices":
            self.assertEqual(self.call(program, listing), self.candybar(listing).out)
        self.call(program, "run", "roadrun", "--headless", "--strict", "--ticks", 5)
        self.call(program, "new", "sweets")
        self.play_round(program, "sweets")
        [rule] = (self.folder / "cache").rglob("*.d")
        self.assertNotIn(str(ROOT / "include"), rule.read_text())

        self.write("own.c", source("step() + 1", OWN_NAMES))
        flags = shlex.split(self.call("pkg-config", "--cflags", "--libs", "candybar"))
        self.assert_has_midlet_flags(flags)
        self.call("cc", "-shared", "-fPIC", "own.c", *flags)
        self.assertEqual(self.call(program, "run", "./a.out", "--headless"), "42\n")

    def test_an_install_works_under_any_prefix(self):
        self.call("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", self.folder / "to")
        [program] = (self.folder / "to").rglob("bin/candybar")
        prefix = program.parent.parent.rename(self.folder / "my prefix")
        self.check_prefix(prefix)

        self.call("meson", "setup", "build", "--werror", cwd="sweets")
        self.assert_meson_gives_midlet_flags("sweets/build", "game.c")
        self.assertRegex(self.call("meson", "test", "-C", "sweets/build"), r"Ok: +2\b")
        self.play_round(prefix / "bin/candybar", "sweets/build")

        shutil.unpack_archive(ROOT / "tests/abi/projects.tar.gz", self.folder / "old")
        self.call("meson", "setup", "build", "--werror", cwd="old/sweets")
        self.assertRegex(self.call("meson", "test", "-C", "old/sweets/build"), r"Ok: +2\b")

        entry = (prefix / "share/applications/candybar.desktop").read_text()
        [icon] = re.findall(r"^Icon=(.*)$", entry, re.M)
        self.assertIn("application/x-java-archive", entry)
        self.assertEqual(len(list(prefix.glob("**/candybar/java/midp.jar"))), 1)
        self.assertTrue((prefix / "share/doc/candybar/docs/porting.md").is_file())
        self.assertTrue((prefix / f"share/icons/hicolor/scalable/apps/{icon}.svg").is_file())

    def test_the_man_page_has_every_line_of_the_help(self):
        page = (BUILD / "packaging/candybar.1").read_text()
        words = " ".join(re.sub(r"\\f[BIR]|\\&|\\(?=-)", "", page).split())
        lines = [line for line in self.candybar("--help").out.splitlines() if line.startswith("  ")]
        self.assertGreater(len(lines), 20)
        for line in lines:
            self.assertIn(" ".join(line.split()), words)

    @needs("dpkg-deb", "dpkg-shlibdeps")
    @unittest.skipIf(any(BUILD.glob("*.p/*.gcno")), "a coverage build holds its own paths")
    def test_the_deb_works_and_names_what_it_needs(self):
        package = self.call(ROOT / "packaging/make-deb.sh", ROOT, BUILD, self.folder).strip()
        version = self.candybar("--version").out.split()[1]
        self.assertRegex(os.path.basename(package), rf"^candybar_{version}_\w+\.deb$")
        depends = self.call("dpkg-deb", "--field", package, "Depends")
        for name in "libc6 ", "libsdl2", "libspng", "c-compiler", "tcc":
            self.assertIn(name, depends)
        self.assertNotIn("candybar", depends)
        self.call("dpkg-deb", "--extract", package, "unpacked")
        for path in (self.folder / "unpacked").rglob("*"):
            if path.is_file():
                self.assertFalse(os.fsencode(ROOT / "runtime") in path.read_bytes(), path)
                self.assertFalse(os.fsencode(BUILD) in path.read_bytes(), path)
        self.check_prefix(self.folder / "unpacked/usr")

    @needs("git")
    def test_a_game_can_fetch_candybar_as_a_subproject(self):
        origin = self.folder / "origin"
        for name in ("include", "runtime", "formats", "translator", "frontends", "desktop",
                     "packaging", "tools"):
            shutil.copytree(ROOT / name, origin / name)
        for name in "meson.build", "meson_options.txt":
            shutil.copy(ROOT / name, origin)
        self.env |= {"GIT_CONFIG_GLOBAL": os.devnull, "CCACHE_DISABLE": "1"}
        self.call("git", "init", cwd=origin)
        self.call("git", "add", ".", cwd=origin)
        self.call("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-mAll", cwd=origin)

        self.candybar("new", "sweets")
        self.write("sweets/subprojects/candybar.wrap",
                   f"[wrap-git]\nurl = {origin.as_uri()}\nrevision = HEAD\n")
        with open(self.folder / "sweets/game.c", "a", encoding="utf-8") as game:
            game.write("int daylight = 40;\n")
        # Unoptimised, which is the quickest to compile.
        self.call("meson", "setup", "build", "--buildtype=plain", "--force-fallback-for=candybar",
                  "--auto-features=disabled", cwd="sweets")
        self.assert_meson_gives_midlet_flags("sweets/build", "../game.c")
        self.call("ninja", "-C", "sweets/build")
        self.assertRegex(self.call("meson", "test", "-C", "sweets/build"), r"Ok: +2\b")
        self.assertNotIn("daylight", self.call("nm", "-D", "sweets/build/sweets.so"))

        program = self.folder / "sweets/build/subprojects/candybar/candybar"
        self.play_round(program, "sweets")
        self.assertEqual(self.call(program, "devices"), self.candybar("devices").out)
