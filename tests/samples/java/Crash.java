/** The variable HABIT says how this crashes. */
public class Crash extends Thread {
    static int deep(int depth) { return deep(depth + 1) + 1; }

    @Override
    public void run() {
        System.out.println(5);
        System.out.println((new int[0])[0]);
    }

    public static void main(String[] words) throws Exception {
        switch (System.getenv("HABIT")) {
        case "thread":
            new Crash().start();
            break;
        case "line":
            new java.util.StringTokenizer("").nextToken();
            break;
        case "memory":
            System.out.print(System.in.read() == '4' ? deep(0) : new long[1 << 28].length);
        }
    }
}
