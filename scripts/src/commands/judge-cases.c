/* Reads judge's inputs, and makes runs of them. */
#include "commands.h"

/* == Files ==
 * A device or a pipe may never end, so each read has a limit. */

enum { MEGABYTE = 1 << 20, CASE_MEGABYTES = 64, PIPE_MEGABYTES = 256 };

static void copy_within_limit(const char *path, const char *copy, int megabytes) {
	const Copying result = copy_file(path, copy, (long long)megabytes * MEGABYTE);
	if (result == NOT_READ)
		fail_to_read(path);
	if (result == NOT_WRITTEN)
		fail_to_write(copy);
	if (result == TOO_LONG)
		die("%s is too long: one case may have %d MB, and a pipe %d MB in all", path,
			CASE_MEGABYTES, PIPE_MEGABYTES);
}

/* For one case, or a file of answers. */
static void load_within_limit(const char *path, Text *text) {
	if (!is_file(path) || size_of_file(path) > CASE_MEGABYTES * MEGABYTE) {
		copy_within_limit(path, scratch_path("copy"), CASE_MEGABYTES);
		path = scratch_path("copy");
	}
	load_file(path, text);
}

/* == Answers == */

/* What follows a mark such as "#1 ", or the line itself if it has none. */
static const char *skip_number_mark(const char *line) {
	if (*line != '#')
		return line;
	const size_t digits = strspn(line + 1, "0123456789");
	if (digits == 0)
		return line;
	const char *end = line + 1 + digits;
	return end + strspn(end, " \t:");
}

/* Drops blank lines, comments, hints, and the marks of --numbered. */
static void keep_only_answers(Text *answers) {
	Text left = {0};
	for (const char *line = text_of(answers); *line; line = next_line(line)) {
		const char *start = skip_number_mark(line);
		const bool is_hint = starts_with(line + strspn(line, " "), "hint:");
		if (*start != '\n' && *start != '#' && !is_hint)
			text_put(&left, start, (size_t)(next_line(line) - start));
	}
	text_free(answers);
	*answers = left;
}

/* Gives one case's answer, and moves `at` past it. */
static void take_answer(const char **at, const Game *game, Text *answer) {
	const char *start = *at;
	*at = skip_lines(start, game->answer_lines);
	text_clear(answer);
	text_put(answer, start, (size_t)(*at - start));
}

/* == Reading an input == */

static bool has_options(const Input *input) {
	return is_file(input->path) && is_file(join_path(folder_of(real_path(input->path)), "options"));
}

static long count_cases(const Input *input) {
	Splitter splitter = {0};
	long count = 0;
	start_splitting(&splitter, text_of(&input->plain), input->task.variant.header);
	while (split_next(&splitter))
		count++;
	free_splitter(&splitter);
	return count;
}

/* False if the solver cannot read it. */
static bool solve_input(Input *input, const char *const *paths) {
	const char *header = input->task.variant.header;
	if (!succeeded(try_solver(header, "--plain", paths, &input->plain)))
		return false;
	input->solving = try_solver(header, "", paths, &input->solved);
	keep_only_answers(&input->solved);
	input->count = count_cases(input);
	return succeeded(input->solving);
}

/* False if they differ in number from its cases. */
static bool load_answers(const Options *options, Input *input) {
	load_within_limit(input->answers, &input->expected);
	tidy(&input->expected);
	keep_only_answers(&input->expected);
	const char *expected = text_of(&input->expected);
	const char *solved = text_of(&input->solved);
	if (count_lines(expected) != count_lines(solved)) {
		if (input->are_answers_given)
			die("%s has %d lines of answers, but the cases in %s need %d", input->answers,
				count_lines(expected), input->path, count_lines(solved));
		note("%s has %d lines of answers, but its cases need %d, so they are run as one",
			input->answers, count_lines(expected), count_lines(solved));
		return false;
	}
	/* It may be the stale output of a wrong solution. */
	if (options->solution && !answers_match(input->task.game->comparison, expected, solved))
		note("the solver does not agree with the answers in %s", input->answers);
	return true;
}

bool read_input(const Options *options, Input *input) {
	input->task = task_from(options, input->problem);
	if (input->is_golden && !is_file(input->answers)) {
		complain("%s has no expected file", input->name ? input->name : input->path);
		return false;
	}
	const bool is_found = input->answers && !input->are_answers_given;
	input->is_whole = !options->solution && is_found && (input->is_golden || has_options(input));
	if (input->is_whole)
		return true;

	const char *paths[] = {input->path, NULL};
	if (!is_file(input->path) || names_a_device(input->path)) {
		copy_within_limit(input->path, scratch_path("question"), PIPE_MEGABYTES);
		paths[0] = "-";
	}
	if (!solve_input(input, paths)) {
		/* Answers that were found beside it may hold the solver's message. */
		input->is_whole = is_found && !input->is_golden && is_file(input->path);
		if (input->is_whole)
			return true;
		show_refusal(input->task.variant.header, "--plain", paths);
		return false;
	}
	/* Outside a problem's folder, an expected file may hold a trace or a picture, by the folder's
	 * options. The solver then gives the answers that a solution must match. */
	if (input->is_golden && has_options(input) && !input->problem)
		input->answers = NULL;
	if (input->answers)
		input->is_whole = !load_answers(options, input);
	return true;
}

/* == Making runs == */

static void start_on_cases(Reader *reader, const Input *input) {
	reader->number = 1;
	reader->solved = text_of(&input->solved);
	reader->expected = input->answers ? text_of(&input->expected) : reader->solved;
	start_splitting(&reader->splitter, text_of(&input->plain), input->task.variant.header);
	reader->has_case = split_next(&reader->splitter);
}

static void take_cases(Reader *reader, Group *group, Run *run) {
	const Game *game = reader->splitter.game;
	Text solved = {0};
	group->count = 0;
	group->first_number = reader->number;
	text_copy(&group->header, &reader->splitter.header);
	text_clear(&group->solved);
	run->game = game;
	text_clear(&run->input);
	text_clear(&run->expected);
	for (int i = 0; i < game->cases_per_run; i++) {
		if (reader->has_case && reader->splitter.game == game) {
			text_copy(&group->text[group->count], &reader->splitter.text);
			take_answer(&reader->expected, game, &group->expected[group->count]);
			take_answer(&reader->solved, game, &solved);
			group->count++;
			reader->has_case = split_next(&reader->splitter);
			reader->number++;
		}
		text_add(&run->input, "%s", text_of(&group->text[group->count - 1]));
		text_add(&run->expected, "%s", text_of(&group->expected[group->count - 1]));
		text_add(&group->solved, "%s", text_of(&solved));
	}
	text_free(&solved);
}

bool read_group(Reader *reader, Group *group, Run *run) {
	while (!reader->has_case) {
		if (reader->started == reader->inputs->count)
			return false;
		const Input *input = &reader->inputs->item[reader->started];
		reader->started++;
		if (input->is_whole) {
			group->input = input;
			run->game = input->task.game;
			load_within_limit(input->path, &run->input);
			drop_byte_order_mark(&run->input);
			load_within_limit(input->answers, &run->expected);
			tidy(&run->expected);
			return true;
		}
		start_on_cases(reader, input);
	}
	group->input = &reader->inputs->item[reader->started - 1];
	take_cases(reader, group, run);
	return true;
}
