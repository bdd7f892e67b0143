/* usage: hunt SOLVER FOLDER PROBLEM SEED COUNT BUDGET TIME_LIMIT STORED... -- COMMAND...
 * The program behind scripts/stress, which checks its arguments. On a finding it prints the
 * shrunk case, explains it on standard error, and exits 1. */
#define _POSIX_C_SOURCE 200809L

#include "trial.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FIRST_STORED = 8 }; /* its place among the arguments */

typedef struct {
	long tried, count;
	double start, budget, shown_at;
} Progress;

static Subject subject;

static void show_status(const char *status) {
	if (isatty(STDERR_FILENO))
		fprintf(stderr, "\r\033[K%s", status);
}

static bool may_go_on(const Progress *progress) {
	return progress->tried < progress->count && seconds_now() - progress->start < progress->budget;
}

static void report(const Trial *failure, long tried) {
	static const char *const FINDINGS[] = {"", "wrong answer", "crash", "hang"};
	fprintf(stderr, "%s on case %ld; the smallest found is %dx%d with %d pieces\n",
		FINDINGS[failure->verdict], tried, failure->board.n, failure->board.n, failure->board.k);
	fprintf(stderr, "expected: %d\nyours:    %s", failure->board.answer,
		failure->output[0] ? failure->output : "nothing");
	if (failure->verdict != WRONG_ANSWER)
		fprintf(stderr, " (%s)", describe_ending(failure->run));
	fputc('\n', stderr);
	if (failure->verdict == CRASH && failure->errors[0])
		fprintf(stderr, "its standard error:\n%s\n", failure->errors);
	const char *cause = likely_cause(&subject, failure);
	if (cause)
		fprintf(stderr, "likely cause: %s\n", cause);
	write_board(stdout, &failure->board);
}

/* False once a failure has been found and reported. */
static bool passes(Progress *progress, const Board *board) {
	const Trial trial = try_board(&subject, board);
	progress->tried++;
	if (trial.verdict != RIGHT) {
		show_status("found a failure; shrinking it");
		const Trial smallest = shrink(&subject, &trial);
		show_status("");
		report(&smallest, progress->tried);
		return false;
	}
	if (seconds_now() - progress->shown_at > 0.1) {
		char status[80];
		progress->shown_at = seconds_now();
		snprintf(status, sizeof status, "%ld cases right, %.0f of %g seconds", progress->tried,
			progress->shown_at - progress->start, progress->budget);
		show_status(status);
	}
	return true;
}

static int smaller_first(const void *left, const void *right) {
	const Board *a = left;
	const Board *b = right;
	const int order[] = {a->n - b->n, a->k - b->k, (a->answer < 0) - (b->answer < 0),
		a->answer - b->answer, memcmp(a->piece, b->piece, sizeof a->piece)};
	for (size_t i = 0; i < sizeof order / sizeof *order; i++)
		if (order[i])
			return order[i];
	return memcmp(a->colour, b->colour, sizeof a->colour);
}

static bool passes_stored(Progress *progress, char *const *paths, int count) {
	Board *boards = calloc((size_t)count, sizeof *boards);
	if (!boards)
		give_up("stress");
	for (int i = 0; i < count; i++) {
		if (!read_board(paths[i], &boards[i]) || !is_legal(&boards[i])) {
			fprintf(stderr, "stress: %s is not one legal case in the judge's form\n", paths[i]);
			exit(2);
		}
	}
	ask_oracle(subject.oracle, boards, count);
	qsort(boards, (size_t)count, sizeof *boards, smaller_first);
	bool good = true;
	for (int i = 0; good && i < count && may_go_on(progress); i++)
		good = passes(progress, &boards[i]);
	free(boards);
	return good;
}

/* Each case is the latest-ending of 1, 2, 4, ... or 64 random boards: a mistake changes the
 * answer only if the game ends, and more often if it ends late. */
static bool passes_generated(Progress *progress) {
	static Board boards[BATCH];
	int used = BATCH;
	while (may_go_on(progress)) {
		const int choice = 1 << progress->tried % 7;
		if (used + choice > BATCH) {
			make_batch(&subject, boards, BATCH, 0, 0);
			used = 0;
		}
		if (!passes(progress, latest_ending(boards + used, choice, LAST_TURN + 1)))
			return false;
		used += choice;
	}
	return true;
}

int main(int argc, char **argv) {
	int dashes = FIRST_STORED;
	while (dashes < argc && strcmp(argv[dashes], "--") != 0)
		dashes++;
	if (dashes == FIRST_STORED || dashes + 1 >= argc) {
		fputs("hunt: run this through scripts/stress\n", stderr);
		return 2;
	}
	subject.oracle = (Oracle){argv[1], argv[2], strcmp(argv[3], "17780") == 0, LAST_TURN};
	subject.random.state = strtoull(argv[4], NULL, 10);
	subject.time_limit = strtod(argv[7], NULL);
	subject.command = (const char *const *)argv + dashes + 1;
	Progress progress = {0, strtol(argv[5], NULL, 10), seconds_now(), strtod(argv[6], NULL), 0};
	if (!passes_stored(&progress, argv + FIRST_STORED, dashes - FIRST_STORED) ||
		!passes_generated(&progress))
		return 1;
	show_status("");
	fprintf(stderr, "no mistake found in %ld cases (problem %s, seed %s)\n", progress.tried,
		argv[3], argv[4]);
	return 0;
}
