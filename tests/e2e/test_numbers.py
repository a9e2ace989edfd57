"""Java's floating point gives the same text and bits, whichever compiler builds the midlet."""

import shutil
import subprocess
import unittest

from harness import HERE, ROOT, Case, compile_with_tcc

# The last line is a hash of 14,400 results, each worked out to 300 bits by mpmath and rounded.
EXPECTED = """
2.718281828459045 3.141592653589793 4.9E-324 1.7976931348623157E308 NaN Infinity -Infinity
1.4E-45 3.4028235E38 NaN Infinity -Infinity
1.2246467991473532E-16 -0.0
-7742618393094417567
""".split()


class Compilers(Case):
    def check(self, compiler: str, *levels: str) -> None:
        if not shutil.which(compiler):
            self.skipTest(f"there is no {compiler}")
        for level in levels:
            subprocess.run([compiler, level, "-std=c11", "-shared", "-fPIC", "-Werror",
                            f"-I{ROOT / 'include'}", HERE / "midlets/numbers.c",
                            "-o", self.folder / "numbers.so"], check=True)
            self.check_answers("numbers.so", level)

    def check_answers(self, target, label: str, **keywords) -> None:
        result = self.play(target, "--strict", **keywords)
        self.assertEqual(result.out.split(), EXPECTED, label)
        self.assertEqual(result.err, "\N{GRINNING FACE}\n", label)

    def test_gcc(self) -> None:
        self.check("gcc", "-O0", "-O2")

    def test_clang(self) -> None:
        self.check("clang", "-O0", "-O2")

    @unittest.skipIf(not shutil.which("tcc"), "there is no tcc")
    def test_tcc(self) -> None:
        source = compile_with_tcc(HERE / "midlets/numbers.c", self.folder)
        self.check_answers(source, "tcc", env={"CC": "tcc"})
