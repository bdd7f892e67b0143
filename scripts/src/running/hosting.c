/* Runs many cases in one process, a host, for a language that is slow to start.
 *
 * A host is given a folder, a count of cases, and the seconds after which it starts no more. For
 * each N from 0 it reads N.in there, and writes N.out and N.err. It then prints a line: "+" if the
 * case ended normally, and "-" if not. Any other case than a "+" is run alone. */
#include "running.h"

enum { LEAST_HOSTED = 4 }; /* fewer cases are done as soon alone */
static const double SLOWEST_HOSTED = 1; /* in seconds; beside that, the start hardly counts */

static int find_hosted(const Solution *solution, const Run *run) {
	for (int i = 0; i < solution->hosted_count; i++)
		if (are_same_case(&solution->hosted[i].run, run))
			return i;
	return NONE;
}

static bool may_host(const Solution *solution, const Batch *batch) {
	const Way *way = &batch->way;
	if (solution->runner != run_hosted || !batch->gives_verdicts)
		return false;
	if (way->file_count > 0 || way->answer_file)
		return false;
	for (int i = 0; i < solution->met->count; i++)
		if (solution->met->item[i].result.seconds > SLOWEST_HOSTED ||
			has_run_away(&solution->met->item[i]))
			return false;
	return ends_normally(&solution->met->item[0]) && !solution->pace.has_hung;
}

static void keep_hosted(Solution *solution, const Run *run, const char *files, bool has_ended) {
	solution->hosted = grown(solution->hosted, solution->hosted_count, sizeof(Hosted));
	Hosted *hosted = &solution->hosted[solution->hosted_count];
	solution->hosted_count++;
	*hosted = (Hosted){.has_ended = has_ended};
	copy_run(&hosted->run, run);
	if (!has_ended)
		return;
	hosted->run.result = (Result){0};
	hosted->run.is_numbered = solution->way.is_numbered;
	hosted->run.ignores_input = is_unread(kept("%s.in", files));
	load_output(&hosted->run, kept("%s.out", files));
	load_errors(&hosted->run, kept("%s.err", files));
	judge_run(&hosted->run);
}

/* It has less time than one run has, and as much memory. So no case passes there that would break
 * a limit alone. */
static void run_host(Solution *solution, const Run *runs, int count, const Batch *batch) {
	const JobFolder folder = make_job_folder(&solution->program, MOST_PROCESSES);
	Text text = {0};
	fill_job_folder(&folder, &solution->program, &batch->way, &text);
	for (int i = 0; i < count; i++) {
		give_case(&batch->way, &runs[i], &text);
		supply_file(kept("%s/%d.in", folder.place, i), &text);
	}
	const double seconds = short_wait(solution);
	const double left = batch->stop.deadline > 0 ? batch->stop.deadline - seconds_now() : seconds;
	List command = {0};
	list_add_all(&command, solution->program.command[HOSTED_BUILD].item);
	list_add_all(
		&command, (const char *[]){folder.place, kept("%d", count), kept("%f", left), NULL});
	const Result result = run_alone(command.item,
		(Setup){SYSTEM.null_device, folder.output, folder.errors, folder.work, seconds,
			.megabytes = solution->limits.megabytes});

	load_file(folder.output, &text);
	const char *line = text_of(&text);
	int done = 0;
	for (; done < count && strchr(line, '\n'); done++, line = next_line(line))
		keep_hosted(solution, &runs[done], kept("%s/%d", folder.place, done), *line == '+');
	if (done < count && !succeeded(result))
		keep_hosted(solution, &runs[done], NULL, false);
	if (!strchr(text_of(&text), '+') || result.ending == OUT_OF_MEMORY)
		solution->runner = run_jobs;
	text_free(&text);
}

/* False if the case must be run alone. */
static bool take_hosted(Solution *solution, Run *run) {
	const int index = find_hosted(solution, run);
	if (index == NONE || !solution->hosted[index].has_ended)
		return false;
	copy_run(run, &solution->hosted[index].run);
	free_run(&solution->hosted[index].run);
	solution->hosted_count--;
	solution->hosted[index] = solution->hosted[solution->hosted_count];
	return true;
}

/* Runs a failed case again, alone. If it then ends otherwise, no host is used any more. */
static bool is_confirmed(Solution *solution, Run *run, const Batch *batch) {
	Run *hosted = new_copy(run);
	run_jobs(solution, run, 1, batch);
	if (!end_alike(run, hosted))
		solution->runner = run_jobs;
	free_run(hosted);
	return solution->runner == run_hosted;
}

/* How many runs, from the first, a host has tried in vain; or all, if no host has tried them. */
static int count_alone(const Solution *solution, const Run *runs, int count) {
	int alone = 0;
	for (; alone < count; alone++) {
		const int index = find_hosted(solution, &runs[alone]);
		if (index == NONE || solution->hosted[index].has_ended)
			break;
	}
	return alone > 0 ? alone : count;
}

void host_ahead(Solution *solution, const Run *runs, int count, const Batch *batch) {
	if (count >= LEAST_HOSTED && may_host(solution, batch) && find_hosted(solution, runs) == NONE)
		run_host(solution, runs, count, batch);
}

int run_hosted(Solution *solution, Run *runs, int count, const Batch *batch) {
	if (!may_host(solution, batch))
		return run_jobs(solution, runs, count, batch);
	bool has_failed = false;
	int done = 0;
	while (done < count && take_hosted(solution, &runs[done])) {
		Run *run = &runs[done];
		done++;
		judge_and_learn(run);
		if (has_failed || strict_verdict(run) == AC)
			continue;
		has_failed = true;
		if (!is_confirmed(solution, run, batch) || batch->stop.at_a_failure)
			break;
	}
	return done > 0 ? done : run_jobs(solution, runs, count_alone(solution, runs, count), batch);
}
