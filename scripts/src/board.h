/* One case of the grid game: making, reading and writing it. */
#ifndef BOARD_H
#define BOARD_H

#include "random.h"

#include <stdio.h>

enum { LEAST_SIZE = 4, JUDGE_N = 12, JUDGE_K = 10, LAST_TURN = 1000 }; /* the statement's */
enum { MOST_N = 20, MOST_K = 24 };
enum { WHITE, RED, BLUE };

typedef struct {
	unsigned char row, column, direction; /* from 0, from 0, from 1 */
} Piece;

typedef struct {
	int n, k;
	unsigned char colour[MOST_N][MOST_N];
	Piece piece[MOST_K];
	int answer; /* filled in by the oracle */
} Board;

/* Up to `sharing` pieces may start on a cell; k must leave room for that. */
Board random_board(Random *random, int n, int k, int sharing);
Board random_judge_board(Random *random);

bool is_legal(const Board *board);
bool read_board(const char *path, Board *board);
void write_board(FILE *file, const Board *board);

#endif
