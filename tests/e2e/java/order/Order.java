import javax.microedition.midlet.MIDlet;

/** Operands whose order matters in a way that is easy to miss. Each class is used first here. */
public class Order extends MIDlet {
    static int seed = 7, zero;
    static int[] empty = {};
    static Error error = new Error();

    static class InArgument {
        static int value = seed;
        int held;

        InArgument(int held) { this.held = held; }
    }

    static class AfterNew {
        static int value = seed;
    }

    static class AfterCall {
        static int value = seed;

        static int one() { return 1; }
    }

    static class ThroughCall {
        static int value = seed;

        static int one() { return 1; }
    }

    static class Base {
        static int value = seed;
    }

    static class Derived extends Base {
        static int one() { return 1; }
    }

    static class Broken {
        static { join(1 / zero, 0); }

        static int one() { return 1; }
    }

    static int fail() { throw error; }
    static int divide() { return 1 / zero; }
    static int join(int tens, int ones) { return 10 * tens + ones; }
    static int second(Object first, int second) { return second; }
    static int peek() { return ThroughCall.value; }

    static void staticsAtFirstUse() {
        System.out.println(new InArgument(InArgument.value).held);
        System.out.println(second(new AfterNew(), AfterNew.value));
        System.out.println(join(AfterCall.one(), AfterCall.value));
        System.out.println(join(ThroughCall.one(), peek()));
        System.out.println(join(Derived.one(), Base.value));
    }

    static String errorOrException(int which) {
        try {
            switch (which) {
            case 0: return "" + join(empty[0], fail());
            case 1: return "" + join(fail(), empty[0]);
            case 2: return "" + join(divide(), Broken.one());
            default: return "" + join(Broken.one(), divide());
            }
        } catch (Exception e) {
            return "an Exception";
        }
    }

    static int endless(int depth) { return endless(depth + 1) + 1; }
    static int first(int first, Object second) { return first; }

    static String outOfRoom(int which) {
        int steps = 0, huge = Integer.MAX_VALUE + zero;
        try {
            switch (which) {
            case 0: join(endless(0), steps++); break;
            case 1: join(steps++, endless(0)); break;
            case 2: second(new long[Integer.MAX_VALUE], steps++); break;
            case 3: first(steps++, new long[Integer.MAX_VALUE]); break;
            case 4: long[][] unused = new long[2][Integer.MAX_VALUE]; break;
            case 5: join(endless(0), divide()); break;
            case 6: join(divide(), endless(0)); break;
            case 7: second(new long[huge], divide()); break;
            default: first(divide(), new long[huge]);
            }
            return "no fault after " + steps;
        } catch (Exception e) {
            return "an Exception after " + steps;
        } catch (Error e) {
            return "an Error after " + steps;
        }
    }

    protected void startApp() {
        staticsAtFirstUse();
        for (int which = 0; which < 4; which++) {
            try {
                System.out.println(errorOrException(which));
            } catch (Throwable e) {
                System.out.println("an Error");
            }
        }
        for (int which = 0; which < 9; which++)
            System.out.println(outOfRoom(which));
        System.out.println("end");
        notifyDestroyed();
    }

    protected void pauseApp() {}
    protected void destroyApp(boolean unconditional) {}
}
