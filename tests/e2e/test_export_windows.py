"""The exported Windows program, under wine."""

import re

from export_cases import AsAProgram
from exports import NAME, call, export, traveller
from xvfb import WindowCase


class Windows(AsAProgram, WindowCase):
    target = "windows"

    def test_it_has_its_name_and_icon_and_needs_only_windows(self):
        program = export(traveller(), "windows")
        self.assertIn(NAME.encode("utf-16-le"), program.read_bytes())
        headers = call("x86_64-w64-mingw32-objdump", "-p", program)[0]
        self.assertLessEqual(
            {name.lower() for name in re.findall(r"DLL Name: (\w+)", headers)},
            {"advapi32", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "oleaut32", "setupapi",
             "shell32", "user32", "version", "winmm"})
        self.assertRegex(headers, "Entry: ID: 0x00000e")  # a group of icons
