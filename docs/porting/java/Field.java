import javax.microedition.lcdui.*;

/** Catch the falling apples in a basket. */
class Field extends Canvas implements Runnable, CommandListener {
    static final int BASKET = 40;

    boolean running = true;
    private Catch midlet;
    private Apple[] apples = new Apple[3];
    private int basketX, score;

    Field(Catch midlet) {
        this.midlet = midlet;
        for (int i = 0; i < apples.length; i++) {
            apples[i] = new Apple();
            apples[i].drop(getWidth());
            apples[i].y -= 70 * i;
        }
        addCommand(new Command("Exit", Command.EXIT, 1));
        setCommandListener(this);
    }

    public void run() {
        while (running) {
            for (int i = 0; i < apples.length; i++)
                fall(apples[i]);
            repaint();
            try {
                Thread.sleep(50);
            } catch (Exception e) {
            }
        }
    }

    private void fall(Apple apple) {
        apple.y += 4;
        if (apple.y < getHeight() - 2 * Apple.SIZE)
            return;
        if (apple.x + Apple.SIZE > basketX && apple.x < basketX + BASKET)
            score++;
        apple.drop(getWidth());
    }

    public void paint(Graphics g) {
        g.setColor(0xc8ecff);
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setColor(208, 32, 32);
        for (int i = 0; i < apples.length; i++)
            g.fillArc(apples[i].x, apples[i].y, Apple.SIZE, Apple.SIZE, 0, 360);
        g.setColor(0x704214);
        g.fillRect(basketX, getHeight() - Apple.SIZE, BASKET, Apple.SIZE);
        g.drawString("Score " + score, 2, 2, Graphics.TOP | Graphics.LEFT);
    }

    public void keyPressed(int keyCode) {
        int action = getGameAction(keyCode);
        if (action == LEFT)
            basketX = Math.max(basketX - 16, 0);
        if (action == RIGHT)
            basketX = Math.min(basketX + 16, getWidth() - BASKET);
    }

    public void commandAction(Command command, Displayable screen) {
        midlet.destroyApp(true);
        midlet.notifyDestroyed();
    }
}
