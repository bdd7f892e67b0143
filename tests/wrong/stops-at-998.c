/* Never plays turn 999. */
#include "solution.h"

int main(void) { return solve(STOPS_AT_998); }
