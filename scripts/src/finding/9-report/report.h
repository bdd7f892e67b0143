/* What stress tells the user: on standard error, within one screen, and with the finding first. */
#ifndef REPORT_H
#define REPORT_H

#include "../finding.h"

/* Shows the first failure, unless the report follows within two seconds. */
void announce_failure(const Study *study, const Run *run, long number);

/* Also prints the case, on standard output. It is a fatal error if the solver and the plain model
 * disagree on that case. */
void report_finding(const Study *study, const Finding *finding);
/* The finding has only its climb and its spots. */
void report_clearance(const Study *study, const Finding *finding, long tried, uint64_t seed);

#endif
