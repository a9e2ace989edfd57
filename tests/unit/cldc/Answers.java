import java.io.*;
import java.math.*;
import java.util.*;
import java.util.concurrent.Callable;

/**
 * Writes answers.tsv, which holds what OpenJDK 17 answered: java Answers.java > answers.tsv
 *
 * A line is an operation, its arguments and the result, or "!" and the exception. In text, a char
 * outside printable ASCII is a backslash and four hex digits. Bytes are spelled as chars.
 * Where CLDC and Java 17 differ nothing is asked: docs/java-library.md lists those places.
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

    static long bits(double value) {
        return Double.doubleToLongBits(value);
    }

    static int bits(float value) {
        return Float.floatToIntBits(value);
    }

    static String join(Object... values) {
        return String.join(",", Arrays.stream(values).map(String::valueOf).toList());
    }

    static double fraction() {
        double[] edges = {0, 0.5, 1, 1e-3, 1e7, Double.NaN, Double.POSITIVE_INFINITY, 0x1p63,
                          Double.MAX_VALUE, Double.MIN_VALUE, Float.MAX_VALUE, Float.MIN_VALUE};
        return (dice.nextBoolean() ? 1 : -1) * switch (dice.nextInt(6)) {
            case 0 -> edges[dice.nextInt(edges.length)];
            case 1 -> Double.longBitsToDouble(dice.nextLong());
            case 2 -> Math.scalb(1.0 + dice.nextInt(3), dice.nextInt(300) - 150);
            case 3 -> Math.scalb(dice.nextDouble(), dice.nextInt(130) - 40);
            default -> Double.parseDouble(dice.nextInt(1000) + "e" + (dice.nextInt(36) - 10));
        };
    }

    static void spellFraction(double x) {
        ask("spellFraction", () -> join(x, (float) x), bits(x));
    }

    static void parseFraction(String s) {
        ask("parseFraction", () -> join(bits(Double.parseDouble(s)), bits(Float.parseFloat(s))), s);
    }

    /** The hardest text to round lies halfway between two neighbours, or just beside that. */
    static void parseBetween(double low, double high) {
        BigDecimal middle = new BigDecimal(low).add(new BigDecimal(high)).divide(new BigDecimal(2));
        BigDecimal nudge = middle.ulp().movePointLeft(40);
        for (BigDecimal each : List.of(middle, middle.add(nudge), middle.subtract(nudge)))
            parseFraction(each.toString());
    }

    static void fractions() {
        for (int i = 0; i < 6; i++)
            spellFraction(fraction());
        double x = fraction(), y = dice.nextInt(4) == 0 ? -x : fraction();
        float f = (float) x, g = (float) y;
        parseFraction(x + "");
        String noise = "";
        for (int n = dice.nextInt(6); n >= 0; n--)
            noise += "0012999..eE-+fd \0".charAt(dice.nextInt(17));
        parseFraction(noise);
        ask("math", () -> join(bits(Math.sqrt(x)), bits(Math.ceil(x)), bits(Math.floor(x)),
            bits(Math.abs(x)), bits(Math.min(x, y)), bits(Math.max(x, y)), bits(Math.abs(f)),
            bits(Math.min(f, g)), bits(Math.max(f, g)), (long) x, spell(Double.isNaN(x)),
            spell(Double.isInfinite(x)), spell(Float.isNaN(f)), spell(Float.isInfinite(f)),
            bits(x / 180 * Math.PI), bits(x * 180 / Math.PI)), bits(x), bits(y));
    }

    static final MathContext DIGITS = new MathContext(400);

    /** The series x^n / n! - x^(n + 2) / (n + 2)! + ..., which is cos for n = 0 and sin for 1. */
    static BigDecimal series(BigDecimal x, int n) {
        BigDecimal sum = BigDecimal.ZERO, term = x.pow(n), square = x.multiply(x, DIGITS);
        for (; n < 400; n += 2) {
            sum = sum.add(term, DIGITS);
            term = term.multiply(square).divide(new BigDecimal(-(n + 1) * (n + 2)), DIGITS);
        }
        return sum;
    }

    /** Twice pi, which is where x + sin x comes to rest. */
    static final BigDecimal TURN = java.util.stream.Stream.iterate(new BigDecimal(3),
        x -> x.add(series(x, 1), DIGITS)).skip(7).findFirst().get().multiply(new BigDecimal(2));

    static long nearest(BigDecimal exact, double strict) {
        long answer = bits(Double.parseDouble(exact.toString()));
        if (Math.abs(answer - bits(strict)) > 1)
            throw new AssertionError("StrictMath gives " + strict + " for " + exact);
        return answer;
    }

    /** Java allows either neighbour of the true value, and we promise the nearer. */
    static void trigonometry(double x) {
        ask("trigonometry", () -> {
            if (x == 0 || !Double.isFinite(x))
                return join(bits(Math.sin(x)), bits(Math.cos(x)), bits(Math.tan(x)));
            BigDecimal rest = new BigDecimal(x).remainder(TURN);
            BigDecimal sin = series(rest, 1), cos = series(rest, 0);
            return join(nearest(sin, StrictMath.sin(x)), nearest(cos, StrictMath.cos(x)),
                nearest(sin.divide(cos, DIGITS), StrictMath.tan(x)));
        }, bits(x));
    }

    static void seldomUsedText() {
        String s = text(8), t = dice.nextBoolean() ? s.toUpperCase(Locale.ROOT) : s + text(2);
        int i = dice.nextInt(4) - 1, j = dice.nextInt(3) == 0 ? dice.nextInt(4) - 1 : i;
        int length = dice.nextInt(6) - 1, radix = dice.nextInt(38), capacity = dice.nextInt(90) - 9;
        long n = number() >> dice.nextInt(2) * (46 + dice.nextInt(12));
        double x = fraction();
        ask("region", () -> spell(s.regionMatches(false, i, t, j, length))
            + spell(s.regionMatches(true, i, t, j, length)), s, t, i, j, length);
        String plain = s.replaceAll("[^\0-\ud7ff]", "x");
        ask("insert", () -> new StringBuffer(plain).append(x).append((float) x).insert(i, n)
            .insert(i, x).insert(i, (float) x).insert(i, n < 0).insert(i, plain.toCharArray())
            .reverse(), plain, i, n, bits(x));
        ask("bufferCapacity", () -> {
            StringBuffer b = i < 1 ? new StringBuffer(s) : new StringBuffer(capacity);
            int first = b.capacity(), second = b.append(n).capacity();
            b.ensureCapacity(capacity);
            int third = b.capacity();
            b.setLength(70);
            return join(first, second, third, b.capacity());
        }, s, i, n, capacity);
        ask("radix", () -> join(Long.toString(n, radix), Integer.toOctalString((int) n)), n, radix);
        String digits = Long.toString(n, radix);
        ask("parseSized", () -> Long.parseLong(digits, radix), digits, radix, 64);
        ask("parseSized", () -> Integer.valueOf(digits, radix), digits, radix, 32);
        ask("parseSized", () -> Short.parseShort(digits, radix), digits, radix, 16);
        ask("parseSized", () -> Byte.parseByte(digits, radix), digits, radix, 8);
    }

    static void seldomUsedCollections() {
        String s = text(25), sought = "" + LETTERS.charAt(dice.nextInt(LETTERS.length()));
        int from = dice.nextInt(12) - 2, capacity = dice.nextInt(14) - 1;
        int step = dice.nextInt(5) - 1;
        ask("search", () -> {
            Stack<String> stack = new Stack<>();
            Hashtable<Integer, String> table = new Hashtable<>();
            for (char c : s.toCharArray())
                table.put(stack.size() % 7, stack.push("" + c));
            return join(stack.search(sought), stack.lastIndexOf(sought), stack.capacity(),
                spell(table.contains(sought)), stack.lastIndexOf(sought, from));
        }, s, sought, from);
        ask("vectorCapacity", () -> {
            Vector<String> v = new Vector<>(capacity, step);
            for (int i = 0; i < s.length(); i++)
                v.addElement(null);
            int first = v.capacity();
            v.trimToSize();
            int second = v.capacity();
            v.ensureCapacity(from);
            int third = v.capacity();
            v.setSize(20);
            return join(first, second, third, v.capacity());
        }, capacity, step, s.length(), from);
        ask("rehash", () -> {
            var table = new Hashtable<Integer, Integer>() {
                @Override public void rehash() { super.rehash(); }
            };
            for (int c : s.toCharArray())
                table.put(c, c);
            table.rehash();
            return join(Collections.list(table.keys()).toArray());
        }, s);
    }

    static void writers() {
        String s = text(5), t = text(5), encoding = ENCODINGS[dice.nextInt(ENCODINGS.length)];
        int c = LETTERS.charAt(dice.nextInt(LETTERS.length()));
        int offset = dice.nextInt(2), length = Math.min(dice.nextInt(3), t.length());
        long n = number();
        double x = fraction();
        ask("writer", () -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (Writer out = new OutputStreamWriter(bytes, encoding)) {
                out.write(s);
                out.write(c + 0x10000);
                out.write(t.toCharArray(), offset, length);
                out.write(t.toCharArray());
                out.write(s, 0, s.length() / 2);
            }
            return bytes.toByteArray();
        }, s, t, encoding, c, offset, length);
        ask("print", () -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            PrintStream out = new PrintStream(bytes, false, "ISO-8859-1");
            out.print(s); out.print((char) c); out.print(s.toCharArray()); out.print(n < 0);
            out.print((int) n); out.print(n); out.print((float) x); out.print(x);
            out.write(c);
            out.println(s); out.println((char) c); out.println(s.toCharArray()); out.println(n < 0);
            out.println((int) n); out.println(n); out.println((float) x); out.println(x);
            String before = spell(out.checkError());
            out.close();
            out.print(s);
            return before + spell(out.checkError()) + bytes.toString("ISO-8859-1");
        }, s, c, n, bits(x));
    }

    static void objects() {
        long n = number();
        double x = fraction(), y = dice.nextBoolean() ? x : -x;
        String s = text(3);
        ask("objects", () -> {
            Vector<Object> all = new Vector<>(List.of(n < 0, (byte) n, (short) n, (char) n, (int) n,
                n, (float) x, x, (float) y, y, s, new Date(n % 6000000000000L)));
            Hashtable<Object, Object> table = new Hashtable<>();
            String out = "";
            for (Object each : all) {
                out += each.hashCode() + "," + all.indexOf(each) + ",";
                table.put(each, s);
            }
            return out + all + table;
        }, n, bits(x), bits(y), s);
    }

    static void zone(String id) {
        TimeZone zone = TimeZone.getTimeZone(id);
        ask("zone", () -> join(zone.getID(), zone.getRawOffset(), spell(zone.useDaylightTime()),
            zone.getOffset(1, 2004, 1, 29, 1, 0)), id);
    }

    static void dates() {
        String id = "GMT" + "+-".charAt(dice.nextInt(2)) + dice.nextInt(26)
            + List.of("", "30", ":45", ":5", "60").get(dice.nextInt(5));
        zone(id);
        long gregorian = -12219292800000L, day = 86400000;
        long time = switch (dice.nextInt(4)) {
            case 0 -> gregorian + dice.nextLong() % (20 * day);
            case 1 -> gregorian + dice.nextLong() % (500 * 365 * day);
            default -> dice.nextLong() % 6000000000000L;
        };
        long other = time + dice.nextInt(3) - 1;
        int date = dice.nextInt(40);
        ask("date", () -> {
            Calendar a = Calendar.getInstance(TimeZone.getTimeZone(id), Locale.US);
            Calendar b = Calendar.getInstance(Locale.US);
            a.setTimeInMillis(time);
            b.setTimeInMillis(other);
            String out = join(a.getTime(), a.getTime().hashCode(),
                spell(a.getTime().equals(b.getTime())), spell(a.before(b)), spell(a.after(b)),
                spell(a.equals(b)), a.get(1), a.get(2), a.get(5), a.get(7), a.get(11), a.get(12));
            b.setTimeZone(a.getTimeZone());
            out += "," + join(b.get(11), spell(a.equals(b)));
            a.set(Calendar.DATE, date);
            a.setTimeZone(TimeZone.getDefault());
            return out + "," + a.getTimeInMillis();
        }, id, time, other, date);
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

        TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
        for (int round = 0; round < 80; round++) {
            fractions();
            trigonometry(fraction());
            trigonometry(dice.nextInt(720) / 180.0 * Math.PI);
            seldomUsedText();
            seldomUsedCollections();
            writers();
            dates();
        }
        for (double x : new double[] {2e23, 1e23, 0x1p-44, 2e-3, 0x1p-1073, 0x1p62, 9999999.5})
            spellFraction(x);
        for (double x : new double[] {0, 1, 0x1p53 + 2, 0x1p-1022 - 0x1p-1074, 0.1}) {
            parseBetween(x, Math.nextUp(x));
            parseBetween((float) x, Math.nextUp((float) x));
        }
        parseBetween(Float.MAX_VALUE, 0x1p128);
        for (String s : List.of("", ".", "1.", "+.5F", "-0", " 1e+2d\n", "1e", "1,5", "-NaN", "nan",
                "+Infinity", "Infinityf", "1e99999999999999999999", "0e999", "1e-400",
                "1.7976931348623158e308", "1.7976931348623159e308",
                "0." + "0".repeat(900) + "7e901"))
            parseFraction(s);
        // The first is the double that comes nearest to a multiple of pi / 2.
        for (double x : new double[] {Math.scalb(6381956970095103.0, 797), Double.MAX_VALUE, -0.0,
                0x1p-27, 0x1p-26, Math.PI / 4, Math.PI / 2, Math.PI, 1e22})
            trigonometry(x);
        for (String id : List.of("UTC", "GMT", "", "Atlantis", "GMT+", "GMT+8x", "gmt+8", "GMT+0",
                "GMT+1:00:00", "GMT+:30", "GMT+12345", "GMT-0000"))
            zone(id);
        for (int round = 0; round < 80; round++)
            objects();
    }
}
