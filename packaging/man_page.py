#!/usr/bin/env python3
"""Fills in the man page from --help. Usage: man_page.py PROGRAM TEMPLATE OUTPUT"""

import re
import subprocess
import sys
from pathlib import Path

# Each gives a name, its arguments and what it does.
COMMAND = re.compile(r"^  (candybar(?: [a-z]+)?)((?: [A-Z\[]\S*)*) +(\S.*)$", re.M)
OPTION = re.compile(r"^  (--\S+)( [A-Z\[]\S*)? +(\S.*)$", re.M)


def escape(text: str) -> str:
    return text.replace("\\", r"\e").replace("-", r"\-")


def entries(pattern: re.Pattern[str], help_text: str) -> str:
    return "\n".join(f".TP\n\\fB{escape(name)}\\fI{escape(arguments)}\\fR\n\\&{escape(meaning)}"
                     for name, arguments, meaning in pattern.findall(help_text))


def main(program: Path, template: Path, output: Path) -> None:
    def ask(option: str) -> str:
        return subprocess.check_output([program.resolve(), option], text=True)

    help_text = ask("--help")
    output.write_text(template.read_text(encoding="utf-8")
                      .replace("@VERSION@", ask("--version").strip())
                      .replace("@COMMANDS@", entries(COMMAND, help_text))
                      .replace("@OPTIONS@", entries(OPTION, help_text)), encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
