import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.util.Hashtable;
import java.util.Vector;
import javax.microedition.midlet.MIDlet;

/** The library's quick paths, on both sides of each condition, and the benchmark's kernels. */
public class Shortcuts extends MIDlet {
    private static final String LETTERS = "abcdefghijabcdefghijk";
    private static final char[] ODD = {'z', '\0', '\u007f', '\u0080', '\u00e9', '\u0161', '\ud800'};

    static class Twin {
        public boolean equals(Object other) {
            return other instanceof Twin || other instanceof Integer;
        }

        public int hashCode() {
            return 7;
        }
    }

    static class Cousin extends Twin {
    }

    /** Equality and conversion read a String's bytes, and the hash reads its chars. */
    static int digest(String text) {
        boolean isWhole = text.intern() == new String(text.toCharArray()).intern();
        return 31 * text.hashCode() + text.length() + (isWhole ? 1 : 0);
    }

    static void examine(String text) {
        int sum = digest(text);
        for (int from = -1; from <= text.length() + 1; from++) {
            for (int i = 0; i < ODD.length; i++) {
                sum = 31 * sum + text.indexOf(ODD[i], from);
            }
            sum = 31 * sum + text.indexOf('c', from) + text.indexOf('a' - 256, from);
            sum = 31 * sum + text.indexOf("cd", from) + text.indexOf("", from);
            try {
                sum = 31 * sum + digest(text.substring(from, Math.min(from + 9, text.length())));
                String tail = text.substring(from), head = text.substring(0, from);
                sum = 31 * sum + digest(head) + digest(tail) + digest(head.concat(tail));
            } catch (IndexOutOfBoundsException e) {
                sum++;
            }
        }
        System.out.println(sum + " " + (text.substring(0) == text));
    }

    /** A String that is searched often gets an index, by the low byte of each char. */
    static void alphabets() {
        StringBuffer buffer = new StringBuffer("abca");
        String[] alphabets = {LETTERS, "\u0161az\0\u0261a", "", buffer.toString()};
        for (int i = 0; i < 2 * alphabets.length; i++) {
            int sum = 0;
            for (int c = -260; c < 0x300; c++) {
                sum = 31 * sum + alphabets[i % alphabets.length].indexOf(c);
            }
            buffer.append(LETTERS).insert(i, ODD[i % ODD.length]);
            System.out.println(sum + " " + digest(buffer.toString()));
        }
    }

    static void texts() {
        alphabets();
        examine("a literal, cd");
        for (int length = 0; length <= LETTERS.length(); length++) {
            examine(LETTERS.substring(0, length));
            for (int place = 0; place < length; place++) {
                StringBuffer text = new StringBuffer(LETTERS.substring(0, length));
                text.setCharAt(place, ODD[(place + length) % ODD.length]);
                examine(text.toString());
            }
        }
    }

    static void collections() {
        Object[] keys = {new Integer(97), "a", new Long(97), new Character('a'), "Aa", "BB",
            new Integer(-1), new Integer(Integer.MAX_VALUE), new Integer(Integer.MIN_VALUE),
            new Object(), new int[0], new Vector() { public int hashCode() { return 1; } }};
        for (int capacity = 1; capacity < 40; capacity += 3) {
            Hashtable table = new Hashtable(capacity);
            for (int i = 0; i < keys.length; i++) {
                table.put(keys[i], new Integer(i));
            }
            table.put(new Twin(), "twin");
            System.out.print(table.get(new Integer(7)));
            for (int i = 0; i < keys.length; i++) {
                System.out.print(table.get(keys[i]));
            }
            System.out.println(" " + table.get(new Integer(97)) + table.get(new String("BB"))
                               + table.get(new Cousin()) + table.get(new Integer(98)));
        }
        Vector vector = new Vector();
        for (int i = 0; i < keys.length; i++) {
            vector.addElement(keys[i]);
        }
        vector.addElement(null);
        for (int i = 0; i < keys.length; i++) {
            System.out.print(vector.indexOf(keys[i]) + " ");
        }
        System.out.println(vector.indexOf(new Cousin()) + " " + vector.indexOf(new Object()) + " "
                           + vector.indexOf(null) + " " + vector.indexOf(new String("BB")));
    }

    static void streams() throws Exception {
        byte[] bytes = {-1, 2, -3, 4, -5, 6, -7, 8, -9, 10, -11, 12, -13, 14, -15};
        for (int size = 0; size <= bytes.length; size++) {
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes, 0, size));
            try {
                System.out.print(in.readByte() + " " + in.readShort() + " " + in.readInt());
                System.out.println(" " + in.readLong());
            } catch (EOFException e) {
                System.out.println(" ended, with " + in.available());
            }
        }
    }

    protected void startApp() {
        String[] kernels = {"Blit", "Physics", "Paths", "Unpack", "Text", "Collections", "Search"};
        try {
            texts();
            collections();
            streams();
            for (int i = 0; i < kernels.length; i++) {
                System.out.println(Kernel.run(kernels[i], 10));
            }
            System.out.println("end");
        } catch (Exception e) {
            e.printStackTrace();
        }
        notifyDestroyed();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
