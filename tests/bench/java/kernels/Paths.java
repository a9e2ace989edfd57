/** A* across a map of rough ground, with a binary heap. */
public class Paths extends Kernel {
    private static final int SIDE = 64, WALL = 0, FAR = 30000;
    private static final int[] DX = {1, 0, -1, 0}, DY = {0, 1, 0, -1};

    private final byte[][] ground = new byte[SIDE][SIDE];
    private final short[][] cost = new short[SIDE][SIDE];
    private final boolean[][] closed = new boolean[SIDE][SIDE];
    private final int[] heap = new int[4 * SIDE * SIDE];
    private int count;

    public Paths() {
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                ground[y][x] = (byte) random(5);
            }
        }
    }

    int step() {
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                cost[y][x] = FAR;
                closed[y][x] = false;
            }
        }
        return search(random(SIDE), random(SIDE), random(SIDE), random(SIDE));
    }

    private int search(int startX, int startY, int goalX, int goalY) {
        count = 0;
        cost[startY][startX] = 0;
        push(startY << 6 | startX);
        while (count > 0) {
            int node = pop(), x = node & 63, y = node >> 6 & 63;
            if (x == goalX && y == goalY) {
                return cost[y][x];
            }
            if (closed[y][x]) {
                continue;
            }
            closed[y][x] = true;
            for (int way = 0; way < DX.length; way++) {
                int nx = x + DX[way], ny = y + DY[way];
                if (nx < 0 || ny < 0 || nx >= SIDE || ny >= SIDE || ground[ny][nx] == WALL) {
                    continue;
                }
                int through = cost[y][x] + ground[ny][nx];
                if (through < cost[ny][nx]) {
                    cost[ny][nx] = (short) through;
                    int guess = through + Math.abs(goalX - nx) + Math.abs(goalY - ny);
                    push(guess << 12 | ny << 6 | nx);
                }
            }
        }
        return -1;
    }

    private void push(int node) {
        int i = count++;
        for (; i > 0 && heap[(i - 1) / 2] > node; i = (i - 1) / 2) {
            heap[i] = heap[(i - 1) / 2];
        }
        heap[i] = node;
    }

    private int pop() {
        int first = heap[0], last = heap[--count], i = 0;
        while (2 * i + 1 < count) {
            int child = 2 * i + 1;
            if (child + 1 < count && heap[child + 1] < heap[child]) {
                child++;
            }
            if (heap[child] >= last) {
                break;
            }
            heap[i] = heap[child];
            i = child;
        }
        heap[i] = last;
        return first;
    }
}
