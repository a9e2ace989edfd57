"""Midlets that were written for version 1.0 still build and run."""

from harness import ROOT, Case, compile_midlet, compile_plainly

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
