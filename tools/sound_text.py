#!/usr/bin/env python3
"""Turns a midlet's sounds/NAME.tune into res/NAME.mid, and sounds/NAME.effect into res/NAME.wav.

A tune has these lines. A step is a sixteenth note, and all voices must have as many.

    tempo 140              beats a minute
    voice lead 81 100      a name, a General MIDI instrument (1 to 128, or `drums`), a volume to 127
    lead C4 - . C4+E4 |    more steps for that voice: a note, `-` holds it, `.` rests, `+` makes a
                           chord, and `|` is skipped. A note may also be its MIDI number, or one of
                           kick, snare, hat, open and crash

An effect is a list of sweeps, played one after another:

    square 900 300 80 50 0    square, triangle or noise; from and to in Hz; ms; from and to in %

In both, a word that starts with `#` starts a comment.
"""

import re
import struct
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pixel_art import ArtError, main, meaningful_lines

DRUMS = {"kick": 36, "snare": 38, "hat": 42, "open": 46, "crash": 49}
DRUM_CHANNEL = 9
TICKS_PER_STEP = 24
SAMPLE_RATE = 11025
FULL_CYCLE = 1 << 16


def lines_of_words(path: Path) -> Iterator[tuple[str, list[str]]]:
    for place, line in meaningful_lines(path):
        yield place, re.split(r"\s#", line)[0].split()


def number(place: str, word: str, low: int, high: int) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", word) or not low <= int(word) <= high:
        raise ArtError(f"{place}: '{word}' is not a number from {low} to {high}")
    return int(word)


def pitch(place: str, word: str) -> int:
    if word.isdigit():
        return number(place, word, 0, 127)
    if word.lower() in DRUMS:
        return DRUMS[word.lower()]
    match = re.fullmatch(r"([a-g])([#b]?)([0-8])", word.lower())
    if not match:
        raise ArtError(f"{place}: '{word}' is not a note, such as C4, F#5 or Bb2")
    accidental = {"#": 1, "b": -1, "": 0}[match[2]]
    return 12 * (int(match[3]) + 1) + "c d ef g a b".index(match[1]) + accidental


@dataclass
class Voice:
    channel: int
    steps: int = 0
    sounding: list[int] = field(default_factory=list)
    events: list[tuple[int, bytes]] = field(default_factory=list)  # each with its step

    def send(self, status: int, *data: int) -> None:
        self.events.append((self.steps, bytes([status | self.channel, *data])))

    def strike(self, notes: list[int]) -> None:
        for note in self.sounding:
            self.send(0x80, note, 0)
        for note in notes:
            self.send(0x90, note, 100)
        self.sounding = notes

    def add_step(self, place: str, word: str) -> None:
        if word != "-":
            self.strike([] if word == "." else [pitch(place, note) for note in word.split("+")])
        self.steps += 1


def new_voice(place: str, index: int, instrument: str, volume: str) -> Voice:
    if index >= DRUM_CHANNEL:
        raise ArtError(f"{place}: there are more than {DRUM_CHANNEL} voices")
    voice = Voice(DRUM_CHANNEL if instrument == "drums" else index)
    if instrument != "drums":
        voice.send(0xc0, number(place, instrument, 1, 128) - 1)
    voice.send(0xb0, 7, number(place, volume, 0, 127))
    return voice


def variable_length(value: int) -> bytes:
    result = [value & 127]
    while value := value >> 7:
        result.insert(0, value & 127 | 128)
    return bytes(result)


def make_midi(path: Path) -> bytes:
    tempo = 120
    voices: dict[str, Voice] = {}
    for place, (word, *rest) in lines_of_words(path):
        if word == "tempo" and len(rest) == 1:
            tempo = number(place, rest[0], 20, 400)
        elif word == "voice" and len(rest) == 3 and rest[0] not in voices:
            voices[rest[0]] = new_voice(place, len(voices), rest[1], rest[2])
        elif word in voices:
            for step in rest:
                if step != "|":
                    voices[word].add_step(place, step)
        else:
            raise ArtError(f"{place}: expected 'tempo N', 'voice NEW_NAME INSTRUMENT VOLUME' "
                           "or a voice's name")
    lengths = {name: voice.steps for name, voice in voices.items()}
    if len(set(lengths.values())) != 1 or 0 in lengths.values():
        raise ArtError(f"{path}: every voice needs the same number of steps, not {lengths}")

    events = [(0, b"\xff\x51\x03" + (60_000_000 // tempo).to_bytes(3, "big"))]
    for voice in voices.values():
        voice.strike([])
        events += voice.events
    events.append((max(lengths.values()), b"\xff\x2f\x00"))
    track, now = b"", 0
    for time, message in sorted(events, key=lambda event: event[0]):
        track += variable_length((time - now) * TICKS_PER_STEP) + message
        now = time
    header = struct.pack(">4sIHHH", b"MThd", 6, 0, 1, 4 * TICKS_PER_STEP)
    return header + struct.pack(">4sI", b"MTrk", len(track)) + track


def make_wav(path: Path) -> bytes:
    """Uses whole numbers only, so that every machine makes the same bytes."""
    samples = bytearray()
    phase, noise = 0, 1
    for place, (wave, *rest) in lines_of_words(path):
        if wave not in ("square", "triangle", "noise") or len(rest) != 5:
            raise ArtError(f"{place}: expected square, triangle or noise, and five numbers")
        first_hz, last_hz = (number(place, word, 1, SAMPLE_RATE) for word in rest[:2])
        count = number(place, rest[2], 1, 10_000) * SAMPLE_RATE // 1000
        first_level, last_level = (number(place, word, 0, 100) for word in rest[3:])
        for i in range(count):
            phase += (first_hz * (count - i) + last_hz * i) * FULL_CYCLE // (count * SAMPLE_RATE)
            if phase >= FULL_CYCLE:
                phase -= FULL_CYCLE
                noise = (noise * 1103515245 + 12345) % (1 << 31)
            value = {"square": 127 if phase < FULL_CYCLE // 2 else -127,
                     "triangle": abs(phase - FULL_CYCLE // 2) * 508 // FULL_CYCLE - 127,
                     "noise": (noise >> 16) % 255 - 127}[wave]
            level = first_level * (count - i) + last_level * i
            samples.append(128 + (value * level + 50 * count) // (100 * count))
    if not samples:
        raise ArtError(f"{path}: there are no sweeps")
    padded = samples + bytes(len(samples) % 2)
    return struct.pack("<4sI4s4sIHHIIHH4sI", b"RIFF", 36 + len(padded), b"WAVE", b"fmt ", 16, 1, 1,
                       SAMPLE_RATE, SAMPLE_RATE, 1, 8, b"data", len(samples)) + padded


def update(source: Path, target: Path, check: bool) -> None:
    content = make_midi(source) if source.suffix == ".tune" else make_wav(source)
    if target.is_file() and target.read_bytes() == content:
        return
    if check:
        raise ArtError(f"{target}: does not match {source}; run tools/sound_text.py")
    target.parent.mkdir(exist_ok=True)
    target.write_bytes(content)
    print(f"wrote {target}")


def sounds_of(midlet: Path) -> list[tuple[Path, Path]]:
    """Each text, and the sound that is made from it."""
    return [(source, midlet / "res" / (source.stem + suffix))
            for pattern, suffix in [("*.tune", ".mid"), ("*.effect", ".wav")]
            for source in sorted((midlet / "sounds").glob(pattern))]


if __name__ == "__main__":
    sys.exit(main(__doc__, "sounds", sounds_of, update))
