#include "solution.h"

#include "../system/files.h"
#include "../system/speech.h"
#include "jobs.h"

#include <string.h>

enum { FILE_PROBES = 3 }; /* runs without the files that it takes to show they are not needed */
enum { RACE_PROBES = 4 }; /* failures of a command that are run again alone */

static const double SLOW_SECONDS = 1; /* after which a quicker command is tried */

void prepare_solution(
	Solution *solution, const char *const *words, const char *header, Limits limits) {
	prepare_program(&solution->program, words, header, limits.megabytes);
	solution->limits = limits;
	solution->delivery = (Delivery){.on_stdin = true, .in_files = true};
	for (int i = 0; i < solution->program.files.count; i++)
		if (!solution->program.files.item[i].is_code)
			solution->file_probes = FILE_PROBES;
	if (!solution->program.language && limits.jobs > 1)
		solution->race_probes = RACE_PROBES;
	if (limits.is_strict)
		solution->program.quicker.count = 0;
}

/* How long to wait for a run that may well hang. */
static double short_wait(const Solution *solution) {
	const double wait = 0.5 + 10 * solution->slowest;
	return wait < solution->limits.seconds ? wait : solution->limits.seconds;
}

static Wave usual_wave(const Solution *solution) {
	Wave wave = {.command = &solution->program.command,
		.delivery = solution->delivery,
		.seconds = solution->limits.seconds,
		.megabytes = solution->limits.megabytes};
	if (solution->has_hung && solution->limits.may_shorten)
		wave.seconds = short_wait(solution);
	else if (solution->program.quicker.count > 0)
		wave.seconds = SLOW_SECONDS;
	return wave;
}

/* Runs a trial's case again, alone. The result lasts until the next call. */
static const Trial *try_again(Solution *solution, const Trial *trial, Wave wave) {
	static Trial other;
	copy_trial(&other, trial);
	run_wave(solution, &other, 1, &wave);
	return &other;
}

static const Trial *try_delivery(Solution *solution, const Trial *trial, Delivery delivery) {
	Wave wave = usual_wave(solution);
	wave.delivery = delivery;
	wave.seconds = short_wait(solution);
	return try_again(solution, trial, wave);
}

/* == Habits ==
 * Each of these may change how the solution is run, and then replaces the trial. */

static void choose_command(Solution *solution, Trial *trial) {
	Program *program = &solution->program;
	const List quicker = program->quicker;
	program->quicker.count = 0;
	Wave wave = usual_wave(solution);
	wave.command = &quicker;
	const Trial *other = try_again(solution, trial, wave);
	if (other->verdict == RE || other->verdict == MLE) { /* it may lack a module */
		other = try_again(solution, trial, usual_wave(solution));
	} else if (other->verdict != TLE) {
		program->command = quicker;
		note("a case took more than %g s, so the solution is run with %s", SLOW_SECONDS,
			stem_of(base_of(quicker.item[0])));
	}
	copy_trial(trial, other);
}

/* A command runs where the user is, so two runs of it may write on the same file. */
static void check_race(Solution *solution, Trial *trial) {
	solution->race_probes--;
	const Trial *alone = try_again(solution, trial, usual_wave(solution));
	if (end_alike(alone, trial))
		return;
	solution->limits.jobs = 1;
	solution->race_probes = 0;
	copy_trial(trial, alone);
}

static void try_counting(Solution *solution, Trial *trial) {
	Delivery counted = solution->delivery;
	counted.counted = true;
	const Trial *other = try_delivery(solution, trial, counted);
	const bool was_an_answer = trial->verdict == WA && gives_an_answer(trial);
	if (!has_case_number(&other->output) && (strict_verdict(other) != AC || was_an_answer))
		return;
	solution->delivery = counted;
	copy_trial(trial, other);
	note(
		"the solution wants a count of cases first, so it was given one; this problem's judge "
		"gives none");
}

/* A file that the solver does not take for cases may still be where the solution looks for them. */
static bool find_stale_file(Solution *solution, Trial *trial, bool needs_answer) {
	Neighbours *files = &solution->program.files;
	for (Neighbour *file = files->item; file < files->item + files->count; file++) {
		if (file->is_code || file->gets_case)
			continue;
		file->gets_case = true;
		const Trial *other = try_delivery(solution, trial, solution->delivery);
		const bool is_better = needs_answer ? gives_an_answer(other) : other->answer.length > 0;
		if (!end_alike(other, trial) && is_better) {
			copy_trial(trial, other);
			solution->file_probes = FILE_PROBES;
			return true;
		}
		file->gets_case = false;
		remove_path(join_path(solution->folder[0], file->name)); /* so that it is supplied again */
	}
	return false;
}

/* A solution that does the same with no input at all reads it from somewhere else. */
static void check_for_other_input(Solution *solution, Trial *trial) {
	const Neighbours *files = &solution->program.files;
	solution->was_silenced = true;
	if (!end_alike(try_delivery(solution, trial, (Delivery){0}), trial) ||
		find_stale_file(solution, trial, true) || find_stale_file(solution, trial, false))
		return;
	if (files->absolute)
		die("the solution opens '%s', which is outside the scratch folder; use standard input and "
			"output, or a relative name",
			files->absolute);
}

/* The data file that the solution reads its case from, or else writes its answer on. */
static const char *name_file_in_use(const Neighbours *files) {
	const char *name = NULL;
	for (int i = files->count - 1; i >= 0; i--)
		if (files->item[i].gets_case)
			name = files->item[i].name;
	return name;
}

static void probe_files(Solution *solution, const Trial *trial) {
	Delivery bare = solution->delivery;
	bare.in_files = false;
	const char *name = name_file_in_use(&solution->program.files);
	solution->file_probes--;
	if (!name || end_alike(try_delivery(solution, trial, bare), trial))
		return;
	solution->file_probes = 0;
	note(
		"the solution opens a file by name (its source has '%s'), so the case was put there; a "
		"judge gives no such file, and uses standard input and output",
		name);
}

/* A missing module is no fault in the solution's rules. */
static void check_that_it_ran(const Trial *trial) {
	for (const Language *language = LANGUAGES; language->suffixes[0]; language++) {
		for (const char *const *mark = language->cannot_run; *mark; mark++) {
			const char *found = strstr(text_of(&trial->errors), *mark);
			if (found)
				die("cannot run the solution here: %.*s", line_length(found), found);
		}
	}
}

/* A full disk must not pass for a wrong answer. */
static void check_disk(void) {
	static const char BLOCK[1 << 13];
	save_file(scratch_path("spare"), BLOCK, sizeof BLOCK);
	remove_path(scratch_path("spare"));
}

static bool may_read_elsewhere(const Solution *solution) {
	const Neighbours *files = &solution->program.files;
	return !solution->was_silenced && !solution->reads_its_input &&
		(files->absolute || files->count > 1);
}

/* True if settling this trial may change how the next ones are run. */
static bool is_doubtful(const Solution *solution, const Trial *trial) {
	if (trial->verdict == TLE)
		return !solution->has_hung;
	return trial->verdict != AC && (solution->race_probes > 0 || may_read_elsewhere(solution));
}

static void settle_failure(Solution *solution, Trial *trial) {
	check_disk();
	if (trial->verdict == RE)
		check_that_it_ran(trial);
	if (trial->verdict != TLE && solution->race_probes > 0 && solution->runs > 0)
		check_race(solution, trial);
	if (solution->runs == 0 && strict_verdict(trial) != AC && trial->verdict != MLE)
		try_counting(solution, trial);
	if (trial->verdict != AC && may_read_elsewhere(solution))
		check_for_other_input(solution, trial);
}

static void settle(Solution *solution, Trial *trial) {
	if (trial->verdict == TLE && solution->program.quicker.count > 0)
		choose_command(solution, trial);
	if (trial->verdict != TLE && trial->run.seconds > solution->slowest)
		solution->slowest = trial->run.seconds;
	if (solution->runs > 0 && !equals(text_of(&trial->output), text_of(&solution->first_output)))
		solution->reads_its_input = true;
	if (strict_verdict(trial) != AC)
		settle_failure(solution, trial);
	solution->has_hung |= trial->verdict == TLE;
	if (solution->runs++ == 0)
		text_copy(&solution->first_output, &trial->output);
	if (solution->file_probes > 0 && (trial->verdict == AC || trial->verdict == WA))
		probe_files(solution, trial);
}

/* == Waves == */

typedef struct {
	const Solution *solution;
	Stop left;
} Watchman;

static bool has_reached(Stop stop, int failures, int hangs) {
	return (stop.failures > 0 && failures >= stop.failures) ||
		(stop.hangs > 0 && hangs >= stop.hangs);
}

static bool ends_wave(const Trial *trial, int failures, int hangs, const void *context) {
	const Watchman *watchman = context;
	return is_doubtful(watchman->solution, trial) || has_reached(watchman->left, failures, hangs);
}

int try_solution(Solution *solution, Trial *trials, int count, Stop stop) {
	int done = 0;
	int failures = 0;
	int hangs = 0;
	while (done < count && !has_reached(stop, failures, hangs) &&
		(stop.deadline == 0 || seconds_now() < stop.deadline)) {
		const Watchman watchman = {solution, {stop.failures - failures, stop.hangs - hangs, 0}};
		Wave wave = usual_wave(solution);
		wave.is_last = ends_wave;
		wave.context = &watchman;
		wave.deadline = stop.deadline;
		/* The first trial shows how the solution wants its input. */
		const int end =
			done + run_wave(solution, trials + done, solution->runs == 0 ? 1 : count - done, &wave);
		for (; done < end; done++) {
			settle(solution, &trials[done]);
			failures += trials[done].verdict != AC;
			hangs += trials[done].verdict == TLE;
		}
	}
	return done;
}

void try_foreign(Solution *solution, Trial *trials, int count, double seconds) {
	Wave wave = usual_wave(solution);
	wave.seconds = solution->has_hung ? short_wait(solution) : seconds;
	run_wave(solution, trials, count, &wave);
}

void try_build(Solution *solution, const List *command, Trial *trial) {
	const Wave wave = {.command = command, .delivery = solution->delivery, .seconds = 10};
	run_wave(solution, trial, 1, &wave);
}
