"""The standard screens, played from scripts. The gallery prints what its listeners hear."""

from harness import Case, midlet

SIZES = ("96x65", "176x208", "240x320")
HIGHLIGHT = 0x1F5FC4


def script(*events):
    """One event every 100 ms. A bare key is a tap, and a number is a longer wait."""
    time, lines = 0, []
    for event in events:
        time += event if isinstance(event, int) else 100
        if not isinstance(event, int):
            lines.append(f"{time} {event if ' ' in event else 'tap ' + event}\n")
    return "".join(lines)


def click(x, y):
    return f"pointer down {x} {y}", f"pointer up {x} {y}"


class Screens(Case):
    def show(self, screen, *events, options=()):
        result = self.play(midlet("screens_gallery"), "--strict", "--property", f"screen={screen}",
                           *options, script=script(*events))
        self.assertEqual(result.err, "")
        return result

    def heard(self, screen, *events, size="176x208"):
        return self.show(screen, *events, options=("--screen", size)).out.splitlines()

    def assert_heard_at_every_size(self, screen, events, expected):
        for size in SIZES:
            with self.subTest(size):
                self.assertEqual(self.heard(screen, *events, size=size), expected)

    def test_a_menu_picks_by_game_action_soft_key_and_script(self):
        self.assert_heard_at_every_size(
            "menu", ["DOWN", "FIRE", "SOFT2", "8", "SOFT1", "SOFT2", "DOWN", "command Select"],
            ["SELECT: [page]", "Back:", "SELECT: [exclusive]", "Back: [Common]",
             "SELECT: [multiple]"])

    def test_lists_mark_without_telling_the_listener(self):
        self.assert_heard_at_every_size("exclusive", ["UP", "5", "SOFT2"], ["Back: [Northern]"])
        self.assert_heard_at_every_size(
            "multiple",
            ["FIRE", "DOWN", "command Mark", "command Unmark", "DOWN", "SOFT1", "SOFT2"],
            ["Back: [Common] [Northern]"])

    def test_a_long_list_wraps_around_and_keeps_its_highlight_in_view(self):
        self.assert_heard_at_every_size("long", ["UP", "UP", "FIRE"], ["SELECT: [Level 19999]"])
        picture = self.screenshot(midlet("screens_gallery"), "--property", "screen=long",
                                  script=script("UP"))
        self.assertEqual(picture.at(1, 200), HIGHLIGHT)

    def test_a_held_key_stops_at_the_end(self):
        self.assertEqual(self.heard("menu", "press DOWN", 3000, "release DOWN", "FIRE"),
                         ["SELECT: [busy]"])

    def test_the_pointer_picks_and_scrolls(self):
        drag = "pointer down 50 150", "pointer drag 50 55", "pointer up 50 55"
        bar = "pointer down 174 100", "pointer up 174 207"
        self.assertEqual(
            self.heard("long", *click(50, 48), *drag, *click(50, 48), *bar, *click(50, 200)),
            ["SELECT: [Level 2]", "SELECT: [Level 7]", "SELECT: [Level 20000]"])

    def test_a_form_is_filled_in_with_keys(self):
        self.assert_heard_at_every_size(
            "form",
            ["type Zoë", "DOWN", "RIGHT", "DOWN", "FIRE", "DOWN", "FIRE", "RIGHT", "DOWN", "DOWN",
             "FIRE", "DOWN", "FIRE", "DOWN", "FIRE", "DOWN", "DOWN", "type 3x45"],
            ["Name: [Zoë]", "Volume: 7", "Level: [Normal]", "Level: [Hard]",
             "Extras: [Music] [Vibration]", "Traffic: [Normal]", "PIN: [1234]"])

    def test_a_form_is_filled_in_with_the_pointer(self):
        slide = "pointer down 80 90", "pointer drag 0 20", "pointer up 0 20"
        self.assertEqual(
            self.heard("form", *click(50, 190), *slide, *click(50, 130), *click(50, 168)),
            ["Extras: [Music] [Vibration]", "Volume: 5", "Volume: 0", "Level: [Hard]"])

    def test_listeners_are_traced_by_their_java_names(self):
        result = self.show("form", "2", "SOFT2", "FIRE")
        self.assertEqual(result.events("itemStateChanged", "commandAction"),
                         ["100 itemStateChanged", "200 commandAction Back",
                          "300 commandAction Select"])

    def test_buttons_below_long_text_are_reached(self):
        self.assert_heard_at_every_size("page", ["DOWN"] * 15 + ["FIRE", "LEFT", "SOFT1"],
                                        ["Open on Credits", "Open on Demo"])

    def test_a_text_box_takes_multi_tap(self):
        self.assert_heard_at_every_size(
            "text",
            [*"44", 1000, *"444", "0", *"22", "RIGHT", "2", "POUND", "3", "POUND", *"77", "SOFT1"],
            ["Save: [Hi baD77]"])

    def test_a_held_digit_key_gives_its_digit(self):
        self.assertEqual(self.heard("text", "press 9", 900, "release 9", "SOFT1"), ["Save: [9]"])

    def test_the_caret_moves_by_whole_characters_and_by_lines(self):
        self.assertEqual(self.heard("text", "type a😀b😀", "LEFT", "LEFT", "CLEAR", "SOFT1"),
                         ["Save: [ab😀]"])
        words = "mmmmmmmm mmmmmmmm"
        self.assertEqual(self.heard("text", f"type {words}", "UP", "type !", "SOFT1", size="96x65"),
                         [f"Save: [{words.replace(' ', '! ')}]"])

    def test_an_alert_times_out_unless_it_scrolls(self):
        for size in SIZES:
            result = self.show("alert", 2500, "FIRE", options=("--screen", size))
            self.assertEqual(result.events("commandAction"),
                             ["2000 commandAction OK", "2600 commandAction Select"])
        result = self.show("error", "DOWN", 5000, "SOFT1", options=("--screen", "96x65"))
        self.assertEqual(result.events("commandAction"), ["5200 commandAction OK"])
        self.assertNotEqual(result.frames[0], result.frames[1])

    def test_things_move_but_do_not_keep_a_run_alive(self):
        for screen in ("menu", "text", "busy"):
            with self.subTest(screen):
                self.assertEqual(self.show(screen).trace[-1][0], 0)
                self.assertGreater(len(set(self.show(screen, 2000, "SOFT1").frames[:-1])), 1)

    def test_a_hidden_ticker_rests(self):
        result = self.show("menu", "DOWN", "FIRE", 5000, "SOFT2")
        self.assertEqual([time for time, _ in result.trace if 300 < time < 5300], [])
