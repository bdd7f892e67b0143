/* Gives a verdict for each case of one file. */
#include "cases.h"
#include "tally.h"
#include "task.h"

#include <string.h>

enum { MOST_PER_RUN = 3 };

/* The cases of one run. */
typedef struct {
	const Game *game;
	int count;
	long first_number;
	Text header;
	Text input[MOST_PER_RUN], expected[MOST_PER_RUN], solved[MOST_PER_RUN];
} Group;

static const char *take_answer(const char *at, const Game *game, Text *answer) {
	const char *end = skip_lines(at, game->answer_lines);
	text_clear(answer);
	text_put(answer, at, (size_t)(end - at));
	return end;
}

/* Drops blank lines, comments, and the marks of --numbered. */
static void drop_marks(Text *answers) {
	Text kept = {0};
	for (const char *line = text_of(answers); *line; line = next_line(line)) {
		const size_t digits = *line == '#' ? strspn(line + 1, "0123456789") : 0;
		const char *start = digits ? line + 1 + digits + strspn(line + 1 + digits, " \t:") : line;
		if (*start != '\n' && *start != '#')
			text_put(&kept, start, (size_t)(next_line(line) - start));
	}
	text_free(answers);
	*answers = kept;
}

static void run_group(const Group *group, Trial *trial) {
	text_clear(&trial->input);
	text_clear(&trial->expected);
	text_clear(&trial->output);
	for (int i = 0; i < group->game->cases_per_run; i++) {
		const int member =
			i < group->count ? i : group->count - 1; /* a short group repeats its last */
		text_add(&trial->input, "%s", text_of(&group->input[member]));
		text_add(&trial->expected, "%s", text_of(&group->expected[member]));
		text_add(&trial->output, "%s", text_of(&group->solved[member]));
	}
	if (task.command) {
		try_solution(trial, group->game->comparison);
		return;
	}

	if (!*text_option("expected")) { /* the batch's answers then face each case's own */
		static Text alone;
		text_clear(&alone);
		if (!group->game->reads_header)
			text_add(&alone, "%s\n", text_of(&group->header));
		text_add(&alone, "%s", text_of(&trial->input));
		ask_solver_about((const char *[]){NULL}, text_of(&alone), &trial->output);
	}
	trial->verdict = verdict_of(
		trial->run, group->game->comparison, text_of(&trial->output), text_of(&trial->expected));
}

/* Makes a run's trial that of one of its cases, if each has its own word of the output. */
static void narrow(const Group *group, int member, Trial *trial) {
	static Text words;
	const bool separable = !is_garbled(trial, BY_WORDS);
	text_set(&trial->expected, text_of(&group->expected[member]));
	if (!separable)
		return;
	essence_of(BY_WORDS, text_of(&trial->output), &words);
	const char *word = skip_lines(text_of(&words), member);
	text_clear(&trial->output);
	text_put(&trial->output, word, (size_t)(next_line(word) - word));
	trial->verdict =
		verdict_of(trial->run, BY_WORDS, text_of(&trial->output), text_of(&trial->expected));
}

static void judge_group(Group *group) {
	static Trial whole;
	static Trial one;
	if (group->count > 0)
		run_group(group, &whole);
	for (int member = 0; member < group->count; member++) {
		char name[32];
		copy_trial(&one, &whole);
		if (group->game->cases_per_run > 1)
			narrow(group, member, &one);
		snprintf(name, sizeof name, "case %ld", group->first_number + member);
		tally_case(name, &one);
		if (one.verdict != AC && one.verdict != WA)
			print_lines(stdout, "    expected: ", text_of(&one.expected), 1);
		if (one.verdict == AC)
			continue;
		printf("    %s --case %ld --trace ", text_option("solver_command"),
			group->first_number + member);
		print_name(stdout, text_option("quoted_batch"));
		putchar('\n');
	}
	group->count = 0;
}

int judge_batch_command(void) {
	static Text plain;
	static Text solved;
	static Text expected;
	static Splitter splitter;
	static Group group;
	ask_solver((const char *[]){"--plain", NULL}, text_option("batch"), &plain);
	ask_solver((const char *[]){NULL}, text_option("batch"), &solved);
	text_set(&expected, text_of(&solved));
	if (*text_option("expected"))
		load_tidied(text_option("expected"), &expected);
	drop_marks(&expected);
	if (count_lines(text_of(&expected)) != count_lines(text_of(&solved))) {
		die("%s has %d lines of answers, but the cases in %s need %d", text_option("expected"),
			count_lines(text_of(&expected)), text_option("batch"), count_lines(text_of(&solved)));
	}

	const char *next_solved = text_of(&solved);
	const char *next_expected = text_of(&expected);
	start_splitting(&splitter, text_of(&plain), task.rules.header);
	for (long number = 1; split_next(&splitter); number++) {
		if (splitter.game != group.game || group.count == group.game->cases_per_run)
			judge_group(&group);
		if (group.count == 0)
			group.first_number = number;
		group.game = splitter.game;
		text_set(&group.header, text_of(&splitter.header));
		text_set(&group.input[group.count], text_of(&splitter.text));
		next_solved = take_answer(next_solved, group.game, &group.solved[group.count]);
		next_expected = take_answer(next_expected, group.game, &group.expected[group.count]);
		group.count++;
	}
	judge_group(&group);
	return finish_tally();
}
