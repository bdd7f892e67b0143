/* Finds a small case that the solution fails, and that shows the first rule that it breaks. */
#ifndef SHRINK_THE_CASE_H
#define SHRINK_THE_CASE_H

#include "3-climb-the-ladder.h"
#include "4-fit-mistakes.h"

/* With a cause to go by, the model stands in for the solution, and few runs are needed. If it can
 * be, the result is a failure of the same kind as `first`. */
const Run *shrink_the_case(Study *study, const Climb *climb, const Theory *cause, const Run *first);

#endif
