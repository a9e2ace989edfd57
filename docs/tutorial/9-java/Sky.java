import java.util.Random;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;

/** Meteors fall in seven lanes, and the lander must keep out of their way. */
class Sky extends Canvas implements Runnable {
    static final int LANES = 7, SIZE = 16, SPEED = 4;
    static final int NIGHT = 0x101838, HULL = 0xf8c040, FLAME = 0xff6020, WHITE = 0xffffff;

    /** For each lane, the y of its meteor. */
    private int[] meteors = new int[LANES];
    private Random random = new Random();
    private int lane, score;
    private boolean isOver;

    Sky() {
        newGame();
    }

    private void newGame() {
        for (int i = 0; i < LANES; i++)
            sendBack(i);
        lane = LANES / 2;
        score = 0;
        isOver = false;
    }

    /** Puts the meteor of one lane somewhere above the screen. */
    private void sendBack(int i) {
        meteors[i] = -SIZE - random.nextInt(getHeight());
    }

    public void run() {
        while (true) {
            if (isShown() && !isOver)
                step();
            repaint();
            try {
                Thread.sleep(50);
            } catch (InterruptedException e) {
            }
        }
    }

    private void step() {
        for (int i = 0; i < LANES; i++) {
            meteors[i] += SPEED;
            if (meteors[i] > getHeight()) {
                sendBack(i);
                score++;
            }
        }
        if (meteors[lane] > getHeight() - 2 * SIZE)
            hit();
    }

    private void hit() {
        System.out.println("Hit");
        isOver = true;
        System.out.println("Game over");
    }

    public void keyPressed(int keyCode) {
        int action = getGameAction(keyCode);
        if (action == LEFT && lane > 0)
            lane--;
        if (action == RIGHT && lane < LANES)
            lane++;
        if (action == FIRE && isOver)
            newGame();
    }

    /** The x of the left edge of whatever is in that lane. */
    private int leftOf(int i) {
        return getWidth() * (2 * i + 1) / (2 * LANES) - SIZE / 2;
    }

    public void paint(Graphics g) {
        g.setColor(NIGHT);
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setColor(FLAME);
        for (int i = 0; i < LANES; i++)
            g.fillArc(leftOf(i), meteors[i], SIZE, SIZE, 0, 360);
        g.setColor(HULL);
        g.fillRoundRect(leftOf(lane) + 2, getHeight() - SIZE, SIZE - 4, SIZE, 8, 8);
        g.setColor(WHITE);
        g.drawString("Score " + score, 2, 2, Graphics.TOP | Graphics.LEFT);
        if (isOver)
            g.drawString("Press fire", getWidth() / 2, getHeight() / 2,
                         Graphics.TOP | Graphics.HCENTER);
    }
}
