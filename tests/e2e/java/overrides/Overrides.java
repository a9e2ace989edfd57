import java.io.*;
import java.util.*;
import javax.microedition.midlet.MIDlet;

/** Subclasses of the library's classes, whose overrides are called by it or through a base type. */
public class Overrides extends MIDlet {
    static int asked;

    static void say(Object text) { System.out.println(text); }
    static String pair(int first, String second) { return first + " " + second; }

    static class Plain extends Exception {
        Plain(String message) { super(message); }
    }

    static class Coded extends Plain {
        Coded() { super("stored"); }
        public String getMessage() { return super.getMessage() + " " + ++asked; }
    }

    static class Framed extends Coded {
        public String toString() { return "[" + super.toString() + "]"; }
    }

    static class Silent extends IOException {
        Silent() { super("hidden"); }
        public String getMessage() { return null; }
    }

    static class Broken extends RuntimeException {
        public String getMessage() { throw new IllegalStateException("no message"); }
    }

    static class Endless extends Error {
        public String getMessage() { return toString(); }
    }

    static void exceptions() {
        Throwable[] all = {new Plain("plain"), new Coded(), new Framed(), new Silent(),
                           new Exception("library")};
        for (int i = 0; i < all.length; i++) {
            say(all[i]);
            say(all[i].getMessage() + ", " + all[i].toString() + ", " + all[i]);
        }
        say(pair(asked, all[1].toString()));
        int before = asked;
        all[1].printStackTrace();
        say("" + (asked > before));
        try {
            say(new Broken());
        } catch (IllegalStateException e) {
            say(e);
        }
        try {
            say(new Endless());
        } catch (StackOverflowError e) {
            say("too deep");
        }
    }

    static class Bag extends Vector {
        public void addElement(Object item) { if (!contains(item)) super.addElement(item); }
        public String toString() { return "bag " + super.toString(); }
    }

    static class Pile extends Stack {
        public Object pop() { return empty() ? "nothing" : super.pop(); }
    }

    static class Defaults extends Hashtable {
        public Object get(Object key) { return containsKey(key) ? super.get(key) : "default"; }
    }

    static class Day extends Date {
        Day() { super(5); }
        public long getTime() { return super.getTime() + 1; }
        public boolean equals(Object other) { return other instanceof Day; }
        public String toString() { return "day"; }
    }

    static class Loaded extends Random {
        public int nextInt(int n) { return n - 1; }
    }

    static void collections() {
        Vector bag = new Bag();
        bag.addElement(new Day());
        bag.addElement(new Day());
        Stack pile = new Pile();
        pile.push(bag);
        say(pile + " " + pile.pop() + " " + pile.pop());
        Hashtable table = new Defaults();
        table.put("a", "b");
        say(table.get("a") + " " + table.get("c") + " " + table);
        Date date = new Day();
        Random random = new Loaded();
        say(date.getTime() + " " + random.nextInt(6));
    }

    static class Sink extends ByteArrayOutputStream {
        public byte[] toByteArray() { return new byte[size() + 1]; }
        public String toString() { return "sink " + super.toString(); }
    }

    static class Upper extends InputStreamReader {
        Upper(InputStream in) { super(in); }
        public int read() throws IOException { return super.read() - 32; }
    }

    static class Marked extends OutputStreamWriter {
        Marked(OutputStream out) { super(out); }
        public void write(String text) throws IOException { super.write("<" + text + ">"); }
    }

    static class Twice extends DataOutputStream {
        Twice(OutputStream out) { super(out); }
        public void write(int value) throws IOException { super.write(value); super.write(value); }
    }

    static void streams() throws IOException {
        ByteArrayOutputStream sink = new Sink();
        DataOutput data = new Twice(sink);
        data.write('x');
        Writer writer = new Marked(sink);
        writer.write("y");
        writer.flush();
        say(sink + " " + sink.toByteArray().length);
        Reader reader = new Upper(new ByteArrayInputStream(new byte[] {'a'}));
        say("" + (char)reader.read());
    }

    static class Worker extends Thread {
        public void start() { say("starting"); super.start(); }
        public void run() { say("running"); }
    }

    static class Task extends TimerTask {
        public void run() { say("task"); }
        public boolean cancel() { say("cancelling"); return super.cancel(); }
    }

    static void threads() throws InterruptedException {
        Thread worker = new Worker();
        worker.start();
        worker.join();
        TimerTask task = new Task();
        ((Runnable)task).run();
        say("" + task.cancel());
    }

    protected void startApp() {
        try {
            exceptions();
            collections();
            streams();
            threads();
        } catch (Exception e) {
            say("wrongly " + e);
        }
        say("end");
        notifyDestroyed();
    }

    protected void pauseApp() {}
    protected void destroyApp(boolean unconditional) {}
}
