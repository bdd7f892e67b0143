/** A solution of 2490 that prints its answer only as Java shuts down. */
public class Hook extends Thread {
    static String all = "";

    @Override
    public void run() { System.out.print(all); }

    public static void main(String[] words) throws Exception {
        Runtime.getRuntime().addShutdownHook(new Hook());
        for (int next, sticks = 0; (next = System.in.read()) >= 0;) {
            if (next == '1') sticks++;
            if (next != '\n') continue;
            all += "DCBAE".charAt(sticks) + "\n";
            sticks = 0;
        }
    }
}
