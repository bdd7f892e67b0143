package solver_tools;

import java.io.InputStream;
import java.io.PrintStream;

/**
 * Stands for java.lang.System under Host, and is loaded afresh for each case. Its name is just as
 * long. A solution that needs more of System fails here, and is then run alone.
 */
public final class Sys {
	public static InputStream in;
	public static PrintStream out, err;
	public static volatile Integer status; // that exit was given

	private static PrintStream firstOut;

	private Sys() {}

	public static void open(InputStream input, PrintStream output, PrintStream errors) {
		in = input;
		out = firstOut = output;
		err = errors;
	}

	/** What the solution prints while its stack unwinds would never have been printed. */
	public static synchronized void exit(int code) {
		if (status == null)
			status = code;
		firstOut.close();
		throw new Error("exit");
	}

	public static void setIn(InputStream input) { in = input; }

	public static void setOut(PrintStream output) { out = output; }

	public static void arraycopy(Object from, int start, Object to, int place, int length) {
		System.arraycopy(from, start, to, place, length);
	}

	public static long currentTimeMillis() { return System.currentTimeMillis(); }

	public static long nanoTime() { return System.nanoTime(); }

	public static String lineSeparator() { return System.lineSeparator(); }

	public static String getProperty(String name) { return System.getProperty(name); }

	public static String getenv(String name) { return System.getenv(name); }
}
