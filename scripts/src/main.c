/* usage: toolbox COMMAND [KEY=VALUE]... [-- SOLUTION...]
 * The program behind the scripts. */
#include "task.h"

#include <errno.h>
#include <string.h>

/* Runs the solution once, and prints: STATUS CPU_SECONDS PEAK_KB DESCRIPTION. The output is left
 * as a judge sees it. */
static int time_command(void) {
	static Text output;
	const Setup setup = {text_option("input"), text_option("output"), text_option("errors"), NULL,
		number_option("time_limit"), 0};
	const Run run = run_command(task.command, setup);
	printf("%d %.6f %ld %s\n", run.ending == EXITED ? run.code : -1, run.cpu_seconds, run.peak_kb,
		describe_ending(run));
	if (is_file(setup.output)) {
		load_tidied(setup.output, &output);
		save_file(setup.output, text_of(&output), output.length);
	}
	return 0;
}

/* Answers a batch of cases with the plain model. */
static int answer_command(void) {
	static Text input;
	static Text one;
	static Text answer;
	if (!text_read(&input, stdin))
		give_up("read");
	for (const char *at = text_of(&input); *at;) {
		const char *start = at;
		at = skip_lines(at, task.game->case_lines(at) * task.game->cases_per_run);
		text_clear(&one);
		text_put(&one, start, (size_t)(at - start));
		if (task.game->play(&task.rules, text_of(&one), 0, &answer) != ANSWERED)
			die("a case is not legal");
		fputs(text_of(&answer), stdout);
	}
	return 0;
}

/* Prints the bits and the name of the first form of each mistake that gives wrong answers. */
static int mistakes_command(void) {
	const char *last = "";
	for (const Mistake *mistake = task.game->mistakes; mistake->bits; mistake++) {
		if (can_be_made(mistake, &task.rules) && strcmp(mistake->name, last) != 0)
			printf("%llu %s\n", (unsigned long long)mistake->bits, mistake->name);
		last = mistake->name;
	}
	return 0;
}

int main(int argc, char **argv) {
	static const struct {
		const char *name;
		int (*run)(void);
	} COMMANDS[] = {{"stress", stress_command}, {"judge-folder", judge_folder_command},
		{"judge-batch", judge_batch_command}, {"generate", generate_command},
		{"workload", workload_command}, {"split", split_command}, {"time", time_command},
		{"answer", answer_command}, {"mistakes", mistakes_command}};
	for (int i = 0; argc > 1 && i < COUNT(COMMANDS); i++) {
		if (strcmp(argv[1], COMMANDS[i].name) != 0)
			continue;
		read_task(argv + 2);
		const int status = COMMANDS[i].run();
		if (fflush(stdout) != 0 || ferror(stdout))
			die("cannot write the output: %s", strerror(errno));
		return status;
	}
	die("run this through the scripts");
}
