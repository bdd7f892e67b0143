/* The table of languages, and all that must go through it. */
#include "running.h"

extern const Language C_LANGUAGE, CPP_LANGUAGE, PYTHON, JAVA, JAVASCRIPT;

static const Language *const LANGUAGES[] = {
	&C_LANGUAGE, &CPP_LANGUAGE, &PYTHON, &JAVA, &JAVASCRIPT, NULL};

const Language *language_of(const char *path) {
	for (const Language *const *language = LANGUAGES; *language; language++)
		for (const char *const *suffix = (*language)->suffixes; *suffix; suffix++)
			if (ends_with(path, *suffix))
				return *language;
	return NULL;
}

const char *list_suffixes(void) {
	List suffixes = {0};
	for (const Language *const *language = LANGUAGES; *language; language++)
		list_add(&suffixes, (*language)->suffixes[0]);
	return list_joined(&suffixes, ", ");
}

/* == From the user's words to a program == */

/* On PATH, or else where the user is. */
static const char *find_command(const char *name) {
	const char *found = find_program(name);
	if (found || is_absolute(name))
		return found;
	return find_program(join_path(".", name));
}

static void prepare_command(Program *program, const char *const *words) {
	const char *found = find_command(words[0]);
	const bool starts_with_source = !found && language_of(words[0]); /* then more words follow */
	if (starts_with_source && words[1][0] == '-')
		die("the order of the arguments is wrong: options such as %s go before the solution, %s",
			words[1], words[0]);
	if (starts_with_source && language_of(words[1]))
		die("give one source file after --, not several; a solution finds its own modules by "
			"itself. To test several solutions, run the command once for each");
	if (!found)
		die("cannot run '%s': give one source file (%s), or for another language its command, as "
			"in: -- ruby main.rb",
			words[0], list_suffixes());
	list_add(&program->command[USUAL_BUILD], found);
	list_add_all(&program->command[USUAL_BUILD], words + 1);
}

/* The last part of a path that a user typed, which may have this system's own marks in it. */
static const char *name_as_typed(const char *path) {
	while (strpbrk(path, SYSTEM.folder_marks))
		path = strpbrk(path, SYSTEM.folder_marks) + 1;
	return path;
}

/* A command may start any language's runtime. */
static void unset_unwanted_variables(void) {
	List names = {0};
	list_add_words(&names, "FORCE_COLOR NO_COLOR CLICOLOR_FORCE");
	for (const Language *const *language = LANGUAGES; *language; language++)
		if ((*language)->unwanted_variables)
			list_add_words(&names, (*language)->unwanted_variables);
	for (int i = 0; i < names.count; i++)
		set_variable(names.item[i], NULL);
}

void prepare_program(Program *program, const char *const *words, long megabytes) {
	if (!words || !words[0])
		die("name a solution after --; see --help");
	unset_unwanted_variables();
	const bool is_one_source = language_of(words[0]) && !words[1];
	if (!is_one_source) {
		prepare_command(program, words);
		return;
	}
	if (!is_file(words[0]))
		die("no such file: %s", words[0]);
	program->language = language_of(words[0]);
	program->original = real_path(words[0]);
	program->name = name_as_typed(words[0]);
	program->built_as = program->name;
	program->build_folder = scratch_path("build");
	for (int depth = 1; depth <= FOLDER_DEPTH; depth++)
		program->build_folder = kept("%s/%d", program->build_folder, depth);
	program->megabytes = megabytes;
	program->flags = "";
	if (!make_folders(program->build_folder))
		die("cannot make a scratch folder");
	set_variable("ONLINE_JUDGE", "1");
	set_variable("BOJ", "1");
	set_variable("TMPDIR", program->build_folder); /* a compiler that is stopped leaves files */
	load_source(program->original, &program->source);
	program->language->build[USUAL_BUILD](program);
}

bool has_build(Program *program, Build build) {
	if (!program->is_tried[build] && program->language && program->language->build[build])
		program->language->build[build](program);
	program->is_tried[build] = true;
	return program->command[build].count > 0;
}

/* == What the machine, and not the solution, is to blame for == */

enum { NOT_FOUND_STATUS = 127 }; /* of a shell, of env and of the loader */

/* The whole line in which the mark stands, or NULL. */
static const char *line_with(const char *stream, const char *mark) {
	const char *found = strstr(stream, mark);
	if (!found)
		return NULL;
	return first_line(start_of_line(stream, found));
}

/* Java says on standard output that it cannot start. A complaint that the solution caught, and
 * printed before it failed in another way, does not count. */
static const char *find_runtime_complaint(const Run *run) {
	const char *errors = text_of(&run->errors);
	const char *exception = find_exception(errors);
	const char *since = errors;
	if (exception)
		since = start_of_line(errors, exception);
	for (const Language *const *language = LANGUAGES; *language; language++) {
		for (const char *const *mark = (*language)->cannot_run; *mark; mark++) {
			const char *line = line_with(since, *mark);
			if (!line && !exception)
				line = line_with(text_of(&run->output), *mark);
			if (line)
				return line;
		}
	}
	return NULL;
}

const char *find_machine_fault(const Run *run) {
	const Result *result = &run->result;
	if (run->verdict != RE)
		return NULL;
	if (result->ending == CRASHED && means_missing_library(result->code))
		return said(
			"a DLL that it needs is missing, or does not fit (%s)", describe_crash(result->code));
	if (result->ending == EXITED && result->code == NOT_FOUND_STATUS) {
		const char *line = line_with(text_of(&run->errors), "not found");
		if (!line)
			line = line_with(text_of(&run->errors), "No such file");
		if (line)
			return line;
	}
	return find_runtime_complaint(run);
}

void check_machine(const Run *failure) {
	/* A full disk must not pass for a wrong answer. */
	static const char BLOCK[1 << 13];
	save_file(scratch_path("spare"), BLOCK, sizeof BLOCK);
	remove_path(scratch_path("spare"));
	if (find_machine_fault(failure))
		die("cannot run the solution here: %s", find_machine_fault(failure));
}

bool ran_out_of_heap(const Run *run) {
	for (const Language *const *language = LANGUAGES; *language; language++) {
		const char *mark = (*language)->heap_is_full;
		if (mark && strstr(text_of(&run->errors), mark))
			return run->result.code != 0 || run->result.ending == LOST_A_THREAD;
	}
	return false;
}
