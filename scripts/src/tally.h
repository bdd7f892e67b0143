/* What judge prints: a line for each case, what explains a failure, and the summary. */
#ifndef TALLY_H
#define TALLY_H

#include "solution.h"

void tally_case(const char *name, const Trial *trial);

/* Prints the summary, and returns the exit status. */
int finish_tally(void);

#endif
