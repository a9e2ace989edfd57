"""Contact sheets: a strip of pictures for each game, under its name."""

from pathlib import Path

from PIL import Image, ImageDraw

from .player import Outcome

CELL_WIDTH, CELL_HEIGHT = 160, 200
CAPTION, LETTER_WIDTH, GAP = 14, 6, 4
CELLS_ACROSS, STRIPS_DOWN = 12, 6
PAPER, INK, ALARM = "#404048", "white", "#ff9080"


def draw_strip(sheet: Image.Image, outcome: Outcome, row: int, left: int, top: int,
               width: int) -> None:
    """The caption starts with the game's row in the table, as the font cannot spell every name."""
    room = width // LETTER_WIDTH
    title = f"{row}. {outcome.name}"[:room - 10]
    caption = f"{title}: {outcome.verdict}".encode("ascii", "replace").decode()
    colour = INK if outcome.verdict == "plays" else ALARM
    ImageDraw.Draw(sheet).text((left, top + 2), caption, colour)
    for number, path in enumerate(outcome.pictures):
        if path.exists() and path.stat().st_size:
            with Image.open(path) as picture:
                picture.thumbnail((CELL_WIDTH - GAP, CELL_HEIGHT))
                sheet.paste(picture, (left + number * CELL_WIDTH, top + CAPTION))


def write_sheets(outcomes: list[Outcome], pictures: int, folder: Path) -> list[Path]:
    """Writes sheet-1.png and so on, in place of any that were there."""
    for stale in folder.glob("sheet-*.png"):
        stale.unlink()
    across = max(1, CELLS_ACROSS // pictures)
    width, height = pictures * CELL_WIDTH + 2 * GAP, CAPTION + CELL_HEIGHT + GAP
    paths: list[Path] = []
    for first in range(0, len(outcomes), across * STRIPS_DOWN):
        page = outcomes[first:first + across * STRIPS_DOWN]
        sheet = Image.new("RGB", (across * width, -(-len(page) // across) * height), PAPER)
        for place, outcome in enumerate(page):
            draw_strip(sheet, outcome, first + place + 1, GAP + place % across * width,
                       place // across * height, width)
        paths.append(folder / f"sheet-{len(paths) + 1}.png")
        sheet.save(paths[-1])
    return paths
