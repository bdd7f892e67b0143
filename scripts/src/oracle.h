/* Asks the solver for the answers to a batch of boards. */
#ifndef ORACLE_H
#define ORACLE_H

#include "board.h"

enum { PATH_SIZE = 4096, BATCH = 4096 };

typedef struct {
	const char *solver;
	const char *folder; /* for scratch files */
	bool bottom_only; /* the rule of 17780 */
	int limit;
} Oracle;

/* Fills in each board's answer. Exits 2 if the solver fails, and 1 if it takes too long. */
void ask_oracle(Oracle oracle, Board *boards, int count);

void scratch_path(char path[PATH_SIZE], const char *folder, const char *name);
void save_boards(const char *path, const Board *boards, int count);

#endif
