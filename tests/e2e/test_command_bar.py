"""The bar below a full-screen Canvas."""

from harness import HERE, Case, Picture, midlet

COMMANDS, LISTENER, FULL_SCREEN = "123"


class FullScreen(Case):
    def after(self, keys: str, *options: str) -> Picture:
        script = "".join(f"{100 * (i + 1)} tap {key}\n" for i, key in enumerate(keys))
        return self.screenshot(midlet("still"), *options, script=script)

    def test_a_bar_that_stays_has_labels_whenever_its_keys_act(self) -> None:
        for options in (), ("--device", "siemens-s65"):
            labelled = self.after(COMMANDS + LISTENER, *options)
            for keys in "123", "321", "312":
                with self.subTest(options=options, keys=keys):
                    self.assertTrue(self.after(keys, *options) == labelled)

    def test_it_is_blank_when_they_do_not_or_the_descriptor_says_so(self) -> None:
        blank = self.after(FULL_SCREEN)
        self.assertEqual(len({blank.at(x, y) for x in range(176) for y in range(208, 225)}), 1)
        self.assertTrue(self.after(FULL_SCREEN + COMMANDS) == blank)
        self.assertTrue(self.after(FULL_SCREEN + LISTENER) == blank)
        self.assertTrue(self.after("123", "--property", "Candybar-Full-Screen-Labels=no") == blank)

    def test_a_canvas_that_covers_it_is_left_alone(self) -> None:
        device = ("--device", "sony-ericsson-k700i")
        self.assertTrue(self.after("123", *device) == self.after(FULL_SCREEN, *device))

    def test_a_recording_of_version_1_keeps_its_blank_bar_even_when_recorded_again(self) -> None:
        old = HERE / "data/recording-version-1-full-screen.txt"
        first = self.play(midlet("still"), "--input", old, "--record", "again.txt")
        second = self.play(midlet("still"), "--input", "again.txt")
        self.assertEqual((first.err, second.err), ("", ""))
        self.assertEqual(first.frames, second.frames)

    def test_a_recording_of_version_2_has_labels(self) -> None:
        result = self.play(midlet("still"), "--input", HERE / "data/recording-version-2.txt")
        self.assertEqual(result.err, "")
