import java.io.InputStream;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;

/** Prints how often it has been started, and shows how often a key was pressed. */
public class Tally extends MIDlet {
    static class Counter extends Canvas {
        int presses;

        protected void paint(Graphics g) {
            g.setColor(0xffffff);
            g.fillRect(0, 0, getWidth(), getHeight());
            g.setColor(0);
            g.drawString("keys " + presses, 0, 0, Graphics.TOP | Graphics.LEFT);
        }

        protected void keyPressed(int keyCode) {
            presses++;
            repaint();
        }
    }

    protected void startApp() {
        Display.getDisplay(this).setCurrent(new Counter());
        StringBuffer word = new StringBuffer();
        int starts = 1;
        try {
            InputStream in = getClass().getResourceAsStream("/word.txt");
            for (int c; (c = in.read()) >= 0;)
                word.append((char)c);
            RecordStore store = RecordStore.openRecordStore("starts", true);
            starts = store.addRecord(new byte[1], 0, 1);
            store.closeRecordStore();
        } catch (Exception e) {
            // It has no records to count.
        }
        System.out.println(word.toString() + " " + starts);
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
