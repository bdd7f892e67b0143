/* Times a program. */
#include "../src/commands/commands.h"

/* The fastest of so many runs, or the first that fails. */
static Result best_run(const Program *program, Setup setup, long count) {
	Result best = run_alone(program->command[USUAL_BUILD].item, setup);
	for (long runs = 1; runs < count && succeeded(best); runs++) {
		const Result run = run_alone(program->command[USUAL_BUILD].item, setup);
		if (!succeeded(run) || run.seconds < best.seconds)
			best = run;
	}
	return best;
}

/* time FILE... -- SOLUTION: runs it --count times on each file, and leaves its tidy output in
 * FILE.out. Prints the best run of each: CPU seconds, peak KB, the exit status or -1, and that in
 * words. */
static int time_runs(const Options *options) {
	Program program = {0};
	Run run = {0};
	set_speaker("bench");
	prepare_program(&program, options->solution, 0);
	const JobFolder folder = make_job_folder(&program, 0);
	fill_job_folder(&folder, &program, &(Way){0}, NULL);
	for (int i = 0; i < options->words.count; i++) {
		const char *input = options->words.item[i];
		const Setup setup = {.input = input,
			.output = scratch_path("output"),
			.errors = scratch_path("errors"),
			.folder = folder.work,
			.seconds = options->time_limit};
		run.result = best_run(&program, setup, options->count);
		const int status = run.result.ending == EXITED ? run.result.code : NONE;
		printf("%.6f %ld %d %s\n", run.result.seconds, run.result.peak_kb, status,
			describe_ending(&run, true));
		load_file(setup.output, &run.output);
		tidy(&run.output);
		save_file(kept("%s.out", input), text_of(&run.output), run.output.length);
	}
	free_run(&run);
	text_free(&program.source);
	return 0;
}

const Command TIME = {
	.name = "time", .run = time_runs, .options = "--count --time-limit", .takes_solution = true};
