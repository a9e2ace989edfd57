import java.io.*;
import java.util.*;

public class Subclasses {
    static void say(Object text) { System.out.println(text); }
    interface Code { void run() throws Exception; }
    static void faultClass(Code code) {
        try { code.run(); say("nothing"); } catch (Throwable e) { say(e.getClass().getName()); }
    }
    static void fault(Code code) {
        try { code.run(); say("nothing"); } catch (Throwable e) { say(e); }
    }

    static class Dice extends Random {
        int throwCount;
        Dice() { super(42); }
        protected int next(int bits) { throwCount++; return super.next(bits) / 2; }
    }
    static class Counter extends InputStream {
        int next, end;
        boolean breaks;
        Counter(int end, boolean breaks) { this.end = end; this.breaks = breaks; }
        public int read() throws IOException {
            if (next == end && breaks) throw new IOException("broken");
            return next == end ? -1 : next++;
        }
        public void close() { say("closed"); }
    }
    static class Cipher extends ByteArrayInputStream {
        Cipher(byte[] bytes) { super(bytes); }
        public int read() { int c = super.read(); return c < 0 ? c : c ^ 1; }
    }
    static class Log extends OutputStream {
        StringBuffer text = new StringBuffer();
        public void write(int value) throws IOException {
            if (value == '!') throw new IOException("full");
            text.append(value & 255).append(' ');
        }
        public void flush() { text.append("flush "); }
    }
    static class Doubler extends ByteArrayOutputStream {
        public void write(int value) { super.write(value); super.write(value); }
    }
    static class Scores extends Hashtable<Object, Object> {
        int best = 9;
    }
    static class Worker extends Thread {
        int id = 7;
        public void run() { say("worker " + ((Worker)Thread.currentThread()).id); }
    }

    public static void main(String[] arguments) throws Exception {
        Dice dice = new Dice();
        say(dice.nextInt(10));
        say(dice.nextLong());
        say(dice.throwCount + " " + ((Object)dice instanceof Random));

        DataInputStream in = new DataInputStream(new Counter(20, false));
        say(in.readUTF().length());
        say(in.readInt());
        say(in.skipBytes(3));
        byte[] bytes = new byte[8];
        in.readFully(bytes);
        say(bytes[7] + " " + in.available() + " " + in.markSupported());
        fault(() -> in.readLong());
        fault(() -> in.reset());
        in.close();
        Counter broken = new Counter(3, true);
        say(broken.read(bytes));
        fault(() -> new DataInputStream(broken).readByte());
        fault(() -> new InputStreamReader(broken).read());

        Cipher cipher = new Cipher(new byte[] {2, 4, 6, 8});
        say(new DataInputStream(cipher).readUnsignedByte());
        say(cipher.read(bytes, 1, 2) + " " + bytes[1] + " " + cipher.available());

        Log log = new Log();
        DataOutputStream out = new DataOutputStream(log);
        out.writeShort(258);
        out.writeUTF("ab");
        out.flush();
        fault(() -> out.writeByte('!'));
        PrintStream printer = new PrintStream(log);
        printer.print("!");
        say(printer.checkError() + " " + log.text);
        Doubler doubler = new Doubler();
        new DataOutputStream(doubler).writeByte('a');
        doubler.write(new byte[] {'b', 'c'});
        say(doubler.toString());

        DataInputStream fromNull = new DataInputStream(null);
        DataOutputStream toNull = new DataOutputStream(null);
        faultClass(() -> fromNull.readInt());
        faultClass(() -> fromNull.readFully(bytes));
        faultClass(() -> fromNull.close());
        faultClass(() -> toNull.writeInt(1));
        fault(() -> "abc".charAt(5));
        fault(() -> new Vector<Object>().elementAt(2));
        fault(() -> Float.parseFloat("x"));

        Scores scores = new Scores();
        scores.put("me", "you");
        Vector<Object> all = new Vector<>();
        all.addElement(scores);
        say(((Scores)all.elementAt(0)).best + " " + ((Hashtable<?, ?>)all.elementAt(0)).get("me") + " "
            + all.contains(scores) + " " + all + " " + all.elementAt(0).getClass().getName());

        Worker worker = new Worker();
        worker.start();
        worker.join();
        say((Object)worker instanceof Runnable);
    }
}
