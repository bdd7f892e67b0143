/* A plain model of yut, with a list of stations for each piece. The three games on its board
 * share it, and so does the tests' reference. */
#ifndef YUT_H
#define YUT_H

#include "game.h"

enum { BACKDO, DO, GAE, GEOL, YUT, MO, THROW_KINDS };
enum { DEFAULT_PIECE = 0, KEEP = -1 }; /* in place of a piece's number */

/* The mistakes that can be switched on. */
enum {
	FINISHES_ON_HOME = 1 << 0,
	CUTS_IN_PASSING = 1 << 1,
	PASSES_CENTRE_HOMEWARD = 1 << 2,
	LEAVES_CENTRE_SIDEWAYS = 1 << 3,
	SQUARE_LIKE_THE_REST = 1 << 4,
	KEEPS_LINE_AT_CENTRE = 1 << 5,
	ONE_EXTRA_THROW = 1 << 6,
	BACKS_ALONG_RIM = 1 << 7,
	BACKS_TO_FIRST_SPOKE = 1 << 8,
	BACKS_TO_LAST_SPOKE = 1 << 9,
	REMEMBERS_ONE_STEP = 1 << 10,
	SPOKE_SKIPS_CORNER = 1 << 11,
	SPOKE_ENDS_GAME = 1 << 12,
	CORNER_KEPT_APART = 1 << 13,
	LAST_SIDE_KEPT_APART = 1 << 14,
	HOME_UNCAUGHT = 1 << 15,
	STACK_SPLITS = 1 << 16,
	START_IS_A_STACK = 1 << 17,
	FIRST_OWN_MISTAKE = 1 << 18 /* a game's own come from here up */
};

#define FINISHES_ON_HOME_CAUSE                                                                     \
	"you finish a piece when it reaches home; it stays on the board until it goes past home"

typedef struct {
	char kind; /* 'R' rim, 'a' outer and 'b' inner on a spoke, 'C', 's' start, 'e' end */
	int number; /* along the rim, or of the spoke */
} Station;

typedef struct {
	Station path[64]; /* every station since it entered; empty at the start */
	int length;
	Station last_left; /* for REMEMBERS_ONE_STEP */
} Token;

/* Players and pieces count from 1. */
typedef struct {
	int sides, players, pieces;
	bool trace;
	Mistakes mistakes;
	bool ignores_forks; /* a move goes on as if it were passing */
	int player, winner, owed, throws;
	int held[1000], held_count;
	Token tokens[5][6];
} Yut;

extern const char *const THROW_NAMES[THROW_KINDS];

void yut_start(Yut *game, int sides, int players, int pieces);
Station yut_station(const Yut *game, int player, int piece);
bool yut_may_name(const Yut *game, int piece, int result);
void yut_throw(Yut *game, int result, int piece);
/* The index of the oldest held result of that kind, or -1. */
int yut_oldest_held(const Yut *game, int result);
void yut_use(Yut *game, int index, int piece);
void yut_answer(const Yut *game, Text *answer);

/* Moves a piece of game->player's, outside any turn. Returns how many stacks it captures. */
int yut_move(Yut *game, int piece, int result);

/* Four sticks that fall as so many steps, in a random order. */
void yut_add_sticks(Text *text, Random *random, int steps, char flat, char round);
/* Reads four sticks and a line end, and returns their steps. */
int yut_scan_sticks(Scan *scan, char flat, char round);

#endif
