"""The manual says what the program does."""

import re

from harness import ROOT, Case, compile_plainly

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def first_block(page, opening):
    return re.search(f"```{opening}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)[1]


def anchors(page):
    text = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", text, re.MULTILINE)}


class Docs(Case):
    def test_the_readmes_midlet_builds_with_plain_cc_and_runs(self):
        self.write("hello.c", first_block("README.md", "c"))
        compile_plainly(self.folder / "hello.c", self.folder / "hello.so")
        result = self.play("hello.so", "--strict", "--ticks", 20)
        self.assertEqual(len(set(result.frames)), 20)

    def test_the_example_script_plays(self):
        result = self.play("roadrun", script=first_block("docs/command-line.md", ""))
        self.assertEqual((result.err, result.trace[-1]), ("", (2000, "destroyApp true")))

    def test_every_option_is_documented(self):
        options = set(re.findall(r"^  (--[a-z]+)", self.candybar("--help").out, re.MULTILINE))
        documented = set(re.findall(r"`(--[a-z]+)", (ROOT / "docs/command-line.md").read_text()))
        self.assertEqual(options, documented)

    def test_the_evenings_reading_is_as_short_as_it_says(self):
        section = (ROOT / "docs/architecture.md").read_text().split("in an evening")[1]
        files = [ROOT / "docs" / path for path in re.findall(r"\]\((.*?)\)", section)]
        self.assertEqual((files[0].parent.parent.name, files[-1].name), ("midlets", "scheduler.c"))
        self.assertLess(sum(len(path.read_text().splitlines()) for path in files), 2500)

    def test_every_link_leads_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
            for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(page=page.name, target=target, anchor=anchor):
                    path = page.parent / target if target else page
                    self.assertTrue(path.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(path))
