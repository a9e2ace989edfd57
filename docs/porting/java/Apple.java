import java.util.Random;

class Apple {
    static final int SIZE = 8;
    static Random random = new Random();

    int x, y;

    void drop(int width) {
        x = (random.nextInt() >>> 1) % (width - SIZE);
        y = -SIZE;
    }
}
