"""Runs make_tables.py on edited copies of the glyph sheets."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

FONT = Path(__file__).resolve().parents[3] / "runtime/api/lcdui/font"
SHEET = (FONT / "sheets" / "9.txt").read_text(encoding="utf-8")
NEW_BLOCK_LINE = SHEET.count("\n") + 2


def compile_with(sheet):
    """The script's result, and the tables if it made any, with this as the smallest sheet."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(shutil.copytree(FONT / "sheets", Path(name) / "sheets"))
        (folder / "9.txt").write_bytes(sheet.encode("utf-8", "surrogateescape"))
        output = folder / "tables.c"
        command = [sys.executable, "-B", FONT / "make_tables.py", output, *folder.glob("*.txt")]
        result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        return result, output.read_text() if output.exists() else None


class SheetTest(unittest.TestCase):
    def assert_refused(self, sheet, message):
        result, tables = compile_with(sheet)
        self.assertEqual((result.returncode, tables), (1, None))
        self.assertIn(message, result.stderr)
        self.assertNotIn("Traceback", result.stderr)

    def test_a_wrong_line_is_named(self):
        good = ["#."] * 8
        for names, rows, line, cause in [
            ("Ω", good, 0, "8 rows follow these names, and 9 must"),
            ("A", good + ["#."], 0, "A is drawn twice"),
            ("\udce9", good + ["#."], 0, "the line is not UTF-8"),
            ("Ω", good + ["#"], 9, "Ω is 1 wide here and 2 wide above"),
            ("Ω", good + ["#x"], 9, "Ω holds something other than . and #"),
            ("Ω", good + ["#. #."], 9, "2 glyphs stand under 1 names"),
            ("Ω", ["#" * 25] * 9, 1, "Ω is wider than 24 pixels"),
        ]:
            with self.subTest(cause):
                sheet = "\n".join([SHEET, names, *rows])
                self.assert_refused(sheet, f"9.txt:{NEW_BLOCK_LINE + line}: {cause}")

    def test_every_sheet_needs_every_glyph(self):
        self.assert_refused("\n".join([SHEET, "Ω", *["#"] * 9]), "lacks Ω, which 9.txt has")

    def test_a_sheet_saved_on_windows_reads_the_same(self):
        tables = compile_with(SHEET)[1]
        self.assertIn("cb_designs", tables)
        self.assertEqual(compile_with("\ufeff" + SHEET.replace("\n", " \r\n"))[1], tables)


if __name__ == "__main__":
    unittest.main()
