/* Judges the solver, or a solution, on each case in a folder. */
#include "../base/base.h"
#include "../games/games.h"
#include "../running/running.h"
#include "../system/system.h"
#include "judging.h"

#include <string.h>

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

/* An expected file may end with the solver's message, and then the solver must exit 1. */
static void try_solver(const Judging *judging, const char *input, Run *run) {
	List command = {0};
	list_add_all(
		&command, (const char *[]){solver_path(), "--header", judging->task.variant.header, NULL});
	if (starts_with(text_of(&run->expected), "#1 ")) /* as a contest's sample_output.txt does */
		list_add(&command, "--numbered");
	add_folder_options(folder_of(input), &command);
	const Setup setup = {.input = input,
		.output = scratch_path("output"),
		.errors = scratch_path("errors"),
		.seconds = judging->limits.seconds,
		.megabytes = judging->limits.megabytes};
	run->result = run_alone(command.item, setup);
	load_output(run, setup.output);
	load_errors(run, setup.errors);
	text_add(&run->output, "%s", text_of(&run->errors));

	const char *expected = text_of(&run->expected);
	const int status = run->result.ending == EXITED ? run->result.code : NONE;
	if (status == BAD_USAGE_STATUS)
		die("the options for %s are wrong: %.*s", input, line_length(text_of(&run->errors)),
			text_of(&run->errors));
	const bool expects_message =
		starts_with(expected, "solver: ") || strstr(expected, "\nsolver: ");
	if (status == BAD_INPUT_STATUS && expects_message)
		run->result.code = 0;
	run->wants_every_word = true;
	judge_run(run);
}

static void load_pair(const Judging *judging, const Pairs *pairs, int index, Run *run) {
	run->game = judging->task.game;
	load_for_judging(join_path(pairs->folder, pairs->names.item[index]), &run->input);
	drop_byte_order_mark(&run->input);
	load_for_judging(pairs->answers.item[index], &run->expected);
	tidy(&run->expected);
}

static void meet_on_pairs(Judging *judging, const Pairs *pairs) {
	Runs *cases = allocate(1, sizeof *cases);
	Run run = {0};
	for (int i = 0; i < pairs->names.count && i < MOST_OFFERED; i++) {
		load_pair(judging, pairs, i, &run);
		offer_case(cases, &run);
	}
	free_run(&run);
	meet_solution(judging->solution, &judging->task, cases);
}

void judge_pairs(Judging *judging, const Pairs *pairs) {
	const List *names = &pairs->names;
	const int room = judging->solution ? batch_room(judging) : 1;
	Run *runs = allocate(room, sizeof *runs);
	if (judging->solution)
		meet_on_pairs(judging, pairs);
	for (int first = 0; first < names->count; first += room) {
		const int left = names->count - first;
		const int count = left < room ? left : room;
		for (int i = 0; i < count; i++)
			load_pair(judging, pairs, first + i, &runs[i]);
		if (judging->solution)
			judge_runs(judging, runs, count);
		else
			try_solver(judging, join_path(pairs->folder, names->item[first]), runs);
		for (int i = 0; i < count; i++)
			tally_case(judging, names->item[first + i], &runs[i]);
	}
}

int judge_folder(Judging *judging, const char *folder) {
	const Pairs pairs = find_pairs(folder);
	for (int i = 0; i < pairs.unpaired.count; i++)
		complain("%s has no expected file", pairs.unpaired.item[i]);
	speak_to(stdout);
	if (pairs.names.count + pairs.unpaired.count == 0)
		die("no cases in %s: it needs pairs such as 1.in and 1.ans (or 1.out), input1.txt and "
			"output1.txt, or in/1 and out/1",
			folder);
	if (pairs.names.count == 0)
		die("no input in %s has an expected file", folder);
	judge_pairs(judging, &pairs);
	return pairs.unpaired.count;
}
