/* Starting and finishing a solution's runs, each job in its own folder. For solution.c alone. */
#ifndef JOBS_H
#define JOBS_H

#include "solution.h"

typedef struct {
	const List *command;
	Delivery delivery;
	double seconds;
	long megabytes;
	/* Optional: true if no trial after this finished one is wanted yet. */
	bool (*is_last)(const Trial *trial, int failures, int hangs, const void *context);
	const void *context;
	double deadline; /* no trial is started after it; 0 for none */
} Wave;

/* Returns how many trials, from the first, have been run and judged; at least one. */
int run_wave(Solution *solution, Trial *trials, int count, const Wave *wave);

/* True if the output begins as "#1 5" does. */
bool has_case_number(const Text *output);

#endif
