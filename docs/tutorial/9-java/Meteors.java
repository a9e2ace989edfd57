import javax.microedition.lcdui.Display;
import javax.microedition.midlet.MIDlet;

/** Lesson 9: a small game in Java, written as it was in 2004. */
public class Meteors extends MIDlet {
    private Sky sky;

    public void startApp() {
        if (sky == null) {
            sky = new Sky();
            new Thread(sky).start();
        }
        Display.getDisplay(this).setCurrent(sky);
    }

    public void pauseApp() {}

    public void destroyApp(boolean unconditional) {}
}
