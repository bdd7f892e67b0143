/* Finds the lines of the user's source where it crashes, or has undefined behaviour. */
#include "../finding.h"

enum { MOST_CHECKED_FAILURES = 12 };

/* Where it crashed, if its runtime says so. */
static void add_crash(Inquiry *inquiry, const Run *run) {
	const Program *program = &inquiry->solution->program;
	if (!program->language || run->verdict != RE)
		return;
	const SourceLine fault = program->language->find_fault(program, text_of(&run->errors));
	if (fault.what)
		add_source_line(&inquiry->evidence.faults, fault);
}

/* The checks make each call larger, so a stack that overflows only with them is no fault. */
static bool is_own_fault(const Test *test, const Run *checked) {
	const bool has_crashed = test->failure && test->failure->verdict != WA;
	return has_crashed || !strstr(text_of(&checked->errors), "stack-overflow");
}

/* Runs these cases in a build with checks, if the language has one, and adds what they find. */
static void run_with_checks(Inquiry *inquiry, const Tests *tests) {
	if (!has_more_build(inquiry, CHECKED_BUILD))
		return;
	Run *runs = allocate(tests->count, sizeof *runs);
	for (int i = 0; i < tests->count; i++)
		ready_run(&inquiry->evidence.task, tests->item[i]->text, &runs[i]);
	const Stop stop = in_time(inquiry, 1);
	const int done = run_solution(inquiry->solution, TO_CHECK_MEMORY, runs, tests->count, stop);
	if (done < tests->count && is_past_deadline(stop))
		inquiry->evidence.ran_out_of_time = true;
	for (int i = 0; i < tests->count; i++) {
		if (i < done && is_own_fault(tests->item[i], &runs[i]))
			add_crash(inquiry, &runs[i]);
		free_run(&runs[i]);
	}
}

void find_faults(Inquiry *inquiry, const Diagnosis *so_far) {
	add_crash(inquiry, so_far->example);
	const Tests failures = failures_of(&inquiry->evidence);
	Tests checked = {0};
	add_test(&checked, test_of(inquiry, text_of(&so_far->example->input)));
	for (int i = 0; i < failures.count && checked.count < MOST_CHECKED_FAILURES; i++)
		add_test(&checked, failures.item[i]);
	run_with_checks(inquiry, &checked);
}

void check_passed_cases(Inquiry *inquiry, const Diagnosis *so_far) {
	Tests passed = inquiry->evidence.stored;
	if (so_far->tried < passed.count)
		passed.count = (int)so_far->tried;
	run_with_checks(inquiry, &passed);
}
