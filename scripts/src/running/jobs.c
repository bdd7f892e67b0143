/* Makes runs side by side, in the way that it is told. */
#include "running.h"

/* == How long to wait ==
 * A wait is one of these, and some multiple of the slowest run so far. */

static const double LEAST_SHORT_WAIT = 0.5;
static const double LEAST_FIRST_FLOOD_WAIT = 2;
static const double LEAST_LATER_FLOOD_WAIT = 0.1;

enum { SHORT_WAIT_FACTOR = 10 };

void add_to_pace(Pace *pace, const Run *run) {
	const Result *result = &run->result;
	if (result->ending == FLOODED) {
		pace->has_flooded = true;
	} else if (ran_out_of_time(*result)) {
		pace->has_hung = true;
	} else {
		if (succeeded(*result))
			pace->has_ended_well = true;
		/* The least limit under which it would have ended. */
		if (result->seconds > pace->slowest)
			pace->slowest = result->seconds;
		if (result->clock / SLEEP_FACTOR > pace->slowest)
			pace->slowest = result->clock / SLEEP_FACTOR;
	}
}

double within_limit(const Solution *solution, double seconds) {
	return seconds < solution->limits.seconds ? seconds : solution->limits.seconds;
}

double short_wait(const Solution *solution) {
	return within_limit(solution, LEAST_SHORT_WAIT + SHORT_WAIT_FACTOR * solution->pace.slowest);
}

/* For a run that has printed far more than an answer. A solution that has ended well before may
 * only be printing a lot, so it gets its whole time. */
static double flood_wait(const Solution *solution) {
	const Pace *pace = &solution->pace;
	if (pace->has_flooded)
		return LEAST_LATER_FLOOD_WAIT + SLEEP_FACTOR * pace->slowest;
	if (pace->has_ended_well)
		return SLEEP_FACTOR * solution->limits.seconds;
	return LEAST_FIRST_FLOOD_WAIT + SLEEP_FACTOR * pace->slowest;
}

bool stops_after(Stop *stop, const Run *run) {
	if (stop->at_a_failure && run->verdict != AC)
		return true;
	if (stop->hangs == 0 || !has_run_away(run))
		return false;
	stop->hangs--;
	return stop->hangs == 0;
}

bool is_past_deadline(Stop stop) { return stop.deadline > 0 && seconds_now() >= stop.deadline; }

/* == Starting a run == */

/* The bytes that a run may print besides its answer, however long it takes. */
enum { MOST_EXTRA_OUTPUT = 64 << 10 };

static List command_for(const Program *program, const Way *way) {
	const List *usual = &program->command[way->build];
	List command = {0};
	list_add(&command, usual->item[0]);
	if (way->uses_own_modules)
		list_add_all(&command, program->for_own_modules.item);
	list_add_all(&command, usual->item + 1);
	return command;
}

void give_case(const Way *way, const Run *run, Text *given) {
	text_clear(given);
	if (way->count == COUNT_OF_CASES)
		text_add(given, "1\n");
	if (way->count == COUNT_OF_LINES)
		text_add(given, "%d\n", count_lines(text_of(&run->input)));
	text_put(given, text_of(&run->input), run->input.length);
}

static void start_job(
	Solution *solution, int slot, const Run *run, const Batch *batch, const List *command) {
	const Way *way = &batch->way;
	Job *job = &solution->job[slot];
	if (!job->folder.place)
		job->folder = make_job_folder(&solution->program, slot);
	give_case(way, run, &job->given);

	const Scope scope = open_scope(); /* this is done for every run */
	const JobFolder *folder = &job->folder;
	supply_file(folder->input, &job->given);
	fill_job_folder(folder, &solution->program, way, &job->given);
	if (way->build == FOLLOWED_BUILD)
		set_variable("SOLVER_FOLLOW", kept("%d %d", run->cutoff.step, run->cutoff.times));
	close_scope(scope);

	Setup setup = {.input = folder->input,
		.output = folder->output,
		.errors = folder->errors,
		.folder = folder->work,
		.seconds = batch->seconds,
		.is_one_case = true,
		.flood = {2 * (long long)run->expected.length + MOST_EXTRA_OUTPUT, flood_wait(solution)}};
	const char *name = base_of(command->item[0]);
	setup.has_few_threads = !starts_with(name, "node") && !starts_with(name, "java");
	if (way->build != CHECKED_BUILD) /* the checks take much memory of their own */
		setup.megabytes = solution->limits.megabytes;
	start_process(slot, command->item, &setup);
}

/* == Finishing a run == */

void load_answer_file(const Job *job, const char *name, Run *run) {
	const char *path = join_path(job->folder.work, name);
	if (!is_file(path) || is_marked(path))
		return;
	load_output(run, path);
	/* A file that got the case, and was then added to, still starts with it. */
	if (starts_with(text_of(&run->output), text_of(&job->given)))
		text_drop_front(&run->output, job->given.length);
}

/* So that a report names the user's files, and no job. A path into the FOLDER_DEPTH folders above
 * becomes relative too. */
static void hide_folder(Text *errors, const char *folder) {
	const char *way_up = "";
	for (int depth = 0; depth <= FOLDER_DEPTH && errors->length > 0; depth++) {
		const char *start = join_path(folder, "");
		text_replace(errors, start, way_up);
		text_replace(errors, replaced(start, "/", "\\"), way_up);
		folder = folder_of(folder);
		way_up = kept("../%s", way_up);
	}
}

/* The system stops a file at MOST_OUTPUT, and the solution then fails in its language's own way. */
static bool has_filled_a_file(const Program *program, const JobFolder *folder) {
	const List written = list_written(folder, program);
	for (int i = 0; i < written.count; i++)
		if (size_of_file(join_path(folder->work, written.item[i])) >= MOST_OUTPUT)
			return true;
	return false;
}

static void finish_job(const Program *program, const Job *job, Run *run, const Batch *batch) {
	const Scope scope = open_scope();
	const JobFolder *folder = &job->folder;
	run->limit = batch->seconds;
	run->is_numbered = batch->way.is_numbered;
	run->ignores_input = left_case_unread(folder, &batch->way);
	load_output(run, folder->output);
	load_errors(run, folder->errors);
	if (batch->way.answer_file)
		load_answer_file(job, batch->way.answer_file, run);
	if (batch->way.build == FOLLOWED_BUILD)
		try_loading(join_path(folder->work, "solver-recording"), &run->recording);
	if (folder->work) {
		hide_folder(&run->errors, folder->work);
		hide_folder(&run->errors, program->build_folder);
	}
	if (succeeded(run->result) && tells_of_lost_thread(text_of(&run->errors)))
		run->result.ending = LOST_A_THREAD;
	if (ran_out_of_heap(run))
		run->result.ending = OUT_OF_MEMORY;
	if (!succeeded(run->result) && has_filled_a_file(program, folder))
		run->result.ending = FLOODED;
	close_scope(scope);
	judge_run(run);
}

/* == Many runs == */

/* The slot of the job that has this run, or with NONE of a free job. NONE if there is none. */
static int find_job(const Solution *solution, int run) {
	for (int slot = 0; slot < solution->limits.jobs; slot++)
		if (solution->job[slot].run == run)
			return slot;
	return NONE;
}

/* Runs finish in any order, but are looked at in their own, which keeps a report the same for any
 * number of jobs. */
int run_jobs(Solution *solution, Run *runs, int count, const Batch *batch) {
	const List command = command_for(&solution->program, &batch->way);
	Stop stop = batch->stop;
	int started = 0;
	int done = 0;
	bool is_over = false;
	for (int slot = 0; slot < solution->limits.jobs; slot++)
		solution->job[slot].run = NONE;
	while (!is_over) {
		const int free_slot = find_job(solution, NONE);
		const bool wants_more = started < count && (started == 0 || !is_past_deadline(stop));
		if (done < started && find_job(solution, done) == NONE) {
			is_over = stops_after(&stop, &runs[done]);
			done++;
		} else if (wants_more && free_slot != NONE) {
			solution->job[free_slot].run = started;
			start_job(solution, free_slot, &runs[started], batch, &command);
			started++;
		} else if (done < started) {
			Result result;
			Job *job = &solution->job[await_process(&result)];
			runs[job->run].result = result;
			finish_job(&solution->program, job, &runs[job->run], batch);
			job->run = NONE;
		} else {
			is_over = true;
		}
	}
	for (int slot = 0; slot < solution->limits.jobs; slot++)
		stop_process(slot);
	return done;
}
