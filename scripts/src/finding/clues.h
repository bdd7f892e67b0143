/* What else can be said of a failure. Each gives a sentence, or NULL if it has nothing to say. */
#ifndef CLUES_H
#define CLUES_H

#include "study.h"

/* Tries the simplest cases of the other games' problems. */
const char *suggest_other_problem(const Task *task, Solution *solution);

/* Builds the solution again with checks, if its language has them, and names the line. */
const char *locate_crash(Solution *solution, const Trial *failure);

/* For a game whose answers are totals. */
const char *compare_totals(const Study *study);
/* The situations, or the cells, that all the failing games meet. */
const char *name_what_failures_share(const Study *study);

#endif
