"""The exported Linux program."""

import os
import re
import shutil

from export_cases import DEEPEST, AsAProgram
from exports import EMPTY_GAME, call, export, traveller
from xvfb import WindowCase


class Linux(AsAProgram, WindowCase):
    target = "linux"

    def test_it_needs_only_the_c_library(self):
        [program] = self.command()
        libraries = re.findall(r"(/\S+) \(", call("ldd", program)[0])
        self.assertEqual({re.split(r"[-.]", os.path.basename(each))[0] for each in libraries},
                         {"ld", "libc", "libm"})
        for library in libraries:
            self.write(library[1:], b"").chmod(0o755)
            shutil.copyfile(library, self.folder / library[1:])
        shutil.copy(program, self.folder)
        if os.geteuid() != 0:
            self.skipTest("only root may chroot")
        printed = call("chroot", self.folder, "/game", "--headless", "--time", 100)[0]
        self.assertIn(DEEPEST, printed)

    def test_only_the_decoders_that_may_be_needed_are_in(self):
        bare = export(self.write("game/game.c", EMPTY_GAME).parent, "linux")
        plain = call(bare, "--licences")[0]
        full = call(export(traveller(), "linux"), "--licences")[0]
        self.assertEqual(re.findall("==== (.*) ====", plain),
                         ["SDL", "candybar", "libspng", "zlib"])
        for words in ("Independent JPEG Group", "giflib", "stb_vorbis", "Glyphs from"):
            self.assertIn(words, full)
        self.assertNotIn(b"Bogus Huffman", bare.read_bytes())
        self.assertIn(b"Bogus Huffman", export(traveller(), "linux").read_bytes())
