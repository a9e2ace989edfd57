package com.example;

import java.io.*;
import java.util.*;
import javax.bluetooth.*;
import javax.microedition.io.*;
import javax.microedition.lcdui.*;
import javax.microedition.media.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.payment.*;
import javax.microedition.rms.*;
import javax.microedition.sensor.SensorManager;

/** Prints what the library answers where C and Java differ most. */
public class Library extends MIDlet {
    enum Suit { CLUBS, HEARTS }

    static class Own extends StringItem {
        Own() { super("own", null); }
    }

    static class Forgery implements DataInput {
        public boolean readBoolean() { return false; }
        public byte readByte() { return 0; }
        public char readChar() { return 0; }
        public double readDouble() { return 0; }
        public float readFloat() { return 0; }
        public void readFully(byte[] b) {}
        public void readFully(byte[] b, int offset, int length) {}
        public int readInt() { return 7; }
        public long readLong() { return 0; }
        public short readShort() { return 0; }
        public int readUnsignedByte() { return 0; }
        public int readUnsignedShort() { return 0; }
        public String readUTF() { return null; }
        public int skipBytes(int n) { return 0; }
    }

    static boolean isReady;

    static void say(String what, Object answer) {
        System.out.println(what + ": " + answer);
    }

    void objects() throws Exception {
        say("display", Display.getDisplay(this).getClass().getName());
        say("builder", new StringBuilder("a").append((CharSequence) "b").getClass().getName());
        say("boxes", (Integer.valueOf(127) == Integer.valueOf(127)) + " "
            + (Long.valueOf(128) == Long.valueOf(128)));
        say("equals", "a".equals(new byte[] {'a'}) + " " + new Date(1).equals("1"));
        say("enum", Suit.valueOf("HEARTS").ordinal() + " " + Suit.values()[0]);
        say("by name", Class.forName("java.util.Stack").newInstance() instanceof Stack);
        int[] numbers = {1}, copy = numbers.clone();
        numbers[0] = 2;
        say("clone", copy[0]);
        Alert alert = new Alert(null, null, null, AlertType.ERROR);
        say("type", (alert.getType() == AlertType.ERROR) + " " + new Alert(null).getType());
        say("list", Manager.getSupportedProtocols(null).getClass().getName());
        say("items", new Form(null, new Own[] {new Own()}).get(0) instanceof Own);
        say("near", (char) getClass().getResourceAsStream("near.txt").read());
        say("far", getClass().getResourceAsStream("/near.txt"));
        try {
            DataInputStream.readUTF(new Forgery());
        } catch (ClassCastException e) {
            say("forgery", ((DataInput) new Forgery()).readInt());
        }
    }

    void listeners() throws Exception {
        RecordStore store = RecordStore.openRecordStore("s", true);
        for (byte i = 1; i <= 3; i++)
            store.addRecord(new byte[] {i}, 0, 1);
        final int unwanted = store.getNumRecords();
        RecordEnumeration records = store.enumerateRecords(new RecordFilter() {
            public boolean matches(byte[] record) { return record[0] != unwanted; }
        }, new RecordComparator() {
            public int compare(byte[] a, byte[] b) { return b[0] - a[0]; }
        }, false);
        say("records", records.nextRecordId() + " of " + records.numRecords());
    }

    void threads() throws Exception {
        new Thread(new Runnable() {
            public void run() { isReady = true; }
        }) {
            public void run() {
                say("thread", "the override, then its Runnable");
                super.run();
            }
        }.start();
        long before = System.currentTimeMillis();
        while (!isReady) {}
        say("waited", System.currentTimeMillis() - before);
    }

    void noSignal() throws Exception {
        String[] places = {"http://example.invalid/", "sms://1", "file:///a", "btspp://1:1",
            SensorManager.findSensors("acceleration", "user")[0].getUrl()};
        for (int i = 0; i < places.length; i++) {
            try {
                ((StreamConnection) Connector.open(places[i])).close();
            } catch (ConnectionNotFoundException e) {
                say("no connection", i);
            }
        }
        try {
            HttpConnection http = places.length > 0 ? null : (HttpConnection) Connector.open("");
            http.setRequestProperty("a", "b");
            say("answer", http.getResponseCode());
        } catch (NullPointerException e) {
            say("http", e.getMessage());
        }
        try {
            say("place", "at " + ((HttpConnection) null).getURL());
        } catch (NullPointerException e) {
            say("place", "nowhere");
        }
        try {
            LocalDevice.getLocalDevice().getDiscoveryAgent();
        } catch (BluetoothStateException e) {
            say("bluetooth", e.getMessage());
        }
        try {
            new TransactionModule(this).process(1, "life", "one more");
        } catch (TransactionModuleException e) {
            say("payment", e.getMessage());
        }
        say("sensors", SensorManager.findSensors("temperature", null).length);
        say("roots", javax.microedition.io.file.FileSystemRegistry.listRoots().hasMoreElements());
        say("siemens", com.siemens.mp.media.Manager.createPlayer("device://tone").getState());
    }

    static int parse(String text) {
        int number = Integer.parseInt(text);
        say("parsed", number);
        return number;
    }

    protected void startApp() {
        try {
            objects();
            listeners();
            threads();
            noSignal();
            parse("x");
        } catch (Exception e) {
            e.printStackTrace();
        }
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
