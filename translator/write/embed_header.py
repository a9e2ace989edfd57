#!/usr/bin/env python3
"""Writes java.h as a C string. Usage: embed_header.py java.h OUTPUT.c"""

import sys
from pathlib import Path


def main(source: Path, output: Path) -> None:
    numbers = ",".join(str(byte) for byte in source.read_bytes())
    output.write_text("extern const char cb_java_header[];\n"
                      f"const char cb_java_header[] = {{{numbers},0}};\n", encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
