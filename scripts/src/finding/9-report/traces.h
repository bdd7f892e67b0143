/* Finds the first move at which a solution's own trace parts from the solver's. */
#ifndef TRACES_H
#define TRACES_H

#include "../../games/games.h"

typedef struct {
	bool has_trace; /* the solution prints one */
	const char *yours; /* the first line that differs, written as ours are; NULL if none does */
	const char *ours; /* its line of our trace, which is empty if the game is over by then */
	const char *keys; /* the fields that say which move it is */
	List fields; /* those that differ */
	int moves; /* how many come before it */
	List from_zero; /* the fields that the solution counts from 0 */
} Difference;

Difference compare_traces(const Game *game, const char *errors, const char *trace);

/* The board after so many moves of a case. */
void draw_board(const Task *task, const char *text, int moves, Text *picture);

#endif
