"""Plays each scene of the collision lab and reads the outcome from its pictures."""

import re

from harness import BUILD, Case
from xvfb import WindowCase, wait_for

LAB = BUILD / "midlets" / "collisionlab"
SCENES = ["Boxes", "Walls", "Bounce", "Tunnelling", "Swarm"]
PLAYER, HIT, OBSTACLE = 0x70E090, 0xFFA040, 0x58B8F0
ARENA = range(14, 150)  # rows that are inside every scene's arena on the default screen

# In the window, at scale 2.
COLLISIONS_BUTTON, SCREEN_MIDDLE = (1060, 932), 249
BUTTON, OUTLINE = 0x35425C, 0xFF4D4D


class CollisionLab(Case):
    def picture(self, scene, time, *events):
        script = "".join(f"{line}\n" for line in [f"0 command {scene}", *events])
        return self.screenshot(LAB, "--strict", "--time", time, script=script)

    def pixels(self, picture, colour, rows=ARENA):
        starts = (match.start() for match in
                  re.finditer(re.escape(colour.to_bytes(3, "big")), picture.rgb))
        places = (divmod(start // 3, picture.width) for start in starts if start % 3 == 0)
        return {(x, y) for y, x in places if y in rows}

    def test_every_scene_takes_every_key_on_every_screen(self):
        keys = ["UP", "DOWN", "LEFT", "RIGHT", "FIRE", "STAR", "POUND", *"0123456789"]
        events = [event for scene in SCENES
                  for event in [f"command {scene}", *(f"tap {key}" for key in keys)]]
        script = "".join(f"{100 * i} {event}\n" for i, event in enumerate(events))
        for screen in ["32x32", "96x65", "128x128", "240x320"]:
            with self.subTest(screen):
                result = self.play(LAB, "--strict", "--screen", screen,
                                   script=f"{script}{100 * len(events)} command Quit\n")
                self.assertEqual(result.err, "")
                self.assertEqual(len(result.events("notifyDestroyed")), 1)
                self.assertGreater(len(set(result.frames)), 20)

    def test_the_corner_test_is_marked_wrong_only_while_the_boxes_cross(self):
        verdicts = range(140, 170)
        self.assertTrue(self.pixels(self.picture("Boxes", 100), HIT, verdicts))
        lowered = self.picture("Boxes", 1000, "10 press DOWN", "900 release DOWN")
        self.assertTrue(self.pixels(lowered, HIT))
        self.assertFalse(self.pixels(lowered, HIT, verdicts))

    def test_the_smallest_handset_shows_the_help_a_whole_sentence_at_a_time(self):
        def help_line(scene, page):
            picture = self.screenshot(LAB, "--device", "nokia-3410", "--time", 1200 + 2400 * page,
                                      script=f"0 command {scene}\n")
            return picture.rgb[3 * 96 * 56:3 * 96 * 65]
        for scene in SCENES:
            with self.subTest(scene):
                lines = [help_line(scene, page) for page in range(4)]
                self.assertEqual(len(set(lines)), 3)
                self.assertEqual(lines[-1], lines[0])

    def test_the_help_follows_the_mode(self):
        def help_after(scene, key, taps):
            script = "".join(f"{60 * i} tap {key}\n" for i in range(taps))
            picture = self.screenshot(LAB, "--screen", "96x128", "--time", 500,
                                      script=f"0 command {scene}\n{script}")
            return picture.rgb[3 * 96 * 101:3 * 96 * 128]
        for scene, modes in zip(SCENES, [range(2), range(3), range(2), (0, 6), range(4)]):
            with self.subTest(scene):
                key = "DOWN" if scene == "Tunnelling" else "FIRE"
                self.assertEqual(len({help_after(scene, key, taps) for taps in modes}), len(modes))

    def test_digits_steer_as_the_arrows_do(self):
        arrows = self.picture("Walls", 400, "10 press UP", "10 press LEFT")
        self.assertEqual(self.picture("Walls", 400, "10 press 1"), arrows)
        self.assertNotEqual(self.picture("Walls", 400), arrows)

    def test_only_a_slide_goes_on_along_a_wall(self):
        def corner(response):
            fires = [f"{10 + 60 * i} tap FIRE" for i in range(response)]
            return min(self.pixels(self.picture("Walls", 1500, *fires, "200 press 1"), PLAYER))
        back_out, check_first, slide = map(corner, range(3))
        self.assertEqual(slide, (176 * 4 // 16, 13 + 157 * 4 // 16), "in the walls' corner")
        self.assertEqual(back_out[1], slide[1])
        self.assertGreater(back_out[0], slide[0])
        self.assertGreaterEqual(check_first[1], back_out[1])

    def test_the_ship_stays_on_the_screen(self):
        for time in (5000, 20000):
            ship = self.pixels(self.picture("Bounce", time, "10 press UP"), PLAYER, range(208))
            self.assertGreater(len(ship), 100)

    def test_the_first_bullet_tunnels_unless_its_path_is_tested(self):
        picture = self.picture("Tunnelling", 1300)
        self.assertTrue(self.pixels(picture, OBSTACLE, range(50, 80)))
        self.assertFalse(self.pixels(picture, HIT, range(50, 80)))
        self.assertTrue(self.pixels(picture, HIT, range(130, 160)))

    def test_every_broad_phase_marks_the_same_of_2000_bodies(self):
        more = [f"{10 + 60 * i} tap UP" for i in range(5)]
        pictures = [
            self.picture("Swarm", 800, *more, *(f"{400 + 60 * i} tap FIRE" for i in range(method)))
            for method in range(4)]
        self.assertEqual(len({picture.rgb for picture in pictures}), 4)
        marked = [self.pixels(picture, HIT) for picture in pictures]
        self.assertTrue(marked[0])
        self.assertEqual(marked, [marked[0]] * 4)


class UnderTheInspector(WindowCase):
    desktop = (1280, 1024)

    def test_the_outlines_lie_on_the_boxes(self):
        window = self.open("run", LAB, "--scale", 2, "--inspect")
        wait_for(lambda: window.grab().at(*COLLISIONS_BUTTON) == BUTTON, "the inspector")
        picture = window.grab()
        top_edge = next(y for y in range(picture.height) if picture.at(SCREEN_MIDDLE, y) == PLAYER)
        window.click(*COLLISIONS_BUTTON)
        wait_for(lambda: window.grab().at(SCREEN_MIDDLE, top_edge) == OUTLINE, "a red outline")
