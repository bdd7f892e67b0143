/* Swaps up and down. */
#include "solution.h"

int main(void) { return solve(UP_FOR_DOWN); }
