#include "oracle.h"

#include "process.h"

#include <stdlib.h>

enum { PATIENCE = 10 }; /* seconds; a batch under the usual limit takes milliseconds */

void scratch_path(char path[PATH_SIZE], const char *folder, const char *name) {
	snprintf(path, PATH_SIZE, "%s/%s", folder, name);
}

void save_boards(const char *path, const Board *boards, int count) {
	FILE *file = fopen(path, "w");
	if (!file)
		give_up(path);
	for (int i = 0; i < count; i++)
		write_board(file, &boards[i]);
	if (ferror(file) || fclose(file) != 0)
		give_up(path);
}

void ask_oracle(Oracle oracle, Board *boards, int count) {
	char questions[PATH_SIZE];
	char answers[PATH_SIZE];
	char line[64];
	scratch_path(questions, oracle.folder, "questions");
	scratch_path(answers, oracle.folder, "answers");
	save_boards(questions, boards, count);
	snprintf(line, sizeof line, "grid limit=%d carry=%s", oracle.limit,
		oracle.bottom_only ? "bottom" : "any");
	const char *const command[] = {oracle.solver, "--strict", "--header", line, NULL};
	const Run run = run_command(command, (Streams){questions, answers, NULL}, PATIENCE);
	if (run.ending == TIMED_OUT) {
		fprintf(stderr, "gave up: playing games to turn %d takes too long\n", oracle.limit);
		exit(1);
	}
	if (run.ending != EXITED || run.code != 0) {
		fprintf(stderr, "the solver failed (%s)\n", describe_ending(run));
		exit(2);
	}
	FILE *file = fopen(answers, "r");
	for (int i = 0; i < count; i++) {
		if (!file || !fgets(line, sizeof line, file))
			give_up(answers);
		boards[i].answer = (int)strtol(line, NULL, 10);
	}
	if (file)
		fclose(file);
}
