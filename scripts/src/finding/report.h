/* What stress tells the user: on standard error, within one screen, and with the finding first. */
#ifndef REPORT_H
#define REPORT_H

#include "fit.h"
#include "ladder.h"

typedef struct {
	const Trial *trial; /* the case to show */
	long number; /* of the first case that failed */
	List remarks; /* sentences, which follow the two answers */
	bool is_brief; /* the remarks say it all; the rules are not at fault */
	Climb climb;
	Theory cause;
} Finding;

/* Also prints the case, on standard output. */
void report_finding(const Study *study, const Finding *finding);
void report_clearance(const Study *study, const Climb *climb, long tried, uint64_t seed);

/* A command that traces a case, and needs no file if the shell can do without. */
const char *trace_command(const Task *task, const char *input);

#endif
