"""--gif and --wav, when the program dies before it can close them."""

import signal
import struct
import subprocess
import wave

from harness import CANDYBAR, Case, environment, midlet, needs_library
from xvfb import wait_for


def gif_delays(data: bytes) -> list[int]:
    """Each frame's milliseconds. Fails unless whole blocks lead up to the end mark."""
    def after_colours(flags: int, at: int) -> int:
        return at + (6 << (flags & 7) if flags & 0x80 else 0)

    delays, at = [], after_colours(data[10], 13)
    while data[at:at + 1] != b";":
        assert data[at:at + 1] in (b"!", b","), f"no block and no end mark at byte {at}"
        if data.startswith(b"!\xf9", at):
            delays.append(10 * struct.unpack_from("<H", data, at + 4)[0])
        at = at + 2 if data[at] == ord("!") else after_colours(data[at + 9], at + 10) + 1
        while data[at]:
            at += data[at] + 1
        at += 1
    return delays


class Death(Case):
    def wav_ms(self) -> float:
        with wave.open(str(self.folder / "run.wav")) as file:
            frames = file.getnframes()
            self.assertEqual(len(file.readframes(frames)), 4 * frames)
        return frames / 44.1

    def crash(self, key: str, *options: str) -> None:
        script = self.write("script.txt", f"20050 tap {key}\n")
        done = subprocess.run([CANDYBAR, "run", midlet("faulty"), "--headless", "--input", script,
                               *options], cwd=self.folder, env=environment(), capture_output=True)
        self.assertRegex(done.stderr, b"crashed in keyPressed|Sanitizer")
        self.assertNotEqual(done.returncode, 0)

    @needs_library("gif")
    def test_a_gif_has_every_picture_up_to_a_crash(self) -> None:
        for key in "12":
            (self.folder / "run.gif").unlink(missing_ok=True)
            self.crash(key, "--gif", "run.gif")
            delays = gif_delays((self.folder / "run.gif").read_bytes())
            self.assertEqual(delays, [100] * 200 + [50])

    def test_a_wav_lasts_up_to_the_last_instant_before_a_crash(self) -> None:
        self.crash("1", "--wav", "run.wav")
        self.assertAlmostEqual(self.wav_ms(), 20025, delta=25.1)

    @needs_library("gif")
    def test_both_play_after_a_kill_at_any_moment(self) -> None:
        gif = self.folder / "run.gif"
        for size in 5000, 50000, 200000:
            gif.unlink(missing_ok=True)
            with subprocess.Popen([CANDYBAR, "run", "collisiontest", "--headless", "--gif", gif,
                                   "--wav", "run.wav"], cwd=self.folder, env=environment()) as run:
                try:
                    wait_for(lambda: gif.exists() and gif.stat().st_size > size, "some frames")
                finally:
                    run.send_signal(signal.SIGKILL)
            self.assertLessEqual(self.wav_ms(), sum(gif_delays(gif.read_bytes())) + 100)
