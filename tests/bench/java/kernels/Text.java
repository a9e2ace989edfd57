/** A page of dialogue: fills in a line, wraps it, picks its glyphs, and writes the score. */
public class Text extends Kernel {
    private static final String GLYPHS = " abcdefghijklmnopqrstuvwxyz0123456789.,:!?";
    private static final String[] LINES = {
        "The ferry leaves at dawn, {0}. Bring {1} coins for the boatman, and leave the goat here.",
        "Well met, {0}! The mill has stood still for {1} days, and nobody dares to ask why.",
        "You again, {0}? I told you {1} times: the caf\u00e9 is shut until the bridge is mended.",
        "Take this lantern, {0}. It burns for {1} minutes, which is more than my cousin had."};
    private static final String[] NAMES = {"Ada", "Brom", "Cecily", "Dunstan"};
    private static final String SETTINGS = "speed=12;lives=3;gold=1450;level=27;time=86400;";

    private final byte[] widths = new byte[GLYPHS.length()];

    public Text() {
        for (int i = 0; i < widths.length; i++) {
            widths[i] = (byte) (3 + random(5));
        }
    }

    int step() {
        String page = replace(LINES[random(4)], "{0}", NAMES[random(4)]);
        page = replace(page, "{1}", String.valueOf(random(1000))).toLowerCase();
        int sum = wrap(page, 110);
        int seconds = random(3600);
        sum += width("time " + seconds / 60 + ":" + pad(seconds % 60, 2));
        sum += width("score " + pad(random(100000), 7));
        return sum + setting("gold") + setting("time");
    }

    private static String replace(String text, String mark, String value) {
        int at = text.indexOf(mark);
        return text.substring(0, at) + value + text.substring(at + mark.length());
    }

    private static String pad(int number, int digits) {
        StringBuffer buffer = new StringBuffer().append(number);
        while (buffer.length() < digits) {
            buffer.insert(0, '0');
        }
        return buffer.toString();
    }

    private int width(String text) {
        int sum = 0;
        for (int i = 0; i < text.length(); i++) {
            sum += widths[Math.max(0, GLYPHS.indexOf(text.charAt(i)))];
        }
        return sum;
    }

    private int wrap(String text, int limit) {
        StringBuffer line = new StringBuffer();
        int sum = 0, used = 0;
        for (int start = 0; start < text.length();) {
            int end = text.indexOf(' ', start);
            end = end < 0 ? text.length() : end + 1;
            String word = text.substring(start, end);
            int needed = width(word);
            if (used + needed > limit) {
                sum += line.toString().trim().hashCode();
                line.setLength(0);
                used = 0;
            }
            line.append(word);
            used += needed;
            start = end;
        }
        return sum + line.toString().hashCode();
    }

    private static int setting(String key) {
        for (int start = 0; start < SETTINGS.length(); start = SETTINGS.indexOf(';', start) + 1) {
            int equals = SETTINGS.indexOf('=', start);
            if (SETTINGS.substring(start, equals).equals(key)) {
                return Integer.parseInt(SETTINGS.substring(equals + 1,
                                                           SETTINGS.indexOf(';', equals)));
            }
        }
        return 0;
    }
}
