/* 17825, by trying every game. The board is a table, so that a mistake can be an edit of it.
 * The situations of a case are the cells on which its best game stops. */
#ifndef DICE_MODEL_H
#define DICE_MODEL_H

#include "../model.h"

enum { DICE = 10, HIGHEST_DIE = 5 };

/* The rim's cells are 1 to 20, and score twice their number. */
enum { START, R10 = 5, R20 = 10, R30 = 15, R40 = 20 };
enum { I13 = 21, I16, I19, I22, I24, I28, I27, I26, I25, I30, I35, FINISH, CELLS };

typedef struct {
	int score[CELLS];
	int next[CELLS];
	int fork[CELLS]; /* the first step of a move that starts there; NONE if it is just `next` */
} Table;

extern const Table DICE_TABLE;

/* Edits of a mistake's cell, which its value is put in. */
#define EDITS_SCORE BIT(0)
#define EDITS_NEXT BIT(1)
#define EDITS_FORK BIT(2)
#define NO_COLLISION BIT(3) /* this one has no value */
#define ROUTES_APART BIT(4) /* nor this, which is about the cells among its places */

#define TWO_FORTIES BIT(5)
#define NEVER_COLLIDES BIT(6)
#define COLLIDES_BY_SCORE BIT(7)
#define FINISH_HOLDS_ONE BIT(8)
#define TURNS_IN_PASSING BIT(9)
#define NEVER_TURNS BIT(10)
#define EXACT_FINISH BIT(11)
#define SPENDS_ON_FINISHED BIT(12)
#define BLOCKED_FORFEITS BIT(13)
#define BLOCKED_GIVES_UP BIT(14)
#define FINISHED_GIVES_UP BIT(15)
#define TRIES_EVERY_PIECE BIT(16) /* not only the first that waits; harmless by itself */
#define STAYS_ON_40 BIT(17)
#define LEAVES_40_TAKEN BIT(18)
#define ENDS_ON_40 BIT(19)
#define NINE_DICE BIT(20)
#define THREE_PIECES BIT(21)
#define FIVE_PIECES BIT(22)

Model play_dice;

#endif
