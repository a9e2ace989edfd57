"""Writes the tables of charsets.h, from the codecs that come with Python.

Usage: make_charsets.py OUTPUT.c
"""

import sys
from pathlib import Path

# Python's name, then those that games use: in lower case, with no '-' or '_'.
CHARSETS = {
    "cp1250": "windows1250 cp1250 win1250",
    "cp1251": "windows1251 cp1251 win1251",
    "cp1252": "windows1252 cp1252 win1252",
    "cp1253": "windows1253 cp1253",
    "cp1254": "windows1254 cp1254",
    "cp1257": "windows1257 cp1257",
    "iso8859_2": "iso88592 latin2",
    "iso8859_5": "iso88595",
    "iso8859_7": "iso88597",
    "iso8859_9": "iso88599 latin5",
    "iso8859_15": "iso885915 latin9",
    "koi8_r": "koi8r koi8",
    "gbk": "gbk gb2312 euccn cp936 ms936 windows936",
    "cp950": "big5 cp950 ms950",
    "cp932": "shiftjis sjis ms932 cp932 windows31j",
    "cp949": "euckr ksc5601 cp949 ms949",
}
LEADS, TRAILS = range(0x81, 0xff), range(0x40, 0xff)


def character(codec: str, *code: int) -> int:
    """0 if those bytes are not one character."""
    text = bytes(code).decode(codec, "replace")
    return ord(text) if len(text) == 1 and text != "\ufffd" else 0


def table(name: str, values: list[int]) -> str:
    rows = (",".join(map(str, values[i:i + 16])) for i in range(0, len(values), 16))
    return f"static const uint16_t {name}[] = {{\n" + ",\n".join(rows) + "};\n"


def main(output: str) -> None:
    text, rows = '#include "api/cldc/charsets.h"\n\n#include <stddef.h>\n\n', ""
    for codec, names in CHARSETS.items():
        text += table(f"{codec}_singles", [character(codec, byte) for byte in range(0x80, 0x100)])
        pairs = [character(codec, lead, trail) for lead in LEADS for trail in TRAILS]
        text += table(f"{codec}_pairs", pairs) if any(pairs) else ""
        pairs_name = f"{codec}_pairs" if any(pairs) else "NULL"
        rows += f'    {{"{names}", {codec}_singles, {pairs_name}}},\n'
    Path(output).write_text(f"{text}\nconst cb_charset cb_charsets[] = {{\n{rows}    {{0}}}};\n")


if __name__ == "__main__":
    main(sys.argv[1])
