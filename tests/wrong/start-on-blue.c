/* Never moves a piece that starts on blue. */
#include "solution.h"

int main(void) { return solve(START_ON_BLUE); }
