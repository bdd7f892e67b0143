/* What the commands of solver-workbench share. */
#ifndef WORKBENCH_H
#define WORKBENCH_H

#include "../src/commands/commands.h"

/* == made-up.c: mistakes that are made up from a model, and cases that may show them == */

typedef struct {
	Mistake mistake;
	const Rung *rung; /* in whose situation it happens; NULL for one that the game lists */
} MadeUp;

typedef struct {
	int count;
	MadeUp *item;
} MadeUps;

/* The listed ones and the edits of a table. For each rung, also its own slip in each place, and
 * each of the ladder's slips in all places. */
MadeUps make_up_mistakes(const Task *task);

typedef struct {
	const char *text;
	Signature right; /* ANYTHING if it is illegal */
	Record record;
} Played;

Played play_rightly(const Task *task, const char *text);
/* True if the mistake changes the case's answer. */
bool shows(const Task *task, const Played *played, const MadeUp *made_up);

#endif
