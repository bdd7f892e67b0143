/* The user's solution, as the layers above run it. */
#include "running.h"

/* A failure is repeated so often, unless the repeats take so many seconds. */
enum { MOST_REPEATS = 8 };
static const double REPEATING_SECONDS = 0.4;

/* The time limits of runs that give no verdict. */
static const double OTHER_INPUT_SECONDS = 6;
static const double CHECKED_SECONDS = 10;
static const double FOLLOWED_SECONDS = 4;

Solution *build_solution(const char *const *words, Limits limits) {
	Solution *solution = allocate(1, sizeof *solution);
	solution->runner = run_jobs;
	solution->limits = limits;
	solution->program.wants_host = limits.may_host;
	prepare_program(&solution->program, words, limits.megabytes);
	/* A command runs where the user is, so two runs of it could share a file. */
	if (!solution->program.language || has_stand_ins())
		solution->limits.jobs = 1;
	if (has_build(&solution->program, HOSTED_BUILD))
		solution->runner = run_hosted;
	return solution;
}

static Batch batch_for(const Solution *solution, Purpose purpose, Stop stop) {
	Batch batch = {.way = solution->way, .seconds = solution->limits.seconds, .stop = stop};
	batch.gives_verdicts = purpose == FOR_A_VERDICT;
	bool may_shorten = true;
	switch (purpose) {
	case FOR_A_VERDICT:
	case TO_REPEAT:
		may_shorten = solution->limits.may_shorten;
		break;
	case TO_TRY_OTHER_INPUT:
		batch.seconds = OTHER_INPUT_SECONDS;
		break;
	case TO_CHECK_MEMORY:
		batch.way.build = CHECKED_BUILD;
		batch.seconds = CHECKED_SECONDS;
		break;
	case TO_FOLLOW:
		batch.way.build = FOLLOWED_BUILD;
		batch.seconds = FOLLOWED_SECONDS;
		may_shorten = false; /* a follower stops by itself */
	}
	if (may_shorten && solution->pace.has_hung)
		batch.seconds = short_wait(solution);
	return batch;
}

/* The meeting's run of this case, if that is still to be reported; else NONE. */
static int find_met(const Solution *solution, const Run *run) {
	for (int i = 0; i < solution->met->count; i++)
		if (!solution->is_reported[i] && are_same_case(&solution->met->item[i], run))
			return i;
	return NONE;
}

/* Settles at least the first run, and returns how many. */
static int settle_some(Solution *solution, Run *runs, int count, Stop stop) {
	if (!solution->pace.has_hung && !solution->pace.has_flooded)
		stop.hangs = 1; /* the wait is shorter after the first */
	const Batch batch = batch_for(solution, FOR_A_VERDICT, stop);
	host_ahead(solution, runs, count, &batch);
	const int met = find_met(solution, &runs[0]);
	if (met != NONE) {
		solution->is_reported[met] = true;
		copy_run(&runs[0], &solution->met->item[met]);
		return 1;
	}
	int unmet = 1;
	while (unmet < count && find_met(solution, &runs[unmet]) == NONE)
		unmet++;
	return solution->runner(solution, runs, unmet, &batch);
}

static int give_verdicts(Solution *solution, Run *runs, int count, Stop stop) {
	int done = 0;
	while (done < count && !is_past_deadline(stop)) {
		const int end = done + settle_some(solution, runs + done, count - done, stop);
		while (done < end) {
			Run *run = &runs[done];
			done++;
			judge_and_learn(run); /* in this order, for any number of jobs */
			add_to_pace(&solution->pace, run);
			add_to_behaviour(&solution->behaviour, run);
			if (run->verdict != AC)
				check_machine(run);
			if (stops_after(&stop, run))
				return done;
		}
	}
	return done;
}

int run_solution(Solution *solution, Purpose purpose, Run *runs, int count, Stop stop) {
	if (purpose == FOR_A_VERDICT)
		return give_verdicts(solution, runs, count, stop);
	const Batch batch = batch_for(solution, purpose, stop);
	return solution->runner(solution, runs, count, &batch);
}

/* Two bad ends are not told apart, since a run may well be near two limits. */
const Run *find_other_result(Solution *solution, const Run *failure) {
	Run *again = new_copy(failure);
	const int most = get_variable("SOLVER_REPEAT_ONCE") ? 1 : MOST_REPEATS; /* the tests set this */
	double spent = 0;
	for (int i = 0; i < most && spent < REPEATING_SECONDS; i++) {
		run_solution(solution, TO_REPEAT, again, 1, (Stop){0});
		const bool one_ends_normally = ends_normally(again) || ends_normally(failure);
		if (one_ends_normally && !end_alike(again, failure))
			return again;
		spent += again->result.clock;
	}
	return NULL;
}
