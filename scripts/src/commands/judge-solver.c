/* Judges the solver itself. */
#include "commands.h"

/* == A folder's options == */

#define BLANKS " \t\n"

/* Reads a word, quoted as in a shell, and returns what follows it. */
static const char *read_word(const char *at, Text *word, const char *path) {
	text_clear(word);
	while (*at && !strchr(BLANKS, *at)) {
		if (*at == '\'' || *at == '"') {
			const char *start = at + 1;
			const char *close = strchr(start, *at);
			if (!close)
				die("%s: a quote is not closed", path);
			text_put(word, start, (size_t)(close - start));
			at = close + 1;
			continue;
		}
		const bool is_escape = at[0] == '\\' && at[1] != '\0';
		if (is_escape)
			at++;
		text_put(word, at, 1);
		at++;
	}
	return at;
}

static bool takes_value(const char *option) {
	return equals(option, "--header") || equals(option, "--problem") || equals(option, "--case") ||
		equals(option, "--lang");
}

/* True for a word with a dash first, and more than dashes. */
static bool is_option(const char *word) {
	const size_t dashes = strspn(word, "-");
	return dashes > 0 && word[dashes] != '\0';
}

/* A folder's `options` file holds arguments for the solver, and comments. */
static void add_folder_options(const char *folder, List *command) {
	const char *path = join_path(folder, "options");
	if (!is_file(path))
		return;
	Text text = {0};
	Text word = {0};
	load_file(path, &text);
	tidy(&text);
	bool is_value = false;
	const char *at = text_of(&text);
	while (*at) {
		if (strchr(BLANKS, *at)) {
			at++;
			continue;
		}
		if (*at == '#' || starts_with(at, "//")) {
			at = next_line(at);
			continue;
		}
		at = read_word(at, &word, path);
		const char *argument = kept("%s", text_of(&word));
		if (!is_value && !is_option(argument))
			die("%s: '%s' is no option of the solver's; the file may not name an input", path,
				argument);
		is_value = !is_value && takes_value(argument);
		list_add(command, argument);
	}
	text_free(&text);
	text_free(&word);
}

/* == Verdicts == */

/* A golden file gets just its folder's options, as in `make test`, unless the user gives more. */
static List command_for(const Options *options, const Input *input) {
	List command = {0};
	list_add(&command, solver_path());
	if (!input->is_golden || options->problem || *options->rules)
		list_add_all(&command, (const char *[]){"--header", input->task.variant.header, NULL});
	add_folder_options(folder_of(real_path(input->path)), &command);
	return command;
}

/* Its output is followed by its message. An expected file may end with one, and then the solver
 * must exit 1. */
static void run_on_file(const Options *options, const Input *input, Setup setup, Run *run) {
	setup.input = input->path;
	setup.output = scratch_path("output");
	setup.errors = scratch_path("errors");
	run->result = run_alone(command_for(options, input).item, setup);
	load_file(setup.output, &run->output);
	load_file(setup.errors, &run->errors);
	text_put(&run->output, text_of(&run->errors), run->errors.length);

	const char *expected = text_of(&run->expected);
	const int status = run->result.ending == EXITED ? run->result.code : NONE;
	if (status == BAD_USAGE_STATUS)
		die("the options for %s are wrong: %s", setup.input, first_line(text_of(&run->errors)));
	const bool expects_message =
		starts_with(expected, "solver: ") || strstr(expected, "\nsolver: ");
	if (status == BAD_INPUT_STATUS && expects_message)
		run->result.code = 0;
}

static void compare_every_byte(const char *answers, Run *run) {
	load_file(answers, &run->expected);
	const bool is_same = run->expected.length == run->output.length &&
		equals(text_of(&run->expected), text_of(&run->output));
	run->prints_more = false;
	if (ends_normally(run))
		run->verdict = is_same ? AC : WA;
}

/* Cases that were solved in one run share its time. */
void judge_solver(const Options *options, const Limits *limits, const Group *group, Run *run) {
	const Input *input = group->input;
	const Setup setup = {.output = SYSTEM.null_device,
		.errors = SYSTEM.null_device,
		.seconds = limits->seconds,
		.megabytes = limits->megabytes};
	if (input->is_whole) {
		run_on_file(options, input, setup, run);
	} else {
		text_copy(&run->output, &group->solved);
		text_clear(&run->errors);
		run->result = (Result){.seconds = input->solving.seconds / (double)input->count,
			.peak_kb = input->solving.peak_kb};
		apply_limits(&setup, &run->result);
	}
	if (!input->is_golden)
		tidy(&run->output);
	run->wants_every_word = true;
	judge_run(run);
	if (input->is_golden)
		compare_every_byte(input->answers, run);
}
