package solver_tools;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/**
 * Records the steps that a copy of a Java solution runs, and the integers that its variables hold.
 * It knows nothing of any game. scripts/src/finding/variables/variables.h describes what it writes.
 */
public final class Follower {
	private static final int MOST_STEPS = 60000, MOST_VISITS = 20000, MOST_ITEMS = 20, DEEPEST = 8;
	private static final int LARGEST_INTEGER = 1000000000;

	/** A variable, or a part of one. */
	private static final class Node {
		final String shape, keys;
		final Map<Object, Node> parts = new LinkedHashMap<>(); // by index, key or field
		int number = -1; // of its path, once that is written
		int seen; // the last look at it
		Long value;
		Node sameList; // an earlier place of the list that it holds

		Node(String shape, String keys) {
			this.shape = shape;
			this.keys = keys;
		}
	}

	private static final Map<String, Node> nodes = new HashMap<>();
	private static final Map<String, Object> variables = new LinkedHashMap<>(); // or static fields
	private static final Set<Class<?>> entered = new HashSet<>();
	private static final Map<Class<?>, List<Field>> fields = new HashMap<>();
	private static final Map<Thread, Deque<Integer>> lines = new HashMap<>(); // one for each call

	// Of the variable in hand: the objects that we are inside, and the first place of each list.
	private static final Deque<Object> open = new ArrayDeque<>();
	private static final Map<Object, Node> lists = new IdentityHashMap<>();

	private static PrintWriter recording;
	private static int line, paths, looks, visits, steps, cutoffStep, timesLeft;

	private Follower() {}

	// == What the copy calls ==

	public static synchronized void enter(Class<?> owner) {
		if (recording == null)
			start();
		lines.putIfAbsent(Thread.currentThread(), new ArrayDeque<>());
		lines.get(Thread.currentThread()).push(line);
		if (!entered.add(owner))
			return;
		for (Field field : owner.getDeclaredFields()) {
			if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
				field.setAccessible(true);
				variables.put(owner.getName() + ":" + field.getName(), field);
			}
		}
	}

	/** The rest of the caller's line runs next. */
	public static synchronized void leave() {
		look();
		Deque<Integer> callers = lines.get(Thread.currentThread());
		int before = callers.pop();
		if (!callers.isEmpty())
			line = before;
	}

	/** A variable keeps its last object, even after its method has returned. */
	public static synchronized void watch(String name, Object object) {
		for (Object other : variables.values())
			if (other == object)
				return;
		variables.put(name, object);
	}

	public static synchronized void step(int number, int newLine) {
		look();
		line = newLine;
		recording.print("step\t" + line + "\t" + number + "\n");
		recording.flush();
		if (++steps == MOST_STEPS || (number == cutoffStep && --timesLeft == 0))
			Runtime.getRuntime().halt(0);
	}

	private static void start() {
		String[] cutoff = System.getenv("SOLVER_FOLLOW").split(" ");
		cutoffStep = Integer.parseInt(cutoff[0]);
		timesLeft = Integer.parseInt(cutoff[1]);
		try {
			recording = new PrintWriter("solver-recording", "UTF-8");
		} catch (IOException cause) {
			throw new UncheckedIOException(cause);
		}
		Runtime.getRuntime().addShutdownHook(new Thread() {
			@Override
			public void run() {
				finish();
			}
		});
	}

	private static synchronized void finish() {
		look();
		recording.print("end\n");
		recording.close();
	}

	// == Writing what has changed ==

	private static int numberOf(Node node) {
		if (node.number < 0) {
			node.number = paths++;
			recording.print("path\t" + node.shape + node.keys + "\n");
		}
		return node.number;
	}

	private static void update(Node node, Long value, Node sameList) {
		if (Objects.equals(value, node.value) && sameList == node.sameList)
			return;
		String change = "\t" + line + "\t" + numberOf(node);
		if (value != null)
			recording.print("set" + change + "\t" + value + "\n");
		else if (sameList != null)
			recording.print("share" + change + "\t" + numberOf(sameList) + "\n");
		else
			recording.print("unset" + change + "\n");
		node.value = value;
		node.sameList = sameList;
	}

	private static void unsetWhatIsGone(Node node) {
		if (node.seen != looks)
			update(node, null, null);
		for (Node part : node.parts.values())
			unsetWhatIsGone(part);
	}

	// == Walking the variables ==

	private static void look() {
		looks++;
		for (Map.Entry<String, Object> variable : variables.entrySet()) {
			if (!nodes.containsKey(variable.getKey()))
				nodes.put(variable.getKey(), new Node(variable.getKey(), ""));
			Node node = nodes.get(variable.getKey());
			Object value = variable.getValue();
			visits = 0;
			lists.clear();
			try {
				walk(node, value instanceof Field ? ((Field)value).get(null) : value);
				unsetWhatIsGone(node);
			} catch (IllegalAccessException | ConcurrentModificationException stale) {
				open.clear(); // as an old subList is
			}
		}
	}

	private static Long integerOf(Object value) {
		if (value instanceof Enum)
			return (long)((Enum<?>)value).ordinal();
		if (value instanceof Character)
			return (long)(Character)value;
		if (value instanceof Number && Math.abs(((Number)value).longValue()) <= LARGEST_INTEGER)
			return ((Number)value).longValue();
		return null;
	}

	private static void walk(Node node, Object value) throws IllegalAccessException {
		node.seen = looks;
		Long integer = integerOf(value);
		Node first = value instanceof Collection ? lists.putIfAbsent(value, node) : null;
		update(node, integer, first != null && first.shape.equals(node.shape) ? first : null);
		if (value == null || integer != null || open.size() == DEEPEST || ++visits > MOST_VISITS)
			return;
		for (Object outer : open)
			if (outer == value)
				return;
		open.push(value);
		walkParts(node, value);
		open.pop();
	}

	private static void walkParts(Node node, Object value) throws IllegalAccessException {
		if (value instanceof CharSequence)
			value = value.toString().toCharArray();
		if (value instanceof Collection)
			value = ((Collection<?>)value).toArray();
		if (value.getClass().isArray()) {
			for (int i = 0; i < Math.min(Array.getLength(value), MOST_ITEMS); i++)
				walk(partOf(node, i), Array.get(value, i));
		} else if (value instanceof Map) {
			for (Map.Entry<?, ?> entry : ((Map<?, ?>)value).entrySet())
				if (entry.getKey() instanceof Integer)
					walk(partOf(node, entry.getKey()), entry.getValue());
		} else {
			for (Field field : fieldsOf(value.getClass()))
				walk(partOf(node, field.getName()), field.get(value));
		}
	}

	private static Node partOf(Node whole, Object key) {
		Node part = whole.parts.get(key);
		if (part == null) {
			part = key instanceof String ? new Node(whole.shape + "." + key, whole.keys)
										 : new Node(whole.shape + "[#]", whole.keys + "\t" + key);
			whole.parts.put(key, part);
		}
		return part;
	}

	/** Of a class of the library, such as Point, only the public ones. */
	private static List<Field> fieldsOf(Class<?> type) {
		if (type == null)
			return Collections.emptyList();
		if (!fields.containsKey(type)) {
			List<Field> found = new ArrayList<>(fieldsOf(type.getSuperclass()));
			boolean isUsers = type.getClassLoader() == Follower.class.getClassLoader();
			for (Field field : type.getDeclaredFields()) {
				boolean isOpen = Modifier.isPublic(field.getModifiers() & type.getModifiers());
				if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic())
					continue;
				if (isUsers)
					field.setAccessible(true);
				if (isUsers || isOpen)
					found.add(field);
			}
			fields.put(type, found);
		}
		return fields.get(type);
	}
}
