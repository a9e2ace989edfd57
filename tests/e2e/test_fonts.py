"""Characters that the built-in fonts lack."""

import unittest
from pathlib import Path

from harness import Case, midlet, needs_library
from xvfb import WindowCase

DEJAVU = [Path("/usr/share/fonts", folder, "DejaVuSans.ttf")
          for folder in ("truetype/dejavu", "dejavu-sans-fonts", "TTF")]


def font(widths: dict[str, int]) -> str:
    """A font in the BDF text format, in which each character is a bar of up to 8 pixels."""
    glyphs = "".join(f"STARTCHAR bar\nENCODING {ord(character)}\nSWIDTH 1000 0\nDWIDTH 9 0\n"
                     f"BBX {width} 1 0 4\nBITMAP\n{0xff00 >> width & 0xff:02X}\nENDCHAR\n"
                     for character, width in widths.items())
    return ("STARTFONT 2.1\nFONT bars\nSIZE 12 75 75\nFONTBOUNDINGBOX 8 12 0 -2\n"
            "STARTPROPERTIES 5\nPIXEL_SIZE 12\nFONT_ASCENT 10\nFONT_DESCENT 2\n"
            'CHARSET_REGISTRY "ISO10646"\nCHARSET_ENCODING "1"\nENDPROPERTIES\n'
            f"CHARS {len(widths)}\n{glyphs}ENDFONT\n")


@needs_library("freetype")
class Order(Case):
    def test_each_character_comes_from_the_first_font_that_has_it(self) -> None:
        first = self.write("first.bdf", font({"一": 3}))
        second = self.write("second.bdf", font({"一": 8, "Ω": 5}))
        both = self.write("both.bdf", font({"一": 3, "Ω": 5}))
        expected = self.play(midlet("still"), "--property", "Text=一Ω中", "--font", both,
                             "--record", "both.txt")
        recording = (self.folder / "both.txt").read_text()
        self.assertIn(f"font {both}\n", recording)
        result = self.play(midlet("still"), script=recording.replace(
            f"font {both}\n", f"font {first}\nfont /not/installed.ttf\nfont {second}\n"))
        self.assertEqual((result.frames, result.err), (expected.frames, ""))


@needs_library("freetype")
@unittest.skipUnless(any(path.exists() for path in DEJAVU), "DejaVu Sans is not installed")
class SystemFonts(WindowCase):
    def show(self, text: str, *options: object) -> list[str]:
        return self.open("run", midlet("still"), "--property", f"Text={text}", "--font",
                         self.write("bar.bdf", font({"一": 3})), *options).finish().frames[:1]

    def test_they_supply_what_an_earlier_font_lacks_and_a_replay_finds_them(self) -> None:
        frames = self.show("一Ω", "--record", "run.txt")
        self.assertNotEqual(frames, self.show("一\U0010fffd"))
        replay = self.play(midlet("still"), "--input", "run.txt")
        self.assertEqual((replay.frames[:1], replay.err), (frames, ""))


@needs_library("freetype")
@unittest.skipUnless(list(Path("/usr/share/fonts").rglob("wqy-microhei.ttc")),
                     "WenQuanYi Micro Hei is not installed")
class Chinese(Case):
    def show(self, text: str, *options: object) -> list[str]:
        result = self.play(midlet("still"), "--property", f"Text={text}", *options)
        self.assertEqual(result.err, "")
        return result.frames[:1]

    def test_it_shows_headless_with_no_option_and_replays(self) -> None:
        frames = self.show("中", "--record", "run.txt")
        self.assertNotEqual(frames, self.show("文"))
        self.assertEqual(self.show("中", "--input", "run.txt"), frames)

    def test_a_recording_of_version_1_still_has_its_boxes(self) -> None:
        self.show("", "--record", "run.txt")
        lines = (self.folder / "run.txt").read_text().splitlines(keepends=True)
        self.write("old.txt", "candybar-recording 1\n" + "".join(
            line for line in lines[1:] if not line.startswith("font ") and " check " not in line))
        self.assertEqual(self.show("中文", "--input", "old.txt"),
                         self.show("\U0010fffd" * 2, "--input", "old.txt"))
