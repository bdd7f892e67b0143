/* Does not reverse a piece that is blocked both ways. */
#include "solution.h"

int main(void) { return solve("stuck-piece-keeps-direction"); }
