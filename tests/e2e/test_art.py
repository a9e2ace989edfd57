"""tools/pixel_art.py, and that every committed picture is what its text art says."""

import importlib.util
import subprocess
import sys

from harness import ROOT, Case

TOOL = ROOT / "tools/pixel_art.py"
RED, BLUE, CLEAR = bytes.fromhex("ff0000ff"), bytes.fromhex("0000ff80"), bytes(4)


def pixels(path):
    specification = importlib.util.spec_from_file_location("pixel_art", TOOL)
    module = importlib.util.module_from_spec(specification)
    specification.loader.exec_module(module)
    return module.decode(path.read_bytes())


class PixelArt(Case):
    def tool(self, *arguments, code=0):
        done = subprocess.run([sys.executable, TOOL, *arguments], cwd=self.folder,
                              capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, code, done.stderr)
        self.assertNotIn("Traceback", done.stderr)
        return done.stderr

    def test_every_bundled_picture_matches_its_art(self):
        self.assertEqual(self.tool("--check"), "")

    def test_rows_palettes_and_repeats_become_pixels(self):
        self.write("art/shared.pal", "r = FF0000  # red\n")
        self.write("art/a.txt", "\ufeff# A.\r\n@use shared.pal\r\nb = 0000ff80\r\n\r\nr. b\r\n"
                                "@again r=b b=.\r\n")
        self.tool(".")
        self.assertEqual(pixels(self.folder / "res/a.png"),
                         [[RED, CLEAR, BLUE], [BLUE, CLEAR, CLEAR]])

    def test_a_wrong_line_is_named_and_nothing_is_written(self):
        for line, cause in [("rrr", "3 pixels"), ("rz", "'z' has no colour"), ("b = 12", "colour"),
                            ("@use absent.pal", "absent.pal"), ("@use ../a.txt", "beside"),
                            ("@again r=z", "'r=z'"), ("@flip", "expected")]:
            with self.subTest(line):
                self.write("art/a.txt", f"r = ff0000\nrr\n{line}\n")
                message = self.tool(".", code=1)
                self.assertIn("art/a.txt:3: ", message)
                self.assertIn(cause, message)
                self.assertFalse((self.folder / "res").exists())

    def test_check_finds_a_stale_a_broken_and_an_orphaned_picture(self):
        art = self.write("art/a.txt", "r = ff0000\nrr\n")
        picture = self.folder / "res/a.png"
        self.tool(".")
        self.tool("--check", ".")
        good = picture.read_bytes()

        picture.write_bytes(good[:-20])
        self.assertIn("res/a.png: does not match", self.tool("--check", ".", code=1))
        picture.write_bytes(good)
        art.write_text("r = ff0000\nr.\n")
        self.assertIn("res/a.png: does not match", self.tool("--check", ".", code=1))
        self.assertEqual(picture.read_bytes(), good)
        art.unlink()
        self.assertIn("res/a.png: there is no", self.tool("--check", ".", code=1))
