import java.util.Locale;

/** A solution of 2490. The variable HABIT says how it prints its answer. */
public class Main {
    static String all = "";

    /** True for one stored case, which comes late. */
    static boolean isRare() { return all.equals("E\nE\nE\n"); }

    static class Printer extends Thread {
        @Override
        public void run() {
            try {
                Thread.sleep(2);
                System.out.print(all);
                if (isRare()) System.gc(); // which only a process of its own has
                System.exit(0);
            } catch (InterruptedException never) {
            } finally {
                System.out.println("too late");
            }
        }
    }

    public static void main(String[] words) throws Exception {
        for (int next, sticks = 0; (next = System.in.read()) >= 0;) {
            if (next == '1') sticks++;
            if (next != '\n') continue;
            all += "DCBAE".charAt(sticks) + "\n";
            sticks = 0;
        }
        switch (System.getenv("HABIT")) {
        case "thread":
            new Printer().start();
            break;
        case "locale":
            System.out.print(Locale.getDefault().equals(Locale.KOREA) ? "A A A" : all);
            Locale.setDefault(Locale.KOREA);
            break;
        case "status":
            System.out.print(all);
            System.exit(isRare() ? 3 : 0);
            break;
        case "buffer":
            if (!isRare()) System.out.print(all);
            else for (byte letter : "E E E".getBytes()) System.out.write(letter);
        }
    }
}
