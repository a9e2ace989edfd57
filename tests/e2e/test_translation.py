"""The shape of the C that the translator writes, and its limits. test_bytecode.py runs such C."""

import re
import sys
import unittest

from harness import ROOT, Case, needs_library
from java.assembler import ClassFile, jar
from java.cases import classes_of
from java.compiler import HAS_JAVAC

sys.path.insert(0, str(ROOT / "tests"))
from random_java import toolchain  # noqa: E402

SOURCE = """
public class Main extends javax.microedition.midlet.MIDlet {
    static final int[][] TABLE = {{1, 2}, {3}};
    static int count;
    private int secret;
    int[] cells = new int[4];
    Main other;
    boolean isDone;

    protected void startApp() {}
    protected void pauseApp() {}
    protected void destroyApp(boolean unconditional) {}

    static int next() { return count++; }
    static int twice(int value) { return 2 * value; }
    static int ordered() { return count - next(); }
    static int unordered() { return count - twice(3); }

    int chain(int a, int b) {
        if (a > 0 && b > 0 || a < -9) b += a;
        else if (a == b) b = a > 3 ? 1 : 2;
        else b--;
        do { a >>= 1; } while (a > b);
        return b;
    }

    int search(int wanted) {
        for (int i = 0; i < cells.length; i++) {
            if (cells[i] < 0) continue;
            switch (cells[i]) {
            case 1: count++;
            case 2: count++; break;
            default: if (cells[i] == wanted) return i;
            }
        }
        return -1;
    }

    void leave(int[] row) {
        rows: for (int y = 0; y < 9; y++) {
            for (int x = 0; x < 9; x++)
                if (row[x] == y) break rows;
            count++;
        }
        count = 0;
    }

    int locked(Object lock) { synchronized (lock) { return cells[0]; } }

    int caught(String text) {
        int stage = 0, untouched = count;
        try { stage = 1; Integer.parseInt(text); } catch (Exception e) { return stage + untouched; }
        return 0;
    }

    void ending() { try { shrink(); } finally { shrink(); } count++; }
    void both() { try { shrink(); } catch (Error e) { next(); } finally { checked(); } count++; }
    int returning() { try { if (isDone) return next(); shrink(); } finally { next(); } return 0; }
    String joined(char letter, boolean flag) { return "a" + letter + flag + count; }
    void checked() { other.secret = 1; other.isDone = true; }
    void bounded(int[] a) { for (int i = 0; i < a.length; i++) a[i] += a[i + 1]; }
    void skipping(int[] a) { for (int i = 0; i < a.length; i += count) a[i] = 0; }
    void replaced() { for (int i = 0; i < cells.length; i++) { shrink(); cells[i] = 0; } }
    void shrink() { cells = new int[0]; }
    void waiting() { while (!isDone) count++; }
    void choosing() { while (!isDone) { if (count > 0) secret++; else secret--; } }
    void leaving() { if (isDone) { next(); if (count > 0) { next(); return; } } }
    void counting() { for (int i = 0; i < count; i++) secret += i; }
    void narrow() { for (byte i = 0; i < 5; i++) count += i; }
    void mute(javax.microedition.io.HttpConnection http) throws Exception {
        int port = count > 0 ? next() : 80;
        http.setRequestProperty("Host", "a:" + port);
    }
    static class Early {
        static int total, pair = join(total(), ++total);
        static int total() { return total; }
        static int join(int tens, int ones) { return 10 * tens + ones; }
    }
    class Inner { int peek() { return secret++; } }
}
"""


@unittest.skipUnless(HAS_JAVAC, "there is no Java compiler")
class Shape(Case):
    def test_it_reads_as_its_source_did(self):
        self.write("Main.java", SOURCE)
        self.candybar("port", "Main.java", "out")
        text = "".join(path.read_text() for path in sorted((self.folder / "out").glob("Main*.c")))
        functions = {name: " ".join(body.split()) for name, body
                     in re.findall(r"^\w.*?Main_(\w+)\(.*\n{\n((?:.+\n)*?)}", text, re.MULTILINE)}
        for name, pattern in {
            "initialize": r"^Main_TABLE = TABLE_OF\(int, ARRAY_OF\(int, 1, 2\), ARRAY_OF\(int, 3\)",
            "next": r"^return Main_count\+\+;$",
            "ordered": r"^int (\w+) = Main_count; return \1 - Main_next\(\);$",
            "unordered": r"^return Main_count - Main_twice\(3\);$",
            "chain": r"^if \(\(a > 0 && b > 0\) \|\| a < -9\) b \+= a; else if \(a == b\) "
                     r"b = a > 3 \? 1 : 2; else b--; do { a >>= 1; } while \(a > b\); return b;$",
            "search": r"^for \(int i = 0; i < LENGTH\(self->cells\); i\+\+\) {.* switch .* case 1: "
                      r"Main_count\+\+; FALL_THROUGH; case 2: Main_count\+\+; break; default:",
            "leave": r"goto (\w+);.* \1: Main_count = 0;$",
            "locked": r"^{ SYNCHRONIZED\(lock\); return AT\(self->cells, 0\); }$",
            "caught": r"^volatile int stage = 0; int untouched = Main_count; TRY { stage = 1;",
            "ending": r"^TRY { Main_shrink\(self\); } FINALLY { Main_shrink\(self\); } "
                      r"END_FINALLY; Main_count\+\+;$",
            "both": r"^TRY { TRY {.*} END_TRY; } FINALLY { Main_checked\(self\); } END_FINALLY;",
            "returning": r"CATCH \(midp_throwable, (\w+)\) { Main_next\(\); THROW\(\1\);",
            "joined": r'^return JOIN\("a", letter, flag, Main_count\);$',
            "checked": r"^NN\(self->other\)->secret = 1; self->other->is_done = true;$",
            "bounded": r"a\[i\] \+= AT\(a, i \+ 1\);$",
            "skipping": r"AT\(a, i\) = 0;$",
            "replaced": r"AT\(self->cells, i\) = 0; }$",
            "waiting": r"^while \(!self->is_done\) { Main_count\+\+; GIVE_WAY\(\); }$",
            "choosing": r"^while \(!self->is_done\) {.* self->secret--; GIVE_WAY\(\); }$",
            "leaving": r"^(?!.*return).*Main_next",
            "counting": r"^for \(int i = 0; i < Main_count; i\+\+\) self->secret \+= i;$",
            "narrow": r"^for \(int i = 0; i < 5; i = \(int8_t\)\(i \+ 1\)\) Main_count \+= i;$",
            "mute": r"^(?!.*port).*Main_next\(\).* THROW_NEW",
            "Early_initialize": r"^int (\w+) = \w+\(\); \w+ = Main_Early_join\(\1, \+\+",
            "Inner_peek": r"^return NN\(self->outer\)->secret\+\+;$",
        }.items():
            with self.subTest(name):
                self.assertRegex(functions[name], pattern)
        self.assertEqual([name for name in functions if "goto" in functions[name]],
                         ["leave", "returning"])
        self.assertNotIn("access", text)


REPORTED = """
public class Main extends javax.microedition.midlet.MIDlet {
    static class Coded extends RuntimeException {
        int code;
        Coded(int code) { super("stored"); this.code = code; }
        public String getMessage() { return "code " + 60 / code; }
    }
    protected void startApp() {
        new Coded(1).printStackTrace();
        new Thread() { public void run() { throw new Coded(2); } }.start();
        new Thread() { public void run() { throw new Coded(0); } }.start();
    }
    protected void pauseApp() {}
    protected void destroyApp(boolean unconditional) {}
}
"""


@unittest.skipUnless(HAS_JAVAC, "there is no Java compiler")
class Reports(Case):
    def test_they_use_an_override_of_get_message_unless_it_throws(self):
        self.write("Main.java", REPORTED)
        result = self.candybar("run", "Main.java", "--headless", "--time", "100")
        self.assertEqual(re.findall(r"Main\$Coded: ([\w ]+)", result.err),
                         ["code 60", "code 30", "stored"])


@needs_library("zip")
class Limits(Case):
    def refusal(self, path):
        return self.candybar("run", path, "--headless", code=2).err

    def listing(self, text):
        return toolchain.write_jar(self.folder / "game.jar", ["Main"], classes_of(text))

    def classes(self, classes):
        return self.write("game.jar", jar([(f"C{i}.class", c) for i, c in enumerate(classes)]))

    def test_classes(self):
        self.assertIn("limit of 4000 classes",
                      self.refusal(self.classes(ClassFile(f"C{i}") for i in range(4001))))

    def test_bytecode(self):
        classes = [ClassFile(f"C{i}").method("idle", code=bytes(65534)) for i in range(33)]
        self.assertIn("limit of 2048 KiB of bytecode", self.refusal(self.classes(classes)))

    def test_ancestors(self):
        family = [ClassFile("C0"), *(ClassFile(f"C{i + 1}", f"C{i}") for i in range(100))]
        self.assertIn("C100 extends", self.refusal(self.classes(family)))
        self.assertIn("limit of 100 types", self.refusal(self.classes(family)))

    def test_handlers_around_one_place(self):
        handlers = "".join(f"h{i}: athrow\ncatch start end h{i} any\n" for i in range(201))
        self.assertIn("limit of 200 handlers", self.refusal(self.listing(
            f"class Cases\nmethod static testIt ()V\nstart: aconst_null, athrow\n"
            f"end: return\n{handlers}")))

    def test_subroutines_that_double_at_each_level(self):
        levels = "".join(f"s{i}: astore {i}, jsr s{i + 1}, jsr s{i + 1}, ret {i}\n"
                         for i in range(15))
        self.assertRegex(self.refusal(self.listing(
            f"class Cases\nmethod static testIt ()V\njsr s0, return\n{levels}"
            "s15: astore 15, ret 15\n")), "limit of 100000 instructions")

    def test_tangled_code(self):
        loops = "".join(f"l{i}: iconst_0, pop\n" for i in range(6000))
        ends = "".join(f"iconst_0, ifne l{5999 - i}\n" for i in range(4000))
        self.assertIn("limit of 50 million steps", self.refusal(self.listing(
            f"class Cases\nmethod static testIt ()V\n{loops}{ends}return\n")))
