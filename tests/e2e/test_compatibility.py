"""Midlets that were written for a released version, or by it, still build and run."""

import shutil
import subprocess

from harness import (CANDYBAR, ROOT, Case, compile_midlet, compile_plainly, environment,
                     needs_library, parse_trace)

FROZEN = ROOT / "tests/abi"


class Compatibility(Case):
    def test_its_source(self):
        compile_plainly(FROZEN / "hello.c", self.folder / "hello.so")
        result = self.play("hello.so", "--strict", script="250 tap FIRE\n450 command Quit")
        self.assertEqual([event.split()[0] for _, event in result.trace[:6]],
                         ["construct", "startApp", "showNotify", "step", "paint", "frame"])
        self.assertEqual(len(set(result.frames[:3])), 3)
        self.assertEqual(result.frames[3:], result.frames[:2])
        self.assertEqual(result.trace[-2:], [(450, "commandAction Quit"), (450, "notifyDestroyed")])

    def test_its_compiled_plug_in(self):
        library = compile_midlet(FROZEN / "plugin.c", self.folder / "plugin.so")
        result = self.play(library, "--strict", script="10 tap UP\n100 pause\n200 quit")
        self.assertEqual(result.out, "start\npaint\nkey -1\npause\ndestroy 1\n")

    def test_its_compiled_plug_in_runs_without_javas_rules(self):
        library = compile_midlet(FROZEN / "library_plugin.c", self.folder / "plugin.so")
        self.assertEqual(self.play(library).out.splitlines(),
                         ["popped -56", "then NULL, EmptyStackException", "found 1", "length 4",
                          "monitor 0 0", "kept 42 of 3"])

    def test_the_projects_that_it_wrote_replay_its_recordings(self):
        shutil.unpack_archive(FROZEN / "projects.tar.gz", self.folder)
        for project in "sweets", "ported/catch", "finished/catch":
            with self.subTest(project=project):
                name = project.split("/")[0]
                result = self.play(project, "--strict", "--input", f"{name}.recording")
                self.assertEqual(result.err, "")
                self.assertEqual(result.trace,
                                 parse_trace((self.folder / f"{name}.trace").read_text()))

    @needs_library("freetype")
    def test_a_port_that_version_1_1_wrote_passes_its_own_test(self):
        shutil.unpack_archive(FROZEN / "port-1.1.tar.gz", self.folder)
        done = subprocess.run(["sh", self.folder / "catch/tests/check.sh", CANDYBAR],
                              env=environment(), capture_output=True, text=True, check=False)
        self.assertEqual((done.returncode, done.stdout[:3]), (0, "ok:"), done.stdout + done.stderr)
