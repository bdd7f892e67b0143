/* Ends only on a stack of exactly four, and so misses one that goes from 3 to 5. */
#include "solution.h"

int main(void) { return solve("exactly-four"); }
