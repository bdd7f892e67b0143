/* Judges the solver, or a solution, on each case in a folder. */
#include "cases.h"
#include "tally.h"
#include "task.h"

#include <string.h>

enum { MOST_ARGUMENTS = 64 };

/* Where the expected files of the project's own inputs are; "" for any other folder. */
static const char *twin_folder(void) { return text_option("twin"); }

static bool is_input(const char *name) {
	const char *base = strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
	const char *dot = strrchr(base, '.');
	return *twin_folder() ? strcmp(base, "options") != 0 : dot && strcmp(dot, ".in") == 0;
}

/* .ans comes first, since an editor leaves the last run's output in .out. */
static bool find_expected(const char *name, Path path) {
	static const char *const SUFFIXES[] = {".ans", ".out"};
	const char *folder = *twin_folder() ? twin_folder() : text_option("cases");
	if (*twin_folder() && is_file(join_path(path, folder, name)))
		return true;
	for (int i = 0; i < COUNT(SUFFIXES); i++) {
		snprintf(path, PATH_SIZE, "%s/%.*s%s", folder, stem_length(name), name, SUFFIXES[i]);
		if (is_file(path))
			return true;
	}
	return false;
}

/* Reads a word, quoted as in a shell, and returns what follows it. */
static const char *read_word(const char *at, Text *word, const char *path) {
	text_clear(word);
	while (*at && !strchr(" \t\n", *at)) {
		const char *close = strchr("'\"", *at) ? strchr(at + 1, *at) : NULL;
		if (strchr("'\"", *at) && !close)
			die("%s: a quote is not closed", path);
		at += *at == '\\' && at[1];
		text_put(word, close ? at + 1 : at, close ? (size_t)(close - at - 1) : 1);
		at = close ? close + 1 : at + 1;
	}
	return at;
}

static bool takes_value(const char *option) {
	return !strcmp(option, "--header") || !strcmp(option, "--problem") || !strcmp(option, "--case");
}

/* A folder's `options` file holds arguments for the solver, and comments. */
static void read_options(const char *input, List *options) {
	static Text text;
	static Text word;
	Path path;
	snprintf(path, sizeof path, "%.*s/options", (int)(strrchr(input, '/') - input), input);
	if (!is_file(path))
		return;
	load_tidied(path, &text);
	bool is_value = false;
	for (const char *at = text_of(&text); *(at += strspn(at, " \t\n"));) {
		if (*at == '#' || starts_with(at, "//")) {
			at = next_line(at);
			continue;
		}
		at = read_word(at, &word, path);
		const char *argument = text_of(&word);
		if (!is_value && (argument[0] != '-' || argument[strspn(argument, "-")] == '\0'))
			die("%s: '%s' is no option of the solver's; the file may not name an input", path,
				argument);
		if (options->count == MOST_ARGUMENTS)
			die("%s: too many options", path);
		is_value = !is_value && takes_value(argument);
		list_add(options, argument);
	}
}

/* An expected file may end with the solver's message, and then the solver must exit 1. */
static void try_solver(const char *input, Trial *trial, Comparison comparison) {
	List options = {0};
	read_options(input, &options);
	const char *command[MOST_ARGUMENTS + 4] = {
		task.solver, "--header", task.game ? task.rules.header : "grid"};
	for (int i = 0; i < options.count; i++)
		command[3 + i] = options.item[i];

	run_trial(trial, command, input, NULL);
	list_free(&options);
	text_put(&trial->output, text_of(&trial->errors), trial->errors.length);

	const char *expected = text_of(&trial->expected);
	Run run = trial->run;
	if (run.ending == EXITED && run.code == 2)
		die("the options for %s are wrong: %.*s", input,
			(int)strcspn(text_of(&trial->errors), "\n"), text_of(&trial->errors));
	if (run.ending == EXITED && run.code == 1 &&
		(starts_with(expected, "solver: ") || strstr(expected, "\nsolver: ")))
		run.code = 0;
	trial->verdict = verdict_of(run, comparison, text_of(&trial->output), expected);
}

/* False if the input has no expected file. */
static bool judge_file(const char *name) {
	static Trial trial;
	Path input;
	Path expected;
	if (!find_expected(name, expected)) {
		fprintf(stderr, "%s: ", script_name);
		print_name(stderr, name);
		fputs(" has no expected file\n", stderr);
		return false;
	}
	load_file(join_path(input, text_option("cases"), name), &trial.input);
	load_tidied(expected, &trial.expected);
	const Comparison comparison = task.game ? task.game->comparison : BY_WORDS;
	if (task.command)
		try_solution(&trial, comparison);
	else
		try_solver(input, &trial, comparison == BY_LINES ? BY_LINES : BY_WORDS);
	tally_case(name, &trial);
	return true;
}

int judge_folder_command(void) {
	static List files;
	list_files(text_option("cases"), &files);
	int judged = 0;
	int unpaired = 0;
	for (int i = 0; i < files.count; i++) {
		if (!is_input(files.item[i]))
			continue;
		if (judge_file(files.item[i]))
			judged++;
		else
			unpaired++;
	}

	if (judged + unpaired == 0)
		die("no cases in %s: it needs NAME.in, with NAME.ans or NAME.out", text_option("cases"));
	if (judged == 0)
		die("no input in %s has an expected file", text_option("cases"));
	const int status = finish_tally();
	if (status == 0 && unpaired > 0)
		die("%d not judged, for want of an expected file", unpaired);
	return status;
}
