// One of everything that `port` must lay out, wire up or warn of. It is compiled, and never run.
package zoo;

import com.nokia.mid.ui.FullCanvas;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.*;
import javax.microedition.lcdui.*;
import javax.microedition.lcdui.game.*;
import javax.microedition.media.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.*;

abstract class BaseMidlet extends MIDlet {
    public void pauseApp() {}
    public void destroyApp(boolean unconditional) {}
}

public class Zoo extends BaseMidlet {
    static final int LEGS = 4, LEAST = Integer.MIN_VALUE;
    static final long FAR = Long.MIN_VALUE;
    static final char LETTER = 'é';
    static final byte SMALL = -3;
    static final float THIRD = 1f / 3, ENDLESS = 1f / 0;
    static final double TENTH = 0.1;
    static final boolean OPEN = true;
    static final String MOTTO = "a\"b\\c??/\n*/ 熊🐼";
    static int[][] map = new int[3][4];

    Cage cage;

    public void startApp() {
        cage = new Cage(this);
        Display.getDisplay(this).setCurrent(cage);
        new Timer().schedule(new TimerTask() {
            public void run() { cage.repaint(); }
        }, 10, 10);
    }

    class Keeper extends Thread {
        public void run() { notifyDestroyed(); }
    }
}

class Shop extends BaseMidlet {
    public void startApp() {}
}

abstract class BaseScreen extends Canvas implements Runnable {
    public void paint(Graphics g) { g.setColor(1, 2, 3); }
    public void showNotify() {}
}

class Cage extends BaseScreen implements CommandListener {
    Cage(Zoo zoo) {}

    public void run() {
        try {
            Thread.sleep(getWidth());
        } catch (Exception e) {
            System.out.println("tired " + e.getMessage());
        }
    }

    public void keyPressed(int key) {
        switch (key) {
        case -6: case -3: case -1: steer(key);
        }
    }

    void steer(int key) { if (key == -21) repaint(); }
    boolean isMissing(int index) { return index == -1; }
    public void commandAction(Command command, Displayable screen) {}
}

class Splash extends BaseScreen {
    public void run() {}
    public void paint(Graphics g) {}
}

class Arena extends GameCanvas {
    Arena() { this(1); }
    Arena(int size) { super(true); }
    Arena(boolean isQuiet) { super(isQuiet); }
    Arena(long size) { super(size > 0); }
}

class OldScreen extends FullCanvas implements CommandListener {
    public void paint(Graphics g) {}
    public void commandAction(Command command, Displayable screen) {}
}

class Menu extends Form implements ItemStateListener, ItemCommandListener, CommandListener {
    Menu() { super("Menu"); append(new StringItem("a", "b")); }
    public void itemStateChanged(Item item) {}
    public void commandAction(Command command, Item item) {}
    public void commandAction(Command command, Displayable screen) {}
}

class Saves implements RecordFilter, RecordComparator, PlayerListener {
    public boolean matches(byte[] record) { return true; }
    public int compare(byte[] a, byte[] b) { return 0; }
    public void playerUpdate(Player player, String event, Object data) {}
}

interface Noisy {
    int LOUDEST = 11;
    int noise();
}

abstract class Animal implements Noisy {
    int legs;
    void feed() {}
    void feed(int grams) {}
    void feed(String[] foods, long when, int a, int b) {}
}

class Wombat extends Animal {
    Sprite sprite;
    public int noise() { return 1; }
    void feed() { super.feed(); sprite.move(1, 1); }
}

class Cub extends Wombat {}

class Emu extends Animal {
    public int noise() { return 2; }
    static boolean isWombat(Object animal) { return animal instanceof Wombat; }
}

class Pen {
    long built;
    int width;
    Zoo zoo;

    Pen(long built, int width, Zoo zoo) {
        this.built = built;
        this.width = width;
        this.zoo = zoo;
    }

    Runnable opener(final int gate) {
        return new Runnable() {
            public void run() { width = gate; }
        };
    }
}

class Pond extends Pen {
    Pond(Zoo zoo, long built, byte width) { super(built, width, zoo); }
    Pond(long built) { super(built, -300, null); }
    Pond(int width) { super(5L, width * 2, null); }
    Pond(boolean isWide) { super(5L, isWide ? 9 : 1, null); }
}

class Traps {
    int position;
    String label;

    int hash(int x) { return x >>> 3; }
    int share(int x, int n) { return x / n; }
    int harmless(int x) { return x / 2 + (x << 4) + 100000; }
    int bit(int n) { return 1 << n; }
    int round(float x) { return (int) x; }
    synchronized void locked() {}
    void title(int n) { label = "Level " + n; }
    void titles(String[] all) { all[0] = "Level " + position; }
    String named(int n) { return "Level " + n; }
    void grow(String text) { if (position > 0) text += "!"; System.out.println(text); }
    void refuse() { throw new IllegalStateException(); }
    int pair(DataInputStream in) throws IOException { return in.readByte() << 8 | in.readByte(); }

    int word(byte[] data, int i) { return data[i++] << 8 | data[i++]; }
    int nextWord(byte[] data) { return data[position++] << 8 | data[position++]; }
    void skip(byte[] data, int i) { position++; position++; i++; position = data[i++]; }

    int inTurn(DataInputStream in) throws IOException {
        int first = in.readByte();
        return first + in.readByte();
    }

    int tile(int[] tiles, int i) {
        try {
            i += 1000;
            return tiles[i];
        } catch (ArrayIndexOutOfBoundsException e) {
            return 0;
        }
    }

    Object absent() throws Exception {
        Runnable later = () -> {};
        return Class.forName("x" + java.util.Locale.getDefault());
    }
}
