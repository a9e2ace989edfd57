/** A computer player: alpha-beta search for four in a row, all in static fields. */
public class Search extends Kernel {
    private static final int COLUMNS = 7, ROWS = 6, WIN = 10000;
    private static final int[][] WAYS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    private static byte[][] board;
    private static int[] heights;
    private static int visited;

    int step() {
        board = new byte[COLUMNS][ROWS];
        heights = new int[COLUMNS];
        visited = 0;
        for (int move = 0; move < 6; move++) {
            int column = random(COLUMNS);
            board[column][heights[column]++] = (byte) (1 + move % 2);
        }
        return best(1, 4, -WIN, WIN) + visited;
    }

    private static int best(int player, int depth, int alpha, int beta) {
        visited++;
        for (int column = 0; column < COLUMNS && alpha < beta; column++) {
            if (heights[column] == ROWS) {
                continue;
            }
            int row = heights[column]++;
            board[column][row] = (byte) player;
            int value = worth(column, row, player);
            if (value < WIN && depth > 0) {
                value -= best(3 - player, depth - 1, value - beta, value - alpha);
            }
            board[column][--heights[column]] = 0;
            alpha = Math.max(alpha, value);
        }
        return alpha;
    }

    private static int worth(int column, int row, int player) {
        int sum = 0;
        for (int i = 0; i < WAYS.length; i++) {
            int dx = WAYS[i][0], dy = WAYS[i][1];
            int length = 1 + run(column, row, dx, dy, player) + run(column, row, -dx, -dy, player);
            switch (length) {
            case 1:
                break;
            case 2:
                sum += 2;
                break;
            case 3:
                sum += 9;
                break;
            default:
                return WIN;
            }
        }
        return sum;
    }

    private static int run(int x, int y, int dx, int dy, int player) {
        int length = -1;
        do {
            length++;
            x += dx;
            y += dy;
        } while (x >= 0 && x < COLUMNS && y >= 0 && y < ROWS && board[x][y] == player);
        return length;
    }
}
