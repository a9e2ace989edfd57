"""Sounds, text and names as real games have them: slightly wrong, or in a maker's own format."""

import array
import functools
import random
import struct
from pathlib import Path

from harness import HERE, SCRATCH, Case, Result, compile_midlet, has_library, midlet, needs_library

needs_sonivox = needs_library("sonivox")


@functools.cache
def with_java_rules() -> Path:
    library = SCRATCH / "shipped-java.so"
    compile_midlet(HERE / "midlets/shipped.c", library, "-DJAVA_RULES=true")
    return library


def chunk(name: bytes, content: bytes) -> bytes:
    return name + struct.pack(">I", len(content)) + content


def midi(*tracks: str, division: str = "0060") -> bytes:
    head = chunk(b"MThd", bytes.fromhex(f"0001 {len(tracks):04x} {division}"))
    return head + b"".join(chunk(b"MTrk", bytes.fromhex(track)) for track in tracks)


def smaf(name: bytes, header: str, *chunks: bytes) -> bytes:
    track = chunk(name, bytes.fromhex(header) + b"".join(chunks))
    return chunk(b"MMMD", chunk(b"CNTI", bytes(5)) + track + bytes(2))


def from_bits(text: str) -> bytes:
    bits = text.replace(" ", "")
    return bytes(int(bits[i:i + 8].ljust(8, "0"), 2) for i in range(0, len(bits), 8))


def huffman(content: bytes) -> bytes:
    """In a tree that leans to the right: the Nth kind of byte is N ones and a zero."""
    *kinds, last = sorted(set(content))
    tree = "".join(f"10{kind:08b}" for kind in kinds) + f"0{last:08b}"
    codes = "".join("1" * len(kinds) if byte == last else "1" * kinds.index(byte) + "0"
                    for byte in content)
    return struct.pack(">I", len(content)) + from_bits(tree + codes)


class ShippedCase(Case):
    def ask(self, *options: object, descriptor: bytes = b"", library: Path | None = None,
            code: int = 0, **properties: str) -> Result:
        self.write("probe.so", (library or midlet("shipped")).read_bytes())
        self.write("probe.jad", b"MIDlet-Name: Probe\n" + descriptor)
        words = [word for key, value in properties.items()
                 for word in ("--property", f"{key.replace('_', '-')}={value}")]
        result: Result = self.candybar("run", "./probe.so", "--headless", *words, *options,
                                       code=code)
        return result

    def resource(self, name: str, content: bytes | str) -> None:
        self.write(f"res/{name}", content)

    def length(self, content: bytes | str) -> int:
        self.resource("sound", content)
        out = self.ask("--time", 1500, "--wav", "mix.wav", Sound="/sound").out
        self.assertRegex(out, r"^\d+\n$")
        return int(out)

    def heard(self, start: int, end: int) -> list[int]:
        """The left side of the last mix, between two times."""
        samples = array.array("h", (self.folder / "mix.wav").read_bytes()[44:])
        return list(samples[start * 441 // 10 * 2:end * 441 // 10 * 2:2])

    def peak(self, start: int = 0, end: int = 1500) -> int:
        return max(map(abs, self.heard(start, end)))

    def assert_pitch(self, start: int, end: int, hertz: int) -> None:
        wave = self.heard(start, end)
        rises = sum(a < 0 <= b for a, b in zip(wave, wave[1:]))
        self.assertAlmostEqual(rises * 1000 / (end - start), hertz, delta=8)


class RingTones(ShippedCase):
    START = "01001010 0011101 001 0000 00000001 000 00 0000 "
    TEMPO, QUARTER = "100 01100 ", "001 1010 010 00 "  # 100 a minute, and an A

    def test_a_slightly_wrong_one_plays_as_far_as_it_makes_sense(self) -> None:
        two = self.TEMPO + 2 * self.QUARTER
        for commands, count, notes, length in (
                (4, 3, two, 1200), (2, 9, two, 1200), (2, 4, two + "111 11111", 1200),
                (2, 4, two + "001 1101 010 00", 1800)):
            tune = from_bits(f"{commands:08b} {self.START} {count:08b} {notes}")
            self.assertEqual(self.length(tune), length)
            self.assert_pitch(700, 1100, 880)
            self.assertEqual(self.peak(1210, 1500), 0)

    def test_resume_does_nothing_to_a_sound_that_was_never_played(self) -> None:
        self.resource("tune", from_bits(f"00000010 {self.START} 00000001 {self.QUARTER}"))
        self.assertEqual(self.ask(Nokia="/tune").out, "0 1\n")

    def test_imelody(self) -> None:
        def tune(melody: str, header: str = "") -> str:
            return f"BEGIN:IMELODY\r\nVERSION:1.2\r\n{header}MELODY:{melody}\r\nEND:IMELODY\r\n"

        self.assertEqual(self.length(tune("ledona2*3backon#\r\n g2r2")), 1500)
        self.assert_pitch(50, 450, 880)
        self.assert_pitch(550, 950, 415)
        self.assertEqual(self.peak(1000, 1500), 0)
        self.assertEqual(self.length(tune("(c3.d3:@3V-)vibeone2;", "BEAT:60\r\n")), 5541)
        self.assertEqual(self.length(tune("a1V0a2", "STYLE:S2\r\nVOLUME:V15\r\n")), 1500)
        self.assertEqual((self.peak(0, 500) > 15000, self.peak(510, 1500)), (True, 0))


@needs_sonivox
class Midi(ShippedCase):
    NOTE = "00c04f 00904564 60804500 "  # half a second of an ocarina's A

    def test_a_damaged_track_plays_up_to_the_damage(self) -> None:
        for song in (midi(self.NOTE + "00ff2f"), midi(self.NOTE + "00ff2f00" * 9)[:-34],
                     midi("00f8 00c04f 009045f864 30fe 30804500 00ff2f00"),
                     midi("004040", self.NOTE + "00ff2f00")):
            self.assertEqual(self.length(song), 500)
            self.assert_pitch(100, 450, 440)

    def test_29_frames_a_second_are_29_97(self) -> None:
        self.assertEqual(self.length(midi("00903c64 9735803c00", division="e301")), 100000)

    def test_the_vibration_channel_is_silent(self) -> None:
        self.length(midi("00b00079 00b02006 00c07c 00904564 60804500" + self.NOTE))
        self.assertEqual(self.peak(0, 490), 0)
        self.assertGreater(self.peak(500, 1000), 1000)

    def test_the_master_volume_counts(self) -> None:
        peaks = []
        for volume in "7f", "40", "00":
            self.length(midi(f"00f0077f7f040100{volume}f7 00b00764" + self.NOTE))
            peaks.append(self.peak(100, 450))
        self.assertAlmostEqual(peaks[1] / peaks[0], 0.25, delta=0.03)
        self.assertEqual(peaks[2], 0)


class Smaf(ShippedCase):
    # A square wave of 500 Hz at 8 kHz, as ADPCM and as bytes.
    ADPCM = bytes.fromhex("3333bbbbbbbb3333") * 250
    BYTES = (b"\x40" * 8 + b"\xc0" * 8) * 250
    LATER = bytes.fromhex("00c04f 0090456464 7d805164 7dff00 00ff2f00")
    EARLY = chunk(b"Mtsq", bytes.fromhex("0000304f 002964 7d003201 002964 7dff00 00000000"))

    @needs_sonivox
    def test_notes_in_each_form(self) -> None:
        for song in (smaf(b"MTR\1", "00000202 0000", self.EARLY),
                     smaf(b"MTR\5", "02000202" + "00" * 16, chunk(b"Mtsq", self.LATER)),
                     smaf(b"MTR\5", "01000202" + "00" * 16, chunk(b"Mtsq", huffman(self.LATER)))):
            self.assertEqual(self.length(song), 1000)
            self.assert_pitch(100, 380, 440)
            self.assert_pitch(620, 880, 880)

    def test_a_recorded_track(self) -> None:
        song = smaf(b"ATR\0", "0000 1100 0202", chunk(b"Atsq", bytes.fromhex("19017d 7dff00")),
                    chunk(b"Awa\1", self.ADPCM))
        self.assertEqual(self.length(song), 600)
        self.assertEqual(self.peak(0, 95), 0)
        self.assert_pitch(150, 550, 500)

    @needs_sonivox
    def test_a_wave_among_notes(self) -> None:
        notes = bytes.fromhex("00c04f 0090456432 00b1007d 7d9100647d 7dff2f00")
        waves = chunk(b"Mtsp", chunk(b"Mwa\1", bytes.fromhex("011f40") + self.BYTES))
        song = smaf(b"MTR\5", "02000202" + "00" * 16, chunk(b"Mtsq", notes), waves)
        self.assertEqual(self.length(song), 1000)
        self.assert_pitch(50, 200, 440)
        self.assert_pitch(600, 950, 500)

    def test_damage_does_no_harm(self) -> None:
        chance = random.Random(1)
        for _ in range(10):
            song = bytearray(smaf(b"MTR\1", "00000202 0000", self.EARLY))
            for _ in range(3):
                song[chance.randrange(8, len(song))] = chance.randrange(256)
            self.resource("sound", bytes(song))
            self.assertRegex(self.ask("--time", 99, "--wav", "mix.wav", Sound="/sound").out,
                             r"^\d+$|cannot play")


class Recordings(ShippedCase):
    def test_a_wav_whose_sizes_were_never_filled_in(self) -> None:
        for bits in (8, 32) if has_library("sndfile") else (8,):
            head = struct.pack("<4sI4s4sIHHIIHH4sI", b"RIFF", 0, b"WAVE", b"fmt ", 16, 1, 1, 8000,
                               1000 * bits, bits // 8, bits, b"data", 0)
            self.assertEqual(self.length(head + b"\x90" * 500 * bits), 500)

    @needs_library("sndfile")
    def test_an_mp3_is_as_long_as_its_frames(self) -> None:
        if "unlisted" in self.play(midlet("sound_types")).out:
            self.skipTest("this libsndfile has no MP3")
        large, small = b"\xff\xf3\xe4\xc0".ljust(480, b"\0"), b"\xff\xf3\x14\xc0".ljust(24, b"\0")
        tag = b"ID3\3\0\0\0\0\0\x0a" + bytes(10)
        for sound in (large + 99 * small, 99 * small + large, tag + bytes(3000) + 100 * large):
            self.assertAlmostEqual(self.length(sound), 2400, delta=30)

    @needs_library("amr")
    def test_amr_goes_on_past_another_codecs_packet(self) -> None:
        speech = (b"\x3c" + bytes(31)) * 10
        for foreign in b"\x4c" + bytes(6), b"\x4c", b"\x64":
            self.assertEqual(self.length(b"#!AMR\n" + speech + foreign + speech), 420)

    def test_under_javas_rules_what_a_phone_might_have_played_is_silence(self) -> None:
        self.resource("xmf", b"XMF_1.01" + bytes(99))
        self.resource("junk", b"no sound at all")
        result = self.ask(Sound="/xmf", Nokia="/junk", library=with_java_rules())
        self.assertEqual(result.out, "1000\n0 1\n")
        self.assertRegex(result.err, "^[^\n]*warning.*silent\n$")
        self.assertIn("MediaException",
                      self.ask(Sound="/junk", library=with_java_rules(), code=1).err)
        self.assertIn("is not MIDI", self.ask(Sound="/xmf").out)


class Text(ShippedCase):
    def test_a_name_is_found_however_the_game_spells_it(self) -> None:
        for name in "Gfx/other", "gfx/Title.TXT", "gfx/title.txT", "exact", "EXACT":
            self.resource(name, name)
        for asked in "/gfx/title.txt", "GFX\\TITLE.TXT", "./gfx//title.txt ", "/a/../gfx/title.txt":
            self.assertEqual(self.ask(Text=asked).out.split()[0], "gfx/Title.TXT")
        self.assertEqual(self.ask(Text="/exact").out.split()[0], "exact")
        self.assertEqual(self.ask(Text="..\\probe.jad", descriptor=b"A: b").out.split(), [])

    def test_the_default_encoding_reads_and_writes(self) -> None:
        for name, codec, text in (("windows-1251", "cp1251", "Ёж, да"), ("GB2312", "gbk", "a中文。丂"),
                                  ("Big5", "big5", "遊戲"), ("SJIS", "cp932", "ｱ表a"),
                                  ("EUC_KR", "euc_kr", "한글"), ("koi8-r", "koi8_r", "Да")):
            self.resource("text", text.encode(codec))
            self.assertEqual(self.ask(Text="/text", Candybar_Encoding=name).out.splitlines(),
                             [text, text.encode(codec).hex(), text.encode("utf-16-be").hex()])
        self.resource("text", b"\xd6 \xd6\xd0\xd6")
        self.assertEqual(self.ask(Text="/text", Candybar_Encoding="GBK").out.splitlines(),
                         ["\ufffd 中\ufffd", "3f20d6d03f", "fffd00204e2dfffd"])

    def test_a_descriptor_in_a_regional_encoding_reads_right_or_says_why_not(self) -> None:
        for name, codec, line in (("Змейка", "cp1251", ""), ("贪吃蛇", "gbk", ""),
                                  ("Café", "cp1252", ""),
                                  ("Змейка", "koi8_r", "Candybar-Encoding: KOI8-R\n")):
            self.resource(name, "found")
            result = self.ask(descriptor=f"Text: {name}\n{line}".encode(codec))
            self.assertEqual((result.out.split()[0], result.err), ("found", ""))
        self.assertIn("Candybar-Encoding", self.ask(descriptor="A: ゲーム遊戯".encode("cp932")).err)
        self.assertIn("klingon", self.ask(descriptor=b"A: \xc4\xe0\nCandybar-Encoding: klingon",
                                          code=2).err)

    def test_an_ideograph_is_as_wide_as_on_the_phone_in_any_font_or_none(self) -> None:
        for device, widths in ("nokia-6233", "32 40 48 "), ("nokia-6600", "24 24 40 "):
            self.assertEqual(self.ask("--device", device, Width="中。").out, 2 * widths)
            self.assertEqual(self.ask("--device", device, Width="\U0003fff0" * 2).out, 2 * widths)
