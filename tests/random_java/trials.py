"""Prepares programs, runs their translations, and says where one departs from OpenJDK."""

import os
import shutil
import subprocess
import tempfile
import zlib
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from . import toolchain
from .program import generate

BATCH = 100
SECONDS_ALLOWED = 300
FORMS: dict[str, list[str]] = {"readable": [], "plain": ["--plain"]}
STRICT = "-Wall -Wextra -Werror"
COMPILERS = {"default": "", "tcc": "tcc", "gcc": f"gcc {STRICT}", "clang": f"clang {STRICT}"}


def generator_version() -> str:
    names = "model.py literals.py expressions.py statements.py program.py Support.java.in".split()
    return f"{zlib.crc32(b''.join((toolchain.HERE / name).read_bytes() for name in names)):08x}"


def prepare(cache: Path, seeds: list[int], variants: list[str]) -> None:
    """Makes CACHE/pSEED/ hold Main.java, and VARIANT.jar and VARIANT.expected for each variant."""
    wanted, heading = [], f"// Written by generator {generator_version()}.\n"
    for seed in seeds:
        source = cache / f"p{seed}" / "Main.java"
        if not source.exists() or not source.read_text().startswith(heading):
            shutil.rmtree(source.parent, ignore_errors=True)
            source.parent.mkdir(parents=True)
            source.write_text(heading + generate(seed))
        if not all(source.with_name(f"{variant}.expected").exists() for variant in variants):
            wanted.append(source)
    with tempfile.TemporaryDirectory() as host:
        for start in range(0, len(wanted), BATCH):
            toolchain.run_on_openjdk(make_jars(wanted[start:start + BATCH], variants), Path(host))


def make_jars(sources: list[Path], variants: list[str]) -> list[Path]:
    jars = []
    with tempfile.TemporaryDirectory() as scratch:
        for variant in variants:
            classes = toolchain.compile_java(variant, sources, Path(scratch))
            for source in sources:
                package = source.parent.name
                jars.append(toolchain.write_jar(source.with_name(f"{variant}.jar"),
                                                [f"{package}.Main"],
                                                toolchain.classes_under(classes, package)))
    return jars


def first_difference(expected: str, actual: str) -> str | None:
    pairs = zip_longest(expected.splitlines(), actual.splitlines(), fillvalue="nothing more")
    for number, (theirs, ours) in enumerate(pairs, 1):
        if theirs != ours:
            return f"line {number}: OpenJDK printed `{theirs}`, and we printed `{ours}`"
    return None


@dataclass
class Trial:
    jar: Path
    form: str
    compiler: str

    def expected(self) -> str:
        return self.jar.with_suffix(".expected").read_text()

    def has_answer(self) -> bool:
        """ProGuard sometimes writes code that OpenJDK's verifier refuses."""
        return "VerifyError" not in self.expected()

    def run(self) -> str | None:
        """What went wrong, and how to see it again; or None."""
        if not self.expected().endswith("\nend\n"):
            return f"{self.jar.with_suffix('.expected')}: OpenJDK did not run it to its end"
        command = [str(toolchain.BUILD / "candybar"), "run", str(self.jar), "--headless",
                   *FORMS[self.form]]
        with tempfile.TemporaryDirectory() as home:
            environment = os.environ | {"XDG_CACHE_HOME": home, "CC": COMPILERS[self.compiler]}
            try:
                done = subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, text=True,
                                      capture_output=True, errors="replace",
                                      timeout=SECONDS_ALLOWED)
                fault = first_difference(self.expected(), done.stdout)
                if done.returncode != 0:
                    fault = f"exit code {done.returncode}; {fault or 'the output is right'}"
                details = done.stderr.splitlines()[:6]
            except subprocess.TimeoutExpired:
                fault, details = f"no end after {SECONDS_ALLOWED} s", []
        if fault is None:
            return None
        return "\n    ".join([
            f"seed {self.jar.parent.name[1:]}, {self.jar.stem}, {self.form}, {self.compiler}: "
            + fault, *(line[:200] for line in details),
            f"source: {self.jar.with_name('Main.java')}",
            f"again: CC='{COMPILERS[self.compiler]}' {' '.join(command)} | diff - "
            + str(self.jar.with_suffix(".expected"))])


def trials(cache: Path, seeds: list[int], variants: list[str], forms: list[str],
           compilers: list[str]) -> list[Trial]:
    return [Trial(cache / f"p{seed}" / f"{variant}.jar", form, compiler) for seed in seeds
            for variant in variants for form in forms for compiler in compilers]
