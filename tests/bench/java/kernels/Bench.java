import javax.microedition.midlet.MIDlet;

/** Runs the kernel that its properties name, and prints the result. */
public class Bench extends MIDlet {
    protected void startApp() {
        try {
            int steps = Integer.parseInt(getAppProperty("Steps"));
            System.out.println(Kernel.run(getAppProperty("Kernel"), steps));
        } catch (Exception e) {
            e.printStackTrace();
        }
        notifyDestroyed();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
