/* What the tools need from a game. Cases and answers are text, in the solver's plain form.
 * Each game has one file here, and none shares any code with solver.c. */
#ifndef GAME_H
#define GAME_H

#include "../random.h"
#include "../text.h"

/* Which problem of a game is meant. */
typedef struct {
	const char *header;
	int sides; /* of a yut board; 0 for any of the usual ones */
	bool holds; /* yutnori scripts may hold results */
} Rules;

typedef uint64_t Mistakes; /* a bit for each that is switched on */

/* People write one mistake in several ways, so several may share a name and a cause. */
typedef struct {
	Mistakes bits;
	const char *name; /* fit for a file */
	const char *cause; /* what the solution does, then what the rule is */
	const char *only_under; /* a header; NULL for all */
} Mistake;

typedef enum {
	ILLEGAL, /* the text is not exactly one legal case */
	ANSWERED,
	ENDLESS, /* with these mistakes a solution would hang */
	UNFORESEEN /* with these mistakes a solution might do anything */
} Outcome;

typedef enum { BY_WORDS, BY_LINES, BY_LAST_FOUR_NUMBERS } Comparison;

enum { ANY_SIZE = -1 }; /* in place of a level */

/* How a solution's own trace is matched with the solver's. */
typedef struct {
	const char *keys[3]; /* the fields that say which move a line is */
	bool keys_are_unique;
	const char *idle[3]; /* marks of a move that a solution may well leave out */
	const char *format, *values; /* for a line that a solution could print */
} TraceForm;

typedef struct {
	const char *name; /* its header's first word */

	/* The plain model. It replaces the answer. */
	Outcome (*play)(const Rules *rules, const char *text, Mistakes mistakes, Text *answer);
	const Mistake *mistakes; /* the commonest first, up to one with no bits */

	/* Adds a case. Levels from 0 to levels - 1 give small cases, the smallest first. */
	void (*generate)(const Rules *rules, Random *random, int level, Text *text);
	int levels;
	int samples; /* how many cases it takes to show each mistake a dozen times */
	bool (*suits)(const Rules *rules, const char *text); /* optional: picks stored cases */

	/* Shrinking. `simplify` adds the step-th variation, or is false after the last. */
	long (*size)(const Rules *rules, const char *text);
	bool (*simplify)(const char *text, int step, Text *simpler);
	void (*describe)(const char *text, Text *description); /* optional */

	/* The lines of the case that starts a plain text; NULL for a script. */
	long (*case_lines)(const char *text);
	bool reads_header; /* a solution's input starts with it */
	int cases_per_run, answer_lines;
	Comparison comparison;

	TraceForm trace;
	/* Optional: the board after so many moves, where the solver draws only whole turns. */
	void (*draw)(const Rules *rules, const char *text, int moves, Text *picture);
} Game;

extern const Game GRID_GAME, OWNERSHIP_GAME, YUTNORI_GAME, DICE_YUT_GAME, SOLO_YUT_GAME,
	TEAM_YUT_GAME, YUT_STICKS_GAME;

bool can_be_made(const Mistake *mistake, const Rules *rules);

/* Reading the exact plain form. After a mismatch `good` stays false. */
typedef struct {
	const char *at;
	bool good;
} Scan;

bool scan_if(Scan *scan, const char *literal);
void scan_literal(Scan *scan, const char *literal);
/* Gives `low` after a mismatch. `after` must follow the number. */
int scan_number(Scan *scan, int low, int high, char after);
bool scan_is_done(const Scan *scan);

/* Adds the text less some of its lines, from `first` on: long runs at first, then single
 * lines. False once `step` is past the last way. */
bool drop_lines(const char *text, int first, int step, Text *shorter);

/* Ready-made fields. This size is the number of lines, then the sum of the digits. */
long size_in_lines(const Rules *rules, const char *text);
bool simplify_lines(const char *text, int step, Text *simpler);
long one_line(const char *text);

#endif
