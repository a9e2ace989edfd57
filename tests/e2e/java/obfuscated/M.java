import java.io.IOException;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** As an obfuscator leaves a game: short names, and no names for locals. */
public class M extends MIDlet {
    protected void startApp() {
        a v = new a();
        v.b(7, 9);
        v.keyPressed(53);
        v.paint(Image.createImage(20, 20).getGraphics());
        b w = v.c() > 8 ? (b) new c() : new d();
        System.out.println(w.a(v.d(new int[][] {{1, 2}, {-3, 4}})) + " " + v.e(-1));
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean u) {}
}

class a extends Canvas {
    Image a;
    int b, c, d, e, g;
    static int[] f = {0x336699, 0x993366};

    void a() throws IOException {
        a = Image.createImage("/art/logo.png");
    }

    void b(int p, int q) {
        b = p;
        c = q;
    }

    int c() {
        return c;
    }

    int d(int[][] p) {
        int s = 0;
        rows:
        for (int u = 0; u < p.length; u++) {
            for (int v = 0; v < p[u].length; v++) {
                for (int w = 0; w < 2; w++)
                    if (p[u][v] < w)
                        continue rows;
                s += p[u][v];
            }
            s *= 2;
        }
        for (int u = 0; u < 3; u++)
            s += u;
        return s;
    }

    int e(int p) {
        return (p & 0xff00) + (p & 0xfffffff0) + (p & 0xc0000000) + (char) ('0' + (p & 7));
    }

    void f(Graphics p, String s, int t) {
        p.drawString(s, b, c, t);
    }

    void g(Graphics p, int q, int r) {
        for (; r > 0; r /= 10)
            p.drawChar((char) ('0' + r % 10), q -= 6, 0, 0);
    }

    void h(Graphics p, int[] q) {
        p.setColor(q[0]);
    }

    Object i() {
        g = (g & ~0x10000) + 0x1000000a + 86400;
        return getClass().getResourceAsStream("art/logo.png");
    }

    protected void paint(Graphics p) {
        g(p, 20, g / 1000);
        h(p, new int[] {0x5f5d4b});
        p.setColor(0x00c8ff);
        p.setColor(f[e & 1]);
        p.setFont(Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD | Font.STYLE_ITALIC, 8));
        f(p, "Lives: " + d, Graphics.BOTTOM | Graphics.RIGHT);
        if (a != null)
            p.drawRegion(a, 0, 0, 4, 4, 5, b, c, 3);
    }

    protected void keyPressed(int p) {
        e = getGameAction(p);
        if (p == KEY_STAR)
            d = 8;
        switch (e) {
        case FIRE:
            d++;
            break;
        case LEFT:
            d--;
        }
    }
}

interface b {
    int a(int p);
}

class c implements b {
    public int a(int p) {
        return p + 1;
    }
}

class d implements b {
    public int a(int p) {
        return p - 1;
    }
}
