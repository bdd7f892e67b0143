/* Reverses a direction, from 0 to 3 in the statement's order, by (d + 2) % 4. */
#include "solution.h"

int main(void) { return solve("reverses-by-two"); }
