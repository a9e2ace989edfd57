import java.lang.ref.WeakReference;
import java.util.*;

public class Objects {
    static void say(Object text) { System.out.println(text); }
    interface Code { void run() throws Exception; }
    static void faultClass(Code code) {
        try { code.run(); say("nothing"); } catch (Throwable e) { say(e.getClass().getName()); }
    }

    interface Named { String name(); }
    interface Pet extends Named { }
    static abstract class Animal {
        static { say("Animal is ready, with " + ((Animal)new Parrot()).legs() + " legs"); }
        int legs() { return 4; }
    }
    static class Bird extends Animal implements Pet {
        static { say("Bird is ready"); }
        int age = 1;
        int legs() { return 2; }
        public String name() { return "bird " + age; }
        public boolean equals(Object other) { return other instanceof Bird && ((Bird)other).age == age; }
        public int hashCode() { return age % 3; }
        public String toString() { return name(); }
    }
    static class Parrot extends Bird {
        public String toString() { return "loud " + super.toString(); }
    }
    static class Broken {
        static int value = 1 / Integer.parseInt("0");
    }
    static Bird bird(int age) { Bird bird = new Bird(); bird.age = age; return bird; }

    static void classes() throws Exception {
        say("before " + Broken.class);
        Object parrot = Class.forName("Objects$Parrot").newInstance();
        say(parrot + " " + ((Animal)parrot).legs() + " " + ((Named)parrot).name());
        say((parrot instanceof Animal) + " " + (parrot instanceof Named) + " "
            + (bird(1) instanceof Parrot) + " " + ((Object)null instanceof Bird));
        faultClass(() -> say((Parrot)bird(1)));
        faultClass(() -> Class.forName("Absent"));
        faultClass(() -> Animal.class.newInstance());
        try { say(Broken.value); } catch (Error e) { say("failed"); }
        faultClass(() -> say(Broken.value));

        Object[] all = {"text", new int[1], new byte[1][1], new boolean[1], new char[1], new short[1],
            new long[1], new float[1], new double[1], new String[1], new Bird[1][1], new Object(),
            new Vector<>(), new Stack<>(), new StringBuffer(), Thread.currentThread(), Bird.class};
        for (Object each : all)
            say(each.getClass().getName() + " " + (each instanceof Object[]) + " "
                + (each instanceof Named[][]) + " " + (each instanceof Vector));
        say(Named.class + " " + Class.forName("[[I") + " " + Animal.class.isAssignableFrom(Parrot.class)
            + " " + Parrot.class.isAssignableFrom(Animal.class) + " " + all.getClass().isArray());
        Object plain = new Object();
        say(plain.toString().equals("java.lang.Object@" + Integer.toHexString(plain.hashCode())));
    }

    static void boxes() {
        Object[] all = {new Boolean(true), new Byte((byte)1), new Short((short)1), new Character('\1'),
            new Integer(1), new Long(1), new Float(1), new Double(1), new Long(-5000000000L),
            new Float(-0.0), new Float(0), new Double(Double.NaN), new Double(Double.NaN),
            Double.valueOf("1e21"), new Character('\u00e9'), new Boolean(false), new Integer(1)};
        Vector<Object> vector = new Vector<>(Arrays.asList(all));
        for (Object each : all)
            say(each.getClass().getName() + " " + each + " " + each.hashCode() + " " + vector.indexOf(each));
        say((all[4] == all[16]) + " " + (Boolean.TRUE == Boolean.TRUE) + " " + (all[0] == Boolean.TRUE)
            + " " + new Double(1e21).intValue() + " " + new Float(-2.5).longValue());
    }

    static void text() {
        String ab = "a".concat("b"), copy = new String(ab);
        say((ab == "ab") + " " + (ab.intern() == copy.intern()) + " " + (ab == copy) + " "
            + ab.equals(copy) + " " + (ab.trim() == ab) + " " + (ab.substring(0) == ab) + " "
            + (String.valueOf(1) == "1"));
        String odd = "\0\u00e9".concat(String.valueOf('\ud83d')).concat(String.valueOf('\ude00'));
        say(odd.length() + " " + odd.hashCode() + " " + odd.substring(1) + " " + (int)odd.substring(3).charAt(0));
        StringBuffer buffer = new StringBuffer("x");
        String before = buffer.toString();
        buffer.append(bird(7)).insert(0, (Object)null).append(new Long(5));
        say(before + " " + buffer);
    }

    static void collections() {
        Vector<Object> vector = new Vector<>();
        Hashtable<Object, Object> table = new Hashtable<>();
        for (int i = 0; i < 5; i++) {
            vector.addElement(bird(i));
            table.put(bird(i % 4), new Integer(i));
        }
        vector.addElement(null);
        vector.addElement("text");
        say(vector.removeElement(bird(2)) + " " + vector.indexOf(null) + " "
            + vector.contains("te".concat("xt")) + " " + vector);
        say(table.get(bird(0)) + " " + table.remove(bird(3)) + " " + table.contains(new Integer(1))
            + " " + table.containsKey("text") + " " + table);
        for (int i = 0; i < 40; i++)
            table.put(i % 2 == 0 ? (Object)("key" + i) : (Object)new Long(i * 1000003L), new Date(i).hashCode());
        say(table);
        say(new Date(5).equals(new Date(5)) + " " + new Date(5).equals("5"));
        WeakReference<Object> weak = new WeakReference<>(vector);
        say(weak.get() == vector);
        weak.clear();
        say(weak.get());
    }

    public static void main(String[] arguments) throws Exception {
        classes();
        boxes();
        text();
        collections();
    }
}
