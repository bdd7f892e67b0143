/* All that the layers above know of a game. To them its cases and answers are text. */
#ifndef GAME_H
#define GAME_H

#include "../base/base.h"
#include "compare.h"
#include "course.h"
#include "model.h"

typedef struct {
	const char *name;
	const char *says;
	bool is_scale; /* it is about how large or long a game is, so its games need many others */
} Rule;

/* One situation of a rule, and the stored games that try it. */
typedef struct {
	int rule;
	const char *part; /* as "top" in edge/top */
	int situation;
	Slips slip; /* its games must show this in each place of the situation */
	int games; /* at most; with 0 it only keeps the situation out of earlier rules' games */
	const char *only_under; /* a condition */
} Rung;

typedef struct {
	const Rule *rules; /* the most basic first, up to one with no name */
	const Rung *rungs; /* up to one with no part */
	const Slips *other_slips; /* up to 0; a rung's games should show each of these too */
	int most_moves; /* in a game of a rule that is not one of scale */
	/* Adds a short case that may well suit that rung. */
	void (*draft)(const Variant *variant, Random *random, const Rung *rung, Text *text);
	/* Optional: an earlier rule's rung may have games that meet these, if it can have no others. */
	Situations tolerated;
	/* Optional: a rung's slip that happens in some move before the situation that shows it. */
	Slips early_slips;
} Ladder;

/* How a solution's own trace is matched with the solver's. */
typedef struct {
	const char *keys[3]; /* the fields that say which move a line is */
	bool keys_are_unique;
	const char *idle[3]; /* marks of a move that a solution may well leave out */
	const char *counted[6]; /* fields that a solution may count from 0 */
	const char *named_field, *names[5]; /* a field that a solution may print as a number, from 1 */
	const char *format, *values; /* for a line that a solution could print */
	const char *list; /* the last of the values, if that is a list of numbers */
	const char *legend; /* explains those values */
} TraceForm;

enum { ANY_SIZE = -1 }; /* in place of a level */

typedef struct {
	const char *name; /* its header's first word */
	Model *play; /* it is in NAME/NAME-model.c, and is called play_NAME */

	/* The commonest first, up to one with no slips. */
	const Mistake *mistakes;
	/* Optional: more, which have no fixed cause; and the cause of one. */
	const Mistake *(*list_edits)(void);
	const char *(*explain_edit)(const Mistake *edit);

	/* A search has no ladder, and its answers are totals. If no mistake fits, its suspects are
	 * named. */
	const Ladder *ladder;
	const char *suspects;

	/* Adds a case. Levels from 0 to levels - 1 give small cases, the smallest first. Users keep
	 * seeds, so what one gives at ANY_SIZE must never change. */
	void (*generate)(const Variant *variant, Random *random, int level, Text *text);
	int levels;
	int random_checks; /* how many random cases it takes to expose a cause that only nearly fits */
	/* Adds a case that is much like another. It need not be legal. */
	void (*vary)(const Variant *variant, Random *random, const char *text, Text *varied);
	/* Optional: adds a stored case as this variant's solutions get it. False if they do not. */
	bool (*adapt)(const Variant *variant, const char *text, Text *adapted);

	/* Shrinking. `simplify` adds the step-th variation, or is false after the last. */
	long (*size)(const Variant *variant, const char *text);
	bool (*simplify)(const char *text, int step, Text *simpler);
	const char *(*describe)(const char *text); /* optional */

	bool is_script; /* a case lasts until the next header, or `restart` */
	long (*case_lines)(const char *text); /* of the first case in the text; not for a script */
	bool may_count_lines; /* some solutions want to be told first how many lines their input has */
	bool reads_header; /* a solution's input starts with it */
	int cases_per_run, answer_lines;
	Comparison comparison;
	/* True if each line of an output's essence could be part of some answer. */
	bool (*could_be_answer)(const char *line);

	TraceForm trace;
	const Following *following; /* optional */
	/* Optional: the board after so many moves, where the solver draws only whole turns. */
	void (*draw)(const Variant *variant, const char *text, int moves, Text *picture);

	/* Optional: the settings that --rules may give, as "key=usual|other" or "key=LOW..HIGH". A game
	 * with these also takes --sides and --holds. */
	const char *house_rules[5];
} Game;

static inline bool has_ladder(const Game *game) { return game->ladder != NULL; }

/* The level of its largest small cases, or ANY_SIZE if it has no levels. */
static inline int top_level(const Game *game) {
	return game->levels > 0 ? game->levels - 1 : ANY_SIZE;
}

/* Adds the text less some of its lines, from `first` on: long runs at first, then single
 * lines. False once `step` is past the last way. */
bool drop_lines(const char *text, int first, int step, Text *shorter);
/* Adds the text with one line put in, taken out or changed. `line` ends with its line end. */
void vary_lines(Random *random, const char *text, const char *line, Text *varied);

/* Ready-made fields. This size is the number of lines, then the sum of the digits. */
long size_in_lines(const Variant *variant, const char *text);
long one_line(const char *text);
bool is_whole_number(const char *line);

#endif
