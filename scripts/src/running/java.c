/* The row for Java, whose files must be named for their classes. */
#include "../system/files.h"
#include "../system/speech.h"
#include "languages.h"

#include <string.h>

/* `others` are more words for javac. */
static bool compile_as(const Program *program, const char *name, const List *others) {
	const char *file = kept("%s.java", name);
	List command = {0};
	save_string(join_path(program->workshop, file), text_of(&program->source));
	list_add(&command, need_tool(program, "javac"));
	list_add_words(&command, "-encoding UTF-8 -d classes -cp classes");
	list_add_all(&command, others->item);
	list_add(&command, file);
	return try_step(program, &command);
}

/* From javac's raw diagnostics, which are the same in every language. NULL if the name is right. */
static const char *wanted_name(void) {
	const char *complaint = strstr(last_step_said(), "class.public.should.be.in.file: ");
	if (!complaint)
		return NULL;
	const char *end = complaint + line_length(complaint);
	const char *start = end;
	while (start[-1] != ' ')
		start--;
	return kept("%.*s", (int)(end - start), start);
}

/* Copies the Java files beside the source that `user` names, or with no `user` all of them. */
static void add_siblings(const Program *program, const char *name, const char *user, List *words) {
	List siblings = {0};
	list_folder(folder_of(program->original), &siblings);
	list_sort(&siblings);
	for (int i = 0; i < siblings.count; i++) {
		const char *file = siblings.item[i];
		const bool is_own = equals(file, base_of(program->original)) || equals(stem_of(file), name);
		if (!ends_with(file, ".java") || is_own || list_has(words, file) ||
			(user && !strstr(user, stem_of(file))))
			continue;
		Text source = {0};
		load_source(join_path(folder_of(program->original), file), &source);
		save_string(join_path(program->workshop, file), text_of(&source));
		list_add(words, file);
		if (user)
			add_siblings(program, name, text_of(&source), words);
		text_free(&source);
	}
}

/* The source's folder and those above it, one of which is the root of its packages. */
static const char *source_path(const Program *program) {
	List folders = {0};
	for (const char *folder = program->original; folders.count < 6 && strchr(folder, '/');) {
		folder = folder_of(folder);
		list_add(&folders, folder);
	}
	return list_joined(&folders, SYSTEM.list_gap);
}

static bool compile_with(const Program *program, const char *name, const char *user) {
	List words = {0};
	list_add_all(&words, (const char *[]){"-sourcepath", source_path(program), NULL});
	add_siblings(program, name, user, &words);
	return compile_as(program, name, &words);
}

/* Returns the name of the file that it was built from. It is first built alone, since another
 * solution beside it may hold a class of the same name as one that it imports. */
static const char *compile_java(const Program *program) {
	List raw = {0};
	list_add(&raw, "-XDrawDiagnostics");
	if (compile_as(program, "Main", &raw))
		return "Main";
	const char *name = wanted_name() ? wanted_name() : "Main";
	if ((!equals(name, "Main") && compile_as(program, name, &raw)) ||
		compile_with(program, name, text_of(&program->source)) || compile_with(program, name, NULL))
		return name;
	compile_with(program, name, text_of(&program->source)); /* for its words */
	cannot_build(program);
}

static bool holds_bytes(const Text *text, const char *bytes, size_t length) {
	for (size_t at = 0; at + length <= text->length; at++)
		if (memcmp(text->bytes + at, bytes, length) == 0)
			return true;
	return false;
}

/* A class file lists each name that it uses, after a tag and a length. The class most likely to
 * have the main method wins; from Java 25 that needs neither `static` nor arguments. */
static const char *find_main_class(const Program *program, const char *name) {
	static const char MAIN[] = "\001\000\004main";
	static const char ARGUMENTS[] = "([Ljava/lang/String;)V";
	static Text bytes;
	const char *folder = join_path(program->workshop, "classes");
	const List files = list_files(folder);
	const char *best = NULL;
	int best_score = 0;
	for (int i = 0; i < files.count; i++) {
		load_file(join_path(folder, files.item[i]), &bytes);
		if (!holds_bytes(&bytes, MAIN, sizeof MAIN - 1))
			continue;
		const char *file = kept("%s.java", name); /* a class names the file that it came from */
		const int score = 1 + equals(stem_of(base_of(files.item[i])), name) +
			2 * holds_bytes(&bytes, ARGUMENTS, strlen(ARGUMENTS)) +
			4 * holds_bytes(&bytes, file, strlen(file));
		if (score > best_score) {
			best = stem_of(files.item[i]);
			best_score = score;
		}
	}
	if (!best)
		die("%s has no main method", program->original);
	return best;
}

/* Every flag here is one that Java 8 knows from its first release. */
void build_java(Program *program) {
	give_children_utf8(); /* for a class named in Hangul */
	make_folders(join_path(program->workshop, "classes"));
	const char *main_class = find_main_class(program, compile_java(program));
	list_add(&program->command, need_tool(program, "java"));
	list_add_words(&program->command,
		"-DONLINE_JUDGE=1 -Duser.language=en -Duser.country=US -Dfile.encoding=UTF-8 -Xss256m "
		"-XX:+UseSerialGC -XX:-UsePerfData");
	if (program->megabytes > 0)
		list_add_words(&program->command,
			kept("-Xms%dm -Xmx%ldm", program->megabytes < 16 ? 2 : 8, program->megabytes));
	list_add_all(&program->command,
		(const char *[]){"-cp", join_path(program->workshop, "classes"), main_class, NULL});
}
