/* Runs the user's solution on one board, and judges it. */
#ifndef TRIAL_H
#define TRIAL_H

#include "oracle.h"
#include "process.h"

typedef enum { RIGHT, WRONG_ANSWER, CRASH, HANG } Verdict;

typedef struct {
	Board board;
	Verdict verdict;
	Run run;
	bool is_number; /* the output was one whole number */
	long number;
	char output[64], errors[400]; /* how each began, made safe to show */
} Trial;

enum { MOST_EVIDENCE = 2048 };

typedef struct {
	const char *const *command;
	double time_limit;
	Oracle oracle;
	Random random;
	double slowest_right; /* seconds */
	int evidence_count;
	Trial evidence[MOST_EVIDENCE]; /* the first trials, from which a cause is guessed */
} Subject;

/* The board's answer must be filled in. */
Trial try_board(Subject *subject, const Board *board);

/* Fills `boards` with fresh ones of one size, or of any if n is 0, and with their answers. */
void make_batch(Subject *subject, Board *boards, int count, int n, int k);

/* The latest-ending of some boards, counting only turns before `before`; else the first. */
const Board *latest_ending(const Board *boards, int count, int before);

/* shrink.c: a smaller board that fails in the same way, or the same one. */
Trial shrink(Subject *subject, const Trial *failure);

/* cause.c: NULL unless the answers give the mistake away. */
const char *likely_cause(const Subject *subject, const Trial *failure);

#endif
