/** A piece of work such as a game does in each frame. */
public abstract class Kernel {
    private int seed = 1;

    /** Does the work once, and gives a number that depends on all of it. */
    abstract int step();

    int random(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % bound;
    }

    public static int run(String name, int steps) throws Exception {
        Kernel kernel = (Kernel) Class.forName(name).newInstance();
        int sum = 0;
        for (int i = 0; i < steps; i++) {
            sum = sum * 31 + kernel.step();
        }
        return sum;
    }
}
