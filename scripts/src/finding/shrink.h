/* Finds a small case that the solution fails, and that shows the first rule that it breaks. */
#ifndef SHRINK_H
#define SHRINK_H

#include "fit.h"
#include "ladder.h"

/* With a cause to go by, the model stands in for the solution, and few runs are needed. If it can
 * be, the result is a failure of the same kind as `first`. */
Sample *shrink(Study *study, const Climb *climb, const Theory *cause, const Trial *first);

#endif
