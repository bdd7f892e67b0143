/* Does not look for a stack of four after a bounce off the edge. */
#include "solution.h"

int main(void) { return solve("no-check-after-edge"); }
