/* Swaps up and down. */
#include "solution.h"

int main(void) { return solve("up-for-down"); }
