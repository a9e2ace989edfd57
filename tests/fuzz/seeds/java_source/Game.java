import javax.microedition.midlet.MIDlet;

/** A game with all that the translator looks for in a source. */
public class Game extends MIDlet {
    static final int IDLE = 0, BUSY = 1, SIZE = 12, MASK = 0xf0 | 1 << 2;
    static final long FOREVER = 5000000000L;
    static final char MARK = '\'';
    static final String TITLE = "a \"game\" */";

    // What it is doing.
    int state = BUSY;
    int a, b[] = {SIZE, -SIZE}; /* where it is */
    Game next;

    /** With no argument. */
    int a() {
        return a / (2 * SIZE) & MASK;
    }

    int a(int step, Game[] others) {
        for (int i = 0; i < Game.SIZE; i++)
            step += b[i % 2] + others.length; // each side in turn
        return step;
    }

    protected void startApp() {
        switch (state) {
        case IDLE:
            a = a(7, new Game[] {next});
            break;
        case BUSY:
            System.out.println(TITLE + MARK + (FOREVER + a()) + 1.5e3f);
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
