/* Looks for all that could explain a failure, other than the solution's rules. */
#include "../finding.h"

/* == Whether its answers follow its input == */

/* Runs more stored cases, until the solution has given two different answers or it seems that it
 * never will. The first batch is run however slow the solution is. */
void look_for_two_answers(Inquiry *inquiry, const Diagnosis *so_far) {
	enum { BATCH = 4, MOST_HANGS = 4 };
	const Tests *stored = &inquiry->evidence.stored;
	const Behaviour *behaviour = &inquiry->solution->behaviour;
	const MeetingRuns *met = inquiry->solution->met;
	(void)so_far;
	for (int first = 0; first < stored->count && !answers_vary(behaviour); first += BATCH) {
		const int hangs_left = MOST_HANGS - behaviour->runaways;
		if (hangs_left <= 0)
			return;
		if (first > 0 && (has_never_read(behaviour) || is_out_of_time(inquiry)))
			return;
		Tests batch = {0};
		for (int i = 0; i < met->count; i++) /* their answers differ */
			add_test(&batch, test_of(inquiry, text_of(&met->item[i].input)));
		for (int i = first; i < first + BATCH && i < stored->count; i++)
			add_test(&batch, stored->item[i]);
		run_tests(inquiry, &batch, (Stop){.hangs = hangs_left});
	}
}

/* Gives it two cases by turns in one run, and sees whether it answers both. */
static bool answers_several_cases(Solution *solution) {
	enum { PAIRS_OF_CASES = 6 }; /* contests that want several cases at once have up to ten */
	const MeetingRuns *met = solution->met;
	if (met->count < 2 || solution->way.count != NO_COUNT)
		return false;
	Run *joined = allocate(1, sizeof *joined);
	joined->game = met->item[0].game;
	for (int i = 0; i < 2 * PAIRS_OF_CASES; i++)
		text_add(&joined->input, "%s", text_of(&met->item[i % 2].input));
	text_add(&joined->expected, "%s%s", text_of(&met->item[0].expected),
		text_of(&met->item[1].expected));
	run_solution(solution, TO_TRY_OTHER_INPUT, joined, 1, (Stop){0});
	joined->is_numbered = true;
	return starts_rightly(joined);
}

Testability observe_testability(Solution *solution) {
	const Behaviour *behaviour = &solution->behaviour;
	Testability testability = {.behaviour = *behaviour};
	const bool lacks_answers =
		behaviour->answers.count < 2 && behaviour->with[PRINTS_AN_ANSWER] < behaviour->runs;
	if (lacks_answers && !has_never_read(behaviour))
		testability.answers_several = answers_several_cases(solution);
	return testability;
}

void check_testability(Inquiry *inquiry, const Diagnosis *so_far) {
	(void)so_far;
	inquiry->evidence.testability = observe_testability(inquiry->solution);
}

/* == Whether it is for another problem == */

enum { PROOFS = 4 }; /* cases of another problem that are tried */

/* A program that always prints the same must not pass, so the answers differ by turns. */
static int ready_simplest(const Task *task, Run *runs) {
	Cases cases = load_first_cases(task);
	sort_cases(task, &cases);
	int count = 0;
	for (int i = 0; i < cases.count && count < PROOFS; i++) {
		ready_run(task, cases.item[i].text, &runs[count]);
		if (count == 0 || !expect_the_same(&runs[count], &runs[count - 1]))
			count++;
	}
	return count;
}

/* It may have a mistake of its own, so two different answers are proof enough. */
static bool solves(const Task *task, Solution *solution) {
	Run *runs = allocate(PROOFS, sizeof *runs);
	const int count = ready_simplest(task, runs);
	run_solution(solution, TO_TRY_OTHER_INPUT, runs, 1, (Stop){0});
	if (runs[0].verdict != AC)
		return false;
	run_solution(solution, TO_TRY_OTHER_INPUT, runs + 1, count - 1, (Stop){0});
	for (int i = 1; i < count; i++)
		if (runs[i].verdict == AC && !expect_the_same(&runs[i], &runs[0]))
			return true;
	return false;
}

/* A game's problems have the same simplest cases, so only the first of them is tried. */
const Problem *find_other_problem(const Task *task, Solution *solution, Stop stop) {
	for (const Problem *problem = PROBLEMS; problem->id && !is_past_deadline(stop); problem++) {
		const Task other = task_of(problem);
		const bool is_first_of_its_game = find_problem(problem->game->name) == problem;
		if (problem->game != task->game && is_first_of_its_game && solves(&other, solution))
			return problem;
	}
	return NULL;
}

void try_other_problems(Inquiry *inquiry, const Diagnosis *so_far) {
	const bool has_passed_some = so_far->kind == IN_THE_RULES && so_far->number > 1;
	const bool breaks_a_limit = so_far->example->verdict == MLE || has_run_away(so_far->example);
	if (!has_passed_some && !breaks_a_limit && !has_never_read(&inquiry->solution->behaviour))
		inquiry->evidence.other_problem =
			find_other_problem(so_far->task, inquiry->solution, in_time(inquiry, 0));
}

/* == Whether a failure repeats == */

void repeat_example(Inquiry *inquiry, const Diagnosis *so_far) {
	Evidence *evidence = &inquiry->evidence;
	const Run *other = find_other_result(inquiry->solution, so_far->example);
	if (!other)
		return;
	assert(evidence->unsteady_count < MOST_REPEATED);
	evidence->unsteady[evidence->unsteady_count] = (TwoAnswers){so_far->example, other};
	evidence->unsteady_count++;
}
