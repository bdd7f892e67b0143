package solver_tools;

import java.io.*;

/**
 * Stands for java.lang.System under Host, and is loaded afresh for each case. Its name is just as
 * long. A solution that needs more of System fails here, and is then run alone.
 */
public final class Sys {
	public static InputStream in;
	public static PrintStream out, err;
	public static volatile Integer status; // that exit was given

	private static OutputStream outputFile;

	private Sys() {}

	/** The streams have buffers as Java's own have, and what is left in them is lost. */
	public static void open(InputStream input, OutputStream output, OutputStream errors)
		throws IOException {
		in = input;
		outputFile = output;
		out = new PrintStream(new BufferedOutputStream(output), true, "UTF-8");
		err = new PrintStream(new BufferedOutputStream(errors), true, "UTF-8");
	}

	/** What the solution prints while its stack unwinds would never have been printed. */
	public static synchronized void exit(int code) throws IOException {
		if (status == null)
			status = code;
		outputFile.close();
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
