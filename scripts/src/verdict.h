/* The one place where an output is compared with an answer. */
#ifndef VERDICT_H
#define VERDICT_H

#include "games/game.h"
#include "process.h"

typedef enum { AC, MLE, RE, TLE, WA, VERDICTS } Verdict;

extern const char *const VERDICT_NAMES[VERDICTS];

/* Replaces `essence` with the part of a tidied output that counts. */
void essence_of(Comparison comparison, const char *output, Text *essence);
Verdict verdict_of(Run run, Comparison comparison, const char *output, const char *expected);

/* True if an output has the answer's number of words, whatever they are. */
bool is_shaped_like(Comparison comparison, const char *output, const char *expected);

#endif
