"""Hashes the sources that go into a target's kit: fingerprint.py ROOT OUTPUT DEPFILE

The output is C if its name ends in .c, and otherwise the bare hash.
"""

import hashlib
import sys
from pathlib import Path

FOLDERS = ("include", "runtime", "formats", "frontends", "desktop/standalone", "midlets")


def main(root: str, output: str, depfile: str) -> None:
    paths = sorted(path for folder in FOLDERS for path in Path(root, folder).rglob("*")
                   if path.is_file() and path.name[0] not in ".#"
                   and not path.name.endswith((".pyc", "~")))
    digest = hashlib.sha256()
    for path in paths:
        digest.update(path.relative_to(root).as_posix().encode() + b"\0" + path.read_bytes())
    text = digest.hexdigest()
    if output.endswith(".c"):
        text = f'const char cb_fingerprint_of_kits[] = "{text}";\n'
    Path(output).write_text(text, "utf-8")
    names = " ".join(str(path).replace(" ", "\\ ") for path in paths)
    Path(depfile).write_text(f"{output}: {names}\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
