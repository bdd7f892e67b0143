/* One case of the grid game: making, reading and writing it. */
#ifndef GRID_BOARD_H
#define GRID_BOARD_H

#include "../../base/base.h"
#include "../model.h"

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

#endif
