/* Solutions whose answers say nothing about their rules. */
#ifndef CHECK_IT_CAN_BE_TESTED_H
#define CHECK_IT_CAN_BE_TESTED_H

#include "finding.h"

/* The line "cannot test: ...", with what was seen. NULL if the runs so far can be trusted, or are
 * too few to tell. `symptom` is set to what the line is about. */
const char *explain_untestable(Solution *solution, Symptom *symptom);

/* Says that the solution gave two answers to one case. */
const char *describe_two_answers(const Run *first, const Run *second, bool is_strict);

/* Each of these three returns true if it has explained the failure, in a remark of the finding. */

/* The answers say nothing about the rules. */
bool explain_if_untestable(Study *study, Finding *finding);
/* It reads past the end of its case. */
bool explain_if_it_reads_on(Study *study, Finding *finding);
/* The same case can pass too, or the answers may be mere chance. All that the finding said before
 * is then dropped. */
bool explain_if_unsteady(Study *study, Finding *finding);

#endif
