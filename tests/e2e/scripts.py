"""Input scripts that suit any midlet."""

import random

KEYS = ["UP", "DOWN", "LEFT", "RIGHT", "FIRE", *"123456789"]
# What the bundled midlets' commands are called. None of these ends a run.
COMMANDS = ["Start", "Resume", "Back", "OK", "Boxes", "Walls", "Bounce", "Tunnelling", "Swarm"]


def random_play(milliseconds, start=0, commands=COMMANDS):
    """Keys of every kind, held and tapped, with phone calls and commands."""
    chance = random.Random(2004)
    rare = ["tap 0", "tap STAR", "tap CLEAR", "tap SOFT1", "command Menu", "type Åsa 星"]
    lines, time = [f"{start + 100} tap FIRE\n"], start + 200
    while time < start + milliseconds:
        luck, length = chance.randrange(100), chance.randrange(60, 900)
        if luck < 1:
            lines.append(f"{time} pause\n{time + length} resume\n")
        elif luck < 4:
            lines.append(f"{time} {chance.choice(rare)}\n")
        elif luck < 14:
            lines.append(f"{time} command {chance.choice(commands)}\n")
        else:
            held = chance.sample(KEYS, chance.randint(1, 3))
            lines += [f"{time} press {key}\n" for key in held]
            lines += [f"{time + length} release {key}\n" for key in held]
        time += length
    return "".join(lines)
