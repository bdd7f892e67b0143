/* stress: looks for a case that a solution fails, and then for the fault behind it. The
 * numbers in the comments are those of the steps in finding/. */
#include "../finding/1-find-a-failure.h"
#include "../finding/2-check-it-can-be-tested.h"
#include "../finding/2-try-other-problems.h"
#include "../finding/3-climb-the-ladder.h"
#include "../finding/4-name-the-cause.h"
#include "../finding/5-shrink-the-case.h"
#include "../finding/6-follow-variables/follow.h"
#include "../finding/7-find-the-lines.h"
#include "../finding/8-add-hints.h"
#include "../finding/9-report/report.h"
#include "../system/system.h"
#include "options.h"

static const double HANG_SECONDS = 20;

/* False if the solution turns out to be unsteady, so that no rule can be blamed. */
static bool blame_a_rule(Study *study, Finding *finding) {
	if (explain_if_unsteady(study, finding)) /* 2 */
		return false;
	finding->climb = climb_ladder(study, true); /* 3 */
	finding->cause = name_the_cause(study, &finding->climb); /* 4 */
	finding->run = shrink_the_case(study, &finding->climb, &finding->cause, finding->run); /* 5 */
	const bool is_unsteady = explain_if_unsteady(study, finding); /* 2, for the smaller case */
	return !is_unsteady;
}

/* A rule is blamed only when nothing else can explain the failure. */
static Finding explain_failure(Study *study, const Hunt *hunt) {
	Finding finding = new_finding(hunt->failure->failure, hunt->tried);
	announce_failure(study, finding.run, finding.number);

	const bool is_untestable = explain_if_untestable(study, &finding); /* 2 */
	if (is_untestable || hunt->tried == 1) {
		if (explain_if_of_another_problem(study, &finding)) /* 2 */
			return finding;
	}
	bool is_in_its_rules = false;
	if (!is_untestable)
		is_in_its_rules = blame_a_rule(study, &finding); /* 2 to 5 */
	if (!finding.is_brief)
		follow_variables(study, &finding); /* 6 */
	find_the_lines(&finding.spots, study, finding.run); /* 7 */
	if (is_in_its_rules)
		add_hints(study, &finding); /* 8 */
	add_hint_on_exit_status(&finding); /* 8 */
	return finding;
}

/* For a solution whose answers were all right, but which prints more than the answer. */
static Finding explain_chatter(Study *study, const Hunt *hunt) {
	Finding finding = new_finding(study->chatter, hunt->chatter_number);
	finding.is_brief = true;
	if (explain_if_it_reads_on(study, &finding)) /* 2 */
		return finding;
	finding.climb = climb_ladder(study, false); /* 3 */
	add_hint_on_chatter(&finding, hunt->tried); /* 8 */
	return finding;
}

/* For a solution that passed every case. */
static void clear_solution(Study *study, const Hunt *hunt) {
	Finding finding = {.climb = climb_ladder(study, false)}; /* 3 */
	find_lines_in_passed_cases(&finding.spots, study, hunt->tried); /* 7 */
	report_clearance(study, &finding, hunt->tried, hunt->seed); /* 9 */
}

/* Builds the solution. */
static Study *start_study(const Options *options) {
	Study *study = allocate(1, sizeof *study);
	study->task = task_from(options, problem_from(options));
	study->random.state = ~options->seed;
	Limits limits = limits_from(options, HANG_SECONDS);
	limits.may_shorten = true;
	study->solution = build_solution(options->solution, limits);
	warn_of_long_runs(&limits);
	return study;
}

static int stress(const Options *options) {
	speak_to(stderr);
	Study *study = start_study(options);
	Hunt hunt = {.seed = options->seed, .most = INT32_MAX, .budget = options->budget};
	if (options->count != 0)
		hunt.most = options->count;

	find_a_failure(study, &hunt); /* 1 */
	Finding finding;
	if (hunt.failure) {
		finding = explain_failure(study, &hunt);
	} else if (study->chatter) {
		finding = explain_chatter(study, &hunt);
	} else {
		clear_solution(study, &hunt);
		return 0;
	}
	report_finding(study, &finding); /* 9 */
	return 1;
}

const Command STRESS = {
	.name = "stress",
	.run = stress,
	.options =
		"--problem --seed --count --budget --time-limit --memory-limit --jobs --sides --holds "
		"--rules",
	.takes_solution = true,
	.solution_needs_no_dashes = true,
	.usage = {"[OPTION...] -- SOLUTION"},
	.summary =
		MESSAGE("find a small case that your solution gets wrong, and the rule that it breaks"),
	.about = {MESSAGE("Looks for a case that SOLUTION gets wrong. It then finds the rule that "
					  "SOLUTION breaks, and names the mistake if it can. The case goes to standard "
					  "output, and the report to standard error."),
		MESSAGE("The default problem is 17837. Without --time-limit a slow solution is not a wrong "
				"one, and a run gets 20 seconds before it counts as a hang.")},
	.statuses =
		MESSAGE("Exit status: 0 nothing found, 1 a finding, 2 a usage, build or file error."),
};
