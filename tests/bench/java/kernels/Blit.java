/** Draws a frame in software: paletted tiles, translucent sprites and one that is rotated. */
public class Blit extends Kernel {
    private static final int WIDTH = 176, HEIGHT = 208, SIZE = 16;

    private final int[] screen = new int[WIDTH * HEIGHT];
    private final int[] palette = new int[256];
    private final byte[][] pictures = new byte[8][SIZE * SIZE];
    private int frame;

    public Blit() {
        for (int i = 0; i < palette.length; i++) {
            palette[i] = random(0x1000000);
        }
        for (int p = 0; p < pictures.length; p++) {
            for (int i = 0; i < SIZE * SIZE; i++) {
                int x = i % SIZE - 8, y = i / SIZE - 8;
                pictures[p][i] = (byte) (p >= 4 && x * x + y * y > 50 ? 0 : 1 + random(255));
            }
        }
    }

    int step() {
        frame++;
        for (int y = -frame % SIZE; y < HEIGHT; y += SIZE) {
            for (int x = -frame % SIZE; x < WIDTH; x += SIZE) {
                draw(pictures[(x + y) / SIZE & 3], x, y, 256);
            }
        }
        for (int i = 0; i < 40; i++) {
            draw(pictures[4 + i % 4], random(WIDTH) - 8, random(HEIGHT) - 8, 64 + random(192));
        }
        rotate(pictures[4], 200 - frame % 100, frame % 150);
        int sum = 0;
        for (int i = frame % 7; i < screen.length; i += 7) {
            sum += screen[i];
        }
        return sum;
    }

    private void draw(byte[] picture, int left, int top, int alpha) {
        int x0 = Math.max(0, left), x1 = Math.min(WIDTH, left + SIZE);
        int y0 = Math.max(0, top), y1 = Math.min(HEIGHT, top + SIZE);
        for (int y = y0; y < y1; y++) {
            int from = (y - top) * SIZE + x0 - left, to = y * WIDTH + x0;
            for (int x = x0; x < x1; x++, to++) {
                int index = picture[from++] & 0xff;
                if (index != 0) {
                    screen[to] = alpha == 256 ? palette[index]
                                              : blend(palette[index], screen[to], alpha);
                }
            }
        }
    }

    private static int blend(int over, int under, int alpha) {
        int outer = ((over & 0xff00ff) * alpha + (under & 0xff00ff) * (256 - alpha)) >>> 8;
        int green = ((over & 0xff00) * alpha + (under & 0xff00) * (256 - alpha)) >>> 8;
        return outer & 0xff00ff | green & 0xff00;
    }

    private void rotate(byte[] picture, int cosine, int sine) {
        for (int y = 0; y < 64; y++) {
            int u = -y * sine, v = y * cosine;
            for (int x = 0; x < 64; x++, u += cosine, v += sine) {
                int index = picture[(v >> 8 & 15) * SIZE + (u >> 8 & 15)] & 0xff;
                if (index != 0) {
                    screen[(y + 70) * WIDTH + x + 50] = palette[index];
                }
            }
        }
    }
}
