/* What judge prints: a line for each case, what explains a failure, and the summary. */
#include "../base/base.h"
#include "../finding/2-check-it-can-be-tested.h"
#include "../finding/2-try-other-problems.h"
#include "../system/system.h"
#include "judging.h"

#include <string.h>

enum { MOST_LINES = 16, MOST_INPUT_LINES = 10, MOST_ERROR_LINES = 8, RUNS_FOR_A_JOB = 4 };

int batch_room(const Judging *judging) { return RUNS_FOR_A_JOB * judging->limits.jobs; }

void judge_runs(Judging *judging, Run *runs, int count) {
	run_solution(judging->solution, FOR_A_VERDICT, runs, count, (Stop){0});
	for (int i = 0; i < count && !judging->has_repeated; i++) {
		if (runs[i].verdict == AC)
			continue;
		judging->has_repeated = true;
		const Run *other = find_other_result(judging->solution, &runs[i]);
		if (other)
			note("%s", describe_two_answers(&runs[i], other, true));
	}
}

/* Shows both from the first line that differs. */
static void add_difference(Text *text, const char *expected, const char *output) {
	long line = 1;
	while (*expected && *output && start_with_same_line(expected, output)) {
		line++;
		expected = next_line(expected);
		output = next_line(output);
	}
	say(text, "    --- expected\n    +++ output\n    @@ line %ld @@\n", line);
	add_lines(text, "    -", expected, MOST_LINES);
	add_lines(text, "    +", output, MOST_LINES);
}

static void add_streams(Text *text, const Judging *judging, const Run *run) {
	Text input = {0};
	text_copy(&input, &run->input);
	tidy(&input);
	say(text, "    input:\n");
	add_lines(text, "      ", text_of(&input), MOST_INPUT_LINES);
	text_free(&input);
	/* The solver's standard error counts as output, so a difference has shown it. */
	const bool is_shown = !judging->solution && run->verdict == WA;
	if (run->errors.length > 0 && !is_shown) {
		say(text, "    standard error:\n");
		add_last_lines(text, "      ", text_of(&run->errors), MOST_ERROR_LINES);
	}
}

void tally_case(Judging *judging, const char *name, const Run *run) {
	Text text = {0};
	const Verdict verdict = strict_verdict(run);
	judging->count[verdict]++;
	judging->total++;
	print_notes();
	text_add(
		&text, "%-3s %6.3fs  %s\n", VERDICT_NAMES[verdict], run->result.seconds, made_safe(name));
	if (verdict == WA) {
		add_difference(&text, text_of(&run->expected), text_of(&run->output));
		if (describe_reading(run))
			add_lines(&text, "    ", describe_reading(run), 1);
	} else if (verdict != AC) {
		text_add(&text, "    %s\n", describe_ending(run, true));
	}
	if (verdict != AC)
		add_streams(&text, judging, run);
	print_text(text_of(&text), stdout);
	text_free(&text);
	if (is_terminal(stdout))
		fflush(stdout);
}

/* Says if the failures have nothing to do with the rules. */
static void explain_failures(Judging *judging) {
	const long *count = judging->count;
	Symptom symptom = SYMPTOMS;
	const char *line = explain_untestable(judging->solution, &symptom);
	if (line)
		print_sentence(line);
	const bool only_broke_limits = count[TLE] + count[MLE] == judging->total;
	if (judging->total == 1 || count[AC] > 0 || only_broke_limits)
		return;
	const char *suggestion = suggest_other_problem(&judging->task, judging->solution);
	if (suggestion)
		print_sentence(suggestion);
}

int finish_tally(Judging *judging) {
	Text line = {0};
	const long *count = judging->count;
	const bool has_failures = count[AC] < judging->total;
	if (judging->solution && has_failures)
		explain_failures(judging);
	say(&line, "%ld of %ld accepted", count[AC], judging->total);
	for (int verdict = AC + 1; verdict < VERDICTS; verdict++)
		if (count[verdict] > 0)
			text_add(&line, ", %ld %s", count[verdict], VERDICT_NAMES[verdict]);
	text_add(&line, "\n");
	print_text(text_of(&line), stdout);
	text_free(&line);
	return has_failures ? 1 : 0;
}
