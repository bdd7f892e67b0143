package solver_tools;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;

/**
 * Runs a solution on many cases, with its classes loaded afresh for each: Host MAIN FOLDER COUNT
 * SECONDS. scripts/src/running/hosting.c describes the folder, and what this prints.
 */
public final class Host {
	/** It has the host's own class path, and puts Sys in the place of System. */
	private static final class Loader extends ClassLoader {
		Loader() { super(Host.class.getClassLoader().getParent()); }

		@Override
		protected URL findResource(String name) {
			return Host.class.getClassLoader().getResource(name);
		}

		@Override
		protected Class<?> findClass(String name) throws ClassNotFoundException {
			try {
				Path file = Paths.get(findResource(name.replace('.', '/') + ".class").toURI());
				String code = new String(Files.readAllBytes(file), StandardCharsets.ISO_8859_1);
				if (!name.equals(Sys.class.getName()))
					code = code.replace("\0\20java/lang/System", "\0\20solver_tools/Sys");
				byte[] bytes = code.getBytes(StandardCharsets.ISO_8859_1);
				return defineClass(name, bytes, 0, bytes.length);
			} catch (IOException | URISyntaxException | NullPointerException cause) {
				throw new ClassNotFoundException(name, cause);
			}
		}
	}

	/** All the threads of one case. */
	private static final class Threads extends ThreadGroup implements Runnable {
		private final Method main;
		private final Field status;
		private volatile boolean hasCrashed;

		Threads(Method main, Field status) {
			super("main");
			this.main = main;
			this.status = status;
		}

		@Override
		public void run() {
			try {
				main.invoke(null, (Object) new String[0]);
			} catch (ReflectiveOperationException cause) {
				uncaughtException(Thread.currentThread(), cause);
			}
		}

		@Override
		public void uncaughtException(Thread thread, Throwable cause) {
			try {
				hasCrashed |= status.get(null) == null;
			} catch (IllegalAccessException never) {
				hasCrashed = true;
			}
		}

		/** No thread may live on into the next case. A daemon might, so it ends the host. */
		boolean endsWell() throws InterruptedException, IllegalAccessException {
			new Thread(this, this, "main").start();
			for (Thread[] live = new Thread[1]; enumerate(live) > 0; live[0].join())
				if (live[0].isDaemon())
					System.exit(1);
			return !hasCrashed && (status.get(null) == null || status.get(null).equals(0));
		}
	}

	private Host() {}

	private static boolean endsWell(String mainClass, String files) throws Exception {
		try (InputStream in = new BufferedInputStream(new FileInputStream(files + ".in"));
			 OutputStream out = new FileOutputStream(files + ".out");
			 OutputStream err = new FileOutputStream(files + ".err")) {
			Loader loader = new Loader();
			Class<?> system = loader.loadClass(Sys.class.getName());
			system.getMethod("open", InputStream.class, OutputStream.class, OutputStream.class)
				.invoke(null, in, out, err);
			Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
			main.setAccessible(true);
			return new Threads(main, system.getField("status")).endsWell();
		}
	}

	public static void main(String[] words) throws Exception {
		long deadline = System.nanoTime() + (long)(Double.parseDouble(words[3]) * 1e9);
		for (int i = 0; i < Integer.parseInt(words[2]); i++) {
			System.out.println(
				endsWell(words[0].replace('/', '.'), words[1] + "/" + i) ? "+" : "-");
			if (System.nanoTime() > deadline)
				return;
		}
	}
}
