/* Java, whose files must be named for their classes. */
#include "../running.h"
#include "../source/source.h"

enum { MOST_PACKAGE_FOLDERS = 6 };

static bool run_javac(const Program *program, const char *output, const List *words) {
	List command = {0};
	make_folders(join_path(program->build_folder, output));
	list_add(&command, need_tool(program, "javac"));
	/* javac starts sooner with these. */
	list_add_words(&command, "-J-XX:+IgnoreUnrecognizedVMOptions -J-XX:TieredStopAtLevel=1");
	/* The last flag keeps each string of a sum as a constant of its own. */
	list_add_words(&command, kept("-encoding UTF-8 -d %s -XDstringConcat=inline", output));
	list_add_all(&command, words->item);
	return try_step(program, &command);
}

/* `others` are more words for javac. It is slow to start, so any host is built now too. */
static bool compile_as(const Program *program, const char *name, const List *others) {
	const char *file = kept("%s.java", name);
	List words = {0};
	save_for_compiler(program, file, text_of(&program->source));
	list_add_all(&words, others->item);
	list_add(&words, file);
	if (program->wants_host)
		list_add_words(&words, ".starters/Host.java .starters/Sys.java");
	return run_javac(program, "classes", &words);
}

/* A file must be named for its public class. */
static const char *name_file(const char *source) {
	const Tokens tokens = read_tokens(source);
	bool is_public = false;
	for (int at = 0; at < tokens.count; at = tokens.item[at].next) {
		if (is_one_of(&tokens.item[at], "public"))
			is_public = true;
		else if (is_one_of(&tokens.item[at], "{ ;"))
			is_public = false;
		else if (is_public && is_one_of(&tokens.item[at], "class enum interface record"))
			return tokens.item[at + 1].text;
	}
	return "Main";
}

/* == The user's other files ==
 * javac gets copies in UTF-8, whatever they were saved in. */

/* The source's folder and those above it, one of which is the root of its packages. */
static List list_roots(const Program *program) {
	List folders = {0};
	const char *folder = program->original;
	while (folders.count < MOST_PACKAGE_FOLDERS && strchr(folder, '/')) {
		folder = folder_of(folder);
		list_add(&folders, folder);
	}
	return folders;
}

/* The user's file or folder at that path from the root of the packages, or NULL. */
static const char *find_from_root(const Program *program, const char *path) {
	const List roots = list_roots(program);
	for (int i = 0; i < roots.count; i++)
		if (kind_of_path(join_path(roots.item[i], path)) != MISSING)
			return join_path(roots.item[i], path);
	return NULL;
}

static List list_classes(const char *folder) {
	List names = {0};
	List classes = {0};
	list_folder(folder, &names);
	list_sort(&names);
	for (int i = 0; i < names.count; i++)
		if (ends_with(names.item[i], ".java") && !equals(names.item[i], "module-info.java"))
			list_add(&classes, names.item[i]);
	return classes;
}

/* Returns its code. */
static const char *copy_class(const Program *program, const char *original, const char *copy) {
	Text source = {0};
	load_source(original, &source);
	save_for_compiler(program, copy, text_of(&source));
	return text_kept(&source);
}

static void copy_named_packages(const Program *program, const char *code);

static void copy_package(const Program *program, const char *package) {
	const char *folder = find_from_root(program, package);
	const List classes = folder ? list_classes(folder) : (List){0};
	for (int i = 0; i < classes.count; i++) {
		const char *copy = join_path(package, classes.item[i]);
		if (!is_file(join_path(program->build_folder, copy)))
			copy_named_packages(
				program, copy_class(program, join_path(folder, classes.item[i]), copy));
	}
}

/* A package is named before a dot, in an import or in the code: "a.b.C" may name a and a/b. */
static void copy_named_packages(const Program *program, const char *code) {
	const Tokens tokens = read_tokens(code);
	const char *package = NULL;
	for (int at = 0; at < tokens.count; at++) {
		const Token *token = &tokens.item[at];
		if (token->kind == WORD && starts_with(token[1].text, ".")) {
			package = package ? join_path(package, token->text) : token->text;
			copy_package(program, package);
			at++;
		} else {
			package = NULL;
		}
	}
}

/* Copies the Java files beside the source that `user` names, or with no `user` all of them. */
static void add_siblings(const Program *program, const char *name, const char *user, List *words) {
	const char *folder = folder_of(program->original);
	const List siblings = list_classes(folder);
	for (int i = 0; i < siblings.count; i++) {
		const char *file = siblings.item[i];
		const bool is_own = equals(file, base_of(program->original)) || equals(stem_of(file), name);
		const bool is_wanted = !user || strstr(user, stem_of(file));
		if (!is_wanted || is_own || list_has(words, file))
			continue;
		const char *code = copy_class(program, join_path(folder, file), file);
		list_add(words, file);
		copy_named_packages(program, code);
		if (user)
			add_siblings(program, name, code, words);
	}
}

/* Compiles it with the user's other files. `user` is as in add_siblings. */
static bool compile_with(const Program *program, const char *name, const char *user) {
	const List roots = list_roots(program);
	const char *path = kept(".%s%s", SYSTEM.list_gap, list_joined(&roots, SYSTEM.list_gap));
	List words = {0};
	/* On the class path, unlike the source path, a module-info.java is not looked at. */
	list_add_all(&words, (const char *[]){"-Xprefer:source", "-cp", path, NULL});
	copy_named_packages(program, text_of(&program->source));
	add_siblings(program, name, user, &words);
	return compile_as(program, name, &words);
}

/* Returns the name of the file that it was built from. It is first built alone, since another
 * solution beside it may hold a class of the same name as one that it imports. */
static const char *compile_java(const Program *program) {
	const char *name = name_file(text_of(&program->source));
	List alone = {0};
	list_add_words(&alone, "-cp classes");
	if (compile_as(program, name, &alone))
		return name;
	if (compile_with(program, name, text_of(&program->source)))
		return name;
	const char *errors = last_step_said(); /* these say the most */
	if (compile_with(program, name, NULL))
		return name;
	cannot_build(program, errors);
}

/* == A class file's constants ==
 * The format is in chapter 4.4 of the Java Virtual Machine Specification. */

typedef struct {
	List names; /* all of its text: the names of classes, methods and types, and the strings */
	List strings; /* those that the code has as values */
} ClassFile;

enum { COUNT_OFFSET = 8, POOL_OFFSET = 10 };
enum { LEAST_ENTRY_BYTES = 3 };

enum {
	UTF8_TAG = 1,
	INTEGER_TAG = 3,
	FLOAT_TAG = 4,
	LONG_TAG = 5,
	DOUBLE_TAG = 6,
	CLASS_TAG = 7,
	STRING_TAG = 8,
	FIELD_TAG = 9,
	METHOD_TAG = 10,
	INTERFACE_METHOD_TAG = 11,
	NAME_AND_TYPE_TAG = 12,
	METHOD_HANDLE_TAG = 15,
	METHOD_TYPE_TAG = 16,
	DYNAMIC_TAG = 17,
	INVOKE_DYNAMIC_TAG = 18,
	MODULE_TAG = 19,
	PACKAGE_TAG = 20
};

/* The bytes of an entry after its tag. For UTF8_TAG these are a length, and the text follows. */
static const unsigned char SIZES[] = {[UTF8_TAG] = 2,
	[INTEGER_TAG] = 4,
	[FLOAT_TAG] = 4,
	[LONG_TAG] = 8,
	[DOUBLE_TAG] = 8,
	[CLASS_TAG] = 2,
	[STRING_TAG] = 2,
	[FIELD_TAG] = 4,
	[METHOD_TAG] = 4,
	[INTERFACE_METHOD_TAG] = 4,
	[NAME_AND_TYPE_TAG] = 4,
	[METHOD_HANDLE_TAG] = 3,
	[METHOD_TYPE_TAG] = 2,
	[DYNAMIC_TAG] = 4,
	[INVOKE_DYNAMIC_TAG] = 4,
	[MODULE_TAG] = 2,
	[PACKAGE_TAG] = 2};

/* 0 past the end. */
static int two_bytes_at(const Text *file, size_t at) {
	if (at + 2 > file->length)
		return 0;
	const int high = (unsigned char)file->bytes[at];
	const int low = (unsigned char)file->bytes[at + 1];
	return (high << CHAR_BIT) | low;
}

static ClassFile read_class_file(const char *path) {
	Text file = {0};
	ClassFile result = {0};
	load_file(path, &file);
	const int count = two_bytes_at(&file, COUNT_OFFSET);
	const char **texts = allocate(count, sizeof *texts);
	bool *is_string = allocate(count, sizeof *is_string);
	size_t at = POOL_OFFSET;
	int index = 1;
	while (index < count && at + LEAST_ENTRY_BYTES <= file.length) {
		const int tag = (unsigned char)file.bytes[at];
		const int value = two_bytes_at(&file, at + 1);
		if (tag >= COUNT(SIZES))
			break;
		at += 1U + SIZES[tag];
		if (tag == UTF8_TAG) {
			texts[index] = kept("%.*s", value, file.bytes + at);
			at += (size_t)value;
		}
		if (tag == STRING_TAG && value < count)
			is_string[value] = true;
		const bool takes_two_places = tag == LONG_TAG || tag == DOUBLE_TAG;
		index += takes_two_places ? 2 : 1;
	}
	for (int i = 1; i < count; i++) {
		if (texts[i])
			list_add(&result.names, texts[i]);
		if (texts[i] && is_string[i])
			list_add(&result.strings, texts[i]);
	}
	text_free(&file);
	return result;
}

/* == What was built == */

/* How likely a class is to be the one to run. From Java 25 `main` needs no arguments. */
static int rate_as_main(const ClassFile *class_file, const char *path, const char *name) {
	enum { HAS_MAIN = 1, IS_NAMED_SO = 1, TAKES_ARGUMENTS = 2, IS_FROM_THE_SOURCE = 4 };
	if (!list_has(&class_file->names, "main"))
		return 0;
	int score = HAS_MAIN;
	if (equals(stem_of(base_of(path)), name))
		score += IS_NAMED_SO;
	if (list_has(&class_file->names, "([Ljava/lang/String;)V"))
		score += TAKES_ARGUMENTS;
	if (list_has(&class_file->names, kept("%s.java", name)))
		score += IS_FROM_THE_SOURCE;
	return score;
}

/* Returns the main class, with '/' in its name, and adds the constants of every class to `all`. */
static const char *read_classes(const Program *program, const char *name, ClassFile *all) {
	const char *folder = join_path(program->build_folder, "classes");
	const List files = list_files(folder);
	const char *best = NULL;
	int best_score = 0;
	for (int i = 0; i < files.count; i++) {
		if (starts_with(files.item[i], "solver_tools/"))
			continue;
		const ClassFile class_file = read_class_file(join_path(folder, files.item[i]));
		list_add_all(&all->names, class_file.names.item);
		list_add_all(&all->strings, class_file.strings.item);
		const int score = rate_as_main(&class_file, files.item[i], name);
		if (score > best_score) {
			best = stem_of(files.item[i]);
			best_score = score;
		}
	}
	if (!best)
		die("%s has no main method", program->original);
	return best;
}

/* True if some name has one of these words in it. */
static bool has_name_with(const ClassFile *all, const char *parts) {
	List wanted = {0};
	list_add_words(&wanted, parts);
	for (int i = 0; i < all->names.count; i++)
		for (int part = 0; part < wanted.count; part++)
			if (strstr(all->names.item[i], wanted.item[part]))
				return true;
	return false;
}

/* The way up from the source's folder to the root of its packages. */
static const char *package_root(const char *main_class) {
	const char *root = ".";
	for (const char *slash = strchr(main_class, '/'); slash; slash = strchr(slash + 1, '/'))
		root = join_path(root, "..");
	return root;
}

/* A resource is named from its class's package, or with a '/' first from the root. */
static void add_constants(Program *program, const ClassFile *all, const char *main_class) {
	const bool has_resources = has_name_with(all, "Resource");
	const bool has_files = has_stand_ins() ||
		has_name_with(all, "java/io/File java/nio/file RandomAccessFile PrintWriter");
	if (!has_resources && !has_files)
		return;
	for (int i = 0; i < all->strings.count; i++) {
		const char *string = all->strings.item[i];
		if (!has_resources) {
			add_constant(program, string);
			continue;
		}
		string += strspn(string, "/");
		add_constant(program, string);
		add_constant(program, join_path(package_root(main_class), string));
		add_constant(program, join_path(folder_of(main_class), string));
	}
}

/* Endless recursion must fill the stack before it reaches the memory limit. Without reserved pages,
 * Java does not walk the whole stack when it overflows, which takes five times the stack's size. */
static void add_memory_flags(List *command, long megabytes) {
	enum { SMALL_LIMIT = 16, SMALL_FIRST_HEAP = 2, USUAL_FIRST_HEAP = 8 }; /* in megabytes */
	long stack = thread_stack_megabytes();
	if (megabytes > 0 && megabytes < 2 * stack)
		stack = (megabytes + 1) / 2;
	list_add(command, kept("-Xss%ldm", stack));
	list_add_words(command, "-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0");
	if (megabytes > 0) {
		const int first_heap = megabytes < SMALL_LIMIT ? SMALL_FIRST_HEAP : USUAL_FIRST_HEAP;
		list_add_words(command, kept("-Xms%dm -Xmx%ldm", first_heap, megabytes));
	}
}

/* A host loads the user's classes afresh for each case, so the optimising JIT seldom pays. */
#define HOST "-XX:TieredStopAtLevel=1 solver_tools.Host"

/* `runner` is HOST, or is empty. */
static List command_for(const Program *program, const char *class_path, const char *runner) {
	List command = {0};
	list_add(&command, need_tool(program, "java"));
	list_add_words(&command,
		"-DONLINE_JUDGE=1 -DBOJ=1 -Duser.language=en -Duser.country=US -Dfile.encoding=UTF-8 "
		"-Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -XX:+UseSerialGC -XX:-UsePerfData");
	add_memory_flags(&command, program->megabytes);
	list_add_all(&command, (const char *[]){"-cp", class_path, NULL});
	list_add_words(&command, runner);
	list_add(&command, program->main_class);
	return command;
}

static void build_java(Program *program) {
	copy_own_folder("starters", join_path(program->build_folder, ".starters"));
	give_children_utf8(); /* for a class named in Hangul */
	ClassFile all = {0};
	const char *name = compile_java(program);
	const char *main_class = read_classes(program, name, &all);
	program->built_as = kept("%s.java", name);
	add_constants(program, &all, main_class);

	List class_path = {0};
	list_add_all(&class_path,
		(const char *[]){
			join_path(program->build_folder, "classes"), package_root(main_class), ".", NULL});
	program->class_path = list_joined(&class_path, SYSTEM.list_gap);
	program->main_class = main_class;
	program->command[USUAL_BUILD] = command_for(program, program->class_path, "");
	const bool needs_whole_process = has_name_with(&all, "ShutdownHook FileDescriptor");
	if (program->wants_host && !needs_whole_process)
		program->command[HOSTED_BUILD] = command_for(program, program->class_path, HOST);
}

static void build_followed(Program *program) {
	const char *copy = join_path("copy", program->built_as);
	save_for_compiler(program, copy, make_followed_java(text_of(&program->source)));
	List words = {0};
	list_add_all(&words, (const char *[]){"-cp", "classes", ".starters/Follower.java", copy, NULL});
	const char *class_path =
		kept("%s/followed%s%s", program->build_folder, SYSTEM.list_gap, program->class_path);
	if (run_javac(program, "followed", &words))
		program->command[FOLLOWED_BUILD] = command_for(program, class_path, "");
}

/* == A crash == */

/* As in "at model.Game.play(Game.java:27)". The user's classes are those that were built. */
static SourceLine read_frame(const Program *program, const char *line) {
	const char *bracket = strchr(line, '(');
	const char *colon = bracket ? strchr(bracket, ':') : NULL;
	if (!starts_with(line, "\tat ") || !colon)
		return (SourceLine){0};
	const char *method = kept("%.*s", (int)(bracket - line), line) + strlen("\tat ");
	const char *class_name = folder_of(replaced(method, ".", "/"));
	if (!is_file(kept("%s/classes/%s.class", program->build_folder, class_name)))
		return (SourceLine){0};
	const char *file = kept("%.*s", (int)(colon - bracket - 1), bracket + 1);
	const char *package = folder_of(class_name);
	if (!equals(package, folder_of(program->main_class))) {
		const char *path = find_from_root(program, join_path(package, file));
		return find_source_line(program, path ? path : file, colon + 1);
	}
	return find_source_line(
		program, equals(file, program->built_as) ? program->original : file, colon + 1);
}

static SourceLine find_fault(const Program *program, const char *errors) {
	return find_frame_after_exception(program, errors, read_frame);
}

const Language JAVA = {
	.suffixes = {".java"},
	.build = {build_java, [FOLLOWED_BUILD] = build_followed},
	.find_fault = find_fault,
	.printing = "System.err.printf(\"FORMAT%n\", VALUES);",
	.unwanted_variables = "_JAVA_OPTIONS", /* it would override our flags */
	.cannot_run = {"Main method not found", "Main method is not static",
		"Could not find or load main class", "Could not create the Java Virtual Machine",
		"Error occurred during initialization of VM", "UnsupportedClassVersionError",
		"ClassNotFoundException"},
	.heap_is_full = "OutOfMemoryError",
};
