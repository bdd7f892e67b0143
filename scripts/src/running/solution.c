#include "solution.h"

#include "../base/base.h"
#include "../system/system.h"
#include "languages.h"
#include "machine.h"

enum { MOST_REPEATS = 8 };

static const double REPEAT_SECONDS = 0.4; /* no more repeats are started after this */
static const double FOREIGN_SECONDS = 6;
static const double CHECKED_SECONDS = 10;
static const double FOLLOWED_SECONDS = 1;

void build_solution(Solution *solution, const char *const *words, Limits limits) {
	prepare_program(&solution->program, words, limits.megabytes);
	/* A command runs where the user is, so two runs of it could share a file. */
	if (!solution->program.language)
		limits.jobs = 1;
	solution->limits = limits;
	solution->jobs.program = &solution->program;
	solution->jobs.count = limits.jobs;
}

void meet_solution(Solution *solution, const Task *task, const Trials *cases) {
	const Attempt *chosen = hold_meeting(&solution->jobs, task, &solution->limits, cases);
	solution->way = chosen->way;
	solution->command = command_for(&solution->program, &chosen->way);
	solution->met = &chosen->trials;
	for (int i = 0; i < chosen->trials.count; i++)
		add_to_pace(&solution->pace, &chosen->trials.item[i]);
	empty_job_folder(&solution->jobs.job[0].folder);
}

static Wave usual_wave(const Solution *solution) {
	return (Wave){.way = &solution->way,
		.command = solution->command,
		.seconds = usual_wait(&solution->pace, &solution->limits),
		.flood_seconds = flood_wait(&solution->pace, &solution->limits),
		.megabytes = solution->limits.megabytes};
}

/* The meeting's trial of this case, if that is still to be reported; else NONE. */
static int find_met(const Solution *solution, const Trial *trial) {
	for (int i = 0; i < solution->met->count; i++)
		if (!solution->is_reported[i] && are_same_case(&solution->met->item[i], trial))
			return i;
	return NONE;
}

/* Settles at least the first trial, and returns how many. */
static int run_some(Solution *solution, Trial *trials, int count, Stop stop) {
	const int met = find_met(solution, &trials[0]);
	if (met != NONE) {
		solution->is_reported[met] = true;
		copy_trial(&trials[0], &solution->met->item[met]);
		return 1;
	}
	int unmet = 1;
	while (unmet < count && find_met(solution, &trials[unmet]) == NONE)
		unmet++;
	Wave wave = usual_wave(solution);
	wave.stop = stop;
	if (!solution->pace.has_hung && !solution->pace.has_flooded)
		wave.stop.hangs = 1; /* the wait is shorter after the first */
	return run_wave(&solution->jobs, trials, unmet, &wave);
}

static Stop what_is_left(Stop stop, Mishaps so_far) {
	if (stop.failures > 0)
		stop.failures -= so_far.failures;
	if (stop.hangs > 0)
		stop.hangs -= so_far.hangs;
	return stop;
}

int try_solution(Solution *solution, Trial *trials, int count, Stop stop) {
	Mishaps mishaps = {0};
	int done = 0;
	while (done < count && !has_reached(stop, mishaps) && !is_past_deadline(stop)) {
		Trial *const next = trials + done;
		const int settled = run_some(solution, next, count - done, what_is_left(stop, mishaps));
		done += settled;
		for (int i = 0; i < settled; i++) {
			const Trial *trial = &next[i];
			add_to_pace(&solution->pace, trial);
			add_to_behaviour(&solution->behaviour, trial);
			count_mishaps(&mishaps, trial);
			if (trial->verdict != AC)
				check_machine(trial);
		}
	}
	return done;
}

/* Two bad ends are not told apart, since a run may well be near two limits. */
const Trial *find_other_result(Solution *solution, const Trial *failure) {
	const double deadline = seconds_now() + REPEAT_SECONDS;
	const Wave wave = usual_wave(solution);
	Trial *again = allocate(1, sizeof *again);
	copy_trial(again, failure);
	for (int i = 0; i < MOST_REPEATS && seconds_now() < deadline; i++) {
		run_wave(&solution->jobs, again, 1, &wave);
		const bool one_ends_normally = ends_normally(again) || ends_normally(failure);
		if (one_ends_normally && !end_alike(again, failure))
			return again;
	}
	return NULL;
}

/* So many seconds, or a short wait if the solution has hung before. */
static double wait_unless_hung(const Solution *solution, double seconds) {
	if (solution->pace.has_hung)
		return short_wait(&solution->pace, &solution->limits);
	return seconds;
}

void try_foreign(Solution *solution, Trial *trials, int count) {
	Wave wave = usual_wave(solution);
	wave.seconds = wait_unless_hung(solution, FOREIGN_SECONDS);
	run_wave(&solution->jobs, trials, count, &wave);
}

int try_build(Solution *solution, const List *command, Trial *trials, int count, Stop stop) {
	Wave wave = usual_wave(solution);
	wave.command = *command;
	wave.seconds = wait_unless_hung(solution, CHECKED_SECONDS);
	wave.megabytes = 0;
	wave.stop = stop;
	return run_wave(&solution->jobs, trials, count, &wave);
}

Recording try_followed(Solution *solution, const char *input, Cutoff cutoff) {
	Way way = solution->way;
	way.uses_quicker = false;
	way.is_followed = true;
	Wave wave = usual_wave(solution);
	wave.command = command_for(&solution->program, &way);
	wave.seconds = FOLLOWED_SECONDS;
	Trial trial = {.game = solution->met->item[0].game};
	text_set(&trial.input, input);
	const char *file = join_path(solution->jobs.job[0].folder.place, "recording");
	remove_path(file);
	set_variable("SOLVER_FOLLOW", kept("%d %d", cutoff.line, cutoff.times));
	run_wave(&solution->jobs, &trial, 1, &wave);
	free_trial(&trial);
	return load_recording(file);
}
