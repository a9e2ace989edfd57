#!/usr/bin/env python3
"""Writes the C table that templates.h declares. Usage: embed.py OUTPUT.c FOLDER FILE..."""

import sys
from pathlib import Path

BYTES_PER_LINE = 20


def main(output: Path, folder: Path, *files: Path) -> None:
    lines = ['#include "desktop/project/templates.h"', "", "const cb_template cb_templates[] = {"]
    for file in files:
        data = file.read_bytes()
        name = file.resolve().relative_to(folder.resolve())
        lines.append(f'    {{"{name}", (const unsigned char[]){{')
        lines += ["".join(f"{byte}," for byte in data[at:at + BYTES_PER_LINE])
                  for at in range(0, len(data), BYTES_PER_LINE)]
        lines.append(f"    }}, {len(data)}}},")
    output.write_text("\n".join([*lines, "    {0},", "};", ""]), encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
