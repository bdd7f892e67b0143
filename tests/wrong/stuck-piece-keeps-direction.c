/* Does not reverse a piece that is blocked both ways. */
#include "solution.h"

int main(void) { return solve(STUCK_PIECE_KEEPS_DIRECTION); }
