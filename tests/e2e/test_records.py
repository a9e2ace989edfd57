"""Saves, from one run of the program to the next."""

import subprocess

from harness import CANDYBAR, Case, environment, has_library, midlet, needs_library

FIRST_RUN = "count 0, next 1, added 1 2 3\n"


@needs_library("sqlite")
class Records(Case):
    def count(self, *options):
        return self.play(midlet("records_counter"), "--strict", *options)

    def test_a_deleted_id_is_not_used_again_after_a_restart(self):
        self.assertEqual(self.count("--data", "new/folder").out, FIRST_RUN)
        self.assertEqual(self.count("--data", "new/folder").out, "count 2, next 4, added 4\n")

    def test_a_headless_run_keeps_nothing_by_default(self):
        self.assertEqual([self.count().out, self.count().out], [FIRST_RUN, FIRST_RUN])

    def test_a_folder_is_never_read_as_a_uri(self):
        self.count("--data", "file:saves?mode=memory")
        self.assertTrue((self.folder / "file:saves?mode=memory/records_counter.records").is_file())

    def test_a_damaged_file_is_named_and_kept(self):
        damage = b"not a database\n" * 100
        file = self.write("data/records_counter.records", damage)
        result = self.count("--data", "data")
        self.assertEqual(result.out, "RecordStoreException\n")
        self.assertRegex(result.err, r"records_counter\.records: .*damaged")
        self.assertEqual(file.read_bytes(), damage)


class EitherWay(Case):
    def test_only_a_build_without_sqlite_asks_for_it(self):
        done = subprocess.run([CANDYBAR, "run", midlet("records_counter"), "--headless"],
                              env=environment(), capture_output=True, text=True, check=True)
        expected = (FIRST_RUN, False) if has_library("sqlite") else ("RecordStoreException\n", True)
        self.assertEqual((done.stdout, "need SQLite" in done.stderr), expected)
