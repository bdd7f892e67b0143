#include "7-find-the-lines.h"

#include "../base/base.h"
#include "../system/system.h"

#include <string.h>

enum { LONGEST_FAULT = 100, LONGEST_CODE = 70 };
enum { MOST_CHECKED_FAILURES = 12 };

static const double CHECKING_SECONDS = 5; /* no more checked runs are started after this */

void add_spot(Spots *spots, int line, const char *what) {
	for (int i = 0; i < spots->count; i++)
		if (spots->item[i].number == line)
			return;
	if (line > 0 && spots->count < MOST_SPOTS) {
		spots->item[spots->count] = (SourceLine){line, what};
		spots->count++;
	}
}

/* Where it crashed, if its runtime says so. */
static void add_crash(Spots *spots, const Solution *solution, const Run *run) {
	const Program *program = &solution->program;
	if (!program->language || run->verdict != RE)
		return;
	const SourceLine spot = program->language->find_fault(program, text_of(&run->errors));
	if (spot.what)
		add_spot(spots, spot.number, spot.what);
}

/* The checks make each call larger, so a stack that overflows only with them is no fault. */
static bool is_own_fault(const Sample *sample, const Run *checked) {
	const bool has_crashed = sample->failure && sample->failure->verdict != WA;
	return has_crashed || !strstr(text_of(&checked->errors), "stack-overflow");
}

/* Runs these cases in a build with checks, if the language has one, and adds what they find. */
static void add_checked_faults(Spots *spots, Study *study, const Samples *samples) {
	Solution *solution = study->solution;
	const Language *language = solution->program.language;
	if (!language || !language->build_checked)
		return;
	show_progress(said("building it again, with checks"));
	language->build_checked(&solution->program);
	if (solution->program.command[CHECKED_BUILD].count == 0)
		return;
	Run *runs = allocate(samples->count, sizeof *runs);
	for (int i = 0; i < samples->count; i++)
		ready_run(&study->task, samples->item[i]->text, &runs[i]);
	const Stop stop = {.hangs = 1, .deadline = seconds_now() + CHECKING_SECONDS};
	const int done = run_solution(solution, TO_CHECK_MEMORY, runs, samples->count, stop);
	for (int i = 0; i < samples->count; i++) {
		if (i < done && is_own_fault(samples->item[i], &runs[i]))
			add_crash(spots, solution, &runs[i]);
		free_run(&runs[i]);
	}
}

void find_the_lines(Spots *spots, Study *study, const Run *failure) {
	add_crash(spots, study->solution, failure);
	const Samples failures = failures_of(study);
	Samples checked = {0};
	add_to(&checked, sample_of(study, text_of(&failure->input)));
	for (int i = 0; i < failures.count && checked.count < MOST_CHECKED_FAILURES; i++)
		add_to(&checked, failures.item[i]);
	add_checked_faults(spots, study, &checked);
}

void find_lines_in_passed_cases(Spots *spots, Study *study, long tried) {
	Samples passed = study->stored;
	if (tried < passed.count)
		passed.count = (int)tried;
	add_checked_faults(spots, study, &passed);
}

const char *describe_spot(const Program *program, SourceLine spot) {
	const char *code = skip_lines(text_of(&program->source), spot.number - 1);
	code += strspn(code, " \t");
	const char *line = kept("%.*s", (int)strcspn(code, "\r\n"), code);
	return said("look at: %s:%d: %s: %s", made_safe(program->name), spot.number,
		shortened(spot.what, LONGEST_FAULT), shortened(line, LONGEST_CODE));
}
