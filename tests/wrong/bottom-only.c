/* Uses the rule of 17780: only the bottom piece of a stack moves. */
#include "solution.h"

int main(void) { return solve("bottom-only"); }
