/* The model of ownership, which the tests' reference shares. */
#ifndef OWNERSHIP_H
#define OWNERSHIP_H

#include "model.h"

enum { PLAYERS = 4, RING_CELLS = 16, DIE_FACES = 4 };

/* All zeros at the start, but for `watch`. */
typedef struct {
	Watch *watch;
	int rounds;
	int at[PLAYERS], score[PLAYERS];
	char owner[RING_CELLS]; /* a letter, or 0 */
	int claimed_in[RING_CELLS]; /* a round */
	int owned; /* cells */
	bool is_cut_short; /* by ENDS_GAME */
} Ownership;

bool is_ownership_over(const Ownership *game);
/* Each player moves in turn, until the game is over. */
void play_ownership_round(Ownership *game, const int dice[PLAYERS]);
/* Replaces `answer` with the line of scores. */
void ownership_answer(const Ownership *game, Text *answer);

#endif
