/* 17825, by trying every game. The board is a table, so that a mistake can be an edit of it. */
#ifndef DICE_YUT_H
#define DICE_YUT_H

#include "model.h"

enum { DICE = 10, HIGHEST_DIE = 5 };

/* The rim's cells are 1 to 20, and score twice their number. */
enum { START, R10 = 5, R20 = 10, R30 = 15, R40 = 20 };
enum { I13 = 21, I16, I19, I22, I24, I28, I27, I26, I25, I30, I35, FINISH, CELLS };

typedef struct {
	int score, next;
	int fork; /* the first step of a move that starts there; NONE if it is just `next` */
} TableRow;

typedef struct {
	TableRow at[CELLS];
} Table;

extern const Table DICE_TABLE;

/* Where a die takes a piece, by that table. */
int right_landing(int cell, int die);

/* The way that a piece has come: along the rim, or inward from one of the forks. */
typedef enum { BY_RIM, BY_R10, BY_R20, BY_R30, ROUTES } Route;

/* A set of these says which movers do not see which standing pieces. */
#define PAIR(mover, standing) (1 << (ROUTES * (mover) + (standing)))

/* Each of these puts the mistake's `value` into the table, at the mistake's `cell`. */
#define EDITS_SCORE BIT(0)
#define EDITS_NEXT BIT(1)
#define EDITS_FORK BIT(2)
#define EDITS_LANDING BIT(3) /* for the die that is its place */
/* Its places are cells, and its value is a set of PAIRs. */
#define MISSES_COLLISION BIT(4)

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
#define COLLIDES_PAST_FINISH BIT(23)
/* These two are harmless by themselves. */
#define FINISH_FOR_EACH_ROUTE BIT(24)
#define BEST_STARTS_AT_0 BIT(25) /* which is printed if no game can use every die */

Model play_dice_yut;

#endif
