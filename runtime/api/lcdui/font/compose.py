"""Makes the characters that need no drawing of their own."""

import unicodedata

from resize import ink_span, measure, stretch, stroke_width
from sheet import Design, Glyph

# Each character of the first string is drawn as the one below it in the second.
LOOK_ALIKES = [
    ("АВЕКМНОРСТХЅІЈаеорсухѕіј",
     "ABEKMHOPCTXSIJaeopcyxsij"),
    ("Đħĸ\u00a0\u00ad‐‑‒−―‚′►◄",
     "Ðћк\u0020\u002d--––—,'▶◀"),
]

# Characters that are other glyphs side by side.
SEQUENCES = {
    "Ĳ": "IJ", "ĳ": "ij", "ŉ": "’n", "ŀ": "l·", "ď": "d’", "ľ": "l’", "№": "Nº",
    "…": "...", "«": "‹‹", "»": "››", "“": "‘‘", "”": "’’", "„": ",,", "″": "''",
}

# Characters with a second glyph tucked into the room at their right.
TUCKED = {"Ľ": "L’", "Ŀ": "L·"}

# Unicode's combining characters, and what the sheets call them.
ACCENTS_ABOVE = {
    "\u0300": "grave", "\u0301": "acute", "\u0302": "circumflex", "\u0303": "tilde",
    "\u0304": "macron", "\u0306": "breve", "\u0307": "dot", "\u0308": "dieresis",
    "\u030a": "ring", "\u030b": "double-acute", "\u030c": "caron",
}
ACCENTS_BELOW = {"\u0326": "cedilla", "\u0327": "cedilla", "\u0328": "ogonek"}

# Accents that stand alone, and letters that are not written as Unicode takes them apart.
SPELLINGS = {
    "¨": " \u0308", "¯": " \u0304", "´": " \u0301", "¸": " \u0327", "ģ": "g\u0301",
}
DOTLESS = {"i": "ı", "і": "ı", "j": "ȷ"}

ACCENTED_RANGES = [range(0xA0, 0x180), range(0x218, 0x21C), range(0x400, 0x460)]


def overlay(glyph: Glyph, rows: list[str], left: int, top: int) -> Glyph:
    """`glyph` with `rows` drawn over it, and widened if they stick out."""
    margin = max(-left, 0)
    width = max(len(glyph[0]), left + len(rows[0])) + margin
    pixels = [list(("." * margin + row).ljust(width, ".")) for row in glyph]
    for y, row in enumerate(rows[:len(glyph) - top]):
        for x, pixel in enumerate(row):
            if pixel == "#":
                pixels[top + y][margin + left + x] = "#"
    return ["".join(row) for row in pixels]


def trimmed(glyph: Glyph) -> list[str]:
    top, bottom = ink_span(glyph)
    return glyph[top:bottom]


def centred_over(letter: Glyph, accent: list[str]) -> list[str]:
    """The accent, with its middle column doubled or dropped if that lets it sit in the centre."""
    width = len(accent[0])
    is_symmetric = all(row == row[::-1] for row in accent)
    if not is_symmetric or width < 3 or (len(letter[0]) - width) % 2 == 0:
        return accent
    middle = width // 2
    if width % 2 == 1:
        return [row[:middle + 1] + row[middle:] for row in accent]
    return [row[:middle] + row[middle + 1:] for row in accent]


def put_above(design: Design, letter: Glyph, accent: list[str]) -> Glyph:
    """A tall letter gives up a row for a gap under its accent; any letter does to make it fit."""
    metrics = measure(design)
    x_top = metrics.baseline - metrics.x_height
    top = ink_span(letter)[0] if trimmed(letter) else x_top
    gap = stroke_width(design) if top >= x_top else 1
    loss = max(len(accent) - top, min(len(accent) + gap - top, 1) if top < x_top else 0, 0)
    body = stretch(letter[top:metrics.baseline], metrics.baseline - top - loss)
    letter = ["." * len(letter[0])] * (top + loss) + body + letter[metrics.baseline:]

    accent = centred_over(letter, accent)
    left = (len(letter[0]) - len(accent[0]) + 1) // 2
    return overlay(letter, accent, left, max(top + loss - gap - len(accent), 0))


def put_below(design: Design, letter: Glyph, name: str) -> Glyph:
    accent = trimmed(design[name])
    room = len(letter[0]) - len(accent[0])
    left = room if name == "ogonek" else room // 2
    return overlay(letter, accent, left, measure(design).baseline)


def side_by_side(design: Design, names: str) -> Glyph:
    is_doubled_sign = names[0] == names[1] and names[0] not in ".'"
    gap = "." * (stroke_width(design) - is_doubled_sign)
    return [gap.join(rows) for rows in zip(*(design[name] for name in names))]


def accented(font: Design, character: str) -> Glyph:
    base, accent = list(SPELLINGS.get(character) or unicodedata.normalize("NFD", character))
    if accent in ACCENTS_BELOW:
        return put_below(font, font[base], ACCENTS_BELOW[accent])
    return put_above(font, font[DOTLESS.get(base, base)], trimmed(font[ACCENTS_ABOVE[accent]]))


def is_accented(name: str) -> bool:
    """True for a letter that a sheet may draw or leave to be composed."""
    return unicodedata.normalize("NFD", name) != name


def compose(design: Design) -> Design:
    """The design with every character that can be made from it. What is drawn always wins."""
    font = {" ": design["space"], **design}
    for characters, models in LOOK_ALIKES:
        for character, model in zip(characters, models):
            font.setdefault(character, font[model])
    for character, names in SEQUENCES.items():
        font.setdefault(character, side_by_side(font, names))
    for character, names in TUCKED.items():
        letter, sign = (font[name] for name in names)
        font.setdefault(character, overlay(letter, sign, len(letter[0]) - len(sign[0]) + 1, 0))
    # The caron of a t is written as an apostrophe, clear of the crossbar.
    top = max(measure(font).headroom - 1, 0)
    font.setdefault("ť", overlay(font["t"], trimmed(font["’"]), len(font["t"][0]), top))
    for codes in ACCENTED_RANGES:
        for character in map(chr, codes):
            if character not in font:
                font[character] = accented(font, character)
    return font
