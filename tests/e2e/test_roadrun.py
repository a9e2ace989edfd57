"""RoadRun, played from scripts."""

import shutil

from harness import BUILD, Case, needs_library, parse_trace

SCREENS = ["96x65", "128x96", "128x128", "176x144", "176x208", "240x320"]
START = "100 command Start\n"
GLASS = 0xe8f8ff


def taps(time, keys, every=60):
    return "".join(f"{time + every * i} tap {key}\n" for i, key in enumerate(keys))


# The middle of the road is clear for a moment after the start.
CROSS = START + taps(100, ["UP"] * 8)
LOSE = START + taps(1000, ["UP"] * 3, every=12000)


class RoadRun(Case):
    def game(self, script, time, *options):
        return self.play("roadrun", "--strict", "--property", "Trace=true", "--time", time,
                         *options, script=script)

    def events(self, *arguments):
        return [event for _, event in parse_trace(self.game(*arguments).out)]

    def test_eight_quick_hops_cross_the_road_and_seven_do_not(self):
        for screen in SCREENS:
            with self.subTest(screen):
                self.assertEqual(self.game(CROSS, 1000, "--screen", screen).out,
                                 "100 start\n560 crossed\n")
        self.assertEqual(self.events(START + taps(100, ["UP"] * 7), 700), ["start"])

    def test_digits_and_the_pointer_play_too(self):
        touches = "".join(f"{time} pointer down 88 0\n{time + 9} pointer up 88 0\n"
                          for time in range(60, 600, 60))
        for script in ("90 tap 5\n" + taps(100, "22222222"), touches):
            self.assertEqual(self.events(script, 1000), ["start", "crossed"])

    def test_the_wombat_stops_at_the_edges(self):
        def picture(keys):
            return self.game(START + taps(200, keys), 2000).frames[-1]

        self.assertEqual(picture(["LEFT"] * 9 + ["DOWN"] * 2 + ["6"] * 3), picture([]))
        self.assertNotEqual(picture(["RIGHT"]), picture([]))

    def test_three_splats_end_the_game(self):
        for screen in SCREENS:
            with self.subTest(screen):
                self.assertEqual(self.events(LOSE, 36000, "--screen", screen),
                                 ["start", "splat", "splat", "splat", "gameover"])

    def test_fire_or_the_command_plays_again(self):
        for again in ("tap FIRE", "command Start"):
            script = LOSE + f"36000 {again}\n" + taps(36000, ["UP"] * 8)
            self.assertEqual(self.events(script, 37000)[-3:], ["gameover", "start", "crossed"])

    def test_the_verge_is_safe(self):
        self.assertEqual(self.events(START, 30000), ["start"])

    def test_the_same_script_gives_the_same_pictures(self):
        frames = self.game(CROSS, 3000).frames
        self.assertGreater(len(set(frames)), 140)
        self.assertEqual(self.game(CROSS, 3000).frames, frames)

    def test_lanes_move_at_the_books_speeds_and_faster_at_level_two(self):
        def windows(script, time):
            picture = self.screenshot("roadrun", "--time", time, script=script)
            return [{(x, y) for x in range(176) for y in range(16 + 21 * row, 37 + 21 * row)
                     if picture.at(x, y) == GLASS} for row in (1, 2, 3, 5, 6, 7)]

        def speeds(script):
            return [max(range(-60, 61), key=lambda dx: len({(x + dx, y) for x, y in old} & new))
                    for old, new in zip(windows(script, 580), windows(script, 1080))]

        self.assertEqual(speeds(START), [-15, -25, -35, 10, 15, 20])
        self.assertEqual(speeds(CROSS), [-18, -30, -42, 12, 18, 24])

    def test_after_a_call_the_game_waits_for_the_player(self):
        in_a_lane = START + "200 tap UP\n"
        splat = parse_trace(self.game(in_a_lane, 9000).out)[1][0]
        result = self.game(in_a_lane + "400 pause\n1000 resume\n20400 tap FIRE\n", 29000)
        self.assertEqual(parse_trace(result.out)[1], (splat + 20000, "splat"))
        self.assertEqual(len([time for time, event in result.trace
                              if event == "paint" and 400 < time < 20400]), 1)

    def test_the_title_steps_but_paints_only_to_blink(self):
        result = self.game("9990 command Exit\n", 20000)
        self.assertEqual(len(result.events("step")), 500)
        self.assertEqual((len(result.frames), len(set(result.frames))), (7, 2))
        self.assertEqual(result.events("notifyDestroyed"), ["9990 notifyDestroyed"])

    @needs_library("sqlite")
    def test_the_best_score_is_kept(self):
        fresh = self.game("", 0, "--data", "saves").frames
        self.game(CROSS + "900 command Exit\n", 1000, "--data", "saves")
        with_best = self.game("", 0, "--data", "saves").frames
        self.assertNotEqual(with_best, fresh)
        self.game(LOSE, 36000, "--data", "saves")
        self.assertEqual(self.game("", 0, "--data", "saves").frames, with_best)

    def test_play_goes_on_when_the_score_cannot_be_saved(self):
        self.game(CROSS, 1000, "--data", "saves")
        for path in (self.folder / "saves").rglob("*"):
            if path.is_file():
                path.write_bytes(b"damaged " * 999)
        script = CROSS + "700 command Pause\n800 command Resume\n900 tap UP\n"
        self.assertEqual(self.events(script, 12000, "--data", "saves"),
                         ["start", "crossed", "splat"])

    def test_a_hop_makes_a_sound(self):
        def is_silent(script):
            self.game(script, 3500, "--wav", "out.wav")
            sound = (self.folder / "out.wav").read_bytes()
            return not any(sound[len(sound) * 3 // 4:])

        self.assertTrue(is_silent(START))
        self.assertFalse(is_silent(START + "3000 tap LEFT\n"))

    def test_a_missing_picture_is_named(self):
        copy = shutil.copytree(BUILD / "midlets/roadrun", self.folder / "roadrun")
        (copy / "res/truck-16.png").unlink()
        self.assertIn("truck-16.png", self.play(copy, "--time", 100, code=1).err)
