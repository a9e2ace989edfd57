"""The course: its lessons run, its checks tell right from wrong, and its pages quote real code."""

import functools
import os
import re
import shutil
import subprocess
import sys
import unittest

from harness import (BUILD, ROOT, SCRATCH, Case, compile_midlet, environment, needs_library,
                     read_screenshot)
from java.compiler import HAS_JAVAC

COURSE = ROOT / "docs/tutorial"
LESSONS = dict(enumerate(sorted(COURSE.glob("[1-8]-*.c")), 1))
QUICK_COMPILER = "tcc" if shutil.which("tcc") else "cc"
WARNINGS = ["-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror"]
HULL = 0xF8C040


def replace_once(text, old, new):
    assert text.count(old) == 1, f"{text.count(old)} places have:\n{old}"
    return text.replace(old, new)


def patched(text, diff):
    """Each hunk must fit exactly, in just one place."""
    for hunk in re.split(r"^@@.*\n", diff, flags=re.MULTILINE)[1:]:
        old, new = ("".join(line[1:] for line in hunk.splitlines(True) if line[0] != other)
                    for other in "+-")
        text = replace_once(text, old, new)
    return text


def solution(number):
    lesson = LESSONS[number]
    return patched(lesson.read_text(), (COURSE / "solutions" / f"{lesson.stem}.diff").read_text())


@functools.cache
def handout():
    """The course as a student gets it: a copy, with nothing else of the checkout."""
    return shutil.copytree(COURSE, SCRATCH / "handout/of/the-course")


class CourseCase(Case):
    def check(self, *arguments, code, patience=100):
        env = environment(PATH=os.path.abspath(BUILD) + os.pathsep + os.environ["PATH"],
                          CC=QUICK_COMPILER)
        for name in "CANDYBAR_BUILD", "PYTHONDONTWRITEBYTECODE":
            env.pop(name, None)
        # With -S, Python has no packages but its own.
        command = [sys.executable, "-S", handout() / "check.py", f"--patience={patience}"]
        done = subprocess.run([*command, *map(str, arguments)], cwd=self.folder, env=env,
                              capture_output=True, text=True, check=False)
        self.assertEqual((done.returncode, done.stderr), (code, ""), done.stdout)
        return done.stdout

    def assert_quotes(self, page, language, files):
        """Each block of that language on the page is in one of the files, whatever its layout."""
        code = " ".join(" ".join(file.read_text() for file in files).split())
        quotes = re.findall(f"```{language}\n(.*?)\n```", page.read_text(), re.DOTALL)
        self.assertTrue(quotes)
        for part in (part for quote in quotes for part in quote.split("\n\n")):
            self.assertTrue(" ".join(part.split()) in code, f"{page.name} misquotes:\n{part}")


class Lessons(CourseCase):
    def exercise(self, number, complaint, *mistakes):
        """The lesson fails and the solution passes, under --strict. Each mistake is (right text,
        wrong text, what the student must be told)."""
        right = compile_midlet(self.write("solution.c", solution(number)),
                               self.folder / "solution.so", *WARNINGS)
        texts = [LESSONS[number].read_text(),
                 *(replace_once(solution(number), old, new) for old, new, _ in mistakes)]
        wrong = [self.write(f"wrong-{i}.c", text) for i, text in enumerate(texts)]
        first, *verdicts, total = self.check(number, right, *wrong, code=1).splitlines()
        self.assertIn("solution.so: passed", first)
        self.assertEqual(total, f"1 of {1 + len(wrong)} passed.", verdicts)
        for verdict, advice in zip(verdicts, [complaint, *(advice for *_, advice in mistakes)]):
            self.assertIn(advice, verdict)

    def test_1_lifecycle(self):
        self.exercise(1, "the greetings should be", ("!unconditional", "false", "only asked"))

    def test_2_canvas(self):
        self.exercise(2, "nothing has the colour PAD",
                      ("(width - PAD_WIDTH) / 2", "68", "On a 128x128 screen"))

    def test_3_keys(self):
        self.exercise(3, "24 pixels down, not 0",
                      ("action == MIDP_ACTION_UP", "key_code == -1", "On the siemens-s65"),
                      ("midp_notify_destroyed()", "new_game(app)", "Exit does not end the game"))

    def test_4_game_thread(self):
        limit = "0, midp_canvas_get_width(app->canvas) - SIZE"
        self.exercise(4, "40 pixels right of its start, not 0",
                      (limit, "0, midp_canvas_get_width(app->canvas)", "right edge"),
                      (limit, "0, 160", "On a 128x128 screen"))

    def test_5_sprites(self):
        self.exercise(5, "stops when RIGHT comes up",
                      ("app->vx = app->vy = 0", "app->vy = 0", "after Reset"))

    def test_6_collision(self):
        mine = "midp_sprite_collides_with(app->lander, app->mine, true)"
        meteor = "midp_box_sweep(app->meteor, -METEOR_SPEED, 0, lander, NULL)"
        self.exercise(6, "flew through the mine",
                      ("app->mine, true", "app->mine, false", "just past the mine"),
                      (mine, "app->vx > 0", "not near the mine"),
                      (mine, f"app->vx > 0 && {mine}", "flew through the mine"),
                      (meteor, "midp_box_overlaps(app->meteor, lander)", "meteor flew through"),
                      (meteor, "app->meteor.x > 0 && lander.y < 34", "before the meteor came"),
                      (meteor, "app->meteor.x > lander.x && lander.y < 34", "passed below"))

    def test_7_tiles(self):
        self.exercise(7, "shows in the top left corner",
                      ("0, cave_size - view_size", "0, cave_size", "bottom right corner"),
                      ("0, cave_size - view_size", "0, cave_size == 480 ? 304 : 112", "128x128"),
                      ("view_size > cave_size", "false", "On a 128x416 screen"))

    @needs_library("sqlite")
    def test_8_saving(self):
        loop = "i < CRYSTALS; i++)\n        midp_sprite_set_visible(app->crystals[i], midp_data"
        self.exercise(8, "After 2 crystals",
                      (loop, loop.replace("CRYSTALS", "3"), "After 5 crystals"),
                      ("SAVE_FORMAT = 2", "SAVE_FORMAT = 1", "format number is still 1"))

        # The finished game can be won, and has no black band on a tall screen.
        result = self.play("solution.so", "--strict", "--time", 53000, "--fps", 1,
                           "--input", COURSE / "scripts/7-tour.txt")
        self.assertEqual((result.out, result.err), ("You win!\n", ""))
        picture = self.screenshot("solution.so", "--time", 0, "--screen", "32x416")
        self.assertNotIn(0x000000, [picture.at(31, y) for y in range(416)])

    def test_the_lessons_have_no_warnings(self):
        subprocess.run(["cc", "-fsyntax-only", *WARNINGS, f"-I{ROOT}/include", *LESSONS.values()],
                       check=True)

    def test_pages_quote_the_code_in_the_files(self):
        self.assertEqual(len(LESSONS), 8)
        for lesson in LESSONS.values():
            self.assertIn("```java\n", lesson.with_suffix(".md").read_text())
            self.assert_quotes(lesson.with_suffix(".md"), "c", [lesson])


@unittest.skipUnless(HAS_JAVAC, "there is no Java compiler")
class FromJava(CourseCase):
    def test_9_from_java(self):
        self.candybar("port", COURSE / "9-java", "meteors")
        project, page = self.folder / "meteors", COURSE / "9-from-java.md"
        self.assert_quotes(page, "java", (COURSE / "9-java").glob("*.java"))
        self.assert_quotes(page, "c", project.glob("*.[ch]"))
        self.assertIn("That is Java", self.check(9, COURSE / "9-java", code=1))
        report = re.search("uncaught in .*, at Sky.step", page.read_text())[0]
        self.assertIn(report, self.check(9, project, code=1))

        diff = (COURSE / "solutions/9-from-java.diff").read_text()
        for part in re.split("^--- ", diff, flags=re.MULTILINE)[1:]:
            file = project / part.split()[0]
            file.write_text(patched(file.read_text(), part))
        self.check(9, project, code=0)

        solved = (project / "Sky.c").read_text()
        for right, wrong, advice in (
                ("Sky_send_back(self, self->lane);", "", "One meteor took all three lives"),
                ("self->lives = 3;", "self->lives = self->is_over ? 1 : 3;", "The second game")):
            (project / "Sky.c").write_text(replace_once(solved, right, wrong))
            self.assertIn(advice, self.check(9, project, code=1))


class Checker(CourseCase):
    def test_a_class_is_checked_to_the_end_whatever_is_handed_in(self):
        self.write("broken.c", "int main( {\n")
        with_punctuation = replace_once(solution(1), '"Welcome back"', '"Welcome back!"')
        self.write("good.c", replace_once(with_punctuation, 'bye"', 'bye."'))
        broken, absent, good, total = self.check(1, "broken.c", "absent.c", "good.c",
                                                 code=1).splitlines()
        self.assertIn("broken.c:1:", broken)
        self.assertEqual(absent, "absent.c: not yet. There is no such file or folder.")
        self.assertIn("good.c: passed", good)
        self.assertEqual(total, "1 of 3 passed.")

    def test_the_whole_course_takes_a_line_for_each_student(self):
        self.write("ada/1.c", solution(1))
        self.write("ada/2.c", LESSONS[2].read_text())
        self.write("bo/notes.txt", "")
        self.assertEqual(self.check("all", "ada", "bo", code=1).splitlines(),
                         ["      1   2   3   4   5   6   7   8   9  passed",
                          "ada  ok  no   -   -   -   -   -   -   -  1",
                          "bo    -   -   -   -   -   -   -   -   -  0"])

    def test_an_endless_loop_is_stopped(self):
        self.write("lander.c", replace_once(solution(1), "app->has_started = true;", "for (;;);"))
        self.assertIn("never finished", self.check(1, "lander.c", code=1, patience=0.2))

    @needs_library("sqlite")
    def test_the_commands_that_show_a_failed_save_reopen_it(self):
        advice = self.check(8, LESSONS[8], code=1)
        self.assertNotIn("SQLite", advice)
        commands = advice.split("run:\n")[1].replace("candybar run", '"$0" run --headless')
        subprocess.run(["sh", "-ec", f"{commands.rstrip()} --time 0 --screenshot shot.png",
                        os.path.abspath(BUILD / "candybar")], cwd=self.folder, check=True,
                       env=environment(TMPDIR=self.folder, CC=QUICK_COMPILER))
        self.assertEqual(read_screenshot(self.folder / "shot.png").at(92, 55), HULL)
