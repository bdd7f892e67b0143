/* The lines of the user's source that a report points at. */
#ifndef FIND_THE_LINES_H
#define FIND_THE_LINES_H

#include "study.h"

enum { MOST_SPOTS = 3 };

typedef struct {
	int count;
	SourceLine item[MOST_SPOTS];
} Spots;

/* Unless that line is there already, or there is no room. */
void add_spot(Spots *spots, int line, const char *what);
/* Adds where a failure crashed, and what a build with checks finds in it and in other failures. */
void find_the_lines(Spots *spots, Study *study, const Run *failure);
/* Adds what a build with checks finds in the stored cases among the first `tried`. */
void find_lines_in_passed_cases(Spots *spots, Study *study, long tried);

/* The line "look at: ...". */
const char *describe_spot(const Program *program, SourceLine spot);

#endif
