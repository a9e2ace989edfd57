"""The course: its lessons run, its checks tell right from wrong, and its pages quote real code."""

import os
import re
import subprocess
import sys
import textwrap

from harness import BUILD, ROOT, Case, compile_midlet, environment, has_library

COURSE = ROOT / "docs/tutorial"
LESSONS = dict(enumerate(sorted(COURSE.glob("*.c")), 1))


def solution(number):
    """The lesson with its diff applied. Each hunk must fit exactly, in just one place."""
    text = LESSONS[number].read_text()
    diff = (COURSE / "solutions" / f"{LESSONS[number].stem}.diff").read_text()
    for hunk in re.split(r"^@@.*\n", diff, flags=re.MULTILINE)[1:]:
        old, new = ("".join(line[1:] for line in hunk.splitlines(True) if line[0] != other)
                    for other in "+-")
        text = replace_once(text, old, new)
    return text


def replace_once(text, old, new):
    assert text.count(old) == 1, f"{text.count(old)} places have:\n{old}"
    return text.replace(old, new)


class Tutorial(Case):
    def check(self, number, *files):
        done = subprocess.run(
            [sys.executable, COURSE / "check.py", str(number), *files], cwd=self.folder,
            env=environment(CANDYBAR_BUILD=os.path.abspath(BUILD)), capture_output=True, text=True,
            check=False)
        self.assertEqual(done.stderr, "")
        return done.returncode, done.stdout

    def build(self, name, text):
        return compile_midlet(self.write(f"{name}.c", text), self.folder / f"{name}.so",
                              "-std=c11", "-Wextra", "-Wpedantic", "-Wshadow")

    def exercise(self, number, complaint, *mistakes):
        """The lesson fails and the solution passes, under --strict. Each mistake is (right text,
        wrong text, what the student must be told)."""
        code, out = self.check(number, self.build("lesson", LESSONS[number].read_text()))
        self.assertEqual(code, 1, out)
        self.assertIn(complaint, out)
        code, out = self.check(number, self.build("solution", solution(number)))
        self.assertEqual(code, 0, out)
        for right, wrong, advice in mistakes:
            with self.subTest(wrong=wrong):
                source = self.write("lander.c", replace_once(solution(number), right, wrong))
                code, out = self.check(number, source)
                self.assertEqual(code, 1, out)
                self.assertIn(advice, out)

    def test_1_lifecycle(self):
        self.exercise(1, "start_app runs again", ("!unconditional", "false", "only asked"))

    def test_a_greeting_may_end_in_punctuation(self):
        text = replace_once(solution(1), '"Welcome back"', '"Welcome back!"')
        code, out = self.check(1, self.write("lander.c", replace_once(text, 'bye"', 'bye."')))
        self.assertEqual(code, 0, out)

    def test_2_canvas(self):
        self.exercise(2, "nothing has the colour PAD",
                      ("(width - PAD_WIDTH) / 2", "68", "On a 128x128 screen"))

    def test_3_keys(self):
        self.exercise(3, "24 pixels down, not 0",
                      ("action == MIDP_ACTION_UP", "key_code == -1", "key codes differ"))

    def test_4_game_thread(self):
        self.exercise(4, "40 pixels right of its start, not 0",
                      ("width(app->canvas) - SIZE);", "width(app->canvas));", "right edge"))

    def test_5_sprites(self):
        self.exercise(5, "stops when RIGHT comes up",
                      ("app->vx = app->vy = 0", "app->vy = 0", "after Reset"))

    def test_6_collision(self):
        self.exercise(6, "flew through the mine",
                      ("app->mine, true", "app->mine, false", "by a whisker"))

    def test_7_tiles(self):
        self.exercise(7, "top left corner",
                      ("ROWS * SIZE - height", "ROWS * SIZE", "bottom right corner"))
        result = self.play("solution.so", "--strict", "--time", 60000,
                           "--input", COURSE / "scripts/7-tour.txt")
        self.assertEqual((result.out, result.err), ("You win!\n", ""))

    def test_8_saving(self):
        if not has_library("sqlite"):
            self.skipTest("built without SQLite")
        self.exercise(8, "crystals are not as they were")

    def test_a_class_is_checked_to_the_end_whatever_is_handed_in(self):
        self.write("broken.c", "int main( {\n")
        self.write("good.c", solution(1))
        code, out = self.check(1, "broken.c", "absent.c", "good.c")
        self.assertEqual(code, 1)
        for words in "broken.c:1:", "absent.c: not yet", "good.c: passed", "1 of 3 passed":
            self.assertIn(words, out)

    def test_pages_quote_the_code_in_the_files(self):
        self.assertEqual(len(LESSONS), 8)
        for lesson in LESSONS.values():
            page, code = lesson.with_suffix(".md").read_text(), lesson.read_text()
            self.assertIn("```java\n", page)
            quotes = re.findall(r"```c\n(.*?)\n```", page, re.DOTALL)
            self.assertTrue(quotes)
            for part in (part for quote in quotes for part in quote.split("\n\n")):
                with self.subTest(lesson=lesson.name, part=part):
                    self.assertTrue(any(f"\n{textwrap.indent(part, margin)}\n" in code
                                        for margin in ("", "    ")))
