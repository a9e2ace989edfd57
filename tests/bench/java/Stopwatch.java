import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Scanner;

/** For each line "KERNEL STEPS" that it reads, prints the result and its own thread's CPU time. */
public class Stopwatch {
    public static void main(String[] arguments) throws Exception {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        for (Scanner in = new Scanner(System.in); in.hasNext();) {
            String name = in.next();
            int steps = in.nextInt();
            long start = clock.getCurrentThreadCpuTime();
            int result = Kernel.run(name, steps);
            System.out.println(result + " " + (clock.getCurrentThreadCpuTime() - start));
        }
    }
}
