"""Bytecode that no compiler writes. The translation does as OpenJDK does, or is refused."""

import functools
import shutil
import sys
import unittest

from harness import HERE, ROOT, SCRATCH, Case, needs_library
from java.cases import MIDLET, OUT, arithmetic_listing, classes_of
from java.listing import NAMES, assemble, statements

sys.path.insert(0, str(ROOT / "tests"))
from random_java import toolchain  # noqa: E402
from random_java.trials import FORMS  # noqa: E402

LISTINGS = {path.stem: path.read_text() for path in sorted((HERE / "bytecode").glob("*.j"))}
LISTINGS["arithmetic"] = arithmetic_listing()
SUBJECT = """
class Cases
field size I
field static count I
method <init> ()V
    aload_0, invokespecial java/lang/Object <init> ()V, return
method take (I)V
    return
"""


def refusals():
    """Pairs of an offset, or * where several would be fair, and the code."""
    lines = (HERE / "bytecode/refused.txt").read_text().splitlines()
    return [line.split(None, 1) for line in lines if line and not line.startswith("#")]


def jar_of(name, listing):
    return toolchain.write_jar(SCRATCH / f"{name}.jar", ["Main"], classes_of(listing))


@functools.cache
def faulty_jars():
    return [jar_of(f"faulty{number}", f"{SUBJECT}method static testFaulty ()V\n{code}")
            for number, (_, code) in enumerate(refusals())]


def compiled_jar(name, *more_sources):
    """Of the MIDlet java/name/Name.java."""
    sources = [HERE / f"java/{name}/{name.title()}.java", *more_sources]
    classes = toolchain.classes_under(toolchain.compile_java("javac", sources, SCRATCH / name), "")
    return toolchain.write_jar(SCRATCH / f"{name}.jar", [name.title()], classes)


@functools.cache
def openjdk_answers():
    jars = [jar_of(name, listing) for name, listing in LISTINGS.items()] + faulty_jars()
    jars.append(compiled_jar("shortcuts", *(ROOT / "tests/bench/java/kernels").glob("*.java")))
    jars.append(compiled_jar("order"))
    jars.append(compiled_jar("overrides"))
    toolchain.run_on_openjdk(jars, SCRATCH)
    return {jar.stem: jar.with_suffix(".expected").read_text() for jar in jars}


@unittest.skipUnless(shutil.which("javac"), "there is no Java compiler")
@needs_library("zip")
class BesideOpenJdk(Case):
    def compare(self, name):
        expected = openjdk_answers()[name]
        self.assertTrue(expected.endswith("\nend\n"), expected)
        self.assertNotRegex(expected, "VerifyError|ClassFormatError|not reached|wrongly")
        for form, options in FORMS.items():
            with self.subTest(form):
                result = self.candybar("run", SCRATCH / f"{name}.jar", "--headless", *options)
                self.assertEqual(result.out.splitlines(), expected.splitlines(), result.err)

    def test_arithmetic(self):
        self.compare("arithmetic")

    def test_stack(self):
        self.compare("stack")

    def test_slots(self):
        self.compare("slots")

    def test_flow(self):
        self.compare("flow")

    def test_names(self):
        self.compare("names")

    def test_linking(self):
        self.compare("linking")

    def test_members(self):
        self.compare("members")

    def test_waiting(self):
        self.compare("waiting")

    def test_order(self):
        self.compare("order")

    def test_overrides_of_the_library(self):
        self.compare("overrides")

    def test_shortcuts_in_the_library(self):
        self.compare("shortcuts")

    def test_openjdk_also_rejects_what_we_refuse(self):
        for jar, (_, code) in zip(faulty_jars(), refusals()):
            with self.subTest(code):
                self.assertRegex(openjdk_answers()[jar.stem],
                                 r"(Verify|ClassFormat|NoSuch\w+|IncompatibleClassChange)Error")


class Listings(Case):
    def test_they_use_every_instruction(self):
        used = {word for listing in LISTINGS.values() for words in statements(listing)
                for word in words[:2]}
        self.assertEqual(set(NAMES) - used, {"invokedynamic"})


@needs_library("zip")
class Departures(Case):
    def test_an_int_is_cut_to_the_parameter_that_takes_it(self):
        """OpenJDK would print 300 and 2. No compiler writes such a call."""
        jar = jar_of("narrow", """class Cases
            method static take (BZ)V, iload_0, print I, iload_1, print I, return
            method static testCall ()V, sipush 300, iconst_2, invokestatic Cases take (BZ)V, return
            """)
        for options in FORMS.values():
            self.assertEqual(self.candybar("run", jar, "--headless", *options).out.split(),
                             ["testCall", "44", "0", "end"])


@needs_library("zip")
class Refusals(Case):
    def refusal(self, jar):
        result = self.candybar("run", jar, "--headless", code=2)
        self.assertEqual((result.out, len(result.err.splitlines())), ("", 1), result.err)
        self.assertIn("Cases", result.err)
        return result.err

    def test_the_message_names_class_method_and_offset(self):
        for jar, (offset, code) in zip(faulty_jars(), refusals()):
            with self.subTest(code):
                number = r"\d+" if offset == "*" else offset
                self.assertRegex(self.refusal(jar), rf"testFaulty.*offset {number}\b")

    def test_invokedynamic(self):
        listing = "class Cases, version 52, method static testLambda ()V, nop, " \
                  "invokedynamic run ()Ljava/lang/Runnable;, return"
        self.assertRegex(self.refusal(jar_of("dynamic", listing)), "testLambda.*invokedynamic")

    def test_native_method(self):
        message = self.refusal(jar_of("outside", "class Cases, method static native testPeek ()V"))
        self.assertRegex(message, "testPeek.*native")

    def test_constructor_that_builds_nothing(self):
        listing = "class Cases, method <init> ()V, return"
        self.assertRegex(self.refusal(jar_of("unbuilt", listing)), "<init>.*offset 0")

    def test_class_that_extends_itself(self):
        self.refusal(jar_of("circle", "class Cases extends Other, class Other extends Cases"))

    def test_class_that_extends_a_final_one(self):
        self.refusal(jar_of("text", "class Cases extends java/lang/String"))


@needs_library("zip")
class Copies(Case):
    def test_the_file_that_is_named_after_a_class_wins(self):
        def classes(word):
            return dict(classes_of(f'class Cases, method static testIt ()V, say "{word}", return'))

        stale = classes("stale")["Cases.class"]
        entries = classes("fresh") | {"Backup/Cases.class": stale, "old/Cases.class": stale}
        jar = toolchain.write_jar(self.folder / "game.jar", ["Main"], entries.items())
        self.assertEqual(self.candybar("run", jar, "--headless").out.split(),
                         ["testIt", "fresh", "end"])


@needs_library("zip")
class Suites(Case):
    def test_each_midlet_of_a_suite_can_be_chosen(self):
        names = ["First", "games/Second"]
        listing = OUT + "".join(MIDLET.format(name=name, body=f'say "{name}"') for name in names)
        jar = toolchain.write_jar(self.folder / "suite.jar",
                                  [name.replace("/", ".") for name in names],
                                  assemble(listing)[0].items())
        for name, script in zip(names, ["100 tap FIRE\n", "100 tap DOWN\n200 tap FIRE\n"]):
            self.assertEqual(self.play(jar, "--time", 1000, script=script).out, f"{name}\n")
