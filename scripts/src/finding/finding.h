/* All that stress has found out about a failure. */
#ifndef FINDING_H
#define FINDING_H

#include "3-climb-the-ladder.h"
#include "4-fit-mistakes.h"
#include "7-find-the-lines.h"

typedef struct {
	const Run *run; /* the case to show */
	long number; /* of the first case that failed */
	const char *values; /* what following its variables showed, or NULL */
	int key_move; /* so many moves come before the one that `values` names; or NONE */
	Spots spots;
	Climb climb;
	Theory cause;
	List remarks; /* sentences */
	bool is_brief; /* the remarks say it all; the rules are not at fault */
} Finding;

Finding new_finding(const Run *run, long number);
/* Unless the sentence is NULL. */
void remark(Finding *finding, const char *sentence);

#endif
