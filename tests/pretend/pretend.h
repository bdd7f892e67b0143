/* Tests the finding of faults in one process, with no real solution. */
#ifndef PRETEND_H
#define PRETEND_H

#include "../../scripts/src/commands/commands.h"

extern const Command PRETEND_STRESS, PRETEND_DIAGNOSE;

/* What follows "KEY=" in a word, or NULL if it has another key. */
const char *value_of(const char *word, const char *key);
/* Each of these two exits 2 if there is none of that name. */
const Mistake *mistake_named(const Task *task, const char *name);
int rule_named(const Task *task, const char *name);

#endif
