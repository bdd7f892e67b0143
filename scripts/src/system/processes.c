/* Runs commands side by side, and holds each to its limits, by one rule for every system. */
#include "system.h"

enum { TICK_MILLISECONDS = 40 }; /* between two looks at the running processes */
enum { KB_PER_MB = 1024 };

static const double TICK_SECONDS = TICK_MILLISECONDS / 1e3;

/* A longer gap between two looks means that this program itself was paused. */
static const double LONGEST_GAP = 0.15;

typedef struct {
	bool is_running;
	double started_at;
	Setup setup;
	Result so_far;
} Process;

static Process processes[MOST_PROCESSES];
static double looked_at; /* when they were last measured */

void start_process(int slot, const char *const *command, const Setup *setup) {
	defer_interrupts();
	if (find_unpassable(command))
		die("cannot pass '%s' to the batch file %s, since cmd.exe would change it",
			find_unpassable(command), command[0]);
	if (!start_child(slot, command, setup)) {
		const int cause = errno;
		die("cannot start %s: %s", command[0], describe_error(cause));
	}
	processes[slot] = (Process){.is_running = true, .started_at = seconds_now(), .setup = *setup};
}

void stop_process(int slot) {
	stop_child(slot);
	processes[slot].is_running = false;
}

static bool has_flooded(const Setup *setup, const Result *run) {
	const long long printed = size_of_file(setup->output);
	if (printed >= MOST_OUTPUT || size_of_file(setup->errors) >= MOST_OUTPUT)
		return true;
	const Flood *flood = &setup->flood;
	return flood->bytes > 0 && printed > flood->bytes && run->clock > flood->seconds;
}

void apply_limits(const Setup *setup, Result *run) {
	if (setup->megabytes > 0 && run->peak_kb / KB_PER_MB >= setup->megabytes)
		run->ending = OUT_OF_MEMORY;
	else if (setup->seconds == 0)
		return;
	else if (has_flooded(setup, run))
		run->ending = FLOODED;
	else if (run->seconds > setup->seconds)
		run->ending = TIMED_OUT;
	else if (run->clock > SLEEP_FACTOR * setup->seconds)
		run->ending = OVERSLEPT;
}

/* A run's measures only ever grow. */
static void add_usage(Result *run, Usage usage, double gap) {
	if (usage.seconds > run->seconds) {
		run->clock += usage.seconds - run->seconds;
		run->seconds = usage.seconds;
	}
	if (usage.kb > run->peak_kb)
		run->peak_kb = usage.kb;
	run->clock += usage.idleness * gap;
}

static bool needs_watching(const Process *process) {
	return process->is_running && (process->setup.seconds > 0 || process->setup.megabytes > 0);
}

/* The longest that any process with a limit has run without being measured. */
static double time_unmeasured(void) {
	double oldest = seconds_now();
	for (int slot = 0; slot < MOST_PROCESSES; slot++)
		if (needs_watching(&processes[slot]) && processes[slot].started_at < oldest)
			oldest = processes[slot].started_at;
	return seconds_now() - (oldest > looked_at ? oldest : looked_at);
}

/* Measures each process and applies its limits. That is slow, so it is done once in a tick, and not
 * at all while every run is short. Returns the longest clock of any one case, or 0. */
static double look_at_all(void) {
	double gap = time_unmeasured();
	if (gap < TICK_SECONDS)
		return 0;
	if (gap > LONGEST_GAP)
		gap = TICK_SECONDS;
	looked_at = seconds_now();

	Usage usage[MOST_PROCESSES] = {{0}};
	double longest = 0;
	measure_children(usage);
	for (int slot = 0; slot < MOST_PROCESSES; slot++) {
		Process *process = &processes[slot];
		if (!process->is_running)
			continue;
		add_usage(&process->so_far, usage[slot], gap);
		apply_limits(&process->setup, &process->so_far);
		if (process->setup.is_one_case && process->so_far.clock > longest)
			longest = process->so_far.clock;
	}
	return longest;
}

/* True if it has broken a limit, or has ended by itself. */
static bool is_over(int slot) {
	Process *process = &processes[slot];
	Exit end;
	if (process->so_far.ending != EXITED)
		return true;
	if (!collect_child(slot, &end))
		return false;
	process->so_far.ending = end.has_crashed ? CRASHED : EXITED;
	process->so_far.code = end.code;
	add_usage(&process->so_far, end.usage, 0);
	/* It may have broken a limit and ended, all between two looks. But it did not flood for ever.
	 */
	process->setup.flood.bytes = 0;
	apply_limits(&process->setup, &process->so_far);
	return true;
}

int await_process(Result *run) {
	for (;;) {
		exit_if_interrupted();
		for (int slot = 0; slot < MOST_PROCESSES; slot++) {
			if (!processes[slot].is_running)
				continue;
			if (is_over(slot)) {
				*run = processes[slot].so_far;
				stop_process(slot);
				return slot;
			}
		}
		wait_for_children(TICK_MILLISECONDS);
		check_news(look_at_all());
	}
}

Result run_alone(const char *const *command, Setup setup) {
	Result run;
	start_process(0, command, &setup);
	await_process(&run);
	return run;
}

bool succeeded(Result run) { return run.ending == EXITED && run.code == 0; }
bool ran_out_of_time(Result run) { return run.ending == TIMED_OUT || run.ending == OVERSLEPT; }
