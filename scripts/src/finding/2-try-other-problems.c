#include "2-try-other-problems.h"

#include "../games/games.h"
#include "../system/system.h"
#include "study.h"

enum { PROOFS = 4 }; /* cases of another problem that are tried */

/* A program that always prints the same must not pass, so the answers differ by turns. */
static int ready_simplest(const Task *task, Run *runs) {
	Cases cases = load_stored_cases(task);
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
const char *suggest_other_problem(const Task *task, Solution *solution) {
	for (const Problem *problem = PROBLEMS; problem->id; problem++) {
		const Task other = task_of(problem);
		const bool is_first_of_its_game = find_problem(problem->game->name) == problem;
		if (problem->game == task->game || !is_first_of_its_game)
			continue;
		if (solves(&other, solution))
			return said(
				"this looks like a solution of another problem; give --problem %s", problem->id);
	}
	return NULL;
}

bool explain_if_of_another_problem(Study *study, Finding *finding) {
	if (finding->run->verdict == MLE || never_ended(finding->run))
		return false;
	const char *suggestion = suggest_other_problem(&study->task, study->solution);
	if (!suggestion)
		return false;
	remark(finding, suggestion);
	finding->is_brief = true;
	return true;
}
