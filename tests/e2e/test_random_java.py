"""Random Java programs print the same translated as on OpenJDK. `./dev random-java` runs more."""

import sys
import unittest

from harness import ROOT, SCRATCH, needs_library

sys.path.insert(0, str(ROOT / "tests"))
from random_java import toolchain  # noqa: E402
from random_java.program import generate  # noqa: E402
from random_java.trials import FORMS, Trial, first_difference, prepare, trials  # noqa: E402

SEEDS = [2]


class RandomPrograms(unittest.TestCase):
    def test_a_seed_gives_one_program(self):
        self.assertEqual(generate(5), generate(5))
        self.assertNotEqual(generate(5).replace("p5;", "p6;"), generate(6))

    def test_any_difference_is_found(self):
        self.assertIsNone(first_difference("a\nb\n", "a\nb\n"))
        for ours in ("a\nc\n", "a\n"):
            self.assertIn("line 2", first_difference("a\nb\n", ours))
        self.assertIn("line 3", first_difference("a\nb\n", "a\nb\nb\n"))

    def test_only_what_openjdk_cannot_verify_is_left_out(self):
        trial = Trial(SCRATCH / "unfinished.jar", "plain", "default")
        answer = trial.jar.with_suffix(".expected")
        answer.write_text("1\nfailed with java.lang.VerifyError\n")
        self.assertFalse(trial.has_answer())
        for text in "", "1\nfailed with java.lang.NoClassDefFoundError\n":
            answer.write_text(text)
            self.assertTrue(trial.has_answer())
            self.assertIn("did not run it to its end", trial.run())

    @needs_library("zip")
    def test_they_print_what_openjdk_does(self):
        variants = [variant for variant in toolchain.VARIANTS if not toolchain.lacking(variant)]
        if not variants:
            self.skipTest("there is no Java compiler")
        prepare(SCRATCH, SEEDS, variants)
        for trial in trials(SCRATCH, SEEDS, variants, list(FORMS), ["default"]):
            with self.subTest(f"{trial.jar.stem}, {trial.form}"):
                self.assertTrue(trial.has_answer())
                self.assertIsNone(trial.run())
