"""Each bundled midlet, each style of loop and the launcher play exactly as in version 1.0.0."""

import subprocess
import unittest

from harness import HERE, has_library
from pinned_runs import RUNS, fingerprint

PINNED = {name: rest for name, *rest in
          map(str.split, (HERE / "data/pinned-runs.tsv").read_text().splitlines())}
WITH_MUSIC = ("starassault", "launcher")


def has_the_pinned_synthesiser():
    """Sonivox makes the samples of MIDI music, and they differ between its versions."""
    version = subprocess.run(["pkg-config", "--modversion", "sonivox"], capture_output=True,
                             text=True, check=False).stdout.strip()
    return version.startswith("3.6.11.")


@unittest.skipUnless(has_library("sqlite") and has_library("sonivox"),
                     "built without SQLite or Sonivox")
class Pinned(unittest.TestCase):
    def test_a_minute_of_each_is_unchanged(self):
        self.assertEqual(tuple(PINNED), RUNS)
        for name, (pictures, sound, *trace) in PINNED.items():
            with self.subTest(name):
                pictures_now, sound_now, *trace_now = fingerprint(name)
                self.assertEqual((pictures_now, trace_now), (pictures, trace))
                if name not in WITH_MUSIC or has_the_pinned_synthesiser():
                    self.assertEqual(sound_now, sound)
