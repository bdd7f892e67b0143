#include "trial.h"

#include "output.h"

#include <stdlib.h>
#include <string.h>

/* Copies the start of a file, with '?' for control bytes and `line_end` between lines. */
static void read_excerpt(const char *path, char *excerpt, size_t size, char line_end) {
	size_t length = 0;
	char *text = read_tidied(path, &length);
	size_t kept = length < size - 4 ? length : size - 4;
	while (kept > 0 && (text[kept] & 0xC0) == 0x80)
		kept--;
	for (size_t i = 0; i < kept; i++) {
		const bool control = (unsigned char)text[i] < ' ' || text[i] == 0x7F;
		excerpt[i] = (char)(text[i] == '\n' ? line_end : control ? '?' : text[i]);
	}
	snprintf(excerpt + kept, 4, "%s", kept < length ? "..." : "");
	free(text);
}

Trial try_board(Subject *subject, const Board *board) {
	char input[PATH_SIZE];
	char output[PATH_SIZE];
	char errors[PATH_SIZE];
	scratch_path(input, subject->oracle.folder, "input");
	scratch_path(output, subject->oracle.folder, "output");
	scratch_path(errors, subject->oracle.folder, "errors");
	save_boards(input, board, 1);
	Trial trial = {.board = *board};
	trial.run =
		run_command(subject->command, (Streams){input, output, errors}, subject->time_limit);
	read_excerpt(output, trial.output, sizeof trial.output, '|');
	read_excerpt(errors, trial.errors, sizeof trial.errors, '\n');

	char plain[32];
	trial.number = strtol(trial.output, NULL, 10);
	snprintf(plain, sizeof plain, "%ld", trial.number);
	trial.is_number = strcmp(plain, trial.output) == 0;
	if (trial.run.ending == TIMED_OUT)
		trial.verdict = HANG;
	else if (trial.run.ending == SIGNALLED || trial.run.code != 0)
		trial.verdict = CRASH;
	else if (!trial.is_number || trial.number != board->answer)
		trial.verdict = WRONG_ANSWER;
	else if (trial.run.seconds > subject->slowest_right)
		subject->slowest_right = trial.run.seconds;
	if (subject->evidence_count < MOST_EVIDENCE)
		subject->evidence[subject->evidence_count++] = trial;
	return trial;
}

void make_batch(Subject *subject, Board *boards, int count, int n, int k) {
	for (int i = 0; i < count; i++)
		boards[i] =
			n ? random_board(&subject->random, n, k, 1) : random_judge_board(&subject->random);
	ask_oracle(subject->oracle, boards, count);
}

const Board *latest_ending(const Board *boards, int count, int before) {
	const Board *latest = NULL;
	for (const Board *board = boards; board < boards + count; board++)
		if (board->answer > (latest ? latest->answer : 0) && board->answer < before)
			latest = board;
	return latest ? latest : boards;
}
