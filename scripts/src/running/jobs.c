#include "jobs.h"

#include "../base/base.h"
#include "../system/system.h"
#include "languages.h"

#include <string.h>

/* The bytes that a run may print besides its answer, however long it takes. */
enum { MOST_CHATTER = 64 << 10 };

List command_for(const Program *program, const Way *way) {
	const List *usual = way->uses_quicker ? &program->quicker : &program->command;
	List command = {0};
	list_add(&command, usual->item[0]);
	if (way->uses_own_modules)
		list_add_all(&command, program->for_own_modules.item);
	if (way->is_followed)
		list_add_all(&command, program->for_following.item);
	list_add_all(&command, usual->item + 1);
	return command;
}

static void start_job(Jobs *jobs, int slot, const Trial *trial, const Wave *wave) {
	Job *job = &jobs->job[slot];
	if (!job->folder.place)
		job->folder = make_job_folder(jobs->program, slot);
	text_clear(&job->given);
	if (wave->way->count == COUNT_OF_CASES)
		text_add(&job->given, "1\n");
	if (wave->way->count == COUNT_OF_LINES)
		text_add(&job->given, "%d\n", count_lines(text_of(&trial->input)));
	text_put(&job->given, text_of(&trial->input), trial->input.length);

	const JobFolder *folder = &job->folder;
	save_file(folder->input, text_of(&job->given), job->given.length);
	furnish(folder, jobs->program, wave->way, &job->given);
	const Flood flood = {2 * (long long)trial->expected.length + MOST_CHATTER, wave->flood_seconds};
	const Setup setup = {.input = folder->input,
		.output = folder->output,
		.errors = folder->errors,
		.folder = folder->home,
		.seconds = wave->seconds,
		.megabytes = wave->megabytes,
		.flood = flood};
	start_process(slot, wave->command.item, &setup);
}

void read_answer(const Job *job, const Way *way, Trial *trial) {
	const Scope scope = open_scope();
	const char *path = job->folder.output;
	if (way->answer_file) {
		const char *file = join_path(job->folder.home, way->answer_file);
		if (is_file(file) && !is_marked(file))
			path = file;
	}
	load_output(trial, path);
	/* A file that got the case, and was then added to, still starts with it. */
	const bool is_own_file = path != job->folder.output;
	if (is_own_file && starts_with(text_of(&trial->output), text_of(&job->given)))
		text_drop_front(&trial->output, job->given.length);
	close_scope(scope);
	trial->is_numbered = way->is_numbered;
	judge_trial(trial);
}

/* So that a report names the user's files, and no job. */
static void hide_folder(Text *errors, const char *folder) {
	Text start = {0};
	text_add(&start, "%s/", folder);
	text_replace(errors, text_of(&start), "");
	text_replace(&start, "/", "\\");
	text_replace(errors, text_of(&start), "");
	text_free(&start);
}

/* A runtime with a heap of its own stops itself at the limit. */
static bool ran_out_of_heap(const Trial *trial) {
	for (const Language *const *language = LANGUAGES; *language; language++) {
		const char *mark = (*language)->heap_is_full;
		if (mark && strstr(text_of(&trial->errors), mark))
			return trial->run.code != 0;
	}
	return false;
}

/* The system stops a file at MOST_OUTPUT, and the solution then fails in its language's own way. */
static bool has_filled_a_file(const Program *program, const JobFolder *folder) {
	const Scope scope = open_scope();
	const List written = list_written(folder, program);
	bool is_full = false;
	for (int i = 0; i < written.count; i++)
		if (size_of_file(join_path(folder->home, written.item[i])) >= MOST_OUTPUT)
			is_full = true;
	close_scope(scope);
	return is_full;
}

static void finish_job(const Jobs *jobs, const Job *job, Trial *trial, const Wave *wave) {
	trial->limit = wave->seconds;
	load_errors(trial, job->folder.errors);
	if (job->folder.home) {
		hide_folder(&trial->errors, job->folder.home);
		hide_folder(&trial->errors, jobs->program->workshop);
	}
	if (ran_out_of_heap(trial))
		trial->run.ending = OUT_OF_MEMORY;
	if (!succeeded(trial->run) && has_filled_a_file(jobs->program, &job->folder))
		trial->run.ending = FLOODED;
	read_answer(job, wave->way, trial);
}

bool has_reached(Stop stop, Mishaps so_far) {
	if (stop.failures > 0 && so_far.failures >= stop.failures)
		return true;
	return stop.hangs > 0 && so_far.hangs >= stop.hangs;
}

bool is_past_deadline(Stop stop) { return stop.deadline > 0 && seconds_now() >= stop.deadline; }

void count_mishaps(Mishaps *mishaps, const Trial *trial) {
	if (trial->verdict != AC)
		mishaps->failures++;
	if (never_ended(trial))
		mishaps->hangs++;
}

static bool is_running(const Jobs *jobs, int trial) {
	for (int slot = 0; slot < jobs->count; slot++)
		if (jobs->job[slot].trial == trial)
			return true;
	return false;
}

/* Returns how many trials have now been started. */
static int fill_free_jobs(Jobs *jobs, Trial *trials, int started, int count, const Wave *wave) {
	for (int slot = 0; slot < jobs->count && started < count; slot++) {
		if (started > 0 && is_past_deadline(wave->stop))
			break;
		if (jobs->job[slot].trial == NONE) {
			jobs->job[slot].trial = started;
			start_job(jobs, slot, &trials[started], wave);
			started++;
		}
	}
	return started;
}

static void finish_one_job(Jobs *jobs, Trial *trials, const Wave *wave) {
	Result run;
	const int slot = await_process(&run);
	Job *job = &jobs->job[slot];
	trials[job->trial].run = run;
	finish_job(jobs, job, &trials[job->trial], wave);
	job->trial = NONE;
}

/* Trials finish in any order, but are looked at in their own, which keeps a report the same for any
 * number of jobs. */
int run_wave(Jobs *jobs, Trial *trials, int count, const Wave *wave) {
	Mishaps mishaps = {0};
	int started = 0;
	int done = 0;
	for (int slot = 0; slot < jobs->count; slot++)
		jobs->job[slot].trial = NONE;
	while (!has_reached(wave->stop, mishaps)) {
		if (done < started && !is_running(jobs, done)) {
			count_mishaps(&mishaps, &trials[done]);
			done++;
			continue;
		}
		started = fill_free_jobs(jobs, trials, started, count, wave);
		if (done == started)
			break;
		finish_one_job(jobs, trials, wave);
	}
	for (int slot = 0; slot < jobs->count; slot++)
		stop_process(slot);
	return done;
}
