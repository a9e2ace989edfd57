"""The real window on a Wayland desktop."""

from harness import Case, Picture, midlet
from weston import Weston
from xvfb import Window, wait_for


class Wayland(Case):
    def start_desktop(self, scale: int = 1) -> None:
        self.weston = Weston(800, 600, scale)
        self.addCleanup(self.weston.close)
        self.weston.xvfb.xdotool("mousemove", 0, 0)

    def open(self, *arguments: object) -> Window:
        window = Window(self.weston.xvfb, self.folder, arguments,
                        self.weston.variables | {"XDG_CONFIG_HOME": self.folder})
        self.addCleanup(window.kill)
        return window

    def wait_to_see(self, picture: Picture, scale: int = 1) -> None:
        part = picture.rows(scale)
        wait_for(lambda: self.weston.grab().contains(part), f"the whole picture at scale {scale}")

    def test_the_launcher_shows_its_menu_at_once(self) -> None:
        self.start_desktop()
        self.open("--scale", 1)
        self.wait_to_see(self.screenshot(None, "--time", 0))

    def test_the_picture_is_whole_at_each_new_size_on_a_dense_screen(self) -> None:
        self.start_desktop(scale=2)
        picture = self.screenshot(midlet("still"))
        window = self.open("run", midlet("still"), "--scale", 1)
        self.wait_to_see(picture)
        window.keys("F11")
        self.wait_to_see(picture, 2)
        window.keys("F11")
        self.wait_to_see(picture)

    def test_a_still_midlet_shows_at_once_and_takes_shifted_signs(self) -> None:
        self.start_desktop()
        window = self.open("run", midlet("still"), "--scale", 1)
        self.wait_to_see(self.screenshot(midlet("still")))
        window.keys("numbersign", "asterisk", "5")
        window.wait_for_event("keyReleased", 3)
        self.assertEqual(window.events("keyPressed"), [f"keyPressed {ord(key)}" for key in "#*5"])
