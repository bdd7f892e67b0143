/* Never plays turn 1000. */
#include "solution.h"

int main(void) { return solve(STOPS_AT_999); }
