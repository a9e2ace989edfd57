"""Exports our games as pages, with an index, for any static host: gallery.py CANDYBAR FOLDER"""

import base64
import html
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INDEX = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>candybar</title>
<link rel="icon" href="data:,">
<style>
body { margin: 0 auto; padding: 24px; max-width: 1100px; background: #10141d; color: #e8edf6;
       font: 15px/1.4 system-ui, sans-serif; }
main { display: grid; grid-template-columns: repeat(auto-fill, 200px); gap: 16px;
       justify-content: center; }
a { padding: 12px; border-radius: 14px; background: #1a2130; color: inherit;
    text-decoration: none; }
a:hover, a:focus { background: #273044; }
img { width: 176px; image-rendering: pixelated; }
h1, h1 + p { text-align: center; }
h2 { margin: 8px 0 0; font-size: 17px; }
p { margin: 4px 0 12px; color: #9aa7c0; }
</style>
<h1>candybar</h1>
<p>Small games in the style of 2004's phones. Each is one page, for keys, a gamepad or touch.</p>
<main>
CARDS</main>
</html>
"""


def finish_the_course(scratch: Path) -> Path:
    """The last lesson, with its exercise done."""
    project, course = scratch / "lander", ROOT / "docs/tutorial"
    project.mkdir()
    subprocess.run(["patch", "--silent", "-o", project / "lander.c", course / "8-saving.c",
                    course / "solutions/8-saving.diff"], check=True)
    (project / "lander.jad").write_text(
        "MIDlet-Name: Moon Lander\nMIDlet-Vendor: candybar\n"
        "MIDlet-Description: The game that the course builds, in eight lessons.\n")
    return project


def add_game(candybar: str, project: Path, folder: Path, scratch: Path) -> str:
    """Exports it, and returns its card."""
    page, picture, keys = f"{project.name}.html", scratch / "picture.png", scratch / "keys"
    subprocess.run([candybar, "export", project, folder / page, "--target", "web"], check=True)
    keys.write_text("500 tap FIRE\n")
    subprocess.run([candybar, "run", project, "--headless", "--input", keys, "--time", "4000",
                    "--screenshot", picture], check=True, stdout=subprocess.DEVNULL)
    lines = (project / f"{project.name}.jad").read_text("utf-8").splitlines()
    about = {key: html.escape(value) for key, _, value in (line.partition(": ") for line in lines)}
    source = base64.b64encode(picture.read_bytes()).decode()
    return (f'<a href="{page}"><img alt="" src="data:image/png;base64,{source}">'
            f'<h2>{about["MIDlet-Name"]}</h2><p>{about.get("MIDlet-Description", "")}</p></a>\n')


def main(candybar: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        bundled = sorted((path.parent for path in ROOT.glob("midlets/*/*.jad")), reverse=True)
        cards = [add_game(candybar, project, folder, scratch)
                 for project in (*bundled, finish_the_course(scratch))]
    (folder / "index.html").write_text(INDEX.replace("CARDS", "".join(cards)), "utf-8")
    print(folder / "index.html")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
