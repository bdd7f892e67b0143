import java.util.*;

/** The variable HABIT says how this ends. It names a shutdown hook, so it always runs alone. */
public class Alone {
    static int deep(int depth) { return deep(depth + 1) + 1; }

    /** Solves 2490. */
    static class Answer extends Thread {
        @Override
        public void run() {
            try {
                for (int next, sticks = 0; (next = System.in.read()) >= 0;) {
                    if (next == '1') sticks++;
                    if (next != '\n') continue;
                    System.out.println("DCBAE".charAt(sticks));
                    sticks = 0;
                }
            } catch (java.io.IOException never) {
            }
        }
    }

    static class FiveAndCrash extends Thread {
        @Override
        public void run() {
            System.out.println(5);
            System.out.println((new int[0])[0]);
        }
    }

    public static void main(String[] words) throws Exception {
        switch (System.getenv("HABIT")) {
        case "hook":
            Runtime.getRuntime().addShutdownHook(new Answer());
            break;
        case "thread":
            new FiveAndCrash().start();
            break;
        case "line":
            new StringTokenizer("").nextToken();
            break;
        case "memory":
            System.out.print(System.in.read() == '4' ? deep(0) : new long[1 << 28].length);
        }
    }
}
