/* A plain reference for the three games, written from docs/rules.md for clarity alone. It
 * shares no code with solver.c, and reads only clean ASCII input. */
#ifndef REFERENCE_H
#define REFERENCE_H

#include "../../scripts/src/games/ownership.h"
#include "../../scripts/src/games/yut.h"

#include <stdbool.h>
#include <stdint.h>

enum { LARGEST_NUMBER = 1000000000 };

extern bool tracing;

/* Ends the program: the reference has no recovery from bad input. */
void reject(const char *reason) __attribute__((noreturn));

/* words.c */
const char *next_word(void); /* NULL at the end of the input */
bool accept_word(const char *word); /* takes the next word, if it is that one */
bool is_field(void); /* the next word has '=' straight after it */
bool number_on_this_line(void);
int read_number(int low, int high);

/* grid.c */
/* Returns the turn on which the game ends, or -1. */
int read_and_play_grid(int limit, bool bottom_only);

/* script.c */
typedef struct {
	bool has_backdos;
	int flat; /* the chance that a stick falls flat, in 100 */
} Sticks;

enum { FAIR_FLAT = 50 };

void ownership_entry(Ownership *game);
void yutnori_entry(Yut *game, Sticks sticks);

/* trace.c: each plays on a model, and prints the solver's trace of that if `tracing`. */
void play_round(Ownership *game, const int dice[PLAYERS]);
void play_throw(Yut *game, Choice choice);
void play_use(Yut *game, Choice choice);
void play_foul(Yut *game);

/* random.c */
void seed_words(uint64_t seed);
uint64_t draw_word(void);

#endif
