/* Gives a verdict for each case of one file. */
#include "../base/base.h"
#include "../finding/9-report/details.h"
#include "../games/games.h"
#include "../system/system.h"
#include "judging.h"

#include <string.h>

enum { MOST_PER_RUN = 3 };

/* The cases of one run. A short group repeats its last case, to fill the run. */
typedef struct {
	int count;
	long first_number;
	const char *header;
	const char *input[MOST_PER_RUN], *expected[MOST_PER_RUN];
	Text solved;
} Group;

typedef struct {
	Judging *judging;
	const char *name; /* of the file; NULL for a pipe, which cannot be read again */
	bool has_expected;
	Splitter splitter;
	bool has_next; /* the splitter holds a case that is in no group yet */
	long number;
	const char *solved, *expected; /* the answers that are left */
} CaseFile;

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

/* Returns one case's answer, and moves `at` past it. */
static const char *take_answer(const char **at, const Game *game) {
	const char *start = *at;
	*at = skip_lines(start, game->answer_lines);
	return kept("%.*s", (int)(*at - start), start);
}

/* Takes the cases of the next run from the batch, and makes a run of them. */
static void read_group(CaseFile *batch, Group *group, Run *run) {
	const Game *game = batch->splitter.game;
	const char *solved = "";
	run->game = game;
	text_clear(&run->input);
	text_clear(&run->expected);
	text_clear(&group->solved);
	group->count = 0;
	group->first_number = batch->number;
	group->header = kept("%s", text_of(&batch->splitter.header));
	for (int i = 0; i < game->cases_per_run; i++) {
		if (batch->has_next && batch->splitter.game == game) {
			group->input[group->count] = kept("%s", text_of(&batch->splitter.text));
			group->expected[group->count] = take_answer(&batch->expected, game);
			group->count++;
			solved = take_answer(&batch->solved, game);
			batch->has_next = split_next(&batch->splitter);
			batch->number++;
		}
		text_add(&run->input, "%s", group->input[group->count - 1]);
		text_add(&run->expected, "%s", group->expected[group->count - 1]);
		text_add(&group->solved, "%s", solved);
	}
}

/* With no expected file, the answers of the whole batch face each case's own. */
static void try_solver(const CaseFile *batch, const Group *group, Run *run) {
	run->wants_every_word = true;
	text_copy(&run->output, &group->solved);
	if (!batch->has_expected) {
		const char *header = run->game->reads_header ? "" : group->header;
		ask_solver_about(batch->judging->task.variant.header, "",
			kept("%s\n%s", header, text_of(&run->input)), &run->output);
	}
	judge_run(run);
}

/* Makes a run's run that of one of its cases, if each has its own word of the output. */
static void narrow(const Group *group, int member, Run *run) {
	const char *words = text_of(&run->answer);
	const bool has_word_for_each = count_lines(words) == run->game->cases_per_run;
	const bool is_separable = ends_normally(run) && has_word_for_each && !run->prints_more;
	text_set(&run->expected, group->expected[member]);
	if (!is_separable)
		return;
	const char *word = skip_lines(words, member);
	text_clear(&run->output);
	text_put(&run->output, word, (size_t)(next_line(word) - word));
	judge_run(run);
}

static void print_detail(const char *line) { print_text(kept("    %s\n", line), stdout); }

static void tally_group(const CaseFile *batch, const Group *group, const Run *whole) {
	Run one = {0};
	const Task *task = &batch->judging->task;
	for (int member = 0; member < group->count; member++) {
		const long number = group->first_number + member;
		copy_run(&one, whole);
		if (whole->game->cases_per_run > 1)
			narrow(group, member, &one);
		tally_case(batch->judging, said("case %ld", number), &one);
		const char *expected = text_of(&one.expected);
		if (!ends_normally(&one))
			print_detail(kept("%s %s", translated("expected:"), made_safe(first_line(expected))));
		if (strict_verdict(&one) == AC)
			continue;
		if (batch->name)
			print_detail(kept(
				"%s --case %ld --trace %s", solver_command(task), number, shell_word(batch->name)));
		else if (equals(group->header, task->variant.header) || whole->game->reads_header)
			print_detail(trace_command(task, group->input[member]));
	}
	free_run(&one);
}

static void judge_groups(CaseFile *batch) {
	const int room = batch_room(batch->judging);
	Group *groups = allocate(room, sizeof *groups);
	Run *runs = allocate(room, sizeof *runs);
	while (batch->has_next) {
		int count = 0;
		while (count < room && batch->has_next) {
			read_group(batch, &groups[count], &runs[count]);
			count++;
		}
		if (batch->judging->solution)
			judge_runs(batch->judging, runs, count);
		for (int i = 0; i < count; i++) {
			if (!batch->judging->solution)
				try_solver(batch, &groups[i], &runs[i]);
			tally_group(batch, &groups[i], &runs[i]);
		}
	}
}

static void rewind_batch(
	CaseFile *batch, const Text *plain, const Text *solved, const Text *expected) {
	batch->number = 1;
	batch->solved = text_of(solved);
	batch->expected = text_of(expected);
	start_splitting(&batch->splitter, text_of(plain), batch->judging->task.variant.header);
	batch->has_next = split_next(&batch->splitter);
}

static void meet_on_batch(CaseFile *batch) {
	Runs *cases = allocate(1, sizeof *cases);
	Group group = {0};
	Run run = {0};
	for (int i = 0; i < MOST_OFFERED && batch->has_next; i++) {
		read_group(batch, &group, &run);
		offer_case(cases, &run);
	}
	text_free(&group.solved);
	free_run(&run);
	meet_solution(batch->judging->solution, &batch->judging->task, cases);
}

/* A pipe is read once, and the solver then gets a copy. */
static void ask_about_batch(const Task *task, const char *path, Text *plain, Text *solved) {
	if (!is_file(path) || starts_with(path, "/dev/")) {
		copy_for_judging(path, scratch_path("question"), PIPE_MEGABYTES);
		path = "-";
	}
	ask_solver(task->variant.header, "--plain", path, plain);
	ask_solver(task->variant.header, "", path, solved);
}

static void load_answers(const char *path, Text *answers) {
	load_for_judging(path, answers);
	tidy(answers);
	keep_only_answers(answers);
}

bool can_judge_as_batch(const Task *task, const char *path, const char *expected_path) {
	if (!holds_cases(task->variant.header, path))
		return false;
	Text solved = {0};
	Text expected = {0};
	ask_solver(task->variant.header, "", path, &solved);
	keep_only_answers(&solved);
	load_answers(expected_path, &expected);
	const bool fits = count_lines(text_of(&solved)) == count_lines(text_of(&expected));
	text_free(&solved);
	text_free(&expected);
	return fits;
}

void judge_batch(Judging *judging, const char *path, const char *expected_path) {
	Text plain = {0};
	Text solved = {0};
	Text expected = {0};
	ask_about_batch(&judging->task, path, &plain, &solved);
	keep_only_answers(&solved);
	text_copy(&expected, &solved);
	if (expected_path)
		load_answers(expected_path, &expected);
	if (count_lines(text_of(&expected)) != count_lines(text_of(&solved))) {
		die("%s has %d lines of answers, but the cases in %s need %d", expected_path,
			count_lines(text_of(&expected)), path, count_lines(text_of(&solved)));
	}

	/* Its splitter holds texts, which last as long as the program. */
	CaseFile *batch = allocate(1, sizeof *batch);
	batch->judging = judging;
	batch->has_expected = expected_path != NULL;
	if (is_file(path))
		batch->name = path;
	rewind_batch(batch, &plain, &solved, &expected);
	if (judging->solution && batch->has_next) {
		meet_on_batch(batch);
		rewind_batch(batch, &plain, &solved, &expected);
	}
	judge_groups(batch);
	text_free(&plain);
	text_free(&solved);
	text_free(&expected);
	if (!expected_path && !judging->solution)
		print_sentence(
			said("there is no expected file and no solution, so this checked only that the file "
				 "can be read"));
}
