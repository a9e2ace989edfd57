"""Sound through the real program: --wav, the trace, and when a headless run ends."""

import array
import io
import math
import shutil
import struct
import wave

from harness import Case, midlet, needs_library, stand_in

# One track at one tick a beat: a flute plays note 69 for two beats of 500 ms.
FLUTE = b"MThd\0\0\0\6\0\0\0\1\0\1MTrk\0\0\0\x0f\0\xc0\x49\0\x90\x45\x7f\2\x80\x45\0\0\xff\x2f\0"


def clip_of_100_ms():
    samples = [round(20000 * math.sin(2 * math.pi * 500 * i / 8000)) for i in range(800)]
    file = io.BytesIO()
    with wave.open(file, "wb") as out:
        out.setparams((1, 2, 8000, 0, "NONE", ""))
        out.writeframes(struct.pack("<800h", *samples))
    return file.getvalue()


def between(samples, start, end):
    return samples[start * 441 // 10:end * 441 // 10]


def last_sound_ms(samples):
    return max(i for i, sample in enumerate(samples) if sample) / 44.1


def rising_crossings(samples):
    return sum(before < 0 <= after for before, after in zip(samples, samples[1:]))


class Sound(Case):
    def jukebox(self, content, *options, loops=1, **keywords):
        """Plays a file with that content, or a tone for None."""
        plugin = shutil.copy(midlet("sound_jukebox"), self.folder)
        if content is not None:
            self.write("res/sound", content)
            options += ("--property", "File=/sound", "--property", f"Loops={loops}")
        return self.play(plugin, *options, **keywords)

    def mix(self, content, *options, **keywords):
        """The left side of what --wav writes."""
        self.jukebox(content, "--wav", "mix.wav", *options, **keywords)
        with wave.open(str(self.folder / "mix.wav")) as file:
            self.assertEqual(file.getparams()[:3], (2, 2, 44100))
            return array.array("h", file.readframes(file.getnframes()))[::2]

    def test_note_69_is_440_hz(self):
        samples = self.mix(None)
        self.assertEqual(len(samples), 22050)
        self.assertEqual(rising_crossings(between(samples, 100, 400)), 440 * 3 // 10)

    @needs_library("sonivox")
    def test_midi_is_as_loud_with_any_version_of_sonivox(self):
        samples = between(self.mix(FLUTE), 200, 800)
        level = 10 * math.log10(sum(sample ** 2 for sample in samples) / len(samples) / 32768 ** 2)
        self.assertAlmostEqual(level, -16.3, delta=1)

    def test_mp3_is_listed_if_and_only_if_it_plays(self):
        self.write("res/silence", (b"\xff\xfb\x90\xc0" + bytes(413)) * 10)
        plugin = shutil.copy(midlet("sound_types"), self.folder)
        self.assertIn(self.play(plugin).out,
                      ("listed, with a protocol, plays\n", "unlisted, with none, refused\n"))
        self.assertEqual(self.play(plugin, env=stand_in("sndfile_without_mp3")).out,
                         "unlisted, with none, refused\n")

    def test_the_loop_count_is_the_number_of_passes(self):
        for loops, length in ((1, 100), (2, 200), (-1, 1000)):
            samples = self.mix(clip_of_100_ms(), loops=loops, script="1000 quit\n")
            self.assertEqual(len(samples), 44100)
            self.assertAlmostEqual(last_sound_ms(samples), length, delta=1)

    def test_events_are_the_same_whether_or_not_anybody_listens(self):
        unheard = self.jukebox(clip_of_100_ms(), loops=2)
        self.assertEqual(unheard.events("playerUpdate", "destroyApp"), [
            "0 playerUpdate started", "100 playerUpdate endOfMedia", "100 playerUpdate started",
            "200 playerUpdate endOfMedia", "200 destroyApp true"])
        self.assertEqual(unheard.out, "ended at 100000\n" * 2)
        heard = self.jukebox(clip_of_100_ms(), "--wav", "mix.wav", loops=2)
        self.assertEqual(heard.trace, unheard.trace)

    def test_endless_music_does_not_keep_a_headless_run_going(self):
        result = self.jukebox(clip_of_100_ms(), loops=-1)
        self.assertEqual(result.events("destroyApp"), ["0 destroyApp true"])

    def test_a_pause_is_silent(self):
        samples = self.mix(None, script="100 pause\n300 resume\n")
        self.assertFalse(any(between(samples, 105, 300)))
        self.assertGreater(max(between(samples, 310, 320)), 16000)
        self.assertAlmostEqual(last_sound_ms(samples), 500, delta=1)

    @needs_library("sonivox")
    def test_midi_lasts_as_long_as_it_should_and_repeats_exactly(self):
        samples = self.mix(FLUTE)
        self.assertEqual(len(samples), 44100)
        self.assertGreater(max(between(samples, 900, 1000)), 2000)
        self.assertEqual(self.mix(FLUTE), samples)

    def test_the_game_plays_on_after_a_corrupt_sound(self):
        for content in (b"", FLUTE[:24], clip_of_100_ms()[:30], b"not a sound"):
            result = self.jukebox(content, "--strict")
            self.assertEqual((result.out, result.err), ("MediaException\n", ""))
            self.assertEqual(result.events("destroyApp"), ["500 destroyApp true"])

    def test_a_game_can_spin_until_a_sound_ends(self):
        result = self.play(midlet("sound_spin"))
        self.assertEqual(result.events("soundStateChanged")[0], "0 soundStateChanged playing")
        self.assertEqual(result.events("notifyDestroyed"), ["80 notifyDestroyed"])
