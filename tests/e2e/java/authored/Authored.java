import javax.microedition.lcdui.Canvas;
import javax.microedition.midlet.MIDlet;

interface Rules {
    int IDLE = 0, BUSY = 1, SIZE = 12, ALSO_TWELVE = 12, MASK = 0xf0, LANES = 5;
    long FOREVER = 5000000000L;
    String TITLE = "a | b";
    char MARK = 'x';
}

/**
 * A game with its author's names.
 *
 * It has two paragraphs.
 */
public class Authored extends MIDlet implements Rules {
    // What it is doing. A slash and a star, */, end no comment.
    int state = BUSY;
    int x, y; // where it is
    int Rules_SIZE, RULES_MASK, NULL, errno, fmod, JOIN, stdout, getc;

    /** With no argument. */
    int area() {
        return x / (2 * SIZE) - (SIZE + 1) + -SIZE;
    }

    /** With one. */
    int area(int unsigned) {
        int NN = unsigned * ALSO_TWELVE + 12 + y * Rules.SIZE;
        int midp_thread_sleep = NN & (MASK | 1 << 2), self = 0x10, letter = 'a';
        return midp_thread_sleep + self + letter - 'a';
    }

    /** Both constants are 5. */
    boolean mayTurn(int action) {
        return action == Canvas.RIGHT && x < LANES;
    }

    protected void startApp() {
        x = 100;
        switch (state) {
        case IDLE:
            y = 5;
            break;
        case BUSY:
            y = 3;
        }
        if (state != IDLE)
            System.out.println(TITLE);
        System.out.println(area() + " " + area(7) + " " + (FOREVER + x) + MARK + new NEW().of);
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

class NEW {
    static int ARRAY = 2;
    int of = ARRAY;
}

class FILE {
}

class SEEK {
    static int SET;
}
