"""Device profiles and the contact sheet."""

import shutil

from harness import Case, midlet, read_screenshot

# What the probe prints: the platform, the canvas, its full height and the medium font's height.
HANDSETS = {
    "candybar": "candybar 176x208/208 font 15",
    "lg-g1600": "j2me 128x128/128 font 12",
    "motorola-c380": "j2me 128x100/116 font 12",
    "motorola-e398": "j2me 176x182/204 font 18",
    "motorola-t720": "j2me 120x160/160 font 12",
    "motorola-v300": "j2me 176x182/204 font 18",
    "nokia-3410": "Nokia3410 96x65/65 font 9",
    "nokia-3510i": "Nokia3510i 96x65/65 font 9",
    "nokia-5800": "Nokia5800d-1 360x500/640 font 26",
    "nokia-6101": "Nokia6101 128x128/160 font 15",
    "nokia-6230i": "Nokia6230i 208x156/208 font 18",
    "nokia-6233": "Nokia6233/05.10 240x250/320 font 22",
    "nokia-6600": "Nokia6600 176x144/208 font 16",
    "nokia-7210": "Nokia7210 128x96/128 font 12",
    "nokia-e71": "NokiaE71-1 320x200/240 font 22",
    "nokia-n80": "NokiaN80-1 352x288/416 font 30",
    "nokia-x3-02": "NokiaX3-02 240x250/320 font 22",
    "samsung-d500": "j2me 176x196/220 font 16",
    "samsung-d600": "j2me 240x286/320 font 22",
    "samsung-e250": "j2me 128x144/160 font 13",
    "samsung-x100": "j2me 128x128/128 font 12",
    "siemens-c65": "C65 130x130/130 font 12",
    "siemens-m50": "M50 101x64/64 font 9",
    "siemens-s55": "S55 101x80/80 font 12",
    "siemens-s65": "S65 132x176/176 font 15",
    "sony-ericsson-k700i": "SonyEricssonK700i/ 176x176/220 font 18",
    "sony-ericsson-k800i": "SonyEricssonK800i/ 240x266/320 font 22",
    "sony-ericsson-t610": "SonyEricssonT610/ 128x127/127 font 12",
    "sun-wtk": "SunMicrosystems_wtk 240x289/320 font 22",
}
KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "FIRE", "SOFT1", "SOFT2")
NOKIA_CODES = (-1, -2, -3, -4, -5, -6, -7)
OTHER_CODES = {
    "motorola-c380": (-1, -6, -2, -5, -20, -21, -22),
    "motorola-e398": (-1, -6, -2, -5, -20, -21, -22),
    "motorola-t720": (-10, -11, -13, -12, -14, -20, -21),
    "motorola-v300": (1, 6, 2, 5, 20, 21, 22),
    "siemens-c65": (-59, -60, -61, -62, -26, -1, -4),
    "siemens-m50": (-59, -60, -61, -62, -26, -1, -4),
    "siemens-s55": (-59, -60, -61, -62, -26, -1, -4),
    "siemens-s65": (-59, -60, -61, -62, -26, -1, -4),
}
FAILURE_INK = bytes.fromhex("c4161c")


def probe():
    return midlet("devices_probe")


class Profiles(Case):
    def test_spare_room_under_the_canvas_shows_the_midlets_name(self):
        def picture(device, name):
            return self.screenshot(midlet("faulty"), "--device", device, "--time", 0,
                                   "--property", f"MIDlet-Name={name}")
        one, other = picture("nokia-6600", "One"), picture("nokia-6600", "Other")
        self.assertEqual(one.rgb[:3 * 176 * 144], other.rgb[:3 * 176 * 144])
        self.assertNotEqual(one, other)
        self.assertEqual(picture("siemens-s65", "One"), picture("siemens-s65", "Other"))

    def test_devices_lists_each_name_first(self):
        result = self.candybar("devices")
        self.assertEqual([line.split("\t")[0] for line in result.out.splitlines()], list(HANDSETS))
        self.assertEqual(result.err, "")

    def test_each_handset_has_its_screen_codes_and_actions(self):
        script = "".join(f"{100 * i} tap {key}\n" for i, key in enumerate(KEYS))
        for name, facts in HANDSETS.items():
            with self.subTest(name):
                result = self.play(probe(), "--device", name, "--strict", script=script)
                actions = [f"action {action}" for action in (1, 6, 2, 5, 8, 0, 0)]
                self.assertEqual(result.out.splitlines(), [f"run 1: {facts}", *actions])
                codes = tuple(int(line.split()[2]) for line in result.events("keyPressed"))
                self.assertEqual(codes, OTHER_CODES.get(name, NOKIA_CODES))

    def test_the_picture_has_the_handsets_depth(self):
        for name, dark, light in [
            ("nokia-3410", 0x222d1c, 0x9fbf83),
            ("NOKIA-7210", 0x113355, 0xffffff),
            ("nokia-6600", 0x103452, 0xffffff),
            ("nokia-6233", 0x123456, 0xffffff),
        ]:
            picture = self.screenshot(probe(), "--device", name)
            self.assertEqual((picture.at(0, 0), picture.at(8, 0)), (dark, light), name)

    def test_a_file_is_a_device(self):
        self.write("mine.txt", "platform Mine\r\ncanvas 100x80\r\nfull-screen 100x90\r\n")
        self.assertEqual(self.play(probe(), "--device", "mine.txt").out,
                         "run 1: Mine 100x80/90 font 12\n")

    def test_a_descriptor_names_the_default(self):
        self.write("game/game.jad", "MIDlet-Name: Game\nCandybar-Device: siemens-s65\n")
        shutil.copy(probe(), self.folder / "game/game.so")
        self.assertIn(HANDSETS["siemens-s65"], self.play("./game").out)
        self.assertIn(HANDSETS["sun-wtk"], self.play("./game", "--device", "sun-wtk").out)
        self.assertIn("S65 90x70/70", self.play("./game", "--screen", "90x70").out)

    def test_users_profiles_are_known_by_name_and_come_first(self):
        env = {"XDG_CONFIG_HOME": self.folder}
        self.write("candybar/devices/Pager.TXT", "name other\ncanvas 64x32")
        self.write("candybar/devices/nokia-6600.txt", "canvas 50x50")
        self.write("candybar/devices/broken.txt", "\ncanvas wide")
        result = self.candybar("devices", env=env)
        self.assertEqual(len(result.out.splitlines()), len(HANDSETS) + 1)
        self.assertIn("\nPager\t64x32\t", result.out)
        self.assertIn("\nnokia-6600\t50x50\t", result.out)
        self.assertIn("broken.txt:2: canvas must be", result.err)
        self.assertIn(" 64x32/", self.play(probe(), "--device", "pager", env=env).out)

    def test_bad_devices_are_refused(self):
        run = ["run", probe(), "--headless", "--device"]
        self.assert_refused([*run, "nokia"], "no such device", *HANDSETS)
        self.assert_refused([*run, "missing.txt"], "missing.txt", "No such file")
        self.assert_refused([*run, self.write("empty.txt", "")], "empty.txt", "canvas")
        self.assert_refused([*run, self.write("bad.txt", "canvas 99x99\n\nkey UP x")], "bad.txt:3:")


class ContactSheet(Case):
    def sheet(self, *options, **keywords):
        return self.candybar("run", probe(), "--device", "all", "--screenshot", "sheet.png",
                             *options, **keywords)

    def test_it_holds_a_fresh_run_of_the_script_on_each_handset(self):
        scratch = self.folder / "scratch"
        scratch.mkdir()
        result = self.sheet("--input", self.write("keys.txt", "0 tap UP"), env={"TMPDIR": scratch})
        self.assertCountEqual(result.out.split("\naction 1\n")[:-1],
                              [f"run 1: {facts}" for facts in HANDSETS.values()])
        self.assertEqual(list(scratch.iterdir()), [])
        sheet = read_screenshot(self.folder / "sheet.png")
        self.assertNotIn(FAILURE_INK, sheet.rgb)
        for name in HANDSETS:
            self.assertTrue(sheet.contains(self.screenshot(probe(), "--device", name).rows()), name)

    def test_a_crash_or_failure_is_labelled_and_the_rest_run(self):
        result = self.sheet("--property", "Crash=96", "--property", "Fail=132", code=1)
        self.assertIn("crashed on nokia-3410", result.err)
        self.assertIn("crashed on nokia-3510i", result.err)
        self.assertIn("failed on siemens-s65", result.err)
        self.assertEqual(len(result.out.splitlines()), len(HANDSETS) - 3)
        self.assertIn(FAILURE_INK, read_screenshot(self.folder / "sheet.png").rgb)

    def test_a_signal_with_no_name_is_a_crash_like_any_other(self):
        result = self.sheet("--property", "Nameless-Signal=132", code=1)
        self.assertIn(": SIG?;", result.err)
        self.assertIn("crashed on siemens-s65", result.err)
        self.assertEqual(len(result.out.splitlines()), len(HANDSETS) - 1)

    def test_bad_input_is_refused_once_and_spares_an_old_sheet(self):
        old = self.write("sheet.png", "old")
        run = ["run", probe(), "--device", "all"]
        self.assert_refused(run, "--screenshot")
        self.assert_refused([*run, "--screenshot", "no/sheet.png"], "no/sheet.png")
        self.assert_refused([*run, "--screenshot", old, "--font", "no.ttf"], "no.ttf")
        self.assertEqual(old.read_text(), "old")


class Oversized(Case):
    def test_a_refusal_gives_a_small_limit_in_its_own_unit(self):
        profile = self.write("large.txt", "format 1\n" + "# a remark\n" * 6000)
        self.assert_refused(["run", "roadrun", "--headless", "--device", profile], profile,
                            "the limit of 64 KiB")
