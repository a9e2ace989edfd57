import java.io.*;
import java.util.*;
import java.util.concurrent.Callable;

/**
 * Writes answers.tsv, which holds what OpenJDK 17 answered: java Answers.java > answers.tsv
 *
 * A line is an operation, its arguments and the result, or "!" and the exception. In text, a char
 * outside printable ASCII is a backslash and four hex digits. Bytes are spelled as chars.
 * Where CLDC and Java 17 differ (a leading '+', letter case beyond ISO-8859-1) nothing is asked.
 */
public class Answers {
    static final Random dice = new Random(1);
    static final String LETTERS = "aabAZ  \t\0\u00e9\u00c9\u00d7\u00f7\u07fa\u4e2d\ud83d\ude00";
    static final String[] ENCODINGS = {
        "ISO-8859-1", "US-ASCII", "UTF-8", "UTF-16", "UTF-16BE", "UTF-16LE"
    };
    static final long[] EDGES = {
        0, 1, -1, 7, -7, 31, 32, 33, 64, Integer.MAX_VALUE, Integer.MIN_VALUE, Long.MAX_VALUE,
        Long.MIN_VALUE
    };

    static String spell(Object value) {
        if (value instanceof byte[] bytes)
            value = new String(bytes, java.nio.charset.StandardCharsets.ISO_8859_1);
        if (value instanceof Boolean truth)
            value = truth ? 1 : 0;
        StringBuilder out = new StringBuilder();
        for (char c : value.toString().toCharArray())
            out.append(c > ' ' && c < 127 && c != '\\' ? "" + c : "\\%04x".formatted((int) c));
        return out.toString();
    }

    static void ask(String operation, Callable<Object> call, Object... arguments) {
        StringBuilder line = new StringBuilder(operation);
        for (Object argument : arguments)
            line.append('\t').append(spell(argument));
        try {
            System.out.println(line + "\t=" + spell(call.call()));
        } catch (Exception e) {
            System.out.println(line + "\t!" + e.getClass().getSimpleName());
        }
    }

    static String text(int longest) {
        StringBuilder out = new StringBuilder();
        for (int n = dice.nextInt(longest + 1); n > 0; n--) {
            int at = dice.nextInt(LETTERS.length());
            out.appendCodePoint(dice.nextBoolean() ? LETTERS.charAt(at) : LETTERS.codePointAt(at));
        }
        return out.toString();
    }

    static byte[] bytes(int longest) {
        int[] telling = {0, 0x41, 0x80, 0x90, 0xa0, 0xbf, 0xc0, 0xc3, 0xd8, 0xdc, 0xe0, 0xed, 0xf0,
                         0xf4, 0xff};
        byte[] out = new byte[dice.nextInt(longest + 1)];
        for (int i = 0; i < out.length; i++)
            out[i] = (byte) telling[dice.nextInt(telling.length)];
        return out;
    }

    static long number() {
        return dice.nextBoolean() ? EDGES[dice.nextInt(EDGES.length)] : dice.nextLong();
    }

    static DataInputStream reading(byte[] bytes) {
        return new DataInputStream(new ByteArrayInputStream(bytes));
    }

    static void strings() {
        String s = text(8), t = dice.nextInt(4) == 0 ? s.toUpperCase(Locale.ROOT) : text(1);
        int i = dice.nextInt(6) - 1, j = dice.nextInt(9) - 1;
        int c = LETTERS.charAt(dice.nextInt(LETTERS.length()));
        ask("measure", () -> s.length() + "," + s.hashCode() + "," + s.compareTo(t), s, t);
        ask("match", () -> spell(s.equals(t)) + spell(s.equalsIgnoreCase(t))
            + spell(s.startsWith(t)) + spell(s.startsWith(t, i)) + spell(s.endsWith(t)), s, t, i);
        ask("find", () -> s.indexOf(t) + "," + s.indexOf(t, j) + "," + s.indexOf(c) + ","
            + s.indexOf(c, j) + "," + s.lastIndexOf(c) + "," + s.lastIndexOf(c, j), s, t, c, j);
        ask("charAt", () -> (int) s.charAt(i), s, i);
        ask("substring", () -> s.substring(i, j) + s.substring(i), s, i, j);
        ask("reshape", () -> s.trim() + s.toLowerCase(Locale.ROOT) + s.toUpperCase(Locale.ROOT)
            + s.replace((char) c, '#') + s.concat(t), s, t, c);
        ask("edit", () -> new StringBuffer(s).append(j).append((char) c).append(true).insert(i, t)
            .delete(i, i + j).deleteCharAt(j), s, t, i, j, c);
    }

    static void streams() {
        String s = text(6), encoding = ENCODINGS[dice.nextInt(ENCODINGS.length)];
        long n = number();
        byte[] noise = bytes(6), values = bytes(60);
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        ask("write", () -> {
            DataOutputStream out = new DataOutputStream(written);
            out.writeUTF(s);
            out.writeChars(s);
            out.writeBoolean(n < 0);
            out.writeByte((int) n);
            out.writeShort((int) n);
            out.writeChar((int) n);
            out.writeInt((int) n);
            out.writeLong(n);
            out.writeFloat(Float.intBitsToFloat((int) n));
            out.writeDouble(Double.longBitsToDouble(n));
            return written.toByteArray();
        }, s, n);
        ask("read", () -> {
            DataInputStream in = reading(values);
            return spell(in.readBoolean()) + "," + in.readByte() + "," + in.readUnsignedByte()
                + "," + in.readShort() + "," + in.readUnsignedShort() + "," + (int) in.readChar()
                + "," + in.readInt() + "," + in.readLong() + "," + in.skipBytes(9) + ","
                + in.read() + "," + in.available();
        }, values);
        byte[] prefixed = new byte[noise.length + 2];
        prefixed[1] = (byte) dice.nextInt(5);
        System.arraycopy(noise, 0, prefixed, 2, noise.length);
        for (byte[] utf : List.of(written.toByteArray(), prefixed))
            ask("readUTF", () -> reading(utf).readUTF(), utf);
        ask("encode", () -> s.getBytes(encoding), s, encoding);
        for (String name : List.of(encoding, "UTF-8"))
            ask("decode", () -> new String(noise, name), noise, name);
    }

    static void numbers() {
        long a = number(), b = number();
        int x = (int) a, y = (int) b, radix = dice.nextInt(38);
        ask("int", () -> (x + y) + "," + (x - y) + "," + x * y + "," + (x << y) + "," + (x >> y)
            + "," + (x >>> y) + "," + Math.abs(x) + "," + x / y + "," + x % y + ","
            + (int) Double.longBitsToDouble(a), a, b);
        ask("long", () -> (a + b) + "," + (a - b) + "," + a * b + "," + (a << y) + "," + (a >> y)
            + "," + (a >>> y) + "," + Math.abs(a) + "," + a / b + "," + a % b, a, b);
        ask("spell", () -> Integer.toString(x, radix) + "," + Integer.toHexString(x) + ","
            + Integer.toBinaryString(x), x, radix);
        String digits = Integer.toString(x, radix);
        ask("parseInt", () -> Integer.parseInt(digits, radix), digits, radix);
        int below = 1 + (y >>> 1 >>> radix) % Integer.MAX_VALUE;
        ask("random", () -> {
            Random r = new Random(a);
            return r.nextInt() + "," + r.nextInt(below) + "," + r.nextInt(64) + "," + r.nextLong()
                + "," + (long) (r.nextFloat() * 0x1p24) + "," + (long) (r.nextDouble() * 0x1p53);
        }, a, below);
    }

    static void calendars() {
        int[] fields = {1, 2, 5, 7, 9, 10, 11, 12, 13, 14};
        long time = dice.nextLong() % 6000000000000L;
        int field = fields[dice.nextInt(fields.length)];
        int value = field == 1 ? 1900 + 20 * dice.nextInt(11)
            : field == 7 ? 1 + dice.nextInt(7) : dice.nextInt(field == 9 ? 2 : 70);
        ask("calendar", () -> {
            Calendar calendar = Calendar.getInstance(TimeZone.getTimeZone("UTC"), Locale.US);
            calendar.setTime(new Date(time));
            calendar.set(field, value);
            String out = "" + calendar.getTime().getTime();
            for (int each : fields)
                out += "," + calendar.get(each);
            return out;
        }, time, field, value);
    }

    /** OpenJDK still orders a Hashtable by the rule of Sun's CLDC. */
    static void hashtables() {
        int capacity = dice.nextBoolean() ? -1 : dice.nextInt(20);
        List<String> steps = new ArrayList<>();
        for (int n = dice.nextInt(50); n >= 0; n--) {
            String number = "#" + (dice.nextBoolean() ? dice.nextInt(60) - 20 : (int) number());
            String name = dice.nextBoolean() ? number : text(2);
            steps.add(dice.nextInt(60) == 0 ? "!all" : (dice.nextInt(5) == 0 ? "-" : "+") + name);
        }
        ask("hashtable", () -> {
            Hashtable<Object, String> table =
                capacity < 0 ? new Hashtable<>() : new Hashtable<>(capacity);
            for (String step : steps) {
                String name = step.substring(1);
                Object key = name.startsWith("#") ? Integer.valueOf(name.substring(1)) : name;
                switch (step.charAt(0)) {
                    case '+' -> table.put(key, name);
                    case '-' -> table.remove(key);
                    default -> table.clear();
                }
            }
            String out = "";
            for (String name : Collections.list(table.elements()))
                out += name + ",";
            return out;
        }, capacity, String.join(",", steps));
    }

    public static void main(String[] arguments) {
        for (int round = 0; round < 80; round++) {
            strings();
            streams();
            numbers();
            calendars();
        }
        for (String s : List.of("", "-", "-0", "007", " 1", "1 ", "1x", "--1", "2147483647",
                "2147483648", "-2147483648", "-2147483649", "9223372036854775807",
                "9223372036854775808", "-9223372036854775808", "99999999999999999999")) {
            ask("parseInt", () -> Integer.parseInt(s, 10), s, 10);
            ask("parseLong", () -> Long.parseLong(s), s);
        }
        for (int round = 0; round < 80; round++)
            hashtables();
    }
}
