/* The stacking game (17837 and 17780): its cases and its model. */
#ifndef GRID_H
#define GRID_H

#include "model.h"

/* == grid-board.c: one case == */

enum { LEAST_SIZE = 4, JUDGE_N = 12, JUDGE_K = 10, LAST_TURN = 1000 }; /* the statement's */
enum { MOST_N = 20, MOST_K = 24 }; /* that a Board can hold */
enum { WHITE, RED, BLUE };
enum { RIGHT = 1, LEFT, UP, DOWN };

/* By direction. */
static const int ROW_STEP[] = {[RIGHT] = 0, [LEFT] = 0, [UP] = -1, [DOWN] = 1};
static const int COLUMN_STEP[] = {[RIGHT] = 1, [LEFT] = -1, [UP] = 0, [DOWN] = 0};
static const unsigned char OPPOSITE[] = {[RIGHT] = LEFT, [LEFT] = RIGHT, [UP] = DOWN, [DOWN] = UP};

typedef struct {
	unsigned char row, column, direction; /* from 0, from 0, from 1 */
} Piece;

typedef struct {
	int n, k;
	unsigned char colour[MOST_N][MOST_N];
	Piece piece[MOST_K];
} Board;

/* Up to `sharing` pieces may start on a cell; k must leave room for that. */
Board random_board(Random *random, int n, int k, int sharing);
Board random_judge_board(Random *random);

/* The later pieces move up to fill its place. */
void remove_piece(Board *board, int index);

/* False unless the text is exactly one case that the judge's statement allows. */
bool read_board(const char *text, Board *board);
void write_board(Text *out, const Board *board);
void print_board(const Board *board);

/* == grid-model.c == */

/* The situations. Those that come four in a row are in the order of the directions. */
enum {
	STEP,
	STEP_ON_LATER,
	STEP_IN_LATER_TURN,
	CARRY_ONE,
	CARRY_TWO,
	RIDER_ON_TOP,
	RIDER_IN_MIDDLE,
	END_RIGHT,
	END_LEFT,
	END_TOP,
	END_BOTTOM,
	END_FIVE,
	END_SIX,
	END_OF_SOME, /* not all the pieces are in the stack */
	END_IN_MID_TURN,
	END_BY_LAST_PIECE,
	RED_ALONE,
	RED_LOAD,
	RED_ON_OTHERS,
	RED_FROM_ABOVE,
	RED_LEFT,
	RED_END,
	EDGE_RIGHT,
	EDGE_LEFT,
	EDGE_TOP,
	EDGE_BOTTOM,
	BLUE_RIGHT,
	BLUE_LEFT,
	BLUE_UP,
	BLUE_DOWN,
	BOUNCE_WITH_RIDERS,
	BOUNCE_FROM_ABOVE,
	BOUNCE_ON_RED,
	END_OFF_EDGE,
	END_OFF_BLUE,
	STUCK_BLUE_BLUE,
	STUCK_BLUE_EDGE,
	STUCK_EDGE_BLUE,
	STUCK_IN_STACK,
	/* Two things that happen to one piece in a row, by the one whose rule comes later. */
	PAIR_WITH_RED,
	PAIR_WITH_EDGE,
	PAIR_WITH_BLUE,
	PAIR_WITH_BOUNCE,
	PAIR_WITH_STUCK,
	ON_BLUE,
	BLOCKED_BY_TAKEN_BLUE,
	LARGE,
	FAR_SIDE,
	LAST_PIECE,
	CROWD,
	LONG_GAME,
	ENDS_ON_999,
	ENDS_ON_1000,
	ENDS_ON_1001,
	NEVER_ENDS,
	FROZEN
};

#define AT_EDGE (BIT(EDGE_RIGHT) | BIT(EDGE_LEFT) | BIT(EDGE_TOP) | BIT(EDGE_BOTTOM))
#define WHEN_STUCK (BIT(STUCK_BLUE_BLUE) | BIT(STUCK_BLUE_EDGE) | BIT(STUCK_EDGE_BLUE))
#define AT_BLUE (BIT(BLUE_RIGHT) | BIT(BLUE_LEFT) | BIT(BLUE_UP) | BIT(BLUE_DOWN))
#define AT_BOUNCE (AT_EDGE | AT_BLUE)
#define ONTO_RED (BIT(RED_ALONE) | BIT(RED_LOAD))

/* Slips in one move. */
#define NOT_MOVED BIT(0)
#define OTHER_RULE BIT(1) /* a rider's move, as in the other problem */
#define WHOLE_STACK BIT(2)
#define LEAVES_RIDERS BIT(3)
#define FLIPS BIT(4)
#define STAYS_UPRIGHT BIT(5)
#define FLIPS_TARGET BIT(6)
#define UNDERNEATH BIT(7)
#define OVERWRITES BIT(8)
#define EMPTIES_CELL BIT(9)
#define FORGETS_DIRECTION BIT(10)
#define FORGETS_IF_MOVED BIT(11)
#define TURNS_ROUND BIT(12)
#define RIDERS_TURN BIT(13)
#define RIDERS_FOLLOW BIT(14)
#define GOES_ON BIT(15) /* into what blocks it */
#define GOES_BACK BIT(16) /* though the way back is blocked too */
#define END_UNSEEN BIT(17)
#define CHECKS_AFTER_TURN BIT(18)
#define ENDS_TURN BIT(19)
#define LOOPS_FOR_EVER BIT(20)
/* Slips that hold for a whole game. */
#define EXACTLY_FOUR BIT(21)
#define MISSES_SIX BIT(22)
#define CHECKS_EVERY_CELL BIT(23) /* harmless by itself */
#define REVERSES_BY_TWO BIT(24)
#define UP_FOR_DOWN BIT(25)
#define SWAPS_PLACES BIT(26)
#define SWAPS_STEPS BIT(27)
#define NEGATIVE_INDEX BIT(28)
#define WRAPS_AROUND BIT(29)
#define EDGE_UNSEEN_BEHIND BIT(30)
#define CRASHES_BEHIND_BLUE BIT(31)
#define STAYS_ON_BLUE BIT(32)
#define COUNTS_FROM_2 BIT(33)
#define COUNTS_FROM_0 BIT(34)
#define PRINTS_1001 BIT(35)
#define PLAYS_1001 BIT(36)
#define STOPS_AT_999 BIT(37)
#define STOPS_AT_998 BIT(38)
#define STOPS_AT_500 BIT(39)
#define STOPS_AT_100 BIT(40)
#define NO_LAST_TURN BIT(41)
#define WANTS_ALL_PIECES BIT(42)
#define WANTS_FIVE BIT(43)
#define ENDS_ON_THREE BIT(44)
/* What a piece does on its move once its cell has lost it. With none of these it does nothing. */
#define LOST_CRASHES BIT(45)
#define LOST_TAKES_ALL BIT(46)
#define LOST_GOES_ALONE BIT(47)
/* More slips in one move. */
#define LEAVES_COPY BIT(48) /* the load is also left where it was */
#define LEAVES_RIDER_COPY BIT(49)
#define SWAPS_TOP_TWO BIT(50)
#define PAIR_TURNS BIT(51) /* the piece that a pair has happened to */
#define ENDS_A_TURN_LATE BIT(52)

/* The places of the turn on which a game ends. */
enum { BY_FIRST_PIECE, BY_MIDDLE_PIECE, BY_LAST_PIECE };

Model play_grid;

/* The turn that ends a game, if it is played on so far; else 0. */
int grid_length(const Variant *variant, const Board *board, int last_turn);

Course play_out_grid(const Variant *variant, const char *text);

/* Makes so many moves, and puts the pieces where they then are. Sets each one's level. */
void advance_grid(const Variant *variant, Board *board, int moves, int level[JUDGE_K]);

#endif
