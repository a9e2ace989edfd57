"""Each limit holds what it promises, and refuses more by name, in 512 MiB of memory."""

import tempfile
import unittest
from pathlib import Path

from harness import IS_SANITIZED, Case, has_library
from limits import LIMITS, run


@unittest.skipIf(IS_SANITIZED, "a sanitizer needs more address space")
class Limits(Case):
    def attempt(self, limit, size):
        """Its exit code, and all that it said."""
        with tempfile.TemporaryDirectory(dir=self.folder) as name:
            process = run(name, limit.prepare(Path(name), size))
            output = process.communicate(timeout=120)[0]
        return process.returncode, output

    def test_each_limit(self):
        for limit in LIMITS:
            with self.subTest(limit.name):
                if limit.library and not has_library(limit.library):
                    self.skipTest(f"built without {limit.library}")
                code, output = self.attempt(limit, limit.most)
                self.assertEqual(code, 0, output)
                self.assertNotRegex(output, "Exception|Error|warning")
                code, output = self.attempt(limit, limit.too_much)
                self.assertIn(code, (0, 2), output)
                self.assertIn(limit.refusal, output)
