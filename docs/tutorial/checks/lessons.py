"""One check for each lesson. It returns its praise, or raises NotYet.

A check looks only at what comes out of the game: the screen, the printed lines, the trace and the
save. How the game gets there is the student's business.
"""

import contextlib
import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path

from .phone import NotYet, Phone, Run

# The lessons' colours, by which things are found on the screen.
PAD, CRYSTAL, VOID = 0x40e070, 0x60f0f8, 0x000000
SIZE = 16
SCREENS = (176, 208), (128, 128), (240, 320)
CAVE = (480, 320)
FEW_PICTURES = ("--fps", "1")  # makes a long flight quick to check, and changes no step


def screen(size: tuple[int, int]) -> tuple[str, str]:
    return "--screen", f"{size[0]}x{size[1]}"


def on(size: tuple[int, int]) -> str:
    return f"On a {size[0]}x{size[1]} screen"


def is_near(a: Sequence[int], b: Sequence[int]) -> bool:
    return all(abs(p - q) <= 2 for p, q in zip(a, b))


def lifecycle(phone: Phone) -> str:
    run = phone.play("1-calls", 5000, looks=False)
    greetings = [line for line in run.lines if line.startswith("Welcome")]
    wanted = ["Welcome", "Welcome back", "Welcome back"]
    run.expect(greetings == wanted, f"With two phone calls, the greetings should be {wanted}.\n"
               f"They were {greetings}. start_app runs again after every call.")
    run = phone.play("1-destroy", 3000, looks=False)
    run.expect("2000 destroyApp true" in run.trace, "The game ended when it was only asked to.\n"
               "If `unconditional` is false, return MIDP_MIDLET_STATE_CHANGE_EXCEPTION.")
    goodbyes = sum(line.startswith("Goodbye") for line in run.lines)
    run.expect(goodbyes == 1, f"It said Goodbye {goodbyes} times. Say it once, at the real end.")
    return "It welcomes you back, and it ends only when it must."


def canvas(phone: Phone) -> str:
    for size in SCREENS:
        run = phone.play(None, 1000, *screen(size))
        x, y, across, down = run.box(
            PAD, f"{on(size)} nothing has the colour PAD.\n"
            "Draw the pad after the ground, and work out its place from the screen's size.")
        run.expect((across, down) == (40, 4), f"The pad is {across}x{down}, and should be 40x4.")
        left, top = size[0] // 2 - 20, size[1] - 24
        run.expect(abs(x - left) <= 1 and y == top,
                   f"{on(size)} the pad's top left corner is at ({x}, {y}).\n"
                   f"In the middle, and level with the ground, it would be at ({left}, {top}).")
    return "The pad is in place on three sizes of screen."


def keys(phone: Phone) -> str:
    for device, hint in (("candybar", "Each hop is 8 pixels, and y grows downwards."),
                         ("siemens-s65", "Its key codes differ: ask for the game action.")):
        start, down, up = (phone.play("3-arrows", time, "--device", device)
                           for time in (250, 1750, 2500))
        for run, what, wanted in (down, "three DOWNs", 24), (up, "three DOWNs and an UP", 16):
            moved = run.lander()[1] - start.lander()[1]
            run.expect(moved == wanted, f"On the {device} phone, {what} should move the lander "
                       f"{wanted} pixels down, not {moved}.\n{hint}")
    start, run = phone.play(None, 250), phone.play("3-reset", 2000)
    run.expect("1500 commandAction Reset" in run.trace,
               'There is no command labelled "Reset". Make one, and add it to the canvas.')
    run.expect("1500 notifyDestroyed" not in run.trace,
               "Reset ends the game.\nThe listener must ask which command was chosen.")
    run.expect(run.lander() == start.lander(), "After Reset the lander is not shown where it "
               "began.\nCall new_game, and remember to ask for a repaint.")
    run = phone.play("3-exit", 1000, looks=False)
    run.expect("500 notifyDestroyed" in run.trace,
               "Exit does not end the game.\nThe listener must ask which command was chosen.")
    return "It hops on two makes of phone, and both commands work."


def game_thread(phone: Phone) -> str:
    start = phone.play(None, 0).lander()[0]
    for fps, hint in (("60", "Move 2 pixels in every step in which the key is held."),
                      ("5", "This phone paints 5 times a second: move in step, not in paint.")):
        for time, what, wanted in (1900, "20 steps of RIGHT", 40), (3000, "10 more of LEFT", 20):
            run = phone.play("4-steer", time, "--fps", fps)
            moved = run.lander()[0] - start
            run.expect(moved == wanted, f"After {what} the lander should be {wanted} pixels right "
                       f"of its start, not {moved}.\n{hint}")
    for size, side in (SCREENS[0], "left"), *((size, "right") for size in SCREENS):
        time, edge = (3900, 0) if side == "left" else (10000, size[0] - SIZE)
        run = phone.play("4-edges", time, *screen(size), unseen=FEW_PICTURES)
        advice = (f"{on(size)} the lander should stop at the {side} edge, all of it in view.\n"
                  "Use clamp, and ask the canvas for its width.")
        run.expect(abs(run.lander(advice)[0] - edge) <= 2, advice)
    return "It steers at one speed on a quick phone and a slow one, and stays on every screen."


def sprites(phone: Phone) -> str:
    runs = [phone.play("5-drift", time) for time in (0, 500, 1450, 2000, 2900)]
    start, pushed, coasted, braked, later = (run.lander()[0] for run in runs)
    runs[2].expect(coasted > pushed, "The lander stops when RIGHT comes up, or never moves.\n"
                   "Let the keys change a speed, and add that speed to x in every step.")
    runs[2].expect(abs(coasted - start - 16) <= 2,
                   f"10 steps of RIGHT and 20 with no key should cover about 16 pixels, not "
                   f"{coasted - start}.\nThe push is MIDP_MATHFP_ONE / 16, and nothing slows it.")
    runs[4].expect(abs(later - braked) <= 1, "10 steps of LEFT should cancel 10 of RIGHT, "
                   f"but the lander drifted {later - braked} pixels more.")
    run = phone.play("5-reset", 2000)
    run.expect(abs(run.lander()[0] - start) <= 1,
               "The lander still drifts after Reset. new_game must clear the new speed too.")
    return "It drifts and brakes as a lander should."


def collision(phone: Phone) -> str:
    def fly(script: str | None, time: int, crashes: bool, advice: str, *options: str) -> None:
        run = phone.play(script, time, *options, looks=False)
        run.expect(("Crashed" in run.lines) == crashes, advice)

    unharmed = ('The lander flew through the mine.\n'
                'When the two sprites touch, call end_game(app, "Crashed").')
    fly("6-hit", 2500, True, unharmed)
    fly("6-hover", 1850, False, "The lander crashed before the meteor came.\n"
        "Test only the part of the path that belongs to this step.")
    fly(None, 2800, False, "The lander fell straight down, just past the mine, and crashed.\n"
        "The boxes overlap there, but the pictures do not.")
    fly("6-over", 2800, False, "The lander crashed, but it was not near the mine or the meteor.\n"
        "End the game only when something touches it.")
    fly("6-back", 2500, True, unharmed, *screen(SCREENS[2]))
    fly("6-hover", 2200, True, "The meteor flew through the lander.\n"
        "It is on the left in one step, and on the right in the next. Test its path.")
    fly("6-climb", 2500, False, "The meteor passed below the lander, and the lander crashed.\n"
        "Test the meteor's path against the lander's box.")
    return "Every hit is a crash, and every miss is safe."


def tiles(phone: Phone) -> str:
    def look(size: tuple[int, int], time: int, place: tuple[int, int], where: str) -> None:
        """`place` is where the lander is in the cave at that time."""
        run = phone.play("7-tour", time, *screen(size), unseen=FEW_PICTURES)
        wanted, advice = [], "The view should stop at the cave's edge, or else follow the lander."
        for position, view, cave in zip(place, size, CAVE):
            if view > cave:
                wanted.append(position + (view - cave) // 2)
                advice = "Where the screen is larger than the cave, keep the cave in the middle."
            else:
                wanted.append(position - min(max(position + (SIZE - view) // 2, 0), cave - view))
        if size[0] <= CAVE[0] and size[1] <= CAVE[1]:
            run.expect(not any(y < size[1] for _, y in run.picture.find(VOID)),
                       f"{on(size)}, the black outside of the cave shows {where}.\n"
                       f"Keep the whole view inside the cave, which is {CAVE[0]}x{CAVE[1]}.")
        shown = run.lander(f"{on(size)} the lander is out of view {where}.\n{advice}")
        run.expect(is_near(shown, wanted),
                   f"{on(size)}, {where}, the lander should show at {tuple(wanted)}, not {shown}.\n"
                   f"{advice}\nAsk the canvas for its size, and leave the flying as it was.")

    start = 0, (32, 80), "in the top left corner"
    end = 51500, (415, 239), "in the bottom right corner"
    look(SCREENS[0], *start)
    for size in SCREENS:
        look(size, *end)
    look(SCREENS[0], 10000, (79, 120), "half way down")
    look(SCREENS[0], 33000, (269, 35), "half way across")
    look((128, 416), *start)
    look((640, 96), *end)
    return "The view stays still at the cave's edges, on five sizes of screen."


def saved_format(saves: Path) -> bytes:
    """The first four bytes of the game's first record."""
    for file in saves.glob("*.records"):
        with contextlib.closing(sqlite3.connect(file)) as database:
            for (record,) in database.execute("SELECT data FROM records WHERE id = 1"):
                return bytes(record[:4])
    return b""


def play_and_reopen(phone: Phone, time: int, saves: Path) -> tuple[Run, Run]:
    """A flight that is closed at that time, and the start after it, with the whole cave in view."""
    unseen = (*FEW_PICTURES, "--data", str(saves))
    before = phone.play("7-tour", time, *screen(CAVE), unseen=unseen)
    if any("need SQLite" in line for line in before.read("messages")):
        raise NotYet("This candybar was built without SQLite, so no game can save.")
    after = phone.play("8-go-on", 0, *screen(CAVE), unseen=unseen)
    before.command += f' --time {time} --data "$saves"'
    after.command = f'saves=$(mktemp -d)\n    {before.command}\n    {after.command} --data "$saves"'
    return before, after


def saving(phone: Phone) -> str:
    for time, collected in (6000, 2), (50000, 5):
        saves = phone.folder / f"saves-{collected}"
        before, after = play_and_reopen(phone, time, saves)
        after.expect(is_near(after.lander(), before.lander()),
                     "The game was closed and opened, and the lander is not where it was.\n"
                     "Does read_game read just what write_game writes, in the same order?")
        after.expect(after.picture.find(CRYSTAL) == before.picture.find(CRYSTAL),
                     f"After {collected} crystals, the game was closed and opened, and the "
                     "crystals are not as they were.\nSave for each crystal whether it is visible.")
    if saved_format(saves) == (1).to_bytes(4, "big"):
        raise NotYet("The save has changed, but its format number is still 1.\n"
                     "Raise SAVE_FORMAT, so that no version of the game reads another's save.")
    return "The crystals stay collected."


def from_java(phone: Phone) -> str:
    if phone.game.endswith(".java") or any(Path(phone.game).glob("*.java")):
        raise NotYet("That is Java. Give the check the folder of C that `candybar port` wrote.")
    for time, what, wanted in (900, "the last lane", 155), (1200, "the lane before it", 130):
        run = phone.play("9-edge", time, *screen(SCREENS[0]))
        advice = ("After many RIGHTs the lander should stop in the last lane, and LEFT should "
                  f"then move it.\nIt is not in {what}. The lanes are numbered from 0 to 6.")
        run.expect(run.lander(advice)[0] == wanted, advice)

    def news(run: Run) -> list[str]:
        return [line for line in run.lines if line in ("Hit", "Game over")]

    game = ["Hit", "Hit", "Hit", "Game over"]
    run = phone.play("9-again", 39000, "--seed", "0", looks=False)
    run.expect(news(run)[:4] == game, f"A lander that stands still should print {game}.\n"
               f"It printed {news(run)[:4]}. Count the lives, and end the game when none is left.")
    run.expect(news(run)[4:] == game, "The second game does not have three lives.\n"
               "Set them in Sky_new_game.")
    run = phone.play(None, 5500, "--seed", "0", looks=False)
    run.expect("Game over" not in news(run), "One meteor took all three lives.\n"
               "It is still there in the next step. Send it back after a hit.")
    return "The lander has three lives, and stays in its lanes. That is the whole course!"


CHECKS: list[Callable[[Phone], str]] = [
    lifecycle, canvas, keys, game_thread, sprites, collision, tiles, saving, from_java]
