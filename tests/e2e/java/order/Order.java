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

    protected void startApp() {
        staticsAtFirstUse();
        for (int which = 0; which < 4; which++) {
            try {
                System.out.println(errorOrException(which));
            } catch (Throwable e) {
                System.out.println("an Error");
            }
        }
        System.out.println("end");
        notifyDestroyed();
    }

    protected void pauseApp() {}
    protected void destroyApp(boolean unconditional) {}
}
