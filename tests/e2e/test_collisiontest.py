"""CollisionTest under both sets of rules.

The traces in data/ come from the listing in chapter 10 of Martin J. Wells's "J2ME Game
Programming", run on a JVM with the original MathFP, a seeded java.util.Random, and one fix: every
ship knows the world's size.
"""

import itertools
import os
import shutil

from harness import BUILD, HERE, IS_SANITIZED, Case

SHIP = 16
SEEDS = int(os.environ.get("CANDYBAR_TEST_SEEDS", 20 if IS_SANITIZED else 100))


def places(out):
    """The ships' (x, y) at each tick."""
    rows = [list(map(int, line.split())) for line in out.splitlines()]
    assert [row[0] for row in rows] == list(range(len(rows)))
    return [list(zip(row[1::2], row[2::2])) for row in rows]


def first_overlap(ticks, width, height):
    """The first tick at which two boxes share a pixel, on the screen or across its seams."""
    for tick, ships in enumerate(ticks):
        for (ax, ay), (bx, by) in itertools.combinations(ships, 2):
            if (not SHIP <= (ax - bx) % width <= width - SHIP
                    and not SHIP <= (ay - by) % height <= height - SHIP):
                return tick
    return None


def longest_stay(ticks):
    return max(len(list(stay)) for ship in zip(*ticks) for _, stay in itertools.groupby(ship))


class CollisionTest(Case):
    def trace(self, width, height, seed, ticks, *options):
        return self.candybar("run", "collisiontest", "--headless", "--strict", "--screen",
                             f"{width}x{height}", "--seed", seed, "--ticks", ticks,
                             "--fps", 1, "--property", "Trace=true", *options).out

    def assert_solid(self, ticks, width, height):
        self.assertIsNone(first_overlap(ticks, width, height))
        self.assertLess(longest_stay(ticks), 50)
        self.assertTrue(all(0 <= x < width and 0 <= y < height for row in ticks for x, y in row))

    def test_the_books_rules_give_the_books_traces(self):
        for width, height, seed in [(128, 128, 1), (176, 208, 42), (240, 320, 2004)]:
            with self.subTest(seed=seed):
                expected = HERE / f"data/collisiontest-{width}x{height}-seed{seed}.txt"
                out = self.trace(width, height, seed, 1000, "--property", "Rules=book")
                self.assertEqual(out.splitlines(), expected.read_text().splitlines())

    def test_ships_never_overlap_or_lock(self):
        for seed in range(1, SEEDS + 1):
            with self.subTest(seed=seed):
                ticks = places(self.trace(128, 128, seed, 2000))
                self.assertEqual((len(ticks), len(ticks[-1])), (2001, 5))
                self.assert_solid(ticks, 128, 128)

    def test_nor_on_other_screens(self):
        for (width, height), seed in itertools.product(
                [(64, 64), (96, 65), (128, 96), (240, 320)], range(1, max(1, SEEDS // 20) + 1)):
            with self.subTest(screen=(width, height), seed=seed):
                ticks = places(self.trace(width, height, seed, 2000))
                self.assertEqual(len(ticks[0]), 5)
                self.assert_solid(ticks, width, height)

    def test_switching_rules_frees_ships_that_the_books_had_locked(self):
        script = self.write("script.txt", "9950 tap SOFT1\n")
        ticks = places(self.trace(128, 128, 680, 600, "--property", "Rules=book",
                                  "--input", script))
        self.assertEqual(first_overlap(ticks[100:], 128, 128), 0)
        self.assert_solid(ticks[101:], 128, 128)

    def test_the_screen_shows_the_rules(self):
        frames = self.play("collisiontest", "--time", 90,
                           script="30 tap SOFT1\n60 tap SOFT1\n").frames
        self.assertEqual(len(frames), 3)
        self.assertNotEqual(frames[1], frames[0])
        self.assertEqual(frames[2], frames[0])

    def test_the_soft_key_names_the_rules_in_force(self):
        result = self.play("collisiontest", "--strict", "--time", 9000,
                           script="5000 tap SOFT1\n8000 tap SOFT1\n")
        self.assertEqual(result.events("commandAction"),
                         ["5000 commandAction Rules: solid", "8000 commandAction Rules: book"])

    def test_a_ship_is_drawn_across_the_seam(self):
        tick, y = next((tick, y) for tick, ships in enumerate(places(self.trace(128, 128, 1, 200)))
                       for x, y in ships if 119 <= x <= 121 and y < 90)
        picture = self.screenshot("collisiontest", "--screen", "128x128", "--seed", 1,
                                  "--ticks", tick)
        for x in (127, 0):
            self.assertNotEqual(picture.at(x, y + SHIP // 2), 0x000000)

    def test_ships_stand_still_during_a_call_and_quit_ends_the_run(self):
        result = self.play("collisiontest", "--property", "Trace=true", "--time", 9000,
                           script="250 pause\n3000 resume\n3250 command Quit\n")
        self.assertEqual(len(places(result.out)), 1 + 3 + 2)
        self.assertEqual(result.events("notifyDestroyed"), ["3250 notifyDestroyed"])

    def test_it_plays_on_without_its_picture(self):
        copy = shutil.copytree(BUILD / "midlets/collisiontest", self.folder / "collisiontest")
        (copy / "res/ship.png").write_bytes(b"not a picture")
        result = self.play(copy, "--ticks", 10, "--strict")
        self.assertIn("ship.png", result.err)
        self.assertEqual(result.out, "")
        self.assertGreater(len(set(result.frames)), 5)
