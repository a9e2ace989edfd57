import javax.microedition.lcdui.Display;
import javax.microedition.midlet.MIDlet;

public class Catch extends MIDlet {
    private Field field;

    public void startApp() {
        if (field == null) {
            field = new Field(this);
            new Thread(field).start();
        }
        Display.getDisplay(this).setCurrent(field);
    }

    public void pauseApp() {}

    public void destroyApp(boolean unconditional) {
        field.running = false;
    }
}
