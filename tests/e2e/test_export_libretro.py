"""The exported core: in RetroArch, and under a front end of a few lines."""

import ctypes
import os
import shutil
import subprocess
from ctypes import CFUNCTYPE, c_bool, c_char_p, c_int16, c_size_t, c_uint, c_void_p

from export_cases import OnEveryTarget
from exports import export, retroarch, traveller
from harness import HERE, environment
from xvfb import NO_DESKTOP, WindowCase, wait_for

GET_SAVE_DIRECTORY, SET_PIXEL_FORMAT, JOYPAD, FIRE, RIGHT = 31, 10, 1, 0, 7


class FrontEnd:
    def __init__(self, path, folder):
        self.core = core = ctypes.CDLL(str(path))
        self.folder, self.held, self.picture, self.frames = bytes(folder), None, b"", 0
        self.callbacks = {
            "environment": CFUNCTYPE(c_bool, c_uint, c_void_p)(self.answer),
            "video_refresh": CFUNCTYPE(None, c_void_p, c_uint, c_uint, c_size_t)(self.show),
            "audio_sample_batch": CFUNCTYPE(c_size_t, c_void_p, c_size_t)(self.hear),
            "input_poll": CFUNCTYPE(None)(lambda: None),
            "input_state": CFUNCTYPE(c_int16, c_uint, c_uint, c_uint, c_uint)(
                lambda port, device, index, button: device == JOYPAD and button == self.held),
        }
        for name, callback in self.callbacks.items():
            getattr(core, f"retro_set_{name}")(callback)
        for name in ("load_game", "serialize", "unserialize"):
            getattr(core, f"retro_{name}").restype = c_bool
        assert core.retro_load_game(None)

    def answer(self, question, data):
        if question == GET_SAVE_DIRECTORY:
            c_char_p.from_address(data).value = self.folder
        return question in (GET_SAVE_DIRECTORY, SET_PIXEL_FORMAT)

    def show(self, pixels, width, height, pitch):
        self.picture = ctypes.string_at(pixels, height * pitch)

    def hear(self, samples, count):
        self.frames += count
        return count

    def run(self, frames, held=None):
        """The hash of each picture."""
        self.held, seen = held, []
        for _ in range(frames):
            self.core.retro_run()
            seen.append(hash(self.picture))
        return seen

    def save(self):
        state = ctypes.create_string_buffer(self.core.retro_serialize_size())
        assert self.core.retro_serialize(state, c_size_t(len(state)))
        return state.raw

    def load(self, state):
        return self.core.retro_unserialize(state, c_size_t(len(state)))


class Libretro(OnEveryTarget, WindowCase):
    target = "libretro"
    desktop = (640, 560)

    def start(self, game):
        """A core that prints to nowhere."""
        copy = shutil.copy(export(game, "libretro"), self.folder / os.path.basename(game))
        stdout = os.dup(1)
        self.addCleanup(os.dup2, stdout, 1)
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 1)
        front = FrontEnd(copy, self.folder / "saves")
        self.addCleanup(front.core.retro_unload_game)
        return front

    def test_a_state_leads_to_the_same_future(self):
        front = self.start("starassault")
        for held in (None, FIRE, None, FIRE, RIGHT):
            front.run(40, held)
        self.assertAlmostEqual(front.frames, 200 * 735, delta=735)
        state = front.save()
        future = front.run(30, RIGHT) + front.run(90, FIRE)
        self.assertGreater(len(set(future)), 30)
        for bad in (state[:40], state[:70] + b"\xff" + state[71:], bytes(len(state))):
            self.assertFalse(front.load(bad))
        self.assertFalse(self.start(traveller()).load(state))
        front.core.retro_reset()
        self.assertTrue(front.load(state))
        self.assertEqual(front.run(30, RIGHT) + front.run(90, FIRE), future)

    def test_a_reset_gives_fresh_variables_and_keeps_the_saves(self):
        front = self.start(traveller())
        first = front.run(10)[-1]
        pressed = front.run(10, FIRE)[-1]
        self.assertNotEqual(pressed, first)
        front.core.retro_reset()
        self.assertEqual(front.run(10)[-1], first)
        [file] = (self.folder / "saves").iterdir()
        self.assertIn(b"ends", file.read_bytes())
        self.assertTrue(front.load((HERE / "data/export-version-1.state").read_bytes()))
        self.assertEqual(front.run(1)[-1], pressed)

    def test_retroarch_saves_a_state_resets_and_loads_it(self):
        core = export(traveller(), "libretro")
        # It refuses save states to a core whose info file it has not found.
        command = retroarch(core, self.folder, video_driver="sdl2", input_driver="sdl2",
                            libretro_directory=core.parent, libretro_info_path=core.parent)
        player = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
            env=environment(DISPLAY=self.xvfb.display, HOME=self.folder, **NO_DESKTOP))
        self.addCleanup(player.wait)
        self.addCleanup(player.kill)

        def shows(colour):
            return lambda: self.xvfb.grab(320, 400, 1, 1).rgb == bytes.fromhex(colour)

        def hold(key, until):
            self.xvfb.xdotool("keydown", key)
            wait_for(until, f"what {key} does")
            self.xvfb.xdotool("keyup", key)
        is_fresh, is_pressed = shows("c06020"), shows("2060c0")
        wait_for(is_fresh, "the game")
        self.xvfb.xdotool("search", "--onlyvisible", "--name", "RetroArch", "windowfocus", "--sync")
        hold("z", is_pressed)
        hold("F2", lambda: list(self.folder.glob("*.state")))
        hold("h", is_fresh)
        hold("F4", is_pressed)

    def test_the_info_file_keeps_the_name_as_text(self):
        info = export(traveller(), "libretro").with_suffix(".info").read_text()
        self.assertRegex(info, r'\Adisplay_name = "A \'</script>[^"\n]*星"\n')
        self.assertIn("# ==== libspng ====", info)
