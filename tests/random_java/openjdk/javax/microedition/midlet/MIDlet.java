package javax.microedition.midlet;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Paths;
import java.util.jar.JarFile;

/** As much of a MIDlet as a program needs that only computes and prints. */
public abstract class MIDlet {
    protected abstract void startApp() throws Exception;

    public final void notifyDestroyed() {
    }

    /** Runs the first MIDlet of each NAME.jar, and writes what it prints to NAME.expected. */
    public static void main(String[] jars) throws Exception {
        for (String jar : jars) {
            String name = jar.replaceFirst("jar$", "expected");
            URL[] path = {Paths.get(jar).toUri().toURL()};
            try (PrintStream out = new PrintStream(
                     new BufferedOutputStream(new FileOutputStream(name)), false, "UTF-8");
                 JarFile file = new JarFile(jar);
                 URLClassLoader loader = new URLClassLoader(path)) {
                System.setOut(out);
                String entry = file.getManifest().getMainAttributes().getValue("MIDlet-1");
                try {
                    Class<?> main = loader.loadClass(entry.split(",")[2].trim());
                    ((MIDlet) main.getConstructor().newInstance()).startApp();
                } catch (Throwable e) {
                    out.println("failed with " + e);
                }
            }
        }
    }
}
