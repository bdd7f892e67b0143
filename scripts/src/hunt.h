/* The steps of scripts/stress after it has found a failure. None of them names a game. */
#ifndef HUNT_H
#define HUNT_H

#include "cases.h"
#include "solution.h"

/* stress.c: runs the solution on a legal case. */
void try_case(const char *text, Trial *trial);
/* Makes another case the failure, if the solution fails it too. True if it does. */
bool replace_failure(Trial *failure, const char *text);

/* diagnose.c: true if the model, with these mistakes, is sure to get the case wrong. */
bool exposes(const char *text, Mistakes mistakes);

typedef struct {
	const Mistake *named; /* NULL if no mistake explains the answers */
	Mistakes bits; /* of it, and of any other that goes with it */
} Diagnosis;

/* Every trial that the hunt makes is evidence. */
void note_evidence(const Trial *trial);
/* If it names a mistake, `failure` becomes the smallest that this explains. */
Diagnosis diagnose(const List *stored, Random *random, Trial *failure);

/* shrink.c: makes a failure smaller. With mistakes to go by, few runs are needed. */
void shrink(Trial *failure, Mistakes guide, Random *random);

/* report.c */
void report(const Trial *failure, long number, Diagnosis diagnosis);

/* moves.c: compares the trace in a solution's standard error with ours. False if it has none. */
bool report_first_different_move(const Trial *failure, const char *trace);

#endif
