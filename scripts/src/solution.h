/* Runs the user's solution on a case, in whatever way that solution wants its input. */
#ifndef SOLUTION_H
#define SOLUTION_H

#include "verdict.h"

typedef struct {
	Text input, expected;
	Text output, errors; /* tidied */
	Run run;
	Verdict verdict;
} Trial;

/* Runs a command on that file within the task's limits, and fills in the trial's run, output and
 * errors. `folder` is where it runs, or NULL. */
void run_trial(Trial *trial, const char *const *command, const char *input, const char *folder);

/* The trial's input and expected answer must be filled in. */
void try_solution(Trial *trial, Comparison comparison);

/* While `hurried`, a run gets little more time than right answers have needed. */
void hurry_solution(bool hurried);

/* True if the output suggests trouble with reading or printing, rather than with the rules. */
bool is_garbled(const Trial *trial, Comparison comparison);

void copy_trial(Trial *to, const Trial *from);

#endif
