/* Looks for a stack of four only when the turn is over. */
#include "solution.h"

int main(void) { return solve("checks-after-turn"); }
