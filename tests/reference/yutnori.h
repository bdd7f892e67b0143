/* The reference's yut game. The generator uses it too, to write only legal scripts. */
#ifndef YUTNORI_H
#define YUTNORI_H

#include <stdbool.h>

enum { BACKDO, DO, GAE, GEOL, YUT, MO, THROW_KINDS };
enum { DEFAULT_PIECE = 0, KEEP = -1 }; /* in place of a piece's number */

typedef struct {
	char kind; /* 'R' rim, 'a' outer and 'b' inner on a spoke, 'C', 's' start, 'e' end */
	int number; /* along the rim, or of the spoke */
} Station;

typedef struct {
	Station path[64]; /* every station since it entered; empty at the start */
	int length;
} Token;

/* Players and pieces count from 1. */
typedef struct {
	int sides, players, pieces;
	bool trace;
	int player, winner, owed, throws;
	int held[1000], held_count;
	Token tokens[5][6];
} Yut;

extern const char *const THROW_NAMES[THROW_KINDS];

void yut_start(Yut *game, int sides, int players, int pieces);
Station yut_station(const Yut *game, int player, int piece);
bool yut_may_name(const Yut *game, int piece, int result);
void yut_throw(Yut *game, int result, int piece);
void yut_use(Yut *game, int index, int piece);
void yut_answer(const Yut *game);

#endif
