"""Saving, going back, positions, reloads, a second copy, signals and kills, held to a model.

CANDYBAR_TEST_SAVE_ROUNDS sets how many, and CANDYBAR_TEST_SEED which.
"""

import copy
import os
import random
import signal

from diary import DiaryCase, build
from harness import IS_SANITIZED, children_of, is_alive, signal_each
from xvfb import wait_for

ROUNDS = int(os.environ.get("CANDYBAR_TEST_SAVE_ROUNDS", 100 if IS_SANITIZED else 500))
SEED = int(os.environ.get("CANDYBAR_TEST_SEED", 2004))
STORE_OF = {"1": "log", "2": "log", "3": "slot", "4": "slot", "end": "ends"}
NAMES = ("log", "slot", "ends")


def write(stores, key, entry):
    """What diary.c does."""
    if key not in STORE_OF:
        return
    records = stores[STORE_OF[key]]
    if key == "2":
        records[0] = entry
    else:
        records[:] = ([] if key == "4" else records) + [entry]


class Sitting:
    """The rules, for one window. `real` is what the file must hold."""

    def __init__(self, real, tag, build_name):
        self.real, self.tag, self.build = real, tag, build_name
        self.start = copy.deepcopy(real)
        self.history = []  # of (time, key)
        self.private = {}  # the stores that have not been written since going back
        self.shared = set()  # those that another copy has saved to
        self.has_loaded_position = False

    def entry(self, count):
        return f"{self.tag}-{self.build}{count}"

    def go_back(self, time):
        self.history = [(at, key) for at, key in self.history if at <= time]
        self.private = copy.deepcopy(self.start)
        for count, (_, key) in enumerate(self.history, 1):
            write(self.private, key, self.entry(count))

    def press(self, time, key):
        if key != "end":
            self.history.append((time, key))
        name = STORE_OF.get(key)
        if not name or self.has_loaded_position:
            return
        private = self.private.pop(name, None)
        if private is not None and name not in self.shared:
            self.real[name] = private
        write(self.real, key, self.entry(len(self.history)))


class AtRandom(DiaryCase):
    def begin(self):
        self.sitting = Sitting(self.real, f"s{self.round}", self.build)
        self.window = self.start("--watch", "--speed", 30, "--property", f"Tag=s{self.round}")

    def last_time(self, event):
        return [at for at, line in self.window.result().trace if line.split()[0] == event][-1]

    def save(self, keys="11233345"):
        key = self.dice.choice(keys)
        # The midlet's own deletion of another copy's records would be no fault, and no test.
        key = "3" if key == "4" and "slot" in self.sitting.shared else key
        self.press(self.window, key)
        self.sitting.press(self.last_time("keyPressed"), key)

    def go_back(self):
        self.use(self.window, "F8", "replayed")
        self.save_nothing_after_replay()

    def save_nothing_after_replay(self):
        """A key is heard only once any more going back is over."""
        self.press(self.window, "5")
        self.sitting.go_back(self.last_time("replayed"))
        self.sitting.press(self.last_time("keyPressed"), "5")

    def reload(self):
        count = len(self.window.events("replayed"))
        self.sitting.build = self.build = "b" if self.build == "a" else "a"
        self.install(build(self.build))
        self.window.wait_for_event("replayed", count + 1)
        self.save_nothing_after_replay()

    def save_position(self):
        self.window.keys("F9")
        self.save("5")

    def load_position(self):
        if any((self.folder / "saves").glob("*.position")):
            self.use(self.window, "F10", "replayed")
            self.sitting.has_loaded_position = True

    def run_second_copy(self):
        key = self.dice.choice("1234")
        self.second_copy(f"o{self.round}", key)
        for deed in (key, "end"):
            write(self.real, deed, f"o{self.round}-{self.build}1")
            self.sitting.shared.add(STORE_OF[deed])

    def send_signal(self):
        host, number = self.window.process.pid, self.dice.choice(
            [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
        children = children_of(host)
        signal_each(self.dice.choice([[host], children, [*children, host]]), number)
        self.assertEqual(self.window.finish(None).code, 0)
        self.sitting.press(None, "end")
        self.begin()

    def kill(self):
        """In the middle of a save, which must then be there whole or not at all."""
        children = children_of(self.window.process.pid)
        before = copy.deepcopy(self.real)
        self.xvfb.xdotool("keydown", "1")
        self.window.kill()
        self.xvfb.xdotool("keyup", "1")
        wait_for(lambda: not any(map(is_alive, children)), "its children to go")
        self.sitting.press(None, "1")
        if self.stored("log") == before["log"]:
            self.real.update(before)
        self.begin()

    def test_every_store_follows_the_rules(self):
        self.dice, self.round, self.build = random.Random(SEED), 0, "a"
        self.second_copy("first", "1")
        self.real = {name: self.stored(name) for name in NAMES}
        self.begin()
        weights = {self.save: 45, self.go_back: 18, self.reload: 9, self.run_second_copy: 8,
                   self.save_position: 3, self.load_position: 3, self.send_signal: 8, self.kill: 6}
        done = []
        for self.round in range(1, ROUNDS + 1):
            (deed,) = self.dice.choices(list(weights), list(weights.values()))
            done.append(deed.__name__)
            deed()
            self.assertEqual({name: self.stored(name) for name in NAMES}, self.real,
                             f"in round {self.round}, after {done[-8:]}")
