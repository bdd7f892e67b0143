/* Moves the whole stack, with the pieces below. */
#include "solution.h"

int main(void) { return solve("whole-stack"); }
