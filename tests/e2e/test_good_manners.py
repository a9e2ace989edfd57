"""What a desktop expects of a program: private folders, and no input method unless it is needed."""

import os

from harness import midlet, stand_in
from xvfb import WindowCase, wait_for


class Manners(WindowCase):
    def test_the_users_folders_are_private_and_a_project_is_not(self) -> None:
        self.addCleanup(os.umask, os.umask(0o022))
        home = self.folder / "home"
        home.mkdir()
        env = {f"XDG_{kind}_HOME": "" for kind in ("DATA", "CONFIG", "STATE", "CACHE")}
        env["HOME"] = str(home)
        self.candybar("new", "games/sweets")
        window = self.open("run", "games/sweets", env=env | {"CCACHE_DISABLE": "1"})
        window.keys("b", "F9", "5")
        window.wait_for_event("keyReleased")
        window.finish()

        self.assertEqual(home.stat().st_mode & 0o777, 0o755)
        for ours in ".local/share/candybar", ".config/candybar", ".cache/candybar":
            folder = home / ours
            for path in folder, *folder.parents[:ours.count("/")]:
                self.assertEqual(oct(path.stat().st_mode & 0o777), "0o700", path)
        for name in "games", "games/sweets", "games/sweets/res":
            self.assertEqual((self.folder / name).stat().st_mode & 0o777, 0o755, name)

    def test_text_input_is_on_only_while_a_text_field_has_the_focus(self) -> None:
        window = self.open("run", midlet("still"), env=stand_in("sdl_text_input_spy"))

        def wait_for_states(*states: str) -> None:
            expected = [f"text input {state}" for state in states]
            wait_for(lambda: window.result().err.splitlines() == expected,
                     lambda: f"{expected}, after {window.result().err}")
        wait_for_states("off")
        window.keys("numbersign", "4")
        wait_for_states("off", "on")
        window.keys("F2")
        wait_for_states("off", "on", "off")
        self.assertEqual(window.events("keyPressed")[0], "keyPressed 35")
