#include "languages.h"

#include "../base/base.h"
#include "../system/system.h"
#include "source.h"

#include <string.h>

extern const Language C_LANGUAGE, CPP_LANGUAGE, PYTHON, JAVA, JAVASCRIPT;

const Language *const LANGUAGES[] = {&C_LANGUAGE, &CPP_LANGUAGE, &PYTHON, &JAVA, &JAVASCRIPT, NULL};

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
	list_add(&program->command, found);
	list_add_all(&program->command, words + 1);
}

/* The last part of a path that a user typed, which may have this system's own marks in it. */
static const char *name_as_typed(const char *path) {
	while (strpbrk(path, SYSTEM.folder_marks))
		path = strpbrk(path, SYSTEM.folder_marks) + 1;
	return path;
}

void prepare_program(Program *program, const char *const *words, long megabytes) {
	if (!words || !words[0])
		die("name a solution after --; see --help");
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
	program->workshop = scratch_path("build/1/2/3/4/5/6"); /* a header may be in ../.. */
	program->megabytes = megabytes;
	program->flags = "";
	if (!make_folders(program->workshop))
		die("cannot make a scratch folder");
	load_source(program->original, &program->source);
	program->language->build(program);
}
