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

/* Less blank lines, comments, hints, and the marks of --numbered. It frees the text. */
static const char *keep_only_answers(Text *answers) {
	Text left = {0};
	for (const char *line = text_of(answers); *line; line = next_line(line)) {
		const char *start = skip_number_mark(line);
		const bool is_hint = starts_with(line + strspn(line, " "), "hint:");
		if (*start != '\n' && *start != '#' && !is_hint)
			text_put(&left, start, (size_t)(next_line(line) - start));
	}
	text_free(answers);
	return text_kept(&left);
}

static const char *solve_file(const Task *task, const char *path) {
	Text answers = {0};
	ask_solver(task->variant.header, "", path, &answers);
	return keep_only_answers(&answers);
}

static const char *load_answers(const char *path) {
	Text answers = {0};
	load_within_limit(path, &answers);
	tidy(&answers);
	return keep_only_answers(&answers);
}

bool has_answer_for_each_case(const Task *task, const char *path, const char *answers) {
	return holds_cases(task->variant.header, path) &&
		count_lines(solve_file(task, path)) == count_lines(load_answers(answers));
}

/* Returns one case's answer, and moves `at` past it. */
static const char *take_answer(const char **at, const Game *game) {
	const char *start = *at;
	*at = skip_lines(start, game->answer_lines);
	return kept("%.*s", (int)(*at - start), start);
}

/* == The reader == */

/* An input that is split into its cases. It is read only once, since it may be a pipe. */
typedef struct {
	Text plain;
	const char *solved, *expected;
} Contents;

struct Reader {
	const Task *task;
	const Inputs *inputs;
	Contents *contents; /* for each input */
	int next_input;

	/* Of the input that is being split. */
	Splitter splitter;
	bool has_case; /* the splitter holds one that is in no group yet */
	long number;
	const char *solved, *expected; /* the answers that are left */
};

Reader *open_reader(const Task *task, const Inputs *inputs) {
	Reader *reader = allocate(1, sizeof *reader);
	reader->task = task;
	reader->inputs = inputs;
	reader->contents = allocate(inputs->count, sizeof *reader->contents);
	return reader;
}

void rewind_reader(Reader *reader) {
	reader->next_input = 0;
	reader->has_case = false;
}

static void load_contents(const Task *task, const Input *input, Contents *contents) {
	const char *path = input->path;
	if (!is_file(path) || starts_with(path, "/dev/")) {
		copy_within_limit(path, scratch_path("question"), PIPE_MEGABYTES);
		path = "-";
	}
	ask_solver(task->variant.header, "--plain", path, &contents->plain);
	contents->solved = solve_file(task, path);
	contents->expected = input->answers ? load_answers(input->answers) : contents->solved;
	if (count_lines(contents->expected) != count_lines(contents->solved))
		die("%s has %d lines of answers, but the cases in %s need %d", input->answers,
			count_lines(contents->expected), input->path, count_lines(contents->solved));
}

static void start_on_cases(Reader *reader, const Input *input, Contents *contents) {
	if (!contents->solved)
		load_contents(reader->task, input, contents);
	reader->number = 1;
	reader->solved = contents->solved;
	reader->expected = contents->expected;
	start_splitting(&reader->splitter, text_of(&contents->plain), reader->task->variant.header);
	reader->has_case = split_next(&reader->splitter);
}

static void take_cases(Reader *reader, Group *group, Run *run) {
	const Game *game = reader->splitter.game;
	const char *solved = "";
	*group = (Group){.input = &reader->inputs->item[reader->next_input - 1],
		.first_number = reader->number,
		.header = kept("%s", text_of(&reader->splitter.header)),
		.solved = ""};
	run->game = game;
	text_clear(&run->input);
	text_clear(&run->expected);
	for (int i = 0; i < game->cases_per_run; i++) {
		if (reader->has_case && reader->splitter.game == game) {
			group->text[group->count] = kept("%s", text_of(&reader->splitter.text));
			group->expected[group->count] = take_answer(&reader->expected, game);
			group->count++;
			solved = take_answer(&reader->solved, game);
			reader->has_case = split_next(&reader->splitter);
			reader->number++;
		}
		text_add(&run->input, "%s", group->text[group->count - 1]);
		text_add(&run->expected, "%s", group->expected[group->count - 1]);
		group->solved = kept("%s%s", group->solved, solved);
	}
}

bool read_group(Reader *reader, Group *group, Run *run) {
	while (!reader->has_case) {
		const int index = reader->next_input;
		if (index == reader->inputs->count)
			return false;
		reader->next_input++;
		const Input *input = &reader->inputs->item[index];
		if (input->is_whole) {
			*group = (Group){.input = input};
			run->game = reader->task->game;
			load_within_limit(input->path, &run->input);
			drop_byte_order_mark(&run->input);
			load_within_limit(input->answers, &run->expected);
			tidy(&run->expected);
			return true;
		}
		start_on_cases(reader, input, &reader->contents[index]);
	}
	take_cases(reader, group, run);
	return true;
}
