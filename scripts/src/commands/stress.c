/* stress: looks for a case that a solution fails, and then for the fault behind it. */
#include "../finding/cause.h"
#include "../finding/clues.h"
#include "../finding/hunt.h"
#include "../finding/report.h"
#include "../finding/shrink.h"
#include "../running/home.h"
#include "../system/speech.h"
#include "options.h"

static const double HANG_SECONDS = 20;

static void remark(Finding *finding, const char *sentence) {
	if (sentence)
		list_add(&finding->remarks, sentence);
}

/* NULL unless the exit status is all that is wrong. */
static const char *blame_exit_status(const Trial *trial) {
	if (trial->verdict != RE ||
		!answers_match(trial->game->comparison, text_of(&trial->output), text_of(&trial->expected)))
		return NULL;
	return said(
		"your answer is right, but a judge also needs exit status 0; look at how the "
		"program ends");
}

/* The simplest case can fail for reasons that have nothing to do with the rules. */
static void explain_first_case(Study *study, Finding *finding) {
	const Trial *trial = finding->trial;
	const char *bad_exit = blame_exit_status(trial);
	if (bad_exit) {
		remark(finding, bad_exit);
		finding->is_brief = true;
		return;
	}
	const char *other =
		trial->verdict == MLE ? NULL : suggest_other_problem(&study->task, &study->solution);
	remark(finding, other);
	finding->is_brief = other != NULL;
	if (!other && trial->verdict == WA && !gives_an_answer(trial))
		remark(finding,
			said("your output is not an answer at all, so the trouble is probably with input or "
				 "output"));
}

static void find_fault(Study *study, Finding *finding) {
	finding->climb = climb_ladder(study, true);
	if (finding->remarks.count > 0) /* it gives no answers, so there is no more to learn */
		return;
	show_progress(said("found a failure; looking for its cause"));
	finding->cause = find_cause(study);
	const bool is_placed = finding->climb.broken & ~rules_of_scale(&study->task);
	if (finding->cause.count == 0 && !is_placed) {
		widen_evidence(study);
		check_blame_on_scale(study, &finding->climb);
		remark(finding, compare_totals(study));
		if (finding->climb.first_broken == NONE)
			remark(finding, name_what_failures_share(study));
	}
	show_progress(said("found a failure; making it smaller"));
	finding->trial = shrink(study, &finding->climb, &finding->cause, finding->trial)->failure;
}

/* Nobody is accused unless the solver and the plain model agree. */
static void confirm(const Task *task, const Trial *failure) {
	static Text answer;
	ask_solver_about(task->variant.header, "--strict", text_of(&failure->input), &answer);
	if (!equals(text_of(&answer), text_of(&failure->expected)))
		die("the solver and the plain model disagree; this is a fault in the tools");
}

static void explain_failure(Study *study, const Hunt *hunt, Finding *finding) {
	*finding = (Finding){.trial = hunt->failure->failure, .number = hunt->tried};
	if (hunt->tried == 1)
		explain_first_case(study, finding);
	if (finding->is_brief)
		return;
	find_fault(study, finding);
	remark(finding, locate_crash(&study->solution, finding->trial));
	remark(finding, blame_exit_status(finding->trial));
	if (study->chatter)
		remark(finding,
			said("you print more than the answer; is there debugging output left? We went by the "
				 "end of your output"));
}

static int stress(const Options *options) {
	static Study study;
	static Finding finding;
	speak_to(stderr);
	study.task = task_from(options, problem_from(options));
	study.random.state = ~options->seed;
	Limits limits = limits_from(options, HANG_SECONDS);
	limits.may_shorten = true;
	prepare_solution(&study.solution,
		options->solution ? options->solution : (const char *[]){NULL}, study.task.variant.header,
		limits);

	Hunt hunt = {.seed = options->seed,
		.most = options->count ? options->count : INT32_MAX,
		.budget = options->budget};
	run_hunt(&study, &hunt);
	if (hunt.failure) {
		explain_failure(&study, &hunt, &finding);
	} else if (study.chatter) {
		finding =
			(Finding){.trial = study.chatter, .number = hunt.chatter_number, .is_brief = true};
		finding.climb = climb_ladder(&study, false);
		remark(&finding,
			said("you print more than the answer; is there debugging output left? The answer at "
				 "the end was right in all %ld cases",
				hunt.tried));
	} else {
		const Climb climb = climb_ladder(&study, false);
		report_clearance(&study, &climb, hunt.tried, options->seed);
		return 0;
	}
	confirm(&study.task, finding.trial);
	report_finding(&study, &finding);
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
