import java.io.*;
import java.util.*;

public class Flow {
    static class Lost extends Exception {
        int lives;
        Lost(String message, int lives) { super(message); this.lives = lives; }
    }

    static void say(Object text) { System.out.println(text); }
    static void fault(Runnable code) {
        try { code.run(); say("nothing"); } catch (Throwable e) { say(e); }
    }
    static void faultClass(Runnable code) {
        try { code.run(); say("nothing"); } catch (Throwable e) { say(e.getClass().getName()); }
    }

    static int zero = 0, counter;
    static final Object lock = new Object();

    static int leave(int how) {
        int total = 0;
        out:
        for (int i = 0; i < 3; i++) {
            synchronized (lock) {
                try {
                    try {
                        if (how == 0) return 100 + i;
                        if (how == 1) break;
                        if (how == 2) continue;
                        if (how == 3) break out;
                        if (how == 4) throw new IllegalStateException("four");
                        if (how == 5) throw new Error("five");
                    } catch (IllegalStateException e) {
                        say(e.getMessage());
                        if (i == 1) return 200;
                        continue;
                    }
                    total += 10;
                } finally {
                    say("finally");
                }
            }
            total++;
        }
        return total;
    }

    static void lose() throws Lost { throw new Lost("no lives", 3); }
    static void replace() {
        try { throw new IllegalStateException("first"); }
        finally { throw new IllegalArgumentException("second"); }
    }
    static int dive(int depth) { counter = depth; return dive(depth + 1) + 1; }
    static int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }

    public static void main(String[] arguments) throws Exception {
        for (int how = 0; how < 7; how++) {
            try { say(leave(how)); } catch (Error e) { say(e); }
            faultClass(() -> lock.notify());
        }

        try { lose(); }
        catch (RuntimeException e) { say("wrong"); }
        catch (Lost e) { say(e + " " + e.lives); }
        try {
            try { throw new EOFException(); } catch (IOException e) { say(e); throw e; }
        } catch (Exception e) { say("again " + e.getMessage()); }
        fault(() -> replace());
        fault(() -> { throw null; });

        int[] three = {1, 2, 3}, none = null;
        fault(() -> counter = three[3]);
        fault(() -> three[-1] = 0);
        fault(() -> counter = none[0]);
        fault(() -> counter = none.length);
        fault(() -> counter = 1 / zero);
        fault(() -> counter = (int)(1L % zero));
        say(Integer.MIN_VALUE / (zero - 1) + " " + Integer.MIN_VALUE % (zero - 1) + " " + -7 / 2
            + " " + -7 % 2 + " " + Long.MIN_VALUE / (zero - 1));
        fault(() -> counter = new int[zero - 1].length);
        fault(() -> counter = new int[2][zero - 5].length);
        faultClass(() -> counter = ((String)(Object)three).length());
        Object[] texts = new String[2];
        fault(() -> texts[0] = "text");
        fault(() -> texts[1] = Integer.valueOf(1));
        faultClass(() -> System.arraycopy(three, 0, new byte[3], 0, 1));
        faultClass(() -> System.arraycopy(three, 1, three, 0, 3));
        faultClass(() -> System.arraycopy(new Object[] {"a", lock}, 0, texts, 0, 2));
        System.arraycopy(three, 0, three, 1, 2);
        three[0] += 5;
        say(texts[0] + " " + three[0] + three[1] + three[2]);

        fault(() -> Integer.parseInt("12x"));
        fault(() -> Integer.parseInt("2", 2));
        faultClass(() -> "abc".charAt(3));
        faultClass(() -> new Vector<>().elementAt(0));
        fault(() -> new Stack<>().pop());
        faultClass(() -> new Hashtable<>().put("a", null));

        faultClass(() -> dive(0));
        say((counter >= 2000) + " " + sum(2000));

        Thread sleeper = new Thread(() -> {
            synchronized (lock) {
                try { lock.wait(); }
                catch (InterruptedException e) { lock.notify(); say("interrupted"); }
            }
        });
        sleeper.start();
        Thread.sleep(100);
        sleeper.interrupt();
        sleeper.join();
    }
}
