// Lets solver-tools test your yut game. Copy this file to your source folder, above your packages.
// Change the four lines that are marked FILL IN, and then run:
//
//     solver-tools stress --problem yutnori --own-names -- Check.java
//
// Players and pieces count from 0 here. What your game prints goes to standard error.

import java.io.*;
import java.util.*;

public class Check {
	static final String UNFILLED =
		"fill in the lines marked FILL IN: start, play, station and turn";

	/** Makes a new game, on a board with 4, 5 or 6 sides. Keep it in a static field. */
	static void start(int sides, int players, int pieces) throws Exception {
		throw new Error(UNFILLED); // FILL IN
	}

	/**
	 * The player whose turn it is throws 1 to 5 steps, or -1 for a back-do, and moves that piece.
	 * Do all that your window does for a move: stack, capture, and pass the turn if it is over.
	 * A back-do with no piece on the board names one that waits: spend the throw, and move nothing.
	 */
	static void play(int steps, int piece) throws Exception {
		throw new Error(UNFILLED); // FILL IN
	}

	/** "start" for a waiting piece, "end" for a finished one, or else your name for its station. */
	static Object station(int player, int piece) throws Exception {
		throw new Error(UNFILLED); // FILL IN
	}

	/** The player whose turn it is. */
	static int turn() throws Exception {
		throw new Error(UNFILLED); // FILL IN
	}

	// The next three are needed only with the option that each names.

	/** The player throws, and keeps the result for later in this turn. */
	static void hold(int steps) throws Exception { throw new Error("--holds needs this line"); }

	/** The player moves a piece by a result that was kept. */
	static void use(int steps, int piece) throws Exception {
		throw new Error("--holds needs this line");
	}

	/** The next move passes up its short cut. */
	static void chooseLongWay() throws Exception { throw new Error("forks=free needs this line"); }

	// Nothing below needs a change.

	static final List<String> THROWS = Arrays.asList("backdo", "do", "gae", "geol", "yut", "mo");

	static int playerCount, pieceCount, throwCount;

	static int setting(List<String> header, String key, int usual) {
		for (String word : header)
			if (word.startsWith(key + "="))
				return Integer.parseInt(word.substring(key.length() + 1));
		return usual;
	}

	static String nameStation(int player, int piece) throws Exception {
		Object station = station(player, piece);
		String name = Arrays.deepToString(new Object[] {station}); // it may be an array
		if (name.endsWith("@" + Integer.toHexString(Objects.hashCode(station)) + "]"))
			throw new Error("station gave an object with no toString; give its number or name");
		return name.replaceAll("^\\[+|\\]+$", "").replaceAll("[\\s,=]+", "_");
	}

	static List<String> stationsOf(int player) throws Exception {
		List<String> names = new ArrayList<>();
		for (int piece = 0; piece < pieceCount; piece++)
			names.add(nameStation(player, piece));
		return names;
	}

	/** pieceCount if all have finished. */
	static int firstUnfinishedPiece(int player) throws Exception {
		int piece = 0;
		while (piece < pieceCount && nameStation(player, piece).equals("end"))
			piece++;
		return piece;
	}

	/** A player, or -1. */
	static int findWinner() throws Exception {
		for (int player = 0; player < playerCount; player++)
			if (firstUnfinishedPiece(player) == pieceCount)
				return player;
		return -1;
	}

	/** As in "gae 1", "gae 1 long", "mo hold" or "use mo 1". A void back-do names no piece. */
	static void playEntry(List<String> entry) throws Exception {
		boolean isUse = entry.get(0).equals("use");
		List<String> words = entry.subList(isUse ? 1 : 0, entry.size());
		if (!THROWS.contains(words.get(0)))
			throw new Error("this adapter cannot play: " + String.join(" ", entry));
		int steps = words.get(0).equals("backdo") ? -1 : THROWS.indexOf(words.get(0));
		if (!isUse)
			throwCount++;
		if (words.contains("hold")) {
			hold(steps);
			return;
		}
		int piece =
			words.size() > 1 ? Integer.parseInt(words.get(1)) - 1 : firstUnfinishedPiece(turn());
		if (words.contains("long"))
			chooseLongWay();
		if (isUse)
			use(steps, piece);
		else
			play(steps, piece);
	}

	static String answer() throws Exception {
		int winner = findWinner();
		StringJoiner line = new StringJoiner(" ");
		line.add(winner < 0 ? "winner=none" : "winner=" + (winner + 1));
		line.add("throws=" + throwCount);
		line.add(winner < 0 ? "next=" + (turn() + 1) : "next=none");
		for (int player = 0; player < playerCount; player++)
			line.add("p" + (player + 1) + "=" + String.join(",", stationsOf(player)));
		return line.toString();
	}

	/** Reads one game in the form that `solver --plain` prints: a header, and then its entries. */
	public static void main(String[] arguments) throws Exception {
		PrintStream output = System.out;
		System.setOut(System.err);
		List<String> header = new ArrayList<>();
		List<List<String>> entries = new ArrayList<>();
		BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
		for (String line = input.readLine(); line != null; line = input.readLine()) {
			List<String> words = Arrays.asList(line.trim().split("\\s+"));
			if (header.isEmpty() && words.get(0).equals("yutnori"))
				header = words;
			else if (!words.get(0).isEmpty())
				entries.add(words);
		}
		playerCount = setting(header, "players", 2);
		pieceCount = setting(header, "pieces", 4);
		start(setting(header, "sides", 4), playerCount, pieceCount);
		for (List<String> entry : entries)
			if (findWinner() < 0)
				playEntry(entry);
		output.println(answer());
		System.exit(0); // a window would keep Java running
	}
}
